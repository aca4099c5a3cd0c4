//! Changes to a board.
