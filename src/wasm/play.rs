//! Whole games of Influence. The search is in `crates/search-judge`.

use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::influence::play::Shape;
use crate::input::Input;
use crate::page_model::play::{MatchReport, ReviewRequest};
use crate::page_model::replay::{self, MoveHistory, SingleBoard};

#[wasm_bindgen]
pub fn report(request: Ts<ReviewRequest>) -> Result<Ts<MatchReport>, JsError> {
    Ok(request.to_rust()?.report()?.into_ts()?)
}

#[wasm_bindgen(js_name = singleBoard)]
pub fn single_board(
    text: &str,
    input: usize,
    data_set: usize,
    moves: Option<Ts<MoveHistory>>,
) -> Result<Ts<SingleBoard>, JsError> {
    let moves = moves.as_ref().map(Ts::to_rust).transpose()?;
    Ok(replay::single_board(text, input, data_set, moves.as_ref())?.into_ts()?)
}

/// A ready shape, as text.
#[wasm_bindgen]
pub fn shape(shape: Ts<Shape>, players: usize) -> Result<String, JsError> {
    Ok(Input::influence(vec![shape.to_rust()?.board(players)?])?.to_string())
}
