//! The value of every move, and the best of them.

use serde::{Deserialize, Serialize};
use wide::u32x4;

use super::hexagons::Hexagons;
use super::{Territory, outward};
use crate::grid::{Cell, Grid, Player};
use crate::influence::{Board, MAX_PLAYERS};

/// Answers the contest's question for one board after another, reusing its memory.
#[derive(Debug, Default)]
pub struct Solver {
    hexagons: Hexagons,
}

impl Solver {
    /// Each player's highest Influence after one more move of their own.
    ///
    /// Linear in the cells on an open hexagonal board, and at worst quadratic on any other.
    pub fn best_scores(&mut self, board: &Board, progress: &mut dyn FnMut(f32)) -> Vec<u32> {
        self.evaluate(board, &Territory::of(board), progress, &mut |_| {})
    }

    /// Shows `take_row` what each move gains for each player, row by row, and returns the best scores.
    fn evaluate(
        &mut self,
        board: &Board,
        territory: &Territory,
        progress: &mut dyn FnMut(f32),
        take_row: &mut dyn FnMut(&[u32x4]),
    ) -> Vec<u32> {
        // Occupied cells gain nothing, so they never beat a move, and a full board keeps its scores.
        let mut best = u32x4::ZERO;
        let mut rows_done = 0;
        let mut take_gains = |gains: &[u32x4]| {
            best = gains.iter().copied().fold(best, u32x4::max);
            take_row(gains);
            rows_done += 1;
            progress(rows_done as f32 / board.size().rows as f32);
        };
        if board.is_open_hexagonal() {
            self.hexagons.gains(territory, &mut take_gains);
        } else {
            outward::gains(board, territory, &mut take_gains);
        }
        territory.scores().iter().zip(best.to_array()).map(|(score, gain)| score + gain).collect()
    }
}

/// A board's territory, and the value of every move for every player.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Analysis {
    territory: Territory,
    /// What a piece on each cell would add to each player's Influence.
    gains: Grid<[u32; MAX_PLAYERS]>,
    best_scores: Vec<u32>,
}

impl Analysis {
    /// Linear in the cells on an open hexagonal board, and at worst quadratic on any other.
    pub fn of(board: &Board) -> Self {
        Self::with_progress(board, &mut |_| {})
    }

    pub fn with_progress(board: &Board, progress: &mut dyn FnMut(f32)) -> Self {
        let territory = Territory::of(board);
        let mut gains = Vec::with_capacity(board.size().area());
        let mut keep_row = |row: &[u32x4]| gains.extend_from_slice(bytemuck::cast_slice(row));
        let best_scores = Solver::default().evaluate(board, &territory, progress, &mut keep_row);
        Self { territory, gains: Grid::from_vec(board.size(), gains), best_scores }
    }

    pub fn territory(&self) -> &Territory {
        &self.territory
    }

    /// The player's Influence after playing on `cell`, if it is empty.
    pub fn value(&self, player: Player, cell: Cell) -> Option<u32> {
        let score = self.territory.scores().get(player.index())?;
        let gains = self.gains.get(cell)?;
        // An empty cell would be won by its own piece, so it gains for everyone but its holder.
        (gains != [0; MAX_PLAYERS]).then(|| score + gains[player.index()])
    }

    /// The contest's answer: each player's highest Influence after one more move of their own.
    pub fn best_scores(&self) -> &[u32] {
        &self.best_scores
    }

    /// Every move that gives the player's best score, in reading order. A full board has none.
    pub fn best_cells(&self, player: Player) -> impl Iterator<Item = Cell> {
        let best = self.best_scores.get(player.index()).copied();
        self.gains.size().cells().filter(move |&cell| self.value(player, cell).is_some_and(|value| Some(value) == best))
    }
}
