//! Generating boards. Testing a solution has a wasm file of its own, from `crates/search-judge`.

use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::input::Game;
use crate::judge::generate::{self, KindInfo, Recipe};
use crate::wasm_error::Result;

#[wasm_bindgen]
pub fn generate(recipe: Ts<Recipe>) -> Result<String> {
    Ok(generate::generate(&recipe.to_rust()?)?.to_string())
}

#[wasm_bindgen(js_name = boardKinds)]
pub fn board_kinds(game: Ts<Game>) -> Result<Vec<Ts<KindInfo>>> {
    Ok(generate::kinds(game.to_rust()?).iter().map(Tsify::into_ts).collect::<Result<_, _>>()?)
}
