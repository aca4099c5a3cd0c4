//! Inputs inside other text.

mod damaged;
mod kinds;
mod outputs;
mod properties;
mod refused;
mod verdicts;
mod wrappers;

use landgrab::input::find::{Found, Inventory, find};
use landgrab::text::ReadError;

const SMALL: &str = "1 5 2\n1 2\n1...2\n";

#[track_caller]
fn inventory(text: impl AsRef<[u8]>) -> Inventory {
    find(text.as_ref(), None).unwrap_or_else(|error| panic!("{error} in {:?}", crate::start_of(text.as_ref())))
}

/// The inputs of a text that has no damage.
#[track_caller]
fn found(text: impl AsRef<[u8]>) -> Vec<Found> {
    let Inventory { inputs, damaged } = inventory(&text);
    assert_eq!(damaged, [], "{:?}", crate::start_of(text.as_ref()));
    inputs
}

/// Each input, printed.
#[track_caller]
fn inputs(text: impl AsRef<[u8]>) -> Vec<String> {
    found(text).iter().map(|found| found.reading.input.to_string()).collect()
}

#[track_caller]
fn refusal(text: impl AsRef<[u8]>) -> ReadError {
    find(text.as_ref(), None).err().unwrap_or_else(|| panic!("accepted {:?}", crate::start_of(text.as_ref())))
}
