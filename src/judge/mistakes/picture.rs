//! Who holds each cell under the true rules and under mistaken ones.

use super::influence::{BestMove, Position, best_moves};
use super::{Budget, Mistake, Rule, kilani};
use crate::grid::{Cell, Content, Grid, Player};
use crate::influence::Board;
use crate::input::Input;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Holding {
    Nobody,
    Wall,
    Tied,
    Held(Player),
    /// Under a Manipulator or a castle.
    Piece(Player),
}

impl Holding {
    /// A cell before anyone has spread to it.
    pub fn of(content: Content) -> Self {
        match content.player() {
            Some(player) => Self::Piece(player),
            None if content == Content::WALL => Self::Wall,
            None => Self::Nobody,
        }
    }

    pub fn player(self) -> Option<Player> {
        match self {
            Self::Held(player) | Self::Piece(player) => Some(player),
            Self::Nobody | Self::Wall | Self::Tied => None,
        }
    }
}

/// One board by two sets of rules.
pub struct Contrast {
    pub right: Grid<Holding>,
    pub mistaken: Grid<Holding>,
    /// For Influence, the player whose best move has been made in both.
    pub mover: Option<Player>,
}

impl Contrast {
    pub fn differing_cells(&self) -> Vec<Cell> {
        self.right.size().cells().filter(|&cell| self.right[cell].player() != self.mistaken[cell].player()).collect()
    }
}

/// An Influence board after `player`'s first best move, by the true rules, unless it is too large for the plain solver.
pub fn picture_after_best_move(board: &Board, player: Player) -> Option<Grid<Holding>> {
    Some(after_move(board, None, &best_moves(board, None, &mut Budget::new())?, player))
}

fn after_move(board: &Board, mistake: Option<Mistake>, moves: &[BestMove], player: Player) -> Grid<Holding> {
    let holdings = Position::new(board, mistake).after(moves, player).holdings(player);
    if moves[player.index()].cell.is_none() && mistake == Some(Mistake::ZeroOnFullBoard) {
        return holdings.map(|holding| if holding.player().is_some() { Holding::Nobody } else { holding });
    }
    holdings
}

/// An Influence board as it is given.
pub(super) fn present_contrast(input: &Input, data_set: usize, mistake: Mistake) -> Option<Contrast> {
    let Input::Influence(boards) = input else { return None };
    let board = boards.get(data_set)?;
    let [right, mistaken] = [None, Some(mistake)].map(|rules| Position::new(board, rules).holdings(Player::FIRST));
    Some(Contrast { right, mistaken, mover: None })
}

/// The positions that the scores are counted in, if the scores differ.
pub(super) fn final_contrast(input: &Input, data_set: usize, rule: Rule, budget: &mut Budget) -> Option<Contrast> {
    match input {
        Input::Influence(boards) => {
            let (board, mistake) = (boards.get(data_set)?, Some(rule.mistake));
            let (right, wrong) = (best_moves(board, None, budget)?, best_moves(board, mistake, budget)?);
            let mover = Player::all(board.players()).find(|p| right[p.index()].score != wrong[p.index()].score)?;
            Some(Contrast {
                right: after_move(board, None, &right, mover),
                mistaken: after_move(board, mistake, &wrong, mover),
                mover: Some(mover),
            })
        }
        Input::Kilani(board) => {
            let (right, wrong) = (kilani::play(board, None, budget)?, kilani::play(board, Some(rule), budget)?);
            let holdings = |end: &Grid<Content>| {
                Grid::from_fn(board.size(), |cell| match end[cell].player() {
                    Some(player) if board.contents()[cell] != end[cell] => Holding::Held(player),
                    _ => Holding::of(end[cell]),
                })
            };
            let differ = kilani::totals(board, &right) != kilani::totals(board, &wrong);
            differ.then(|| Contrast { right: holdings(&right), mistaken: holdings(&wrong), mover: None })
        }
    }
}
