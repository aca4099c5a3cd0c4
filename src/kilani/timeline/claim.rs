//! A time and a player in one word. The largest board has 2²⁴ cells, so moments and rounds fit with room to spare.

use bytemuck::{Pod, Zeroable};

use crate::grid::Player;

const PLAYER_BITS: u32 = 4;

const fn pack(time: u32, player: Player) -> u32 {
    time << PLAYER_BITS | player.number() as u32
}

const fn player_of(word: u32) -> Option<Player> {
    Player::new((word % (1 << PLAYER_BITS)) as u8)
}

/// Who took a cell and at which moment: `moment << 4 | player number`. Castles have moment 0. Earlier claims are less.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Pod, Zeroable)]
#[repr(transparent)]
pub struct Claim(u32);

impl Claim {
    /// A wall, or an empty cell that nobody reaches.
    pub const NEVER: Self = Self(u32::MAX);

    pub const fn new(moment: u32, player: Player) -> Self {
        Self(pack(moment, player))
    }

    pub const fn moment(self) -> Option<u32> {
        if self.0 == Self::NEVER.0 { None } else { Some(self.0 >> PLAYER_BITS) }
    }

    /// For a cell that is never taken, later than any moment.
    pub const fn moment_or_later(self) -> u32 {
        self.0 >> PLAYER_BITS
    }

    pub const fn player(self) -> Option<Player> {
        player_of(self.0)
    }

    /// A test, without branches, for being one of `claims`, which are all by different players.
    pub(super) fn one_of(claims: &[Self]) -> impl Fn(Self) -> bool {
        let mut by_player = [Self(0); 1 << PLAYER_BITS];
        for &claim in claims {
            by_player[claim.0 as usize % by_player.len()] = claim;
        }
        move |claim| by_player[claim.0 as usize % by_player.len()] == claim
    }
}

/// One player's turn in one round. Earlier turns are less.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Pod, Zeroable)]
#[repr(transparent)]
pub(super) struct Turn(u32);

impl Turn {
    /// Round 0, in which nobody moves.
    pub const START: Self = Self(0);

    pub const fn new(round: u32, player: Player) -> Self {
        Self(pack(round, player))
    }

    pub const fn round(self) -> u32 {
        self.0 >> PLAYER_BITS
    }

    pub const fn player(self) -> Option<Player> {
        player_of(self.0)
    }
}
