//! One picture in the making, and the plain shapes that it is given.

use super::{Colour, Corner, Form, Palette, Point, Projection, Rectangle, RenderOptions, Shape};
use crate::grid::Cell;
use crate::text::digit_count;

/// No lettering is smaller.
pub const MIN_TEXT: f64 = 8.0;

pub struct Painter {
    pub shapes: Vec<Shape>,
    pub projection: Projection,
    pub palette: &'static Palette,
    pub options: RenderOptions,
    /// Kept, since working it out looks at every row in sight.
    pub is_detailed: bool,
}

/// The size at which numbers up to `highest` fit in a cell with so many signs before them, if they can be read.
pub fn number_size(projection: &Projection, highest: u32, signs: u32) -> Option<f64> {
    let scale = projection.scale();
    let fitting = (scale * 0.6).min(scale * 1.25 / f64::from(digit_count(highest) + signs));
    let size = (scale * 0.45).min(scale * 0.2 + 6.0).max(MIN_TEXT).min(fitting);
    (size >= MIN_TEXT && projection.is_detailed()).then_some(size)
}

impl Painter {
    pub fn new(projection: Projection, options: RenderOptions) -> Self {
        let palette = Palette::of(options.theme);
        Self { shapes: Vec::new(), projection, palette, options, is_detailed: projection.is_detailed() }
    }

    pub fn scale(&self) -> f64 {
        self.projection.scale()
    }

    pub fn centre(&self, cell: Cell) -> Point {
        self.projection.centre(cell)
    }

    /// The width of a line that marks something.
    pub fn firm_line(&self) -> f64 {
        (self.scale() * 0.05).clamp(1.5, 3.0)
    }

    pub fn add(&mut self, form: Form, colour: Colour) {
        self.shapes.push(Shape { form, colour });
    }

    pub fn polygon(&mut self, points: impl IntoIterator<Item = Point>, colour: Colour) {
        self.add(Form::Polygon(points.into_iter().map(|point| Corner { point, rounding: 0.0 }).collect()), colour);
    }

    pub fn disc(&mut self, centre: Point, radius: f64, colour: Colour) {
        self.add(Form::Disc { centre, radius }, colour);
    }

    /// One that is two pixels across is a sharp square, which is clearer and far quicker to paint.
    pub fn dot(&mut self, centre: Point, radius: f64, colour: Colour) {
        let pixel_ratio = self.projection.pixel_ratio;
        if (radius * pixel_ratio).round() > 1.0 {
            return self.disc(centre, radius, colour);
        }
        let side = Point::new(2.0, 2.0) * pixel_ratio.recip();
        let first = (centre - side * 0.5).on_pixel(pixel_ratio);
        self.add(Form::Rectangle(Rectangle { first, last: first + side }), colour);
    }

    pub fn line(&mut self, points: impl IntoIterator<Item = Point>, width: f64, colour: Colour) {
        self.add(Form::Line { points: points.into_iter().collect(), width }, colour);
    }

    /// Text that would be too small to read is left out.
    pub fn text(&mut self, text: &dyn ToString, centre: Point, size: f64, is_bold: bool, colour: Colour) {
        if size >= MIN_TEXT {
            // Whole sizes let the browser reuse its glyphs while zooming.
            self.add(Form::Text { text: text.to_string(), centre, size: size.round(), is_bold }, colour);
        }
    }
}
