use bytemuck::{Pod, Zeroable};

use crate::grid::Player;

/// The distance of a wall, or of a cell that no piece can reach.
pub const UNREACHED: u16 = u16::MAX;

/// Whom a cell counts for. One byte: 0 for nobody, a player's number, or 5 for a tie.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Pod, Zeroable)]
#[repr(transparent)]
pub struct Holder(pub(super) u8);

impl Holder {
    /// A wall, or a cell that no piece can reach.
    pub const NOBODY: Self = Self(0);
    /// A cell equally near two different players.
    pub const TIED: Self = Self(5);

    /// Only for the four players that Influence can have.
    pub const fn of(player: Player) -> Self {
        debug_assert!(player.number() < Self::TIED.0);
        Self(player.number())
    }

    pub const fn player(self) -> Option<Player> {
        if self.0 < Self::TIED.0 { Player::new(self.0) } else { None }
    }
}
