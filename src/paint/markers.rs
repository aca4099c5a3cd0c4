//! Marks that stand on cells. Pieces are discs and suggestions are stars.

use super::painter::{MIN_TEXT, Painter};
use super::surface::star_corners;
use super::{Colour, Label, Path, Point};
use crate::grid::{Cell, Content, Player};

pub type Symbols = fn(Content) -> char;

impl Painter<'_> {
    /// A lone piece stays large enough to find and to read; in a crowd each keeps to its cell.
    pub fn piece_radius(&self, pieces_in_sight: usize) -> f64 {
        let viewport = self.projection.canvas;
        let room = (viewport.x.min(viewport.y).powi(2) / pieces_in_sight.max(1) as f64).sqrt();
        let most = if self.is_detailed() { (self.scale() * 0.7).clamp(6.5, 9.0) } else { 9.0 };
        let spilling = (room * 0.08).min(most);
        (self.scale() * 0.33).max((self.scale() * 0.42).min(9.0)).max(spilling)
    }

    pub fn pieces(&mut self, pieces: &[(Cell, Player)], symbol: Symbols) {
        let radius = self.piece_radius(pieces.len());
        let mut rims = Path::default();
        let mut discs: [Path; Player::MAX_COUNT] = Default::default();
        for &(cell, player) in pieces {
            let centre = self.projection.centre(cell);
            rims.circle(centre, radius + (radius * 0.16).min(1.5));
            discs[player.index()].circle(centre, radius);
        }
        self.surface.fill(&rims, self.palette.empty);
        for (path, colour) in discs.iter().zip(self.palette.players) {
            self.surface.fill(path, colour);
        }
        for &(cell, player) in pieces {
            self.letter(cell, symbol(Content::piece(player)), radius * 1.25, self.palette.player(player).lettering());
        }
    }

    /// The piece that a click would place.
    pub fn ghost(&mut self, cell: Cell, player: Player, symbol: Symbols) {
        let radius = self.piece_radius(1);
        let colour = self.palette.player(player);
        self.surface.fill(Path::default().circle(self.projection.centre(cell), radius), self.palette.tint(player, 0.6));
        self.ring(cell, radius, colour);
        self.letter(cell, symbol(Content::piece(player)), radius * 1.25, self.palette.tint(player, 0.6).lettering());
    }

    fn letter(&mut self, cell: Cell, letter: char, size: f64, colour: Colour) {
        if size >= MIN_TEXT {
            self.surface.write(&letter.to_string(), self.projection.centre(cell), Label { size, bold: true, colour });
        }
    }

    /// A ring, edged so that it shows on any colour.
    pub fn ring(&mut self, cell: Cell, radius: f64, colour: Colour) {
        let mut path = Path::default();
        let width = (radius * 0.15).clamp(2.0, 4.5);
        path.circle(self.projection.centre(cell), radius);
        self.surface.stroke(&path, self.palette.empty, width + 2.0);
        self.surface.stroke(&path, colour, width);
    }

    /// Larger than any piece, however far away the board is.
    pub fn star_radius(&self) -> f64 {
        let least = (self.projection.canvas.x * 0.025).clamp(9.0, 15.0);
        (self.scale() * 0.37).max(least)
    }

    /// A star shared between `players`, each taking a run of its points. A lone player's symbol stands in it.
    pub fn star(&mut self, cell: Cell, players: &[Player], symbol: Symbols) {
        let centre = self.projection.centre(cell);
        let radius = self.star_radius();
        let mut outline = Path::default();
        let width = (radius * 0.07).clamp(1.1, 1.75);
        outline.star(centre, radius);
        self.surface.stroke(&outline, self.palette.empty, width + 3.5);
        for (index, &player) in players.iter().enumerate() {
            // Each covers all that is left, so that no seam shows between two colours.
            let first = 10 * index / players.len();
            let corners = star_corners(centre, radius).cycle().take(11).skip(first);
            self.surface.fill(Path::default().polygon(corners.chain([centre])), self.palette.player(player));
        }
        self.surface.stroke(&outline, self.palette.ink, width);
        if let &[player] = players {
            self.letter(cell, symbol(Content::piece(player)), radius * 0.72, self.palette.player(player).lettering());
        }
    }

    /// A frame round a cell, never too small to find.
    pub fn frame(&mut self, cell: Cell, colour: Colour) {
        let mut path = Path::default();
        path.polygon(self.projection.corners(cell, (10.0 / self.scale()).max(1.0)));
        let width = self.firm_line().max(2.0);
        self.surface.stroke(&path, self.palette.empty, width + 2.0);
        self.surface.stroke(&path, colour, width);
    }

    /// Draws the same few strokes, given in cell widths from the centre, on each chosen cell in sight.
    pub fn glyphs(&mut self, strokes: &[[(f64, f64); 2]], colour: Colour, weight: f64, chosen: &dyn Fn(Cell) -> bool) {
        let mut path = Path::default();
        for cell in self.projection.visible_cells().filter(|&cell| chosen(cell)) {
            for stroke in strokes {
                path.line(stroke.map(|(x, y)| self.projection.centre(cell) + Point::new(x, y) * self.scale()));
            }
        }
        let width = self.firm_line().max(1.5) * weight;
        self.surface.stroke(&path, self.palette.empty.faded(0.7), width + 2.0);
        self.surface.stroke(&path, colour, width);
    }

    /// A line through `cells`, leaving out what is off the screen or too fine to see.
    pub fn trail(&mut self, cells: &[Cell]) {
        let viewport = self.projection.canvas;
        let reach = self.scale().max(2.0);
        let is_near =
            |spot: &Point| spot.x.min(spot.y).min(viewport.x - spot.x).min(viewport.y - spot.y) > -2.0 * reach;
        let mut runs: Vec<Vec<Point>> = Vec::new();
        let mut run: Vec<Point> = Vec::new();
        for spot in cells.iter().map(|&cell| self.projection.centre(cell)) {
            match run[..] {
                [] if !is_near(&spot) => {}
                _ if !is_near(&spot) => runs.push(std::mem::take(&mut run)),
                [.., last] if (spot - last).length() < reach * 0.9 => {}
                [.., before, ref mut last] if ((spot - *last).unit() - (*last - before).unit()).length() < 1e-6 => {
                    *last = spot;
                }
                _ => run.push(spot),
            }
        }
        let mut path = Path::default();
        for run in runs.into_iter().chain([run]) {
            path.line(run);
        }
        let width = (self.scale() * 0.1).clamp(1.5, 4.0);
        if self.is_detailed() {
            self.surface.stroke(&path, self.palette.empty.faded(0.8), width + 2.5);
        }
        // A way that winds over the whole board would black it out.
        let opacity = (viewport.x * viewport.y * 0.02 / (cells.len() as f64 * self.scale())).clamp(0.15, 1.0);
        self.surface.stroke(&path, self.palette.ink.faded(if self.is_detailed() { 1.0 } else { opacity }), width);
    }
}
