//! Telling a damaged board from the numbers and dots that any text has.

use std::ops::{Range, RangeInclusive};

use super::run::{Run, RunLine};
use super::shape::{Likeness, LineShape};
use crate::text::{Cause, ReadError};

/// About how much of a large test a judge shows before cutting it short.
const SHOWN_BYTES: RangeInclusive<usize> = 250..=2000;

/// Whether the lines look like a header with rows, or like rows alone. True for every whole input on several lines.
pub fn looks_like_board(entries: &[RunLine]) -> bool {
    let mut numbers = 0;
    let mut garbled = 0;
    let mut rows = 0;
    entries.iter().enumerate().any(|(index, entry)| {
        let likeness = match entry.shape {
            LineShape::KilaniHeader if entries.len() - index > 2 => return true,
            LineShape::KilaniHeader | LineShape::Numbers | LineShape::Number => {
                numbers += 1;
                return false;
            }
            LineShape::OneLine(Likeness::Telling) => return true,
            LineShape::Row(likeness) | LineShape::OneLine(likeness) => likeness,
            LineShape::Garbled { .. } => {
                garbled += 1;
                return numbers >= 2;
            }
            LineShape::Blank | LineShape::Words | LineShape::Punctuation => return false,
        };
        // A solution's source has strings like "!@#$", and lists like '!', '@', '#', '$'.
        rows += match (likeness, entry.is_quoted) {
            (Likeness::Telling, false) => 4,
            (Likeness::Telling | Likeness::Common, _) => 2,
            (Likeness::OneCell, is_quoted) => usize::from(!is_quoted),
        };
        numbers + garbled >= 2 || rows >= 3
    })
}

/// The refusal of a test that a judge shortened, if that is why these `lines` of `run` gave `error`.
///
/// Three dots could also be three empty cells, so two other signs of a cut are required.
pub fn cut_by_judge(run: &Run, lines: Range<usize>, error: &ReadError, is_labelled: bool) -> Option<ReadError> {
    let last = run.entries[lines.end - 1].place;
    let text = run.text(lines).trim_ascii_end();
    let ends_with_dots = text.ends_with(b"...") || text.ends_with("…".as_bytes());
    if !ends_with_dots || !matches!(error.cause(), Cause::CutShort | Cause::RowLength) || error.line() != last.line {
        return None;
    }
    let stops_inside_row = error.cause() == Cause::RowLength && error.rows_left() > 0;
    let signs = [stops_inside_row, is_labelled, SHOWN_BYTES.contains(&text.len())];
    (signs.iter().filter(|&&sign| sign).count() >= 2).then(|| {
        let message = "the test is cut short with “...”: the judge shows only the start of a large test";
        let hint = "test the solution instead, to find a small board on which it fails: \
            “Test my solution” in the page, or “landgrab stress”";
        ReadError::at(last, Cause::CutByJudge, message.to_owned()).or_hint(hint)
    })
}
