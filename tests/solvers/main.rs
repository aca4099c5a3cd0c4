//! Holds both fast solvers to the literal rules in `tests/reference`.

mod boards;
mod influence;
mod kilani;
#[path = "../reference/mod.rs"]
mod reference;
mod trace;
