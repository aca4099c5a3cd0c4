//! Seeded random boards, and the bridge from the reference's types to the crate's.

use std::ops::RangeInclusive;

use landgrab::grid::{Cell, Content, Grid, Player, Size};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;

use crate::reference::{Place, Spot};

/// Sides on and next to the edges of tiles, vectors and words.
pub const EDGE_SIDES: &[usize] = &[1, 7, 8, 9, 15, 16, 17, 63, 64, 65];

pub fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig { cases, rng_seed: RngSeed::Fixed(1105), failure_persistence: None, ..ProptestConfig::default() }
}

/// Rows and columns, each from `sides`.
pub fn sizes(sides: RangeInclusive<usize>) -> impl Strategy<Value = Place> {
    (sides.clone(), sides)
}

/// Every pair of [`EDGE_SIDES`].
pub fn edge_sizes() -> impl Iterator<Item = Place> {
    EDGE_SIDES.iter().flat_map(|&rows| EDGE_SIDES.iter().map(move |&columns| (rows, columns)))
}

/// A board with one of these percentages of walls. Most have a handful of pieces; some have none, or are crowded.
pub fn spots(
    (rows, columns): Place,
    players: usize,
    wall_percentages: &'static [u8],
) -> impl Strategy<Value = Vec<Vec<Spot>>> + use<> {
    let ground = (select(wall_percentages), vec(0..100u8, rows * columns));
    let piece = (0..rows, 0..columns, 0..players);
    let pieces = prop_oneof![4 => vec(piece.clone(), 0..=3 * players), 1 => vec(piece, 0..=rows * columns)];
    (ground, pieces).prop_map(move |((percentage, rolls), pieces)| {
        let ground = |&roll: &u8| if roll < percentage { Spot::Wall } else { Spot::Empty };
        let mut spots: Vec<Vec<Spot>> = rolls.chunks(columns).map(|row| row.iter().map(ground).collect()).collect();
        for (row, column, player) in pieces {
            spots[row][column] = Spot::Piece(player);
        }
        spots
    })
}

/// Rows of `.`, `#` for a wall, and players' numbers.
pub fn drawn(rows: &[&str]) -> Vec<Vec<Spot>> {
    let spot = |symbol| match symbol {
        b'.' => Spot::Empty,
        b'#' => Spot::Wall,
        digit => Spot::Piece(usize::from(digit - b'1')),
    };
    rows.iter().map(|row| row.bytes().map(spot).collect()).collect()
}

/// One corridor that winds from the top left corner through every other row.
pub fn corridor(rows: usize, columns: usize) -> Vec<Vec<Spot>> {
    let is_open = |row: usize, column| row.is_multiple_of(2) || column == if row % 4 == 1 { columns - 1 } else { 0 };
    let spot = |row, column| if is_open(row, column) { Spot::Empty } else { Spot::Wall };
    (0..rows).map(|row| (0..columns).map(|column| spot(row, column)).collect()).collect()
}

pub fn cell((row, column): Place) -> Cell {
    Cell::new(row as u32, column as u32)
}

pub fn contents(spots: &[Vec<Spot>]) -> Grid<Content> {
    Grid::from_fn(Size::new(spots.len() as u32, spots[0].len() as u32), |cell| {
        match spots[cell.row as usize][cell.column as usize] {
            Spot::Empty => Content::EMPTY,
            Spot::Wall => Content::WALL,
            Spot::Piece(player) => Content::piece(Player::from_index(player)),
        }
    })
}

/// Progress must be reported several times, never go back, and end at 1.
pub fn assert_steady(reports: &[f32]) {
    assert!(reports.len() >= 5 && reports[0] >= 0.0 && reports.is_sorted(), "{reports:?}");
    assert_eq!(reports.last(), Some(&1.0));
}
