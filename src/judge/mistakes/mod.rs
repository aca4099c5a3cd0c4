//! Mistakes that solvers often make, each a variant of one small plain solver for its game.

mod influence;
mod kilani;
mod picture;

use serde::{Deserialize, Serialize};

pub use picture::{Contrast, Holding, picture_after_best_move};

use super::compare::{compare, tokens};
use crate::grid::Cell;
use crate::input::answer::Answer;
use crate::input::{Game, Input};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Mistake {
    CastleByCastle,
    TurnsInReadingOrder,
    SpeedCapped,
    StraightLines,
    FirstCastleOnly,
    LastCastleOnly,
    OtherDiagonal,
    TiesCounted,
    FirstBestMoveKept,
    LastBestMoveKept,
    ZeroOnFullBoard,
}

impl Mistake {
    pub fn of(game: Game) -> &'static [Self] {
        use Mistake as M;
        match game {
            Game::Kilani => &[
                M::CastleByCastle,
                M::TurnsInReadingOrder,
                M::SpeedCapped,
                M::StraightLines,
                M::FirstCastleOnly,
                M::LastCastleOnly,
            ],
            Game::Influence => {
                &[M::OtherDiagonal, M::TiesCounted, M::FirstBestMoveKept, M::LastBestMoveKept, M::ZeroOnFullBoard]
            }
        }
    }

    /// What the program does, then what the rules say.
    pub fn sentence(self) -> &'static str {
        match self {
            Self::CastleByCastle => {
                "The program expands castle by castle, so a player's new cells block their other castles; \
                 each step must start from all of a player's cells at once."
            }
            Self::TurnsInReadingOrder => {
                "The program takes turns in the order the castles appear; turns go by player number."
            }
            Self::SpeedCapped => {
                "The program caps speed at the longer side of the board; a path can be much longer than that."
            }
            Self::StraightLines => {
                "The program moves only in straight lines; the steps of a turn can go round corners."
            }
            Self::FirstCastleOnly => "The program keeps only each player's first castle; a player can have several.",
            Self::LastCastleOnly => "The program keeps only each player's last castle; a player can have several.",
            Self::OtherDiagonal => {
                "The program takes the other diagonal as neighbours; \
                 in rows and columns, a cell touches (-1, +1) and (+1, -1)."
            }
            Self::TiesCounted => "The program counts tied cells; a cell equally near two players counts for nobody.",
            Self::FirstBestMoveKept => {
                "The program leaves each player's first best move on the board; every player starts from the given board."
            }
            Self::LastBestMoveKept => {
                "The program leaves each player's last best move on the board; every player starts from the given board."
            }
            Self::ZeroOnFullBoard => {
                "The program prints 0 on a full board; a player who cannot move keeps their present Influence."
            }
        }
    }
}

/// Every known mistake whose output is exactly this wrong output, except those too costly to try on this input.
pub fn explain(input: &Input, output: &str) -> Vec<Mistake> {
    let mut suspects = Suspects::all(input.game());
    suspects.observe(input, output);
    let mistakes = suspects.mistakes();
    // Where a mistake does no harm, it also gives the right output.
    if mistakes.is_empty() || compare(&Answer::of(input), output).is_none() { Vec::new() } else { mistakes }
}

/// The cells that the mistaken rule and the true one give to different holders, in reading order.
///
/// For Influence that is on the board as given or, if they agree there, after the first move that they score differently.
pub fn differing_cells(input: &Input, data_set: usize, mistake: Mistake) -> Vec<Cell> {
    let present = picture::present_contrast(input, data_set, mistake).map(|contrast| contrast.differing_cells());
    present
        .filter(|cells| !cells.is_empty())
        .or_else(|| Some(Suspects::all(input.game()).contrast(mistake, input, data_set)?.differing_cells()))
        .unwrap_or_default()
}

/// One way to make a mistake. Programs that share a mistake can still differ in detail, such as the order of a queue.
#[derive(Clone, Copy, Debug)]
struct Rule {
    mistake: Mistake,
    detail: kilani::Detail,
}

impl Rule {
    fn scores(self, input: &Input, data_set: usize, budget: &mut Budget) -> Option<Vec<u32>> {
        match input {
            Input::Influence(boards) => {
                let moves = influence::best_moves(boards.get(data_set)?, Some(self.mistake), budget)?;
                Some(moves.iter().map(|best| best.score).collect())
            }
            Input::Kilani(board) => Some(kilani::totals(board, &kilani::play(board, Some(self), budget)?)),
        }
    }

    /// Every data set's scores, as far as they fit the budget.
    fn predict(self, input: &Input, budget: &mut Budget) -> impl Iterator<Item = Vec<u32>> {
        (0..player_counts(input).len()).map_while(move |data_set| self.scores(input, data_set, budget))
    }
}

/// The cell visits left for trying one mistake on one input. It starts at about a second's worth.
struct Budget(usize);

impl Budget {
    fn new() -> Self {
        Self(40_000_000)
    }

    fn spend(&mut self, visits: usize) -> Option<()> {
        self.0 = self.0.saturating_sub(visits);
        (self.0 > 0).then_some(())
    }
}

/// The known mistakes that explain every output of a program seen so far.
pub struct Suspects(Vec<Rule>);

impl Suspects {
    pub fn all(game: Game) -> Self {
        let ways = |&mistake| kilani::details(mistake).into_iter().map(move |detail| Rule { mistake, detail });
        Self(Mistake::of(game).iter().flat_map(ways).collect())
    }

    /// Keeps the suspects that print `output` for `input`.
    pub fn observe(&mut self, input: &Input, output: &str) {
        let Some(claimed) = read_answer(input, output) else { return self.0.clear() };
        let mut kept = Vec::new();
        for ways in self.0.chunk_by(|a, b| a.mistake == b.mistake) {
            let budget = &mut Budget::new();
            kept.extend(ways.iter().filter(|rule| rule.predict(input, budget).eq(claimed.scores.iter().cloned())));
        }
        self.0 = kept;
    }

    pub fn mistakes(&self) -> Vec<Mistake> {
        let mut mistakes: Vec<_> = self.0.iter().map(|rule| rule.mistake).collect();
        mistakes.dedup();
        mistakes
    }

    /// The different answers that the suspects give for a small input. With two or more, a run on it separates them.
    pub fn predictions(&self, input: &Input) -> Vec<Answer> {
        let budget = &mut Budget::new();
        let mut all: Vec<Vec<_>> = self.0.iter().map(|rule| rule.predict(input, budget).collect()).collect();
        all.sort_unstable();
        all.dedup();
        all.into_iter().map(|scores| Answer { game: input.game(), scores }).collect()
    }

    /// The true board beside the one that `mistake` leads to, if it gets this data set wrong.
    pub fn contrast(&self, mistake: Mistake, input: &Input, data_set: usize) -> Option<Contrast> {
        let budget = &mut Budget::new();
        self.0
            .iter()
            .filter(|rule| rule.mistake == mistake)
            .find_map(|&rule| picture::final_contrast(input, data_set, rule, budget))
    }
}

fn player_counts(input: &Input) -> Vec<usize> {
    match input {
        Input::Influence(boards) => boards.iter().map(crate::influence::Board::players).collect(),
        Input::Kilani(board) => vec![board.players()],
    }
}

/// The scores in `output`, if it has the form of an answer to `input`.
fn read_answer(input: &Input, output: &str) -> Option<Answer> {
    let mut numbers = tokens(output).filter_map(|token| token.parse().ok());
    let mut take = |players| (0..players).map(|_| numbers.next()).collect::<Option<_>>();
    let scores = player_counts(input).into_iter().map(&mut take).collect::<Option<_>>()?;
    let answer = Answer { game: input.game(), scores };
    compare(&answer, output).is_none().then_some(answer)
}
