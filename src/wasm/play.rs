//! Whole games of Influence. The search is in `crates/search-judge`.

use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::influence::play::Preset;
use crate::input::Input;
use crate::page_model::play::{GameStart, MatchReport, ReviewRequest};
use crate::page_model::replay::{self, MoveHistory, SingleBoard};
use crate::wasm_error::Result;

#[wasm_bindgen(js_name = matchReport)]
pub fn match_report(request: Ts<ReviewRequest>, names: Vec<String>) -> Result<Ts<MatchReport>> {
    Ok(request.to_rust()?.report(&names)?.into_ts()?)
}

#[wasm_bindgen]
pub fn rematch(game: Ts<GameStart>) -> Result<Ts<GameStart>> {
    Ok(game.to_rust()?.rematch()?.into_ts()?)
}

#[wasm_bindgen(js_name = singleBoard)]
pub fn single_board(
    text: &str,
    input: usize,
    data_set: usize,
    moves: Option<Ts<MoveHistory>>,
) -> Result<Ts<SingleBoard>> {
    let moves = moves.as_ref().map(Ts::to_rust).transpose()?;
    Ok(replay::single_board(text, input, data_set, moves.as_ref())?.into_ts()?)
}

#[wasm_bindgen(js_name = presetBoard)]
pub fn preset_board(preset: Ts<Preset>, players: usize) -> Result<String> {
    Ok(Input::influence(vec![preset.to_rust()?.board(players)?])?.to_string())
}
