//! The answer to a whole input.

use std::fmt;
use std::io::Read;

use super::read::{Scanned, scan};
use super::{ALPHABETS, Game, Input};
use crate::influence::Board;
use crate::influence::analysis::Solver;
use crate::kilani::flood::Field;
use crate::text::{Note, ReadError, Scanner};

/// What the contest asks for. It displays as exactly the contest's output.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Answer {
    /// The game, which decides the form of the output.
    pub game: Game,
    /// Each player's score in each data set. Kilani has one data set.
    pub scores: Vec<Vec<u32>>,
}

impl Answer {
    /// Solves every board of `input`.
    pub fn of(input: &Input) -> Self {
        let scores = match input {
            Input::Influence(boards) => {
                let mut solver = Solver::default();
                boards.iter().map(|board| solver.best_scores(board, &mut |_| {})).collect()
            }
            Input::Kilani(board) => vec![Field::of(board).totals(board.speeds())],
        };
        Self { game: input.game(), scores }
    }
}

/// Solves a text while reading it, which is faster and leaner than keeping its boards for [`Answer::of`].
///
/// # Errors
///
/// Those of [`read`](super::read::read), and any that `source` gives.
pub fn solve(source: &mut dyn Read, game: Option<Game>) -> Result<(Answer, Vec<Note>), ReadError> {
    let mut scanner = Scanner::new(source, ALPHABETS, 1)?;
    let mut solver = Solver::default();
    let mut scores = Vec::new();
    let mut slow_boards = Vec::new();
    let mut take_board = |board: Board, _| {
        if board.is_open_hexagonal() {
            scores.push(solver.best_scores(&board, &mut |_| {}));
        } else {
            // These can take seconds, so they wait until the text is accepted. Their limit keeps them small.
            slow_boards.push((scores.len(), board));
            scores.push(Vec::new());
        }
    };
    let answer = match scan(&mut scanner, game, &mut take_board, Field::new)? {
        Scanned::Influence => {
            for (index, board) in slow_boards {
                scores[index] = solver.best_scores(&board, &mut |_| {});
            }
            Answer { game: Game::Influence, scores }
        }
        Scanned::Kilani { speeds, rows } => Answer { game: Game::Kilani, scores: vec![rows.totals(&speeds)] },
    };
    Ok((answer, scanner.into_notes()))
}

impl fmt::Display for Answer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (number, scores) in (1_u32..).zip(&self.scores) {
            let separator = match self.game {
                Game::Influence => writeln!(f, "DATA SET #{number}").map(|()| "\n")?,
                Game::Kilani => " ",
            };
            for (index, score) in scores.iter().enumerate() {
                write!(f, "{score}{}", if index + 1 < scores.len() { separator } else { "\n" })?;
            }
        }
        Ok(())
    }
}
