//! What one game adds to a picture.

use super::markers::Symbols;
use super::painter::Painter;
use super::shading::Shader;
use super::{Lattice, Legend, RenderOptions};
use crate::grid::{Cell, Content, Grid, Player};

pub trait Picture {
    fn lattice(&self) -> Lattice;
    fn contents(&self) -> &Grid<Content>;
    fn symbols(&self) -> Symbols;
    fn row_names(&self) -> fn(u32) -> String;
    fn legend(&self, options: &RenderOptions) -> Option<Legend>;
    /// May use every shade but 255. Without `detailed`, what marks would show must go into the shades.
    fn shader(&self, options: &RenderOptions, detailed: bool) -> Box<dyn Shader + '_>;
    /// The options cut down to what the ground depends on, so that it can be kept while the rest change.
    fn ground_options(&self, options: &RenderOptions, _detailed: bool) -> RenderOptions {
        options.unfocused()
    }
    /// The marks that belong to the ground. Only cells seen in detail have any.
    fn paint_ground(&self, painter: &mut Painter);
    fn paint_under_pieces(&self, painter: &mut Painter);
    fn paint_over_pieces(&self, painter: &mut Painter, pieces: &[(Cell, Player)]);
}
