//! Finding whole inputs in a text that the reader refuses: source code, a chat, a statement, a judge's verdict.
//!
//! 1. `pieces` cuts the text into lines, at escaped and HTML line breaks too, and at the `marks` that open and close
//!    a string or a comment.
//! 2. `run` gathers the neighbouring lines whose `shape` is numbers or cells, without their `margin`.
//! 3. `boards` hands each run to the reader. What looks like a board and is not a whole input is listed as `damage`.
//! 4. `outputs` keeps the numbers under each label that follows an input, and `verdict` what a judge says of it.
//!
//! `search` drives these in one pass, and takes each `statement` between the runs apart. Of a text that the reader
//! accepts, only the `skipped` lines are searched.

mod boards;
mod damage;
mod found;
mod margin;
mod marks;
mod outputs;
mod pieces;
mod run;
mod search;
mod shape;
mod skipped;
mod statement;
mod verdict;

pub use found::{Damaged, Found, Inventory, Output};
pub use skipped::{has_skipped_lines, output_line};

use search::Search;

use super::Game;
use super::page::SavedPage;
use super::read::read;
use crate::text::{Cause, MAX_TEXT_BYTES, Place, ReadError, as_utf8};

/// How many inputs a refusal names the lines of.
const NAMED_INPUTS: usize = 10;

/// Every board in a text, of which at least one is whole. A text that is one input costs no more than [`read`].
/// With a `game`, the other game's whole inputs are left out.
///
/// # Errors
///
/// If the text holds no whole input, or is past a limit.
pub fn find(bytes: &[u8], game: Option<Game>) -> Result<Inventory, ReadError> {
    if SavedPage::of(bytes).is_some() {
        let message = "expected a board, found a saved copy of Landgrab's page".to_owned();
        let hint = "open it in a browser, and copy the board from there";
        return Err(ReadError::at(Place::START, Cause::NoBoard, message).or_hint(hint));
    }
    let all = match read(bytes, game) {
        Ok(reading) => skipped::boards_with(reading, bytes)?,
        Err(refusal) if bytes.len() > MAX_TEXT_BYTES => return Err(refusal),
        Err(refusal) => Search::boards_in(&as_utf8(bytes), refusal)?,
    };
    let Some(game) = game else { return Ok(all) };
    let (inputs, others): (Vec<_>, _) = all.inputs.into_iter().partition(|found| found.game() == game);
    match (&inputs[..], &all.damaged[..], &others[..]) {
        ([], [damaged, ..], _) => Err(damaged.error.clone()),
        ([], [], [other, ..]) => {
            let message = format!("expected an input for {game}, found one for {}", other.game());
            Err(ReadError::at(other.start(), Cause::Header, message))
        }
        _ => Ok(Inventory { inputs, ..all }),
    }
}

/// The text's only board.
///
/// # Errors
///
/// Those of [`find`], the fault of a damaged board, and one that names their lines if there are several inputs.
pub fn find_one(bytes: &[u8], game: Option<Game>) -> Result<Found, ReadError> {
    let Inventory { inputs, damaged } = find(bytes, game)?;
    if let Some(damaged) = damaged.into_iter().next() {
        return Err(damaged.error);
    }
    <[Found; 1]>::try_from(inputs).map(|[only]| only).map_err(|all| {
        let named: Vec<_> = all.iter().take(NAMED_INPUTS).map(Found::place_name).collect();
        let more = if all.len() > NAMED_INPUTS { " and further down" } else { "" };
        let message = format!("expected one input, found {}: on {}{more}", all.len(), named.join(", "));
        let second = all.get(1).map_or(Place::START, Found::start);
        ReadError::at(second, Cause::Surplus, message).or_hint("give one input at a time")
    })
}
