//! Every moment of a game, readable directly.
