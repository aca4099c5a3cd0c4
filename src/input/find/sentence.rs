//! Cells among words. They are never read, since nothing marks where they end, but they must not be overlooked.

use super::shape::{Likeness, LineShape, is_digit_or_cell};
use crate::input::read::read;
use crate::text::{Cause, Line, Place, ReadError};

/// Every input starts with at least three numbers.
const LEAST_NUMBERS: usize = 3;

/// Whether `text` is a row with a remark, as in `1.. <- here`. Dots alone start sentences too, so they must be as many
/// as the cells of the row `above`.
pub fn starts_with_row(text: &[u8], above: &[u8], line: &mut Line) -> bool {
    line.set(0, above.trim_ascii());
    let width = line.symbols().count();
    let items = text.split_inclusive(u8::is_ascii_whitespace).take_while(|item| is_data(item.trim_ascii()));
    match LineShape::of(&text[..items.map(<[u8]>::len).sum()], line) {
        LineShape::Row(Likeness::Telling) => true,
        LineShape::Row(Likeness::Common) => line.symbols().eq(std::iter::repeat_n(b'.', width)),
        _ => false,
    }
}

/// Refuses `text`, which starts at `place`, if a whole input stands among its words, perhaps with `/` between its
/// lines.
pub fn check_no_input(text: &[u8], place: Place) -> Result<(), ReadError> {
    if text.iter().filter(|byte| byte.is_ascii_digit()).count() < LEAST_NUMBERS {
        return Ok(());
    }
    let items: Vec<_> = text.split(|byte| b" \t,/()?".contains(byte)).filter(|item| !item.is_empty()).collect();
    if !items.split(|item| !is_data(item)).any(is_input) {
        return Ok(());
    }
    let message = "expected words or an input, found both on this line".to_owned();
    Err(ReadError::at(place, Cause::Symbol, message).or_hint("put the input on lines of its own"))
}

fn is_data(item: &[u8]) -> bool {
    item.iter().all(|&symbol| is_digit_or_cell(symbol))
}

fn is_input(items: &[&[u8]]) -> bool {
    let numbers = items.iter().take_while(|item| item.iter().all(u8::is_ascii_digit)).count();
    if numbers < LEAST_NUMBERS || numbers == items.len() {
        return false;
    }
    // The last dot may end the sentence.
    let text = items.join(&b' ');
    [Some(&text[..]), text.strip_suffix(b".")].into_iter().flatten().any(|text| read(text, None).is_ok())
}
