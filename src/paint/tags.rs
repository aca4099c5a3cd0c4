//! The marks of a question. Each is a frame with a tag on its corner, which leaves the cell's number in sight.

use super::painter::Painter;
use super::{Colour, Point};
use crate::grid::Cell;

const TICK: [(f64, f64); 3] = [(-0.45, 0.05), (-0.12, 0.38), (0.45, -0.32)];
const CROSS: [[(f64, f64); 2]; 2] = [[(-0.35, -0.35), (0.35, 0.35)], [(-0.35, 0.35), (0.35, -0.35)]];

impl Painter {
    pub fn question_tags(&mut self) {
        let palette = self.palette;
        if let Some(cell) = self.options.asked {
            let centre = self.tag(cell, palette.ink);
            self.text(&'?', centre, self.tag_radius() * 1.4, true, palette.paper);
        }
        if let Some(cell) = self.options.right {
            let centre = self.tag(cell, palette.ink);
            self.stroke(centre, &TICK);
        }
        if let Some(cell) = self.options.wrong {
            let centre = self.tag(cell, palette.alarm);
            for arm in CROSS {
                self.stroke(centre, &arm);
            }
        }
    }

    fn tag_radius(&self) -> f64 {
        (self.scale() * 0.18).clamp(8.0, 16.0)
    }

    /// Gives the tag's centre.
    fn tag(&mut self, cell: Cell, colour: Colour) -> Point {
        let centre = self.centre(cell) + Point::new(0.38, -0.36) * self.scale().max(28.0);
        self.frame(cell, colour);
        self.disc(centre, self.tag_radius() + 1.5, self.palette.paper);
        self.disc(centre, self.tag_radius(), colour);
        centre
    }

    fn stroke(&mut self, centre: Point, corners: &[(f64, f64)]) {
        let radius = self.tag_radius();
        self.line(corners.iter().map(|&(x, y)| centre + Point::new(x, y) * radius), radius * 0.22, self.palette.paper);
    }
}
