//! Who holds each cell now.

use bytemuck::cast;
use serde::{Deserialize, Serialize};
use wide::u8x16;

use super::walk::walk;
use super::{Holder, UNREACHED, sweeps};
use crate::grid::{Grid, Player};
use crate::influence::Board;

/// Each cell's holder and distance to the nearest piece, and the scores that follow.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Territory {
    holders: Grid<Holder>,
    distances: Grid<u16>,
    scores: Vec<u32>,
    tied: u32,
}

impl Territory {
    /// Linear in the cells, on any layout.
    pub fn of(board: &Board) -> Self {
        let (holders, distances) = if board.is_open_hexagonal() { sweeps::measure(board) } else { search(board) };
        let scores = Player::all(board.players()).map(|player| count(&holders, Holder::of(player))).collect();
        let tied = count(&holders, Holder::TIED);
        Self { holders, distances, scores, tied }
    }

    pub fn holders(&self) -> &Grid<Holder> {
        &self.holders
    }

    /// Steps to the nearest piece of any player, or [`UNREACHED`].
    pub fn distances(&self) -> &Grid<u16> {
        &self.distances
    }

    /// Each player's Influence.
    pub fn scores(&self) -> &[u32] {
        &self.scores
    }

    /// The number of tied cells.
    pub fn tied(&self) -> u32 {
        self.tied
    }
}

/// Breadth-first search from all the pieces at once. A cell is tied unless all its nearer neighbours agree.
fn search(board: &Board) -> (Grid<Holder>, Grid<u16>) {
    let contents = board.contents();
    let mut holders = contents.map(|content| content.player().map_or(Holder::NOBODY, Holder::of));
    let mut distances = contents.map(|content| if content.player().is_some() { 0 } else { UNREACHED });
    let pieces = contents.entries().filter_map(|(cell, content)| content.player().map(|_| cell)).collect();
    walk(board, pieces, &mut |from, to, steps| {
        let is_new = distances[to] == UNREACHED;
        if is_new {
            holders[to] = holders[from];
            distances[to] = steps;
        } else if distances[to] == steps && holders[to] != holders[from] {
            holders[to] = Holder::TIED;
        }
        is_new
    });
    (holders, distances)
}

fn count(holders: &Grid<Holder>, wanted: Holder) -> u32 {
    let (vectors, rest) = holders.values().as_chunks::<16>();
    // A match is −1, and a lane counts up to 255 of them.
    let count_run = |run: &[[Holder; 16]]| {
        let matches = run.iter().map(|&holders| cast::<_, u8x16>(holders).simd_eq(u8x16::splat(wanted.0)));
        matches.fold(u8x16::ZERO, |counts, matches| counts - matches).to_array().into_iter().map(u32::from).sum::<u32>()
    };
    vectors.chunks(255).map(count_run).sum::<u32>() + rest.iter().filter(|&&holder| holder == wanted).count() as u32
}
