//! The board as the search sees it: pieces go on and come off, and any next move can be scored.

mod cover;
mod large;
mod small;

use self::large::Large;
use self::small::Small;
use super::effort::{Effort, Stopped};
use super::spots::Spot;
use crate::grid::{Cell, Player};
use crate::influence::Board;

/// Gives margins, always those of the player whom the search is for. Methods that cannot be stopped return their work.
pub enum Scorer {
    Small(Small),
    Large(Large),
}

impl Scorer {
    pub fn new(board: &Board, cells: &[Cell], searcher: Player, depth: u32, effort: &mut Effort) -> Self {
        // One pass over the moves costs less than making the table of distances.
        let small = if depth > 1 { Small::new(board, cells, searcher, effort) } else { None };
        small.map_or_else(|| Self::Large(Large::new(board, cells, searcher)), Self::Small)
    }

    pub fn place(&mut self, player: Player, spot: Spot) -> usize {
        match self {
            Self::Small(small) => small.place(player, spot),
            Self::Large(large) => large.place(player, spot),
        }
    }

    /// Undoes the latest [`Self::place`].
    pub fn take_back(&mut self, player: Player) {
        match self {
            Self::Small(small) => small.take_back(player),
            Self::Large(large) => large.take_back(),
        }
    }

    /// The margin if `player` played on `spot`, and the work that it took to find.
    #[inline]
    pub fn margin_after(&self, player: Player, spot: Spot) -> (i32, usize) {
        match self {
            Self::Small(small) => small.margin_after(player, spot),
            Self::Large(large) => large.margin_after(player, spot),
        }
    }

    /// Hands over the margin after each move that is not `taken`. If it is stopped, some may have been handed over.
    pub fn each_margin(
        &mut self,
        player: Player,
        taken: &[bool],
        effort: &mut Effort,
        mut receive: impl FnMut(Spot, i32),
    ) -> Result<(), Stopped> {
        if let Self::Large(large) = self
            && large.is_open_hexagonal()
        {
            return large.each_margin_at_once(player, taken, effort, &mut receive);
        }
        for spot in (0..taken.len()).filter(|&spot| !taken[spot]) {
            let (margin, work) = self.margin_after(player, spot);
            receive(spot, margin);
            effort.spend(work)?;
        }
        Ok(())
    }
}
