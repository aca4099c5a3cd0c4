//! What every move gains on an open hexagonal board, in time linear in the cells.
//!
//! A cell at distance `d` from the nearest piece is won by a new piece anywhere in the hexagon of radius `d - 1` round
//! it. So a move gains a point for each hexagon that covers it. A hexagon is drawn by its edges: `+` where it starts in
//! a row, and `-` just past where it ends. In rows and columns, for the cell `x` with `d` = 3:
//!
//! ```text
//!   . . + o o -        . . A . . B      The left edge runs down a diagonal from A, then down a column from C to E.
//!   . + o o o -        . . . . . .      The right edge runs down a column from B, then down a diagonal from D to F.
//!   + o x o o -        C . x . . D
//!   + o o o - .        . . . . . .      Only those six corners are marked, whatever the radius. Sums down the columns
//!   + o o - . .        . . . . . .      and the diagonals turn the marks into edges, and a sum along each row turns
//!   . . . . . .        E . F . . .      the edges into counts.
//! ```

use std::ops::Range;

use wide::{i16x8, u16x8};

use super::Territory;
use super::lanes::Worth;
use crate::grid::Size;

/// Cells whose corners are found together.
const BATCH: usize = 8;
/// Rows that are drawn together. Large hexagons have corners in many rows, and cells near each other share those rows.
const BAND: u32 = 32;

/// The edges that start or stop at one cell, by the way that they run.
#[derive(Clone, Copy, Debug, Default)]
struct Marks {
    column: u64,
    diagonal: u64,
}

impl Marks {
    fn add(&mut self, column: u64, diagonal: u64) {
        self.column = self.column.wrapping_add(column);
        self.diagonal = self.diagonal.wrapping_add(diagonal);
    }
}

/// Where the marks lie: a row for each of the board's and one for all that falls below it, each with an extra column
/// for all that falls to its right. Small hexagons need only the rows near them, so the rows form a ring.
#[derive(Clone, Copy)]
struct MarkRing {
    size: Size,
    /// The greatest distance on the board.
    reach: u16,
    /// Turns a row into its place in the ring.
    row_mask: usize,
}

impl MarkRing {
    fn new(size: Size, reach: u16) -> Self {
        Self { size, reach, row_mask: (2 * usize::from(reach) + BAND as usize).next_power_of_two() - 1 }
    }

    fn stride(self) -> usize {
        self.size.columns as usize + 1
    }

    fn len(self) -> usize {
        (self.row_mask.min(self.size.rows as usize) + 1) * self.stride()
    }

    fn row(self, marks: &mut [Marks], row: u32) -> &mut [Marks] {
        &mut marks[(row as usize & self.row_mask) * self.stride()..][..self.stride()]
    }

    /// The corners A to F for the cells from (`row`, `column`) rightwards, each moved to where its edge meets the
    /// board. Under a piece all six are one cell, and cancel.
    fn corners(self, row: u32, column: usize, distances: [u16; BATCH]) -> [[u32; BATCH]; 6] {
        let splat = |value: usize| i16x8::splat(value as i16);
        let (rows, columns) = (splat(self.size.rows as usize), splat(self.size.columns as usize));
        let (row, column) = (splat(row as usize), splat(column) + i16x8::from_array([0, 1, 2, 3, 4, 5, 6, 7]));
        let distance = u16x8::from_array(distances).min(u16x8::splat(self.reach)).cast_signed();
        let radius = (distance - 1).max(i16x8::ZERO);
        let (top, bottom) = ((row - radius).max(i16x8::ZERO), (row + distance).min(rows));
        let (left, right) = ((column - radius).max(i16x8::ZERO), (column + distance).min(columns));

        let strides = splat(self.stride()).interleave_low(splat(1));
        let index = |row: i16x8, column: i16x8| {
            let row = row & splat(self.row_mask);
            bytemuck::cast([row.interleave_low(column).dot(strides), row.interleave_high(column).dot(strides)])
        };
        [
            index(top, (column - radius + (row - top)).max(i16x8::ZERO)),
            index(top, right),
            index(row, left),
            index((row + (column + distance - right)).min(rows), right),
            index(bottom, left),
            index(bottom, column),
        ]
    }
}

/// Working memory, kept from board to board.
#[derive(Debug, Default)]
pub(super) struct Hexagons {
    /// All zero between boards.
    marks: Vec<Marks>,
    /// The edges that cross the latest row summed.
    edges: Vec<Marks>,
    gains: Vec<u64>,
}

impl Hexagons {
    /// Gives `take_row` each row's gains, from the top. An occupied cell gains nothing.
    ///
    /// `reach` is the territory's [`reach`]. Beside the territory, this needs memory only for about `2 * reach` rows.
    pub fn gains(&mut self, territory: &Territory, reach: u16, worth: &Worth, take_row: &mut dyn FnMut(&[u64])) {
        let size = territory.holders().size();
        let ring = MarkRing::new(size, reach);
        self.marks.resize(ring.len(), Marks::default());
        self.edges.clear();
        self.edges.resize(ring.stride(), Marks::default());
        self.gains.resize(size.columns as usize, 0);

        let mut drawn = 0;
        for row in 0..size.rows {
            // No hexagon reaches up to this row from further below.
            while drawn < size.rows.min(row + u32::from(reach)) {
                draw(&mut self.marks, ring, territory, drawn..size.rows.min(drawn + BAND), worth);
                drawn += BAND;
            }
            sum_row(ring.row(&mut self.marks, row), &mut self.edges, &mut self.gains);
            take_row(&self.gains);
        }
        ring.row(&mut self.marks, size.rows).fill(Marks::default());
    }
}

/// The greatest distance on an open board; where there is no piece, one that covers it from anywhere.
pub(super) fn reach(territory: &Territory) -> u16 {
    let Size { rows, columns } = territory.distances().size();
    territory.distances().values().iter().fold(0, |most, &distance| distance.max(most)).min((rows + columns) as u16)
}

/// Marks the corners of the hexagons round the cells of some rows.
#[inline(never)]
fn draw(marks: &mut [Marks], ring: MarkRing, territory: &Territory, rows: Range<u32>, worth: &Worth) {
    let columns = ring.size.columns as usize;
    for column in (0..columns).step_by(BATCH) {
        for row in rows.clone() {
            let start = row as usize * columns + column;
            let holders = &territory.holders().values()[start..][..BATCH.min(columns - column)];
            let corners = ring.corners(row, column, batch(&territory.distances().values()[start..]));
            for (lane, &holder) in holders.iter().enumerate() {
                let plus = worth.of(holder);
                let minus = plus.wrapping_neg();
                // Opposite corners get the same marks: A and F, B and E, C and D.
                let signs = [(0, plus), (minus, 0), (plus, minus), (plus, minus), (minus, 0), (0, plus)];
                for (corner, (column, diagonal)) in corners.iter().zip(signs) {
                    marks[corner[lane] as usize].add(column, diagonal);
                }
            }
        }
    }
}

/// The first distances, padded at the very end of the board.
fn batch(distances: &[u16]) -> [u16; BATCH] {
    let padded = || std::array::from_fn(|lane| distances.get(lane).copied().unwrap_or(0));
    distances.first_chunk().copied().unwrap_or_else(padded)
}

/// Moves the edges down a row, where they take up and erase its marks, and sums along it.
#[inline(never)]
fn sum_row(marks: &mut [Marks], edges: &mut [Marks], gains: &mut [u64]) {
    let columns = gains.len();
    let marks = &mut marks[..=columns];
    let edges = &mut edges[..=columns];
    // A diagonal that leaves the board on the left still counts from the first column.
    marks[0].add(0, edges[0].diagonal);
    let mut sum = 0u64;
    for column in 0..columns {
        let mut edge = std::mem::take(&mut marks[column]);
        edge.add(edges[column].column, edges[column + 1].diagonal);
        edges[column] = edge;
        sum = sum.wrapping_add(edge.column.wrapping_add(edge.diagonal));
        gains[column] = sum;
    }
    edges[columns] = std::mem::take(&mut marks[columns]);
}
