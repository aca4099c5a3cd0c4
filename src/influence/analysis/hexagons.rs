//! What every move gains on an open hexagonal board, in time linear in the cells.
//!
//! A cell at distance `d` from the nearest piece is won by a new piece anywhere in the hexagon of radius `d - 1` round
//! it. So a move gains one point for each hexagon that covers it. A hexagon is drawn by its edges: `+1` where it starts
//! in a row, and `-1` just past where it ends. In rows and columns, for radius 2:
//!
//! ```text
//!   . . + o o -      The left edge runs down a diagonal, then down a column;
//!   . + o o o -      the right edge down a column, then down a diagonal.
//!   + o x o o -      Only the two ends of each run are written: eight marks, whatever the radius.
//!   + o o o - .      Sums down the columns and the diagonals turn the marks into edges,
//!   + o o - . .      and a sum along each row turns the edges into counts.
//! ```

use wide::u32x4;

use super::Territory;

/// The ends of the runs that start or stop at one cell, with a lane for each player. Sums wrap, and come out right.
#[derive(Clone, Copy, Debug, Default)]
struct Marks {
    column: u32x4,
    diagonal: u32x4,
}

/// Working memory, kept from board to board.
#[derive(Debug, Default)]
pub(super) struct Hexagons {
    /// One row and one column more than the board, for the marks that fall below it and to its right.
    marks: Vec<Marks>,
    gains: Vec<u32x4>,
}

impl Hexagons {
    /// Gives `take_row` each row's gains, from the top. An occupied cell gains nothing.
    pub(super) fn gains(&mut self, territory: &Territory, take_row: &mut dyn FnMut(&[u32x4])) {
        let size = territory.holders().size();
        let (rows, columns) = (size.rows as usize, size.columns as usize);
        let stride = columns + 1;
        self.marks.clear();
        self.marks.resize((rows + 1) * stride, Marks::default());
        self.gains.resize(columns, u32x4::ZERO);
        let marks = &mut self.marks[..];

        for (row, (holders, distances)) in territory.holders().rows().zip(territory.distances().rows()).enumerate() {
            for (column, (holder, &distance)) in holders.iter().zip(distances).enumerate() {
                let Some(radius) = usize::from(distance).checked_sub(1) else { continue };
                let worth = holder.worth();
                let (top, bottom) = (row.saturating_sub(radius), (row + radius + 1).min(rows));
                let (left, right) = (column.saturating_sub(radius), (column + radius + 1).min(columns));
                let beyond = column + radius + 1 - right;

                marks[top * stride + (column + row - top).saturating_sub(radius)].diagonal += worth;
                marks[row * stride + left].diagonal -= worth;
                marks[row * stride + left].column += worth;
                marks[bottom * stride + left].column -= worth;

                marks[top * stride + right].column -= worth;
                marks[row * stride + right].column += worth;
                marks[(row + beyond).min(rows) * stride + right].diagonal -= worth;
                marks[bottom * stride + column].diagonal += worth;
            }
        }

        for row in 0..rows {
            let (this, below) = marks[row * stride..][..2 * stride].split_at_mut(stride);
            below[0].diagonal += this[0].diagonal;
            let mut sum = u32x4::ZERO;
            for ((gain, below), pair) in self.gains.iter_mut().zip(below).zip(this.windows(2)) {
                sum += pair[0].column + pair[0].diagonal;
                *gain = sum;
                below.column += pair[0].column;
                below.diagonal += pair[1].diagonal;
            }
            take_row(&self.gains);
        }
    }
}
