//! Generating inputs, comparing outputs, shrinking, and known mistakes.

mod dice;
pub mod generate;
