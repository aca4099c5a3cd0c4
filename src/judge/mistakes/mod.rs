//! Mistakes that solvers often make, each a variant of one small plain solver for its game.

mod detail;
mod influence;
mod kilani;

use serde::Serialize;

use super::contrast::{Contrast, Holding, after_move};
use crate::grid::{Grid, Player};
use crate::influence::analysis::Analysis;
use crate::input::{Game, Input};
use crate::kilani::timeline::Timeline;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Mistake {
    CastleByCastle,
    TurnsInReadingOrder,
    StraightLines,
    FirstCastleOnly,
    LastCastleOnly,
    OtherDiagonal,
    TiesCounted,
    BestMoveKept,
}

impl Mistake {
    pub fn of(game: Game) -> &'static [Self] {
        use Mistake as M;
        match game {
            Game::Kilani => {
                &[M::CastleByCastle, M::TurnsInReadingOrder, M::StraightLines, M::FirstCastleOnly, M::LastCastleOnly]
            }
            Game::Influence => &[M::OtherDiagonal, M::TiesCounted, M::BestMoveKept],
        }
    }

    /// Completes "The program behaves as if it …".
    pub fn behaviour(self) -> &'static str {
        match self {
            Self::CastleByCastle => "expanded castle by castle, so that a player's new cells block their other castles",
            Self::TurnsInReadingOrder => "took turns in the order that the castles appear, not by player number",
            Self::StraightLines => "moved only in straight lines during a turn",
            Self::FirstCastleOnly => "kept only each player's first castle",
            Self::LastCastleOnly => "kept only each player's last castle",
            Self::OtherDiagonal => "took the other diagonal as neighbours, (-1, -1) and (+1, +1)",
            Self::TiesCounted => "counted tied cells",
            Self::BestMoveKept => "left each player's best move on the board for the next player",
        }
    }
}

/// The cell visits left for a search. Counting them, and not time, gives the same result on every machine.
pub struct Budget(usize);

impl Budget {
    pub fn about_half_a_second() -> Self {
        Self(16_000_000)
    }

    pub fn spend(&mut self, visits: usize) -> Option<()> {
        self.0 = self.0.saturating_sub(visits);
        (!self.is_spent()).then_some(())
    }

    pub fn is_spent(&self) -> bool {
        self.0 == 0
    }
}

/// One way to make a mistake. Programs that share a mistake can still differ in detail, such as the order of a queue.
#[derive(Clone, Copy, Debug)]
pub struct Variant {
    pub mistake: Mistake,
    detail: detail::Detail,
}

impl Variant {
    /// Every mistake's first variant comes before any second one, so that a short search tries each mistake.
    pub fn all(game: Game) -> Vec<Self> {
        let lists: Vec<_> = Mistake::of(game).iter().map(|&mistake| (mistake, detail::details(mistake))).collect();
        let longest = lists.iter().map(|(_, details)| details.len()).max().unwrap_or(0);
        let nth = |n| {
            lists.iter().filter_map(move |&(mistake, ref details)| Some(Self { mistake, detail: *details.get(n)? }))
        };
        (0..longest).flat_map(nth).collect()
    }

    /// Whether it gives exactly `scores`. It is taken not to if the budget runs out.
    pub fn gives(self, input: &Input, scores: &[Vec<u32>], budget: &mut Budget) -> bool {
        match input {
            Input::Influence(boards) => boards.iter().zip(scores).all(|(board, scores)| {
                let moves = influence::best_moves(board, self, budget);
                moves.is_some_and(|moves| moves.iter().map(|best| &best.score).eq(scores))
            }),
            Input::Kilani(board) => {
                kilani::play(board, self, budget).is_some_and(|end| kilani::totals(board, &end) == scores[0])
            }
        }
    }

    /// The true position and this variant's, in which `player`'s score is counted.
    pub fn contrast(self, input: &Input, data_set: usize, player: Player) -> Option<Contrast> {
        // The variant has already been played within a budget, so this one only has to be as large.
        let budget = &mut Budget::about_half_a_second();
        match input {
            Input::Influence(boards) => {
                let board = &boards[data_set];
                let mut moves = influence::best_moves(board, self, budget)?;
                // Both boards show one move. The one that is scored higher is sure to be counted differently.
                let analysis = Analysis::of(board);
                let own = &mut moves[player.index()];
                if own.score < analysis.best_scores()[player.index()] {
                    own.cell = analysis.best_cells(player).next();
                }
                let right = after_move(board, player, own.cell);
                let actual = influence::Position::new(board, self).after(&moves, player).holdings(player);
                Some(Contrast::influence(&right, Some(player), actual))
            }
            Input::Kilani(board) => {
                let end = kilani::play(board, self, budget)?;
                let actual =
                    Grid::from_fn(board.size(), |cell| Holding::at_end(board.contents()[cell], end[cell].player()));
                Some(Contrast::kilani(board, &Timeline::of(board), actual))
            }
        }
    }
}
