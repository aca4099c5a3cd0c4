//! Rounds, turns and steps.

use super::tile::{self, Patch, Tiling};
use crate::grid::{Player, Size};

/// Hears what the flood takes.
pub trait Sink {
    /// Whether each call of [`Self::step`] must be one true step. If not, the flood may take cells sooner, in any way
    /// that gives them the same owners.
    const NEEDS_STEPS: bool;

    /// A step took these cells, and at least one.
    fn step(&mut self, round: u32, player: Player, taken: &[Patch]);

    /// The player found nothing to take next to `frontier`, their latest cells, and is out of the game.
    fn retire(&mut self, _player: Player, _frontier: &[Patch]) {}
}

pub struct Flood {
    tiling: Tiling,
    area: u32,
    free: Vec<u64>,
    fresh: Vec<u64>,
    touched: Vec<u32>,
}

impl Flood {
    pub fn new(size: Size, free: Vec<u64>) -> Self {
        let tiles = free.len();
        Self {
            tiling: Tiling::new(size),
            area: size.area() as u32,
            free,
            fresh: vec![0; tiles],
            touched: vec![0; tiles],
        }
    }

    pub fn play<S: Sink>(mut self, castles: Vec<Vec<Patch>>, speeds: &[u32], sink: &mut S) {
        let mut players: Vec<_> =
            Player::all(speeds.len()).zip(castles).filter(|(_, castles)| !castles.is_empty()).collect();
        let mut round = 0;
        while !players.is_empty() {
            round += 1;
            let is_alone = players.len() == 1;
            players.retain_mut(|(player, frontier)| {
                let speed = speeds[player.index()];
                if !S::NEEDS_STEPS && (is_alone || speed >= self.area) {
                    while self.step::<true>(frontier) {
                        sink.step(round, *player, frontier);
                    }
                    return false;
                }
                for _ in 0..speed {
                    if !self.step::<false>(frontier) {
                        sink.retire(*player, frontier);
                        return false;
                    }
                    sink.step(round, *player, frontier);
                }
                true
            });
        }
    }

    fn step<const FILL: bool>(&mut self, frontier: &mut Vec<Patch>) -> bool {
        let mut count = 0;
        for &Patch { tile, cells } in frontier.iter() {
            let tile = tile as usize;
            let [left, right, up, down] = self.tiling.across_edges(tile, cells);
            for (tile, cells) in [(tile, tile::spread(cells)), left, right, up, down] {
                let mut taken = cells & self.free[tile];
                while FILL && tile::spread(taken) & self.free[tile] & !taken != 0 {
                    taken |= tile::spread(taken) & self.free[tile];
                }
                self.free[tile] ^= taken;
                self.touched[count] = tile as u32;
                count += usize::from((self.fresh[tile] == 0) & (taken != 0));
                self.fresh[tile] |= taken;
            }
        }
        if count == 0 {
            return false;
        }
        frontier.clear();
        let patch = |&tile: &u32| Patch { tile, cells: std::mem::take(&mut self.fresh[tile as usize]) };
        frontier.extend(self.touched[..count].iter().map(patch));
        true
    }
}
