//! Influence as text.

mod clean_row;
mod print;
mod read;
mod rows_alone;

pub use print::{print, print_data_set};
pub use read::{BoardSink, read};
pub use rows_alone::read_rows_alone;

use super::Board;
use crate::grid::Content;
use crate::text::{Alphabet, Spacing};

pub const CONTEST_MAX_SIDE: u32 = 26;
pub const CONTEST_MAX_DATA_SETS: usize = 100;

/// Follows the size of a board with square cells.
const SQUARE: &str = "square";

pub const ALPHABET: Alphabet = Alphabet {
    wall: b'X',
    pieces: b"!@#$",
    keywords: &[SQUARE],
    piece_name: "piece",
    spacing: Spacing::Loose,
    listed: ". ! @ # $ or X",
    hint_for: |symbol| match symbol {
        b'x' => Some("a wall is a capital X"),
        b'1'..=b'9' => Some("Influence's players are ! @ # $; a Kilani board starts with three numbers on one line"),
        _ => None,
    },
};

/// The character that stands for `content` in a file and on the board.
pub fn symbol(content: Content) -> char {
    match content.player() {
        Some(player) => ALPHABET.pieces[player.index()].into(),
        None if content == Content::WALL => ALPHABET.wall.into(),
        None => '.',
    }
}

pub fn keeps_contest_limits(boards: &[Board]) -> bool {
    boards.len() <= CONTEST_MAX_DATA_SETS
        && boards.iter().all(|board| {
            let size = board.size();
            board.is_open_hexagonal() && size.rows == size.columns && size.rows <= CONTEST_MAX_SIDE
        })
}
