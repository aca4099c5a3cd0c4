//! Whether a text that was typed, pasted or dropped holds a board, and of which game. Nothing is solved yet.

use serde::Serialize;

use crate::input::Game;
use crate::input::find::{Found, find};
use crate::input::read::{add_kilani_header, read};
use crate::text::{Excerpt, ReadError};

#[derive(Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Validation {
    /// `input` is the one to open on, among those of `game`: the first that a program failed on, or else the first.
    Accepted {
        game: Game,
        input: usize,
    },
    Refused {
        refusal: Refusal,
    },
}

#[derive(Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Refusal {
    pub message: String,
    pub hint: Option<String>,
    pub line: u32,
    pub column: u32,
    pub length: u32,
    pub excerpt: Option<Excerpt>,
    /// For Kilani rows alone: the text with a header in which every speed is 1.
    pub with_header: Option<String>,
}

/// `typed_in` is the game in whose box the text is being typed, if it is.
pub fn validate(text: &str, typed_in: Option<Game>) -> Validation {
    accept(text, typed_in).unwrap_or_else(|error| Validation::Refused { refusal: refusal(text, &error) })
}

fn accept(text: &str, typed_in: Option<Game>) -> Result<Validation, ReadError> {
    let inputs = find(text.as_bytes(), None)?.inputs;
    let inputs_of = |game| inputs.iter().filter(move |found| found.game() == game);
    let game = match typed_in {
        Some(game) if inputs_of(game).next().is_some() => game,
        // Rows alone, such as one dot, may be the start of anything, so they must not switch games.
        Some(game) if !inputs[0].reading.outline.has_header => read(text.as_bytes(), Some(game)).map(|_| game)?,
        _ => inputs.iter().find(|found| found.has_failed()).unwrap_or(&inputs[0]).game(),
    };
    Ok(Validation::Accepted { game, input: inputs_of(game).position(Found::has_failed).unwrap_or(0) })
}

fn refusal(text: &str, error: &ReadError) -> Refusal {
    Refusal {
        message: error.message(),
        hint: error.hint(),
        line: error.line(),
        column: error.column(),
        length: error.length(),
        excerpt: error.excerpt(),
        with_header: add_kilani_header(text),
    }
}
