//! Where rows go as they are read.

use super::has_castle;
use crate::grid::{Content, Grid, Player, Size};
use crate::kilani::flood::Field;
use crate::kilani::{Board, BoardError};

pub trait RowSink {
    /// Takes a row of `.`, `#` and digits of present players. Refuses any other, and is then unchanged.
    fn push_ascii(&mut self, row: &[u8]) -> bool;
    fn push_row(&mut self, row: &[Content]);
    fn has_castle(&self, player: Player) -> bool;
}

/// The rows of an editable [`Board`].
pub struct Cells {
    size: Size,
    players: u8,
    contents: Vec<Content>,
}

impl Cells {
    pub fn new(size: Size, players: usize) -> Self {
        Self { size, players: players as u8, contents: Vec::new() }
    }

    /// Every row must have been pushed.
    pub fn into_board(self, speeds: Vec<u32>) -> Result<Board, BoardError> {
        Board::new(speeds, Grid::from_vec(self.size, self.contents))
    }
}

impl RowSink for Cells {
    // Neither pass has a branch or an early exit, so the compiler vectorises both.
    fn push_ascii(&mut self, row: &[u8]) -> bool {
        let is_cell = |byte: u8| matches!(byte, b'.' | b'#') | (byte.wrapping_sub(b'1') < self.players);
        let is_clean = row.iter().fold(true, |all, &byte| all & is_cell(byte));
        if is_clean {
            let wall = bytemuck::cast::<_, u8>(Content::WALL);
            let content = |byte: u8| if byte == b'#' { wall } else { byte.saturating_sub(b'0') };
            self.contents.extend(row.iter().map(|&byte| bytemuck::cast::<_, Content>(content(byte))));
        }
        is_clean
    }

    fn push_row(&mut self, row: &[Content]) {
        self.contents.extend_from_slice(row);
    }

    fn has_castle(&self, player: Player) -> bool {
        has_castle(&self.contents, player)
    }
}

impl RowSink for Field {
    fn push_ascii(&mut self, row: &[u8]) -> bool {
        Field::push_ascii(self, row)
    }

    fn push_row(&mut self, row: &[Content]) {
        Field::push_row(self, row);
    }

    fn has_castle(&self, player: Player) -> bool {
        self.castles()[player.index()] > 0
    }
}
