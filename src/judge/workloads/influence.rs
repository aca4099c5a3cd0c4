use super::{Measure, Workload};
use crate::grid::{Cell, Content, Grid, Player, Size};
use crate::input::{Game, Input};
use crate::judge::boards::influence_board;
use crate::judge::dice::Dice;
use crate::judge::generate::Recipe;
use crate::judge::trials::{self, generate_valid, recipe};

const SIDE: (Measure, u32) = (Measure::Side, 26);
const DATA_SETS: (Measure, u32) = (Measure::DataSets, 100);

pub static LONG_SIDES: [Workload; 2] = [
    Workload::new("crowded", "a 26×26 board with few empty cells", SIDE, |side, dice| {
        boards(side, 4, (side * side - side) as usize, dice)
    }),
    Workload::new("far-corner", "a 26×26 board with cells 50 steps from the nearest piece", SIDE, |side, _| {
        let mut contents = Grid::filled(Size::new(side, side), Content::EMPTY);
        contents[Cell::new(0, 0)] = Content::piece(Player::FIRST);
        Input::Influence(vec![influence_board(2, contents)])
    }),
];

pub static FULL_SIZE: [Workload; 4] = [
    Workload::new("two-pieces", "a 26×26 board with two pieces", SIDE, |side, dice| boards(side, 2, 2, dice)),
    Workload::new("sparse", "a 26×26 board with a dozen pieces", SIDE, |side, dice| {
        boards(side, 3, side as usize * 12 / 26, dice)
    }),
    Workload::new("many-data-sets", "100 small data sets", DATA_SETS, |count, dice| {
        trials::influence(&(0..count).map(|_| dice.between(1..=7)).collect::<Vec<_>>(), dice)
    }),
    Workload {
        is_too_slow_for_scripts: true,
        ..Workload::new("worst-case", "the contest's worst case, 100 boards of 26×26", DATA_SETS, worst_case)
    },
];

/// Most are sparse, for the most moves. Moves times pieces is greatest on the few that are half full.
fn worst_case(count: u32, dice: &mut Dice) -> Input {
    let board = |index| match boards(26, 4, if index % 10 == 9 { 26 * 26 / 2 } else { 8 }, dice) {
        Input::Influence(boards) => boards,
        Input::Kilani(_) => unreachable!("the recipe is for Influence"),
    };
    Input::Influence((0..count).flat_map(board).collect())
}

fn boards(side: u32, players: usize, pieces: usize, dice: &mut Dice) -> Input {
    let plain = recipe(Game::Influence, "largest", Size::new(side, side), dice);
    generate_valid(&Recipe { players: Some(players), pieces: Some(pieces), data_sets: Some(1), ..plain })
}
