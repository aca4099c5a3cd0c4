//! Iterative deepening: a move at once, and better ones for as long as the watcher allows.

use serde::{Deserialize, Serialize};

use super::budget::{SearchBudget, Stopped};
use super::duel::{self, Duel};
use super::game_tree::{GameTree, INFINITY};
use super::moves::{MoveIndex, Rated, empty_cells};
use super::transposition_table::TranspositionTable;
use super::tree::Tree;
use super::{Finding, PlayError, Position, Watcher, margin};
use crate::grid::{Cell, Content, Player};
use crate::influence::analysis::Territory;

/// A move beside the best one found, both looked at to the same depth.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Review {
    /// The move played, unless another is better.
    pub best: Option<Cell>,
    pub best_margin: i32,
    pub played_margin: i32,
    pub exact: bool,
    pub depth: u32,
}

impl Review {
    /// Whether the move played and the best move differ in who wins.
    pub(super) fn changes_result(&self) -> bool {
        self.best_margin.signum() != self.played_margin.signum()
    }
}

/// Searches positions one after another. For two players on a small board it keeps what it has proved, in at most
/// 12 MiB, and later searches of the same game are faster. It may be given any game at any time.
#[derive(Default)]
pub struct SearchEngine {
    pub(super) table: TranspositionTable,
}

/// [`SearchEngine::search`] with a new engine.
pub fn search(position: &Position, watcher: &mut dyn Watcher) -> Finding {
    SearchEngine::default().search(position, watcher)
}

/// [`SearchEngine::review`] with a new engine.
pub fn review(position: &Position, played: Option<Cell>, watcher: &mut dyn Watcher) -> Result<Review, PlayError> {
    SearchEngine::default().review(position, played, watcher)
}

impl SearchEngine {
    /// The best move for the player to move. It is legal even if the search is stopped at once.
    pub fn search(&mut self, position: &Position, watcher: &mut dyn Watcher) -> Finding {
        self.search_to(position, u32::MAX, 0, watcher)
    }

    /// How much the player to move gives up by playing on `played`.
    pub fn review(
        &mut self,
        position: &Position,
        played: Option<Cell>,
        watcher: &mut dyn Watcher,
    ) -> Result<Review, PlayError> {
        position.check(played)?;
        let cells = empty_cells(position.board(), 0);
        if let Some(Finding { margin, depth, .. }) = forced_result(position, &cells, watcher) {
            return Ok(Review { best: played, best_margin: margin, played_margin: margin, exact: true, depth });
        }
        let played = cells.iter().position(|&cell| Some(cell) == played);
        let (best, played_margin) = self.deepen(position, &cells, u32::MAX, played, watcher);
        Ok(Review { best: best.cell, best_margin: best.margin, played_margin, exact: best.exact, depth: best.depth })
    }

    /// Looks at most `max_depth` moves ahead. The seed chooses among equally good moves.
    pub(super) fn search_to(
        &mut self,
        position: &Position,
        max_depth: u32,
        seed: u64,
        watcher: &mut dyn Watcher,
    ) -> Finding {
        let cells = empty_cells(position.board(), seed);
        forced_result(position, &cells, watcher)
            .unwrap_or_else(|| self.deepen(position, &cells, max_depth, None, watcher).0)
    }

    /// The best move found, and the value at the same depth of the move that was tried first: `played`, if there is
    /// one.
    fn deepen(
        &mut self,
        position: &Position,
        cells: &[Cell],
        max_depth: u32,
        played: Option<MoveIndex>,
        watcher: &mut dyn Watcher,
    ) -> (Finding, i32) {
        let max_depth = max_depth.min(position.moves_left());
        let tree = &mut *fastest_tree(position, cells, max_depth, &mut self.table, watcher);
        let first = tree.rate(played.unwrap_or(0));
        let mut moves = Vec::new();
        let outcome = tree.rate_all(&mut moves);
        Rated::sort(&mut moves);
        let best = moves.first().copied().filter(|best| best.value() > first.value()).unwrap_or(first);
        let mut iteration = Iteration { depth: 1, first, best, is_complete: outcome.is_ok() };
        moves.retain(|rated| !tree.symmetries().is_redundant(rated.move_index()));
        // A review's margins are shown, so it keeps to the depths that estimate the final margin.
        let by_rounds = tree.deepens_by_rounds() || (played.is_some() && position.board().players() == 2);

        while iteration.is_complete {
            tree.report(&iteration.finding(position, cells));
            let step = match max_depth - iteration.depth {
                0 => break,
                left if by_rounds && left % 2 == 0 => 2,
                _ => 1,
            };
            let first = played.unwrap_or(iteration.best.move_index());
            match Iteration::search(tree, iteration.depth + step, first, &mut moves) {
                // An unfinished depth is used only if it has found a better move than the last depth's.
                Ok(deeper) if deeper.is_complete || (played.is_none() && deeper.best != deeper.first) => {
                    iteration = deeper;
                }
                _ => break,
            }
        }
        (iteration.finding(position, cells), iteration.first.value())
    }
}

/// The faster search for at most `depth` moves among the empty `cells`. There must be more cells than moves.
pub(super) fn fastest_tree<'a>(
    position: &'a Position,
    cells: &[Cell],
    depth: u32,
    table: &'a mut TranspositionTable,
    watcher: &'a mut dyn Watcher,
) -> Box<dyn GameTree + 'a> {
    let budget = SearchBudget::new(watcher);
    match duel::words_for(position.board()).filter(|_| depth > 1) {
        Some(1) => Box::new(Duel::<1>::new(position, cells, depth, table, budget)),
        Some(_) => Box::new(Duel::<2>::new(position, cells, depth, table, budget)),
        None => Box::new(Tree::new(position, cells, depth, budget)),
    }
}

/// The result, if no choice can change it.
pub(super) fn forced_result(position: &Position, cells: &[Cell], watcher: &mut dyn Watcher) -> Option<Finding> {
    let board = position.board();
    let empty = cells.len() as u32;
    let (cell, scores) = if position.is_over() {
        (None, Territory::of(board).scores().to_vec())
    } else if position.is_forced() {
        let pieces = |player| board.contents().values().iter().filter(move |&&on| on == Content::piece(player));
        let score = |player| pieces(player).count() as u32 + position.turns_among(empty, player);
        (cells.first().copied(), Player::all(board.players()).map(score).collect())
    } else {
        return None;
    };
    let finding =
        Finding { cell, margin: margin(&scores, position.to_move()), exact: true, depth: position.moves_left() };
    watcher.found(&finding);
    Some(finding)
}

/// What the search of one depth found.
struct Iteration {
    depth: u32,
    first: Rated,
    best: Rated,
    is_complete: bool,
}

impl Iteration {
    /// Tries `first` and then `moves`, bringing each new best to the front for the next depth.
    fn search(tree: &mut dyn GameTree, depth: u32, first: MoveIndex, moves: &mut [Rated]) -> Result<Self, Stopped> {
        let first = Rated::new(first, tree.value(first, depth, -INFINITY, INFINITY)?);
        let mut iteration = Self { depth, first, best: first, is_complete: false };
        for index in 0..moves.len() {
            let move_index = moves[index].move_index();
            if move_index == first.move_index() {
                continue;
            }
            let Ok(value) = tree.value(move_index, depth, iteration.best.value(), INFINITY) else {
                return Ok(iteration);
            };
            if value > iteration.best.value() {
                iteration.best = Rated::new(move_index, value);
                moves[..=index].rotate_right(1);
            }
        }
        Ok(Self { is_complete: true, ..iteration })
    }

    fn finding(&self, position: &Position, cells: &[Cell]) -> Finding {
        Finding {
            cell: Some(cells[self.best.move_index()]),
            margin: self.best.value(),
            exact: self.is_complete && self.depth == position.moves_left(),
            depth: self.depth,
        }
    }
}
