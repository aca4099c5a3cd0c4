//! From an analysis to a picture. Nothing here reads a clock or the DOM: a scene gives a [`Drawing`], which is a list
//! of shapes for any [`Surface`].

mod backdrop;
mod camera;
mod colour;
mod drawing;
mod geometry;
mod holdings;
pub mod influence;
pub mod kilani;
mod markers;
mod options;
mod painter;
mod palette;
mod picture;
mod rulers;
mod scene;
mod shading;
mod sketch;
mod surface;
mod tags;
mod tiles;

pub use backdrop::Shaded;
pub use camera::{Camera, Projection, Viewport};
pub use colour::Colour;
pub use drawing::Drawing;
pub use geometry::{Lattice, Point, Rectangle};
pub use holdings::Holdings;
pub use options::{Legend, RenderOptions, Spotlight, View};
pub use palette::{Palette, Theme};
pub use scene::{Scene, Subject};
pub use surface::{Bitmap, Corner, Form, Placement, Shape, Surface};

#[cfg(test)]
mod tests;
