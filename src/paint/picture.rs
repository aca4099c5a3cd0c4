//! What one game adds to a picture.

use super::markers::{Circle, Symbols};
use super::painter::Painter;
use super::shading::Shader;
use super::{Lattice, Legend, Projection, RenderOptions};
use crate::grid::{Content, Grid};

pub trait Picture {
    fn lattice(&self) -> Lattice;
    fn contents(&self) -> &Grid<Content>;
    fn symbols(&self) -> Symbols;
    fn row_names(&self) -> fn(u32) -> String;
    /// The key to the view's colours, unless the cells carry numbers.
    fn legend(&self, projection: &Projection, options: &RenderOptions) -> Option<Legend>;
    /// May use every shade but 255. Without `is_detailed`, what marks would show must go into the shades.
    fn shader(&self, options: &RenderOptions, is_detailed: bool) -> Box<dyn Shader + '_>;
    /// The options cut down to what the shades depend on, so that a bitmap can be kept while the rest change.
    fn shading_options(&self, options: &RenderOptions) -> RenderOptions;
    /// All that lies between the cells and the pieces. `taken` is the room of the pieces and of the rulers' names.
    fn paint_marks(&self, painter: &mut Painter, taken: &[Circle]);
}
