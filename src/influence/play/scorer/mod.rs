//! The board as the search sees it: pieces go on and come off, and any next move can be scored.

mod cover;
mod large;
mod small;

use self::large::Large;
use self::small::Small;
use super::budget::{SearchBudget, Stopped};
use super::moves::MoveIndex;
use crate::grid::{Cell, Content, Grid, Player};
use crate::influence::Board;
use crate::influence::analysis::Territory;

/// Gives margins, always those of the player whom the search is for. Methods that cannot be stopped return their work.
pub enum Scorer {
    Small(Small),
    Large(Large),
}

impl Scorer {
    pub fn new(board: &Board, cells: &[Cell], searcher: Player, depth: u32, budget: &mut SearchBudget) -> Self {
        // One pass over the moves costs less than making the table of distances.
        let small = if depth > 1 { Small::new(board, cells, searcher, budget) } else { None };
        small.map_or_else(|| Self::Large(Large::new(board, cells, searcher)), Self::Small)
    }

    pub fn place(&mut self, player: Player, move_index: MoveIndex) -> usize {
        match self {
            Self::Small(small) => small.place(player, move_index),
            Self::Large(large) => large.place(player, move_index),
        }
    }

    /// Undoes the latest [`Self::place`].
    pub fn take_back(&mut self, player: Player) {
        match self {
            Self::Small(small) => small.take_back(player),
            Self::Large(large) => large.take_back(),
        }
    }

    /// The margin if `player` made this move, and the work that it took to find.
    #[inline]
    pub fn margin_after(&self, player: Player, move_index: MoveIndex) -> (i32, usize) {
        match self {
            Self::Small(small) => small.margin_after(player, move_index),
            Self::Large(large) => large.margin_after(player, move_index),
        }
    }

    /// Hands over the margin after each move that is not `taken`. If it is stopped, some may have been handed over.
    pub fn each_margin(
        &mut self,
        player: Player,
        taken: &[bool],
        budget: &mut SearchBudget,
        mut receive: impl FnMut(MoveIndex, i32),
    ) -> Result<(), Stopped> {
        if let Self::Large(large) = self
            && large.is_open_hexagonal()
        {
            return large.each_margin_at_once(player, taken, budget, &mut receive);
        }
        for move_index in (0..taken.len()).filter(|&move_index| !taken[move_index]) {
            let (margin, work) = self.margin_after(player, move_index);
            receive(move_index, margin);
            budget.spend(work)?;
        }
        Ok(())
    }
}

/// The steps from the nearest source to each cell, round the board's walls.
pub fn steps_to_nearest(board: &Board, is_source: &dyn Fn(Cell) -> bool) -> Grid<u16> {
    let sources = Grid::from_fn(board.size(), |cell| match board.contents()[cell] {
        Content::WALL => Content::WALL,
        _ if is_source(cell) => Content::piece(Player::FIRST),
        _ => Content::EMPTY,
    });
    let board = Board::new(board.players(), board.layout(), sources).expect("the size and the walls are unchanged");
    Territory::of(&board).distances().clone()
}

#[cfg(test)]
mod tests {
    use rand::{RngExt, SeedableRng};
    use rand_pcg::Pcg64;

    use super::super::margin;
    use super::super::moves::empty_cells;
    use super::super::position::with_piece;
    use super::super::watcher::Endless;
    use super::*;
    use crate::grid::{Layout, Size};

    #[test]
    fn both_scorers_give_every_margin_that_rescoring_does() {
        let random = &mut Pcg64::seed_from_u64(7);
        let watcher = &mut Endless;
        let budget = &mut SearchBudget::new(watcher);
        for case in 0..300 {
            let players = 2 + case % 3;
            let size = Size::new(random.random_range(1..12), random.random_range(1..12));
            let (layout, walls) = [(Layout::Hexagonal, 0), (Layout::Hexagonal, 3), (Layout::Square, 1)][case / 100];
            let ground = |_| if random.random_ratio(walls, 10) { Content::WALL } else { Content::EMPTY };
            let mut board = Board::new(players, layout, Grid::from_fn(size, ground)).unwrap();
            let cells = empty_cells(&board, case as u64);
            let searcher = Player::from_index(case % 2);
            let mut scorers = [
                Scorer::Small(Small::new(&board, &cells, searcher, budget).unwrap()),
                Scorer::Large(Large::new(&board, &cells, searcher)),
            ];
            let mut taken = vec![false; cells.len()];
            for player in Player::all(players).cycle().take(cells.len().min(6)) {
                let rescore = |move_index: MoveIndex| Territory::of(&with_piece(&board, player, cells[move_index]));
                let free = (0..cells.len()).filter(|&move_index| !taken[move_index]);
                let expected: Vec<_> =
                    free.map(|move_index| (move_index, margin(rescore(move_index).scores(), searcher))).collect();
                let (move_index, _) = expected[random.random_range(0..expected.len())];
                for scorer in &mut scorers {
                    let mut margins = Vec::new();
                    scorer
                        .each_margin(player, &taken, budget, |move_index, margin| margins.push((move_index, margin)))
                        .unwrap();
                    assert_eq!(margins, expected, "{board:?}");
                    scorer.place(player, move_index);
                }
                board = with_piece(&board, player, cells[move_index]);
                taken[move_index] = true;
            }
        }
    }
}
