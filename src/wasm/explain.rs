//! What the page asks of the board on show in order to explain it and to make room for it.

use tsify::Ts;
use wasm_bindgen::prelude::*;

use super::scene::Scene;
use super::{Maybe, maybe};
use crate::kilani::timeline::Stride;
use crate::paint::Viewport;
use crate::paint::kilani::SearchState;
use crate::wasm_error::Result;

#[wasm_bindgen]
impl Scene {
    /// The queue search after so many `visits`, or without them at `moment`, with at most `room` entries in a queue.
    /// Nothing if the board is too large to trace.
    #[wasm_bindgen(js_name = searchState)]
    pub fn search_state(
        &self,
        moment: u32,
        stride: Ts<Stride>,
        visits: Option<u32>,
        room: usize,
    ) -> Maybe<SearchState> {
        maybe(self.kilani()?.search(moment, stride.to_rust()?, visits, room))
    }

    #[wasm_bindgen(js_name = searchChart)]
    pub fn search_chart(&self, samples: u32) -> Result<Vec<u32>> {
        Ok(self.kilani()?.search_chart(samples))
    }

    /// The height at which a canvas as wide as this one would just hold the fitted board.
    #[wasm_bindgen(js_name = snugHeight)]
    pub fn snug_height(&self, viewport: Ts<Viewport>) -> Result<f64> {
        Ok(self.projection(&viewport)?.snug_height())
    }
}
