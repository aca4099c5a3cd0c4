//! What the page asks about a game beyond replaying it: its start, advice in words, and its review.

use serde::{Deserialize, Serialize};

use super::PageError;
use super::replay::{MoveHistory, playable_board};
use crate::grid::Player;
use crate::influence;
use crate::influence::analysis::Territory;
use crate::influence::play::{
    Finding, GameReport, GameReview, MoveVerdict, Position, SearchEngine, Strength, Watcher, leaders, words,
};

#[derive(Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Advice {
    pub finding: Finding,
    /// Such as "B2 wins by 2".
    pub text: String,
}

impl Advice {
    pub fn new(position: &Position, finding: Finding) -> Self {
        Self { text: words::hint(position, &finding), finding }
    }
}

/// How far the page's opponents look. Strong is capped, or it would solve the default game and play as well as Perfect.
pub fn max_depth(strength: Strength) -> u32 {
    match strength {
        Strength::Strong => 4,
        Strength::Easy | Strength::Medium | Strength::Perfect => u32::MAX,
    }
}

/// A board to begin from, and how many pieces each player then has.
#[derive(Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct GameStart {
    pub start: String,
    pub pieces_each: u32,
    /// Who moves first. Player 1 if left out.
    #[cfg_attr(target_arch = "wasm32", tsify(optional))]
    pub first: Option<Player>,
}

impl GameStart {
    fn position(&self) -> Result<Position, PageError> {
        let moves = MoveHistory { pieces_each: self.pieces_each, first: self.first, cells: Vec::new(), ply: 0 };
        Ok(moves.opening(playable_board(&self.start)?)?)
    }

    fn of(position: &Position) -> Self {
        Self {
            start: influence::format::print(std::slice::from_ref(position.board())),
            pieces_each: position.pieces_left(position.to_move()),
            first: Some(position.to_move()),
        }
    }

    /// The same game with sides swapped.
    pub fn rematch(&self) -> Result<Self, PageError> {
        Ok(Self::of(&self.position()?.handed_on()))
    }

    /// The same game with one piece each already on the board. None if that would leave nothing to play.
    pub fn with_fair_opening(
        &self,
        engine: &mut SearchEngine,
        seed: u64,
        watcher: &mut dyn Watcher,
    ) -> Result<Option<Self>, PageError> {
        Ok(engine.fair_opening(&self.position()?, seed, watcher).map(|opening| Self::of(&opening.position)))
    }
}

#[derive(Debug, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct ReviewRequest {
    pub start: String,
    /// Every move is reviewed, whatever the history's ply.
    pub moves: MoveHistory,
    /// Verdicts that belong to another game are ignored.
    #[cfg_attr(target_arch = "wasm32", tsify(type = "readonly MoveVerdict[]"))]
    pub verdicts: Vec<MoveVerdict>,
}

#[derive(Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct MatchReport {
    pub review: GameReport,
    /// Several in a draw, and none while the game goes on.
    pub winners: Vec<Player>,
}

impl ReviewRequest {
    pub fn review(&self) -> Result<GameReview, PageError> {
        let opening = self.moves.opening(playable_board(&self.start)?)?;
        Ok(GameReview::new(opening, self.moves.cells.clone(), &self.verdicts)?)
    }

    /// Searches nothing: it only adds up the verdicts that it is given.
    pub fn report(&self, names: &[String]) -> Result<MatchReport, PageError> {
        let end = MoveHistory { ply: usize::MAX, ..self.moves.clone() }.position(playable_board(&self.start)?)?;
        let winners = if end.is_over() { leaders(Territory::of(end.board()).scores()) } else { Vec::new() };
        Ok(MatchReport { review: self.review()?.report(names), winners })
    }
}
