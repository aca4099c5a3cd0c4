//! What the page is given to show a lesson or a puzzle.

use serde::Serialize;

use super::{Posed, Programs};
use crate::grid::{Cell, Player};
use crate::kilani::timeline::Stride;
use crate::paint::View;

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Exercise {
    pub place: Place,
    pub notes: Notes,
    /// As the contest's input.
    pub board: String,
    /// The places of the timeline. There is at least one.
    pub frames: Vec<Frame>,
    /// The frame at which the question is asked.
    pub start: usize,
    pub posed: Posed,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Place {
    /// `titles` are those of the whole course.
    Lesson { number: usize, titles: Vec<&'static str> },
    /// `next` has a seed to go on to for each level.
    Puzzle { seed: u32, level: u32, next: Vec<u32> },
}

/// What stands beside the board.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Notes {
    pub title: &'static str,
    pub paragraphs: Vec<String>,
    pub code: Vec<CodeLine>,
    /// Only in a course's last lesson.
    pub programs: Option<Programs>,
}

impl Notes {
    pub(super) fn brief(title: &'static str, paragraph: &str) -> Self {
        Self { title, paragraphs: vec![paragraph.to_owned()], code: Vec::new(), programs: None }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct CodeLine {
    pub text: &'static str,
    /// Whether this lesson adds it.
    pub is_new: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Frame {
    pub shot: Shot,
    /// When it is, and what has just happened.
    pub story: [String; 2],
}

/// What the painter is told of a frame, under the names of its own options.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Shot {
    pub view: View,
    pub moment: u32,
    pub stride: Stride,
    pub visits: Option<u32>,
    pub player: Player,
    pub explained: Option<Cell>,
}

impl Shot {
    pub(super) const fn of(view: View, moment: u32) -> Self {
        Self { view, moment, stride: Stride::Step, visits: None, player: Player::FIRST, explained: None }
    }

    pub(super) fn telling(self, time: impl Into<String>, event: impl Into<String>) -> Frame {
        Frame { shot: self, story: [time.into(), event.into()] }
    }
}
