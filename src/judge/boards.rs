//! Boards that the judge makes itself, and so knows to be valid.

use crate::grid::{Content, Grid, Layout};
use crate::input::Input;
use crate::{influence, kilani};

pub fn influence_board(players: usize, contents: Grid<Content>) -> influence::Board {
    influence::Board::new(players, Layout::Hexagonal, contents).expect("a test's board keeps to the limits")
}

pub fn kilani_input(speeds: Vec<u32>, contents: Grid<Content>) -> Input {
    Input::Kilani(kilani::Board::new(speeds, contents).expect("a test's board keeps to the limits"))
}
