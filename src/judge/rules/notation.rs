//! Boards on one line, and their variations.
//!
//! Kilani gives the speeds, a colon and the rows: `2 1: 1.. ..2`. Influence gives the number of players in place of
//! the speeds, with a bar between data sets: `2: !. .@ | 3: #`.

use crate::grid::{Cell, Content, Grid, Player, Size};
use crate::input::{Game, Input};
use crate::judge::boards::{influence_board, kilani_input};
use crate::{influence, kilani};

/// For the rules' own boards, which tests hold to be valid.
pub fn parse(game: Game, text: &str) -> Input {
    let board = |text: &str, symbol: fn(Content) -> char, players: usize| {
        let (numbers, rows) = text.split_once(':').expect("a colon follows the numbers");
        let numbers: Vec<u32> = numbers.split_whitespace().flat_map(str::parse).collect();
        let content = |character| {
            let mut contents = Player::all(players).map(Content::piece).chain([Content::WALL]);
            contents.find(|&content| symbol(content) == character).unwrap_or(Content::EMPTY)
        };
        let cells: Vec<_> = rows.split_whitespace().flat_map(str::chars).map(content).collect();
        let height = rows.split_whitespace().count();
        (numbers, Grid::from_vec(Size::new(height as u32, (cells.len() / height) as u32), cells))
    };
    match game {
        Game::Influence => {
            let data_sets = text.split('|').map(|text| board(text, influence::symbol, influence::MAX_PLAYERS));
            Input::Influence(
                data_sets.map(|(players, contents)| influence_board(players[0] as usize, contents)).collect(),
            )
        }
        Game::Kilani => {
            let (speeds, contents) = board(text, kilani::symbol, Player::MAX_COUNT);
            kilani_input(speeds, contents)
        }
    }
}

/// The input under each of its board's symmetries, itself first. All have the same answer.
pub fn symmetries(input: &Input) -> Vec<Input> {
    match input {
        // A single mirror would turn the hexagons' diagonal into the other one.
        Input::Influence(boards) => [0b000, 0b011, 0b100, 0b111]
            .map(|symmetry| {
                let turn =
                    |board: &influence::Board| influence_board(board.players(), turned(board.contents(), symmetry));
                Input::Influence(boards.iter().map(turn).collect())
            })
            .into(),
        Input::Kilani(board) => {
            (0..8).map(|symmetry| kilani_input(board.speeds().to_vec(), turned(board.contents(), symmetry))).collect()
        }
    }
}

/// The symmetries, and the first and last of them with the players in reverse order.
pub fn variations(input: &Input) -> Vec<Input> {
    let mut all = symmetries(input);
    all.extend([reversed(input), reversed(&all[all.len() - 1])]);
    all
}

/// The bits of `symmetry` reverse the columns, reverse the rows, and exchange rows and columns.
fn turned(contents: &Grid<Content>, symmetry: u8) -> Grid<Content> {
    let Size { rows, columns } = contents.size();
    let is_transposed = symmetry & 0b100 != 0;
    Grid::from_fn(if is_transposed { Size::new(columns, rows) } else { contents.size() }, |cell| {
        let (row, column) = if is_transposed { (cell.column, cell.row) } else { (cell.row, cell.column) };
        let row = if symmetry & 0b010 == 0 { row } else { rows - 1 - row };
        let column = if symmetry & 0b001 == 0 { column } else { columns - 1 - column };
        contents[Cell::new(row, column)]
    })
}

/// The players take their speeds with them.
fn reversed(input: &Input) -> Input {
    let renumber = |contents: &Grid<Content>, players: usize| {
        let opposite = |player: Player| Content::piece(Player::from_index(players - 1 - player.index()));
        contents.map(|content| content.player().map_or(content, opposite))
    };
    match input {
        Input::Influence(boards) => {
            let swap = |board: &influence::Board| {
                influence_board(board.players(), renumber(board.contents(), board.players()))
            };
            Input::Influence(boards.iter().map(swap).collect())
        }
        Input::Kilani(board) => {
            kilani_input(board.speeds().iter().rev().copied().collect(), renumber(board.contents(), board.players()))
        }
    }
}
