//! Testing someone else's solution. Nothing here reads a clock or starts a process, so the page can use all of it.
//!
//! A [`session::Session`] tests the [`rules`] one at a time, then random [`trials`], then the largest [`workloads`].
//! An output is judged by [`compare`], and a wrong one is explained by [`diagnosis`], and by a [`replay`] of its run.

mod boards;
pub mod compare;
pub mod contrast;
pub mod diagnosis;
pub(crate) mod dice;
pub mod generate;
pub mod marks;
pub mod mistakes;
mod pack;
pub mod replay;
pub mod rules;
pub mod session;
pub mod shrink;
pub mod suite;
pub mod trials;
pub mod workloads;
