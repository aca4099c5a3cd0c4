//! What the page's tables say of the board on show.

use serde::Serialize;

use super::replay::MatchSummary;
use crate::grid::{Cell, Layout, Player};
use crate::influence::cell_name;
use crate::influence::play::leaders;
use crate::kilani::trace::Trace;
use crate::paint::influence::InfluencePicture;
use crate::paint::kilani::KilaniPicture;

const NAMED_BEST_CELLS: usize = 12;

#[derive(Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(tag = "game", rename_all = "camelCase")]
pub enum Summary {
    Influence(InfluenceSummary),
    Kilani(KilaniSummary),
}

#[derive(Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct InfluenceSummary {
    pub layout: Layout,
    pub standings: Vec<Standing>,
    pub leaders: Vec<Player>,
    pub tied: u32,
    /// The most steps from any cell to its nearest piece.
    pub farthest: u32,
    pub played: Option<MatchSummary>,
}

#[derive(Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Standing {
    pub score: u32,
    /// None until the moves have been valued.
    pub best: Option<u32>,
    pub featured: Option<Cell>,
    pub best_count: usize,
    /// The first few best cells, the featured one first.
    pub best_names: Vec<String>,
}

#[derive(Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct KilaniSummary {
    pub speeds: Vec<u32>,
    pub rounds: u32,
    pub last_moment: u32,
    pub unreached: u32,
    /// Whether the board is small enough for the Search view to show its queues.
    pub is_traced: bool,
}

impl InfluenceSummary {
    pub(super) fn of(picture: &InfluencePicture, played: Option<MatchSummary>) -> Self {
        let board = &picture.board;
        let territory = picture.analysis.territory();
        Self {
            layout: board.layout(),
            standings: Player::all(board.players()).map(|player| Standing::of(picture, player)).collect(),
            leaders: leaders(territory.scores()),
            tied: territory.tied(),
            farthest: picture.farthest,
            played,
        }
    }
}

impl Standing {
    fn of(picture: &InfluencePicture, player: Player) -> Self {
        let analysis = &picture.analysis;
        let featured = picture.featured[player.index()];
        let others = analysis.best_cells(player).filter(|&cell| Some(cell) != featured);
        Self {
            score: analysis.territory().scores()[player.index()],
            best: analysis.best_scores().get(player.index()).copied(),
            featured,
            best_count: analysis.best_cells(player).count(),
            best_names: featured.into_iter().chain(others).take(NAMED_BEST_CELLS).map(cell_name).collect(),
        }
    }
}

impl KilaniSummary {
    pub(super) fn of(KilaniPicture { board, timeline, .. }: &KilaniPicture) -> Self {
        Self {
            speeds: board.speeds().to_vec(),
            rounds: timeline.rounds(),
            last_moment: timeline.last_moment(),
            unreached: timeline.unreached(),
            is_traced: Trace::suits(board),
        }
    }
}
