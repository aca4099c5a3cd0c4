//! Generating inputs, comparing outputs, shrinking, and known mistakes.

pub mod compare;
mod dice;
pub mod generate;
pub mod mistakes;
pub mod shrink;
pub mod trials;

/// The most characters in a link to the page. Longer addresses get cut or refused on their way to a browser.
pub const MAX_LINK_LENGTH: usize = 32_000;
