//! Holds lessons, puzzles and their marking to the literal rules in `tests/reference`.

mod influence;
mod kilani;
mod lessons;
mod programs;
#[path = "../reference/mod.rs"]
mod reference;
mod support;
