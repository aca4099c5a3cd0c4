//! Influence: each cell belongs to the player with the nearest piece.

pub mod analysis;
mod board;
pub mod format;
mod names;
pub mod play;

pub use board::{
    Board, BoardError, MAX_DATA_SETS, MAX_OPEN_SIDE, MAX_PLAYERS, MAX_SLOW_SIDE, MAX_SLOW_WORK, MIN_PLAYERS,
};
pub use format::symbol;
pub use names::{cell_name, row_name};
