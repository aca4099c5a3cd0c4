//! The review of a whole game, from its last move back: the short searches come first, and fill the table for the rest.

mod report;

pub use report::{Annotation, Evaluation, GameReport, Grade};
use serde::{Deserialize, Serialize};

use super::transposition_table::Key;
use super::watcher::Endless;
use super::{PlayError, Position, Review, SearchEngine, Watcher};
use crate::grid::Cell;

/// The time for a move whose search may reach the end of the game.
const EXACT_MILLIS: u32 = 6000;
/// The time for a move whose search cannot.
const ESTIMATE_MILLIS: u32 = 400;

/// What the search found about one move. It depends on no later move, so it can be stored while the game goes on.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct MoveVerdict {
    /// How many moves came before this one.
    pub ply: usize,
    /// A hash of the position and the move, which tells a verdict of this game from one of another.
    pub fingerprint: u32,
    pub review: Review,
    /// The best move. Between two players, an exact verdict adds best play to the end, unless no move matters.
    pub best_line: Vec<Cell>,
}

/// A game, and the verdicts on its moves so far.
pub struct GameReview {
    start: Position,
    moves: Vec<Option<Cell>>,
    verdicts: Vec<Option<MoveVerdict>>,
}

impl GameReview {
    /// The game need not be over. Of the `known` verdicts, those that belong to another game are ignored.
    pub fn new(start: Position, moves: Vec<Option<Cell>>, known: &[MoveVerdict]) -> Result<Self, PlayError> {
        let mut position = start.clone();
        let mut verdicts = Vec::new();
        for (ply, &played) in moves.iter().enumerate() {
            let next = position.play(played)?;
            let fingerprint = fingerprint(&next, played);
            let belongs = |known: &&MoveVerdict| known.ply == ply && known.fingerprint == fingerprint;
            let is_sound = |known: &&MoveVerdict| known.is_possible_in(&position);
            verdicts
                .push(known.iter().filter(belongs).filter(is_sound).max_by_key(|known| known.review.depth).cloned());
            position = next;
        }
        Ok(Self { start, moves, verdicts })
    }

    /// A verdict or None for each move.
    pub fn verdicts(&self) -> &[Option<MoveVerdict>] {
        &self.verdicts
    }

    /// The time that callers should allow [`Self::judge_next`]. It is short once a later move could not be solved.
    pub fn thinking_millis(&self) -> u32 {
        let mut later = self.verdicts.iter().rev().map_while(Option::as_ref);
        if later.all(|verdict| verdict.review.exact) { EXACT_MILLIS } else { ESTIMATE_MILLIS }
    }

    /// Judges the last move that has no verdict. None when every move has one.
    pub fn judge_next(&mut self, engine: &mut SearchEngine, watcher: &mut dyn Watcher) -> Option<&MoveVerdict> {
        let ply = self.verdicts.iter().rposition(Option::is_none)?;
        let position = self.positions().nth(ply)?;
        let played = self.moves[ply];
        let review = engine.review(&position, played, watcher).ok()?;
        let fingerprint = fingerprint(&position.play(played).ok()?, played);
        let best_line = best_line(engine, position, &review);
        Some(self.verdicts[ply].insert(MoveVerdict { ply, fingerprint, review, best_line }))
    }

    /// The position before each move, and after the last. They are replayed, as a long game's would not fit in memory.
    fn positions(&self) -> impl Iterator<Item = Position> {
        let mut moves = self.moves.iter();
        std::iter::successors(Some(self.start.clone()), move |position| position.play(*moves.next()?).ok())
    }
}

impl MoveVerdict {
    /// Stored verdicts may be damaged, and the report relies on legal moves and margins that fit the board.
    fn is_possible_in(&self, position: &Position) -> bool {
        let Review { best, best_margin, played_margin, depth, .. } = self.review;
        let fits = |margin: i32| margin.unsigned_abs() as usize <= position.board().size().area();
        let line = self.best_line.iter().try_fold(position.clone(), |position, &cell| position.play(Some(cell)));
        position.check(best).is_ok()
            && line.is_ok()
            && fits(best_margin)
            && fits(played_margin)
            && depth <= position.moves_left()
    }
}

fn fingerprint(after: &Position, played: Option<Cell>) -> u32 {
    let board = after.board();
    let mut key = Key::of_floor(board).and(played.map_or(0, |cell| board.size().index_of(cell) as u64 + 1));
    for (index, content) in board.contents().values().iter().enumerate() {
        if let Some(player) = content.player() {
            key = key.with(player, index);
        }
    }
    key.at_turn(after.to_move(), after.moves_left()).short()
}

/// These searches need no clock: each is a move shorter than one that has just finished.
fn best_line(engine: &mut SearchEngine, mut position: Position, review: &Review) -> Vec<Cell> {
    let goes_on = review.exact && position.board().players() == 2 && !position.is_forced();
    let mut line = Vec::from_iter(review.best);
    while goes_on
        && let Ok(next) = position.play(line.last().copied())
        && !next.is_over()
    {
        line.extend(engine.search(&next, &mut Endless).cell);
        position = next;
    }
    line
}
