//! Seeded inputs, of kinds that find bugs.

mod influence;
mod kilani;
mod terrain;

use serde::{Deserialize, Serialize};

use super::dice::Dice;
use crate::grid::{Content, Player, Size};
use crate::input::{Game, Input, InputError};
use crate::text::MAX_TEXT_BYTES;

/// What to generate. The kind or the seed chooses whatever is left out.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Recipe {
    pub game: Game,
    /// A name from [`kinds`].
    #[serde(default)]
    pub kind: Option<String>,
    pub seed: u64,
    #[serde(default)]
    pub size: Option<Size>,
    #[serde(default)]
    pub players: Option<usize>,
    /// Manipulators or castles on each board, of all players together.
    #[serde(default)]
    pub pieces: Option<usize>,
    #[serde(default)]
    pub data_sets: Option<usize>,
}

impl Recipe {
    pub fn new(game: Game, seed: u64) -> Self {
        Self { game, kind: None, seed, size: None, players: None, pieces: None, data_sets: None }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct KindInfo {
    pub name: &'static str,
    pub description: &'static str,
}

/// Why a recipe gives no input.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum GenerateError {
    #[error("{0} has no such kind; its kinds are {names}", names = kind_names(*.0))]
    UnknownKind(Game),
    #[error("this kind always has {0}")]
    AgainstKind(&'static str),
    #[error("{pieces} pieces do not fit on a {size} board")]
    TooManyPieces { pieces: usize, size: Size },
    #[error("each player needs a castle, so there must be at least {0}")]
    TooFewCastles(usize),
    #[error("a Kilani file holds one board; only Influence has data sets")]
    KilaniDataSets,
    #[error("{data_sets} data sets of {size} are past the limit of {} MiB of text", MAX_TEXT_BYTES >> 20)]
    TooMuchText { data_sets: usize, size: Size },
    #[error(transparent)]
    Limit(#[from] InputError),
}

pub fn generate(recipe: &Recipe) -> Result<Input, GenerateError> {
    let dice = &mut Dice::new(recipe.seed);
    match recipe.game {
        Game::Influence => influence::generate(choose_kind(&influence::KINDS, recipe, dice)?, recipe, dice),
        Game::Kilani => kilani::generate(choose_kind(&kilani::KINDS, recipe, dice)?, recipe, dice),
    }
}

pub fn kinds(game: Game) -> Vec<KindInfo> {
    match game {
        Game::Influence => influence::KINDS.iter().map(KindEntry::info).collect(),
        Game::Kilani => kilani::KINDS.iter().map(KindEntry::info).collect(),
    }
}

fn kind_names(game: Game) -> String {
    kinds(game).iter().map(|kind| kind.name).collect::<Vec<_>>().join(", ")
}

/// A row of a game's table of kinds.
struct KindEntry<Kind> {
    kind: Kind,
    name: &'static str,
    description: &'static str,
    /// Whether it suits any size and any number of pieces, so that a seed may pick it.
    general: bool,
}

impl<Kind> KindEntry<Kind> {
    const fn general(kind: Kind, name: &'static str, description: &'static str) -> Self {
        Self { kind, name, description, general: true }
    }

    const fn special(kind: Kind, name: &'static str, description: &'static str) -> Self {
        Self { kind, name, description, general: false }
    }

    fn info(&self) -> KindInfo {
        KindInfo { name: self.name, description: self.description }
    }
}

fn choose_kind<Kind: Copy>(table: &[KindEntry<Kind>], recipe: &Recipe, dice: &mut Dice) -> Result<Kind, GenerateError> {
    // Drawn even when a kind is named, so that naming the kind that a seed picks gives the same board.
    let picked = dice.pick(&table.iter().filter(|entry| entry.general).collect::<Vec<_>>());
    let name = recipe.kind.as_deref().unwrap_or(picked.name);
    let entry = table.iter().find(|entry| entry.name == name);
    entry.map(|entry| entry.kind).ok_or(GenerateError::UnknownKind(recipe.game))
}

/// `count` pieces in random order, with one for each of `owners` as far as they go round.
fn deal(count: usize, owners: &[Player], dice: &mut Dice) -> Vec<Content> {
    let mut pieces: Vec<_> = owners.iter().copied().map(Content::piece).collect();
    dice.shuffle(&mut pieces);
    pieces.resize_with(count, || Content::piece(dice.pick(owners)));
    dice.shuffle(&mut pieces);
    pieces
}

/// Puts `items`, in their order, on empty cells chosen at random. Walls give way if the empty cells are too few.
fn scatter(cells: &mut [Content], mut items: &[Content], dice: &mut Dice) {
    let mut free = cells.iter().filter(|&&content| content == Content::EMPTY).count();
    for wall in cells.iter_mut().filter(|content| **content == Content::WALL).take(items.len().saturating_sub(free)) {
        *wall = Content::EMPTY;
        free += 1;
    }
    for cell in cells.iter_mut().filter(|content| **content == Content::EMPTY) {
        let [item, rest @ ..] = items else { break };
        if dice.count(1..=free) <= items.len() {
            *cell = *item;
            items = rest;
        }
        free -= 1;
    }
}

fn check_room(pieces: usize, size: Size) -> Result<(), GenerateError> {
    if pieces <= size.area() { Ok(()) } else { Err(GenerateError::TooManyPieces { pieces, size }) }
}

/// The side of the smallest square board that holds `pieces`, but no more than `most`.
fn side_for(pieces: usize, most: u32) -> u32 {
    (pieces.saturating_sub(1).isqrt() + 1).min(most as usize) as u32
}
