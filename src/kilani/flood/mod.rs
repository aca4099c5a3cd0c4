//! The flood itself, on tiles of 8×8 cells. `docs/algorithms.md` explains the method.

mod field;
mod kernel;
mod tile;

pub use field::Field;
pub(super) use kernel::Sink;
pub(super) use tile::{Patch, Tiling};
