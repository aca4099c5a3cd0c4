//! Cells seen close up: a tile each, with a hairline gap between them and a wider one between regions.

use super::painter::Painter;
use super::shading::{Ink, Region, Shader};
use super::{Colour, Corner, Form, Point};
use crate::grid::{Cell, Layout};

/// Rounded corners would not show on narrower cells.
const ROUNDED_SCALE: f64 = 20.0;

impl Painter {
    pub fn tiles(&mut self, shader: &dyn Shader) {
        let projection = self.projection;
        let lattice = projection.lattice;
        let inks = shader.inks();
        let ink_of = |cell| inks[usize::from(shader.shade_of(cell))];
        let whole_pixels = |length: f64| (length * projection.pixel_ratio).round().max(1.0) / projection.pixel_ratio;
        let hairline = whole_pixels((self.scale() * 0.04).min(2.4));
        let border = hairline + whole_pixels((self.scale() * 0.06).min(5.0));

        let mut cells: Vec<_> = projection.visible_cells().map(|cell| (ink_of(cell), cell)).collect();
        // A canvas takes a while over each change of colour.
        cells.sort_by_key(|(ink, _)| u32::from_ne_bytes(ink.colour.0));
        for (Ink { colour, region, .. }, cell) in cells {
            let gap_towards = |&direction| {
                match (region, lattice.size.offset(cell, direction).map(|neighbour| ink_of(neighbour).region)) {
                    // They overlap, so that no seam shows.
                    (Region::Wall, Some(Region::Wall)) => -whole_pixels(1.0),
                    (Region::Numbered(own), Some(Region::Numbered(other))) if own != other => border,
                    _ => hairline,
                }
            };
            let gaps: Vec<_> = lattice.layout.directions().iter().map(gap_towards).collect();
            self.tile(cell, &gaps, colour);
        }
    }

    /// A cell with each edge drawn in by half of its gap.
    fn tile(&mut self, cell: Cell, gaps: &[f64], colour: Colour) {
        let lattice = self.projection.lattice;
        let pixel_ratio = self.projection.pixel_ratio;
        let outline = lattice.corners();
        let inwards = |edge: usize| (outline[edge] + outline[(edge + 1) % outline.len()]).unit() * -1.0;
        let rounding = if self.scale() < ROUNDED_SCALE { 0.0 } else { self.scale() * 0.48 / outline.len() as f64 };
        let corners = self.projection.corners(cell, 1.0).enumerate().map(|(edge, corner)| {
            let before = (edge + outline.len() - 1) % outline.len();
            let [one, other] = [before, edge].map(inwards);
            let shift = (one * gaps[edge] - other * gaps[before]).turned() * (0.5 / one.cross(other));
            let point = match lattice.layout {
                Layout::Square => (corner + shift).on_pixel(pixel_ratio),
                Layout::Hexagonal => corner + shift,
            };
            Corner { point, rounding: if gaps[before].min(gaps[edge]) < 0.0 { 0.0 } else { rounding.min(12.0) } }
        });
        self.add(Form::Polygon(corners.collect()), colour);
    }

    /// A line along each edge between a chosen cell and the rest.
    pub fn outline(&mut self, chosen: &dyn Fn(Cell) -> bool, colour: Colour) {
        let projection = self.projection;
        let lattice = projection.lattice;
        for cell in projection.visible_cells().filter(|&cell| chosen(cell)) {
            let corners: Vec<Point> = projection.corners(cell, 1.0).collect();
            for (edge, &direction) in lattice.layout.directions().iter().enumerate() {
                if !lattice.size.offset(cell, direction).is_some_and(chosen) {
                    self.line([corners[edge], corners[(edge + 1) % corners.len()]], self.firm_line(), colour);
                }
            }
        }
    }
}
