//! The value of every move, and the best of them.

use serde::{Deserialize, Serialize};

use super::hexagons::{self, Hexagons};
use super::lanes::Lanes;
use super::{Territory, UNREACHED, outward};
use crate::grid::{Cell, Player, as_bytes};
use crate::influence::Board;

/// Answers the contest's question for one board after another, reusing its memory.
#[derive(Debug, Default)]
pub struct Solver {
    hexagons: Hexagons,
}

impl Solver {
    /// Each player's highest Influence after one more move of their own.
    ///
    /// Linear in the cells on an open hexagonal board, and at worst quadratic on any other.
    pub fn best_scores(&mut self, board: &Board, progress: &mut dyn FnMut(f32)) -> Vec<u32> {
        self.evaluate(board, &Territory::of(board), progress, &mut |_, _| {})
    }

    /// Shows `take_row` what each move gains for each player, row by row, and returns the best scores.
    fn evaluate(
        &mut self,
        board: &Board,
        territory: &Territory,
        progress: &mut dyn FnMut(f32),
        take_row: &mut dyn FnMut(Lanes, &[u64]),
    ) -> Vec<u32> {
        let reach = board.is_open_hexagonal().then(|| hexagons::reach(territory));
        // A move gains no more than the board, and no more than the largest hexagon.
        let area = board.size().area();
        let most = reach.map_or(area, |reach| area.min(3 * usize::from(reach).pow(2)));
        let passes = Lanes::enough_for(board.players(), most);

        let mut best_scores = territory.scores().to_vec();
        let mut rows_done = 0;
        let all_rows = passes.len() as u32 * board.size().rows;
        for &lanes in passes {
            // Occupied cells gain nothing, so they never beat a move, and a full board keeps its scores.
            let mut best = 0;
            let mut take_gains = |gains: &[u64]| {
                best = lanes.highest(gains, best);
                take_row(lanes, gains);
                rows_done += 1;
                progress(rows_done as f32 / all_rows as f32);
            };
            match reach {
                Some(reach) => self.hexagons.gains(territory, reach, &lanes.worth(), &mut take_gains),
                None => outward::gains(board, territory, &lanes.worth(), &mut take_gains),
            }
            for (player, score) in Player::all(board.players()).zip(&mut best_scores) {
                *score += lanes.get(best, player).unwrap_or(0);
            }
        }
        best_scores
    }
}

/// What a piece on each cell would add to some players' Influence.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Gains {
    lanes: Lanes,
    #[serde(with = "as_bytes")]
    words: Vec<u64>,
}

/// A board's territory, and the value of every move for every player.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Analysis {
    territory: Territory,
    gains: Vec<Gains>,
    best_scores: Vec<u32>,
}

impl Analysis {
    /// Linear in the cells on an open hexagonal board, and at worst quadratic on any other.
    pub fn of(board: &Board) -> Self {
        Self::with_progress(board, &mut |_| {})
    }

    pub fn with_progress(board: &Board, progress: &mut dyn FnMut(f32)) -> Self {
        let territory = Territory::of(board);
        let mut gains: Vec<Gains> = Vec::new();
        let best_scores = Solver::default().evaluate(board, &territory, progress, &mut |lanes, row| {
            if gains.last().is_none_or(|gains| gains.lanes != lanes) {
                gains.push(Gains { lanes, words: Vec::with_capacity(board.size().area()) });
            }
            let last = gains.len() - 1;
            gains[last].words.extend_from_slice(row);
        });
        Self { territory, gains, best_scores }
    }

    /// Linear in the cells on any board. No move has a value, and there are no best scores.
    pub fn without_moves(board: &Board) -> Self {
        Self { territory: Territory::of(board), gains: Vec::new(), best_scores: Vec::new() }
    }

    pub fn territory(&self) -> &Territory {
        &self.territory
    }

    /// The player's Influence after playing on `cell`, if it is empty.
    pub fn value(&self, player: Player, cell: Cell) -> Option<u32> {
        let score = self.territory.scores().get(player.index())?;
        let distances = self.territory.distances();
        let distance = distances.get(cell)?;
        let index = distances.size().index_of(cell);
        let gain = self.gains.iter().find_map(|gains| gains.lanes.get(gains.words[index], player))?;
        // An empty cell that no piece reaches would gain at least itself.
        let is_wall = distance == UNREACHED && gain == 0;
        (distance > 0 && !is_wall).then_some(score + gain)
    }

    /// The contest's answer: each player's highest Influence after one more move of their own.
    pub fn best_scores(&self) -> &[u32] {
        &self.best_scores
    }

    /// Every move that gives the player's best score, in reading order. A full board has none.
    pub fn best_cells(&self, player: Player) -> impl Iterator<Item = Cell> {
        let best = self.best_scores.get(player.index()).copied();
        self.territory
            .holders()
            .size()
            .cells()
            .filter(move |&cell| self.value(player, cell).is_some_and(|value| Some(value) == best))
    }
}
