use super::{Dice, GenerateError, KindEntry, MAX_TEXT_BYTES, Recipe, check_room, deal, scatter, side_for};
use crate::grid::{Content, Grid, Layout, Player, Size};
use crate::influence::{Board, MAX_DATA_SETS, MAX_OPEN_SIDE, MAX_PLAYERS, MIN_PLAYERS};
use crate::input::{Input, InputError};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    Sparse,
    Dense,
    Full,
    Empty,
    AbsentPlayer,
    OneCell,
    Largest,
}

pub const KINDS: [KindEntry<Kind>; 7] = [
    KindEntry::general(Kind::Sparse, "sparse", "A few pieces, far apart"),
    KindEntry::general(Kind::Dense, "dense", "Pieces on half the cells or more"),
    KindEntry::special(Kind::Full, "full", "No empty cell, so everyone passes"),
    KindEntry::special(Kind::Empty, "empty", "No pieces at all"),
    KindEntry::general(Kind::AbsentPlayer, "absent-player", "One player has no piece"),
    KindEntry::special(Kind::OneCell, "one-cell", "A board of size 1"),
    KindEntry::special(Kind::Largest, "largest", "The contest's worst case: 100 sparse 26×26 boards, four players"),
];

const USUAL_SIDES: std::ops::RangeInclusive<u32> = 7..=12;

pub fn generate(kind: Kind, recipe: &Recipe, dice: &mut Dice) -> Result<Input, GenerateError> {
    let data_sets = recipe.data_sets.unwrap_or(if kind == Kind::Largest { 100 } else { 1 });
    if !(1..=MAX_DATA_SETS).contains(&data_sets) {
        return Err(InputError::DataSets(data_sets).into());
    }
    let largest = size(kind, recipe, *USUAL_SIDES.end());
    Board::check_size(largest, Layout::Hexagonal, false).map_err(InputError::from)?;
    if kind == Kind::OneCell && largest.area() > 1 {
        return Err(GenerateError::AgainstKind("size 1"));
    }
    if data_sets as u64 * most_text(largest) > MAX_TEXT_BYTES as u64 {
        return Err(GenerateError::TooMuchText { data_sets, size: largest });
    }
    let boards = (0..data_sets).map(|_| board(kind, recipe, dice)).collect::<Result<_, _>>()?;
    Ok(Input::influence(boards)?)
}

/// An upper bound on the bytes that a board prints as: its cells, their slant and the lines of numbers.
fn most_text(size: Size) -> u64 {
    let slanted_rows = u64::from(size.rows.min(26));
    2 * size.area() as u64 + slanted_rows * slanted_rows / 2 + 20
}

fn size(kind: Kind, recipe: &Recipe, usual_side: u32) -> Size {
    let side = match kind {
        Kind::OneCell => 1,
        Kind::Largest => 26,
        _ => usual_side.max(side_for(recipe.pieces.unwrap_or(0), MAX_OPEN_SIDE)),
    };
    recipe.size.unwrap_or(Size::new(side, side))
}

fn board(kind: Kind, recipe: &Recipe, dice: &mut Dice) -> Result<Board, GenerateError> {
    let size = size(kind, recipe, dice.between(USUAL_SIDES));
    let usual_players = if kind == Kind::Largest { MAX_PLAYERS } else { dice.count(MIN_PLAYERS..=MAX_PLAYERS) };
    let players = recipe.players.unwrap_or(usual_players);
    Board::check_players(players).map_err(InputError::from)?;

    let mut owners: Vec<_> = Player::all(players).collect();
    if kind == Kind::AbsentPlayer {
        owners.remove(dice.count(0..=players - 1));
    }
    let area = size.area();
    let pieces = match (kind, recipe.pieces) {
        (Kind::Full, Some(pieces)) if pieces != area => return Err(GenerateError::AgainstKind("a piece on each cell")),
        (Kind::Empty, Some(1..)) => return Err(GenerateError::AgainstKind("no pieces")),
        (_, Some(pieces)) => pieces,
        (Kind::Full, None) => area,
        (Kind::Empty, None) => 0,
        (Kind::OneCell, None) => dice.count(0..=1),
        (Kind::Dense, None) => dice.count(area.div_ceil(2)..=(area * 9 / 10).max(1)),
        (Kind::Largest, None) => area.min(2 * players),
        (Kind::Sparse | Kind::AbsentPlayer, None) => {
            (owners.len() + dice.count(0..=area.isqrt() * 2 / 3)).min(area.div_ceil(2))
        }
    };
    check_room(pieces, size)?;

    let mut contents = Grid::filled(size, Content::EMPTY);
    scatter(contents.values_mut(), &deal(pieces, &owners, dice), dice);
    Ok(Board::new(players, Layout::Hexagonal, contents).map_err(InputError::from)?)
}
