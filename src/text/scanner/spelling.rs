//! The gaps between items, and characters in other than their plain form.

use super::Scanner;
use crate::text::line::ELLIPSIS;
use crate::text::wording::is_zero_width;
use crate::text::{Cause, Departure, Line, ReadError, Spacing, Span, odd_space_name};

pub(super) const EMPTY_CELL_HINT: &str = "an empty cell of a board is written “.”";

impl Line {
    /// What lies between each two items of `span`.
    pub(super) fn gaps_in(&self, span: Span) -> impl Iterator<Item = Span> {
        let mut items = self.items_in(span);
        let mut end = items.next().map_or(0, |first| first.end);
        items.map(move |item| Span::new(std::mem::replace(&mut end, item.end), item.start))
    }

    /// Refuses a gap between digits that is too narrow to see, or is the kind that groups thousands.
    pub fn check_gaps_show(&self) -> Result<(), ReadError> {
        if self.text().is_ascii() {
            return Ok(());
        }
        let is_narrow =
            |character| is_zero_width(character) || matches!(character, '\u{2009}' | '\u{200a}' | '\u{202f}');
        let mut follows_digit = false;
        let mut gap = None;
        for (index, (character, plain)) in self.text().chars().zip(self.plain(self.whole())).enumerate() {
            if is_narrow(character) {
                gap = gap.or(follows_digit.then_some((index, character)));
            } else if let Some((start, first)) = gap.take().filter(|_| plain.is_ascii_digit()) {
                let name = odd_space_name(first).unwrap_or_default();
                let message = format!("expected a plain space or nothing between digits, found {name}");
                let hint = "remove it if this is one number, or put a space in its place if these are two";
                return Err(self.error(Span::new(start, index), Cause::Number, message).or_hint(hint));
            }
            follows_digit = plain.is_ascii_digit();
        }
        Ok(())
    }

    /// Refuses a gap with two of `separators`. A spreadsheet's empty cell may have been meant as a cell, and
    /// closing it up would shift the others.
    pub fn check_no_empty_cell(&self, span: Span, separators: &[u8]) -> Result<(), ReadError> {
        let holds_two = |span| self.plain(span).iter().filter(|byte| separators.contains(byte)).nth(1).is_some();
        if holds_two(span)
            && let Some(gap) = self.gaps_in(span).find(|&gap| holds_two(gap))
        {
            let message = "expected an item between two separators, found nothing".to_owned();
            return Err(self.error(gap, Cause::EmptyCell, message).or_hint(EMPTY_CELL_HINT));
        }
        Ok(())
    }
}

impl Scanner<'_> {
    /// Checks and notes how the present record is written.
    pub(super) fn check_spelling(&mut self, spacing: Spacing) -> Result<(), ReadError> {
        if self.is_one_line() {
            // The whole line was checked at once.
            return Ok(());
        }
        self.note_spelling(spacing);
        self.line.check_no_empty_cell(self.record, b",;")
    }

    fn note_spelling(&mut self, spacing: Spacing) {
        let Self { line, notes, record, .. } = self;
        let plain = line.plain(line.whole());
        let mut say = |departure, index: Option<usize>, message| {
            if let Some(index) = index {
                notes.say(departure, line.place(index), message);
            }
        };
        let separator = memchr::memchr2(b',', b';', plain);
        let quote = memchr::memchr(b'"', plain);
        say(Departure::Separator, separator, "a comma or semicolon separates items");
        say(Departure::Quotes, quote, "items are in quotes");
        if !line.text().is_ascii() {
            say(Departure::Ellipsis, memchr::memchr(ELLIPSIS, plain), "read “…” as three empty cells");
            let other = line.text().chars().position(|character| !character.is_ascii() && character != '…');
            say(Departure::NotAscii, other, "a digit, symbol or space is not the ASCII one");
        }
        if spacing == Spacing::Loose || separator.or(quote).is_some() {
            return;
        }
        say(Departure::Indentation, (record.start > 0).then_some(0), "the line is indented");
        say(Departure::TrailingSpace, (record.end < plain.len()).then_some(record.end), "the line ends with spaces");
        let (allowed, message): (&[u8], _) = match spacing {
            Spacing::Packed => (b"", "the cells have spaces between them"),
            Spacing::Single | Spacing::Loose => (b" ", "the items are not one space apart"),
        };
        let wrong = line.gaps_in(*record).find(|&gap| line.plain(gap) != allowed);
        say(Departure::Spacing, wrong.map(|gap| gap.start), message);
    }
}
