use std::fmt;

use serde::{Deserialize, Serialize};

/// A place on a board, counted from 0 at the top left. Cells compare in reading order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Cell {
    /// Rows above this cell.
    pub row: u32,
    /// Columns to the left of this cell.
    pub column: u32,
}

impl Cell {
    /// The cell in this row and column, both from 0.
    pub const fn new(row: u32, column: u32) -> Self {
        Self { row, column }
    }
}

/// How many rows and columns a board has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Size {
    /// The number of rows.
    pub rows: u32,
    /// The number of columns.
    pub columns: u32,
}

#[doc(hidden)]
impl Size {
    pub const fn new(rows: u32, columns: u32) -> Self {
        Self { rows, columns }
    }

    /// Only for sizes within a game's limits: others can overflow a 32-bit `usize`.
    pub const fn area(self) -> usize {
        self.rows as usize * self.columns as usize
    }

    pub fn longer_side(self) -> u32 {
        self.rows.max(self.columns)
    }

    pub const fn is_empty(self) -> bool {
        self.rows == 0 || self.columns == 0
    }

    pub const fn contains(self, cell: Cell) -> bool {
        cell.row < self.rows && cell.column < self.columns
    }

    pub const fn index_of(self, cell: Cell) -> usize {
        cell.row as usize * self.columns as usize + cell.column as usize
    }

    pub const fn cell_at(self, index: usize) -> Cell {
        Cell::new(index as u32 / self.columns, index as u32 % self.columns)
    }

    /// Every cell, in reading order.
    pub fn cells(self) -> impl Iterator<Item = Cell> + Clone {
        (0..self.rows).flat_map(move |row| (0..self.columns).map(move |column| Cell::new(row, column)))
    }

    /// The cell so many rows and columns away from `cell`, if that is on the board.
    pub fn offset(self, cell: Cell, (rows, columns): (i32, i32)) -> Option<Cell> {
        let moved = Cell::new(cell.row.wrapping_add_signed(rows), cell.column.wrapping_add_signed(columns));
        self.contains(moved).then_some(moved)
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}×{}", self.rows, self.columns)
    }
}
