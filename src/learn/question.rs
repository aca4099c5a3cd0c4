//! A question is answered by picking a cell. Each kind says which cells are right, and why another is not.

use serde::{Deserialize, Serialize};

use super::{influence, kilani};
use crate::grid::{Cell, Player};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Question {
    Influence(#[cfg_attr(target_arch = "wasm32", tsify(type = "unknown"))] influence::Question),
    Kilani(#[cfg_attr(target_arch = "wasm32", tsify(type = "unknown"))] kilani::Question),
}

/// A question, as it is put to the learner.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Posed {
    pub question: Question,
    pub prompt: String,
    /// The cell that the question is about, which gets a question mark.
    pub asked: Option<Cell>,
    /// Answers that can also be given by a button.
    pub choices: Vec<Choice>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Choice {
    pub cell: Cell,
    pub label: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Verdict {
    Right,
    Wrong,
    /// The cell cannot be an answer at all, as a wall cannot be a move. Picking it costs nothing.
    Void,
}

/// What the timeline does after an answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Sequel {
    Stay,
    /// Back to the question's frame, the one on which the reason can be drawn.
    Rewind,
    Play,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Feedback {
    pub cell: Cell,
    pub verdict: Verdict,
    pub reason: String,
    /// The cell that the painter explains, to show the reason.
    pub explained: Option<Cell>,
    /// The caption, if that picture takes the place of the frame's.
    pub story: Option<[String; 2]>,
    pub sequel: Sequel,
}

impl Feedback {
    /// A right answer lets the board play on, to bear it out.
    pub(super) fn new(cell: Cell, is_right: bool, reason: String) -> Self {
        let (verdict, sequel) = if is_right { (Verdict::Right, Sequel::Play) } else { (Verdict::Wrong, Sequel::Stay) };
        Self { cell, verdict, reason, explained: None, story: None, sequel }
    }

    pub(super) fn void(cell: Cell, reason: String) -> Self {
        Self { verdict: Verdict::Void, ..Self::new(cell, false, reason) }
    }

    pub(super) fn explaining(self, cell: Cell) -> Self {
        Self { explained: Some(cell), ..self }
    }

    /// Explains a cell by a picture that can be drawn only on the question's frame.
    pub(super) fn showing(self, cell: Cell, story: [String; 2]) -> Self {
        Self { story: Some(story), ..self.explaining(cell).then(Sequel::Rewind) }
    }

    pub(super) fn then(self, sequel: Sequel) -> Self {
        Self { sequel, ..self }
    }
}

/// The page draws this as the player's piece.
pub(super) fn badge(player: Player) -> String {
    format!("[{player}]")
}

/// "1 step", "1,000 steps".
pub(super) fn counted(count: u32, noun: &str) -> String {
    format!("{} {noun}{}", grouped(count), if count == 1 { "" } else { "s" })
}

pub(super) fn grouped(number: u32) -> String {
    if number < 1000 { number.to_string() } else { format!("{},{:03}", grouped(number / 1000), number % 1000) }
}
