//! All that can be said about one cell.

use serde::Serialize;

use crate::grid::{Cell, Content, Player};
use crate::influence::analysis::nearest_pieces;
use crate::kilani::turn_order;
use crate::paint::Subject;
use crate::paint::influence::InfluencePicture;
use crate::paint::kilani::KilaniPicture;
use crate::{influence, kilani};

#[derive(Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(tag = "game", rename_all = "camelCase")]
pub enum Probe {
    Influence(InfluenceProbe),
    Kilani(KilaniProbe),
}

#[derive(Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct InfluenceProbe {
    pub name: String,
    pub content: Content,
    pub holder: Option<Player>,
    pub nearest: Vec<NearPiece>,
    pub effect: Option<MoveEffect>,
}

#[derive(Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct NearPiece {
    pub player: Player,
    pub name: String,
    pub steps: u32,
}

/// What playing on the cell would do.
#[derive(Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct MoveEffect {
    pub won: usize,
    pub tied: usize,
    pub scores: Vec<u32>,
}

#[derive(Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct KilaniProbe {
    pub name: String,
    pub content: Content,
    pub taking: Option<Taking>,
}

/// How an empty cell was taken.
#[derive(Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Taking {
    pub player: Player,
    pub moment: u32,
    pub round: u32,
    pub step: u32,
    pub castle: String,
    pub steps_from_castle: usize,
    /// Who would have taken it by moving first in that round: only the order of the turns decided.
    pub rival: Option<Player>,
    /// The position of the queue search at which it is taken, on a board small enough to trace.
    pub visits: Option<u32>,
}

impl Probe {
    pub fn of(subject: &Subject, cell: Cell, player: Player) -> Option<Self> {
        Some(match subject {
            Subject::Influence(picture) => Self::Influence(influence_probe(picture, cell, player)?),
            Subject::Kilani(picture) => Self::Kilani(KilaniProbe {
                name: kilani::cell_name(cell),
                content: picture.board.contents().get(cell)?,
                taking: taking(picture, cell),
            }),
        })
    }
}

fn influence_probe(picture: &InfluencePicture, cell: Cell, player: Player) -> Option<InfluenceProbe> {
    let holder = picture.analysis.territory().holders().get(cell)?;
    let nearest = nearest_pieces(&picture.board, cell).into_iter();
    Some(InfluenceProbe {
        name: influence::cell_name(cell),
        content: picture.board.contents()[cell],
        holder: holder.player(),
        nearest: nearest
            .map(|near| NearPiece { player: near.player, name: influence::cell_name(near.piece), steps: near.steps })
            .collect(),
        effect: (picture.preview(player, cell)).map(|preview| MoveEffect {
            won: preview.won.len(),
            tied: preview.tied.len(),
            scores: preview.scores.clone(),
        }),
    })
}

fn taking(picture: &KilaniPicture, cell: Cell) -> Option<Taking> {
    let moment = picture.timeline.claims()[cell].moment()?;
    let step = picture.timeline.step(moment)?;
    let way_back = picture.way_back(cell);
    Some(Taking {
        player: step.player,
        moment,
        round: step.round,
        step: step.number,
        castle: kilani::cell_name(*way_back.last()?),
        steps_from_castle: way_back.len() - 1,
        rival: turn_order::rival(&picture.board, &picture.timeline, cell),
        visits: picture.trace().and_then(|trace| trace.arrival(cell)).map(|arrival| arrival.joined),
    })
}
