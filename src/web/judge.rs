//! Generating boards and checking a program's output.

use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::input::answer::Answer;
use crate::input::read::read;
use crate::input::{Game, Input};
use crate::judge::compare::{Difference, compare};
use crate::judge::generate::{self, KindInfo, Recipe};
use crate::judge::mistakes::{differing_cells, explain};

#[wasm_bindgen]
pub fn generate(recipe: Ts<Recipe>) -> Result<String, JsError> {
    Ok(generate::generate(&recipe.to_rust()?)?.to_string())
}

#[wasm_bindgen]
pub fn kinds(game: Ts<Game>) -> Result<Vec<Ts<KindInfo>>, JsError> {
    Ok(generate::kinds(game.to_rust()?).iter().map(Tsify::into_ts).collect::<Result<_, _>>()?)
}

#[derive(Serialize, Tsify)]
pub struct Checked {
    /// None if the output is right.
    difference: Option<Difference>,
    causes: Vec<Cause>,
}

#[derive(Serialize, Tsify)]
struct Cause {
    sentence: &'static str,
    /// In the data set of the first difference, the places in reading order of the cells that go to someone else.
    cells: Vec<u32>,
}

#[wasm_bindgen]
pub fn check(text: &str, game: Ts<Game>, output: &str) -> Result<Ts<Checked>, JsError> {
    let input = read(text.as_bytes(), Some(game.to_rust()?))?.input;
    let difference = compare(&Answer::of(&input), output);
    let causes = difference.as_ref().map_or_else(Vec::new, |difference| causes(&input, difference.data_set, output));
    Ok(Checked { difference, causes }.into_ts()?)
}

fn causes(input: &Input, data_set: usize, output: &str) -> Vec<Cause> {
    let size = match input {
        Input::Influence(boards) => boards[data_set.min(boards.len() - 1)].size(),
        Input::Kilani(board) => board.size(),
    };
    let cause = |mistake| Cause {
        cells: differing_cells(input, data_set, mistake).into_iter().map(|cell| size.index_of(cell) as u32).collect(),
        sentence: mistake.sentence(),
    };
    explain(input, output).into_iter().map(cause).collect()
}
