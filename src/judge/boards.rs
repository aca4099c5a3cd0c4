//! Boards that the judge makes itself, and so knows to be valid.

use crate::grid::{Content, Grid, Layout, Size};
use crate::input::Input;
use crate::{influence, kilani};

pub fn influence_board(players: usize, contents: Grid<Content>) -> influence::Board {
    influence::Board::new(players, Layout::Hexagonal, contents).expect("a test's board keeps to the limits")
}

pub fn kilani_input(speeds: Vec<u32>, contents: Grid<Content>) -> Input {
    Input::Kilani(kilani::Board::new(speeds, contents).expect("a test's board keeps to the limits"))
}

/// A Kilani board inside a frame of walls, which are then thickened to the size that `grow` gives.
pub fn walled(input: &Input, grow: fn(Size) -> Size) -> Input {
    let Input::Kilani(board) = input else { return input.clone() };
    let size = grow(Size::new(board.size().rows + 2, board.size().columns + 2));
    let inside = |cell| size.offset(cell, (-1, -1)).and_then(|cell| board.contents().get(cell));
    kilani_input(board.speeds().to_vec(), Grid::from_fn(size, |cell| inside(cell).unwrap_or(Content::WALL)))
}
