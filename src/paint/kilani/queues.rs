//! The Search view of a traced board: who waits in each queue, and which cell took which.

use crate::grid::{Cell, Content, Grid, Player};
use crate::kilani::trace::{Arrival, Trace};
use crate::paint::painter::Painter;
use crate::paint::palette::STRONG;
use crate::paint::shading::{Ink, Shader};
use crate::paint::{Palette, RenderOptions, Spotlight};

const EMPTY: u8 = 0;
const WALL: u8 = 1;
const NEVER_REACHED: u8 = 2;
/// Each of these begins a run of shades, one for each player: cells of the layer under way, and the rest of a queue.
const PRESENT: u8 = 10;
const WAITING: u8 = 20;
/// From here on there is a run for each castle, so that a gap parts what they have reached. More castles share runs.
const FIRST_CASTLE: u8 = 30;
const CASTLE_RUNS: u32 = 20;
const CASTLE_TONES: [f32; 4] = [0.35, 0.75, 0.05, 0.55];
/// The least cell width at which a place is spelt "1st".
const ORDINAL_SCALE: f64 = 34.0;

pub struct Queues<'a> {
    pub contents: &'a Grid<Content>,
    pub trace: &'a Trace,
    pub position: u32,
    pub options: RenderOptions,
    pub is_detailed: bool,
}

impl Queues<'_> {
    fn arrived(&self, cell: Cell) -> Option<Arrival> {
        self.trace.arrival(cell).filter(|arrival| arrival.joined <= self.position)
    }

    /// Joins each cell to the one that took it. The line stops short of a queued cell's number.
    pub fn paint_trees(&self, painter: &mut Painter) {
        let projection = painter.projection;
        let colours = painter.palette.players();
        for cell in projection.visible_cells() {
            if let Some(Arrival { player, parent: Some(parent), left, .. }) = self.arrived(cell) {
                let from = painter.centre(parent);
                let to = from + (painter.centre(cell) - from) * if left > self.position { 0.52 } else { 1.0 };
                painter.line([from, to], painter.firm_line() * 0.8, colours[player.index()]);
            }
        }
    }

    /// Each queued cell's place in its queue. A castle's own number stands on it instead.
    pub fn paint_places(&self, painter: &mut Painter, players: usize) {
        let projection = painter.projection;
        let inks = self.inks();
        let queues: Vec<_> = Player::all(players).map(|player| self.trace.cells(player, self.position).1).collect();
        let is_ordinal = painter.scale() >= ORDINAL_SCALE;
        let spell = |place: usize| if is_ordinal { ordinal(place) } else { place.to_string() };
        let letters = spell(queues.iter().map(|queue| queue.len()).max().unwrap_or(0).max(10)).len();
        let size = (painter.scale() * 1.2 / letters as f64).min(painter.scale() * 0.45).min(24.0);
        for (place, &cell) in queues.into_iter().flat_map(|queue| (1..).zip(queue)) {
            if projection.shows(cell) && self.contents[cell] == Content::EMPTY {
                let colour = inks[usize::from(self.shade_of(cell))].colour.lettering().faded(0.85);
                painter.text(&spell(place), painter.centre(cell), size, true, colour);
            }
        }
    }

    /// By cell: a frame round the one that has just left its queue, and an arrow to each cell that it took.
    pub fn paint_visit(&self, painter: &mut Painter) {
        let Some(cell) = self.options.visits.and(self.trace.visited(self.position)) else { return };
        let centre = painter.centre(cell);
        painter.frame(cell, painter.palette.ink);
        for taken in self.trace.taken(self.position) {
            let along = (painter.centre(taken) - centre).unit() * painter.scale().max(10.0);
            let base = centre + along * 0.48;
            let across = along.turned() * 0.12;
            painter.polygon([base + across, base + along * 0.17, base - across], painter.palette.ink);
        }
    }
}

impl Shader for Queues<'_> {
    fn ink(&self, shade: u8) -> Ink {
        let palette = Palette::of(self.options.theme);
        let spotlight = self.options.spotlight;
        let player = Player::from_index(usize::from(shade % 10) % Player::MAX_COUNT);
        match (shade, shade / 10 * 10) {
            (WALL, _) => Ink::wall(palette.wall),
            (NEVER_REACHED, _) if spotlight == Some(Spotlight::Unclaimed) => Ink::open(palette.alarm),
            (..PRESENT, _) => Ink::open(palette.empty),
            _ if spotlight.is_some_and(|lit| lit != Spotlight::Territory(player)) => {
                Ink::open(palette.tone(player, palette.faint))
            }
            (_, WAITING) if self.is_detailed => Ink::open(palette.tone(player, STRONG)),
            (_, PRESENT | WAITING) => Ink::open(palette.player(player)),
            (_, run) => {
                let strength = CASTLE_TONES[usize::from((run - FIRST_CASTLE) / 10) % CASTLE_TONES.len()];
                Ink::of_region(shade.into(), palette.tone(player, strength))
            }
        }
    }

    fn shade(&self, first: Cell, shades: &mut [u8]) {
        let layer_end = self.trace.layers(self.position).last().map_or(0, |layer| layer.end);
        for (column, shade) in (first.column..).zip(shades) {
            let cell = Cell { column, ..first };
            *shade = match self.arrived(cell) {
                Some(Arrival { player, castle, left, .. }) => {
                    let queued = if left <= layer_end { PRESENT } else { WAITING };
                    let done = FIRST_CASTLE + 10 * (castle % CASTLE_RUNS) as u8;
                    player.index() as u8 + if left > self.position { queued } else { done }
                }
                None if self.contents[cell] == Content::WALL => WALL,
                None if self.trace.arrival(cell).is_none() => NEVER_REACHED,
                None => EMPTY,
            };
        }
    }
}

fn ordinal(place: usize) -> String {
    let suffix = match (place % 100, place % 10) {
        (11..=13, _) | (_, 0 | 4..) => "th",
        (_, 1) => "st",
        (_, 2) => "nd",
        (_, 3) => "rd",
    };
    format!("{place}{suffix}")
}
