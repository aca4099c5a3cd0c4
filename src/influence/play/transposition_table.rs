//! The transposition table: results kept for positions that another order of moves may reach again.

use bytemuck::{Pod, Zeroable};

use super::game_tree::INFINITY;
use super::moves::{MoveIndex, scramble};
use crate::grid::{Content, Layout, Player};
use crate::influence::{Board, MAX_PLAYERS};

/// 12 MiB.
const MAX_ENTRIES: usize = 1 << 19;

/// A hash of a position, which does not depend on the order in which its pieces were placed.
#[derive(Clone, Copy, Default, PartialEq, Eq, Pod, Zeroable)]
#[repr(transparent)]
pub struct Key(u64);

impl Key {
    /// The board without its pieces.
    pub fn of_floor(board: &Board) -> Self {
        let size = board.size();
        // Saved verdicts hold these keys, so the numbers must not follow the order of the variants.
        let layout = match board.layout() {
            Layout::Hexagonal => 0,
            Layout::Square => 1,
        };
        let shape = [size.rows.into(), size.columns.into(), layout, board.players() as u64];
        let walls = (0..).zip(board.contents().values()).filter(|&(_, &content)| content == Content::WALL);
        shape.into_iter().chain(walls.map(|(index, _)| index)).fold(Self::default(), Self::and)
    }

    /// Mixes in any other fact. Here the order matters.
    #[inline]
    pub fn and(self, fact: u64) -> Self {
        Self(scramble(self.0.wrapping_add(fact).wrapping_add(1)))
    }

    #[inline]
    pub fn at_turn(self, mover: Player, moves_left: u32) -> Self {
        self.and(u64::from(moves_left) * MAX_PLAYERS as u64 + mover.index() as u64)
    }

    /// Few enough bits for a JavaScript number.
    pub fn short(self) -> u32 {
        self.0 as u32
    }

    #[inline]
    pub fn with(self, player: Player, move_index: MoveIndex) -> Self {
        let piece = (move_index * MAX_PLAYERS + player.index() + 1) as u64;
        Self(self.0 ^ scramble(piece.wrapping_mul(0x9E37_79B9_7F4A_7C15)))
    }
}

/// Searched `depth` moves ahead, the position's value is from `least` to `most`.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub struct Entry {
    pub key: Key,
    pub least: i32,
    pub most: i32,
    pub depth: u32,
    pub best: u32,
}

impl Entry {
    pub fn unknown(key: Key, depth: u32) -> Self {
        Self { key, least: -INFINITY, most: INFINITY, depth, best: 0 }
    }
}

/// It has no room until [`Self::reserve`] is called.
#[derive(Default)]
pub struct TranspositionTable(Vec<Entry>);

impl TranspositionTable {
    /// Makes room for a search, so that a small one does not pay for clearing a large table. Growing empties it.
    pub fn reserve(&mut self, moves: usize, depth: u32) {
        // Alpha-beta tries every move on about half of the plies, and the last ply is not stored.
        let entries = moves.saturating_pow(depth / 2).min(MAX_ENTRIES).next_power_of_two();
        if self.0.len() < entries {
            self.0 = bytemuck::zeroed_vec(entries);
        }
    }

    #[inline]
    pub fn get(&self, key: Key) -> Option<Entry> {
        Some(self.0[self.slot(key)]).filter(|entry| entry.key == key && entry.depth > 0)
    }

    pub fn put(&mut self, entry: Entry) {
        let slot = self.slot(entry.key);
        self.0[slot] = entry;
    }

    fn slot(&self, key: Key) -> usize {
        key.0 as usize & (self.0.len() - 1)
    }
}
