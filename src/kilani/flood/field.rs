//! Rows of a board, turned into tiles as they arrive.

use wide::u8x16;

use super::kernel::{Flood, Sink};
use super::tile::{self, Patch, SIDE, Tiling};
use crate::grid::{Content, Player, Size};
use crate::kilani::Board;

/// The cells that are classified together: one word's worth.
const BLOCK: usize = 64;

/// How a row spells its cells. The players follow `first_player` in order.
#[derive(Clone, Copy)]
struct Alphabet {
    empty: u8,
    wall: u8,
    first_player: u8,
}

/// A block of cells, a bit each.
#[derive(Clone, Copy, Debug, Default)]
struct Block {
    empty: u64,
    castles: u64,
}

impl Alphabet {
    const ASCII: Self = Self { empty: b'.', wall: b'#', first_player: b'1' };
    /// The bytes of [`Content`].
    const CONTENT: Self = Self { empty: 0, wall: u8::MAX, first_player: 1 };

    /// `None` if a symbol is not in this alphabet for so many players.
    fn classify(self, symbols: &[u8; BLOCK], players: usize) -> Option<Block> {
        let mut block = Block::default();
        let mut known = u8x16::MAX;
        for (index, &symbols) in symbols.as_chunks::<16>().0.iter().enumerate() {
            let symbols = u8x16::from_array(symbols);
            let player = symbols - u8x16::splat(self.first_player);
            let castles = player.min(u8x16::splat(players as u8 - 1)).simd_eq(player);
            let empty = symbols.simd_eq(u8x16::splat(self.empty));
            known &= empty | castles | symbols.simd_eq(u8x16::splat(self.wall));
            block.empty |= u64::from(empty.to_bitmask()) << (16 * index);
            block.castles |= u64::from(castles.to_bitmask()) << (16 * index);
        }
        known.all().then_some(block)
    }
}

/// A starting position in the form that the flood works on: a bit for each cell, and each player's castles.
///
/// It is filled row by row, so a file can be solved without ever being held as a [`Board`].
#[derive(Clone, Debug)]
pub struct Field {
    size: Size,
    rows_read: usize,
    /// Each tile's empty cells.
    free: Vec<u64>,
    /// Each player's castles, in the bands that are complete.
    castles: Vec<Vec<Patch>>,
    castle_counts: Vec<u32>,
    /// The castles in the band being read: a row of tiles for each player.
    band: Vec<u64>,
    /// The row being read, held back until all of it is known to be good.
    blocks: Vec<Block>,
}

impl Field {
    /// A field with no rows yet, for a size and a number of players that pass the checks of [`Board`].
    pub fn new(size: Size, players: usize) -> Self {
        let stride = Tiling::new(size).stride;
        Self {
            size,
            rows_read: 0,
            free: Vec::new(),
            castles: vec![Vec::new(); players],
            castle_counts: vec![0; players],
            band: vec![0; players * stride],
            blocks: vec![Block::default(); (size.columns as usize).div_ceil(BLOCK)],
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
        self.push(row, Alphabet::ASCII)
    }

    /// Adds a row, which must not hold a castle of a player beyond the last.
    pub fn push_row(&mut self, row: &[Content]) {
        let is_added = self.push(bytemuck::cast_slice(row), Alphabet::CONTENT);
        assert!(is_added, "a castle belongs to no player");
    }

    /// How many castles each player has in the rows so far.
    pub fn castles(&self) -> &[u32] {
        &self.castle_counts
    }

    /// Each player's final number of cells, once every row is in. Linear in the cells, whatever the speeds.
    pub fn totals(self, speeds: &[u32]) -> Vec<u32> {
        let mut totals = Totals(self.castle_counts.clone());
        self.flood(speeds, &mut totals);
        totals.0
    }

    /// Plays the game to its end.
    pub(in crate::kilani) fn flood(mut self, speeds: &[u32], sink: &mut impl Sink) {
        debug_assert_eq!((self.rows_read, self.castles.len()), (self.size.rows as usize, speeds.len()));
        let tiling = Tiling::new(self.size);
        self.free.resize(self.free.len() + tiling.stride, 0);
        Flood::new(self.size, self.free).play(self.castles, speeds, sink);
    }

    fn push(&mut self, row: &[u8], alphabet: Alphabet) -> bool {
        assert_eq!(row.len(), self.size.columns as usize);
        let (whole, rest) = row.as_chunks::<BLOCK>();
        let mut padded = [alphabet.wall; BLOCK];
        padded[..rest.len()].copy_from_slice(rest);
        for (index, block) in self.blocks.iter_mut().enumerate() {
            match alphabet.classify(whole.get(index).unwrap_or(&padded), self.castles.len()) {
                Some(classified) => *block = classified,
                None => return false,
            }
        }

        let tiling = Tiling::new(self.size);
        let first_tile = tiling.first_tile(self.rows_read);
        let shift = self.rows_read % SIDE * SIDE;
        self.free.resize(first_tile + tiling.stride, 0);
        for (index, (block, tiles)) in
            self.blocks.iter().zip(self.free[first_tile..].chunks_mut(BLOCK / SIDE)).enumerate()
        {
            for (tile, empty) in tiles.iter_mut().zip(block.empty.to_le_bytes()) {
                *tile |= u64::from(empty) << shift;
            }
            for column in tile::bits(block.castles).map(|bit| index * BLOCK + bit) {
                let player = usize::from(row[column] - alphabet.first_player);
                self.band[player * tiling.stride + column / SIDE] |= 1 << (shift + column % SIDE);
                self.castle_counts[player] += 1;
            }
        }

        self.rows_read += 1;
        if self.rows_read.is_multiple_of(SIDE) || self.rows_read == self.size.rows as usize {
            for (castles, tiles) in self.castles.iter_mut().zip(self.band.chunks_exact_mut(tiling.stride)) {
                let patches =
                    (first_tile as u32..).zip(tiles).map(|(tile, cells)| Patch { tile, cells: std::mem::take(cells) });
                castles.extend(patches.filter(|patch| patch.cells != 0));
            }
        }
        true
    }
}

/// Keeps only each player's number of cells.
struct Totals(Vec<u32>);

impl Sink for Totals {
    const NEEDS_STEPS: bool = false;

    fn step(&mut self, _: u32, player: Player, taken: &[Patch]) {
        self.0[player.index()] += tile::count(taken);
    }
}
