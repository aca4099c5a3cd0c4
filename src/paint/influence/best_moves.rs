//! Each player's best move: a dashed ring with its gain. It lies on the cell if it fits there, and otherwise stands
//! nearby on a leader, clear of the pieces, the rulers and the other rings.

use std::f32::consts::TAU;

use super::InfluencePicture;
use super::shades::Shades;
use crate::grid::{Cell, Content, Player};
use crate::influence::symbol;
use crate::paint::markers::Circle;
use crate::paint::painter::Painter;
use crate::paint::{Form, Point, Rectangle, View};

/// The radius of a ring round a gain of one digit.
const MIN_RADIUS: f64 = 14.0;
/// What each further letter adds to that.
const RADIUS_A_LETTER: f64 = 2.6;
/// What the player's symbol above the gain adds.
const SYMBOL_ROOM: f64 = 3.5;
const GAIN_TEXT: f64 = 11.0;
/// On a narrower canvas a ring is kept as small as it can be.
const ROOMY_WIDTH: f64 = 520.0;
/// The least room between a ring and anything else.
const CLEARANCE: f64 = 1.5;
/// Places for a ring are tried in this many directions, on circles that are this far apart.
const DIRECTIONS: u8 = 24;
const LEADER_STEP: f64 = 7.0;
/// Narrower cells have no room for the ring of an equally good move.
const EQUAL_MOVE_SCALE: f64 = 16.0;
/// More equally good moves than this would smother the board, so they get thin rings.
const MAX_EQUAL_MARKERS: usize = 6;
/// The radius of a ring on a large cell, in cell widths.
const RING_IN_CELL: f64 = 0.39;

pub struct Marker {
    pub player: Player,
    pub circle: Circle,
    pub gain: Option<String>,
}

impl Marker {
    pub fn paint(&self, painter: &mut Painter) {
        let Circle { centre, radius } = self.circle;
        let palette = painter.palette;
        let lettering = palette.marking(self.player);
        let symbol = symbol(Content::piece(self.player));
        let width = (radius * 0.1).clamp(1.5, 3.2);
        painter.shadow(self.circle);
        painter.disc(centre, radius, palette.paper);
        painter
            .add(Form::Ring { centre, radius: radius - width * 1.2, width, dashes: 10 }, palette.player(self.player));
        let Some(gain) = &self.gain else { return painter.text(&symbol, centre, radius, true, lettering) };
        let plain = radius_for_gain(gain);
        if radius < plain + SYMBOL_ROOM {
            return painter.text(gain, centre, GAIN_TEXT * (radius / plain).min(1.0), true, lettering);
        }
        let size = (GAIN_TEXT * radius / (plain + SYMBOL_ROOM)).min(radius * 0.55).max(GAIN_TEXT);
        painter.text(&symbol, centre - Point::new(0.0, size * 0.68), size * 0.75, true, lettering);
        painter.text(gain, centre + Point::new(0.0, size * 0.34), size, true, lettering);
    }
}

impl InfluencePicture {
    pub(super) fn paint_best_moves(&self, painter: &mut Painter, taken: &[Circle]) {
        let options = painter.options;
        // In Distances a gain would be taken for a number of steps.
        if !options.show_answer || options.view == View::Distances {
            return;
        }
        let chosen = self.chosen(&options);
        let canvas = Rectangle { first: Point::default(), last: painter.projection.canvas };
        // A heat map is about one player only.
        let players =
            Player::all(self.board.players()).filter(|&player| options.view != View::Values || player == chosen);
        let mut moves: Vec<_> = players.filter_map(|player| Some((player, self.featured[player.index()]?))).collect();
        // Another player's ring would hide that of a move that is as good, so the two share a large cell.
        for (player, cell) in moves.clone() {
            let radius = self.least_radius(painter, player).max(self.least_radius(painter, chosen));
            let has_room = on_cell(painter, cell, radius, 0, 2).is_some();
            if has_room && self.is_best(chosen, cell) && !moves.contains(&(chosen, cell)) {
                moves.insert(0, (chosen, cell));
            }
        }
        moves.retain(|&(_, cell)| canvas.contains(painter.centre(cell)));
        let previewed = self.previewed_in(&options).map(|previewed| previewed.of.1);

        // Where every cell has a number, a ring anywhere else would hide one. So each goes round its own.
        if Shades::new(self, &options, true).lettering(&painter.projection).is_some() {
            let centres = self.best_in_sight(painter, &|cell| previewed != Some(cell));
            return paint_thin_rings(painter, chosen, &centres, 0.44);
        }
        let is_other = |cell| moves.iter().all(|&(_, featured)| featured != cell);
        let has_room = painter.is_detailed && painter.scale() >= EQUAL_MOVE_SCALE;
        let others = if has_room { self.best_in_sight(painter, &is_other) } else { Vec::new() };
        let are_few = others.len() <= MAX_EQUAL_MARKERS;
        if !are_few && previewed.is_none() {
            paint_thin_rings(painter, chosen, &others, 0.27);
        }
        let equals = if are_few { self.markers_in_cells(painter, chosen, &others) } else { Vec::new() };

        let taken: Vec<_> = taken.iter().copied().chain(equals.iter().map(|marker| marker.circle)).collect();
        let markers = self.place_markers(painter, &moves, &taken);
        for (&(player, cell), marker) in moves.iter().zip(&markers) {
            let spot = spot_on(painter, cell);
            if painter.projection.cell_at(marker.circle.centre) != Some(cell) {
                let colour = painter.palette.marking(player);
                painter.line([spot.centre, marker.circle.centre], 1.5, colour);
                painter.disc(spot.centre, spot.radius, painter.palette.paper);
                painter.ring(Circle { radius: spot.radius - 0.75, ..spot }, 1.5, colour);
            }
        }
        // A ring gives way to the piece that is previewed under it.
        let ghost = previewed.map(|cell| Circle { centre: painter.centre(cell), radius: painter.scale() * 0.3 });
        for marker in
            markers.iter().chain(&equals).filter(|marker| !ghost.is_some_and(|ghost| ghost.meets(marker.circle)))
        {
            marker.paint(painter);
        }
    }

    /// The centres of the chosen player's best moves.
    fn best_in_sight(&self, painter: &Painter, is_wanted: &dyn Fn(Cell) -> bool) -> Vec<Point> {
        let player = self.chosen(&painter.options);
        let cells = painter.projection.visible_cells().filter(|&cell| self.is_best(player, cell) && is_wanted(cell));
        cells.map(|cell| painter.centre(cell)).collect()
    }

    fn markers_in_cells(&self, painter: &Painter, player: Player, centres: &[Point]) -> Vec<Marker> {
        let radius = painter.scale() * RING_IN_CELL;
        let marker = |&centre| Marker { player, circle: Circle { centre, radius }, gain: Some(self.gain(player)) };
        centres.iter().map(marker).collect()
    }

    fn gain(&self, player: Player) -> String {
        format!("+{}", grouped(self.analysis.best_scores()[player.index()] - self.score(player)))
    }

    fn least_radius(&self, painter: &Painter, player: Player) -> f64 {
        radius_for_gain(&self.gain(player)) + if painter.projection.canvas.x >= ROOMY_WIDTH { SYMBOL_ROOM } else { 0.0 }
    }

    /// One for each move. Those that fit on their cells go first, since they cannot give way.
    fn place_markers(&self, painter: &Painter, moves: &[(Player, Cell)], taken: &[Circle]) -> Vec<Marker> {
        let mut obstacles = taken.to_vec();
        let mut on_cells = Vec::new();
        for (index, &(_, cell)) in moves.iter().enumerate() {
            let sharers = |moves: &[(Player, Cell)]| moves.iter().filter(|&&(_, other)| other == cell).count();
            let sharing = moves.iter().filter(|&&(_, other)| other == cell);
            let radius = sharing.map(|&(player, _)| self.least_radius(painter, player)).fold(MIN_RADIUS, f64::max);
            let circle = on_cell(painter, cell, radius, sharers(&moves[..index]), sharers(moves));
            let others = moves.iter().filter(|&&(_, other)| other != cell).map(|&(_, other)| spot_on(painter, other));
            on_cells.push(
                circle.filter(|circle| !obstacles.iter().copied().chain(others).any(|other| other.meets(*circle))),
            );
            obstacles.extend(on_cells[index]);
        }
        obstacles.extend(moves.iter().map(|&(_, cell)| spot_on(painter, cell)));

        let markers = moves.iter().zip(on_cells).map(|(&(player, cell), on_cell)| {
            let radius = self.least_radius(painter, player);
            let circle = on_cell.unwrap_or_else(|| beside(spot_on(painter, cell), radius, painter, &obstacles));
            obstacles.push(circle);
            Marker { player, circle, gain: Some(self.gain(player)) }
        });
        markers.collect()
    }
}

/// The radius is in cell widths.
fn paint_thin_rings(painter: &mut Painter, player: Player, centres: &[Point], radius: f64) {
    let colour = painter.palette.marking(player);
    let radius = radius * painter.scale();
    let width = (radius * 0.09).clamp(1.1, 2.5);
    for &centre in centres {
        painter.add(Form::Ring { centre, radius, width, dashes: 8 }, colour);
    }
}

fn radius_for_gain(gain: &str) -> f64 {
    MIN_RADIUS + RADIUS_A_LETTER * (gain.len() - "+1".len()) as f64
}

/// Where a leader ends.
fn spot_on(painter: &Painter, cell: Cell) -> Circle {
    Circle { centre: painter.centre(cell), radius: (painter.scale() * 0.34).clamp(4.0, 9.0) }
}

/// The ring of the `index`th of the `count` players whose move is this cell, if the cell is large enough.
fn on_cell(painter: &Painter, cell: Cell, least_radius: f64, index: usize, count: usize) -> Option<Circle> {
    let scale = painter.scale();
    let centre = painter.centre(cell);
    match count {
        1 if least_radius <= scale * 0.55 => Some(Circle { centre, radius: (scale * RING_IN_CELL).max(least_radius) }),
        2 if least_radius <= scale * 0.24 => {
            let across = (index as f64 - 0.5) * scale * 0.49;
            Some(Circle { centre: centre + Point::new(across, 0.0), radius: scale * 0.24 })
        }
        _ => None,
    }
}

/// The nearest free place on the canvas, with a leader that crosses nothing if there is one about as near.
fn beside(spot: Circle, radius: f64, painter: &Painter, obstacles: &[Circle]) -> Circle {
    let canvas = painter.projection.canvas;
    let room = Rectangle { first: Point::default(), last: canvas }.grown(-radius);
    let nearest = spot.radius.max(painter.scale() * 0.5) + radius + LEADER_STEP;
    let distances = (0..).map(|step| nearest + f64::from(step) * LEADER_STEP).take_while(|&far| far < canvas.length());
    let places = distances.flat_map(|distance| {
        (0..DIRECTIONS).map(move |turn| {
            let (sine, cosine) = (f32::from(turn) * TAU / f32::from(DIRECTIONS)).sin_cos();
            spot.centre + Point::new(sine.into(), (-cosine).into()) * distance
        })
    });
    let is_free =
        |centre, radius| !obstacles.iter().any(|&other| other != spot && other.meets(Circle { centre, radius }));
    let mut free = places.filter(|&centre| room.contains(centre) && is_free(centre, radius + CLEARANCE)).peekable();
    // Where pieces fill the whole canvas, the ring lies under them.
    let first = free.peek().copied().unwrap_or(spot.centre);
    let is_near =
        |centre: &Point| (*centre - spot.centre).length() < (first - spot.centre).length() + 3.0 * LEADER_STEP;
    let is_straight = |&centre: &Point| {
        (2..8).all(|eighth| is_free(spot.centre + (centre - spot.centre) * (f64::from(eighth) / 8.0), 1.0))
    };
    Circle { centre: free.take_while(is_near).find(is_straight).unwrap_or(first), radius }
}

/// "49,336", as the page writes numbers.
fn grouped(number: u32) -> String {
    if number < 1000 { number.to_string() } else { format!("{},{:03}", grouped(number / 1000), number % 1000) }
}
