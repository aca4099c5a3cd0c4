use super::{Dice, GenerateError, KindEntry, Recipe, check_room, deal, scatter, side_for, terrain};
use crate::grid::{Content, Grid, Player, Size};
use crate::input::{Input, InputError};
use crate::kilani::{Board, MAX_SIDE, MAX_SPEED};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    Open,
    Walls,
    Maze,
    Corridor,
    SealedRooms,
    Crowded,
    HugeSpeeds,
    OneRow,
    Largest,
}

pub const KINDS: [KindEntry<Kind>; 9] = [
    KindEntry::general(Kind::Open, "open", "No walls; speeds from 1 to 9"),
    KindEntry::general(Kind::Walls, "walls", "Walls on 30% of the cells"),
    KindEntry::general(Kind::Maze, "maze", "A maze with a few loops"),
    KindEntry::general(Kind::Corridor, "corridor", "One winding corridor at speed 1, with every castle near one end"),
    KindEntry::general(Kind::SealedRooms, "sealed-rooms", "Rooms, some without a door; slow and very fast players"),
    KindEntry::general(Kind::Crowded, "crowded", "Castles on a tenth of the cells, at speed 1"),
    KindEntry::general(Kind::HugeSpeeds, "huge-speeds", "No walls; every speed is 1,000,000,000"),
    KindEntry::special(Kind::OneRow, "one-row", "A single row"),
    KindEntry::special(Kind::Largest, "largest", "The contest's largest board: 1000×1000, nine players at speed 1"),
];

pub fn generate(kind: Kind, recipe: &Recipe, dice: &mut Dice) -> Result<Input, GenerateError> {
    if recipe.data_sets.is_some_and(|data_sets| data_sets != 1) {
        return Err(GenerateError::KilaniDataSets);
    }
    let size = recipe.size.unwrap_or_else(|| usual_size(kind, recipe.pieces.unwrap_or(0)));
    Board::check_size(size).map_err(InputError::from)?;
    if kind == Kind::OneRow && size.rows > 1 {
        return Err(GenerateError::AgainstKind("one row"));
    }
    let area = size.area();
    let usual_players = if kind == Kind::Largest { Player::MAX_COUNT } else { dice.count(2..=5) };
    let players = recipe.players.unwrap_or(usual_players.min(recipe.pieces.unwrap_or(area).max(1)));
    Board::check_players(players).map_err(InputError::from)?;

    let usual_castles = match kind {
        Kind::Crowded => area / 10,
        Kind::Corridor | Kind::Largest => players,
        _ => (players + dice.count(0..=players)).min(area / 2),
    };
    let castles = recipe.pieces.unwrap_or(usual_castles.max(players));
    if castles < players {
        return Err(GenerateError::TooFewCastles(players));
    }
    check_room(castles, size)?;

    let castles = deal(castles, &Player::all(players).collect::<Vec<_>>(), dice);
    let contents = lay_out(kind, size, &castles, dice);
    let speeds = (0..players).map(|_| speed(kind, size, dice)).collect();
    Ok(Input::Kilani(Board::new(speeds, contents).map_err(InputError::from)?))
}

/// Odd sides, so that mazes and corridors reach every edge.
fn usual_size(kind: Kind, castles: usize) -> Size {
    let side = side_for(castles, MAX_SIDE);
    match kind {
        Kind::OneRow => Size::new(1, 25),
        Kind::Largest => Size::new(1000, 1000),
        _ => Size::new(side.max(21), side.max(31)),
    }
}

fn lay_out(kind: Kind, size: Size, castles: &[Content], dice: &mut Dice) -> Grid<Content> {
    let mut contents = match kind {
        Kind::Corridor => return terrain::corridor(size, castles, dice),
        Kind::SealedRooms => return terrain::rooms(size, castles, dice),
        Kind::Maze => terrain::maze(size, dice),
        Kind::Walls => terrain::rubble(size, dice),
        Kind::Open | Kind::Crowded | Kind::HugeSpeeds | Kind::OneRow | Kind::Largest => {
            Grid::filled(size, Content::EMPTY)
        }
    };
    scatter(contents.values_mut(), castles, dice);
    contents
}

fn speed(kind: Kind, size: Size, dice: &mut Dice) -> u32 {
    match kind {
        Kind::Corridor | Kind::Crowded | Kind::Largest => 1,
        Kind::HugeSpeeds => MAX_SPEED,
        Kind::SealedRooms if dice.one_in(3) => MAX_SPEED,
        // On a small board a high speed would end the game in one turn.
        _ => dice.between(1..=(size.longer_side() / 10).clamp(3, 9)),
    }
}
