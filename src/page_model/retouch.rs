//! Small changes to a large Kilani board, made from its picture, so that its text is neither read nor printed whole.
//!
//! The text must be just as it would be printed, which gives each cell a known place in it. Each function gives nothing
//! if the change is not a small one, and leaves it to [`super::editing`] or [`super::study`], which also tell of errors.

use serde::Serialize;

use super::cost::{MAX_QUICK_TEXT, MAX_REPAIRED_CELLS};
use super::editing::Edited;
use super::splice::Splice;
use super::study::Solved;
use super::summary::{KilaniSummary, Summary};
use crate::grid::Cell;
use crate::input::answer::Answer;
use crate::input::edit::Edit;
use crate::input::find::Found;
use crate::input::{Game, Input};
use crate::kilani::Board;
use crate::kilani::format::{ALPHABET, print_header, print_rows};
use crate::paint::kilani::KilaniPicture;
use crate::text::{Departure, Note};

/// The parts of a study that a change of cells bears on.
#[derive(Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Findings {
    pub answer: String,
    pub solved: Solved,
    pub summary: Summary,
}

/// Whether a text of this length is a Kilani board and nothing else, just as it would be printed.
pub fn suits(Found { reading, .. }: &Found, length: usize) -> bool {
    let Input::Kilani(board) = &reading.input else { return false };
    let is_about_board = |note: &Note| matches!(note.departure(), Departure::LargeBoard | Departure::NoCastle);
    length == row_start(board, board.size().rows) && reading.notes.iter().all(is_about_board)
}

/// What strokes and carries do to the board's text.
pub fn edit(board: &Board, edits: &[Edit]) -> Option<Edited> {
    if !edits.iter().all(|edit| matches!(edit, Edit::Draw { .. } | Edit::Carry { .. })) {
        return None;
    }
    let Ok(Input::Kilani(edited)) = Input::Kilani(board.clone()).edited(0, edits) else { return None };
    let mut rows = board.contents().differences(edited.contents()).map(|cell| cell.row);
    let mut splice = None;
    if let Some(first) = rows.next() {
        let rows = first..rows.last().unwrap_or(first) + 1;
        let [start, end] = [rows.start, rows.end].map(|row| row_start(board, row));
        if end - start > MAX_QUICK_TEXT {
            return None;
        }
        splice = Some(Splice { start, end, text: print_rows(&edited, rows, String::new()) });
    }
    Some(Edited { splice, pieces_lost: 0, drops_output: false })
}

/// The game once `symbols` have been written over the text of `earlier`, from `start` on.
pub fn study(earlier: &KilaniPicture, start: usize, symbols: &[u8]) -> Option<(Findings, KilaniPicture)> {
    let board = overwritten(&earlier.board, start, symbols)?;
    let timeline = earlier.timeline.repaired(&earlier.board, &board, MAX_REPAIRED_CELLS)?;
    // The study's notes name the players without a castle.
    if timeline.totals().iter().zip(earlier.timeline.totals()).any(|(&now, &before)| (now == 0) != (before == 0)) {
        return None;
    }
    let scores = vec![timeline.totals().to_vec()];
    let picture = KilaniPicture::new(board, timeline);
    let findings = Findings {
        answer: Answer { game: Game::Kilani, scores: scores.clone() }.to_string(),
        solved: Solved { scores, fingerprints: Vec::new() },
        summary: Summary::Kilani(KilaniSummary::of(&picture)),
    };
    Some((findings, picture))
}

fn row_start(board: &Board, row: u32) -> usize {
    print_header(board).len() + row as usize * (board.size().columns as usize + 1)
}

/// None unless the symbols leave the header and the ends of the lines as they are.
fn overwritten(board: &Board, start: usize, symbols: &[u8]) -> Option<Board> {
    if symbols.len() > MAX_QUICK_TEXT {
        return None;
    }
    let first = u32::try_from(start.checked_sub(row_start(board, 0))?).ok()?;
    let (size, mut contents) = (board.size(), board.contents().clone());
    for (place, &symbol) in (first..).zip(symbols) {
        let cell = Cell::new(place / (size.columns + 1), place % (size.columns + 1));
        if size.contains(cell) {
            contents[cell] = ALPHABET.content(symbol)?;
        } else if symbol != b'\n' || cell.row >= size.rows {
            return None;
        }
    }
    Board::new(board.speeds().to_vec(), contents).ok()
}
