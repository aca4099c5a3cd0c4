//! Everything about a picture that is not the board: what the user chose to see.

use serde::{Deserialize, Serialize};

use super::{Colour, Theme};
use crate::grid::{Cell, Player};
use crate::kilani::timeline::Stride;

/// How cells are coloured. A view that belongs to the other game counts as `Territory`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum View {
    Territory,
    Values,
    Distances,
    Rounds,
    Search,
}

/// Cells that stay lit while the rest fade.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Spotlight {
    Territory(Player),
    BestMoves(Player),
    /// Tied cells in Influence, and cells never reached in Kilani.
    Unclaimed,
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[allow(clippy::struct_excessive_bools, reason = "the switches are independent")]
pub struct RenderOptions {
    pub theme: Theme,
    pub view: View,
    pub spotlight: Option<Spotlight>,
    /// The cell that is pointed at or selected.
    pub focus: Option<Cell>,
    /// Whether the focus is explained: by a preview of the move there, by the moves that would win it, or by the way
    /// back to a castle.
    pub explain: bool,
    /// Influence: whose moves are valued and previewed.
    pub player: Player,
    /// Whether Influence's best moves are shown, and who will take Kilani's cells.
    pub show_answer: bool,
    /// Leaves out the rulers and labels, for a thumbnail.
    #[serde(default)]
    pub bare: bool,
    /// Draws the edits that are still being solved. An export is of the solved board alone.
    #[serde(default)]
    pub show_sketch: bool,
    pub last_move: Option<Cell>,
    pub hint: Option<Cell>,
    /// Whose move the hint is, if not `player`'s.
    #[serde(default)]
    pub hint_player: Option<Player>,
    /// The steps done so far: of Kilani's flood, or of the spread in Influence's Distances.
    pub moment: u32,
    /// Kilani: how many of the latest steps count as just taken.
    pub stride: Stride,
    /// Kilani's Search view, a cell at a time: the cells taken from the queues so far. It overrides the moment.
    #[serde(default)]
    pub visits: Option<u32>,
    /// How far an animation has come, from 0 to 1: the spread from `placed`, or Kilani's latest stride, step by step.
    #[serde(default)]
    pub progress: Option<f64>,
    /// Influence: the piece that has just been placed.
    #[serde(default)]
    pub placed: Option<Cell>,
    /// A cell that is explained in place of the focus, wherever that goes.
    #[serde(default)]
    pub explained: Option<Cell>,
    /// The cell that a question is about, and the one that was picked in answer, as right or as wrong.
    #[serde(default)]
    pub asked: Option<Cell>,
    #[serde(default)]
    pub right: Option<Cell>,
    #[serde(default)]
    pub wrong: Option<Cell>,
}

impl RenderOptions {
    pub(super) fn unfocused(&self) -> Self {
        Self { focus: None, explain: false, ..*self }
    }
}

/// The key to a view that colours cells along a scale.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Legend {
    pub colours: Vec<Colour>,
    pub low: u32,
    pub high: u32,
}

impl Legend {
    pub(super) fn new(low: u32, high: u32, colour_at: impl Fn(f32) -> Colour) -> Self {
        Self { colours: (0..=8_u8).map(|stop| colour_at(f32::from(stop) / 8.0)).collect(), low, high }
    }
}
