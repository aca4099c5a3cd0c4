//! Whole games of Influence: the rules of play, and the search held to plain minimax and to known results.

#[allow(dead_code)]
#[path = "../solvers/boards.rs"]
mod boards;
#[cfg(feature = "cli")]
mod command;
mod known;
mod limits;
mod minimax;
mod openings;
mod perfect;
mod play;
#[path = "../reference/mod.rs"]
mod reference;
mod review;
mod strengths;
mod words;

use landgrab::grid::{Cell, Content, Grid, Layout, Player, Size};
use landgrab::influence::Board;
use landgrab::influence::play::{Finding, Position, Watcher};

/// Lets a search go on for so many polls, and keeps what it reports.
struct Patience {
    polls: u32,
    has_stopped: bool,
    findings: Vec<Finding>,
}

impl Patience {
    fn of(polls: u32) -> Self {
        Self { polls, has_stopped: false, findings: Vec::new() }
    }

    fn endless() -> Self {
        Self::of(u32::MAX)
    }
}

impl Watcher for Patience {
    fn should_stop(&mut self) -> bool {
        assert!(!self.has_stopped, "the search went on after it was stopped");
        self.has_stopped = self.polls == 0;
        self.polls = self.polls.saturating_sub(1);
        self.has_stopped
    }

    fn found(&mut self, finding: &Finding) {
        self.findings.push(*finding);
    }
}

fn empty_board(players: usize, layout: Layout, rows: u32, columns: u32) -> Board {
    Board::new(players, layout, Grid::filled(Size::new(rows, columns), Content::EMPTY)).unwrap()
}

/// The cells with these names, as moves.
fn moves(names: &str) -> Vec<Option<Cell>> {
    let cell = |name: &str| Cell::new(u32::from(name.as_bytes()[0] - b'A'), name[1..].parse::<u32>().unwrap() - 1);
    names.split_whitespace().map(|name| Some(cell(name))).collect()
}

fn after(start: &Position, moves: &[Option<Cell>]) -> Position {
    moves.iter().fold(start.clone(), |position, &cell| position.play(cell).unwrap())
}

/// A two-player game on an empty hexagonal board.
fn opening(rows: u32, columns: u32, moves: u32) -> Position {
    Position::new(empty_board(2, Layout::Hexagonal, rows, columns), Player::FIRST, moves).unwrap()
}
