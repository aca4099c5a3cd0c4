//! Lines that follow cells' edges.

use super::{Path, Point, Projection};
use crate::grid::{Cell, Layout};

/// Adds the edges of `cell` that face away from its region, drawn `inset` pixels inside, so that two regions that meet
/// each keep their own colour.
pub fn trace(path: &mut Path, projection: &Projection, cell: Cell, inset: f64, in_region: impl Fn(Cell) -> bool) {
    let lattice = projection.lattice;
    let (corners, directions) = (lattice.corners(), lattice.layout.directions());
    let count = corners.len();
    let is_border = |edge: usize| !lattice.size.offset(cell, directions[edge % count]).is_some_and(&in_region);
    // An end slides along the edge that it meets, and back along its own too where the border turns there.
    let end = |corner: usize, own: usize, met: usize, turns: bool| {
        let at = corners[corner % count];
        let (own, met) = ((corners[own % count] - at).unit(), (corners[met % count] - at).unit());
        let slide = if turns { own + met } else { met };
        projection.centre(cell) + at * projection.scale() + slide * (inset / (own.x * met.y - own.y * met.x).abs())
    };
    for edge in (0..count).filter(|&edge| is_border(edge)) {
        let before = edge + count - 1;
        path.line([end(edge, edge + 1, before, is_border(before)), end(edge + 1, edge, edge + 2, is_border(edge + 1))]);
    }
}

/// Every edge between two cells in sight, once.
pub fn grid_lines(projection: &Projection) -> Path {
    let mut path = Path::default();
    let lattice = projection.lattice;
    if lattice.layout == Layout::Square {
        let (rows, columns) = (projection.visible_rows(), projection.visible_columns(0));
        let corner = |row: u32, column: u32| {
            projection.centre(Cell::new(row, column)) - lattice.half_cell() * projection.scale()
        };
        for row in rows.start..=rows.end {
            path.line([corner(row, columns.start), corner(row, columns.end)]);
        }
        for column in columns.start..=columns.end {
            path.line([corner(rows.start, column), corner(rows.end, column)]);
        }
    } else {
        for cell in projection.visible_cells() {
            path.line(projection.corners(cell, 1.0).take(4));
        }
    }
    path
}

/// Diagonal lines over the whole viewport, fixed to the board so that they move with it.
pub fn hatching(projection: &Projection, spacing: f64) -> Path {
    let mut path = Path::default();
    let (origin, viewport) = (projection.to_screen(Point::default()), projection.viewport);
    let first = (origin.x + origin.y).rem_euclid(spacing);
    for line in 0..=((viewport.x + viewport.y) / spacing) as u32 {
        let x = first + f64::from(line) * spacing;
        path.line([Point::new(x, 0.0), Point::new(x - viewport.y, viewport.y)]);
    }
    path
}
