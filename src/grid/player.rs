use std::fmt;

use serde::{Deserialize, Serialize};

/// One of up to nine players, numbered from 1 in the order of their turns.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(try_from = "u8")]
pub struct Player(u8);

impl Player {
    /// The player with this number, if it is from 1 to 9.
    pub const fn new(number: u8) -> Option<Self> {
        if number >= 1 && number as usize <= Self::MAX_COUNT { Some(Self(number)) } else { None }
    }

    /// The player's number, from 1.
    pub const fn number(self) -> u8 {
        self.0
    }

    /// The player's place in a list of scores, from 0.
    pub const fn index(self) -> usize {
        self.0 as usize - 1
    }
}

#[doc(hidden)]
impl Player {
    pub const MAX_COUNT: usize = 9;
    pub const FIRST: Self = Self(1);

    pub const fn from_index(index: usize) -> Self {
        assert!(index < Self::MAX_COUNT);
        Self(index as u8 + 1)
    }

    /// The players of a game for `count`, in turn order.
    pub fn all(count: usize) -> impl ExactSizeIterator<Item = Self> + DoubleEndedIterator + Clone {
        (0..count).map(Self::from_index)
    }
}

impl TryFrom<u8> for Player {
    type Error = &'static str;

    fn try_from(number: u8) -> Result<Self, Self::Error> {
        Self::new(number).ok_or("players are numbered from 1 to 9")
    }
}

impl fmt::Display for Player {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
