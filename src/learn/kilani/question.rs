//! What can be asked of a Kilani board.

use std::cmp::Ordering;

use serde::{Deserialize, Serialize};

use super::Solved;
use crate::grid::{Cell, Content, Player};
use crate::kilani::cell_name;
use crate::kilani::timeline::Claim;
use crate::learn::question::{badge, counted, grouped};
use crate::learn::{self, Choice, Feedback, Posed, Sequel};

const FIRST: Player = Player::FIRST;
const SECOND: Player = Player::from_index(1);

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Question {
    AtDistance(u32),
    OutOfReach,
    Farthest,
    /// A cell as many steps from the first player as from the second.
    EquallyNear,
    /// A cell of the first turn that going castle by castle, in reading order, does not take.
    MissedCastleByCastle,
    TakenBy(Player),
    /// It is answered by a castle of the player who takes this cell.
    Taker(Cell),
}

impl Solved {
    pub(super) fn pose(&self, question: Question) -> Posed {
        let prompt = match question {
            Question::AtDistance(steps) => format!("Pick a cell that is {} from the castle.", counted(steps, "step")),
            Question::OutOfReach => "Pick an empty cell that the search will never reach.".into(),
            Question::Farthest => "Pick the cell that is farthest from its nearest castle.".into(),
            Question::EquallyNear => "Pick a cell that is equally near both castles.".into(),
            Question::MissedCastleByCastle => "Pick a cell that [1] takes in round 1, but would miss if the upper \
                                               castle made all its steps before the lower one began."
                .into(),
            Question::TakenBy(player) => format!("Pick an empty cell that {} will take.", badge(player)),
            Question::Taker(cell) => {
                format!("Who takes the cell with the question mark, at {}? Pick their castle.", cell_name(cell))
            }
        };
        let asked = if let Question::Taker(cell) = question { Some(cell) } else { None };
        let choice = |player: Player| {
            let label = format!("{} speed {}", badge(player), grouped(self.board.speeds()[player.index()]));
            Some(Choice { cell: asked.and(self.castles(player).next())?, label })
        };
        let choices = Player::all(self.board.players()).filter_map(choice).collect();
        Posed { question: learn::Question::Kilani(question), prompt, asked, choices }
    }

    pub fn mark(&self, question: Question, pick: Option<Cell>) -> Option<Feedback> {
        let cell = pick.or_else(|| self.board.size().cells().find(|&cell| self.is_right(question, cell)))?;
        let content = self.board.contents().get(cell)?;
        let void = |words| Some(Feedback::void(cell, format!("{} {words}", subject(cell))));
        match (question, content.player()) {
            (Question::Taker(asked), Some(player)) => self.mark_taker(asked, cell, player),
            (Question::Taker(_), None) => void("holds no castle. Pick a numbered disc."),
            (_, Some(_)) => void("holds a castle. Pick an empty cell."),
            _ if content == Content::WALL => void("is a wall. Pick an empty cell."),
            _ => {
                let is_right = self.is_right(question, cell);
                let reason = format!("{} {}", subject(cell), self.reason(question, cell, is_right));
                Some(Feedback::new(cell, is_right, reason).explaining(cell))
            }
        }
    }

    fn is_right(&self, question: Question, cell: Cell) -> bool {
        let content = self.board.contents()[cell];
        let claim = self.claim(cell);
        match question {
            Question::Taker(asked) => {
                content.player().is_some()
                    && self.timeline.claims().get(asked).and_then(Claim::player) == content.player()
            }
            _ if content != Content::EMPTY => false,
            Question::AtDistance(steps) => self.timeline.distance(claim) == steps,
            Question::OutOfReach => claim.player().is_none(),
            Question::Farthest => self.timeline.distance(claim) == self.timeline.greatest_distance(),
            Question::EquallyNear => self.steps_alone(FIRST, cell) == self.steps_alone(SECOND, cell),
            Question::MissedCastleByCastle => self.is_in_first_turn(cell) && !self.castle_by_castle().contains(&cell),
            Question::TakenBy(player) => claim.player() == Some(player),
        }
    }

    /// Goes on from the name of an empty cell.
    fn reason(&self, question: Question, cell: Cell, is_right: bool) -> String {
        let claim = self.claim(cell);
        let Some(step) = claim.moment().and_then(|moment| self.timeline.step(moment)) else {
            return "is shut in by walls, and no step goes across a corner.".into();
        };
        let steps = counted(self.timeline.distance(claim), "step");
        let taker = badge(step.player);
        match question {
            Question::AtDistance(_) => format!("is {steps} from the castle, along the marked path."),
            Question::OutOfReach => format!("is reached in {steps}, along the marked path."),
            Question::Farthest if is_right => format!("is {steps} from its nearest castle, so it is queued last."),
            Question::Farthest => format!("is {steps} from its nearest castle. Another cell is farther."),
            Question::EquallyNear if is_right => format!("is {steps} from both. {taker} moves first, and so takes it."),
            Question::EquallyNear => {
                let from =
                    |player| self.steps_alone(player, cell).map_or("no way".into(), |steps| counted(steps, "step"));
                format!("is {} from [1], but {} from [2].", from(FIRST), from(SECOND))
            }
            Question::MissedCastleByCastle if is_right => {
                format!("is {steps} from the lower castle. If the upper one went first, its cells would block the way.")
            }
            Question::MissedCastleByCastle if self.is_in_first_turn(cell) => {
                "is taken in round 1 either way. Look for a place that both castles reach through one gap.".into()
            }
            Question::MissedCastleByCastle | Question::TakenBy(_) | Question::Taker(_) => {
                format!("is taken by {taker} in round {}, {steps} from their castle.", step.round)
            }
        }
    }

    fn is_in_first_turn(&self, cell: Cell) -> bool {
        let step = self.claim(cell).moment().and_then(|moment| self.timeline.step(moment));
        step.is_some_and(|step| step.round == 1 && step.player == FIRST)
    }

    /// What the first turn takes if each castle makes all its steps before the next.
    fn castle_by_castle(&self) -> Vec<Cell> {
        let mut taken = Vec::new();
        for castle in self.castles(FIRST) {
            let is_open = |cell| self.board.contents()[cell] == Content::EMPTY && !taken.contains(&cell);
            let claims = self.spread([castle].into_iter(), is_open);
            let in_reach = claims.entries().filter(|(_, claim)| claim.moment_or_later() <= self.board.speeds()[0]);
            taken.extend(in_reach.map(|(cell, _)| cell));
        }
        taken
    }

    fn mark_taker(&self, asked: Cell, castle: Cell, player: Player) -> Option<Feedback> {
        let claim = self.timeline.claims().get(asked)?;
        let taking = self.timeline.step(claim.moment()?)?;
        let speed = self.board.speeds()[player.index()];
        let name = badge(player);
        let journey = |steps| format!("{name} needs {} at speed {}", counted(steps, "step"), grouped(speed));
        let round = grouped(taking.round);
        if taking.player == player {
            let reason = format!("{}, and takes it in round {round}.", journey(self.timeline.distance(claim)));
            return Some(Feedback::new(castle, true, reason).explaining(asked));
        }
        let Some(steps) = self.steps_alone(player, asked) else {
            let reason = format!("Walls and castles leave {name} no way there.");
            return Some(Feedback::new(castle, false, reason).then(Sequel::Play));
        };
        let arrival = steps.div_ceil(speed);
        let hitch = match arrival.cmp(&taking.round) {
            Ordering::Greater => format!("A rival takes the cell in round {round}"),
            Ordering::Equal if player > taking.player => "But a rival's turn comes first, and takes it".into(),
            Ordering::Equal | Ordering::Less => "But a rival blocks the way first".into(),
        };
        let reason = format!("{}, and would arrive in round {}. {hitch}.", journey(steps), grouped(arrival));
        Some(Feedback::new(castle, false, reason).then(Sequel::Play))
    }
}

/// The cell's name, to begin a sentence.
fn subject(cell: Cell) -> String {
    cell_name(cell).replacen('r', "R", 1)
}
