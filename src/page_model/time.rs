//! A place in a Kilani game, in terms that outlast a change to the board.

use serde::{Deserialize, Serialize};

use crate::kilani::timeline::Timeline;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Time {
    pub round: u32,
    /// So many steps into the round, or else at its end.
    #[cfg_attr(target_arch = "wasm32", tsify(optional))]
    pub steps: Option<u32>,
}

impl Time {
    pub fn at(timeline: &Timeline, moment: u32) -> Self {
        let round = timeline.round_at(moment);
        let steps = (moment < timeline.end_of_round(round)).then(|| moment - start_of(timeline, round));
        Self { round, steps }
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
