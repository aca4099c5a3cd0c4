//! From an analysis to a picture. Nothing here reads a clock or the DOM: the painter draws on any [`Surface`].

mod backdrop;
mod callouts;
mod camera;
mod geometry;
mod holdings;
pub mod influence;
pub mod kilani;
mod markers;
mod options;
mod outline;
mod painter;
mod palette;
mod picture;
mod rulers;
mod scene;
mod shading;
mod sketch;
mod surface;

pub use backdrop::Painted;
pub use camera::{Camera, Projection, Viewport};
pub use geometry::{Lattice, Point};
pub use holdings::Holdings;
pub use options::{Legend, RenderOptions, Spotlight, View};
pub use palette::{Colour, Palette, Theme};
pub use scene::{Scene, Subject};
pub use surface::{Bitmap, Label, Path, Placement, Segment, Surface};

#[cfg(test)]
mod tests;
