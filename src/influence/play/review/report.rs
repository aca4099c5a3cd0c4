//! What a review's verdicts add up to, as plain data.

use serde::Serialize;

use super::super::{Position, words};
use super::{GameReview, MoveVerdict};
use crate::grid::{Cell, Player};

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct GameReport {
    /// For each move, once it has a verdict.
    pub moves: Vec<Option<Annotation>>,
    /// At the start and after each move, where it is known. With more than two players it never is.
    pub evaluations: Vec<Option<Evaluation>>,
    /// The move that the summary names, from 0. Between two players it is the last that changed who wins with best
    /// play, and with more, the one that lowered a guarantee most.
    pub turning_ply: Option<usize>,
    /// One line on the whole game, as soon as the verdicts so far settle it.
    pub summary: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Annotation {
    pub grade: Grade,
    pub exact: bool,
    /// A whole sentence.
    pub text: String,
    /// A word or three, to stand beside the move's name.
    pub remark: String,
    /// None if the move played was as good as any.
    pub better: Option<Cell>,
    /// From the position before the move.
    pub best_line: Vec<Cell>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Grade {
    Best,
    /// Another move had a higher margin.
    Inaccuracy,
    /// It is proved to have given away a win or a draw. Only between two players.
    Blunder,
}

/// Player 1's final margin with best play by both.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Evaluation {
    pub margin: i32,
    pub exact: bool,
}

impl GameReview {
    /// `names` are the players', in order. One who has none is called by number.
    pub fn report(&self, names: &[String]) -> GameReport {
        let mut moves = Vec::new();
        let mut evaluations = vec![None; self.moves.len() + 1];
        for (ply, position) in self.positions().take(self.moves.len()).enumerate() {
            let verdict = self.verdicts[ply].as_ref();
            moves.push(verdict.map(|verdict| annotate(&position, self.moves[ply], verdict)));
            if let Some(MoveVerdict { review, .. }) = verdict
                && position.is_forecast_at(review.depth)
            {
                let sign = if position.to_move() == Player::FIRST { 1 } else { -1 };
                let evaluation = |margin| Some(Evaluation { margin: sign * margin, exact: review.exact });
                if evaluations[ply].is_none_or(|earlier: Evaluation| !earlier.exact) {
                    evaluations[ply] = evaluation(review.best_margin);
                }
                evaluations[ply + 1] = evaluation(review.played_margin);
            }
        }
        let (turning_ply, summary) = if self.start.board().players() == 2 {
            self.sum_up_result(&evaluations, names)
        } else {
            self.sum_up_guarantees()
        };
        GameReport { moves, evaluations, turning_ply, summary }
    }

    fn sum_up_result(&self, evaluations: &[Option<Evaluation>], names: &[String]) -> (Option<usize>, Option<String>) {
        let mut first_exact = self.moves.len();
        for (ply, verdict) in self.verdicts.iter().enumerate().rev() {
            let Some(MoveVerdict { review, .. }) = verdict else { return (None, None) };
            if !review.exact {
                break;
            } else if review.changes_result() {
                let [before, after] = [review.best_margin, review.played_margin].map(words::outcome);
                return (Some(ply), Some(format!("Move {} turned {before} into {after}", ply + 1)));
            }
            first_exact = ply;
        }
        let summary = match evaluations[first_exact].filter(|evaluation| evaluation.exact) {
            Some(Evaluation { margin, .. }) => {
                let winner = usize::from(margin < 0);
                let name = names.get(winner).cloned().unwrap_or_else(|| format!("Player {}", winner + 1));
                let result = if margin == 0 { "It was a draw".to_owned() } else { format!("{name} had a win") };
                match first_exact {
                    0 => format!("{result} from the start, and no move changed that"),
                    _ => format!("{result} after move {first_exact}; earlier moves could not be solved"),
                }
            }
            None if self.moves.is_empty() => return (None, None),
            None => "No move could be searched to the end of the game".to_owned(),
        };
        (None, Some(summary))
    }

    fn sum_up_guarantees(&self) -> (Option<usize>, Option<String>) {
        if self.moves.is_empty() || self.verdicts.contains(&None) {
            return (None, None);
        }
        let exact = self.verdicts.iter().flatten().filter(|verdict| verdict.review.exact);
        match exact.map(|MoveVerdict { ply, review, .. }| (review.best_margin - review.played_margin, *ply)).max() {
            Some((cost @ 1.., ply)) => {
                (Some(ply), Some(format!("Move {} lowered its player's guarantee by {cost}", ply + 1)))
            }
            _ => (None, Some("No move is known to have lowered its player's guarantee".to_owned())),
        }
    }
}

fn annotate(
    position: &Position,
    played: Option<Cell>,
    MoveVerdict { review, best_line, .. }: &MoveVerdict,
) -> Annotation {
    let better = review.best.filter(|_| review.best != played);
    let grade = match better {
        None => Grade::Best,
        Some(_) if review.exact && position.board().players() == 2 && review.changes_result() => Grade::Blunder,
        Some(_) => Grade::Inaccuracy,
    };
    let text = words::verdict(position, played, review);
    let remark = words::remark(position, played, review);
    Annotation { grade, exact: review.exact, text, remark, better, best_line: best_line.clone() }
}
