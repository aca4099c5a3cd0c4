//! Lines that follow cells' edges.
//!
//! A canvas takes far longer over many small shapes than over a few long ones, so regions are traced whole.

use super::{Path, Point, Projection};
use crate::grid::{Cell, Grid, Layout, Size};

/// For cells that are in no region.
pub const NO_REGION: u8 = u8::MAX;

/// The borders of the regions in sight, as one path for each region's number. They run `inset` pixels inside, so that
/// two regions that meet can each keep their own colour.
pub fn borders(projection: &Projection, inset: f64, region_of: &dyn Fn(Cell) -> u8) -> Vec<Path> {
    let (rows, columns) = projection.visible_box();
    let size = Size::new(rows.len() as u32, columns.len() as u32);
    let on_board = |cell: Cell| Cell::new(cell.row + rows.start, cell.column + columns.start);
    let mut regions = Grid::filled(size, NO_REGION);
    for cell in projection.visible_cells() {
        regions[Cell::new(cell.row - rows.start, cell.column - columns.start)] = region_of(cell);
    }

    let corners = projection.lattice.corners();
    let directions = projection.lattice.layout.directions();
    let count = corners.len();
    let inward = |edge: usize| (corners[edge] + corners[(edge + 1) % count]).unit() * -1.0;
    let across =
        |cell: Cell, edge: usize| size.offset(cell, directions[edge]).filter(|&next| regions[next] == regions[cell]);
    let mut traced = Grid::filled(size, 0_u8);
    let mut paths = vec![Path::default(); usize::from(NO_REGION)];
    for (start, region) in regions.entries().filter(|&(_, region)| region != NO_REGION) {
        for first_edge in (0..count).filter(|&edge| across(start, edge).is_none()) {
            let mut cell = start;
            let mut edge = first_edge;
            let mut points = Vec::new();
            while traced[cell] & 1 << edge == 0 {
                traced[cell] |= 1 << edge;
                let before = edge;
                let corner = projection.lattice.centre(on_board(cell)) + corners[(edge + 1) % count];
                // Walk round that corner, through the region's own cells, to the next edge that faces out.
                edge = (edge + 1) % count;
                while let Some(next) = across(cell, edge) {
                    cell = next;
                    edge = (edge + count / 2 + 1) % count;
                }
                if edge != before {
                    let mitre = inward(before) + inward(edge);
                    points.push(projection.to_screen(corner) + mitre * (2.0 * inset / mitre.length().powi(2)));
                }
            }
            paths[usize::from(region)].polygon(points);
        }
    }
    paths
}

/// The board's own edge, where it runs along the chosen cells in sight.
pub fn rim(projection: &Projection, chosen: &dyn Fn(Cell) -> bool) -> Path {
    let lattice = projection.lattice;
    let mut path = Path::default();
    let is_outermost = |&Cell { row, column }: &Cell| {
        row == 0 || column == 0 || row + 1 == lattice.size.rows || column + 1 == lattice.size.columns
    };
    for cell in projection.visible_cells().filter(is_outermost).filter(|&cell| chosen(cell)) {
        let corners: Vec<_> = projection.corners(cell, 1.0).collect();
        for (edge, &direction) in lattice.layout.directions().iter().enumerate() {
            if lattice.size.offset(cell, direction).is_none() {
                path.line([corners[edge], corners[(edge + 1) % corners.len()]]);
            }
        }
    }
    path
}

/// Every edge between two cells in sight, once.
pub fn grid_lines(projection: &Projection) -> Path {
    let mut path = Path::default();
    let lattice = projection.lattice;
    if lattice.layout == Layout::Square {
        let (rows, columns) = projection.visible_box();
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

/// Adds the parts of the diagonal lines x + y = n × `spacing` that lie in `cell`, drawn in to `size` of its width.
pub fn hatch(path: &mut Path, projection: &Projection, cell: Cell, size: f64, spacing: f64) {
    let origin = projection.centre(cell);
    let level = |point: Point| (point.x - origin.x + point.y - origin.y) / spacing;
    let corners: Vec<_> = projection.corners(cell, size).collect();
    let edges = corners.iter().copied().zip(corners.iter().copied().cycle().skip(1));
    let lowest = corners.iter().copied().map(level).fold(f64::MAX, f64::min).ceil();
    for line in (0..).map(|count| lowest + f64::from(count)) {
        let crossed = edges.clone().filter(|&(from, to)| (level(from) <= line) != (level(to) <= line));
        let mut ends =
            crossed.map(|(from, to)| from + (to - from) * ((line - level(from)) / (level(to) - level(from))));
        let (Some(start), Some(end)) = (ends.next(), ends.next()) else { return };
        path.line([start, end]);
    }
}
