//! The layers that both games' pictures are made of.

use super::{Colour, Label, Palette, Path, Projection, RenderOptions, Surface, outline};
use crate::grid::{Cell, Layout, Player};

/// Marks inside single cells are drawn from this width on.
const DETAIL_SCALE: f64 = 7.0;
/// More cells than this in sight are too many to mark within a frame.
const MAX_DETAILED_CELLS: usize = 6000;
const MAX_LINED_HEXAGONS: usize = 2500;
/// How much of a tied cell's width is hatched.
const HATCHED_SHARE: f64 = 0.76;
/// No lettering is smaller.
pub const MIN_TEXT: f64 = 8.0;

/// One picture in the making.
pub struct Painter<'a> {
    pub surface: &'a mut dyn Surface,
    pub projection: Projection,
    pub palette: &'static Palette,
    pub options: RenderOptions,
}

/// Whether single cells are large and few enough to carry lines and marks.
pub fn is_detailed(projection: &Projection) -> bool {
    projection.scale() >= DETAIL_SCALE && projection.visible_count() <= MAX_DETAILED_CELLS
}

impl Painter<'_> {
    pub fn scale(&self) -> f64 {
        self.projection.scale()
    }

    pub fn is_detailed(&self) -> bool {
        is_detailed(&self.projection)
    }

    /// The width of a region's outline, which other lines are measured by.
    pub fn firm_line(&self) -> f64 {
        (self.scale() * 0.065).clamp(1.0, 3.0)
    }

    /// Lines of one device pixel are drawn many times faster than wider ones, so these are only wider when few.
    fn hairline(&self) -> f64 {
        if self.scale() < 40.0 { self.projection.pixel_ratio.recip() } else { 1.0 }
    }

    pub fn grid_lines(&mut self, colour: Colour) {
        if self.projection.lattice.layout == Layout::Square || self.projection.visible_count() <= MAX_LINED_HEXAGONS {
            self.surface.stroke(&outline::grid_lines(&self.projection), colour, self.hairline());
        }
    }

    /// Outlines each player's share of the cells in sight.
    pub fn regions(&mut self, width: f64, player_at: &dyn Fn(Cell) -> Option<Player>) {
        let region_of = |cell| player_at(cell).map_or(outline::NO_REGION, |player| player.index() as u8);
        let paths = outline::borders(&self.projection, width / 2.0, &region_of);
        for (path, colour) in paths.iter().zip(self.palette.players) {
            self.surface.stroke(path, colour, width);
        }
    }

    /// The chosen cells in sight, each drawn in to `size` of its width.
    pub fn shapes(&self, size: f64, chosen: &dyn Fn(Cell) -> bool) -> Path {
        let mut path = Path::default();
        for cell in self.projection.visible_cells().filter(|&cell| chosen(cell)) {
            path.polygon(self.projection.corners(cell, size));
        }
        path
    }

    /// Gives each chosen cell a border and a hatched middle, so that a run of them still shows its cells.
    pub fn hatched_cells(&mut self, chosen: &dyn Fn(Cell) -> bool) {
        let mut lines = Path::default();
        let mut borders = Path::default();
        let spacing = (self.scale() / 7.0).clamp(4.5, 9.0);
        let ink = self.palette.quiet_ink;
        for cell in self.projection.visible_cells().filter(|&cell| chosen(cell)) {
            outline::hatch(&mut lines, &self.projection, cell, HATCHED_SHARE, spacing);
            borders.polygon(self.projection.corners(cell, 1.0));
        }
        self.surface.stroke(&lines, ink.faded(0.5), self.hairline());
        if self.projection.visible_count() <= MAX_LINED_HEXAGONS {
            self.surface.stroke(&borders, self.palette.empty.mix(ink, 0.7), self.hairline());
        }
    }

    /// The size at which a text of so many characters fits in a cell, if that can be read.
    pub fn text_size(&self, characters: u32) -> Option<f64> {
        let size = (self.scale() * 0.42).min(self.scale() * 1.25 / f64::from(characters)).min(20.0);
        (size >= MIN_TEXT && self.is_detailed()).then_some(size)
    }

    /// Writes a number after `sign` in each cell that has one, in a colour that reads on the cell's.
    pub fn numbers(&mut self, size: f64, sign: &str, number_at: &dyn Fn(Cell) -> Option<(u32, Colour)>) {
        for cell in self.projection.visible_cells() {
            if let Some((number, background)) = number_at(cell) {
                let label = Label { size, bold: false, colour: background.lettering().faded(0.85) };
                self.surface.write(&format!("{sign}{number}"), self.projection.centre(cell), label);
            }
        }
    }
}
