//! A moment of a Kilani game in numbers, for the caption and the table.

use serde::Serialize;

use super::KilaniPicture;
use crate::grid::Player;
use crate::kilani::timeline::Stride;

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Moment {
    pub moment: u32,
    pub round: u32,
    /// False if more is taken later in the same round.
    pub is_round_over: bool,
    pub counts: Vec<u32>,
    /// None at the start.
    pub latest: Option<StrideSummary>,
    /// Everyone who can take no more, and those of them for whom that has just become so.
    pub shut_in: Vec<Player>,
    pub just_shut_in: Vec<Player>,
}

/// What happened in the latest round, turn or step.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct StrideSummary {
    /// The cells that each player took.
    pub gains: Vec<u32>,
    /// Who took the very last step, and which of their turn it was.
    pub player: Player,
    pub step: u32,
    /// How many steps of that turn take a cell.
    pub steps: u32,
    pub frontier: u32,
}

impl KilaniPicture {
    pub fn moment(&self, moment: u32, stride: Stride) -> Moment {
        let timeline = &self.timeline;
        let moment = moment.min(timeline.last_moment());
        let before = timeline.previous(moment, stride);
        let counts = timeline.counts_at(moment);
        let latest = timeline.step(moment).map(|step| StrideSummary {
            gains: counts.iter().zip(timeline.counts_at(before)).map(|(now, then)| now - then).collect(),
            player: step.player,
            step: step.number,
            steps: step.number + timeline.next(moment - 1, Stride::Turn) - moment,
            frontier: self.frontier_moment(step.player, moment).map_or(0, |_| step.cells),
        });
        let shut_in_at = |player: &Player| timeline.shut_in()[player.index()];
        let shut_in: Vec<_> = Player::all(self.board.players()).filter(|player| shut_in_at(player) <= moment).collect();
        let just_shut_in =
            shut_in.iter().copied().filter(|player| moment == 0 || shut_in_at(player) > before).collect();
        let round = timeline.round_at(moment);
        Moment {
            moment,
            round,
            is_round_over: timeline.end_of_round(round) == moment,
            counts,
            latest,
            shut_in,
            just_shut_in,
        }
    }

    /// When the cells that the player will search from next were taken. None once the player is shut in.
    pub(super) fn frontier_moment(&self, player: Player, moment: u32) -> Option<u32> {
        (moment < self.timeline.shut_in()[player.index()]).then(|| self.timeline.latest_step_of(player, moment))
    }

    /// The moment `strides` rounds, turns or steps later, or earlier if that is negative.
    pub fn advance(&self, moment: u32, stride: Stride, strides: i32) -> u32 {
        let timeline = &self.timeline;
        (0..strides.unsigned_abs()).fold(moment.min(timeline.last_moment()), |moment, _| {
            if strides < 0 { timeline.previous(moment, stride) } else { timeline.next(moment, stride) }
        })
    }
}
