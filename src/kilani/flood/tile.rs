//! A tile is 8×8 cells in one word: a byte for each row, from the top, and in it a bit for each column, from the left.
//!
//! ```text
//!    0  1  2 ..  7      One step right is `<< 1` and one step down is `<< 8`.
//!    8  9 10 .. 15      A step across an edge lands on the opposite edge of the next tile:
//!    :           :      right from bit 7 to bit 0, or down from bit 56 to bit 0.
//!   56 57 58 .. 63
//! ```

use crate::grid::{Cell, Size};

pub const SIDE: usize = 8;
const LEFT_EDGE: u64 = 0x0101_0101_0101_0101;

/// The positions of the set bits, lowest first.
pub fn bits(mut word: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let bit = (word != 0).then(|| word.trailing_zeros() as usize);
        word &= word.wrapping_sub(1);
        bit
    })
}

/// Some cells of one tile. Packed, because a board full of castles keeps a patch for each tile and player.
#[derive(Clone, Copy, Debug, Default)]
#[repr(C, packed(4))]
pub struct Patch {
    pub tile: u32,
    pub cells: u64,
}

impl Patch {
    pub fn is_empty(self) -> bool {
        self.cells == 0
    }

    /// The cells of the same tile that touch any of these.
    pub fn spread(self) -> Self {
        let cells = self.cells;
        Self { cells: (cells << 1 & !LEFT_EDGE) | (cells & !LEFT_EDGE) >> 1 | cells << 8 | cells >> 8, ..self }
    }

    /// Each cell's rows and columns from the tile's top left corner.
    pub fn offsets(self) -> impl Iterator<Item = (usize, usize)> {
        bits(self.cells).map(|bit| (bit / SIDE, bit % SIDE))
    }
}

/// How a board's tiles are numbered: band after band, with a tile of walls after each band.
#[derive(Clone, Copy, Debug)]
pub struct Tiling {
    /// Tiles across the board.
    width: u32,
}

impl Tiling {
    pub fn new(size: Size) -> Self {
        Self { width: size.columns.div_ceil(SIDE as u32) }
    }

    /// Tiles from one band to the next.
    pub fn stride(self) -> usize {
        self.width as usize + 1
    }

    /// The top left cell of every tile of a board with so many rows, in order.
    pub fn corners(self, rows: u32) -> impl Iterator<Item = Cell> {
        let tiles = Size::new(rows.div_ceil(SIDE as u32), self.stride() as u32);
        tiles.cells().map(|tile| Cell::new(tile.row * SIDE as u32, tile.column * SIDE as u32))
    }
}

/// The cells that are still empty.
pub struct Tiles<'a> {
    /// With a band of walls above the first band and another below the last, so that every tile has four neighbours.
    pub free: &'a mut [u64],
    pub tiling: Tiling,
}

impl Tiles<'_> {
    /// The cells of all the tiles: more steps than any turn can use.
    pub fn capacity(&self) -> u32 {
        (self.free.len() * SIDE * SIDE) as u32
    }

    /// Takes those of the cells that are empty, and returns them.
    pub fn take(&mut self, Patch { tile, cells }: Patch) -> Patch {
        Patch { tile, cells: take_from(&mut self.free[self.index(tile)], cells) }
    }

    /// Takes the empty cells that touch the patch from the four tiles round it, and returns them.
    #[inline]
    pub fn take_across(&mut self, Patch { tile, cells }: Patch) -> [Patch; 4] {
        let [above, left, right, below] = self.around(tile);
        // The number of a tile in the band of walls above wraps, but nothing is ever taken there.
        let mut take = |index: usize, cells| Patch {
            tile: index.wrapping_sub(self.tiling.stride()) as u32,
            cells: take_from(&mut self.free[index], cells),
        };
        [
            take(above, cells << 56),
            take(left, (cells & LEFT_EDGE) << 7),
            take(right, cells >> 7 & LEFT_EDGE),
            take(below, cells >> 56),
        ]
    }

    /// Whether [`Self::take_across`] would take anything.
    pub fn can_leave(&self, patch: Patch) -> bool {
        let [above, left, right, below] = self.around(patch.tile);
        let free = &*self.free;
        let sideways = (free[left] >> 7 & LEFT_EDGE) | (free[right] & LEFT_EDGE) << 7;
        patch.cells & (free[above] >> 56 | sideways | free[below] << 56) != 0
    }

    /// The patch, with every empty cell that it can reach inside its tile.
    pub fn room(&self, mut patch: Patch) -> Patch {
        let open = self.free[self.index(patch.tile)] | patch.cells;
        if open == u64::MAX {
            return Patch { cells: open, ..patch };
        }
        loop {
            let cells = patch.cells | (patch.spread().cells & open);
            if cells == patch.cells {
                return patch;
            }
            patch.cells = cells;
        }
    }

    fn index(&self, tile: u32) -> usize {
        tile as usize + self.tiling.stride()
    }

    /// The indices of the tiles above, to the left, to the right and below.
    fn around(&self, tile: u32) -> [usize; 4] {
        let above = tile as usize;
        let width = self.tiling.width as usize;
        let below = above + 2 * width + 2;
        // Checking the highest lets the compiler skip the other checks.
        assert!(below < self.free.len());
        [above, above + width, above + width + 2, below]
    }
}

fn take_from(free: &mut u64, cells: u64) -> u64 {
    let taken = cells & *free;
    *free ^= taken;
    taken
}
