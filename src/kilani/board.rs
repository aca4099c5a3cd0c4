use serde::{Deserialize, Serialize};

use crate::grid::{Cell, Content, Grid, Player, Size};

pub const MAX_SIDE: u32 = 4096;
pub const MAX_SPEED: u32 = 1_000_000_000;

/// A Kilani starting position that keeps to the rules and the limits.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Board {
    speeds: Vec<u32>,
    contents: Grid<Content>,
}

/// Why there can be no such board.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BoardError {
    #[error("Kilani takes 1 to {max} players, not {0}", max = Player::MAX_COUNT)]
    Players(usize),
    #[error("a speed is from 1 to {MAX_SPEED}, not {0}")]
    Speed(u64),
    #[error("a board needs at least one row and one column")]
    NoCells,
    #[error("{0} is past the limit of {MAX_SIDE}×{MAX_SIDE} for a Kilani board")]
    TooLarge(Size),
    #[error("{} holds a castle of player {player}, but the last player is {players}", cell_name(*cell))]
    StrayCastle { cell: Cell, player: Player, players: usize },
}

impl Board {
    /// The number of players, from 1 to 9.
    pub fn players(&self) -> usize {
        self.speeds.len()
    }

    /// The most steps that each player takes in a turn.
    pub fn speeds(&self) -> &[u32] {
        &self.speeds
    }

    /// The number of rows and columns.
    pub fn size(&self) -> Size {
        self.contents.size()
    }

    /// The one gate: every board that is read, edited, generated or shrunk comes through here.
    pub fn new(speeds: Vec<u32>, contents: Grid<Content>) -> Result<Self, BoardError> {
        let size = contents.size();
        let players = speeds.len();
        Self::check_players(players)?;
        Self::check_size(size)?;
        speeds.iter().try_for_each(|&speed| Self::check_speed(speed.into()))?;
        if let Some((index, player)) = Content::find_stray(contents.values(), players) {
            return Err(BoardError::StrayCastle { cell: size.cell_at(index), player, players });
        }
        Ok(Self { speeds, contents })
    }

    pub fn check_players(players: usize) -> Result<(), BoardError> {
        if (1..=Player::MAX_COUNT).contains(&players) { Ok(()) } else { Err(BoardError::Players(players)) }
    }

    pub fn check_speed(speed: u64) -> Result<(), BoardError> {
        if (1..=MAX_SPEED.into()).contains(&speed) { Ok(()) } else { Err(BoardError::Speed(speed)) }
    }

    /// Separate from [`Self::new`], so that a size can be refused before its cells are allocated.
    pub fn check_size(size: Size) -> Result<(), BoardError> {
        if size.is_empty() {
            Err(BoardError::NoCells)
        } else if size.longer_side() > MAX_SIDE {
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
}

/// The character that stands for `content` in a file and on the board.
pub fn symbol(content: Content) -> char {
    match content.player() {
        Some(player) => char::from(b'0' + player.number()),
        None if content == Content::WALL => '#',
        None => '.',
    }
}

/// Row and column, both from 1.
pub fn cell_name(cell: Cell) -> String {
    format!("row {}, column {}", u64::from(cell.row) + 1, u64::from(cell.column) + 1)
}
