//! Influence's course, puzzles and questions.

mod frames;
mod lessons;
mod puzzle;
mod question;

pub(super) use lessons::LESSONS;
pub(super) use puzzle::puzzle;
pub use question::Question;

use super::question::grouped;
use super::{Exercise, Programs, course};
use crate::grid::{Cell, Content, Player};
use crate::influence::analysis::{Analysis, Holder, UNREACHED, winning_moves};
use crate::influence::{Board, format};
use crate::input::{Game, Input};
use crate::judge::rules::notation;

/// Whose moves the lessons and puzzles are about.
const LEARNER: Player = Player::FIRST;

pub(super) struct Solved {
    board: Board,
    analysis: Analysis,
}

pub(super) fn lesson(number: usize) -> Exercise {
    let index = number.clamp(1, LESSONS.len()) - 1;
    let lesson = &LESSONS[index];
    let Input::Influence(boards) = notation::parse(Game::Influence, lesson.board) else { unreachable!() };
    let solved = Solved::of(&boards[0]);
    Exercise {
        place: course::place(&LESSONS, index),
        notes: course::notes(&LESSONS, index, &solved.figures(), Programs::influence()),
        board: format::print(&boards),
        frames: (lesson.frames)(&solved),
        start: lesson.start,
        posed: lesson.question.pose(),
    }
}

impl Solved {
    pub fn of(board: &Board) -> Self {
        Self { board: board.clone(), analysis: Analysis::of(board) }
    }

    fn figures(&self) -> [(&'static str, String); 7] {
        let cells = self.board.size().area() as u32;
        let moves = self.empty_cells().count() as u32;
        let best: Vec<_> = self.analysis.best_scores().iter().map(|score| format!("`{score}`")).collect();
        [
            ("cells", grouped(cells)),
            ("moves", grouped(moves)),
            ("checks", grouped(moves * cells)),
            ("score", grouped(self.score(LEARNER))),
            ("rival's score", grouped(self.score(Player::from_index(1)))),
            ("outlined", grouped(self.cells_to_win().map(|cell| self.outline_size(cell)).sum())),
            ("output", best.join(", ")),
        ]
    }

    fn empty_cells(&self) -> impl Iterator<Item = Cell> + Clone {
        self.board.contents().entries().filter_map(|(cell, content)| (content == Content::EMPTY).then_some(cell))
    }

    fn cells_to_win(&self) -> impl Iterator<Item = Cell> + Clone {
        self.empty_cells().filter(|&cell| self.holder(cell).player() != Some(LEARNER))
    }

    fn outline_size(&self, cell: Cell) -> u32 {
        winning_moves(&self.board, self.analysis.territory(), cell).values().iter().map(|&wins| u32::from(wins)).sum()
    }

    fn holder(&self, cell: Cell) -> Holder {
        self.analysis.territory().holders()[cell]
    }

    /// Steps to the nearest piece.
    fn distance(&self, cell: Cell) -> u32 {
        self.analysis.territory().distances()[cell].into()
    }

    fn greatest_distance(&self) -> u32 {
        let distances = self.analysis.territory().distances().values().iter();
        distances.filter(|&&steps| steps != UNREACHED).max().map_or(0, |&steps| steps.into())
    }

    fn score(&self, player: Player) -> u32 {
        self.analysis.territory().scores()[player.index()]
    }

    /// None unless the player can play there.
    fn gain(&self, player: Player, cell: Cell) -> Option<u32> {
        Some(self.analysis.value(player, cell)? - self.score(player))
    }

    fn best_gain(&self, player: Player) -> u32 {
        self.analysis.best_scores()[player.index()] - self.score(player)
    }
}
