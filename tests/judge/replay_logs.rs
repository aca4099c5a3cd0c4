//! Programs of the usual designs, which write the logs that a recorder would.

use std::fmt::Write;

use landgrab::grid::{Cell, Content, Grid, Layout, Player};
use landgrab::input::Input;
use landgrab::input::answer::Answer;
use landgrab::judge::session::Ending;

use crate::support::parse;

pub struct Logged {
    pub ending: Ending,
    pub output: String,
    pub log: String,
}

/// Where a Kilani program keeps what it has taken: the lines of the log for one cell and its player, who is from 0.
pub type Design = fn(row: u32, column: u32, player: u32) -> String;

#[derive(Clone, Copy, PartialEq)]
pub enum Fault {
    None,
    /// Line 16 is never asked about the cell to the right.
    NeverRight,
    OneStepATurn,
    /// Player 1's total is one too high.
    Miscounts,
    /// Line 16 reads below the last row.
    NoBoundsCheck,
    /// The loop of line 10 waits until every cell is taken.
    WaitsForAll,
    /// Line 12 reads the whole board in every turn.
    Rescans,
}

pub const OWNER_GRID: Design = |row, column, player| format!("w 17 grid {row},{column} '{}", 49 + player);

pub fn kilani(design: Design, fault: Fault, input: &str) -> Logged {
    let Input::Kilani(board) = parse(input) else { panic!("not Kilani") };
    let size = board.size();
    let mut grid = board.contents().clone();
    let code = |content| u32::from(landgrab::kilani::symbol(content));
    let mut log = String::new();
    let mut fronts = vec![Vec::new(); board.players()];
    for (cell, content) in grid.entries() {
        writeln!(log, "r 5 grid {},{} '{}", cell.row, cell.column, code(content)).unwrap();
        if let Some(player) = content.player() {
            fronts[player.index()].push(cell);
        }
    }
    let mut totals: Vec<_> = fronts.iter().map(Vec::len).collect();
    let (mut scans, mut looks) = (0, 0);
    while fronts.iter().any(|front| !front.is_empty()) {
        for (player, front) in fronts.iter_mut().enumerate() {
            for (cell, content) in grid.entries().filter(|_| fault == Fault::Rescans && player == 0) {
                scans += 1;
                writeln!(log, "r 12 grid {},{} '{}", cell.row, cell.column, code(content)).unwrap();
            }
            let speed = if fault == Fault::OneStepATurn { 1 } else { board.speeds()[player] };
            for step in 0..speed.min(size.area() as u32) {
                for from in std::mem::take(front) {
                    writeln!(log, "v step={step} turn={player} players={}", board.players()).unwrap();
                    if fault == Fault::NoBoundsCheck && from.row + 1 == size.rows {
                        write!(log, "r 16 grid {},{} !\ne 16", size.rows, from.column).unwrap();
                        return Logged { ending: Ending::Crashed { how: "raised".into() }, output: String::new(), log };
                    }
                    let is_tried = |to: &Cell| fault != Fault::NeverRight || to.column <= from.column;
                    for to in Layout::Square.neighbours(size, from).filter(is_tried) {
                        looks += 1;
                        writeln!(log, "r 16 grid {},{} '{}", to.row, to.column, code(grid[to])).unwrap();
                        if grid[to] == Content::EMPTY {
                            grid[to] = Content::piece(Player::from_index(player));
                            writeln!(log, "{}", design(to.row, to.column, player as u32)).unwrap();
                            totals[player] += 1;
                            front.push(to);
                        }
                    }
                }
            }
        }
    }
    write!(log, "c 12 {scans}\nc 16 {looks}\nc 2 1000000\nl 2 1000000 1000000").unwrap();
    if fault == Fault::WaitsForAll && grid.values().contains(&Content::EMPTY) {
        log += "\nl 10 500000 9000000\nl 11 2 8";
        return Logged { ending: Ending::TimedOut, output: String::new(), log };
    }
    totals[0] += usize::from(fault == Fault::Miscounts);
    Logged {
        ending: Ending::Exited,
        output: totals.iter().fold(String::new(), |text, total| format!("{text}{total} ")),
        log,
    }
}

/// Keeps `near[player][row][column]` by `distance`, and if it `clears` that, does so for each data set. Its output
/// is right unless any of those is wrong.
pub fn influence(distance: fn(Cell, Cell) -> u32, clears: bool, input: &str) -> Logged {
    let input = parse(input);
    let Input::Influence(boards) = &input else { panic!("not Influence") };
    let mut answer = Answer::of(&input);
    let mut near = vec![Grid::filled(landgrab::grid::Size::new(9, 9), 99); 4];
    let mut log = String::new();
    for (board, scores) in boards.iter().zip(&mut answer.scores) {
        for (player, layer) in near.iter_mut().enumerate().take(board.players()) {
            let own =
                board.contents().entries().filter(|&(_, content)| content.player() == Some(Player::from_index(player)));
            for cell in board.size().cells() {
                let nearest = |distance: fn(Cell, Cell) -> u32| {
                    own.clone().map(|(piece, _)| distance(piece, cell)).min().unwrap_or(99)
                };
                let Cell { row, column } = cell;
                if clears {
                    layer[cell] = 99;
                    writeln!(log, "w 7 near {player},{row},{column} 99").unwrap();
                }
                if nearest(distance) < layer[cell] {
                    layer[cell] = nearest(distance);
                    writeln!(log, "w 9 near {player},{row},{column} {}", layer[cell]).unwrap();
                }
                scores[player] += u32::from(layer[cell] != nearest(|a, b| Layout::Hexagonal.distance(a, b)));
            }
        }
    }
    Logged { ending: Ending::Exited, output: answer.to_string(), log }
}
