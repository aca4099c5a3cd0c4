//! Whole games: turns, the search for a move, and ready shapes to play on.

mod effort;
mod memory;
mod position;
mod scorer;
mod search;
mod shape;
mod spots;
mod strength;
mod symmetry;
mod tree;

pub use position::{PlayError, Position, leaders, margin};
pub use search::{Finding, Review, Watcher, review, search};
pub use shape::Shape;
pub use strength::{Strength, choose_move};
