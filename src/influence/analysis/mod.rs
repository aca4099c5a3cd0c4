//! Who holds each cell, and what every move is worth. `docs/algorithms.md` explains the methods.

mod batch;
mod hexagons;
mod holder;
mod lanes;
mod moves;
mod outward;
mod queries;
mod sweeps;
mod territory;
mod walk;

pub use holder::{Holder, UNREACHED};
pub use moves::{Analysis, Solver};
pub use queries::{Nearest, PlayerSet, Preview, nearest_pieces, nearest_players, preview, winning_moves};
pub use territory::Territory;
