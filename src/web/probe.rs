//! All that can be said about one cell.

use serde::Serialize;
use tsify::Tsify;

use crate::grid::{Cell, Content, Player};
use crate::influence::analysis::nearest_pieces;
use crate::view::Subject;
use crate::view::influence::InfluencePicture;
use crate::view::kilani::KilaniPicture;
use crate::{influence, kilani};

#[derive(Serialize, Tsify)]
#[serde(tag = "game", rename_all = "camelCase")]
pub enum Probe {
    Influence(InfluenceProbe),
    Kilani(KilaniProbe),
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct InfluenceProbe {
    name: String,
    content: Content,
    holder: Option<Player>,
    nearest: Vec<NearPiece>,
    effect: Option<Effect>,
}

#[derive(Serialize, Tsify)]
struct NearPiece {
    player: Player,
    name: String,
    steps: u32,
}

/// What playing on the cell would do.
#[derive(Serialize, Tsify)]
struct Effect {
    won: usize,
    tied: usize,
    scores: Vec<u32>,
}

#[derive(Serialize, Tsify)]
pub struct KilaniProbe {
    name: String,
    content: Content,
    taking: Option<Taking>,
}

/// How an empty cell was taken.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
struct Taking {
    player: Player,
    moment: u32,
    round: u32,
    step: u32,
    castle: String,
    steps_from_castle: usize,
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
        effect: (picture.preview(player, cell)).map(|preview| Effect {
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
    })
}
