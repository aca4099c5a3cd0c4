//! A new piece's territory, part of the way out from it.

use crate::grid::{Cell, Content, Grid};
use crate::influence::Board;
use crate::influence::analysis::{Holder, Territory};

/// The board as it would be without one piece.
pub struct Spread {
    pub piece: Cell,
    pub holders_before: Grid<Holder>,
    /// Steps from the piece to the farthest cell that it changed.
    reach: u16,
}

impl Spread {
    /// None unless a piece stands on that cell. `territory` must be the board's.
    pub fn of(board: &Board, territory: &Territory, piece: Cell) -> Option<Self> {
        board.contents().get(piece)?.player()?;
        let mut contents = board.contents().clone();
        contents[piece] = Content::EMPTY;
        let holders_before =
            Territory::of(&Board::new(board.players(), board.layout(), contents).ok()?).holders().clone();
        // No piece is nearer to a changed cell than the new one, so the cell's distance is that piece's.
        let holders = territory.holders().values().iter().zip(holders_before.values());
        let cells = holders.zip(territory.distances().values());
        let reach = cells.map(|((now, before), &steps)| if now == before { 0 } else { steps }).max().unwrap_or(0);
        Some(Self { piece, holders_before, reach })
    }

    /// How many steps out the territory has come, at `progress` from 0 to 1.
    pub fn radius(&self, progress: f64) -> u16 {
        (progress * (f64::from(self.reach) + 1.0)) as u16
    }

    /// A progress that has this radius.
    pub fn progress_at(&self, radius: u16) -> f64 {
        (f64::from(radius) + 0.5) / (f64::from(self.reach) + 1.0)
    }
}
