//! A grid of the board's shape in an output, as people print to debug.

use crate::grid::{Content, Grid, Player};
use crate::input::answer::Answer;
use crate::input::{Game, Input};
use crate::judge::compare::tokens;
use crate::judge::contrast::{Contrast, Holding};
use crate::kilani::timeline::Timeline;

/// The last grid of owners in `output`, against the end of a Kilani game or the Influence board as it is given.
pub fn contrast(input: &Input, data_set: usize, expected: &Answer, output: &str) -> Option<Contrast> {
    // On a board of one row or column, the answer itself could pass for a grid.
    tokens(output).nth(tokens(&expected.to_string()).count())?;
    match input {
        Input::Influence(boards) => {
            let board = &boards[data_set];
            Some(Contrast::influence(board, None, find(Game::Influence, board.contents(), board.players(), output)?))
        }
        Input::Kilani(board) => {
            let actual = find(Game::Kilani, board.contents(), board.players(), output)?;
            Some(Contrast::kilani(board, &Timeline::of(board), actual))
        }
    }
}

/// A grid must show every piece as its owner's, which tells it from a grid of distances or of visits.
fn find(game: Game, given: &Grid<Content>, players: usize, output: &str) -> Option<Grid<Holding>> {
    let size = given.size();
    let columns = size.columns as usize;
    let area = size.area();
    // The cells of the lines that are taken for rows so far, from the last backwards.
    let mut owners: Vec<Option<Player>> = Vec::new();
    let mut lines = output.lines().rev().filter(|line| !line.trim().is_empty()).peekable();
    if size.rows == 1 {
        lines.next_if(|line| tokens(line).count() == players);
    }
    // Each window of rows is tried in turn. Past a few, a long run of rows would take quadratic time.
    let mut windows = 0..8;
    for line in lines {
        match read_row(game, line, columns, players) {
            Some(row) => owners.extend(row.into_iter().rev()),
            None => owners.clear(),
        }
        let Some(start) = owners.len().checked_sub(area) else { continue };
        windows.next()?;
        let cells = given.values().iter().zip(owners[start..].iter().rev());
        if cells.clone().all(|(content, &owner)| content.player().is_none_or(|player| owner == Some(player))) {
            let holdings = cells.map(|(&content, &owner)| Holding::at_end(content, owner));
            return Some(Grid::from_vec(size, holdings.collect()));
        }
    }
    None
}

/// Cells stand side by side, or apart, or as a list that Python prints.
fn read_row(game: Game, line: &str, columns: usize, players: usize) -> Option<Vec<Option<Player>>> {
    let is_gap = |character: char| character.is_whitespace() || "[],'\"|".contains(character);
    let owner = |item: &str| {
        let content = match *item.as_bytes() {
            [symbol] => game.alphabet().content(symbol),
            _ => None,
        };
        let index = match (content, item) {
            (Some(content), _) => content.player().map(Player::index),
            (None, "0" | "-1" | "-2" | "=" | "X" | "x" | "*" | "?" | "-" | "_") => None,
            (None, _) => Some(item.parse::<usize>().ok()?.checked_sub(1)?),
        };
        index.is_none_or(|index| index < players).then(|| index.map(Player::from_index))
    };
    let items: Vec<_> = line.split(is_gap).filter(|item| !item.is_empty()).take(columns + 1).collect();
    match items[..] {
        _ if items.len() == columns => items.into_iter().map(owner).collect(),
        [row] if row.len() == columns => (0..columns).map(|column| owner(row.get(column..=column)?)).collect(),
        _ => None,
    }
}
