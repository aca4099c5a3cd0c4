//! The rules of both games, written out literally and slowly. Nothing here shares code with the crate.

// Several test binaries include this module, and each uses only part of it.
#![allow(dead_code)]

pub mod influence;
pub mod kilani;

/// A row and a column, both from 0.
pub type Place = (usize, usize);

/// Players are counted from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Spot {
    Empty,
    Wall,
    Piece(usize),
}

const FOUR_WAYS: &[(isize, isize)] = &[(0, -1), (0, 1), (-1, 0), (1, 0)];
const SIX_WAYS: &[(isize, isize)] = &[(0, -1), (0, 1), (-1, 0), (-1, 1), (1, -1), (1, 0)];

/// Every place, in reading order.
pub fn places(spots: &[Vec<Spot>]) -> Vec<Place> {
    (0..spots.len()).flat_map(|row| (0..spots[row].len()).map(move |column| (row, column))).collect()
}

fn neighbours(spots: &[Vec<Spot>], (row, column): Place, ways: &[(isize, isize)]) -> impl Iterator<Item = Place> {
    ways.iter().filter_map(move |&(down, right)| {
        let (row, column) = (row.checked_add_signed(down)?, column.checked_add_signed(right)?);
        spots.get(row)?.get(column).map(|_| (row, column))
    })
}
