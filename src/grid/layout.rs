use serde::{Deserialize, Serialize};

use super::{Cell, Size};

/// Which cells touch.
///
/// ```text
///  Hexagonal: each row sits half a cell further right      Square
///
///        (-1,0) (-1,+1)                                    (-1,0)
///     (0,-1)   •   (0,+1)                           (0,-1)    •    (0,+1)
///        (+1,-1) (+1,0)                                    (+1,0)
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub enum Layout {
    /// Six neighbours.
    Hexagonal,
    /// Four neighbours.
    Square,
}

#[doc(hidden)]
impl Layout {
    /// The (row, column) offsets of a cell's neighbours, clockwise from the right.
    pub const fn directions(self) -> &'static [(i32, i32)] {
        match self {
            Self::Hexagonal => &[(0, 1), (1, 0), (1, -1), (0, -1), (-1, 0), (-1, 1)],
            Self::Square => &[(0, 1), (1, 0), (0, -1), (-1, 0)],
        }
    }

    pub fn neighbours(self, size: Size, cell: Cell) -> impl Iterator<Item = Cell> {
        self.directions().iter().filter_map(move |&direction| size.offset(cell, direction))
    }

    /// Steps between two cells when no wall is in the way.
    pub fn distance(self, from: Cell, to: Cell) -> u32 {
        let (rows, columns) = (from.row.abs_diff(to.row), from.column.abs_diff(to.column));
        match self {
            Self::Hexagonal => rows.max(columns).max((from.row + from.column).abs_diff(to.row + to.column)),
            Self::Square => rows + columns,
        }
    }
}
