//! Where cells lie on the plane, in units of one cell's width.

use std::ops::{Add, Mul, Sub};

use serde::{Deserialize, Serialize};

use crate::grid::{Cell, Layout, Size};

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Point {
    pub x: f64,
    pub y: f64,
}

impl Point {
    pub const fn new(x: f64, y: f64) -> Self {
        Self { x, y }
    }

    pub fn length(self) -> f64 {
        (self.x * self.x + self.y * self.y).sqrt()
    }

    pub fn unit(self) -> Self {
        self * self.length().recip()
    }

    pub fn cross(self, other: Self) -> f64 {
        self.x * other.y - self.y * other.x
    }

    /// The nearest corner of a pixel of the screen. Upright edges that lie between two would look blurred.
    pub fn on_pixel(self, pixel_ratio: f64) -> Self {
        // Without the nudge, rounding errors could send two edges that are a pixel apart to the same one.
        let round = |length: f64| (length * pixel_ratio + 1e-6).round() / pixel_ratio;
        Self::new(round(self.x), round(self.y))
    }

    /// Turned clockwise by a right angle.
    pub fn turned(self) -> Self {
        Self::new(-self.y, self.x)
    }
}

impl Add for Point {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self::new(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Point {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self::new(self.x - other.x, self.y - other.y)
    }
}

impl Mul<f64> for Point {
    type Output = Self;

    fn mul(self, factor: f64) -> Self {
        Self::new(self.x * factor, self.y * factor)
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rectangle {
    /// The top left and the bottom right corner.
    pub first: Point,
    pub last: Point,
}

impl Rectangle {
    pub fn around(centre: Point, reach: f64) -> Self {
        Self { first: centre, last: centre }.grown(reach)
    }

    pub fn spanning(points: impl IntoIterator<Item = Point>) -> Self {
        let nothing = Self::around(Point::default(), f64::NEG_INFINITY);
        points.into_iter().fold(nothing, |Self { first, last }, point| Self {
            first: Point::new(first.x.min(point.x), first.y.min(point.y)),
            last: Point::new(last.x.max(point.x), last.y.max(point.y)),
        })
    }

    pub fn grown(self, margin: f64) -> Self {
        let margin = Point::new(margin, margin);
        Self { first: self.first - margin, last: self.last + margin }
    }

    pub fn area(self) -> f64 {
        (self.last.x - self.first.x) * (self.last.y - self.first.y)
    }

    pub fn meets(self, other: Self) -> bool {
        let Self { first, last } = self;
        first.x < other.last.x && other.first.x < last.x && first.y < other.last.y && other.first.y < last.y
    }

    pub fn contains(self, point: Point) -> bool {
        self.meets(Self::around(point, 0.0))
    }
}

/// From a hexagon's centre to a corner: 1/√3.
const REACH: f64 = 0.577_350_269_189_625_8;

const HEXAGON: [Point; 6] = [
    Point::new(0.5, -REACH / 2.0),
    Point::new(0.5, REACH / 2.0),
    Point::new(0.0, REACH),
    Point::new(-0.5, REACH / 2.0),
    Point::new(-0.5, -REACH / 2.0),
    Point::new(0.0, -REACH),
];

const SQUARE: [Point; 4] = [Point::new(0.5, -0.5), Point::new(0.5, 0.5), Point::new(-0.5, 0.5), Point::new(-0.5, -0.5)];

/// A board's cells on the plane, with the centre of the first cell at the origin.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Lattice {
    pub layout: Layout,
    pub size: Size,
}

impl Lattice {
    /// From a cell to the one in the same column of the next row.
    pub fn down(self) -> Point {
        match self.layout {
            Layout::Hexagonal => Point::new(0.5, 1.5 * REACH),
            Layout::Square => Point::new(0.0, 1.0),
        }
    }

    /// A cell's corners, from its centre. The edge from corner `i` to the next faces [`Layout::directions`]`[i]`.
    pub fn corners(self) -> &'static [Point] {
        match self.layout {
            Layout::Hexagonal => &HEXAGON,
            Layout::Square => &SQUARE,
        }
    }

    /// From a cell's centre to the corner of its bounding box.
    pub fn half_cell(self) -> Point {
        Point::new(0.5, self.corners()[2].y)
    }

    /// Whole numbers give cells' centres, and others what lies between or beyond.
    pub fn point(self, row: f64, column: f64) -> Point {
        self.down() * row + Point::new(column, 0.0)
    }

    /// The inverse of [`Self::point`].
    pub fn row_and_column(self, point: Point) -> (f64, f64) {
        let row = point.y / self.down().y;
        (row, point.x - row * self.down().x)
    }

    pub fn centre(self, cell: Cell) -> Point {
        self.point(cell.row.into(), cell.column.into())
    }

    /// The top left and bottom right of the board's bounding box.
    pub fn bounds(self) -> (Point, Point) {
        let last = Cell::new(self.size.rows - 1, self.size.columns - 1);
        (self.half_cell() * -1.0, self.centre(last) + self.half_cell())
    }

    /// In both layouts a cell is the set of points nearest to its centre, and that centre is in one of two rows.
    pub fn cell_at(self, point: Point) -> Option<Cell> {
        let above = (point.y / self.down().y).floor();
        let [upper, lower] = [above, above + 1.0].map(|row| (row, (point.x - row * self.down().x).round()));
        let distance = |(row, column)| (self.point(row, column) - point).length();
        let (row, column) = if distance(upper) <= distance(lower) { upper } else { lower };
        let cell = Cell::new(row as u32, column as u32);
        (row >= 0.0 && column >= 0.0 && self.size.contains(cell)).then_some(cell)
    }

    /// The first and the last cell on a straight line. Where the line crosses the board's edge, that is an edge cell.
    pub fn cells_along(self, from: Point, to: Point) -> Option<[Cell; 2]> {
        let counts = [self.size.rows, self.size.columns].map(f64::from);
        let place = |point| <[f64; 2]>::from(self.row_and_column(point));
        let mut enters: f64 = 0.0;
        let mut leaves: f64 = 1.0;
        for ((start, end), count) in place(from).into_iter().zip(place(to)).zip(counts) {
            // A line that runs along an axis gives infinities here, which compare as they should.
            let [one, other] = [-0.5, count - 0.5].map(|edge| (edge - start) / (end - start));
            enters = enters.max(one.min(other));
            leaves = leaves.min(one.max(other));
        }
        let nearest = |share: f64| {
            let point = from + (to - from) * share;
            let [row, column] = [0, 1].map(|axis| place(point)[axis].round().min(counts[axis] - 1.0) as u32);
            self.cell_at(point).unwrap_or(Cell::new(row, column))
        };
        (enters <= leaves).then(|| [enters, leaves].map(nearest))
    }
}
