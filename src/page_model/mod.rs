//! What the page computes, as plain Rust that is tested natively. `wasm/` only converts and exports it.

pub mod cost;
pub mod editing;
pub mod inputs;
pub mod play;
pub mod probe;
pub mod reading;
pub mod replay;
pub mod source_code;
pub mod splice;
pub mod study;
pub mod summary;
pub mod text_kind;
pub mod time;

use crate::influence::play::PlayError;
use crate::input::Game;
use crate::input::edit::EditError;
use crate::text::ReadError;

/// Why what the page asked for does not suit its text.
#[derive(Debug, thiserror::Error)]
pub enum PageError {
    #[error("{}", .0.message())]
    Read(#[from] ReadError),
    #[error(transparent)]
    Edit(#[from] EditError),
    #[error(transparent)]
    Play(#[from] PlayError),
    #[error("it holds no {0} input")]
    OtherGame(Game),
    #[error("only Influence can be played")]
    NotPlayable,
}
