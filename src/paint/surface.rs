//! What the painter needs from whatever it draws on.

use super::geometry::compass;
use super::{Colour, Point};

/// All lengths are in CSS pixels.
pub trait Surface {
    fn fill(&mut self, path: &Path, colour: Colour);
    /// Ends are round.
    fn stroke(&mut self, path: &Path, colour: Colour, width: f64);
    fn write(&mut self, text: &str, centre: Point, label: Label);
    fn text_width(&mut self, text: &str, label: Label) -> f64;
    fn blit(&mut self, bitmap: &Bitmap, placement: Placement);
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Label {
    pub size: f64,
    pub bold: bool,
    pub colour: Colour,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Bitmap {
    pub width: u32,
    pub height: u32,
    /// Red, green, blue and opacity, row after row.
    pub pixels: Vec<[u8; 4]>,
}

/// Where a bitmap goes: its top left corner, and the two edges of one of its pixels.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Placement {
    pub origin: Point,
    pub across: Point,
    pub down: Point,
    pub smooth: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Segment {
    MoveTo(Point),
    LineTo(Point),
    Circle { centre: Point, radius: f64 },
}

/// Many shapes of one colour go in one path: each call to a canvas costs far more than a segment.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Path(pub Vec<Segment>);

impl Path {
    pub fn line(&mut self, points: impl IntoIterator<Item = Point>) -> &mut Self {
        let mut points = points.into_iter();
        self.0.extend(points.next().map(Segment::MoveTo));
        self.0.extend(points.map(Segment::LineTo));
        self
    }

    /// Closed by going back to the start, as Chromium's `closePath` takes time in proportion to the whole path.
    pub fn polygon(&mut self, corners: impl IntoIterator<Item = Point>) -> &mut Self {
        let mut corners = corners.into_iter().peekable();
        let first = corners.peek().copied();
        self.line(corners.chain(first))
    }

    pub fn circle(&mut self, centre: Point, radius: f64) -> &mut Self {
        self.0.push(Segment::Circle { centre, radius });
        self
    }

    pub fn star(&mut self, centre: Point, radius: f64) -> &mut Self {
        self.polygon(star_corners(centre, radius))
    }

    /// A square with rounded corners.
    pub fn tile(&mut self, centre: Point, width: f64) -> &mut Self {
        let half = width / 2.0;
        let rounding = (width * 0.14).min(9.0);
        let corners = [(1.0, -1.0), (1.0, 1.0), (-1.0, 1.0), (-1.0, -1.0)].into_iter().enumerate();
        self.polygon(corners.flat_map(|(quarter, (x, y))| {
            let pivot = centre + Point::new(x, y) * (half - rounding);
            compass().cycle().skip(5 * quarter).take(6).map(move |direction| pivot + direction * rounding)
        }))
    }
}

/// The five points of a star and the five notches between them, clockwise from the top.
pub fn star_corners(centre: Point, radius: f64) -> impl Iterator<Item = Point> + Clone {
    let reaches = [radius, radius * 0.5].into_iter().cycle();
    compass().step_by(2).zip(reaches).map(move |(direction, reach)| centre + direction * reach)
}
