//! Lessons, puzzles, and marking an answer.

use landgrab::grid::{Cell, Player};
use landgrab::input::read::read;
use landgrab::input::{Game, Input};
use landgrab::learn::{self, Exercise, Feedback, Posed, Question};
use landgrab::wasm_error::{Result, WasmError};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

/// A number outside the course gives the nearest lesson.
#[wasm_bindgen]
pub fn lesson(game: Ts<Game>, number: usize) -> Result<Ts<Exercise>> {
    Ok(learn::lesson(game.to_rust()?, number).into_ts()?)
}

#[wasm_bindgen(js_name = lessonOn)]
pub fn lesson_on(game: Ts<Game>, rule: &str) -> Result<usize> {
    Ok(learn::lesson_on(game.to_rust()?, rule))
}

#[wasm_bindgen]
pub fn puzzle(game: Ts<Game>, seed: u32) -> Result<Ts<Exercise>> {
    Ok(learn::puzzle(game.to_rust()?, seed).into_ts()?)
}

#[wasm_bindgen]
pub fn pose(text: &str, data_set: usize, player: Ts<Player>) -> Result<Option<Ts<Posed>>> {
    Ok(learn::pose(&input_in(text)?, data_set, player.to_rust()?).as_ref().map(Tsify::into_ts).transpose()?)
}

#[wasm_bindgen]
pub fn mark(text: &str, data_set: usize, question: Ts<Question>, pick: Option<Ts<Cell>>) -> Result<Ts<Feedback>> {
    let pick = pick.as_ref().map(Ts::to_rust).transpose()?;
    let feedback = learn::mark(&input_in(text)?, data_set, question.to_rust()?, pick);
    Ok(feedback.ok_or_else(|| WasmError::fault("the question is not of this board"))?.into_ts()?)
}

fn input_in(text: &str) -> Result<Input> {
    Ok(read(text.as_bytes(), None)?.input)
}
