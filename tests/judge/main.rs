//! Generators, known mistakes and shrinking; and `generate`, `check`, `link` and `stress` as a user runs them.

mod commands;
mod generators;
mod mistakes;
mod shrinking;
mod stress;
mod support;
mod unruly_programs;
