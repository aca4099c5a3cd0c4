//! The symbols that games are written with. Each game gives its own, so this folder knows none.

use crate::grid::{Content, Player};

/// What the contest puts between the items of a line.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Spacing {
    /// One space.
    Single,
    /// Nothing.
    Packed,
    /// Any whitespace, which may also surround them.
    Loose,
}

/// How a game writes its cells. An empty one is `.` in both.
pub struct Alphabet {
    pub wall: u8,
    /// Each player's symbol.
    pub pieces: &'static [u8],
    /// The words that a header may hold.
    pub keywords: &'static [&'static str],
    pub piece_name: &'static str,
    pub spacing: Spacing,
    /// The symbols, for a message.
    pub listed: &'static str,
    /// The likely fix for a symbol that is none of them.
    pub hint_for: fn(u8) -> Option<&'static str>,
}

impl Alphabet {
    pub fn content(&self, symbol: u8) -> Option<Content> {
        match symbol {
            b'.' => Some(Content::EMPTY),
            _ if symbol == self.wall => Some(Content::WALL),
            _ => self.pieces.iter().position(|&piece| piece == symbol).map(Player::from_index).map(Content::piece),
        }
    }
}

/// Every game's alphabet, for questions about a line whose game is not known.
#[derive(Clone, Copy)]
pub struct Alphabets(pub &'static [Alphabet]);

impl Alphabets {
    /// Whether `symbol` is a cell in some game.
    pub fn is_cell(self, symbol: u8) -> bool {
        self.0.iter().any(|alphabet| alphabet.content(symbol).is_some())
    }

    pub(super) fn is_wall(self, symbol: u8) -> bool {
        self.0.iter().any(|alphabet| alphabet.wall == symbol)
    }

    /// Whether `symbol` is a cell that suggests a board even among words. Digits and the walls' symbols do not, since
    /// headings such as `Case #1` have them too.
    pub(super) fn suggests_board(self, symbol: u8) -> bool {
        self.is_cell(symbol) && !symbol.is_ascii_digit() && !self.is_wall(symbol)
    }

    /// Whether `letters` spell a keyword, in either case.
    pub fn is_keyword(self, letters: impl Iterator<Item = u8> + Clone) -> bool {
        let lowercase = letters.map(|letter| letter.to_ascii_lowercase());
        self.0.iter().flat_map(|alphabet| alphabet.keywords).any(|keyword| keyword.bytes().eq(lowercase.clone()))
    }
}
