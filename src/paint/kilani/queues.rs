//! The Search view of a traced board: who waits in each queue, and which cell took which.

use crate::grid::{Cell, Content, Grid, Player};
use crate::kilani::trace::{Arrival, Trace};
use crate::paint::painter::{MIN_TEXT, Painter};
use crate::paint::shading::{Ink, Shader};
use crate::paint::{Label, Palette, Path, RenderOptions, Spotlight, outline};

const EMPTY: u8 = 0;
const WALL: u8 = 1;
const NEVER_REACHED: u8 = 2;
/// From here on a shade is ten times a tone, plus a player's index.
const FIRST_TONE: u8 = 1;
/// The cells reached from one castle share a tone.
const CASTLE_TONES: [f64; 4] = [0.26, 0.44, 0.14, 0.35];
/// From afar, cells in a queue are told by colour alone.
const QUEUED: u8 = FIRST_TONE + CASTLE_TONES.len() as u8;
/// How many castles of each player have a region number of their own.
const CASTLE_REGIONS: u32 = 28;
/// The width of a queued cell's tile, and the least cell width at which its place is spelt "1st".
const TILE: f64 = 0.84;
const ORDINAL_SCALE: f64 = 34.0;

pub struct Queues<'a> {
    pub contents: &'a Grid<Content>,
    pub trace: &'a Trace,
    pub position: u32,
    pub options: RenderOptions,
    pub detailed: bool,
}

impl Queues<'_> {
    fn arrived(&self, cell: Cell) -> Option<Arrival> {
        self.trace.arrival(cell).filter(|arrival| arrival.joined <= self.position)
    }

    /// Outlines what each castle has reached, and joins each cell to the one that took it.
    pub fn paint_trees(&self, painter: &mut Painter) {
        let projection = painter.projection;
        let region =
            |arrival: Arrival| arrival.player.index() as u32 * CASTLE_REGIONS + arrival.castle % CASTLE_REGIONS;
        let width = painter.firm_line() * 0.6;
        let borders = outline::borders(&projection, width / 2.0, &|cell| {
            self.arrived(cell).map_or(outline::NO_REGION, |arrival| region(arrival) as u8)
        });
        for (paths, colour) in borders.chunks(CASTLE_REGIONS as usize).zip(painter.palette.players) {
            for path in paths {
                painter.surface.stroke(path, colour, width);
            }
        }
        let mut branches: [Path; Player::MAX_COUNT] = Default::default();
        for cell in projection.visible_cells() {
            if let Some(Arrival { player, parent: Some(parent), .. }) = self.arrived(cell) {
                branches[player.index()].line([projection.centre(parent), projection.centre(cell)]);
            }
        }
        for (path, colour) in branches.iter().zip(painter.palette.players) {
            painter.surface.stroke(path, colour.faded(0.5), painter.firm_line() * 0.8);
        }
    }

    /// A tile on each queued cell, with its place in the queue. Those of the layer under way are solid.
    pub fn paint_queues(&self, painter: &mut Painter, players: usize) {
        let projection = painter.projection;
        let palette = painter.palette;
        let layer = self.trace.layers(self.position).last();
        let queues: Vec<_> = Player::all(players).map(|player| self.trace.cells(player, self.position).1).collect();
        let is_ordinal = painter.scale() >= ORDINAL_SCALE;
        let spell = |place: usize| if is_ordinal { ordinal(place) } else { place.to_string() };
        let letters = spell(queues.iter().map(|queue| queue.len()).max().unwrap_or(0).max(10)).len();
        let size = (painter.scale() * TILE * 1.35 / letters as f64).min(painter.scale() * 0.45).min(24.0);
        for (player, queue) in Player::all(players).zip(queues) {
            let in_layer = layer.filter(|layer| layer.player == player).map_or(0, |layer| layer.end - self.position);
            let (present, waiting) = queue.split_at(in_layer as usize);
            let colour = palette.player(player);
            for (cells, first_place, fill) in
                [(present, 1, colour), (waiting, present.len() + 1, palette.tint(player, 0.06))]
            {
                let in_sight = || (first_place..).zip(cells).filter(|&(_, &cell)| projection.shows(cell));
                let mut tiles = Path::default();
                for (_, &cell) in in_sight() {
                    tiles.tile(projection.centre(cell), painter.scale() * TILE);
                }
                painter.surface.fill(&tiles, fill);
                painter.surface.stroke(&tiles, colour, painter.firm_line() * 0.8);
                // A castle's own number stands on it.
                for (place, &cell) in
                    in_sight().filter(|&(_, &cell)| size >= MIN_TEXT && self.contents[cell] == Content::EMPTY)
                {
                    let label = Label { size, bold: true, colour: fill.lettering().faded(0.9) };
                    painter.surface.write(&spell(place), projection.centre(cell), label);
                }
            }
        }
    }

    /// A frame round the cell that has just left its queue, and an arrow to each cell that it took.
    pub fn paint_visit(&self, painter: &mut Painter) {
        let Some(cell) = self.trace.visited(self.position) else { return };
        let centre = painter.projection.centre(cell);
        let palette = painter.palette;
        let width = (painter.scale() * 0.88).max(10.0);
        let line = (painter.scale() * 0.075).clamp(2.0, 6.0);
        let mut frame = Path::default();
        frame.tile(centre, width);
        painter.surface.stroke(&frame, palette.empty, line + 2.0);
        painter.surface.stroke(&frame, palette.ink, line);
        let mut arrows = Path::default();
        for taken in self.trace.taken(self.position) {
            let along = (painter.projection.centre(taken) - centre).unit() * width;
            let (base, across) = (centre + along * 0.5, along.turned() * 0.15);
            arrows.polygon([base + across, base + along * 0.22, base - across]);
        }
        painter.surface.fill(&arrows, palette.ink);
    }
}

impl Shader for Queues<'_> {
    fn ink(&self, shade: u8) -> Ink {
        let palette = Palette::of(self.options.theme);
        let spotlight = self.options.spotlight;
        let player = Player::from_index(usize::from(shade % 10) % Player::MAX_COUNT);
        let dimming = if spotlight.is_some_and(|lit| lit != Spotlight::Territory(player)) { 0.25 } else { 1.0 };
        let colour = match (shade, shade / 10) {
            (WALL, _) => palette.wall,
            (NEVER_REACHED, _) if spotlight == Some(Spotlight::Unclaimed) => palette.alarm,
            (_, QUEUED..) => palette.tint(player, dimming),
            (_, tone @ FIRST_TONE..) => palette.tint(player, CASTLE_TONES[usize::from(tone - FIRST_TONE)] * dimming),
            _ => palette.empty,
        };
        Ink::new(colour, Ink::PLAIN)
    }

    fn shade(&self, first: Cell, shades: &mut [u8]) {
        for (column, shade) in (first.column..).zip(shades) {
            let cell = Cell { column, ..first };
            *shade = match self.arrived(cell) {
                Some(arrival) if !self.detailed && arrival.left > self.position => {
                    QUEUED * 10 + arrival.player.index() as u8
                }
                Some(Arrival { player, castle, .. }) => {
                    (FIRST_TONE + (castle as usize % CASTLE_TONES.len()) as u8) * 10 + player.index() as u8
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
