//! Whole games: turns, the search for a move, and ready shapes to play on.
