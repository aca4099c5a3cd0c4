//! A board of either game while it is edited or shrunk.

use std::ops::Range;

use super::{Input, InputError};
use crate::grid::{Content, Grid, Layout, Player, Size};
use crate::{influence, kilani};

/// A board that may break its game's rules or limits until it is [built](Self::build).
#[derive(Clone)]
pub struct BoardBuilder {
    pub contents: Grid<Content>,
    pub settings: Settings,
}

/// What a board has besides its cells.
#[derive(Clone)]
pub enum Settings {
    Influence { players: usize, layout: Layout },
    Kilani { speeds: Vec<u32> },
}

impl BoardBuilder {
    /// One for each of the input's boards.
    pub fn all(input: Input) -> Vec<Self> {
        let of_influence = |board: influence::Board| Self {
            settings: Settings::Influence { players: board.players(), layout: board.layout() },
            contents: board.into_contents(),
        };
        match input {
            Input::Influence(boards) => boards.into_iter().map(of_influence).collect(),
            Input::Kilani(board) => {
                let settings = Settings::Kilani { speeds: board.speeds().to_vec() };
                vec![Self { contents: board.into_contents(), settings }]
            }
        }
    }

    /// The inverse of [`Self::all`]: `boards` are Influence's data sets, or Kilani's one board.
    pub fn build(boards: Vec<Self>) -> Result<Input, InputError> {
        let mut data_sets = Vec::new();
        for Self { contents, settings } in boards {
            match settings {
                Settings::Influence { players, layout } => {
                    data_sets.push(influence::Board::new(players, layout, contents)?);
                }
                Settings::Kilani { speeds } => return Ok(Input::Kilani(kilani::Board::new(speeds, contents)?)),
            }
        }
        Input::influence(data_sets)
    }

    pub fn players(&self) -> usize {
        match &self.settings {
            Settings::Influence { players, .. } => *players,
            Settings::Kilani { speeds } => speeds.len(),
        }
    }

    pub fn layout(&self) -> Layout {
        match self.settings {
            Settings::Influence { layout, .. } => layout,
            Settings::Kilani { .. } => Layout::Square,
        }
    }

    /// Keeps the top left corner. A size past the game's limit is refused here, before its cells are allocated.
    pub fn resize(&mut self, size: Size) -> Result<(), InputError> {
        match self.settings {
            Settings::Influence { .. } => influence::Board::check_size(size, Layout::Hexagonal, false)?,
            Settings::Kilani { .. } => kilani::Board::check_size(size)?,
        }
        self.contents = Grid::from_fn(size, |cell| self.contents.get(cell).unwrap_or_default());
        Ok(())
    }

    /// Adds or removes players at the end of the turn order. New Kilani players have speed 1.
    pub fn set_players(&mut self, count: usize) -> Result<(), InputError> {
        if count < self.players() {
            self.remove_players(count..self.players());
        }
        match &mut self.settings {
            Settings::Influence { players, .. } => {
                influence::Board::check_players(count)?;
                *players = count;
            }
            Settings::Kilani { speeds } => {
                kilani::Board::check_players(count)?;
                speeds.resize(count, 1);
            }
        }
        Ok(())
    }

    /// Removes the players with these indices, and their pieces. Later players move up.
    pub fn remove_players(&mut self, gone: Range<usize>) {
        self.contents = self.contents.map(|content| match content.player().map(Player::index) {
            Some(index) if gone.contains(&index) => Content::EMPTY,
            Some(index) if index >= gone.end => Content::piece(Player::from_index(index - gone.len())),
            _ => content,
        });
        match &mut self.settings {
            Settings::Influence { players, .. } => *players -= gone.len(),
            Settings::Kilani { speeds } => _ = speeds.drain(gone),
        }
    }
}
