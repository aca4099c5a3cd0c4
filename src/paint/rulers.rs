//! Row and column names. They stand beside the board, and stay at the viewport's edge when it scrolls under them.

use super::painter::Painter;
use super::{Label, Path, Point};
use crate::grid::Cell;

const TEXT: f64 = 11.0;
const LETTER_WIDTH: f64 = 7.0;

struct Name {
    text: String,
    centre: Point,
    is_over_board: bool,
    is_focus: bool,
}

impl Painter<'_> {
    pub fn rulers(&mut self, row_name: fn(u32) -> String) {
        let mut names = Vec::new();
        let mut ticks = Path::default();
        let mut plates = Path::default();
        self.add_row_names(&mut names, row_name);
        self.add_column_numbers(&mut names, &mut ticks);
        for Name { text, centre, .. } in names.iter().filter(|name| name.is_over_board) {
            let half = Point::new((text.len() - 1) as f64 * LETTER_WIDTH / 2.0 + 0.5, 0.0);
            plates.line([*centre - half, *centre + half]);
        }
        self.surface.stroke(&plates, self.palette.empty.faded(0.92), TEXT + 4.0);
        for &Name { ref text, centre, is_focus, .. } in &names {
            let colour = if is_focus { self.palette.ink } else { self.palette.quiet_ink };
            self.surface.write(text, centre, Label { size: TEXT, bold: is_focus, colour });
        }
        self.surface.stroke(&ticks, self.palette.quiet_ink.faded(0.6), 1.0);
    }

    fn add_row_names(&self, names: &mut Vec<Name>, row_name: fn(u32) -> String) {
        let projection = self.projection;
        let every = round_step(TEXT * 1.5 / (self.scale() * projection.lattice.down().y));
        for row in projection.visible_rows().filter(|row| (row + 1).is_multiple_of(every)) {
            let text = row_name(row);
            let first = projection.centre(Cell::new(row, 0));
            let half_width = text.len() as f64 * LETTER_WIDTH / 2.0;
            let beside = first.x - self.scale() / 2.0 - 6.0 - half_width;
            let has_cells_in_sight = !projection.visible_columns(row).is_empty();
            if has_cells_in_sight && first.y > TEXT * 2.0 {
                let x = beside.max(half_width + 5.0);
                let is_focus = self.options.focus.is_some_and(|cell| cell.row == row);
                names.push(Name { text, centre: Point::new(x, first.y), is_over_board: x > beside + 6.0, is_focus });
            }
        }
    }

    /// Each number stands on the line through its column, with a tick that leads along it.
    fn add_column_numbers(&self, names: &mut Vec<Name>, ticks: &mut Path) {
        let projection = self.projection;
        let lattice = projection.lattice;
        let down = projection.lattice.down();
        let first = projection.centre(Cell::new(0, 0));
        // A slanted column leaves the top row through an edge half a cell from the centre, as an upright one does.
        let above = first.y - self.scale() * down.y / 2.0 - (self.scale() * down.x * 0.2).min(8.0) - 16.0;
        let y = above.max(TEXT);
        let is_over_board = y > above + 6.0;
        let widest = f64::from(lattice.size.columns.ilog10() + 1) * LETTER_WIDTH;
        let every = round_step((widest + if is_over_board { 12.0 } else { 5.0 }) / self.scale());
        for number in (every..=lattice.size.columns).step_by(every as usize) {
            let x = first.x + f64::from(number - 1) * self.scale() + (y - first.y) * down.x / down.y;
            if (widest / 2.0..projection.canvas.x - widest / 2.0).contains(&x) {
                let spot = Point::new(x, y);
                ticks.line([spot + down * 9.0, spot + down * (14.0 + (self.scale() * down.x * 0.3).min(10.0))]);
                let is_focus = self.options.focus.is_some_and(|cell| cell.column + 1 == number);
                names.push(Name { text: number.to_string(), centre: spot, is_over_board, is_focus });
            }
        }
    }
}

/// The least of 1, 2, 5, 10, 20, … that is at least `least`; far out, names are spread wider still.
fn round_step(least: f64) -> u32 {
    let least = if least > 5.0 { least * 2.0 } else { least };
    let mut steps = [1, 10, 100, 1000].into_iter().flat_map(|power| [power, 2 * power, 5 * power]);
    steps.find(|&step| f64::from(step) >= least).unwrap_or(10_000)
}
