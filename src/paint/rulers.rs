//! Row and column names. They stand beside the board, and stay at the viewport's edge when it scrolls under them.

use super::Point;
use super::markers::Circle;
use super::painter::Painter;
use crate::grid::Cell;

const TEXT: f64 = 11.0;
const LETTER_WIDTH: f64 = 7.0;

pub struct RulerName {
    text: String,
    centre: Point,
    is_over_board: bool,
    is_focus: bool,
}

impl RulerName {
    pub fn room(&self) -> Circle {
        Circle { centre: self.centre, radius: (self.text.len() as f64 * LETTER_WIDTH).max(TEXT) / 2.0 }
    }
}

impl Painter {
    pub fn ruler_names(&self, row_name: fn(u32) -> String) -> Vec<RulerName> {
        self.row_names(row_name).chain(self.column_numbers()).collect()
    }

    pub fn rulers(&mut self, names: &[RulerName]) {
        for &RulerName { ref text, centre, is_over_board, is_focus } in names {
            if is_over_board {
                let half = Point::new((text.len() - 1) as f64 * LETTER_WIDTH / 2.0 + 0.5, 0.0);
                self.line([centre - half, centre + half], TEXT + 4.0, self.palette.paper.faded(0.92));
            }
            self.text(text, centre, TEXT, is_focus, if is_focus { self.palette.ink } else { self.palette.quiet_ink });
        }
    }

    fn row_names(&self, row_name: fn(u32) -> String) -> impl Iterator<Item = RulerName> {
        let projection = self.projection;
        let every = round_step(TEXT * 1.4 / (self.scale() * projection.lattice.down().y));
        projection.visible_rows().filter(move |row| (row + 1).is_multiple_of(every)).filter_map(move |row| {
            let text = row_name(row);
            let first = self.centre(Cell::new(row, 0));
            let half_width = text.len() as f64 * LETTER_WIDTH / 2.0;
            let beside = first.x - self.scale() / 2.0 - 7.0 - half_width;
            let x = beside.max(half_width + 2.0);
            let is_focus = self.options.focus.is_some_and(|cell| cell.row == row);
            let name = RulerName { text, centre: Point::new(x, first.y), is_over_board: x > beside + 6.0, is_focus };
            (!projection.visible_columns(row).is_empty() && first.y > TEXT * 2.0).then_some(name)
        })
    }

    /// Each number stands over its column's first cell, or once that has scrolled away, on the line through the column.
    fn column_numbers(&self) -> impl Iterator<Item = RulerName> {
        let projection = self.projection;
        let lattice = projection.lattice;
        let first = self.centre(Cell::new(0, 0));
        let above = first.y - projection.to_pixels(lattice.half_cell()).y - TEXT;
        let y = above.max(TEXT - 2.0);
        let is_over_board = y > above + 6.0;
        let slant = (y - first.y).max(0.0) * lattice.down().x / lattice.down().y;
        let widest = f64::from(lattice.size.columns.ilog10() + 1) * LETTER_WIDTH;
        let every = round_step((widest + if is_over_board { 12.0 } else { 7.0 }) / self.scale());
        (every..=lattice.size.columns).step_by(every as usize).filter_map(move |number| {
            let x = first.x + f64::from(number - 1) * self.scale() + slant;
            let is_focus = self.options.focus.is_some_and(|cell| cell.column + 1 == number);
            let name = RulerName { text: number.to_string(), centre: Point::new(x, y), is_over_board, is_focus };
            (widest / 2.0..projection.canvas.x - widest / 2.0).contains(&x).then_some(name)
        })
    }
}

/// The least of 1, 2, 5, 10, 20, … that is at least `least`; far out, names are spread wider still.
fn round_step(least: f64) -> u32 {
    let least = if least > 5.0 { least * 2.0 } else { least };
    let mut steps = [1, 10, 100, 1000].into_iter().flat_map(|power| [power, 2 * power, 5 * power]);
    steps.find(|&step| f64::from(step) >= least).unwrap_or(10_000)
}
