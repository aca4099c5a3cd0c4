//! The answer to a whole input.
