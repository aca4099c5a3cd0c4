//! Who holds each cell, and what every move is worth.
