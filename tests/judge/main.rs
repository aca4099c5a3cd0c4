//! Rules, sessions, diagnosis, generators and shrinking; and `generate`, `check`, `link` and `stress` as a user runs
//! them.

mod by_hand;
mod commands;
mod diagnosis;
mod generators;
mod in_process;
#[cfg(unix)]
mod progress;
mod replay;
mod replay_logs;
mod rules;
mod session;
mod shrinking;
#[path = "programs/solutions/mod.rs"]
mod solutions;
mod sources;
mod stress;
mod support;
mod unruly_programs;
