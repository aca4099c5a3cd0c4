//! Marks that stand on cells, in both games.

use super::painter::Painter;
use super::{Colour, Form, Point, Rectangle};
use crate::grid::{Cell, Content, Player};

pub type Symbols = fn(Content) -> char;

/// A smaller piece has no shadow.
const SHADOWED_RADIUS: f64 = 8.0;

/// The room that a mark takes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Circle {
    pub centre: Point,
    pub radius: f64,
}

impl Circle {
    pub fn meets(self, other: Self) -> bool {
        (self.centre - other.centre).length() < self.radius + other.radius
    }
}

impl Painter {
    /// From afar a lone piece stays large enough to find and to read, while in a crowd each keeps to its cell.
    pub fn piece_radius(&self, pieces_in_sight: usize) -> f64 {
        let within_cell = (self.scale() * 0.35).max((self.scale() * 0.43).min(8.0));
        if self.is_detailed {
            return within_cell;
        }
        let canvas = self.projection.canvas;
        let room = canvas.x.min(canvas.y) / (pieces_in_sight.max(1) as f64).sqrt();
        within_cell.max((room * 0.08).min(9.0))
    }

    pub fn pieces(&mut self, pieces: &[(Cell, Player)], symbol: Symbols) {
        let radius = self.piece_radius(pieces.len());
        let colours = self.palette.players();
        for &(cell, player) in pieces {
            let centre = self.centre(cell);
            let colour = colours[player.index()];
            if !self.is_detailed {
                self.disc(centre, radius + (radius * 0.16).min(1.5), self.palette.paper);
            }
            self.shadow(Circle { centre, radius });
            self.disc(centre, radius, colour);
            self.text(
                &symbol(Content::piece(player)),
                centre,
                (radius * 1.15).max(radius.min(7.0) * 1.4),
                true,
                colour.lettering(),
            );
        }
    }

    /// Two faint discs, since a blurred shadow is slow to paint.
    pub fn shadow(&mut self, Circle { centre, radius }: Circle) {
        if radius >= SHADOWED_RADIUS {
            // A wider one would show as two bands.
            let depth = (radius * 0.1).min(2.0);
            for (drop, spread) in [(0.7, 1.0), (0.5, 0.4)] {
                self.disc(centre + Point::new(0.0, depth * drop), radius + depth * spread, Colour::hex(0).faded(0.08));
            }
        }
    }

    /// The piece that a click would place.
    pub fn ghost(&mut self, cell: Cell, player: Player, symbol: Symbols) {
        let centre = self.centre(cell);
        let radius = self.piece_radius(1);
        let colour = self.palette.player(player);
        self.disc(centre, radius * 1.08, self.palette.paper);
        self.disc(centre, radius, colour.faded(0.85));
        self.text(&symbol(Content::piece(player)), centre, radius * 1.15, true, colour.lettering());
    }

    pub fn ring(&mut self, Circle { centre, radius }: Circle, width: f64, colour: Colour) {
        self.add(Form::Ring { centre, radius, width, dashes: 0 }, colour);
    }

    /// A frame round a cell, never too small to find.
    pub fn frame(&mut self, cell: Cell, colour: Colour) {
        let corners: Vec<_> = self.projection.corners(cell, (10.0 / self.scale()).max(0.97)).collect();
        let round = || corners.iter().chain(&corners[..1]).copied();
        if !self.is_detailed {
            self.line(round(), self.firm_line() + 2.0, self.palette.paper);
        }
        self.line(round(), self.firm_line(), colour);
    }

    /// A cross on each chosen cell in sight.
    pub fn crosses(&mut self, chosen: &dyn Fn(Cell) -> bool, colour: Colour) {
        let projection = self.projection;
        for cell in projection.visible_cells().filter(|&cell| chosen(cell)) {
            let centre = self.centre(cell);
            let arms = [Point::new(0.17, 0.17), Point::new(0.17, -0.17)].map(|arm| arm * self.scale());
            for (extra, colour) in [(3.0, self.palette.paper.faded(0.7)), (0.0, colour)] {
                for arm in arms {
                    self.line([centre - arm, centre + arm], self.firm_line() * 1.4 + extra, colour);
                }
            }
        }
    }

    /// A short line over the gap between two neighbours, which leaves their middles free for numbers.
    pub fn link(&mut self, from: Cell, to: Cell, colour: Colour) {
        let [from, to] = [from, to].map(|cell| self.centre(cell));
        self.line([0.38, 0.62].map(|share| from + (to - from) * share), self.firm_line() * 1.4, colour);
    }

    /// A line through `cells`, leaving out what is off the screen or too fine to see.
    pub fn trail(&mut self, cells: &[Cell]) {
        let canvas = self.projection.canvas;
        let reach = self.scale().max(2.0);
        let surroundings = Rectangle { first: Point::default(), last: canvas }.grown(2.0 * reach);
        let mut runs: Vec<Vec<Point>> = Vec::new();
        let mut run: Vec<Point> = Vec::new();
        for spot in cells.iter().map(|&cell| self.centre(cell)) {
            match run[..] {
                [] if !surroundings.contains(spot) => {}
                _ if !surroundings.contains(spot) => runs.push(std::mem::take(&mut run)),
                [.., last] if (spot - last).length() < reach * 0.9 => {}
                [.., before, ref mut last] if ((spot - *last).unit() - (*last - before).unit()).length() < 1e-6 => {
                    *last = spot;
                }
                _ => run.push(spot),
            }
        }
        // A way that winds over the whole board would black it out.
        let opacity = (canvas.x * canvas.y * 0.02 / (cells.len() as f64 * self.scale())).clamp(0.15, 1.0);
        let colour = self.palette.ink.faded(if self.is_detailed { 1.0 } else { opacity });
        for run in runs.into_iter().chain([run]).filter(|run| run.len() > 1) {
            self.line(run, self.firm_line(), colour);
        }
    }
}
