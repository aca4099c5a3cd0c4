//! Each cell's colour, and the bitmap that is made of those when the cells are too many to draw as tiles.

use std::ops::Range;

use wide::{f32x4, u8x16};

use super::{Bitmap, Colour, Placement, Point, Projection};
use crate::grid::Cell;

/// Below this many device pixels to a bitmap's pixel, hard edges would make cells look uneven.
const CRISP_FROM: f64 = 3.0;

/// What decides the gap between a cell and its neighbour.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Region {
    Open,
    Wall,
    Numbered(u16),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Ink {
    pub colour: Colour,
    pub region: Region,
    /// How strongly it counts where one pixel covers several cells.
    pub weight: f32,
}

impl Ink {
    pub fn open(colour: Colour) -> Self {
        Self { colour, region: Region::Open, weight: 1.0 }
    }

    pub fn of_region(number: usize, colour: Colour) -> Self {
        Self { region: Region::Numbered(number as u16), ..Self::open(colour) }
    }

    /// Walls weigh less, so that a corridor one cell wide still shows.
    pub fn wall(colour: Colour) -> Self {
        Self { colour, region: Region::Wall, weight: 0.5 }
    }

    /// For what must be seen even when it is one cell among hundreds.
    pub fn loud(self) -> Self {
        Self { weight: 12.0, ..self }
    }

    /// A mistake must be seen even among thousands.
    pub fn alarm(colour: Colour) -> Self {
        Self { weight: 100.0, ..Self::open(colour) }
    }
}

/// Gives each cell a shade: an index into a table of inks.
pub trait Shader {
    fn ink(&self, shade: u8) -> Ink;
    /// Shades the cells of one row, from `first` on.
    fn shade(&self, first: Cell, shades: &mut [u8]);

    fn shade_of(&self, cell: Cell) -> u8 {
        let mut shade = [0];
        self.shade(cell, &mut shade);
        shade[0]
    }

    fn inks(&self) -> [Ink; 256] {
        std::array::from_fn(|shade| self.ink(shade as u8))
    }
}

/// The visible cells, in square blocks that each become one pixel.
///
/// Blocks are anchored to the board and every cell counts towards its block, so nothing shimmers under a moving camera.
#[derive(Clone, Debug, PartialEq)]
pub struct Mosaic {
    rows: Range<u32>,
    columns: Range<u32>,
    block: u32,
}

impl Mosaic {
    pub fn of(projection: &Projection) -> Self {
        let size = projection.lattice.size;
        let block =
            ((projection.scale() * projection.pixel_ratio).recip().ceil() as u32).clamp(1, 64).next_power_of_two();
        let whole_blocks =
            |cells: Range<u32>, count: u32| cells.start / block * block..cells.end.next_multiple_of(block).min(count);
        let (rows, columns) = projection.visible_box();
        Self { rows: whole_blocks(rows, size.rows), columns: whole_blocks(columns, size.columns), block }
    }

    /// Whether this one's bitmap would do for `other`, as it does all the way through zooming in.
    pub fn covers(&self, other: &Self) -> bool {
        let spans = |outer: &Range<u32>, inner: &Range<u32>| {
            outer.start <= inner.start && inner.end <= outer.end && outer.len() <= 2 * inner.len()
        };
        self.block == other.block && spans(&self.rows, &other.rows) && spans(&self.columns, &other.columns)
    }

    pub fn cells(&self) -> usize {
        self.rows.len() * self.columns.len()
    }

    pub fn blank(&self) -> Bitmap {
        let [width, height] = [&self.columns, &self.rows].map(|cells| cells.len().div_ceil(self.block as usize));
        Bitmap { width: width as u32, height: height as u32, pixels: vec![[0; 4]; width * height] }
    }

    pub fn render(&self, shader: &dyn Shader) -> Bitmap {
        let mut bitmap = self.blank();
        let lines = 0..bitmap.height;
        self.shade(shader, &mut bitmap, lines, 1);
        bitmap
    }

    /// Fills some lines of this mosaic's bitmap from one row of cells in every `stride`, which is a power of two.
    pub fn shade(&self, shader: &dyn Shader, bitmap: &mut Bitmap, lines: Range<u32>, stride: usize) {
        let block = self.block as usize;
        let width = bitmap.width as usize;
        let inks = shader.inks();
        let weighted = inks.map(|Ink { colour: Colour([red, green, blue, _]), weight, .. }| {
            f32x4::from_array([red.into(), green.into(), blue.into(), 1.0]) * weight
        });
        let mut row_shades = vec![0; self.columns.len()];
        let mut sums = vec![f32x4::ZERO; width];
        for line in lines {
            let start = line as usize * width;
            let first_row = self.rows.start + line * self.block;
            if !(line as usize * block).is_multiple_of(stride) {
                bitmap.pixels.copy_within(start - width..start, start);
                continue;
            }
            let pixels = &mut bitmap.pixels[start..][..width];
            if block == 1 {
                shader.shade(Cell::new(first_row, self.columns.start), &mut row_shades);
                for (pixel, &shade) in pixels.iter_mut().zip(&row_shades) {
                    *pixel = inks[usize::from(shade)].colour.0;
                }
                continue;
            }
            for row in (first_row..self.rows.end.min(first_row + self.block)).step_by(stride) {
                shader.shade(Cell::new(row, self.columns.start), &mut row_shades);
                let (pairs, odd_one) = row_shades.as_chunks::<2>();
                for (index, &[left, right]) in pairs.iter().enumerate() {
                    sums[index >> (block.ilog2() - 1)] += weighted[usize::from(left)] + weighted[usize::from(right)];
                }
                if let &[shade] = odd_one {
                    sums[width - 1] += weighted[usize::from(shade)];
                }
            }
            for (pixel, sum) in pixels.iter_mut().zip(&mut sums) {
                *pixel = average(std::mem::take(sum));
            }
        }
    }

    pub fn placement(&self, projection: &Projection) -> Placement {
        let lattice = projection.lattice;
        let corner = lattice.point(f64::from(self.rows.start) - 0.5, f64::from(self.columns.start) - 0.5);
        let block = f64::from(self.block);
        // A last block may be cut short. That shows only where it is the one block of a thin board.
        let [width, height] = [&self.columns, &self.rows].map(|cells| block.min(cells.len() as f64));
        Placement {
            origin: projection.to_screen(corner),
            across: projection.to_pixels(Point::new(width, 0.0)),
            down: projection.to_pixels(lattice.down() * height),
            smooth: block * projection.scale() * projection.pixel_ratio < CRISP_FROM,
        }
    }
}

/// Adding 2²³ leaves a float's whole part in its lowest bits, which is far quicker in wasm than converting it.
const ROUNDING: f32 = 8_388_608.0;
const LOWEST_BYTES: u8x16 = u8x16::from_array([0, 4, 8, 12, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]);

/// The last lane holds the weight that the others were scaled by.
#[inline]
fn average(sum: f32x4) -> [u8; 4] {
    let channels: u8x16 = bytemuck::cast(sum / sum.to_array()[3] + ROUNDING);
    let [red, green, blue, ..] = channels.shuffle(LOWEST_BYTES).to_array();
    [red, green, blue, u8::MAX]
}
