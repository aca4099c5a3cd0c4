use bytemuck::{Pod, Zeroable};
use serde::{Deserialize, Serialize};

use super::Player;

/// What stands on a cell: nothing, a wall, or a player's piece (a Manipulator or a castle).
///
/// One byte, so that a row can be handled as a vector: 0, the player's number, or 255 for a wall.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Pod, Zeroable, Serialize, Deserialize)]
#[repr(transparent)]
#[serde(from = "Named", into = "Named")]
pub struct Content(u8);

impl Content {
    pub const EMPTY: Self = Self(0);
    pub const WALL: Self = Self(u8::MAX);

    pub const fn piece(player: Player) -> Self {
        Self(player.number())
    }

    /// Whose piece this is, if it is one.
    pub const fn player(self) -> Option<Player> {
        Player::new(self.0)
    }

    /// The first of `contents` that is a piece of a player beyond the first `players`.
    pub fn find_stray(contents: &[Self], players: usize) -> Option<(usize, Player)> {
        // Adding one wraps walls round to 0, which leaves a plain maximum that the compiler vectorises.
        let highest = contents.iter().map(|content| content.0.wrapping_add(1)).max()?;
        if usize::from(highest) <= players + 1 {
            return None;
        }
        let stray = |content: &Self| content.player().filter(|player| player.index() >= players);
        contents.iter().enumerate().find_map(|(index, content)| Some((index, stray(content)?)))
    }
}

/// How the page spells a [`Content`].
#[derive(Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(rename = "Content"))]
#[serde(rename_all = "camelCase")]
enum Named {
    Empty,
    Wall,
    Piece(Player),
}

impl From<Named> for Content {
    fn from(named: Named) -> Self {
        match named {
            Named::Empty => Self::EMPTY,
            Named::Wall => Self::WALL,
            Named::Piece(player) => Self::piece(player),
        }
    }
}

impl From<Content> for Named {
    fn from(content: Content) -> Self {
        match content.player() {
            Some(player) => Self::Piece(player),
            None if content == Content::WALL => Self::Wall,
            None => Self::Empty,
        }
    }
}
