use serde::{Deserialize, Serialize};

use super::cell_name;
use crate::grid::{Cell, Content, Grid, Layout, Player, Size};

pub const MIN_PLAYERS: usize = 2;
pub const MAX_PLAYERS: usize = 4;
pub const MAX_DATA_SETS: usize = 100_000;
/// The longest side of a hexagonal board without walls, which is solved in linear time.
pub const MAX_OPEN_SIDE: u32 = 1024;
/// The longest side of any other board, where time grows with the square of the cells.
pub const MAX_SLOW_SIDE: u32 = 128;
/// The most that [`Board::slow_work`] may add up to over a file.
pub const MAX_SLOW_WORK: u64 = 1 << 32;

/// An Influence position that keeps to the rules and the limits.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Board {
    players: usize,
    layout: Layout,
    contents: Grid<Content>,
    has_walls: bool,
}

/// Why there can be no such board.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BoardError {
    #[error("Influence takes {MIN_PLAYERS} to {MAX_PLAYERS} players, not {0}")]
    Players(usize),
    #[error("a board needs at least one row and one column")]
    NoCells,
    #[error("{0} is past the limit of {MAX_OPEN_SIDE}×{MAX_OPEN_SIDE} for an Influence board")]
    TooLarge(Size),
    #[error(
        "{0} is past the limit of {MAX_SLOW_SIDE}×{MAX_SLOW_SIDE} for an Influence board with walls or square cells"
    )]
    TooLargeForLayout(Size),
    #[error("{} holds a piece of player {player}, but there are only {players} players", cell_name(*cell))]
    StrayPiece { cell: Cell, player: Player, players: usize },
}

impl Board {
    /// The number of players, from 2 to 4.
    pub fn players(&self) -> usize {
        self.players
    }

    /// The number of rows and columns.
    pub fn size(&self) -> Size {
        self.contents.size()
    }

    /// Whether cells have six neighbours or four.
    pub fn layout(&self) -> Layout {
        self.layout
    }

    /// The one gate: every board that is read, edited, generated or shrunk comes through here.
    pub fn new(players: usize, layout: Layout, contents: Grid<Content>) -> Result<Self, BoardError> {
        let size = contents.size();
        let has_walls = contents.values().contains(&Content::WALL);
        Self::check_players(players)?;
        Self::check_size(size, layout, has_walls)?;
        if let Some((index, player)) = Content::find_stray(contents.values(), players) {
            return Err(BoardError::StrayPiece { cell: size.cell_at(index), player, players });
        }
        Ok(Self { players, layout, contents, has_walls })
    }

    pub fn check_players(players: usize) -> Result<(), BoardError> {
        if (MIN_PLAYERS..=MAX_PLAYERS).contains(&players) { Ok(()) } else { Err(BoardError::Players(players)) }
    }

    /// Separate from [`Self::new`], so that a size can be refused before its cells are allocated.
    pub fn check_size(size: Size, layout: Layout, has_walls: bool) -> Result<(), BoardError> {
        if size.is_empty() {
            Err(BoardError::NoCells)
        } else if (has_walls || layout != Layout::Hexagonal) && size.longer_side() > MAX_SLOW_SIDE {
            Err(BoardError::TooLargeForLayout(size))
        } else if size.longer_side() > MAX_OPEN_SIDE {
            Err(BoardError::TooLarge(size))
        } else {
            Ok(())
        }
    }

    pub fn contents(&self) -> &Grid<Content> {
        &self.contents
    }

    pub fn into_contents(self) -> Grid<Content> {
        self.contents
    }

    pub fn has_walls(&self) -> bool {
        self.has_walls
    }

    /// Whether the linear-time method applies.
    pub fn is_open_hexagonal(&self) -> bool {
        self.layout == Layout::Hexagonal && !self.has_walls
    }

    /// The square of the cells where the linear-time method does not apply, else 0.
    pub fn slow_work(&self) -> u64 {
        if self.is_open_hexagonal() { 0 } else { (self.size().area() as u64).pow(2) }
    }
}
