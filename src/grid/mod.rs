//! What both games stand on: cells, players, a flat grid and its neighbours.

pub mod as_bytes;
mod cell;
mod content;
mod flat;
mod layout;
mod player;

pub use cell::{Cell, Size};
pub use content::Content;
pub use flat::Grid;
pub use layout::Layout;
pub use player::Player;
