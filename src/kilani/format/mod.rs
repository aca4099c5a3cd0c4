//! Kilani as text.

mod print;
mod read;
mod sink;

pub use print::print;
pub use read::{Header, read_header, read_rows};
pub use sink::{Cells, RowSink};

use super::Board;
use crate::grid::{Content, Player};
use crate::text::{Alphabet, Spacing};

pub const CONTEST_MAX_SIDE: u32 = 1000;

pub const ALPHABET: Alphabet = Alphabet {
    wall: b'#',
    pieces: b"123456789",
    keywords: &[],
    piece_name: "castle",
    spacing: Spacing::Packed,
    listed: ". # or a player's digit",
    hint_for: |symbol| match symbol {
        b'X' | b'x' | b'*' => Some("a wall is written “#”"),
        b'!' | b'@' | b'$' => Some(INFLUENCE_HINT),
        _ => None,
    },
};

const INFLUENCE_HINT: &str = "! @ and $ belong to Influence, whose three numbers go on a line each";

pub fn keeps_contest_limits(board: &Board) -> bool {
    board.size().longer_side() <= CONTEST_MAX_SIDE
        && Player::all(board.players()).all(|player| has_castle(board.contents().values(), player))
}

fn has_castle(contents: &[Content], player: Player) -> bool {
    memchr::memchr(bytemuck::cast(Content::piece(player)), bytemuck::cast_slice(contents)).is_some()
}
