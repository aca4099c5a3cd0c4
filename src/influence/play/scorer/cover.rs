//! Everyone's change of score for every move of one player, on an open hexagonal board, in one linear pass.
//!
//! A cell at distance `d` from the nearest piece is won by a move within `d - 1` steps of it, and lost to its holder by
//! one within `d`. Both sets are hexagons, drawn by the ends of their edges as in the analysis of a single move.

use wide::i32x4;

use super::super::budget::{SearchBudget, Stopped};
use crate::grid::{Cell, Grid, Player, Size};
use crate::influence::MAX_PLAYERS;
use crate::influence::analysis::Territory;

const WORK_PER_CELL: usize = 16;

/// Where edges start and stop, with a lane for each player.
#[derive(Clone, Copy, Default)]
struct Marks {
    upright: i32x4,
    slanted: i32x4,
}

/// The changes of score. It has a spare row and column for the marks that fall off the board.
pub struct Cover(Grid<Marks>);

impl Cover {
    pub fn new(size: Size) -> Self {
        Self(Grid::filled(Size::new(size.rows + 1, size.columns + 1), Marks::default()))
    }

    pub fn compute(&mut self, territory: &Territory, mover: Player, budget: &mut SearchBudget) -> Result<(), Stopped> {
        let size = territory.holders().size();
        let point_for =
            |player: Player| i32x4::from_array(std::array::from_fn(|lane| i32::from(lane == player.index())));
        self.0.values_mut().fill(Marks::default());
        for row in 0..size.rows {
            budget.spend(WORK_PER_CELL * size.columns as usize)?;
            for cell in (0..size.columns).map(|column| Cell::new(row, column)) {
                let holder = territory.holders()[cell].player();
                let distance = u32::from(territory.distances()[cell]);
                if distance > 0 && holder != Some(mover) {
                    self.draw(size, cell, distance - 1, point_for(mover));
                    if let Some(holder) = holder {
                        self.draw(size, cell, distance, -point_for(holder));
                    }
                }
            }
        }
        for row in 0..size.rows {
            budget.spend(size.columns as usize)?;
            self.add_up(row);
        }
        Ok(())
    }

    /// What a move on `cell` adds to each player's score.
    pub fn changes(&self, cell: Cell) -> [i32; MAX_PLAYERS] {
        self.0[cell].upright.to_array()
    }

    fn draw(&mut self, size: Size, Cell { row, column }: Cell, radius: u32, worth: i32x4) {
        let (top, bottom) = (row.saturating_sub(radius), size.rows.min(row + radius + 1));
        let (left, right) = (column.saturating_sub(radius), size.columns.min(column + radius + 1));
        let mut edge = |upright: i32x4, slanted: i32x4, row, column| {
            let marks = &mut self.0[Cell::new(row, column)];
            marks.upright += upright;
            marks.slanted += slanted;
        };
        // The left edge slants and then stands upright. The right edge does the opposite, once it is on the board.
        edge(i32x4::ZERO, worth, top, (column + row - top).saturating_sub(radius));
        edge(worth, -worth, row, left);
        edge(-worth, i32x4::ZERO, bottom, left);
        edge(-worth, i32x4::ZERO, top, right);
        edge(worth, i32x4::ZERO, row, right);
        edge(i32x4::ZERO, -worth, size.rows.min(row + column + radius + 1 - right), right);
        edge(i32x4::ZERO, worth, bottom, column);
    }

    /// Carries the row's edges on into the next, and leaves its totals in their place.
    fn add_up(&mut self, row: u32) {
        let mut total = i32x4::ZERO;
        for column in 0..self.0.size().columns {
            let Marks { upright, slanted } = self.0[Cell::new(row, column)];
            self.0[Cell::new(row + 1, column)].upright += upright;
            self.0[Cell::new(row + 1, column.saturating_sub(1))].slanted += slanted;
            total += upright + slanted;
            self.0[Cell::new(row, column)].upright = total;
        }
    }
}
