//! The random inputs of a test, in order. Each depends on the game, the seed and its index alone.

use std::ops::Range;

use super::boards::kilani_input;
use super::dice::Dice;
use super::generate::{Recipe, generate};
use crate::grid::{Cell, Content, Grid, Layout, Player, Size};
use crate::input::{Game, Input};
use crate::kilani::MAX_SPEED;

/// Some mistakes show on under 1% of small boards, and shrinking a larger board gets stuck, so most inputs are small.
pub const SMALL: Range<u32> = 0..1000;
/// The most cells in a small input, over all its data sets.
pub const SMALL_CELLS: usize = 30;
pub const MEDIUM: Range<u32> = SMALL.end..SMALL.end + 50;

pub fn trial(game: Game, seed: u64, index: u32) -> Input {
    let dice = &mut Dice::nth(seed, index);
    match game {
        Game::Kilani => kilani(SMALL.contains(&index), dice),
        Game::Influence if SMALL.contains(&index) => influence(&small_sides(dice), dice),
        Game::Influence => influence(&[dice.between(6..=12)], dice),
    }
}

/// The cells of all of an input's boards.
pub fn cells(input: &Input) -> usize {
    match input {
        Input::Influence(boards) => boards.iter().map(|board| board.size().area()).sum(),
        Input::Kilani(board) => board.size().area(),
    }
}

pub(super) fn recipe(game: Game, kind: &str, size: Size, dice: &mut Dice) -> Recipe {
    Recipe { kind: Some(kind.into()), size: Some(size), ..Recipe::new(game, dice.seed()) }
}

pub(super) fn generate_valid(recipe: &Recipe) -> Input {
    generate(recipe).expect("a trial's recipe keeps to the limits")
}

fn kilani(is_small: bool, dice: &mut Dice) -> Input {
    let size = if is_small { small_size(dice) } else { Size::new(dice.between(6..=50), dice.between(6..=50)) };
    // Two mistakes show on under 2% of mixed boards, so each has a kind of its own.
    match dice.between(1..=6) {
        // A race needs a cell more than two steps from the first castle, and at most 13 cells are nearer.
        1 if size.area() > 13 => race(size, dice),
        2 if size.rows.min(size.columns) > 2 => detour(size, dice),
        _ => mixed(size, dice),
    }
}

fn small_size(dice: &mut Dice) -> Size {
    let rows = dice.between(1..=6);
    let longest = SMALL_CELLS as u32 / rows;
    let columns = if dice.one_in(4) { dice.between(1..=longest) } else { dice.between(3..=longest.min(9)) };
    if dice.one_in(3) { Size::new(columns, rows) } else { Size::new(rows, columns) }
}

/// Any terrain with any mix of speeds.
fn mixed(size: Size, dice: &mut Dice) -> Input {
    const SPEEDS: [&[u32]; 6] = [&[1], &[1, 2, 3], &[1, 2, 3], &[2, 3, 4, 5], &[1, 2, 7, MAX_SPEED], &[MAX_SPEED]];
    let kind = dice.pick(&["open", "open", "open", "walls", "walls", "maze", "corridor", "sealed-rooms"]);
    let players = if dice.one_in(5) { dice.count(1..=Player::MAX_COUNT) } else { dice.count(2..=3) }.min(size.area());
    let spare = if dice.one_in(10) { size.area() } else { size.area().isqrt() };
    let castles = (players + dice.count(0..=spare)).min(size.area());
    let speeds = dice.pick(&SPEEDS);
    let contents = terrain(kind, size, players, castles, dice);
    kilani_input((0..players).map(|_| dice.pick(speeds)).collect(), contents)
}

/// A fast player with several castles against a slow one with one: where it matters that all castles move at once.
fn race(size: Size, dice: &mut Dice) -> Input {
    let mut contents = Grid::filled(size, Content::EMPTY);
    let [fast, slow] = [0, 1].map(|index| Content::piece(Player::from_index(index)));
    let first = size.cell_at(dice.count(0..=size.area() - 1));
    let near = |cell: &Cell| Layout::Square.distance(first, *cell) <= 2;
    let (near, far): (Vec<_>, Vec<_>) = size.cells().partition(near);
    for cell in [first, dice.pick(&near), dice.pick(&near)] {
        contents[cell] = fast;
    }
    contents[dice.pick(&far)] = slow;
    kilani_input(vec![dice.between(2..=4), dice.between(1..=3)], contents)
}

/// A very fast player on a winding path: where it matters that a turn can be longer than a side.
fn detour(size: Size, dice: &mut Dice) -> Input {
    let kind = dice.pick(&["maze", "corridor", "walls"]);
    let contents = terrain(kind, size, 2, 2, dice);
    kilani_input(vec![size.area() as u32, dice.between(1..=9)], contents)
}

fn terrain(kind: &str, size: Size, players: usize, castles: usize, dice: &mut Dice) -> Grid<Content> {
    let recipe = Recipe { players: Some(players), pieces: Some(castles), ..recipe(Game::Kilani, kind, size, dice) };
    let Input::Kilani(board) = generate_valid(&recipe) else { unreachable!("the recipe is for Kilani") };
    board.contents().clone()
}

/// Often more than one board, to catch what a program carries over from one data set to the next.
fn small_sides(dice: &mut Dice) -> Vec<u32> {
    let mut sides: Vec<u32> = vec![dice.pick(&[1, 2, 3, 3, 4, 4, 5, 5])];
    let mut room = SMALL_CELLS as u32 - sides[0].pow(2);
    while room > 0 && dice.one_in(3) {
        let side = dice.between(1..=room.isqrt());
        sides.push(side);
        room -= side.pow(2);
    }
    sides
}

pub(super) fn influence(sides: &[u32], dice: &mut Dice) -> Input {
    let kinds = ["sparse", "sparse", "sparse", "sparse", "dense", "dense", "absent-player", "full", "empty"];
    let boards = sides.iter().flat_map(|&side| {
        let kind = dice.pick(&kinds);
        let Input::Influence(boards) = generate_valid(&recipe(Game::Influence, kind, Size::new(side, side), dice))
        else {
            unreachable!("the recipe is for Influence")
        };
        boards
    });
    Input::Influence(boards.collect())
}
