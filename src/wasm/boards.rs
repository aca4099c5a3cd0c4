//! Reading, editing and studying a text.
//! It comes as UTF-8, since the bindings would copy a string a character at a time.

use js_sys::Function;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::{Maybe, maybe};
use crate::grid::{Layout, Size};
use crate::input::Game;
use crate::page_model::editing::{self, EditRequest, Edited};
use crate::page_model::reading::{self, Validation};
use crate::page_model::study::{Plan, StudyRequest, StudyResult};
use crate::page_model::text_kind::TextKind;
use crate::page_model::{cost, inputs};
use crate::wasm_error::Result;

#[wasm_bindgen]
pub fn validate(text: Vec<u8>, typed_in: Option<Ts<Game>>) -> Result<Ts<Validation>> {
    Ok(reading::validate(&String::from_utf8(text)?, typed_in.as_ref().map(Ts::to_rust).transpose()?).into_ts()?)
}

#[wasm_bindgen(js_name = kindOf)]
pub fn kind_of(text: Vec<u8>) -> Result<Ts<TextKind>> {
    Ok(TextKind::of(&String::from_utf8(text)?).into_ts()?)
}

#[wasm_bindgen(js_name = bareInput)]
pub fn bare_input(text: Vec<u8>, game: Ts<Game>, input: usize) -> Result<String> {
    Ok(inputs::bare_input(&String::from_utf8(text)?, game.to_rust()?, input)?)
}

#[wasm_bindgen(js_name = withLayout)]
pub fn with_layout(text: &str, layout: Ts<Layout>) -> Result<String> {
    Ok(editing::with_layout(text, layout.to_rust()?)?)
}

#[wasm_bindgen(js_name = emptyBoard)]
pub fn empty_board(game: Ts<Game>, size: Ts<Size>, players: usize, layout: Ts<Layout>) -> Result<String> {
    Ok(editing::empty_board(game.to_rust()?, size.to_rust()?, players, layout.to_rust()?)?)
}

/// With `quick_only`, gives nothing if the work would block the page.
#[wasm_bindgen]
pub fn edit(text: Vec<u8>, request: Ts<EditRequest>, quick_only: bool) -> Maybe<Edited> {
    let request = EditRequest { text: String::from_utf8(text)?, ..request.to_rust()? };
    let may_run = !quick_only || request.edits.iter().all(cost::is_quick_edit);
    maybe(may_run.then(|| editing::edit(&request)).transpose()?)
}

/// With `quick_only`, gives nothing if the work would block the page. `progress` is called with fractions from 0 to 1.
#[wasm_bindgen]
pub fn study(text: Vec<u8>, request: Ts<StudyRequest>, quick_only: bool, progress: &Function) -> Maybe<StudyResult> {
    let plan = Plan::new(StudyRequest { text: String::from_utf8(text)?, ..request.to_rust()? })?;
    let may_run = !quick_only || plan.is_quick();
    // A listener that fails must not stop the study.
    let mut on_progress = |fraction: f32| drop(progress.call1(&JsValue::NULL, &fraction.into()));
    maybe(may_run.then(|| plan.study(&mut on_progress)).transpose()?)
}
