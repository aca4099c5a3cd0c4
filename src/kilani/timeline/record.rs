//! Writes a timeline while the flood runs.

use super::{Claim, Growth, Tally, Timeline, Turn};
use crate::grid::{Content, Grid, Layout, Player};
use crate::kilani::Board;
use crate::kilani::flood::{Field, Patch, Sink, Tiling};

/// Cells taken between two reports of progress.
const PROGRESS_INTERVAL: u32 = 1 << 16;

pub(super) fn record(board: &Board, progress: &mut dyn FnMut(f32)) -> Timeline {
    let field = Field::of(board);
    let empty = board.contents().values().iter().map(|&content| u32::from(content == Content::EMPTY)).sum();
    let size = board.size();
    let mut recorder = Recorder {
        claims: board.contents().map(|content| content.player().map_or(Claim::NEVER, |player| Claim::new(0, player))),
        turns: vec![Turn::START],
        growth: field.castles().iter().map(|&cells| Growth(vec![Tally { moment: 0, cells }])).collect(),
        totals: field.castles().to_vec(),
        corners: Tiling::new(size).corners(size.rows).map(|corner| size.index_of(corner) as u32).collect(),
        in_step: 0,
        empty,
        taken: 0,
        reported: 0,
        progress,
    };
    field.flood(board.speeds(), &mut recorder);
    let Recorder { claims, turns, growth, totals, taken, progress, .. } = recorder;
    let shut_in = shut_in(&claims, &growth);
    progress(1.0);
    Timeline { claims, turns, growth, totals, shut_in, unreached: empty - taken }
}

struct Recorder<'a> {
    claims: Grid<Claim>,
    turns: Vec<Turn>,
    growth: Vec<Growth>,
    totals: Vec<u32>,
    /// The index of each tile's top left cell.
    corners: Vec<u32>,
    /// Cells taken by the step under way.
    in_step: u32,
    /// Empty cells at the start.
    empty: u32,
    /// Cells taken by the steps that have ended.
    taken: u32,
    /// Cells taken by the latest report of progress.
    reported: u32,
    progress: &'a mut dyn FnMut(f32),
}

impl Sink for Recorder<'_> {
    const NEEDS_STEPS: bool = true;

    fn take(&mut self, player: Player, patch: Patch) {
        let claim = Claim::new(self.turns.len() as u32, player);
        let columns = self.claims.size().columns as usize;
        let claims = &mut self.claims.values_mut()[self.corners[patch.tile as usize] as usize..];
        let mut count = 0;
        for (row, column) in patch.offsets() {
            claims[row * columns + column] = claim;
            count += 1;
        }
        self.in_step += count;
    }

    fn end_step(&mut self, round: u32, player: Player) {
        let moment = self.turns.len() as u32;
        let in_step = std::mem::take(&mut self.in_step);
        self.turns.push(Turn::new(round, player));
        self.totals[player.index()] += in_step;
        self.growth[player.index()].0.push(Tally { moment, cells: self.totals[player.index()] });

        self.taken += in_step;
        if self.taken - self.reported >= PROGRESS_INTERVAL {
            self.reported = self.taken;
            (self.progress)(self.taken as f32 / self.empty as f32);
        }
    }
}

/// After a player's last step, only the cells of that step can still touch an empty cell. So the player is shut in by
/// that step, or by whichever later one takes the last of their neighbours.
fn shut_in(claims: &Grid<Claim>, growth: &[Growth]) -> Vec<u32> {
    let mut shut_in: Vec<u32> = growth.iter().map(|growth| growth.at(u32::MAX).moment).collect();
    let last_steps: Vec<_> =
        Player::all(growth.len()).map(|player| Claim::new(shut_in[player.index()], player)).collect();
    let is_last_step = Claim::one_of(&last_steps);
    let size = claims.size();
    for (index, claim) in claims.values().iter().enumerate().filter(|&(_, &claim)| is_last_step(claim)) {
        let Some(player) = claim.player() else { continue };
        let around = Layout::Square.neighbours(size, size.cell_at(index));
        let taken_around = around.filter_map(|cell| claims[cell].moment());
        shut_in[player.index()] = taken_around.fold(shut_in[player.index()], u32::max);
    }
    shut_in
}
