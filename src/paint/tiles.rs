//! Cells seen close up: a tile each, with a hairline gap between them and a wider one between regions.

use super::painter::Painter;
use super::shading::{Ink, Region, Shader};
use super::{Colour, Corner, Form, Point, Projection, Rectangle};
use crate::grid::{Cell, Layout};

/// In the screen's own pixels. Less rounding would hardly show, and a tile with any takes twice as long to paint.
const MIN_ROUNDING: f64 = 2.4;
const MAX_ROUNDING: f64 = 12.0;
const MAX_EDGES: usize = 6;

/// What the tiles of one picture share.
struct Tiler {
    projection: Projection,
    /// How far each corner moves for a pixel of gap at the edge before it, and at the edge after it.
    shifts: Vec<[Point; 2]>,
    rounding: f64,
}

impl Tiler {
    fn new(projection: Projection) -> Self {
        let outline = projection.lattice.corners();
        let edges = outline.len();
        let inwards = |edge: usize| (outline[edge % edges] + outline[(edge + 1) % edges]).unit() * -1.0;
        let shifts = (0..edges).map(|corner| {
            let [before, after] = [corner + edges - 1, corner].map(inwards);
            [after * -1.0, before].map(|other| other.turned() * (0.5 / before.cross(after)))
        });
        let rounding = (projection.scale() * 0.48 / edges as f64).min(MAX_ROUNDING);
        let is_sharp = rounding * projection.pixel_ratio < MIN_ROUNDING;
        Self { projection, shifts: shifts.collect(), rounding: if is_sharp { 0.0 } else { rounding } }
    }

    /// A cell with each edge drawn in by half of its gap.
    fn tile(&self, cell: Cell, gaps: &[f64]) -> Form {
        let is_square = self.projection.lattice.layout == Layout::Square;
        let corners =
            self.projection.corners(cell, 1.0).zip(&self.shifts).enumerate().map(|(edge, (corner, shifts))| {
                let before = gaps[edge.checked_sub(1).unwrap_or(gaps.len() - 1)];
                let point = corner + shifts[0] * before + shifts[1] * gaps[edge];
                Corner {
                    point: if is_square { point.on_pixel(self.projection.pixel_ratio) } else { point },
                    rounding: if before.min(gaps[edge]) < 0.0 { 0.0 } else { self.rounding },
                }
            });
        if is_square && self.rounding == 0.0 {
            return Form::Rectangle(Rectangle::spanning(corners.map(|corner| corner.point)));
        }
        Form::Polygon(corners.collect())
    }
}

/// Gives the ink of any cell in sight. A shader is quicker over whole rows than over single cells.
fn inks_in_sight(projection: &Projection, shader: &dyn Shader) -> impl Fn(Cell) -> Option<Ink> + use<> {
    let inks = shader.inks();
    let (rows, columns) = projection.visible_box();
    let mut lines = vec![vec![0; columns.len()]; rows.len()];
    for (row, line) in rows.clone().zip(&mut lines) {
        shader.shade(Cell::new(row, columns.start), line);
    }
    move |cell| {
        let line = lines.get(cell.row.checked_sub(rows.start)? as usize)?;
        Some(inks[usize::from(*line.get(cell.column.checked_sub(columns.start)? as usize)?)])
    }
}

impl Painter {
    pub fn tiles(&mut self, shader: &dyn Shader) {
        let projection = self.projection;
        let lattice = projection.lattice;
        let directions = lattice.layout.directions();
        let tiler = Tiler::new(projection);
        let ink_of = inks_in_sight(&projection, shader);
        let whole_pixels = |length: f64| (length * projection.pixel_ratio).round().max(1.0) / projection.pixel_ratio;
        let hairline = whole_pixels((self.scale() * 0.04).min(2.4));
        let border = hairline + whole_pixels((self.scale() * 0.06).min(5.0));
        let overlap = -whole_pixels(1.0);

        let mut cells: Vec<_> = projection.visible_cells().filter_map(|cell| Some((ink_of(cell)?, cell))).collect();
        // A canvas takes a while over each change of colour.
        cells.sort_by_key(|(ink, _)| u32::from_ne_bytes(ink.colour.0));
        for (Ink { colour, region, .. }, cell) in cells {
            let mut gaps = [hairline; MAX_EDGES];
            for (gap, &direction) in gaps.iter_mut().zip(directions) {
                match (region, lattice.size.offset(cell, direction).and_then(&ink_of).map(|ink| ink.region)) {
                    // No seam may show between walls.
                    (Region::Wall, Some(Region::Wall)) => *gap = overlap,
                    (Region::Numbered(own), Some(Region::Numbered(other))) if own != other => *gap = border,
                    _ => {}
                }
            }
            self.add(tiler.tile(cell, &gaps[..directions.len()]), colour);
        }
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
