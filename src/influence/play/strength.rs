use serde::{Deserialize, Serialize};

use super::budget::SearchBudget;
use super::game_tree::GameTree;
use super::moves::{Rated, empty_cells, scramble};
use super::search::forced_result;
use super::tree::Tree;
use super::{Finding, Position, SearchEngine, Watcher};

/// Easy chooses among the best third of its moves.
const EASY_SHARE: usize = 3;

/// How well the computer plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
#[serde(rename_all = "camelCase")]
pub enum Strength {
    /// Plays any of the third of its moves that look best, with no thought for the reply.
    Easy,
    /// Looks at its own move and the next.
    Medium,
    /// Looks as far as time allows.
    Strong,
    /// Searches to the end where time allows, and then leaves the opponent most ways to go wrong.
    Perfect,
}

impl Strength {
    /// The time that callers should allow. On a small board only the two highest strengths ever need it.
    pub fn thinking_millis(self) -> u32 {
        match self {
            Self::Easy | Self::Medium => 600,
            Self::Strong => 1250,
            Self::Perfect => 4000,
        }
    }
}

/// [`SearchEngine::choose_move`] with a new engine.
pub fn choose_move(position: &Position, strength: Strength, seed: u64, watcher: &mut dyn Watcher) -> Finding {
    SearchEngine::default().choose_move(position, strength, seed, watcher)
}

impl SearchEngine {
    /// The computer's move. The seed varies its play, at the higher strengths only among equally good moves.
    ///
    /// A move of [`Strength::Perfect`] is proved best only if the finding is exact.
    pub fn choose_move(
        &mut self,
        position: &Position,
        strength: Strength,
        seed: u64,
        watcher: &mut dyn Watcher,
    ) -> Finding {
        // One seed can serve a whole game without making the same choice on every turn.
        let seed = scramble(seed) ^ u64::from(position.moves_left());
        match strength {
            Strength::Easy => easy_move(position, seed, watcher),
            Strength::Medium => self.search_to(position, 2, seed, watcher),
            Strength::Strong => self.search_to(position, u32::MAX, seed, watcher),
            Strength::Perfect => self.perfect_move(position, seed, watcher),
        }
    }
}

fn easy_move(position: &Position, seed: u64, watcher: &mut dyn Watcher) -> Finding {
    let cells = empty_cells(position.board(), seed);
    forced_result(position, &cells, watcher).unwrap_or_else(|| {
        let mut tree = Tree::new(position, &cells, 1, SearchBudget::new(watcher));
        let mut moves = Vec::new();
        // If time runs out, the choice is among the moves rated by then.
        let _ = tree.rate_all(&mut moves);
        Rated::sort(&mut moves);
        let rank = scramble(seed).checked_rem(moves.len().div_ceil(EASY_SHARE) as u64);
        let chosen = rank.map_or_else(|| tree.rate(0), |rank| moves[rank as usize]);
        let finding =
            Finding { cell: Some(cells[chosen.move_index()]), margin: chosen.value(), exact: false, depth: 1 };
        tree.report(&finding);
        finding
    })
}
