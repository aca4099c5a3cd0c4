use super::{Measure, Workload};
use crate::grid::{Cell, Content, Grid, Player, Size};
use crate::input::{Game, Input};
use crate::judge::boards::kilani_input;
use crate::judge::dice::Dice;
use crate::judge::generate::Recipe;
use crate::judge::trials::{generate_valid, recipe};
use crate::kilani::MAX_SPEED;

const SIDE: (Measure, u32) = (Measure::Side, 1000);
/// Longer than the caps that programs tend to put on steps, yet quick even for one that rescans the grid.
const PATH: (Measure, u32) = (Measure::Path, 2500);

pub static LONG_PATHS: [Workload; 2] = [
    Workload::new("long-turn", "one winding path of 2,500 cells, taken in a single turn", PATH, |length, _| {
        race(length)
    }),
    Workload::new("long-game", "2,500 rounds of one cell each", PATH, |length, _| {
        kilani_input(vec![1], path(length, false))
    }),
];

pub static LONG_SIDES: [Workload; 2] = [
    Workload::new("wide", "two rows of 1000 cells", SIDE, |side, _| corners(Size::new(2, side), [7, 5])),
    Workload::new("tall", "1000 rows of two cells", SIDE, |side, _| corners(Size::new(side, 2), [7, 5])),
];

pub static FULL_SIZE: [Workload; 10] = [
    Workload::new("corridor", "half a million rounds of one cell each", SIDE, |side, dice| {
        kind("corridor", side, dice)
    }),
    Workload::new("open", "an open board with nine players at speed 1", SIDE, |side, dice| kind("largest", side, dice)),
    Workload::new("walls", "a board with walls on 30% of its cells", SIDE, |side, dice| kind("walls", side, dice)),
    Workload::new("one-turn", "a million open cells, taken in a single turn", SIDE, |side, _| {
        corners(Size::new(side, side), [MAX_SPEED; 2])
    }),
    Workload::new("crowded", "a board with 100,000 castles", SIDE, |side, dice| kind("crowded", side, dice)),
    Workload::new(
        "longest-turn",
        "one winding path of half a million cells, taken in a single turn",
        (Measure::Path, 499_000),
        |length, _| race(length),
    ),
    Workload::new("shut-in", "a long game in which eight players of the top speed are shut in", SIDE, shut_in),
    Workload::new("idle-castles", "a long game beside 900,000 castles that cannot move", SIDE, idle_castles),
    Workload::new(
        "many-fronts",
        "1000 castles in a line, which take a million cells in a single turn",
        SIDE,
        many_fronts,
    ),
    Workload::new("wide-front", "200,000 castles, which take all other cells in a single round", SIDE, wide_front),
];

/// Player 1 at speed 1 on a path that winds through the first `rows` rows of a board of walls.
fn long_game(side: u32, rows: u32) -> Grid<Content> {
    let is_open = |Cell { row, column }| row % 2 == 0 || column == if row % 4 == 1 { side - 1 } else { 0 };
    let content = |cell: Cell| if cell.row < rows && is_open(cell) { Content::EMPTY } else { Content::WALL };
    let mut contents = Grid::from_fn(Size::new(side, side), content);
    contents[Cell::new(0, 0)] = castle(0);
    contents
}

/// Many rounds times many steps: for a program that caps the speed, but does not end a turn that takes nothing.
fn shut_in(side: u32, _: &mut Dice) -> Input {
    let mut contents = long_game(side, (side / 4).max(1));
    let players = Player::MAX_COUNT.min(side as usize);
    for index in 1..players {
        contents[Cell::new(side - 1, index as u32)] = castle(index);
    }
    kilani_input((0..players).map(|index| if index == 0 { 1 } else { MAX_SPEED }).collect(), contents)
}

/// Many rounds times many castles: for a program that keeps a castle in its frontier for good.
fn idle_castles(side: u32, _: &mut Dice) -> Input {
    let rows = (side / 10).max(1);
    let path = long_game(side, rows);
    kilani_input(vec![1, 1], Grid::from_fn(path.size(), |cell| if cell.row > rows { castle(1) } else { path[cell] }))
}

/// Many castles times many steps: for a program that searches from each castle, and again wherever it finds a
/// shorter way.
fn many_fronts(side: u32, _: &mut Dice) -> Input {
    let content = |cell: Cell| if cell.column == 0 { castle(0) } else { Content::EMPTY };
    let mut contents = Grid::from_fn(Size::new(side, side), content);
    contents[Cell::new(side - 1, side - 1)] = castle(1);
    kilani_input(vec![MAX_SPEED, 1], contents)
}

/// Many castles times many cells in one step: for a queue that is too short. Each castle has four neighbours that no
/// other castle touches, so a rival gets any that it misses.
fn wide_front(side: u32, _: &mut Dice) -> Input {
    let content = |Cell { row, column }| match (2 * row + column) % 5 {
        0 => castle(row as usize % 2),
        _ => Content::EMPTY,
    };
    let mut contents = Grid::from_fn(Size::new(side, side), content);
    contents[Cell::new(side - 1, side - 1)] = castle(1);
    kilani_input(vec![1, 1], contents)
}

fn kind(kind: &str, side: u32, dice: &mut Dice) -> Input {
    generate_valid(&Recipe {
        players: Some(Player::MAX_COUNT),
        ..recipe(Game::Kilani, kind, Size::new(side, side), dice)
    })
}

fn castle(index: usize) -> Content {
    Content::piece(Player::from_index(index))
}

/// An open board with two players in opposite corners.
fn corners(size: Size, speeds: [u32; 2]) -> Input {
    let mut contents = Grid::filled(size, Content::EMPTY);
    contents[Cell::new(0, 0)] = castle(0);
    contents[Cell::new(size.rows - 1, size.columns - 1)] = castle(1);
    kilani_input(speeds.into(), contents)
}

/// Player 2 takes whatever player 1 leaves of a path, so player 1's score gives away any cap on the speed.
fn race(length: u32) -> Input {
    kilani_input(vec![MAX_SPEED; 2], path(length, true))
}

/// A path of `length` empty cells that winds through a nearly square board, from a castle and perhaps to a rival's.
fn path(length: u32, has_rival: bool) -> Grid<Content> {
    let cells = length + 1 + u32::from(has_rival);
    let columns = (2 * cells).isqrt() + 1;
    // A lap is one row and the bend below its end.
    let place = |index: u32| {
        let (lap, along) = (index / (columns + 1), index % (columns + 1));
        let column = along.min(columns - 1);
        Cell::new(2 * lap + u32::from(along == columns), if lap % 2 == 0 { column } else { columns - 1 - column })
    };
    let end = place(cells - 1);
    let mut contents = Grid::filled(Size::new(end.row + 1, columns), Content::WALL);
    (1..=length).for_each(|index| contents[place(index)] = Content::EMPTY);
    contents[place(0)] = castle(0);
    if has_rival {
        contents[end] = castle(1);
    }
    contents
}
