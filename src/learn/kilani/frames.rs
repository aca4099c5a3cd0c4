//! Ways to step through a Kilani board. Each tells only what its lesson has taught.

use super::Solved;
use crate::grid::Player;
use crate::kilani::cell_name;
use crate::kilani::timeline::{Step, Stride};
use crate::kilani::trace::Trace;
use crate::learn::question::{badge, counted, grouped};
use crate::learn::{Frame, Shot};
use crate::paint::View;

impl Solved {
    /// One player's search, a step at a time.
    pub(super) fn distances(&self) -> Vec<Frame> {
        self.frames(View::Distances, Stride::Step, |moment, step| {
            let event = format!("The search takes and queues {} at distance {moment}.", counted(step.cells, "cell"));
            [format!("Step {moment}."), event]
        })
    }

    /// One player's search, a cell at a time.
    pub(super) fn queue(&self) -> Vec<Frame> {
        let Some(trace) = Trace::of(&self.board) else { return self.distances() };
        let some = |count, noun| if count == 0 { format!("no {noun}s") } else { counted(count as u32, noun) };
        let frame = |visits| {
            let shot = Shot { visits: Some(visits), ..Shot::of(View::Search, 0) };
            let waiting = some(trace.cells(Player::FIRST, visits).1.len(), "cell");
            let event =
                trace.visited(visits).map_or("They are the castles, the highest on the board first.".into(), |cell| {
                    let joining = some(trace.taken(visits).len(), "neighbour");
                    format!("The cell at {} has left the front, and queued {joining}.", cell_name(cell))
                });
            shot.telling(format!("The queue holds {waiting}."), event)
        };
        (0..=trace.end()).map(frame).collect()
    }

    pub(super) fn turns(&self) -> Vec<Frame> {
        self.frames(View::Territory, Stride::Turn, |moment, Step { round, player, .. }| {
            let count_at = |moment| self.timeline.counts_at(moment)[player.index()];
            let cells = count_at(moment) - count_at(self.timeline.previous(moment, Stride::Turn));
            [format!("Round {round}."), format!("{} takes {}.", badge(player), counted(cells, "cell"))]
        })
    }

    pub(super) fn steps(&self) -> Vec<Frame> {
        self.frames(View::Distances, Stride::Step, |_, Step { round, player, number, cells }| {
            let event = format!("{} takes {} in step {number} of their turn.", badge(player), counted(cells, "cell"));
            [format!("Round {round}."), event]
        })
    }

    /// The queues deal with each taken cell once, where a rescan looks at the whole board in every step.
    pub(super) fn costs(&self) -> Vec<Frame> {
        self.frames(View::Territory, Stride::Step, |moment, Step { round, player, number, .. }| {
            let queued = counted(self.timeline.counts_at(moment).iter().sum(), "cell");
            let rescanned = grouped(moment * self.board.size().area() as u32);
            let event = format!("So far {queued} have been queued. Rescans would have looked at {rescanned}.");
            [format!("Round {round}, {}'s step {number}.", badge(player)), event]
        })
    }

    fn frames(&self, view: View, stride: Stride, story: impl Fn(u32, Step) -> [String; 2]) -> Vec<Frame> {
        let shot = |moment| Shot { stride, ..Shot::of(view, moment) };
        let mut frames = vec![shot(0).telling("The start.", "No step has been made yet.")];
        let mut moment = 0;
        while moment < self.timeline.last_moment() {
            moment = self.timeline.next(moment, stride);
            frames.extend(
                self.timeline.step(moment).map(|step| Frame { shot: shot(moment), story: story(moment, step) }),
            );
        }
        if let Some(Frame { story: [_, event], .. }) = frames.last_mut() {
            event.push_str(" Nothing more can be taken.");
        }
        frames
    }
}
