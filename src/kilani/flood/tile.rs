//! A tile is 8×8 cells in one word: a byte for each row, from the top, and in it a bit for each column, from the left.
//!
//! ```text
//!    0  1  2 ..  7      One step right is `<< 1` and one step down is `<< 8`.
//!    8  9 10 .. 15      A step across an edge lands on the opposite edge of the next tile:
//!    :           :      from bit 7 to bit 0, or from bit 56 to bit 0.
//!   56 57 58 .. 63
//! ```

use crate::grid::{Cell, Size};

pub const SIDE: usize = 8;
const LEFT_EDGE: u64 = 0x0101_0101_0101_0101;
const RIGHT_EDGE: u64 = LEFT_EDGE << 7;

/// Some cells of one tile. Packed, because a board full of castles keeps a patch for each tile and player.
#[derive(Clone, Copy, Debug, Default)]
#[repr(C, packed(4))]
pub struct Patch {
    pub tile: u32,
    pub cells: u64,
}

/// How many cells the patches hold.
pub fn count(patches: &[Patch]) -> u32 {
    patches.iter().map(|patch| patch.cells.count_ones()).sum()
}

/// The cells of the same tile that touch any of `cells`.
pub fn spread(cells: u64) -> u64 {
    (cells & !RIGHT_EDGE) << 1 | (cells & !LEFT_EDGE) >> 1 | cells << 8 | cells >> 8
}

/// The positions of the set bits, lowest first.
pub fn bits(mut word: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let bit = (word != 0).then(|| word.trailing_zeros() as usize);
        word &= word.wrapping_sub(1);
        bit
    })
}

/// Where a board's tiles lie. They are stored in bands, with a band of walls above and below and a tile of walls after
/// each band, so that every tile of the board has four neighbours.
#[derive(Clone, Copy, Debug)]
pub struct Tiling {
    /// Tiles from one band to the next.
    pub stride: usize,
}

impl Tiling {
    pub fn new(size: Size) -> Self {
        Self { stride: (size.columns as usize).div_ceil(SIDE) + 1 }
    }

    /// The leftmost tile that holds part of this row.
    pub fn first_tile(self, row: usize) -> usize {
        (row / SIDE + 1) * self.stride
    }

    /// The four tiles next to `tile`, each with its cells that touch any of `cells`.
    pub fn across_edges(self, tile: usize, cells: u64) -> [(usize, u64); 4] {
        [
            (tile - 1, (cells & LEFT_EDGE) << 7),
            (tile + 1, (cells & RIGHT_EDGE) >> 7),
            (tile - self.stride, cells << 56),
            (tile + self.stride, cells >> 56),
        ]
    }

    /// The patch's cells on the board.
    pub fn cells(self, patch: Patch) -> impl Iterator<Item = Cell> {
        let stride = self.stride as u32;
        let (top, left) = ((patch.tile / stride - 1) * SIDE as u32, patch.tile % stride * SIDE as u32);
        bits(patch.cells).map(move |bit| Cell::new(top + (bit / SIDE) as u32, left + (bit % SIDE) as u32))
    }
}
