//! A position of the queue search in numbers, for the panel beside the Search view.

use serde::Serialize;

use super::KilaniPicture;
use crate::grid::{Cell, Player};
use crate::kilani::timeline::Stride;

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct SearchState {
    /// Cells taken from the queues so far, and in the whole search.
    pub visits: u32,
    pub all_visits: u32,
    /// The cells that a solver would have looked at by scanning the whole board at each of the same steps.
    pub rescanned: u32,
    /// The timeline's moment after the last complete step.
    pub moment: u32,
    pub counts: Vec<u32>,
    pub queues: Vec<Vec<QueueEntry>>,
    /// None at the start.
    pub latest: Option<Visit>,
}

/// A queue is listed from its front. A long one has its middle left out.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum QueueEntry {
    Cell {
        cell: Cell,
    },
    Skipped {
        count: usize,
    },
    /// Cells behind this wait for the next step.
    LayerEnd,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Visit {
    pub cell: Cell,
    pub player: Player,
    pub round: u32,
    pub step: u32,
    /// The cell's place in its layer, from 1.
    pub place: u32,
    pub layer_size: u32,
    pub taken: Vec<Cell>,
    pub ends_round: bool,
}

impl KilaniPicture {
    /// The search after so many `visits`, or without them at `moment`. None if the board is too large to trace.
    ///
    /// A queue lists at most `room` cells and gaps.
    pub fn search(&self, moment: u32, stride: Stride, visits: Option<u32>, room: usize) -> Option<SearchState> {
        let (trace, position) = self.search_position(moment, stride, visits)?;
        let layers = trace.layers(position);
        let players = Player::all(self.board.players());
        let queue = |player| {
            let (_, queue) = trace.cells(player, position);
            let Some(layer) = layers.last().filter(|layer| layer.player == player && !queue.is_empty()) else {
                return shortened(queue, room);
            };
            let (present, waiting) = queue.split_at((layer.end - position) as usize);
            let mut entries = shortened(present, room.saturating_sub(waiting.len()).max(room / 2));
            let room_left = room.saturating_sub(entries.len());
            entries.push(QueueEntry::LayerEnd);
            entries.extend(shortened(waiting, room_left));
            entries
        };
        Some(SearchState {
            visits: position,
            all_visits: trace.end(),
            rescanned: (layers.len() * self.board.size().area()) as u32,
            moment: trace.moment_at(position),
            counts: trace.counts_at(position),
            queues: players.map(queue).collect(),
            latest: trace.visited(position).zip(layers.last()).map(|(cell, layer)| Visit {
                cell,
                player: layer.player,
                round: layer.round,
                step: layer.step,
                place: position - layer.start,
                layer_size: layer.end - layer.start,
                taken: trace.taken(position),
                ends_round: position == trace.end()
                    || trace.layers(position + 1).last().is_some_and(|next| next.round > layer.round),
            }),
        })
    }
}

/// Both ends are kept, since cells leave at one and join at the other.
fn shortened(cells: &[Cell], room: usize) -> Vec<QueueEntry> {
    let listed = |cells: &[Cell]| cells.iter().map(|&cell| QueueEntry::Cell { cell }).collect::<Vec<_>>();
    if cells.len() <= room {
        return listed(cells);
    }
    let kept = room.saturating_sub(1);
    let back = kept.div_ceil(2).min(4);
    let gap = QueueEntry::Skipped { count: cells.len() - kept };
    [listed(&cells[..kept - back]), vec![gap], listed(&cells[cells.len() - back..])].concat()
}
