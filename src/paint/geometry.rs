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

/// Twenty directions, clockwise from straight up. Turning by a fixed angle saves carrying a sine into wasm.
pub fn compass() -> impl Iterator<Item = Point> + Clone {
    const COS_18: f64 = 0.951_056_516_295_153_5;
    const SIN_18: f64 = 0.309_016_994_374_947_4;
    std::iter::successors(Some(Point::new(0.0, -1.0)), |&last| Some(last * COS_18 + last.turned() * SIN_18)).take(20)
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
}
