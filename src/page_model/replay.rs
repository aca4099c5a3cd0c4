//! Whole games of Influence, from their lists of moves.

use serde::{Deserialize, Serialize};

use super::PageError;
use super::inputs::pick;
use crate::grid::{Cell, Player};
use crate::influence::play::words::move_name;
use crate::influence::play::{PlayError, Position};
use crate::influence::{self, Board};
use crate::input::{Game, Input};

/// A game so far.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct MoveHistory {
    pub pieces_each: u32,
    /// Who moves first. Player 1 if left out.
    #[cfg_attr(target_arch = "wasm32", tsify(optional))]
    pub first: Option<Player>,
    /// A pass has no cell.
    #[cfg_attr(target_arch = "wasm32", tsify(type = "readonly (Cell | null)[]"))]
    pub cells: Vec<Option<Cell>>,
    /// How many of the moves lead to the position in question.
    pub ply: usize,
}

#[derive(Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct MatchSummary {
    /// Every move, the ones after the position on show too.
    pub moves: Vec<PlayedMove>,
    /// Whether the last of them ends the game.
    pub is_over: bool,
    /// None in a position that ends the game.
    pub to_move: Option<Player>,
    pub must_pass: bool,
    pub pieces_left: Vec<u32>,
}

#[derive(Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct PlayedMove {
    pub player: Player,
    pub name: String,
}

/// One board as a file of its own.
#[derive(Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct SingleBoard {
    pub text: String,
    pub players: usize,
    /// Who would move first in a game that went on from here.
    pub to_move: Player,
}

/// A data set of an input in `text`, after `moves` if there are any.
pub fn single_board(
    text: &str,
    input: usize,
    data_set: usize,
    moves: Option<&MoveHistory>,
) -> Result<SingleBoard, PageError> {
    let start = data_set_of(text, input, data_set)?;
    let position = match moves {
        Some(moves) => moves.position(start)?,
        None => Position::new(start, Player::FIRST, 0)?,
    };
    let board = position.board();
    let text = influence::format::print(std::slice::from_ref(board));
    Ok(SingleBoard { text, players: board.players(), to_move: position.to_move() })
}

/// The board that a game starts from.
pub fn playable_board(text: &str) -> Result<Board, PageError> {
    data_set_of(text, 0, 0)
}

/// `data_set` is clamped to the last one.
fn data_set_of(text: &str, input: usize, data_set: usize) -> Result<Board, PageError> {
    match pick(text, Some(Game::Influence), input)?.0.reading.input {
        Input::Influence(mut boards) => Ok(boards.swap_remove(data_set.min(boards.len() - 1))),
        Input::Kilani(_) => Err(PageError::NotPlayable),
    }
}

impl MoveHistory {
    pub fn opening(&self, start: Board) -> Result<Position, PlayError> {
        let turns = self.pieces_each.saturating_mul(start.players() as u32);
        Position::new(start, self.first.unwrap_or(Player::FIRST), turns)
    }

    pub fn position(&self, start: Board) -> Result<Position, PlayError> {
        self.cells.iter().take(self.ply).try_fold(self.opening(start)?, |position, &cell| position.play(cell))
    }

    /// The board after `ply` moves, and a summary of the whole game.
    pub fn replay(&self, start: Board) -> Result<(Board, MatchSummary), PlayError> {
        let mut position = self.opening(start)?;
        let mut at_ply = position.clone();
        let mut moves = Vec::new();
        for &cell in &self.cells {
            moves.push(PlayedMove { player: position.to_move(), name: move_name(cell) });
            position = position.play(cell)?;
            if moves.len() <= self.ply {
                at_ply = position.clone();
            }
        }
        let summary = MatchSummary {
            moves,
            is_over: position.is_over(),
            to_move: (!at_ply.is_over()).then(|| at_ply.to_move()),
            must_pass: at_ply.must_pass(),
            pieces_left: Player::all(at_ply.board().players()).map(|player| at_ply.pieces_left(player)).collect(),
        };
        Ok((at_ply.board().clone(), summary))
    }
}
