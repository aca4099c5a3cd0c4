//! The choice among moves of equal value: the one that leaves the opponent most ways to go wrong.

use super::budget::Stopped;
use super::moves::{empty_cells, scramble};
use super::search::fastest_tree;
use super::{Finding, Position, SearchEngine, Watcher};
use crate::grid::Cell;

impl SearchEngine {
    /// A best move, if the search reaches the end of the game. Time that is left goes to choosing among the best.
    pub(super) fn perfect_move(&mut self, position: &Position, seed: u64, watcher: &mut dyn Watcher) -> Finding {
        let mut finding = self.search_to(position, u32::MAX, seed, watcher);
        if finding.exact && !position.is_forced() {
            // If time runs out, the move chosen by then is still a best one.
            let _ = self.choose_among_equals(position, seed, &mut finding, watcher);
            watcher.found(&finding);
        }
        finding
    }

    fn choose_among_equals(
        &mut self,
        position: &Position,
        seed: u64,
        finding: &mut Finding,
        watcher: &mut dyn Watcher,
    ) -> Result<(), Stopped> {
        let mut equals = self.moves_reaching(position, finding.margin, usize::MAX, seed, watcher)?;
        let mut random = seed;
        let mut draw = |count: usize| {
            random = scramble(random.wrapping_add(1));
            (random % count as u64) as usize
        };
        for last in (1..equals.len()).rev() {
            equals.swap(last, draw(last + 1));
        }
        // With more players a margin is only a guarantee, so a reply that allows a higher one need not be a mistake.
        let has_one_replier = position.board().players() == 2 && position.moves_left() > 1;
        let mut fewest = usize::MAX;
        for twins in &equals {
            let cell = Some(twins[draw(twins.len())]);
            let mut right_replies = 1;
            if has_one_replier && equals.len() > 1 {
                let after = position.play(cell).expect("the cell is empty");
                right_replies = count(&self.moves_reaching(&after, -finding.margin, fewest, seed, watcher)?);
            }
            if right_replies < fewest {
                fewest = right_replies;
                finding.cell = cell;
            }
            if fewest == 1 {
                break;
            }
        }
        Ok(())
    }

    /// The moves that make sure of `margin`, until `enough` are found. Symmetric moves are grouped.
    fn moves_reaching(
        &mut self,
        position: &Position,
        margin: i32,
        enough: usize,
        seed: u64,
        watcher: &mut dyn Watcher,
    ) -> Result<Vec<Vec<Cell>>, Stopped> {
        let cells = empty_cells(position.board(), seed);
        let depth = position.moves_left();
        let mut tree = fastest_tree(position, &cells, depth, &mut self.table, watcher);
        let mut moves = Vec::new();
        tree.rate_all(&mut moves)?;
        let mut groups = Vec::new();
        for rated in moves {
            let move_index = rated.move_index();
            if count(&groups) >= enough {
                break;
            } else if tree.symmetries().is_redundant(move_index) {
                continue;
            }
            let value = if depth == 1 { rated.value() } else { tree.value(move_index, depth, margin - 1, margin)? };
            if value >= margin {
                groups.push(tree.symmetries().twins(move_index).into_iter().map(|twin| cells[twin]).collect());
            }
        }
        Ok(groups)
    }
}

fn count(groups: &[Vec<Cell>]) -> usize {
    groups.iter().map(Vec::len).sum()
}
