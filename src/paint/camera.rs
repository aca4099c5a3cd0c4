//! From the plane to the screen, in CSS pixels.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use super::{Lattice, Point};
use crate::grid::Cell;
use crate::text::digit_count;

/// The widest that a cell gets, in pixels.
const MAX_SCALE: f64 = 150.0;
/// A cell that was asked for by name is shown at least this wide.
const CLOSE_SCALE: f64 = 30.0;
/// Narrower cells have no room for a gap or a mark.
const DETAIL_SCALE: f64 = 7.0;
/// More cells than this in sight are too many to draw one by one within a frame.
const MAX_DETAILED_CELLS: usize = 4200;
/// A board of one long row or column is stretched to be at least this thick.
const MIN_THICKNESS: f64 = 7.0;
/// Room below and to the right of a fitted board, for a mark that spills out of its cell.
const MARGIN_AFTER: Point = Point::new(4.0, 4.0);

/// Room above and to the left, for the rulers.
fn margin_before(lattice: Lattice) -> Point {
    Point::new(10.0 + 7.0 * f64::from(digit_count(lattice.size.rows)), 22.0)
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Camera {
    /// The point of the plane in the middle of the viewport.
    pub centre: Point,
    /// Pixels to a cell's width.
    pub scale: f64,
    /// The size of the canvas that the scale was chosen on. Any other is scaled to show all the same cells.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub canvas: Option<Point>,
}

impl Camera {
    fn scale_on(self, canvas: Point) -> f64 {
        let own = self.canvas.filter(|own| own.x > 0.0 && own.y > 0.0);
        self.scale * own.map_or(1.0, |own| (canvas.x / own.x).min(canvas.y / own.y))
    }
}

/// The size of a canvas, and what it shows.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Viewport {
    pub width: f64,
    pub height: f64,
    pub pixel_ratio: f64,
    /// None fits the whole board.
    pub camera: Option<Camera>,
}

/// A lattice seen through a viewport. Painting and hit-testing both go through it, so they cannot disagree.
#[derive(Clone, Copy, Debug)]
pub struct Projection {
    pub lattice: Lattice,
    /// Its width and height.
    pub canvas: Point,
    pub pixel_ratio: f64,
    camera: Camera,
    fitted: Camera,
    /// How much the plane is stretched along each axis, and about which point.
    stretch: Point,
    middle: Point,
}

impl Projection {
    pub fn new(lattice: Lattice, viewport: Viewport) -> Self {
        Self::bordered(lattice, viewport, 0.0)
    }

    /// Fitted, it has room for `border` more cells on every side.
    pub fn bordered(lattice: Lattice, viewport: Viewport, border: f64) -> Self {
        let canvas = Point::new(viewport.width, viewport.height);
        let (first, last) = lattice.bounds();
        let border = lattice.point(border, border);
        let (first, last) = (first - border, last + border);
        let margin_before = margin_before(lattice);
        let room = canvas - margin_before - MARGIN_AFTER;
        let extent = last - first;
        let scale = (room.x.max(1.0) / extent.x).min(room.y.max(1.0) / extent.y).min(MAX_SCALE);
        let centre = (first + last - (margin_before - MARGIN_AFTER) * scale.recip()) * 0.5;
        let fitted = Camera { centre, scale, canvas: Some(canvas) };
        let pixel_ratio = viewport.pixel_ratio;
        let stretch = Point::new(1.0, 1.0);
        let middle = (first + last) * 0.5;
        let fit = Self { lattice, canvas, pixel_ratio, camera: fitted, fitted, stretch, middle };
        let camera =
            viewport.camera.and_then(|camera| fit.restrain(camera.centre, camera.scale_on(canvas))).unwrap_or(fitted);
        let stretch = |length: f64| (MIN_THICKNESS / (length * camera.scale)).max(1.0);
        Self { camera, stretch: Point::new(stretch(extent.x), stretch(extent.y)), ..fit }
    }

    /// Keeps the board in sight, whatever a link or a gesture asks for. Zoomed all the way out, the board is fitted.
    fn restrain(&self, centre: Point, scale: f64) -> Option<Camera> {
        let (row, column) = self.lattice.row_and_column(centre);
        let within = |place: f64, count: u32| place.clamp(-0.5, f64::from(count) - 0.5);
        let size = self.lattice.size;
        let scale = scale.min(MAX_SCALE);
        let centre = self.lattice.point(within(row, size.rows), within(column, size.columns));
        (centre.length().is_finite() && scale > self.fitted.scale * 1.001).then_some(Camera {
            centre,
            scale,
            ..self.fitted
        })
    }

    /// The camera after zooming by `factor` about `from` and dragging that spot to `to`.
    pub fn moved(&self, from: Point, to: Point, factor: f64) -> Option<Camera> {
        let scale = (self.scale() * factor).min(MAX_SCALE);
        self.restrain(self.to_plane(from) - (to - self.canvas * 0.5) * scale.recip(), scale)
    }

    /// The camera after the least movement that brings `cell` well into sight.
    pub fn following(&self, cell: Cell) -> Option<Camera> {
        let spot = self.centre(cell);
        let inside = |place: f64, length: f64| {
            let margin = (self.scale() + margin_before(self.lattice).x).min(length / 2.0);
            place.max(margin).min(length - margin)
        };
        self.moved(spot, Point::new(inside(spot.x, self.canvas.x), inside(spot.y, self.canvas.y)), 1.0)
    }

    /// A camera that shows `cell` large enough to read.
    pub fn close_up(&self, cell: Cell) -> Option<Camera> {
        self.restrain(self.lattice.centre(cell), self.scale().max(CLOSE_SCALE))
    }

    /// The height at which a canvas of this width would just hold the fitted board.
    pub fn snug_height(&self) -> f64 {
        let (first, last) = self.lattice.bounds();
        let margins = margin_before(self.lattice) + MARGIN_AFTER;
        let scale = ((self.canvas.x - margins.x).max(1.0) / (last.x - first.x)).min(MAX_SCALE);
        (last.y - first.y) * scale + margins.y
    }

    pub fn scale(&self) -> f64 {
        self.camera.scale
    }

    /// A step across the plane, in pixels.
    pub fn to_pixels(&self, step: Point) -> Point {
        Point::new(step.x * self.stretch.x, step.y * self.stretch.y) * self.scale()
    }

    pub fn to_screen(&self, point: Point) -> Point {
        self.to_pixels(point - self.middle) + (self.middle - self.camera.centre) * self.scale() + self.canvas * 0.5
    }

    pub fn to_plane(&self, spot: Point) -> Point {
        let from_middle = (spot - self.to_screen(self.middle)) * self.scale().recip();
        self.middle + Point::new(from_middle.x / self.stretch.x, from_middle.y / self.stretch.y)
    }

    pub fn centre(&self, cell: Cell) -> Point {
        self.to_screen(self.lattice.centre(cell))
    }

    pub fn cell_at(&self, spot: Point) -> Option<Cell> {
        self.lattice.cell_at(self.to_plane(spot))
    }

    pub fn cells_along(&self, from: Point, to: Point) -> Option<[Cell; 2]> {
        self.lattice.cells_along(self.to_plane(from), self.to_plane(to))
    }

    /// A cell's corners on the screen, drawn in towards its centre when `size` is below 1.
    pub fn corners(&self, cell: Cell, size: f64) -> impl Iterator<Item = Point> + use<> {
        let centre = self.centre(cell);
        let reach = self.scale() * size;
        self.lattice.corners().iter().map(move |&corner| centre + corner * reach)
    }

    pub fn visible_rows(&self) -> Range<u32> {
        let row_at = |spot| self.lattice.row_and_column(self.to_plane(spot)).0;
        covering(row_at(Point::default()), row_at(self.canvas), self.lattice.size.rows)
    }

    pub fn visible_columns(&self, row: u32) -> Range<u32> {
        let column_at = |spot| self.to_plane(spot).x - self.lattice.centre(Cell::new(row, 0)).x;
        covering(column_at(Point::default()), column_at(self.canvas), self.lattice.size.columns)
    }

    /// The rows and the columns of all the cells in sight. Lower rows reach further left, as the board slants.
    pub fn visible_box(&self) -> (Range<u32>, Range<u32>) {
        let rows = self.visible_rows();
        let columns = self.visible_columns(rows.end).start..self.visible_columns(rows.start).end;
        (rows, columns)
    }

    pub fn visible_cells(&self) -> impl Iterator<Item = Cell> {
        self.visible_rows().flat_map(|row| self.visible_columns(row).map(move |column| Cell::new(row, column)))
    }

    fn visible_count(&self) -> usize {
        self.visible_rows().map(|row| self.visible_columns(row).len()).sum()
    }

    /// Whether single cells are large and few enough to be drawn as tiles, and to carry marks.
    pub fn is_detailed(&self) -> bool {
        self.scale() >= DETAIL_SCALE && self.visible_count() <= MAX_DETAILED_CELLS
    }

    pub fn shows(&self, cell: Cell) -> bool {
        self.visible_rows().contains(&cell.row) && self.visible_columns(cell.row).contains(&cell.column)
    }
}

fn covering(first: f64, last: f64, count: u32) -> Range<u32> {
    (first.floor() as u32).min(count)..((last.ceil() + 1.0) as u32).min(count)
}
