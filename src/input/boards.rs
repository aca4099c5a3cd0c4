use std::fmt;

use serde::{Deserialize, Serialize};

use crate::grid::Content;
use crate::influence::{self, MAX_DATA_SETS, MAX_SLOW_WORK};
use crate::kilani;
use crate::text::{Alphabet, Alphabets};

/// One of the two games.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Game {
    /// Each cell belongs to the nearest piece.
    Influence,
    /// Players flood a grid in turns.
    Kilani,
}

pub(crate) const ALPHABETS: Alphabets = Alphabets(&[influence::format::ALPHABET, kilani::format::ALPHABET]);

impl Game {
    /// The game's name on the command line and in file names.
    pub fn id(self) -> &'static str {
        match self {
            Self::Influence => "influence",
            Self::Kilani => "kilani",
        }
    }

    pub fn alphabet(self) -> &'static Alphabet {
        match self {
            Self::Influence => &influence::format::ALPHABET,
            Self::Kilani => &kilani::format::ALPHABET,
        }
    }

    pub fn symbol(self, content: Content) -> char {
        match self {
            Self::Influence => influence::symbol(content),
            Self::Kilani => kilani::symbol(content),
        }
    }
}

#[cfg(feature = "cli")]
impl clap::ValueEnum for Game {
    fn value_variants<'a>() -> &'a [Self] {
        &[Self::Influence, Self::Kilani]
    }

    fn to_possible_value(&self) -> Option<clap::builder::PossibleValue> {
        Some(self.id().into())
    }
}

impl fmt::Display for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Influence => "Influence",
            Self::Kilani => "Kilani",
        })
    }
}

/// The boards of one input file.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Input {
    /// A board for each data set.
    Influence(Vec<influence::Board>),
    /// The file's one board.
    Kilani(kilani::Board),
}

/// Why there can be no such file.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum InputError {
    #[error(transparent)]
    Influence(#[from] influence::BoardError),
    #[error(transparent)]
    Kilani(#[from] kilani::BoardError),
    #[error("a file holds 1 to {MAX_DATA_SETS} data sets, not {0}")]
    DataSets(usize),
    #[error("the boards with walls or square cells are past their limit: their cells squared add up to more than 2³²")]
    TooMuchWork,
}

impl Input {
    /// Which game the boards are for.
    pub fn game(&self) -> Game {
        match self {
            Self::Influence(_) => Game::Influence,
            Self::Kilani(_) => Game::Kilani,
        }
    }

    /// How many numbers the answer has.
    pub fn score_count(&self) -> usize {
        match self {
            Self::Influence(boards) => boards.iter().map(influence::Board::players).sum(),
            Self::Kilani(board) => board.players(),
        }
    }

    /// Holds a list of boards to the limits on a whole file.
    pub fn influence(boards: Vec<influence::Board>) -> Result<Self, InputError> {
        if !(1..=MAX_DATA_SETS).contains(&boards.len()) {
            return Err(InputError::DataSets(boards.len()));
        }
        if boards.iter().map(influence::Board::slow_work).sum::<u64>() > MAX_SLOW_WORK {
            return Err(InputError::TooMuchWork);
        }
        Ok(Self::Influence(boards))
    }
}

/// The file in the contest's own format.
impl fmt::Display for Input {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&match self {
            Self::Influence(boards) => influence::format::print(boards),
            Self::Kilani(board) => kilani::format::print(board),
        })
    }
}
