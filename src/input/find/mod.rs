//! Finding whole inputs in a text that the reader refuses: source code, a chat, a statement, a judge's verdict.
//!
//! 1. `pieces` cuts the text into lines, at escaped and HTML line breaks too, and at the `marks` that open and close
//!    a string or a comment.
//! 2. `run` gathers the neighbouring lines whose `shape` is numbers or cells, without their `margin`.
//! 3. `inputs` hands each run to the reader. One that looks like a board and is not whole inputs is `damage`, which
//!    refuses the text.
//! 4. `outputs` keeps the numbers under each `label` that follows an input.
//!
//! `search` drives these in one pass, and checks that no `sentence` hides a row or an input. Of a text that the reader
//! accepts, only the `skipped` lines are searched.

mod damage;
mod found;
mod inputs;
mod label;
mod margin;
mod marks;
mod outputs;
mod pieces;
mod run;
mod search;
mod sentence;
mod shape;
mod skipped;

pub use found::{Found, Output};
pub use skipped::{has_skipped_lines, output_line};

use super::Game;
use super::page::SavedPage;
use super::read::read;
use crate::text::{Cause, MAX_TEXT_BYTES, Place, ReadError, as_utf8};

/// How many inputs a refusal names the lines of.
const NAMED_INPUTS: usize = 10;

/// Every input in a text, in order: at least one. A text that is one input costs no more than [`read`].
/// With a `game`, only that game's inputs count.
///
/// # Errors
///
/// If the text holds no whole input, or anything that looks like a damaged one.
pub fn find(bytes: &[u8], game: Option<Game>) -> Result<Vec<Found>, ReadError> {
    if SavedPage::of(bytes).is_some() {
        let message = "expected a board, found a saved copy of Landgrab's page".to_owned();
        let hint = "open it in a browser, and copy the board from there";
        return Err(ReadError::at(Place::START, Cause::NoBoard, message).or_hint(hint));
    }
    match read(bytes, game) {
        Ok(reading) => skipped::inputs_with(reading, bytes, game),
        Err(refusal) if bytes.len() > MAX_TEXT_BYTES => Err(refusal),
        Err(refusal) => search::inputs_in(&as_utf8(bytes), game, refusal),
    }
}

/// The text's only input.
///
/// # Errors
///
/// Those of [`find`], and one that names their lines if there are several.
pub fn find_one(bytes: &[u8], game: Option<Game>) -> Result<Found, ReadError> {
    <[Found; 1]>::try_from(find(bytes, game)?).map(|[only]| only).map_err(|all| {
        let named: Vec<_> = all.iter().take(NAMED_INPUTS).map(Found::place_name).collect();
        let more = if all.len() > NAMED_INPUTS { " and further down" } else { "" };
        let message = format!("expected one input, found {}: on {}{more}", all.len(), named.join(", "));
        let second = all.get(1).and_then(Found::start).unwrap_or(Place::START);
        ReadError::at(second, Cause::Surplus, message).or_hint("give one input at a time")
    })
}
