//! Lessons and puzzles. Each is an [`Exercise`]: a board, frames to step through, and a [`Question`] that the solver
//! marks. Any other board can be given a question too.
//!
//! In every text here, `*word*` is a new term, `` `word` `` is code, and `[1]` is the piece of player 1.

mod course;
mod exercise;
mod influence;
mod kilani;
mod programs;
mod question;

pub use exercise::{CodeLine, Exercise, Frame, Notes, Place, Shot};
pub use programs::{Program, Programs};
pub use question::{Choice, Feedback, Posed, Question, Sequel, Verdict};

use crate::grid::{Cell, Player};
use crate::input::{Game, Input};
use crate::judge::dice::Dice;

/// A puzzle's level is its seed modulo this, so that the seed alone names the puzzle.
const LEVELS: u32 = 5;

/// The lesson with this number, from 1. A number outside the course gives the nearest lesson.
pub fn lesson(game: Game, number: usize) -> Exercise {
    match game {
        Game::Influence => influence::lesson(number),
        Game::Kilani => kilani::lesson(number),
    }
}

/// The number of the lesson that teaches one of the judge's rules.
pub fn lesson_on(game: Game, rule: &str) -> usize {
    match game {
        Game::Influence => course::teaching(&influence::LESSONS, rule),
        Game::Kilani => course::teaching(&kilani::LESSONS, rule),
    }
}

/// The same puzzle on every platform.
pub fn puzzle(game: Game, seed: u32) -> Exercise {
    let level = seed % LEVELS;
    let next_block = (seed - level).checked_add(2 * LEVELS).map_or(0, |end| end - LEVELS);
    let next = (next_block..next_block + LEVELS).collect();
    let place = Place::Puzzle { seed, level: level + 1, next };
    let dice = &mut Dice::new(seed.into());
    match game {
        Game::Influence => influence::puzzle(place, level as usize, dice),
        Game::Kilani => kilani::puzzle(place, level as usize, dice),
    }
}

/// The game's own question: the player's best move in Influence, and who takes a cell in Kilani. None if the board
/// leaves nothing to ask.
pub fn pose(input: &Input, data_set: usize, player: Player) -> Option<Posed> {
    match input {
        Input::Influence(boards) => influence::Solved::of(boards.get(data_set)?).pose_best_move(player),
        Input::Kilani(board) => kilani::Solved::of(board).pose_taker(),
    }
}

/// Marks the cell that was picked, or without one gives the answer away. None if the question is not of this board.
pub fn mark(input: &Input, data_set: usize, question: Question, pick: Option<Cell>) -> Option<Feedback> {
    match (input, question) {
        (Input::Influence(boards), Question::Influence(question)) => {
            influence::Solved::of(boards.get(data_set)?).mark(question, pick)
        }
        (Input::Kilani(board), Question::Kilani(question)) => kilani::Solved::of(board).mark(question, pick),
        (Input::Influence(_), Question::Kilani(_)) | (Input::Kilani(_), Question::Influence(_)) => None,
    }
}
