//! What can be asked of an Influence board.

use std::cmp::Ordering;

use serde::{Deserialize, Serialize};

use super::{LEARNER, Solved};
use crate::grid::{Cell, Content, Player};
use crate::influence::analysis::{Holder, nearest_pieces};
use crate::influence::cell_name;
use crate::learn::question::{badge, counted, grouped};
use crate::learn::{self, Feedback, Posed};

/// All but `BestMove` count steps as if there were no walls, as there are none in the lessons.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Question {
    AtDistance(u32),
    /// It is answered by the piece that is nearest to this cell.
    NearestTo(Cell),
    TiedAt(u32),
    /// Another cell that a move here would win.
    WonBy(Cell),
    /// A move that wins this cell from as far away as any does.
    RimOf(Cell),
    BestMove(Player),
}

impl Question {
    pub(super) fn pose(self) -> Posed {
        let marked = |cell| format!("{}, the cell with the question mark", cell_name(cell));
        let prompt = match self {
            Question::AtDistance(steps) => format!("Pick a cell that is {} from the piece.", counted(steps, "step")),
            Question::NearestTo(cell) => format!("Pick the piece that is nearest to {}.", marked(cell)),
            Question::TiedAt(step) => format!("Pick a cell that step {step} will tie."),
            Question::WonBy(cell) => format!("[1] plays on {}. Pick another cell that this wins.", marked(cell)),
            Question::RimOf(cell) => format!("Pick a move that wins {}, from as far away as possible.", marked(cell)),
            Question::BestMove(player) => format!("Pick the move that gains {} the most cells.", badge(player)),
        };
        let asked = match self {
            Question::NearestTo(cell) | Question::WonBy(cell) | Question::RimOf(cell) => Some(cell),
            Question::AtDistance(_) | Question::TiedAt(_) | Question::BestMove(_) => None,
        };
        Posed { question: learn::Question::Influence(self), prompt, asked, choices: Vec::new() }
    }
}

impl Solved {
    pub fn pose_best_move(&self, player: Player) -> Option<Posed> {
        self.analysis.best_cells(player).next().map(|_| Question::BestMove(player).pose())
    }

    pub fn mark(&self, question: Question, pick: Option<Cell>) -> Option<Feedback> {
        let cell = pick.or_else(|| self.board.size().cells().find(|&cell| self.is_right(question, cell)))?;
        let content = self.board.contents().get(cell)?;
        let void = |words| Some(Feedback::void(cell, format!("{} {words}", cell_name(cell))));
        match (question, content.player()) {
            (Question::NearestTo(_), Some(_)) => {}
            (Question::NearestTo(_), None) => return void("holds no piece. Pick one of the discs."),
            (Question::WonBy(played), _) if played == cell => return void("is the move itself. Pick another cell."),
            (_, Some(_)) => return void("holds a piece. Pick an empty cell."),
            _ if content == Content::WALL => return void("is a wall. Pick an empty cell."),
            _ => {}
        }
        let is_right = self.is_right(question, cell);
        let reason = format!("{} {}", cell_name(cell), self.reason(question, cell, is_right)?);
        let feedback = Feedback::new(cell, is_right, reason);
        Some(match question {
            Question::BestMove(player) => feedback.showing(cell, self.story_of_move(player, cell)),
            Question::RimOf(asked) if is_right => feedback.showing(asked, self.story_of_outline(asked)),
            _ => feedback,
        })
    }

    fn steps(&self, from: Cell, to: Cell) -> u32 {
        self.board.layout().distance(from, to)
    }

    fn is_right(&self, question: Question, cell: Cell) -> bool {
        match question {
            Question::AtDistance(steps) => self.distance(cell) == steps,
            Question::NearestTo(asked) => self.distance(cell) == 0 && self.steps(cell, asked) == self.distance(asked),
            Question::TiedAt(step) => self.holder(cell) == Holder::TIED && self.distance(cell) == step,
            Question::WonBy(played) => {
                cell != played
                    && self.holder(cell) != Holder::of(LEARNER)
                    && self.steps(played, cell) < self.distance(cell)
            }
            Question::RimOf(asked) => self.steps(cell, asked) + 1 == self.distance(asked),
            Question::BestMove(player) => self.gain(player, cell).is_some_and(|gain| gain == self.best_gain(player)),
        }
    }

    /// Goes on from the cell's name.
    fn reason(&self, question: Question, cell: Cell, is_right: bool) -> Option<String> {
        let steps = |count| counted(count, "step");
        let distance = self.distance(cell);
        Some(match question {
            Question::AtDistance(_) => format!("is {} from the piece.", steps(distance)),
            Question::NearestTo(asked) => {
                let outcome =
                    if is_right { "so the search gets there from it first" } else { "and another piece is nearer" };
                format!("is {} from {}, {outcome}.", steps(self.steps(cell, asked)), cell_name(asked))
            }
            Question::TiedAt(_) => {
                let nearest = nearest_pieces(&self.board, cell);
                let [first, second, ..] = nearest[..] else { return None };
                let [one, other] = [first.player, second.player].map(badge);
                if first.steps == second.steps {
                    format!("is {} from both {one} and {other}, so step {distance} ties it.", steps(distance))
                } else {
                    format!("is {} from {one} but {} from {other}, so it is not tied.", steps(distance), second.steps)
                }
            }
            Question::WonBy(_) if self.holder(cell) == Holder::of(LEARNER) => "belongs to [1] already.".into(),
            Question::WonBy(played) => {
                let from_move = self.steps(played, cell);
                let outcome = match from_move.cmp(&distance) {
                    Ordering::Less => "The move is nearer, and wins it",
                    Ordering::Equal => "The move is only as near, which wins nothing",
                    Ordering::Greater => "The move is farther, and changes nothing",
                };
                format!("is {} from the move, and {distance} from its nearest piece. {outcome}.", steps(from_move))
            }
            Question::RimOf(asked) => {
                let from_move = self.steps(cell, asked);
                let outcome = match (from_move + 1).cmp(&self.distance(asked)) {
                    Ordering::Less => "That wins it, but so does a move farther away",
                    Ordering::Equal => "That wins it, and one step more would not",
                    Ordering::Greater => "To win it, a move must be nearer than that piece",
                };
                let asked = format!("{}, which is {} from its nearest piece", cell_name(asked), self.distance(asked));
                format!("is {} from {asked}. {outcome}.", steps(from_move))
            }
            Question::BestMove(player) => {
                let gain = counted(self.gain(player, cell)?, "cell");
                if is_right {
                    format!("gains {gain}, and no move gains more.")
                } else {
                    format!("gains {gain}. The best move gains {}.", grouped(self.best_gain(player)))
                }
            }
        })
    }
}
