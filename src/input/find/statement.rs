//! A line of words that also holds numbers or cells: a label with its value, two of those, or a sentence.

use std::ops::Range;

use super::shape::{Likeness, LineShape, is_digit_or_cell};
use crate::input::read::read;
use crate::text::{Label, Line, Source, start_of_heading, starts_with_sign};

/// Every input starts with at least three numbers.
const LEAST_NUMBERS: usize = 3;

/// Where the numbers are in a line like `Output: 6 3`, `ans = 6 3` or `) == [6, 3]`, and their shape.
pub fn value_in(text: &[u8], line: &mut Line) -> Option<(Range<usize>, LineShape)> {
    let colon = memchr::memrchr(b':', text);
    let value = match colon {
        Some(colon) => colon + 1..text.len(),
        None if starts_with_sign(text.trim_ascii_start()) => {
            text.iter().position(u8::is_ascii_digit)?..text.iter().rposition(u8::is_ascii_digit)? + 1
        }
        None => {
            let last = text.iter().rposition(|&byte| !byte.is_ascii_digit() && byte != b' ')?;
            (text[last] == b'=' || text.get(last + 1) == Some(&b' ')).then_some(last + 1..text.len())?
        }
    };
    let shape = LineShape::of(&text[value.clone()], line);
    // Without a colon, one number alone counts the samples or sets a variable.
    (shape.may_start_input() && (colon.is_some() || shape != LineShape::Number)).then_some((value, shape))
}

/// Where to cut a line that says two things, as `expected 6 3, got 5 4` and `My output: DATA SET #1` do.
pub fn start_of_second(text: &[u8], line: &mut Line) -> Option<usize> {
    let source = |words| if let Some(Label::Output(source)) = Label::of(words) { Some(source) } else { None };
    if let Some(heading) = start_of_heading(text) {
        return source(&text[..heading]).map(|_| heading);
    }
    let words = &text[..value_in(text, line)?.0.start];
    let cut = words.iter().rposition(u8::is_ascii_digit)? + 1;
    let first = source(&words[..value_in(&words[..cut], line)?.0.start])?;
    // In "output 5 4, not 6 3", nothing says which is right.
    (first != Source::Unsaid || source(&words[cut..]).is_some()).then_some(cut)
}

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

/// Whether a whole input stands among the words, perhaps with `/` between its lines. It is never read, since nothing
/// marks where it ends, but it must not be overlooked.
pub fn hides_input(text: &[u8]) -> bool {
    if text.iter().filter(|byte| byte.is_ascii_digit()).count() < LEAST_NUMBERS {
        return false;
    }
    let items: Vec<_> = text.split(|byte| b" \t,/()?".contains(byte)).filter(|item| !item.is_empty()).collect();
    items.split(|item| !is_data(item)).any(is_input)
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
