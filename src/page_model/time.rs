//! A place in a Kilani game, in terms that outlast a change to the board.

use serde::{Deserialize, Serialize};

use crate::kilani::timeline::Timeline;
use crate::kilani::trace::Trace;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Time {
    pub round: u32,
    /// So many steps into the round, or else at its end.
    #[cfg_attr(target_arch = "wasm32", tsify(optional))]
    pub steps: Option<u32>,
    /// In the Search view by cell: how many more cells have left the queues since then.
    #[cfg_attr(target_arch = "wasm32", tsify(optional))]
    pub visits: Option<u32>,
}

impl Time {
    pub fn at(timeline: &Timeline, moment: u32) -> Self {
        let round = timeline.round_at(moment);
        let steps = (moment < timeline.end_of_round(round)).then(|| moment - start_of(timeline, round));
        Self { round, steps, visits: None }
    }

    /// The time at a position of the queue search.
    pub fn in_search(timeline: &Timeline, trace: &Trace, position: u32) -> Self {
        let position = position.min(trace.end());
        let moment = trace.moment_at(position);
        Self { visits: Some(position - trace.positions_at(moment).start()), ..Self::at(timeline, moment) }
    }

    /// The position of the queue search, if this time names one. It never passes the time's moment.
    pub fn position(self, timeline: &Timeline, trace: &Trace) -> Option<u32> {
        let positions = trace.positions_at(self.moment(timeline));
        Some(positions.start().saturating_add(self.visits?).min(*positions.end()))
    }

    /// Clamped to the end of its round, and to the end of the game.
    pub fn moment(self, timeline: &Timeline) -> u32 {
        let end = timeline.end_of_round(self.round);
        self.steps.map_or(end, |steps| end.min(start_of(timeline, self.round).saturating_add(steps)))
    }
}

fn start_of(timeline: &Timeline, round: u32) -> u32 {
    timeline.end_of_round(round.saturating_sub(1))
}
