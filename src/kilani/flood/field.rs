//! Rows of a board, turned into tiles as they arrive.

use wide::u8x16;

use super::kernel::{self, Runner, Sink};
use super::tile::{self, Patch, SIDE, Tiles, Tiling};
use crate::grid::{Content, Player, Size};
use crate::kilani::Board;

/// The cells that are classified together: one word's worth.
const BLOCK: usize = 64;

/// How a row spells its cells. The players follow `first_player` in order.
#[derive(Clone, Copy)]
struct CellBytes {
    empty: u8,
    wall: u8,
    first_player: u8,
}

impl CellBytes {
    const ASCII: Self = Self { empty: b'.', wall: b'#', first_player: b'1' };
    /// The bytes of [`Content`].
    const CONTENT: Self = Self { empty: 0, wall: u8::MAX, first_player: 1 };

    /// The block's empty cells and its castles, a bit each. `None` if a symbol means nothing with so many players.
    fn classify(self, symbols: &[u8; BLOCK], players: usize) -> Option<([u8; 8], u64)> {
        let (mut empty_bits, mut castle_bits) = (0u64, 0u64);
        let mut known = u8x16::MAX;
        for (index, &symbols) in symbols.as_chunks::<16>().0.iter().enumerate() {
            let symbols = u8x16::from_array(symbols);
            let player = symbols - u8x16::splat(self.first_player);
            let castles = player.min(u8x16::splat(players as u8 - 1)).simd_eq(player);
            let empty = symbols.simd_eq(u8x16::splat(self.empty));
            known &= empty | castles | symbols.simd_eq(u8x16::splat(self.wall));
            empty_bits |= u64::from(empty.to_bitmask()) << (16 * index);
            castle_bits |= u64::from(castles.to_bitmask()) << (16 * index);
        }
        known.all().then_some((empty_bits.to_le_bytes(), castle_bits))
    }
}

/// A starting position in the form that the flood works on: a bit for each cell, and each player's castles.
///
/// It is filled row by row, so a file can be solved without ever being held as a [`Board`].
#[derive(Clone, Debug)]
pub struct Field {
    size: Size,
    rows_read: usize,
    /// Each tile's empty cells, after a band of walls.
    free: Vec<u64>,
    /// Each player's castles, in the bands that are complete.
    castles: Vec<Vec<Patch>>,
    castle_counts: Vec<u32>,
    /// The castles in the band being read: a row of tiles for each player.
    band: Vec<u64>,
    /// The blocks of the row being read, held back until all of it is known to be good.
    row_empty: Vec<[u8; 8]>,
    row_castles: Vec<u64>,
}

impl Field {
    /// A field with no rows yet, for a size and a number of players that pass the checks of [`Board`].
    pub fn new(size: Size, players: usize) -> Self {
        let stride = Tiling::new(size).stride();
        let blocks = (size.columns as usize).div_ceil(BLOCK);
        Self {
            size,
            rows_read: 0,
            free: Vec::new(),
            castles: vec![Vec::new(); players],
            castle_counts: vec![0; players],
            band: vec![0; players * stride],
            row_empty: vec![[0; 8]; blocks],
            row_castles: vec![0; blocks],
        }
    }

    pub fn of(board: &Board) -> Self {
        let mut field = Self::new(board.size(), board.players());
        board.contents().rows().for_each(|row| field.push_row(row));
        field
    }

    /// Adds a row of the contest's symbols, one byte for each column.
    ///
    /// Returns `false`, and adds nothing, if any is not `.`, `#` or the digit of one of the players.
    pub fn push_ascii(&mut self, row: &[u8]) -> bool {
        self.push(row, CellBytes::ASCII)
    }

    /// Adds a row, which must not hold a castle of a player beyond the last.
    pub fn push_row(&mut self, row: &[Content]) {
        let is_added = self.push(bytemuck::cast_slice(row), CellBytes::CONTENT);
        assert!(is_added, "a castle belongs to no player");
    }

    /// How many castles each player has in the rows so far.
    pub fn castles(&self) -> &[u32] {
        &self.castle_counts
    }

    /// Each player's final number of cells, once every row is in. Linear in the cells, whatever the speeds.
    pub fn totals(self, speeds: &[u32]) -> Vec<u32> {
        let castles = self.castle_counts.clone();
        let mut taken = Counter::default();
        self.flood(speeds, &mut taken);
        castles.iter().zip(taken.0).map(|(castles, taken)| castles + taken).collect()
    }

    /// Plays the game to its end.
    pub(in crate::kilani) fn flood(mut self, speeds: &[u32], sink: &mut impl Sink) {
        assert_eq!((self.rows_read, self.castles.len()), (self.size.rows as usize, speeds.len()));
        let tiling = Tiling::new(self.size);
        self.free.resize(self.free.len() + tiling.stride(), 0);
        let runners = Player::all(speeds.len()).zip(speeds).zip(self.castles);
        let runners = runners.map(|((player, &speed), frontier)| Runner { player, speed, frontier });
        kernel::play(Tiles { free: &mut self.free, tiling }, runners.collect(), sink);
    }

    fn push(&mut self, row: &[u8], bytes: CellBytes) -> bool {
        assert_eq!(row.len(), self.size.columns as usize);
        let (whole, rest) = row.as_chunks::<BLOCK>();
        let mut padded = [bytes.wall; BLOCK];
        padded[..rest.len()].copy_from_slice(rest);
        for (index, (empty, castles)) in self.row_empty.iter_mut().zip(&mut self.row_castles).enumerate() {
            match bytes.classify(whole.get(index).unwrap_or(&padded), self.castles.len()) {
                Some(block) => (*empty, *castles) = block,
                None => return false,
            }
        }
        self.add_blocks(row, bytes);
        self.rows_read += 1;
        if self.rows_read.is_multiple_of(SIDE) || self.rows_read == self.size.rows as usize {
            self.close_band();
        }
        true
    }

    /// Deals the classified row out to the tiles, a byte to each.
    fn add_blocks(&mut self, row: &[u8], bytes: CellBytes) {
        let stride = Tiling::new(self.size).stride();
        let start = (self.rows_read / SIDE + 1) * stride;
        let shift = self.rows_read % SIDE * SIDE;
        self.free.resize(start + stride, 0);
        for (tile, &empty) in self.free[start..].iter_mut().zip(self.row_empty.as_flattened()) {
            *tile |= u64::from(empty) << shift;
        }
        for (index, &castles) in self.row_castles.iter().enumerate() {
            for column in tile::bits(castles).map(|bit| index * BLOCK + bit) {
                let player = usize::from(row[column] - bytes.first_player);
                self.band[player * stride + column / SIDE] |= 1 << (shift + column % SIDE);
                self.castle_counts[player] += 1;
            }
        }
    }

    /// Moves the castles of the band just read to the players' lists.
    fn close_band(&mut self) {
        let stride = Tiling::new(self.size).stride();
        let first_tile = ((self.rows_read - 1) / SIDE * stride) as u32;
        for (castles, tiles) in self.castles.iter_mut().zip(self.band.chunks_exact_mut(stride)) {
            if tiles.iter().fold(0, |any, cells| any | cells) != 0 {
                let mut kept = castles.len();
                castles.resize(kept + stride, Patch::default());
                for (tile, cells) in (first_tile..).zip(tiles) {
                    kernel::keep(castles, &mut kept, Patch { tile, cells: std::mem::take(cells) });
                }
                castles.truncate(kept);
            }
        }
    }
}

/// Counts the cells that each player takes.
#[derive(Default)]
struct Counter([u32; Player::MAX_COUNT]);

impl Sink for Counter {
    const NEEDS_STEPS: bool = false;

    fn take(&mut self, player: Player, patch: Patch) {
        self.0[player.index()] += patch.cells.count_ones();
    }
}
