//! The exports that the page loads on demand, and runs only in workers. They only convert.

#![cfg(target_arch = "wasm32")]
// wasm-bindgen hands most arguments over by value.
#![allow(clippy::needless_pass_by_value)]

mod judge;
mod learn;
mod replay;
mod search;
