//! The bitmap of a board seen from afar. It is kept between frames, and made within a budget for each.
//!
//! Shading 16 million cells takes several frames. So a bitmap that is over budget starts coarse, from a sample of
//! the rows, and the frames that follow finish it from the top down.

use std::rc::Rc;

use super::shading::{Mosaic, Shader};
use super::{Bitmap, Form, Placement, Projection, RenderOptions};

/// What one frame did towards its picture.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Shaded {
    pub cells: usize,
    /// Whether painting the same again would improve it.
    pub is_coarse: bool,
}

pub struct Backdrop {
    options: RenderOptions,
    mosaic: Mosaic,
    bitmap: Rc<Bitmap>,
    /// How many of the bitmap's lines, from the top, are final. None until it is first shaded.
    finished: Option<u32>,
}

impl Backdrop {
    /// The `kept` one if it will do, or else a blank one.
    pub fn reusing(kept: Option<Self>, options: RenderOptions, mosaic: Mosaic) -> Self {
        kept.filter(|kept| kept.options == options && kept.mosaic.covers(&mosaic)).unwrap_or_else(|| Self {
            options,
            bitmap: Rc::new(mosaic.blank()),
            mosaic,
            finished: None,
        })
    }

    pub fn is_finished(&self) -> bool {
        self.finished == Some(self.bitmap.height)
    }

    /// Shades at most `budget` cells, or one line of the bitmap if that has more, and gives how many it did.
    pub fn improve(&mut self, shader: &dyn Shader, budget: usize) -> usize {
        let cells = self.mosaic.cells();
        let height = self.bitmap.height;
        if self.finished.is_none() && cells > budget {
            let stride = cells.div_ceil(budget.max(1)).next_power_of_two();
            self.mosaic.shade(shader, Rc::make_mut(&mut self.bitmap), 0..height, stride);
            self.finished = Some(0);
            return cells / stride;
        }
        let first = self.finished.unwrap_or(0);
        let cells_a_line = cells / height.max(1) as usize;
        let lines = (budget / cells_a_line.max(1)).max(1).min((height - first) as usize);
        self.mosaic.shade(shader, Rc::make_mut(&mut self.bitmap), first..first + lines as u32, 1);
        self.finished = Some(first + lines as u32);
        lines * cells_a_line
    }

    pub fn form(&self, projection: &Projection) -> Form {
        let placement = self.mosaic.placement(projection);
        // Without a graphics card, smoothing takes as long as the coarse shading does.
        Form::Bitmap(self.bitmap.clone(), Placement { smooth: placement.smooth && self.is_finished(), ..placement })
    }
}
