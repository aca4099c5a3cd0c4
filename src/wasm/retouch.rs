//! Small changes to a large Kilani board. The scene that is asked stays as it is.

use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::scene::Scene;
use super::{Maybe, maybe};
use crate::input::edit::Edit;
use crate::page_model::editing::Edited;
use crate::page_model::retouch::{self, Findings};
use crate::paint::Subject;

#[derive(Serialize, Tsify)]
pub struct Retouched {
    findings: Findings,
    #[serde(with = "serde_wasm_bindgen::preserve")]
    #[tsify(type = "Scene")]
    scene: JsValue,
}

#[wasm_bindgen]
impl Scene {
    pub fn edit(&self, edits: Vec<Ts<Edit>>) -> Maybe<Edited> {
        let edits = edits.iter().map(Ts::to_rust).collect::<Result<Vec<_>, _>>()?;
        maybe(retouch::edit(&self.kilani()?.board, &edits))
    }

    pub fn retouched(&self, start: usize, symbols: &[u8]) -> Maybe<Retouched> {
        let studied = retouch::study(self.kilani()?, start, symbols);
        maybe(
            studied
                .map(|(findings, picture)| Retouched { findings, scene: Self::from(Subject::Kilani(picture)).into() }),
        )
    }
}
