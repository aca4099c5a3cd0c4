//! How the caller of a search follows it and stops it.

use serde::Serialize;

use crate::grid::Cell;

/// The best move that a search has found.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Finding {
    /// None for a pass, and when the game is over.
    pub cell: Option<Cell>,
    /// The margin that the player to move can be sure of, `depth` moves from now.
    pub margin: i32,
    /// Whether every line was followed to the end of the game.
    pub exact: bool,
    pub depth: u32,
}

/// Follows a search, and owns its clock.
pub trait Watcher {
    /// Polled every few milliseconds of work.
    fn should_stop(&mut self) -> bool;

    /// Called after each depth.
    fn found(&mut self, _: &Finding) {}
}

/// Lets a search run to its end.
pub struct Endless;

impl Watcher for Endless {
    fn should_stop(&mut self) -> bool {
        false
    }
}
