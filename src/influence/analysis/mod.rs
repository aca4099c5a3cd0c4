//! Who holds each cell, and what every move is worth. `docs/algorithms.md` explains the methods.

mod batch;
mod hexagons;
mod holder;
mod lanes;
mod moves;
mod outward;
mod questions;
mod sweeps;
mod territory;
mod walk;

pub use holder::{Holder, UNREACHED};
pub use moves::{Analysis, Solver};
pub use questions::{Nearest, Preview, nearest_pieces, preview, winning_moves};
pub use territory::Territory;
