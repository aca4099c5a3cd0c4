//! A whole game, stored so that any moment can be read directly.
//!
//! A moment is a number of steps done, from 0 to [`Timeline::last_moment`]. Only steps that took a cell count.
//! There are no snapshots: each cell keeps the moment that claimed it, and each step keeps twelve bytes.

mod claim;
mod record;

use bytemuck::{Pod, Zeroable};
use serde::{Deserialize, Serialize};

pub use claim::Claim;
use claim::Turn;

use super::Board;
use crate::grid::{Cell, Grid, Layout, Player, as_bytes};

/// How far to move through a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Stride {
    Round,
    Turn,
    Step,
}

/// One layer of one player's search.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Step {
    /// From 1.
    pub round: u32,
    pub player: Player,
    /// Its place in its turn, from 1.
    pub number: u32,
    /// How many cells it took.
    pub cells: u32,
}

/// A player's number of cells, from some moment on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Pod, Zeroable)]
#[repr(C)]
struct Tally {
    moment: u32,
    cells: u32,
}

/// One player's tallies: their castles at moment 0, then one for each of their steps.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Growth(#[serde(with = "as_bytes")] Vec<Tally>);

impl Growth {
    /// The tallies up to and including `moment`. There is always one.
    fn until(&self, moment: u32) -> &[Tally] {
        &self.0[..self.0.partition_point(|tally| tally.moment <= moment)]
    }

    fn at(&self, moment: u32) -> Tally {
        let tallies = self.until(moment);
        tallies[tallies.len() - 1]
    }
}

/// Who took each cell and when. Memory is linear in the cells, and no question replays the game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Timeline {
    claims: Grid<Claim>,
    /// For each moment, the turn of the step that ended there. They ascend, so a binary search finds a turn's ends.
    #[serde(with = "as_bytes")]
    turns: Vec<Turn>,
    growth: Vec<Growth>,
    totals: Vec<u32>,
    shut_in: Vec<u32>,
    unreached: u32,
}

impl Timeline {
    /// Linear in the cells, whatever the speeds and however many rounds.
    pub fn of(board: &Board) -> Self {
        Self::with_progress(board, &mut |_| {})
    }

    pub fn with_progress(board: &Board, progress: &mut dyn FnMut(f32)) -> Self {
        record::record(board, progress)
    }

    pub fn claims(&self) -> &Grid<Claim> {
        &self.claims
    }

    pub fn last_moment(&self) -> u32 {
        self.turns.len() as u32 - 1
    }

    /// The last round in which a cell was taken.
    pub fn rounds(&self) -> u32 {
        self.round_at(self.last_moment())
    }

    /// The contest's answer: each player's final number of cells.
    pub fn totals(&self) -> &[u32] {
        &self.totals
    }

    /// How many empty cells are never taken.
    pub fn unreached(&self) -> u32 {
        self.unreached
    }

    /// For each player, the first moment at which no empty cell touches any of their cells.
    pub fn shut_in(&self) -> &[u32] {
        &self.shut_in
    }

    /// The step that ended at `moment`, if one did.
    pub fn step(&self, moment: u32) -> Option<Step> {
        let turn = self.turns.get(moment as usize)?;
        let player = turn.player()?;
        let growth = &self.growth[player.index()];
        Some(Step {
            round: turn.round(),
            player,
            number: moment - self.previous(moment, Stride::Turn),
            cells: growth.at(moment).cells - growth.at(moment - 1).cells,
        })
    }

    /// The round of the step that ended at `moment`, or 0 at the start. Constant time.
    pub fn round_at(&self, moment: u32) -> u32 {
        self.turns[moment.min(self.last_moment()) as usize].round()
    }

    /// The claim of the step that ended at each moment after the start.
    pub fn step_claims(&self) -> impl Iterator<Item = Claim> {
        (0..).zip(&self.turns).filter_map(|(moment, turn)| Some(Claim::new(moment, turn.player()?)))
    }

    /// Each player's number of cells at `moment`.
    pub fn counts_at(&self, moment: u32) -> Vec<u32> {
        self.growth.iter().map(|growth| growth.at(moment).cells).collect()
    }

    /// The moment at which `round` is over: 0 for round 0, and the last moment for any round past the end.
    pub fn end_of_round(&self, round: u32) -> u32 {
        self.turns.partition_point(|turn| turn.round() <= round) as u32 - 1
    }

    /// The latest moment before `moment` at which a round, turn or step ended, or 0.
    pub fn previous(&self, moment: u32, stride: Stride) -> u32 {
        let Some(&turn) = self.turns.get(moment as usize) else { return self.last_moment() };
        match stride {
            _ if moment == 0 => 0,
            Stride::Round => self.end_of_round(turn.round() - 1),
            Stride::Turn => self.turns.partition_point(|&other| other < turn) as u32 - 1,
            Stride::Step => moment - 1,
        }
    }

    /// The first moment after `moment` at which a round, turn or step ends, or the last moment.
    pub fn next(&self, moment: u32, stride: Stride) -> u32 {
        let Some(&turn) = self.turns.get(moment.saturating_add(1) as usize) else { return self.last_moment() };
        match stride {
            Stride::Round => self.end_of_round(turn.round()),
            Stride::Turn => self.turns.partition_point(|&other| other <= turn) as u32 - 1,
            Stride::Step => moment + 1,
        }
    }

    /// The moment of the player's latest step at or before `moment`, or 0. The cells with that claim are the player's
    /// frontier: the queue of their search.
    pub fn latest_step_of(&self, player: Player, moment: u32) -> u32 {
        self.growth.get(player.index()).map_or(0, |growth| growth.at(moment).moment)
    }

    /// The steps from a cell with this claim to its owner's castle, through the owner's cells. Each of a player's steps
    /// goes one further.
    pub fn distance(&self, claim: Claim) -> u32 {
        claim.player().map_or(0, |player| self.growth[player.index()].until(claim.moment_or_later()).len() as u32 - 1)
    }

    pub fn greatest_distance(&self) -> u32 {
        self.growth.iter().map(|growth| growth.0.len() as u32 - 1).max().unwrap_or(0)
    }

    /// A way from `cell` to one of its owner's castles, each cell claimed by the owner's step before. Empty if the cell
    /// is never claimed. Linear in its length.
    pub fn way_back(&self, cell: Cell) -> Vec<Cell> {
        let claim = self.claims.get(cell).unwrap_or(Claim::NEVER);
        let (Some(player), Some(moment)) = (claim.player(), claim.moment()) else { return Vec::new() };
        let mut earlier = self.growth[player.index()].until(moment).iter().rev().skip(1);
        let step_back = |&cell: &Cell| {
            let claim = Claim::new(earlier.next()?.moment, player);
            Layout::Square.neighbours(self.claims.size(), cell).find(|&neighbour| self.claims[neighbour] == claim)
        };
        std::iter::successors(Some(cell), step_back).collect()
    }
}
