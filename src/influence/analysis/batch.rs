//! The searches from 32 moves at once, each in its own lane of a few vectors.
//!
//! A cell's lane holds its distance to the nearest piece once that lane's move is made. Neighbouring moves reach most
//! cells by nearly the same ways, so one breadth-first pass settles nearly every lane. Where a lane finds a shorter way
//! to a cell that the pass has left behind, that cell spreads again before the pass's next layer.

use std::collections::VecDeque;

use wide::i16x8;

use super::Holder;

pub(super) const LANES: usize = 32;
const VECTORS: usize = LANES / 8;
const HOLDERS: usize = Holder::TIED.0 as usize + 1;

type Distances = [i16x8; VECTORS];

#[derive(Clone, Copy, PartialEq, Eq)]
enum CellState {
    /// No lane has won the cell.
    Untouched,
    /// Its distances have changed since it last spread them to its neighbours.
    Waiting,
    Spread,
}

/// Cells are indices into a board with a border of walls, which saves checking for edges.
pub(super) struct Batch<'a> {
    /// Each cell's distance to the nearest piece now. Walls have 0, so no lane enters them.
    before: &'a [i16],
    /// From a cell to its neighbours.
    offsets: &'a [isize],
    after: Vec<Distances>,
    states: Vec<CellState>,
    /// The cells that some lane has won, in the order of the pass.
    won: Vec<usize>,
    /// Cells that have spread, and must do so again.
    corrected: VecDeque<usize>,
}

impl<'a> Batch<'a> {
    pub fn new(before: &'a [i16], offsets: &'a [isize]) -> Self {
        let after = before.iter().map(|&distance| [i16x8::splat(distance); VECTORS]).collect();
        let states = vec![CellState::Untouched; before.len()];
        Self { before, offsets, after, states, won: Vec::new(), corrected: VecDeque::new() }
    }

    /// How many cells each of the `moves` wins from each holder, by the holder's byte and then the move's lane.
    pub fn count_wins(&mut self, moves: &[usize], holders: &[Holder]) -> [[u16; LANES]; HOLDERS] {
        for (lane, &cell) in moves.iter().enumerate() {
            bytemuck::cast_mut::<_, [i16; LANES]>(&mut self.after[cell])[lane] = 0;
            self.states[cell] = CellState::Waiting;
            self.won.push(cell);
        }
        let mut layer = 0..self.won.len();
        while !layer.is_empty() {
            for position in layer.clone() {
                self.spread(self.won[position]);
            }
            while let Some(cell) = self.corrected.pop_front() {
                self.spread(cell);
            }
            layer = layer.end..self.won.len();
        }

        let mut counts = [[i16x8::ZERO; VECTORS]; HOLDERS];
        for cell in self.won.drain(..) {
            let before = i16x8::splat(self.before[cell]);
            for (count, after) in counts[usize::from(holders[cell].0)].iter_mut().zip(&mut self.after[cell]) {
                // A comparison that holds gives −1.
                *count -= after.simd_lt(before);
                *after = before;
            }
            self.states[cell] = CellState::Untouched;
        }
        counts.map(bytemuck::cast)
    }

    #[inline]
    fn spread(&mut self, from: usize) {
        self.states[from] = CellState::Spread;
        let mut offered = self.after[from];
        for distances in &mut offered {
            *distances += i16x8::splat(1);
        }
        for &offset in self.offsets {
            let to = from.wrapping_add_signed(offset);
            let mut is_nearer = i16x8::ZERO;
            for (distances, &offered) in self.after[to].iter_mut().zip(&offered) {
                is_nearer |= offered.simd_lt(*distances);
                *distances = offered.min(*distances);
            }
            if is_nearer.any() {
                match std::mem::replace(&mut self.states[to], CellState::Waiting) {
                    CellState::Untouched => self.won.push(to),
                    CellState::Waiting => {}
                    CellState::Spread => self.corrected.push_back(to),
                }
            }
        }
    }
}
