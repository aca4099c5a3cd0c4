use serde::Deserialize;

use crate::grid::{Cell, Content, Grid, Layout, Size};
use crate::influence::{Board, BoardError};

/// A board to play on, cut out of a rhombus with walls.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Preset {
    Hexagon,
    Triangle,
    Ring,
    /// Two hexagons side by side, with a door of one cell between them.
    TwoRooms,
}

impl Preset {
    /// The board, with no pieces on it.
    pub fn board(self, players: usize) -> Result<Board, BoardError> {
        let content = |cell| if self.contains(cell) { Content::EMPTY } else { Content::WALL };
        Board::new(players, Layout::Hexagonal, Grid::from_fn(self.size(), content))
    }

    fn size(self) -> Size {
        match self {
            Self::Hexagon => Size::new(9, 9),
            Self::Triangle => Size::new(10, 10),
            Self::Ring => Size::new(11, 11),
            Self::TwoRooms => Size::new(7, 15),
        }
    }

    fn contains(self, cell: Cell) -> bool {
        let steps_from = |row, column| Layout::Hexagonal.distance(Cell::new(row, column), cell);
        match self {
            Self::Hexagon => steps_from(4, 4) <= 4,
            Self::Triangle => cell.row + cell.column >= 9,
            Self::Ring => (3..=5).contains(&steps_from(5, 5)),
            Self::TwoRooms => steps_from(3, 3) <= 3 || steps_from(3, 7) == 0 || steps_from(3, 11) <= 3,
        }
    }
}
