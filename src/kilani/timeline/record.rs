//! Writes a timeline while the flood runs.

use super::{Claim, Growth, Tally, Timeline, Turn};
use crate::grid::{Content, Layout, Player};
use crate::kilani::Board;
use crate::kilani::flood::{Field, Patch, Sink, Tiling};

/// Cells taken between two reports of progress.
const PROGRESS_INTERVAL: u32 = 1 << 16;

pub(super) fn record(board: &Board, progress: &mut dyn FnMut(f32)) -> Timeline {
    let field = Field::of(board);
    let empty = board.contents().values().iter().map(|&content| u32::from(content == Content::EMPTY)).sum();
    let timeline = Timeline {
        claims: board.contents().map(|content| content.player().map_or(Claim::NEVER, |player| Claim::new(0, player))),
        turns: vec![Turn::START],
        growth: field.castles().iter().map(|&cells| Growth(vec![Tally { moment: 0, cells }])).collect(),
        totals: field.castles().to_vec(),
        shut_in: vec![0; board.players()],
        unreached: empty,
    };
    let mut recorder = Recorder { timeline, tiling: Tiling::new(board.size()), empty, reported: 0, progress };
    field.flood(board.speeds(), &mut recorder);
    (recorder.progress)(1.0);
    recorder.timeline
}

struct Recorder<'a> {
    /// The game so far.
    timeline: Timeline,
    tiling: Tiling,
    /// Empty cells at the start.
    empty: u32,
    /// Cells taken by the latest report of progress.
    reported: u32,
    progress: &'a mut dyn FnMut(f32),
}

impl Sink for Recorder<'_> {
    const NEEDS_STEPS: bool = true;

    fn step(&mut self, round: u32, player: Player, taken: &[Patch]) {
        let timeline = &mut self.timeline;
        timeline.turns.push(Turn::new(round, player));
        let moment = timeline.last_moment();
        let mut count = 0;
        for &patch in taken {
            for cell in self.tiling.cells(patch) {
                timeline.claims[cell] = Claim::new(moment, player);
                count += 1;
            }
        }
        timeline.unreached -= count;
        timeline.totals[player.index()] += count;
        timeline.growth[player.index()].0.push(Tally { moment, cells: timeline.totals[player.index()] });

        let done = self.empty - timeline.unreached;
        if done - self.reported >= PROGRESS_INTERVAL {
            self.reported = done;
            (self.progress)(done as f32 / self.empty as f32);
        }
    }

    /// The player's older cells had no empty neighbour left after their last step. So they were shut in by that step,
    /// or by whichever later one took the last neighbour of the frontier.
    fn retire(&mut self, player: Player, frontier: &[Patch]) {
        let claims = &self.timeline.claims;
        let cells = frontier.iter().flat_map(|&patch| self.tiling.cells(patch));
        let around = cells.flat_map(|cell| Layout::Square.neighbours(claims.size(), cell).chain([cell]));
        self.timeline.shut_in[player.index()] = around.filter_map(|cell| claims[cell].moment()).max().unwrap_or(0);
    }
}
