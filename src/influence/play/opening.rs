//! A random start that favours nobody.

use super::moves::{empty_cells, scramble};
use super::{Position, SearchEngine, Watcher};
use crate::influence::analysis::Territory;

/// How many random openings are compared.
const CANDIDATES: u64 = 48;

/// A game after one random piece each.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Opening {
    /// The same player is to move as before, and everyone has a piece fewer to play.
    pub position: Position,
    /// That player's margin with best play, if there are two players and the search reached the end of the game.
    pub margin: Option<i32>,
}

impl Opening {
    /// The time that callers should allow.
    pub const THINKING_MILLIS: u32 = 1000;
}

impl SearchEngine {
    /// An opening that is a draw with best play, or else the nearest to one that was solved in the time. If none was,
    /// or there are more than two players, it is the one that shares the board most evenly.
    ///
    /// None if one piece each would leave nothing to play.
    pub fn fair_opening(&mut self, start: &Position, seed: u64, watcher: &mut dyn Watcher) -> Option<Opening> {
        let cells = empty_cells(start.board(), 0);
        let players = start.board().players();
        if start.moves_left() as usize <= players || cells.len() <= players {
            return None;
        }
        let candidate = |number: u64| {
            let mut position = start.clone();
            let mut random = scramble(seed) ^ number;
            while position.moves_left() > start.moves_left() - players as u32 {
                random = scramble(random.wrapping_add(0x9E37_79B9_7F4A_7C15));
                // A cell that is taken is drawn again.
                position = position.play(Some(cells[(random % cells.len() as u64) as usize])).unwrap_or(position);
            }
            position
        };
        let mut ranks: Vec<u64> =
            (0..CANDIDATES).map(|number| u64::from(spread(&candidate(number))) * CANDIDATES + number).collect();
        ranks.sort_unstable();

        let mut fairest = Opening { position: candidate(ranks[0] % CANDIDATES), margin: None };
        if players > 2 {
            return Some(fairest);
        }
        for position in ranks.into_iter().map(|rank| candidate(rank % CANDIDATES)) {
            let finding = self.search(&position, watcher);
            if finding.exact && fairest.margin.is_none_or(|margin| finding.margin.abs() < margin.abs()) {
                fairest = Opening { position, margin: Some(finding.margin) };
            }
            if !finding.exact || finding.margin == 0 {
                break;
            }
        }
        Some(fairest)
    }
}

/// The highest Influence less the lowest.
fn spread(position: &Position) -> u32 {
    let territory = Territory::of(position.board());
    let scores = territory.scores().iter();
    scores.clone().max().zip(scores.min()).map_or(0, |(most, least)| most - least)
}
