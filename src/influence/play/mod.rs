//! Whole games: turns, the search for a move, reviews, and preset boards to play on. `docs/search.md` explains them.

mod budget;
mod duel;
mod game_tree;
mod moves;
mod opening;
mod perfect;
mod position;
mod preset;
mod review;
mod scorer;
mod search;
mod strength;
mod symmetry;
mod timed;
mod transposition_table;
mod tree;
mod watcher;
pub mod words;

pub use opening::Opening;
pub use position::{PlayError, Position, leaders, margin};
pub use preset::Preset;
pub use review::{Annotation, Evaluation, GameReport, GameReview, Grade, MoveVerdict};
pub use search::{Review, SearchEngine, review, search};
pub use strength::{Strength, choose_move};
pub use timed::TimedSearch;
pub use watcher::{Finding, Watcher};
