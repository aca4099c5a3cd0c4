//! What the page computes, without a browser.

mod editing;
mod inputs;
mod play;
mod probe;
mod reading;
mod replay;
mod study;
mod text_kind;
mod time;
