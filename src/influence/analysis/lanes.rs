//! Several players' gains side by side in one word, so that one addition serves them all.

use bytemuck::cast;
use serde::{Deserialize, Serialize};
use wide::{i16x8, i32x4};

use super::Holder;
use crate::grid::Player;
use crate::influence::MAX_PLAYERS;

/// Which players a word carries. A sum of words may borrow across lanes on the way; it comes out right as long as every
/// lane's total fits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Lanes {
    /// The index of the player in the lowest lane.
    first: u32,
    bits: u32,
}

impl Lanes {
    /// All four players, with 16 bits each.
    pub const NARROW: Self = Self { first: 0, bits: 16 };
    /// Two players at a time, with 32 bits each.
    const WIDE: [Self; 2] = [Self { first: 0, bits: 32 }, Self { first: 2, bits: 32 }];

    /// The fewest words that carry gains of up to `most` for so many players. Lanes keep their top bit clear, because
    /// every processor can compare signed ones.
    pub fn enough_for(players: usize, most: usize) -> &'static [Self] {
        if i16::try_from(most).is_ok() { &[Self::NARROW] } else { &Self::WIDE[..players.div_ceil(2)] }
    }

    fn shift(self, player: Player) -> Option<u32> {
        Some((player.index() as u32).checked_sub(self.first)? * self.bits).filter(|&shift| shift < u64::BITS)
    }

    /// The player's lane, if `word` has one.
    pub fn get(self, word: u64, player: Player) -> Option<u32> {
        Some((word >> self.shift(player)? & ((1 << self.bits) - 1)) as u32)
    }

    /// The highest value of each lane, among `words` and `so_far`.
    pub fn highest(self, words: &[u64], so_far: u64) -> u64 {
        let vectors = words.iter().map(|&word| [word, 0]);
        let [highest, _]: [u64; 2] = if self == Self::NARROW {
            cast(vectors.map(cast).fold(cast([so_far, 0]), i16x8::max))
        } else {
            cast(vectors.map(cast).fold(cast([so_far, 0]), i32x4::max))
        };
        highest
    }

    pub fn worth(self) -> Worth {
        let point = |player| self.shift(player).map_or(0, |shift| 1 << shift);
        let mut worth = [Player::all(MAX_PLAYERS).map(point).sum(); 8];
        for player in Player::all(MAX_PLAYERS) {
            worth[usize::from(Holder::of(player).0)] -= point(player);
        }
        Worth(worth)
    }
}

/// What winning a cell is worth: a point to each player but its holder.
pub(super) struct Worth([u64; 8]);

impl Worth {
    pub fn of(&self, holder: Holder) -> u64 {
        self.0[usize::from(holder.0) % self.0.len()]
    }
}
