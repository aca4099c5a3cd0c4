//! What every move adds to its player's margin, all at once.
//!
//! Take a cell that the mover does not hold, `d` steps from the opponent. A move nearer than `d` wins it, and one at
//! `d` ties it. So its worth to each move depends only on `d` and on whether it is tied now, and is a row of a table:
//!
//! ```text
//!   steps from the cell to the move    0  1  2  3  4
//!   tied, d = 2                        1  1  0  0  0
//!   the opponent's, d = 2              2  2  1  0  0
//! ```
//!
//! The gains of all moves are the sum of those rows, 16 moves to an addition.

use wide::u8x16;

use super::super::scorer::steps_to_nearest;
use super::lanes::{Bytes, Set};
use crate::grid::Cell;
use crate::influence::Board;

/// Keeps a gain of two a cell, and a row's number, within a byte.
pub const MAX_CELLS: usize = 127;

/// The tables for one board's floor: its cells other than walls, which are numbered here from 0.
pub struct Floor<const WORDS: usize> {
    /// For each cell, the steps to every cell.
    steps: Vec<Bytes<WORDS>>,
    /// Stands for the steps to a cell that is out of reach: more than any real distance.
    far: u8,
    /// Row `2 * d` for tied cells and `2 * d + 1` for the opponent's, each with an entry for every cell.
    worth: Vec<Bytes<WORDS>>,
}

impl<const WORDS: usize> Floor<WORDS> {
    pub fn new(board: &Board, cells: &[Cell]) -> Self {
        let steps_from = |&source: &Cell| {
            let steps = steps_to_nearest(board, &|cell| cell == source);
            let mut row = Bytes::splat(0);
            for (byte, &cell) in row.as_mut_slice().iter_mut().zip(cells) {
                *byte = steps[cell].try_into().unwrap_or(u8::MAX);
            }
            row
        };
        let mut steps: Vec<Bytes<WORDS>> = cells.iter().map(steps_from).collect();
        // Adding one wraps the cells that are out of reach round to 0.
        let beyond = |row: &Bytes<WORDS>| row.zip(&Bytes::splat(1), |steps, one| steps + one).highest();
        let far = steps.iter().map(beyond).max().unwrap_or(1) as u8;
        for row in &mut steps {
            *row = row.min(&Bytes::splat(far));
        }
        let mut worth = Vec::with_capacity((2 * usize::from(far) + 2) * cells.len());
        for number in 0..=2 * far + 1 {
            let most = u8x16::splat(1 + number % 2);
            let reach = Bytes::splat(number.div_ceil(2));
            worth.extend(steps.iter().map(|row| reach.zip(row, |reach, steps| reach.saturating_sub(steps).min(most))));
        }
        Self { steps, far, worth }
    }

    /// The steps from each cell to a player who has no piece. Spare lanes are 0, so they count as taken.
    pub fn no_pieces(&self) -> Bytes<WORDS> {
        let mut steps = Bytes::splat(0);
        steps.as_mut_slice()[..self.steps.len()].fill(self.far);
        steps
    }

    /// A player's steps to each cell after they play on `cell`.
    #[inline]
    pub fn with_piece(&self, steps: &Bytes<WORDS>, cell: usize) -> Bytes<WORDS> {
        steps.min(&self.steps[cell])
    }

    /// The moves of the player who is `own` steps from each cell, against one who is `other` steps from it.
    pub fn gains(&self, own: &Bytes<WORDS>, other: &Bytes<WORDS>) -> Gains<WORDS> {
        let mut open = own.not_below(other);
        let margin = other.not_below(own).size() - open.size();
        open.intersect(&other.reaching(1));
        let numbers = own.zip(other, |own, other| other + other + own.saturating_sub(other).min(u8x16::splat(1)));
        let mut each = Bytes::splat(1);
        for cell in open {
            let worth = &self.worth[usize::from(numbers.as_slice()[cell]) * self.steps.len() + cell];
            each = each.zip(worth, |sum, worth| sum + worth);
        }
        let each = each.zip(&own.min(other), |gain, nearest| gain & !nearest.simd_eq(u8x16::ZERO));
        Gains { margin, each }
    }
}

pub struct Gains<const WORDS: usize> {
    /// The mover's margin before the move.
    margin: i32,
    /// One more than each move's gain, which leaves 0 for the cells that are taken.
    pub each: Bytes<WORDS>,
}

impl<const WORDS: usize> Gains<WORDS> {
    pub fn margin_after(&self, cell: usize) -> i32 {
        self.margin + i32::from(self.each.as_slice()[cell]) - 1
    }

    /// The margin after the best move.
    #[inline]
    pub fn best_margin(&self) -> i32 {
        self.margin + self.best_gain()
    }

    /// The best move, if it brings the margin to `target`.
    #[inline]
    pub fn move_reaching(&self, target: i32) -> Option<usize> {
        let gain = self.best_gain();
        if self.margin + gain >= target { self.moves_gaining(gain).next() } else { None }
    }

    /// The first moves that might bring the margin to `target`, with `later` more pieces to follow.
    ///
    /// Pieces together gain no more than the sum of their gains, and the opponent's moves can only lower the margin.
    #[inline]
    pub fn hopeful_moves(&self, target: i32, later: u32) -> Set<WORDS> {
        let later_gains = if later == 0 { 0 } else { later as i32 * self.best_gain() };
        self.moves_gaining(target - self.margin - later_gains)
    }

    #[inline]
    pub fn moves_gaining(&self, least: i32) -> Set<WORDS> {
        self.each.reaching(least + 1)
    }

    #[inline]
    fn best_gain(&self) -> i32 {
        self.each.highest() - 1
    }
}
