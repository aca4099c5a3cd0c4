//! The shapes that a picture is made of. All lengths are in CSS pixels.

use std::rc::Rc;

use super::{Colour, Point, Rectangle};

pub trait Surface {
    fn draw(&mut self, shape: &Shape);
}

#[derive(Clone, Debug, PartialEq)]
pub struct Shape {
    pub form: Form,
    pub colour: Colour,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Form {
    /// A canvas fills one in a third of the time that the same polygon takes.
    Rectangle(Rectangle),
    Polygon(Vec<Corner>),
    Disc {
        centre: Point,
        radius: f64,
    },
    /// With no dashes it is whole.
    Ring {
        centre: Point,
        radius: f64,
        width: f64,
        dashes: u32,
    },
    /// Its ends and its bends are round.
    Line {
        points: Vec<Point>,
        width: f64,
    },
    Text {
        text: String,
        centre: Point,
        size: f64,
        is_bold: bool,
    },
    /// It has colours of its own.
    Bitmap(Rc<Bitmap>, Placement),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Corner {
    pub point: Point,
    /// How far along both edges the corner is rounded off.
    pub rounding: f64,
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

impl Form {
    /// All that it paints lies within this.
    pub fn bounds(&self) -> Rectangle {
        let bounds = match self {
            &Self::Rectangle(rectangle) => rectangle,
            Self::Polygon(corners) => Rectangle::spanning(corners.iter().map(|corner| corner.point)),
            &Self::Disc { centre, radius } => Rectangle::around(centre, radius),
            &Self::Ring { centre, radius, width, .. } => Rectangle::around(centre, radius + width),
            Self::Line { points, width } => Rectangle::spanning(points.iter().copied()).grown(*width),
            // No letter is wider or taller than the font's size.
            &Self::Text { ref text, centre, size, .. } => {
                let half = Point::new(size * text.len() as f64 / 2.0, size);
                Rectangle { first: centre - half, last: centre + half }
            }
            &Self::Bitmap(ref bitmap, Placement { origin, across, down, .. }) => {
                Rectangle::spanning([origin, origin + across * bitmap.width.into() + down * bitmap.height.into()])
            }
        };
        // For the pixels that an edge covers in part.
        bounds.grown(2.0)
    }
}
