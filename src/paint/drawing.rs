//! A finished picture, and where it differs from the one before.
//!
//! Filling a canvas's pixels takes far longer than working out what to draw. So each block of the canvas gets a
//! fingerprint of the shapes that touch it, and only blocks whose fingerprint has changed are painted again.

use std::hash::{Hash, Hasher};

use rustc_hash::FxHasher;

use super::{Colour, Form, Point, Rectangle, Shape, Surface, Viewport};

/// A block's side, in the canvas's own pixels.
const BLOCK: f64 = 32.0;

#[derive(Debug, PartialEq)]
pub struct Drawing {
    pub shapes: Vec<Shape>,
    pub viewport: Viewport,
}

impl Drawing {
    /// A pixel more than the viewport, since the canvas's size is rounded.
    pub fn whole(&self) -> Rectangle {
        let Viewport { width, height, pixel_ratio, .. } = self.viewport;
        let pixel = pixel_ratio.recip();
        Rectangle { first: Point::default(), last: Point::new(width + pixel, height + pixel) }
    }

    pub fn lay_on(&mut self, paper: Colour) {
        self.shapes.insert(0, Shape { form: Form::Rectangle(self.whole()), colour: paper });
    }

    /// Paints enough to get the `areas` right. Outside them, some shapes are missing.
    pub fn paint(&self, surface: &mut dyn Surface, areas: &[Rectangle]) {
        for shape in &self.shapes {
            let bounds = shape.form.bounds();
            if areas.iter().any(|area| area.meets(bounds)) {
                surface.draw(shape);
            }
        }
    }

    /// One for each block, row after row.
    pub fn fingerprints(&self) -> Vec<u32> {
        let [columns, rows] = self.blocks();
        let mut blocks = vec![FxHasher::default(); columns * rows];
        let covering = |first: f64, last: f64, count: usize| {
            (first / self.block_side()) as usize..((last / self.block_side()).ceil() as usize).min(count)
        };
        for shape in &self.shapes {
            let Rectangle { first, last } = shape.form.bounds();
            let fingerprint = fingerprint(shape);
            for row in covering(first.y, last.y, rows) {
                for column in covering(first.x, last.x, columns) {
                    blocks[row * columns + column].write_u64(fingerprint);
                }
            }
        }
        blocks.iter().map(|block| block.finish() as u32).collect()
    }

    /// For each row of blocks, the least area that holds those whose fingerprint is not the one in `before`.
    pub fn damage(&self, now: &[u32], before: &[u32]) -> Vec<Rectangle> {
        let [columns, rows] = self.blocks();
        let corner = |row: usize, column: usize| Point::new(column as f64, row as f64) * self.block_side();
        let areas = (0..rows).filter_map(|row| {
            let is_changed = |column: &usize| before.get(row * columns + column) != now.get(row * columns + column);
            let first = (0..columns).find(is_changed)?;
            let last = (0..columns).rfind(is_changed)?;
            Some(Rectangle { first: corner(row, first), last: corner(row + 1, last + 1) })
        });
        areas.collect()
    }

    fn block_side(&self) -> f64 {
        BLOCK / self.viewport.pixel_ratio
    }

    fn blocks(&self) -> [usize; 2] {
        [self.viewport.width, self.viewport.height].map(|length| (length / self.block_side()).ceil() as usize)
    }
}

fn fingerprint(Shape { form, colour }: &Shape) -> u64 {
    let mut hasher = FxHasher::default();
    let mut add = |point: Point, length: f64| [point.x, point.y, length].map(f64::to_bits).hash(&mut hasher);
    match form {
        Form::Rectangle(Rectangle { first, last }) => [first, last].into_iter().for_each(|&point| add(point, 0.0)),
        Form::Polygon(corners) => corners.iter().for_each(|corner| add(corner.point, corner.rounding)),
        Form::Disc { centre, radius } => add(*centre, *radius),
        Form::Ring { centre, radius, width, dashes } => {
            add(*centre, *radius);
            (width.to_bits(), dashes).hash(&mut hasher);
        }
        Form::Line { points, width } => points.iter().for_each(|&point| add(point, *width)),
        Form::Text { text, centre, size, is_bold } => {
            add(*centre, *size);
            (text, is_bold).hash(&mut hasher);
        }
        Form::Bitmap(bitmap, placement) => {
            for point in [placement.origin, placement.across, placement.down] {
                add(point, bitmap.width.into());
            }
            (bitmap.pixels.as_flattened(), placement.smooth).hash(&mut hasher);
        }
    }
    (std::mem::discriminant(form), colour).hash(&mut hasher);
    hasher.finish()
}
