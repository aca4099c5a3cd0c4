//! The search for two players on a small board.
//!
//! It only ever asks whether the player to move can reach a target margin, which is alpha-beta with a null window, and
//! finds a value by asking about one target after another. Near the end of the game, where most positions are, a reply
//! that refutes one move is tried against all the other moves at once.

mod gains;
mod lanes;

use self::gains::{Floor, Gains, MAX_CELLS};
use self::lanes::{Bytes, Set};
use super::budget::{SearchBudget, Stopped};
use super::game_tree::{GameTree, INFINITY};
use super::moves::{MoveIndex, Rated, Refutations, floor_cells};
use super::symmetry::Symmetries;
use super::transposition_table::{Entry, Key, TranspositionTable};
use super::{Finding, Position};
use crate::grid::{Cell, Content, Player};
use crate::influence::Board;

/// Bounds the set-up, which searches the whole board from each cell and cannot be stopped.
const MAX_AREA: usize = 32 * 32;
/// With fewer moves to go, a position is searched faster than it is looked up.
const TABLE_DEPTH: u32 = 4;
/// The work of finding the gains of 64 moves, twice.
const WORK_PER_WORD: usize = 128;

/// How many words of 64 cells the board needs, if this search applies to it.
pub fn words_for(board: &Board) -> Option<usize> {
    if board.players() != 2 || board.size().area() > MAX_AREA {
        return None;
    }
    let cells = board.contents().values().iter().filter(|&&content| content != Content::WALL).count();
    (cells <= MAX_CELLS).then(|| cells.div_ceil(64))
}

/// Below the root, a move is a cell's number on the [`Floor`]. That stays the same for a whole game, so the table's
/// entries serve later searches too.
pub struct Duel<'a, const WORDS: usize> {
    budget: SearchBudget<'a>,
    table: &'a mut TranspositionTable,
    floor: Floor<WORDS>,
    symmetries: Symmetries,
    root: Node<WORDS>,
    first_moves: Vec<FirstMove>,
    /// For each number of moves to go.
    refutations: Vec<Refutations>,
}

struct FirstMove {
    cell: usize,
    /// Its latest known value, which is the first target to ask about.
    guess: i32,
}

#[derive(Clone, Copy)]
struct Node<const WORDS: usize> {
    /// The steps from each cell to the mover's nearest piece, and to the opponent's.
    own: Bytes<WORDS>,
    other: Bytes<WORDS>,
    mover: Player,
    /// Moves to go until the horizon.
    depth: u32,
    latest: usize,
    pieces: Key,
}

impl<const WORDS: usize> Node<WORDS> {
    fn opponent(&self) -> Player {
        Player::from_index(self.mover.index() ^ 1)
    }

    fn key(&self) -> Key {
        self.pieces.at_turn(self.mover, self.depth)
    }

    /// The mover's pieces after the next.
    fn later_pieces(&self) -> u32 {
        (self.depth - 1) / 2
    }
}

impl<'a, const WORDS: usize> Duel<'a, WORDS> {
    /// For searches of at most `depth` moves, among the empty `cells`.
    pub fn new(
        position: &Position,
        cells: &[Cell],
        depth: u32,
        table: &'a mut TranspositionTable,
        budget: SearchBudget<'a>,
    ) -> Self {
        let board = position.board();
        let mover = position.to_move();
        let floor_cells = floor_cells(board);
        let floor = Floor::new(board, &floor_cells);
        let (own, other) = (floor.no_pieces(), floor.no_pieces());
        let mut root = Node { own, other, mover, depth, latest: 0, pieces: Key::of_floor(board) };
        for (number, &cell) in floor_cells.iter().enumerate() {
            if let Some(player) = board.contents()[cell].player() {
                let steps = if player == mover { &mut root.own } else { &mut root.other };
                *steps = floor.with_piece(steps, number);
                root.pieces = root.pieces.with(player, number);
            }
        }
        let number_of = |cell| floor_cells.iter().position(|on_floor| on_floor == cell);
        let first_moves = cells.iter().filter_map(number_of).map(|cell| FirstMove { cell, guess: 0 }).collect();
        let refutations = vec![Refutations::new(floor_cells.len()); depth as usize + 1];
        table.reserve(cells.len(), depth);
        Self { budget, table, floor, symmetries: Symmetries::of(board, cells), root, first_moves, refutations }
    }

    /// The opponent's reply that keeps a move on `cell` from reaching `target`, if there is one.
    #[inline]
    fn refute(&mut self, node: &Node<WORDS>, cell: usize, target: i32) -> Result<Option<usize>, Stopped> {
        self.budget.spend(WORK_PER_WORD * WORDS)?;
        let child = Node {
            own: node.other,
            other: self.floor.with_piece(&node.own, cell),
            mover: node.opponent(),
            depth: node.depth - 1,
            latest: cell,
            pieces: node.pieces.with(node.mover, cell),
        };
        match child.depth {
            1 => Ok(self.floor.gains(&child.own, &child.other).move_reaching(1 - target)),
            2 => self.reach_in_two(&child, 1 - target),
            ..TABLE_DEPTH => self.reach(&child, 1 - target, None),
            _ => self.reach_with_table(&child, 1 - target),
        }
    }

    /// The mover's gains if the opponent had already played on `reply`.
    #[inline]
    fn gains_despite(&self, node: &Node<WORDS>, reply: usize) -> Gains<WORDS> {
        self.floor.gains(&node.own, &self.floor.with_piece(&node.other, reply))
    }

    /// [`Self::reach`] with one move each to go. It starts from the latest good reply, which often refutes every move.
    fn reach_in_two(&mut self, node: &Node<WORDS>, target: i32) -> Result<Option<usize>, Stopped> {
        let mut moves = node.own.min(&node.other).reaching(1);
        let mut reply = self.refutations[1].killer();
        loop {
            // If the reply's cell is taken, the opponent is imagined to pass.
            let is_free = node.own.as_slice()[reply] > 0;
            let gains =
                if is_free { self.gains_despite(node, reply) } else { self.floor.gains(&node.own, &node.other) };
            moves.intersect(&gains.hopeful_moves(target, 0).with(reply));
            let killer = Some(self.refutations[2].killer()).filter(|&killer| moves.contains(killer));
            let Some(cell) = killer.or_else(|| gains.each.best_of(moves.clone())) else { return Ok(None) };
            moves.remove(cell);
            let Some(refutation) = self.refute(node, cell, target)? else {
                self.refutations[2].note(node.latest, cell);
                return Ok(Some(cell));
            };
            if moves.is_empty() {
                return Ok(None);
            }
            reply = refutation;
            self.refutations[1].note(cell, reply);
        }
    }

    fn reach_with_table(&mut self, node: &Node<WORDS>, target: i32) -> Result<Option<usize>, Stopped> {
        let known = self.table.get(node.key());
        let mut entry = known.unwrap_or(Entry::unknown(node.key(), node.depth));
        if entry.least >= target {
            return Ok(Some(entry.best as usize));
        } else if entry.most < target {
            return Ok(None);
        }
        let hint = (entry.least > -INFINITY).then_some(entry.best as usize);
        let found = self.reach(node, target, hint)?;
        match found {
            Some(cell) => (entry.least, entry.best) = (target, cell as u32),
            None => entry.most = target - 1,
        }
        self.table.put(entry);
        Ok(found)
    }

    /// A move that makes sure of a margin of `target` at the horizon, if there is one.
    fn reach(&mut self, node: &Node<WORDS>, target: i32, hint: Option<usize>) -> Result<Option<usize>, Stopped> {
        let gains = self.floor.gains(&node.own, &node.other);
        let mut moves = gains.hopeful_moves(target, node.later_pieces());
        let mut found = if node.depth > TABLE_DEPTH { self.look_up_moves(node, target, &mut moves) } else { None };
        let mut hints = self.refutations[node.depth as usize].ordering_hints(node.latest, hint).into_iter();
        let mut order = gains.each;
        let mut is_ordered = node.depth <= TABLE_DEPTH;
        let mut unused_replies = gains.moves_gaining(0);

        while found.is_none() {
            let hint = hints.find(|&hint| moves.contains(hint));
            if hint.is_none() && !is_ordered {
                order = self.margins_after_replies(node, moves.clone())?;
                is_ordered = true;
            }
            let Some(cell) = hint.or_else(|| order.best_of(moves.clone())) else { return Ok(None) };
            moves.remove(cell);
            match self.refute(node, cell, target)? {
                None => found = Some(cell),
                // Further from the end, the bound is too loose to pay for itself.
                Some(reply) if node.depth < TABLE_DEPTH && !moves.is_empty() && unused_replies.contains(reply) => {
                    unused_replies.remove(reply);
                    let hopeful = self.gains_despite(node, reply).hopeful_moves(target, node.later_pieces());
                    moves.intersect(&hopeful.with(reply));
                }
                Some(_) => {}
            }
        }
        Ok(found.inspect(|&cell| self.refutations[node.depth as usize].note(node.latest, cell)))
    }

    /// Gives a move that the table knows to reach `target`, or else drops those that it knows to fail.
    fn look_up_moves(&self, node: &Node<WORDS>, target: i32, moves: &mut Set<WORDS>) -> Option<usize> {
        for cell in moves.clone() {
            match self.table.get(node.pieces.with(node.mover, cell).at_turn(node.opponent(), node.depth - 1)) {
                Some(child) if -child.most >= target => return Some(cell),
                Some(child) if -child.least < target => moves.remove(cell),
                _ => {}
            }
        }
        None
    }

    /// For each of the `moves`, 128 more than the margin after the reply that gains most.
    fn margins_after_replies(&mut self, node: &Node<WORDS>, moves: Set<WORDS>) -> Result<Bytes<WORDS>, Stopped> {
        let mut margins = Bytes::splat(0);
        for cell in moves {
            self.budget.spend(WORK_PER_WORD * WORDS / 2)?;
            let replies = self.floor.gains(&node.other, &self.floor.with_piece(&node.own, cell));
            margins.as_mut_slice()[cell] = (128 - replies.best_margin()) as u8;
        }
        Ok(margins)
    }
}

impl<const WORDS: usize> GameTree for Duel<'_, WORDS> {
    fn rate(&self, move_index: MoveIndex) -> Rated {
        let gains = self.floor.gains(&self.root.own, &self.root.other);
        Rated::new(move_index, gains.margin_after(self.first_moves[move_index].cell))
    }

    fn rate_all(&mut self, moves: &mut Vec<Rated>) -> Result<(), Stopped> {
        moves.extend((0..self.first_moves.len()).map(|move_index| self.rate(move_index)));
        Ok(())
    }

    fn value(&mut self, move_index: MoveIndex, depth: u32, alpha: i32, beta: i32) -> Result<i32, Stopped> {
        let root = Node { depth, ..self.root };
        let FirstMove { cell, guess } = self.first_moves[move_index];
        let (mut least, mut most) = (alpha, beta);
        let mut target = if alpha > -INFINITY { alpha } else { guess };
        while least < most {
            target = target.clamp(least + 1, most);
            match self.refute(&root, cell, target)? {
                None => least = target,
                Some(_) => most = target - 1,
            }
        }
        self.first_moves[move_index].guess = least;
        Ok(least)
    }

    fn symmetries(&self) -> &Symmetries {
        &self.symmetries
    }

    fn deepens_by_rounds(&self) -> bool {
        true
    }

    fn report(&mut self, finding: &Finding) {
        self.budget.report(finding);
    }
}

#[cfg(test)]
mod tests {
    use rand::{RngExt, SeedableRng};
    use rand_pcg::Pcg64;

    use super::super::moves::empty_cells;
    use super::super::search::fastest_tree;
    use super::super::tree::Tree;
    use super::super::watcher::Endless;
    use super::*;
    use crate::grid::{Grid, Layout, Size};

    /// These boards are too large for plain minimax, to which both searches are held on smaller ones.
    #[test]
    fn moves_have_the_values_that_the_general_search_gives() {
        let random = &mut Pcg64::seed_from_u64(3);
        let table = &mut TranspositionTable::default();
        let sizes = [(5, 5, 7), (6, 6, 6), (8, 8, 5), (5, 13, 5), (11, 11, 4), (1, 127, 3)];
        for (case, (rows, columns, depth)) in sizes.into_iter().cycle().take(48).enumerate() {
            let (layout, walls) = [(Layout::Hexagonal, 0), (Layout::Hexagonal, 3), (Layout::Square, 2)][case / 6 % 3];
            let content = |_| match random.random_range(0..60) {
                index @ 0..2 => Content::piece(Player::from_index(index)),
                roll if roll < 2 + 6 * walls => Content::WALL,
                _ => Content::EMPTY,
            };
            let board = Board::new(2, layout, Grid::from_fn(Size::new(rows, columns), content)).unwrap();
            assert!(words_for(&board).is_some());
            let cells = empty_cells(&board, 0);
            let position = Position::new(board, Player::from_index(case % 2), depth).unwrap();
            let (one, other) = (&mut Endless, &mut Endless);
            let mut duel = fastest_tree(&position, &cells, depth, table, one);
            let mut general = Tree::new(&position, &cells, depth, SearchBudget::new(other));
            for move_index in (0..3).map(|_| random.random_range(0..cells.len())) {
                assert_eq!(duel.rate(move_index), general.rate(move_index), "{position:?}");
                let value = |tree: &mut dyn GameTree| tree.value(move_index, depth, -INFINITY, INFINITY).unwrap();
                assert_eq!(value(&mut *duel), value(&mut general), "{position:?}");
            }
        }
    }
}
