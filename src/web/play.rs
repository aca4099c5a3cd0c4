//! Whole games of Influence: replaying a list of moves, and thinking about the next one.

use js_sys::{Date, Function};
use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::grid::{Cell, Player};
use crate::influence::analysis::Territory;
use crate::influence::play::{self, Finding, PlayError, Position, Review, Shape, Strength, Watcher};
use crate::influence::{Board, MIN_PLAYERS, cell_name};
use crate::input::read::read;
use crate::input::{Game, Input};

/// A game so far. Player 1 moves first.
#[derive(Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Moves {
    pieces_each: u32,
    /// A pass has no cell.
    #[tsify(type = "readonly (Cell | null)[]")]
    cells: Vec<Option<Cell>>,
    /// How many of the moves lead to the position in question.
    shown: usize,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct MatchSummary {
    /// Every move, the ones after the position on show too.
    moves: Vec<PlayedMove>,
    /// Everyone's Influence at the start and after each move.
    scores: Vec<Vec<u32>>,
    /// None when the game is over.
    to_move: Option<Player>,
    must_pass: bool,
    pieces_left: Vec<u32>,
}

#[derive(Serialize, Tsify)]
struct PlayedMove {
    player: Player,
    name: String,
}

fn move_name(cell: Option<Cell>) -> String {
    cell.map_or_else(|| "pass".to_owned(), cell_name)
}

impl Moves {
    pub fn count(&self) -> u64 {
        self.cells.len() as u64
    }

    fn opening(&self, start: Board) -> Result<Position, PlayError> {
        let turns = self.pieces_each.saturating_mul(start.players() as u32);
        Position::new(start, Player::FIRST, turns)
    }

    /// The board on show, and the story of the whole game.
    pub fn replay(&self, start: Board) -> Result<(Board, MatchSummary), PlayError> {
        let scores_of = |position: &Position| Territory::of(position.board()).scores().to_vec();
        let mut position = self.opening(start)?;
        let (mut shown, mut moves, mut scores) = (position.clone(), Vec::new(), vec![scores_of(&position)]);
        for &cell in &self.cells {
            moves.push(PlayedMove { player: position.to_move(), name: move_name(cell) });
            position = position.play(cell)?;
            scores.push(scores_of(&position));
            if moves.len() <= self.shown {
                shown = position.clone();
            }
        }
        let summary = MatchSummary {
            moves,
            scores,
            to_move: (!shown.is_over()).then(|| shown.to_move()),
            must_pass: shown.must_pass(),
            pieces_left: Player::all(shown.board().players()).map(|player| shown.pieces_left(player)).collect(),
        };
        Ok((shown.board().clone(), summary))
    }

    fn position(&self, start: &str) -> Result<Position, JsError> {
        let Input::Influence(mut boards) = read(start.as_bytes(), Some(Game::Influence))?.input else {
            return Err(JsError::new("only Influence can be played"));
        };
        let opening = self.opening(boards.swap_remove(0))?;
        Ok(self.cells.iter().take(self.shown).try_fold(opening, |position, &cell| position.play(cell))?)
    }
}

struct Clock<'a> {
    deadline: f64,
    listener: Option<&'a Function>,
}

impl<'a> Clock<'a> {
    fn new(millis: u32, listener: Option<&'a Function>) -> Self {
        Self { deadline: Date::now() + f64::from(millis), listener }
    }
}

impl Watcher for Clock<'_> {
    fn should_stop(&mut self) -> bool {
        Date::now() >= self.deadline
    }

    fn found(&mut self, finding: &Finding) {
        if let (Some(listener), Ok(advice)) = (self.listener, Advice::from(*finding).into_ts()) {
            super::tell(listener, &advice.into());
        }
    }
}

#[derive(Serialize, Tsify)]
pub struct Advice {
    finding: Finding,
    name: String,
}

impl From<Finding> for Advice {
    fn from(finding: Finding) -> Self {
        Self { name: move_name(finding.cell), finding }
    }
}

/// The computer's move. `progress` hears the best so far after each depth.
#[wasm_bindgen(js_name = chooseMove)]
pub fn choose_move(
    start: &str,
    moves: Ts<Moves>,
    strength: Ts<Strength>,
    seed: u32,
    progress: &Function,
) -> Result<Ts<Advice>, JsError> {
    let (position, strength) = (moves.to_rust()?.position(start)?, strength.to_rust()?);
    let clock = &mut Clock::new(strength.thinking_millis(), Some(progress));
    Ok(Advice::from(play::choose_move(&position, strength, seed.into(), clock)).into_ts()?)
}

/// The best move found in the time given. `progress` hears the best so far after each depth.
#[wasm_bindgen]
pub fn advise(start: &str, moves: Ts<Moves>, millis: u32, progress: &Function) -> Result<Ts<Advice>, JsError> {
    let position = moves.to_rust()?.position(start)?;
    Ok(Advice::from(play::search(&position, &mut Clock::new(millis, Some(progress)))).into_ts()?)
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Verdict {
    review: Review,
    best_name: String,
}

/// Weighs the move that follows the position on show.
#[wasm_bindgen]
pub fn review(start: &str, moves: Ts<Moves>, millis: u32) -> Result<Ts<Verdict>, JsError> {
    let moves = moves.to_rust()?;
    let played = *moves.cells.get(moves.shown).ok_or_else(|| JsError::new("there is no such move"))?;
    let review = play::review(&moves.position(start)?, played, &mut Clock::new(millis, None))?;
    Ok(Verdict { best_name: move_name(review.best), review }.into_ts()?)
}

/// A ready shape for two players, as text.
#[wasm_bindgen]
pub fn shape(shape: Ts<Shape>) -> Result<String, JsError> {
    Ok(Input::influence(vec![shape.to_rust()?.board(MIN_PLAYERS)?])?.to_string())
}
