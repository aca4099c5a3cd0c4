//! Between the crate's values and the package's records. `js/arguments.js` has checked the types of what comes in.

use std::time::Duration;

use js_sys::{Uint8Array, Uint32Array};
use landgrab::{BoardError, Boards, Cell, Content, InfluenceBoard, KilaniBoard, Player, SearchOptions, Size, Strength};
use wasm_bindgen::JsError;

use crate::records;

const WALL: u8 = 255;
pub const TIED: u8 = 254;
pub const NEVER: u32 = u32::MAX;

pub fn number(player: Option<Player>) -> u8 {
    player.map_or(0, Player::number)
}

pub fn index(size: Size, cell: Cell) -> u32 {
    cell.row * size.columns + cell.column
}

/// A value for each cell, in reading order.
pub fn per_cell<T>(size: Size, value: impl Fn(Cell) -> T) -> Vec<T> {
    let mut values = Vec::with_capacity(size.rows as usize * size.columns as usize);
    for row in 0..size.rows {
        values.extend((0..size.columns).map(|column| value(Cell::new(row, column))));
    }
    values
}

pub fn words(values: impl Iterator<Item = u32>) -> Uint32Array {
    values.collect::<Vec<_>>()[..].into()
}

fn cells(contents: impl Iterator<Item = Content>) -> Uint8Array {
    let byte = |content| match content {
        Content::Piece(player) => player.number(),
        Content::Wall => WALL,
        _ => 0,
    };
    contents.map(byte).collect::<Vec<_>>()[..].into()
}

/// The cells are copied only when they are read, which is after the size has been checked.
fn contents(cells: &Uint8Array) -> impl Iterator<Item = Content> {
    [cells].into_iter().flat_map(Uint8Array::to_vec).map(|byte| match Player::new(byte) {
        Some(player) => Content::Piece(player),
        None if byte == WALL => Content::Wall,
        None => Content::Empty,
    })
}

impl records::InfluenceBoard {
    pub fn of(board: &InfluenceBoard) -> Self {
        let Size { rows, columns } = board.size();
        Self { rows, columns, cells: cells(board.contents()), players: board.players().len(), layout: board.layout() }
    }

    pub fn checked(&self) -> Result<InfluenceBoard, BoardError> {
        let size = Size { rows: self.rows, columns: self.columns };
        InfluenceBoard::new(size, self.layout, self.players, contents(&self.cells))
    }
}

impl records::KilaniBoard {
    pub fn of(board: &KilaniBoard) -> Self {
        let Size { rows, columns } = board.size();
        Self { rows, columns, cells: cells(board.contents()), speeds: board.speeds().to_vec() }
    }

    pub fn checked(&self) -> Result<KilaniBoard, BoardError> {
        KilaniBoard::new(Size { rows: self.rows, columns: self.columns }, &self.speeds, contents(&self.cells))
    }
}

impl records::Boards {
    pub fn checked(&self) -> Result<Boards, BoardError> {
        Ok(match self {
            Self::Influence(boards) => {
                Boards::Influence(boards.iter().map(records::InfluenceBoard::checked).collect::<Result<_, _>>()?)
            }
            Self::Kilani(board) => Boards::Kilani(board.checked()?),
        })
    }
}

impl records::SearchOptions {
    /// What is left out keeps the crate's default.
    pub fn checked(self) -> Result<SearchOptions, JsError> {
        let mut options = SearchOptions::new(self.moves);
        if let Some(first) = self.first {
            options = options.first(Player::try_from(first).map_err(JsError::new)?);
        }
        if let Some(millis) = self.time_limit_millis {
            options = options.time_limit(Duration::try_from_secs_f64(millis / 1000.0).unwrap_or(Duration::MAX));
        }
        if let Some(strength) = self.strength {
            options = options.strength(match strength {
                records::StrengthName::Easy => Strength::Easy,
                records::StrengthName::Medium => Strength::Medium,
                records::StrengthName::Strong => Strength::Strong,
                records::StrengthName::Perfect => Strength::Perfect,
            });
        }
        if let Some(seed) = self.seed {
            options = options.seed(seed);
        }
        Ok(options)
    }
}
