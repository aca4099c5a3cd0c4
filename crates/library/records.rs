//! What crosses to JavaScript and back. `js/types.d.ts` describes each field, and `tsc` holds the two together.
//!
//! The crate's own TypeScript types end up in the same file, so no name here may repeat one of those.

use std::fmt::Display;

use js_sys::{Uint8Array, Uint32Array};
use landgrab::Layout;
use serde::{Deserialize, Serialize};
use serde_wasm_bindgen::preserve;
use tsify::Tsify;

/// A note, or the reason for refusing a text.
#[derive(Serialize, Tsify)]
pub struct Located {
    message: String,
    line: u32,
    column: u32,
}

impl Located {
    pub fn new(message: &impl Display, line: u32, column: u32) -> Self {
        Self { message: message.to_string(), line, column }
    }
}

#[derive(Serialize, Deserialize, Tsify)]
pub struct InfluenceBoard {
    pub rows: u32,
    pub columns: u32,
    #[serde(with = "preserve")]
    pub cells: Uint8Array,
    pub players: usize,
    pub layout: Layout,
}

#[derive(Serialize, Deserialize, Tsify)]
pub struct KilaniBoard {
    pub rows: u32,
    pub columns: u32,
    #[serde(with = "preserve")]
    pub cells: Uint8Array,
    pub speeds: Vec<u32>,
}

#[derive(Serialize, Tsify)]
#[serde(tag = "game", rename_all = "camelCase")]
pub enum Parsed {
    Influence {
        #[tsify(type = "[InfluenceBoard, ...InfluenceBoard[]]")]
        boards: Vec<InfluenceBoard>,
        notes: Vec<Located>,
    },
    Kilani {
        #[tsify(type = "[KilaniBoard]")]
        boards: [KilaniBoard; 1],
        notes: Vec<Located>,
    },
}

#[derive(Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Boards {
    Influence(Vec<InfluenceBoard>),
    Kilani(KilaniBoard),
}

#[derive(Serialize, Tsify)]
pub struct Territory {
    pub scores: Vec<u32>,
    #[serde(with = "preserve")]
    pub holders: Uint8Array,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Moves {
    pub best_score: u32,
    #[serde(with = "preserve")]
    pub best_cells: Uint32Array,
    #[serde(with = "preserve")]
    pub values: Uint32Array,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Timeline {
    pub totals: Vec<u32>,
    pub rounds: u32,
    #[serde(with = "preserve")]
    pub round_ends: Uint32Array,
    #[serde(with = "preserve")]
    pub owners: Uint8Array,
    #[serde(with = "preserve")]
    pub taken_at: Uint32Array,
}

#[derive(Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct SearchOptions {
    pub moves: u32,
    pub first: Option<u8>,
    pub time_limit_millis: Option<f64>,
    pub strength: Option<StrengthName>,
    pub seed: Option<u64>,
}

#[derive(Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum StrengthName {
    Easy,
    Medium,
    Strong,
    Perfect,
}

#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct SearchResult {
    pub cell: Option<u32>,
    pub margin: i32,
    pub exact: bool,
    pub depth: u32,
}
