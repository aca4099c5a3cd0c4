//! What knows both games: recognising which one a text is, and reading, printing, editing and solving either.

pub mod answer;
mod boards;
pub mod builder;
pub mod edit;
pub mod find;
pub mod link;
pub mod page;
pub mod read;

pub(crate) use boards::ALPHABETS;
pub use boards::{Game, Input, InputError};
