//! Solvers for two territory games from programming contests: Influence and Kilani.

#[doc(hidden)]
pub mod grid;
#[doc(hidden)]
pub mod influence;
#[doc(hidden)]
pub mod input;
#[doc(hidden)]
pub mod judge;
#[doc(hidden)]
pub mod kilani;
#[doc(hidden)]
pub mod text;
#[doc(hidden)]
pub mod view;
#[cfg(target_arch = "wasm32")]
mod web;
