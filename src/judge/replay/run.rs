//! One recorded run, checked, with the board that it is about.

use super::Recording;
use super::log::Log;
use super::plan::{MAX_SIDE, Purpose};
use crate::grid::{Cell, Content, Grid, Size};
use crate::input::answer::Answer;
use crate::input::read::read;
use crate::input::{Game, Input};
use crate::judge::compare::tokens;
use crate::judge::diagnosis::form::claimed_scores;
use crate::judge::session::Ending;
use crate::{influence, kilani};

/// The rest repeats itself.
const MAX_EVENTS_OF_ENDLESS_PROBE: usize = 3000;

pub enum Board {
    Influence(influence::Board),
    Kilani(kilani::Board),
}

pub struct Run {
    pub purpose: Purpose,
    /// The input's last.
    pub board: Board,
    pub data_sets: usize,
    pub log: Log,
    pub ending: Ending,
    pub output: String,
    /// What the program printed for that board, if it came to an answer.
    pub scores: Option<Vec<u32>>,
    pub right_scores: Vec<u32>,
}

impl Run {
    pub fn of(game: Game, recording: &Recording) -> Option<Self> {
        let input = read(recording.task.input.as_bytes(), Some(game)).ok()?.input;
        let board = match &input {
            Input::Influence(boards) => Board::Influence(boards.last()?.clone()),
            Input::Kilani(board) => Board::Kilani(board.clone()),
        };
        if board.size().longer_side() > MAX_SIDE {
            return None;
        }
        let mut answer = Answer::of(&input);
        let scores = (recording.ending == Ending::Exited).then(|| last_scores(&answer, &recording.output)).flatten();
        let mut log = Log::parse(&recording.log)?;
        if recording.task.purpose == Purpose::Probe && recording.ending == Ending::TimedOut {
            log.events.truncate(MAX_EVENTS_OF_ENDLESS_PROBE);
        }
        Some(Self {
            purpose: recording.task.purpose,
            board,
            data_sets: answer.scores.len(),
            log,
            ending: recording.ending.clone(),
            output: recording.output.clone(),
            scores,
            right_scores: answer.scores.pop()?,
        })
    }

    pub fn is_right(&self) -> bool {
        self.scores.as_ref() == Some(&self.right_scores)
    }
}

/// Debug prints are no fault here, so failing an answer's form the last numbers serve.
fn last_scores(answer: &Answer, output: &str) -> Option<Vec<u32>> {
    claimed_scores(answer, output).and_then(|mut scores| scores.pop()).or_else(|| {
        let mut last = tokens(output).rev();
        let scores = answer.scores.last()?.iter().map(|_| last.next()?.parse().ok());
        Some(scores.collect::<Option<Vec<_>>>()?.into_iter().rev().collect())
    })
}

impl Board {
    pub fn contents(&self) -> &Grid<Content> {
        match self {
            Self::Influence(board) => board.contents(),
            Self::Kilani(board) => board.contents(),
        }
    }

    pub fn size(&self) -> Size {
        self.contents().size()
    }

    pub fn players(&self) -> usize {
        match self {
            Self::Influence(board) => board.players(),
            Self::Kilani(board) => board.players(),
        }
    }

    pub fn input(&self) -> Input {
        match self {
            Self::Influence(board) => Input::Influence(vec![board.clone()]),
            Self::Kilani(board) => Input::Kilani(board.clone()),
        }
    }

    pub fn symbol(&self, content: Content) -> char {
        match self {
            Self::Influence(_) => influence::symbol(content),
            Self::Kilani(_) => kilani::symbol(content),
        }
    }

    pub fn cell_name(&self, cell: Cell) -> String {
        match self {
            Self::Influence(_) => influence::cell_name(cell),
            Self::Kilani(_) => kilani::cell_name(cell),
        }
    }
}
