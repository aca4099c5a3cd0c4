//! Holders and distances on an open hexagonal board, without a queue.
//!
//! A shortest path needs only two of the six directions, in any order. So it can run along its piece's row first, and
//! then only down or only up, and a whole row follows from the row before it, eight cells at a time:
//!
//! ```text
//!   2 1 ! 1 2       along the row
//!    2 1 1 2 3      then each cell is one more than the nearer of the two above it
//!     2 2 2 3 4
//! ```

use wide::{i16x8, u8x16};

use super::{Holder, UNREACHED};
use crate::grid::{Content, Grid, Size};
use crate::influence::Board;

/// A way to a piece is one number, `steps * STEP + player index`, so that the least is the nearest.
const STEP: i16 = 4;
const PLAYER_BITS: i16 = STEP - 1;
/// Beyond any real way, with room to grow by the width of a row.
const FAR: i16 = 1 << 14;
const LANES: usize = 8;

/// The nearest pieces of eight cells. The cell is tied if the first and the last player at that distance differ.
#[derive(Clone, Copy)]
struct Ways {
    first: i16x8,
    /// With the player bits flipped, so that the least is the last player.
    last: i16x8,
}

impl Ways {
    const NONE: Self = Self { first: i16x8::splat(FAR), last: i16x8::splat(FAR) };

    fn new(ways: i16x8) -> Self {
        Self { first: ways, last: ways ^ i16x8::splat(PLAYER_BITS) }
    }

    fn zip(self, other: Self, join: impl Fn(i16x8, i16x8) -> i16x8) -> Self {
        Self { first: join(self.first, other.first), last: join(self.last, other.last) }
    }

    fn nearer(self, other: Self) -> Self {
        self.zip(other, i16x8::min)
    }

    /// These ways, or one step on from either neighbour where that is nearer.
    fn relax(self, one: Self, other: Self) -> Self {
        self.nearer(one.zip(other, |one, other| one.min(other) + i16x8::splat(STEP)))
    }

    fn holders_and_distances(self) -> ([Holder; LANES], [u16; LANES]) {
        let player_bits = i16x8::splat(PLAYER_BITS);
        let is_held = (self.first ^ player_bits).simd_eq(self.last);
        let holders = is_held.select((self.first & player_bits) + 1, i16x8::splat(Holder::TIED.0.into()));
        let [holders, _]: [[Holder; LANES]; 2] = bytemuck::cast(u8x16::narrow_i16x8(holders, holders));
        (holders, bytemuck::cast(self.first >> 2))
    }
}

/// The eight lanes that start `SHIFT` lanes into `left` and run on into `right`.
fn window<const SHIFT: usize>(left: i16x8, right: i16x8) -> i16x8 {
    let (left, right) = (left.to_array(), right.to_array());
    i16x8::from_array(std::array::from_fn(|lane| {
        if lane + SHIFT < LANES { left[lane + SHIFT] } else { right[lane + SHIFT - LANES] }
    }))
}

/// Linear in the cells.
pub(super) fn measure(board: &Board) -> (Grid<Holder>, Grid<u16>) {
    let size = board.size();
    if board.contents().values().iter().all(|&content| content == Content::EMPTY) {
        return (Grid::filled(size, Holder::NOBODY), Grid::filled(size, UNREACHED));
    }
    // Rows are padded to whole vectors with empty cells, which offer no short cut.
    let (rows, columns) = (size.rows as usize, size.columns as usize);
    let width = columns.div_ceil(LANES);
    let mut padded = vec![[Content::EMPTY; LANES]; width];
    let mut ways = Vec::with_capacity(rows * width);
    for contents in board.contents().rows() {
        padded.as_flattened_mut()[..columns].copy_from_slice(contents);
        along_row(&padded, &mut ways);
    }
    // A cell touches its own column and the next in the row above, and its own and the one before in the row below.
    for row in 1..rows {
        let (above, this) = ways[(row - 1) * width..][..2 * width].split_at_mut(width);
        let mut right = Ways::NONE;
        for (this, &above) in this.iter_mut().zip(&*above).rev() {
            *this = this.relax(above, above.zip(right, window::<1>));
            right = above;
        }
    }
    for row in (1..rows).rev() {
        let (this, below) = ways[(row - 1) * width..][..2 * width].split_at_mut(width);
        let mut left = Ways::NONE;
        for (this, &below) in this.iter_mut().zip(&*below) {
            *this = this.relax(below, left.zip(below, window::<7>));
            left = below;
        }
    }
    unpack(&ways, size)
}

fn unpack(ways: &[Ways], size: Size) -> (Grid<Holder>, Grid<u16>) {
    let columns = size.columns as usize;
    let mut holders = vec![Holder::NOBODY; size.area() + LANES];
    let mut distances = vec![0; size.area() + LANES];
    for (row, ways) in ways.chunks_exact(columns.div_ceil(LANES)).enumerate() {
        for (vector, ways) in ways.iter().enumerate() {
            // A row's padding spills into the next row, which then overwrites it.
            let start = row * columns + vector * LANES;
            let (some_holders, some_distances) = ways.holders_and_distances();
            holders[start..][..LANES].copy_from_slice(&some_holders);
            distances[start..][..LANES].copy_from_slice(&some_distances);
        }
    }
    holders.truncate(size.area());
    distances.truncate(size.area());
    (Grid::from_vec(size, holders), Grid::from_vec(size, distances))
}

/// Adds a row to `ways`, with each cell's nearest pieces within that row.
///
/// Inside a vector, ways travel one lane, then two, then four; `carry` takes them on to the next vector.
fn along_row(contents: &[[Content; LANES]], ways: &mut Vec<Ways>) {
    let far = i16x8::splat(FAR);
    let steps = |count: i16| i16x8::splat(count * STEP);
    let ramp = i16x8::from_array([1, 2, 3, 4, 5, 6, 7, 8].map(|count| count * STEP));
    let pieces = |contents: [Content; LANES]| {
        let numbers = i16x8::from_u8x16_low(bytemuck::cast([bytemuck::cast(contents), 0u64]));
        numbers.simd_eq(i16x8::ZERO).select(far, numbers - 1)
    };

    let mut carry = far;
    ways.extend(contents.iter().map(|&contents| {
        let mut left = pieces(contents);
        left = left.min(window::<7>(far, left) + steps(1));
        left = left.min(window::<6>(far, left) + steps(2));
        left = left.min(window::<4>(far, left) + steps(4));
        left = left.min(carry + ramp);
        carry = i16x8::splat(left.to_array()[LANES - 1]);
        Ways::new(left)
    }));
    carry = far;
    for (ways, &contents) in ways.iter_mut().rev().zip(contents.iter().rev()) {
        let mut right = pieces(contents);
        right = right.min(window::<1>(right, far) + steps(1));
        right = right.min(window::<2>(right, far) + steps(2));
        right = right.min(window::<4>(right, far) + steps(4));
        right = right.min(carry + (steps(9) - ramp));
        carry = i16x8::splat(right.to_array()[0]);
        *ways = ways.nearer(Ways::new(right));
    }
}
