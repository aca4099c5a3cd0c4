//! The WebAssembly exports. Small records cross as plain objects, and per-cell data as typed arrays.

// wasm-bindgen hands most arguments over by value.
#![allow(clippy::needless_pass_by_value)]

mod boards;
mod canvas;
mod generate;
mod play;
mod scene;

use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::wasm_error::Result;
use crate::{page_model, text};

type Maybe<T> = Result<Option<Ts<T>>>;

fn maybe<T: Tsify + Serialize>(value: Option<T>) -> Maybe<T> {
    Ok(value.as_ref().map(Tsify::into_ts).transpose()?)
}

#[wasm_bindgen(start)]
fn start() {
    console_error_panic_hook::set_once();
}

/// The text of a file in UTF-8 or UTF-16.
#[wasm_bindgen]
pub fn decode(bytes: &[u8]) -> String {
    text::decode(bytes)
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Limits {
    text_bytes: usize,
    link_length: usize,
    quick_text: usize,
}

#[wasm_bindgen]
pub fn limits() -> Result<Ts<Limits>> {
    Ok(Limits {
        text_bytes: text::MAX_TEXT_BYTES,
        link_length: crate::input::link::MAX_LINK_LENGTH,
        quick_text: page_model::cost::MAX_QUICK_TEXT,
    }
    .into_ts()?)
}
