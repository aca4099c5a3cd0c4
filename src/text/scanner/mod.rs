//! What both games' formats are read with: a cursor that hands out numbers and rows, and notes what it forgives.
//!
//! It moves by *records*. A record is a whole line, so a row of the wrong length is never mended from the next one.
//! Only when everything is on one line is a record the next so many items.

mod margins;
mod numbers;
mod rows;
mod spelling;

use std::io::Read;
use std::ops::ControlFlow;

pub use margins::Titles;
pub use numbers::Quantity;
pub use rows::RowShape;

use super::lines::{LineEnding, Lines};
use super::note::Notes;
use super::{Alphabets, Cause, Departure, Line, MAX_LOOK_AHEAD, Note, Place, ReadError, Spacing, Span};

pub struct Scanner<'a> {
    lines: Lines<'a>,
    notes: Notes,
    /// The latest line that was not taken by the fast path.
    line: Line,
    record: Span,
    mode: Mode,
    /// The place after the last character, once that is known not to be the start of a line.
    unended: Option<Place>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Mode {
    /// The next record is the next line.
    Lines,
    /// The next record is the present line, which has only been looked at.
    Held,
    /// The next record follows the present one on its line.
    /// The first row of several cells settles how rows are written.
    OneLine { item_per_row: Option<bool> },
}

impl<'a> Scanner<'a> {
    /// `notes_of_a_kind` is how many departures of each kind get a note of their own.
    pub fn new(source: &'a mut dyn Read, alphabets: Alphabets, notes_of_a_kind: u32) -> Result<Self, ReadError> {
        let lines = Lines::new(source, alphabets)?;
        let mut notes = Notes::new(notes_of_a_kind);
        if lines.is_utf16() {
            notes.say(Departure::Utf16, Place::START, "the text is in UTF-16, not ASCII");
        } else if lines.has_mark() {
            notes.say(Departure::ByteOrderMark, Place::START, "the text starts with a byte-order mark");
        }
        Ok(Self { lines, notes, line: Line::new(alphabets), record: Span::default(), mode: Mode::Lines, unended: None })
    }

    pub fn into_notes(self) -> Vec<Note> {
        self.notes.finish()
    }

    /// The line of the present record.
    pub fn line(&self) -> &Line {
        &self.line
    }

    /// The present record, from its first item to its last.
    pub fn record(&self) -> Span {
        self.record
    }

    pub fn items(&self) -> impl Iterator<Item = Span> + Clone {
        self.line.items_in(self.record)
    }

    /// Where the present record starts.
    pub fn place(&self) -> Place {
        self.line.place(self.record.start)
    }

    /// The number of the latest line, whichever path took it.
    pub fn lines_read(&self) -> u32 {
        self.lines.count()
    }

    pub fn note(&mut self, departure: Departure, place: Place, message: &dyn Fn() -> String) {
        self.notes.add(departure, place, message);
    }

    /// An error that quotes the present record.
    pub fn unexpected(&self, cause: Cause, expected: &str) -> ReadError {
        self.line.unexpected(self.record, cause, expected)
    }

    /// Shows `visit` up to [`MAX_LOOK_AHEAD`] lines after the present one that are not blank, without moving on.
    pub fn look_ahead(&mut self, visit: &mut dyn FnMut(&Line) -> ControlFlow<()>) -> Result<(), ReadError> {
        let mut left = MAX_LOOK_AHEAD;
        self.lines.look_ahead(&mut |line| {
            left -= 1;
            visit(line)?;
            if left == 0 { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        })
    }

    /// What `test` says of a coming line that is not blank, counted from 0, if the text has so many.
    pub fn peek(&mut self, mut skipped: usize, test: &dyn Fn(&Line) -> bool) -> Result<Option<bool>, ReadError> {
        let mut verdict = None;
        self.look_ahead(&mut |line| {
            if skipped == 0 {
                verdict = Some(test(line));
                return ControlFlow::Break(());
            }
            skipped -= 1;
            ControlFlow::Continue(())
        })?;
        Ok(verdict)
    }

    /// Takes the line that [`Self::skip_titles`] stopped at as the whole input.
    pub fn read_as_one_line(&mut self) -> Result<(), ReadError> {
        self.notes.say(Departure::OneLine, self.place(), "read the whole input from one line");
        self.check_spelling(Spacing::Loose)?;
        self.line.check_gaps_show()?;
        self.check_no_thousands()?;
        self.mode = Mode::OneLine { item_per_row: None };
        self.record = Span::default();
        Ok(())
    }

    pub fn is_one_line(&self) -> bool {
        matches!(self.mode, Mode::OneLine { .. })
    }

    /// Moves to the next record, which on one line has up to `items` items. False at the end.
    fn advance(&mut self, items: usize) -> Result<bool, ReadError> {
        match self.mode {
            Mode::Lines => self.next_line(),
            Mode::Held => {
                self.mode = Mode::Lines;
                Ok(true)
            }
            Mode::OneLine { .. } => {
                let record = self.coming_items().take(items).reduce(|first, last| Span::new(first.start, last.end));
                self.record = record.unwrap_or(self.record);
                Ok(record.is_some())
            }
        }
    }

    fn coming_items(&self) -> impl Iterator<Item = Span> {
        self.line.items_in(Span::new(self.record.end, self.line.whole().end))
    }

    /// Moves to the next line that is not blank. False at the end.
    fn next_line(&mut self) -> Result<bool, ReadError> {
        while let Some(ending) = self.lines.next(&mut self.line)? {
            self.note_ending(self.line.whole().end, ending);
            self.record = self.line.trimmed();
            if self.record.end > 0 {
                return Ok(true);
            }
            self.notes.say(Departure::BlankLine, self.line.place(0), "a blank line");
        }
        Ok(false)
    }

    #[inline]
    fn note_ending(&mut self, length: usize, ending: LineEnding) {
        let place = Place { line: self.lines.count(), column: length as u32 + 1 };
        match ending {
            LineEnding::Lf => {}
            LineEnding::CrLf => self.notes.say(Departure::LineEnding, place, "the line ends with CR LF, not LF"),
            LineEnding::Cr => self.notes.say(Departure::LineEnding, place, "the line ends with CR, not LF"),
            LineEnding::Missing => {
                self.unended = Some(place);
                self.notes.say(Departure::NoFinalNewline, place, "the last line has no line ending");
            }
        }
    }

    /// The error for input that is over where `expected` should come.
    fn ended(&self, cause: Cause, expected: &str) -> ReadError {
        if self.is_one_line() {
            let end = Span::new(self.record.end, self.record.end);
            return self.line.error(end, cause, format!("expected {expected}, found the end of the line"));
        }
        let place = self.unended.unwrap_or(Place { line: self.lines.count() + 1, column: 1 });
        ReadError::at_end_of_text(place, cause, expected)
    }
}
