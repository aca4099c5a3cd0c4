use std::fmt::{self, Display};
use std::io;

use super::{Excerpt, Line, MAX_TEXT_BYTES, Place, Span};

/// The kind of fault that made a text unreadable.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    /// The source could not be read.
    Unreadable,
    /// The text, a board or the number of boards is past a limit.
    Limit,
    /// The text holds nothing that starts a board.
    NoBoard,
    /// Rows have no header, and need one.
    MissingHeader,
    /// A line of the header has too many or too few items.
    Header,
    /// An item is not a whole number, or not one that the rules allow.
    Number,
    /// A character is no cell of the game.
    Symbol,
    /// A piece belongs to a player that the header does not have.
    NoSuchPlayer,
    /// A row has too many or too few cells.
    RowLength,
    /// Two separators have nothing between them.
    EmptyCell,
    /// Something that the header promises is missing.
    CutShort,
    /// A judge showed only the start of the test.
    CutByJudge,
    /// Something follows the last board.
    Surplus,
}

/// Why a text was refused, and where.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ReadError(Box<Details>);

#[derive(Clone, Debug, PartialEq, Eq)]
struct Details {
    cause: Cause,
    place: Place,
    length: u32,
    message: String,
    hint: Option<String>,
    excerpt: Option<Excerpt>,
    rows_left: u32,
    /// What should have come where the text ended, if that is the fault.
    missing: Option<String>,
}

impl ReadError {
    /// The kind of fault.
    pub fn cause(&self) -> Cause {
        self.0.cause
    }

    /// The line of the fault, from 1. A line ends at `\n`, `\r\n` or `\r`.
    pub fn line(&self) -> u32 {
        self.0.place.line
    }

    /// The column of the fault, in characters from 1.
    pub fn column(&self) -> u32 {
        self.0.place.column
    }

    /// How many characters are at fault: none where the text ends too soon.
    pub fn length(&self) -> u32 {
        self.0.length
    }

    /// What was expected and what was found, without the position.
    pub fn message(&self) -> String {
        self.0.message.clone()
    }

    /// The likely fix.
    pub fn hint(&self) -> Option<String> {
        self.0.hint.clone()
    }

    /// The line that holds the fault, if one does.
    pub fn excerpt(&self) -> Option<Excerpt> {
        self.0.excerpt.clone()
    }

    pub fn too_long() -> Self {
        let message = format!("the text is past the limit of {} MiB", MAX_TEXT_BYTES >> 20);
        Self::at(Place::START, Cause::Limit, message)
    }

    pub(super) fn unreadable(place: Place, error: &io::Error) -> Self {
        Self::at(place, Cause::Unreadable, error.to_string())
    }

    pub(crate) fn at(place: Place, cause: Cause, message: String) -> Self {
        Self(Box::new(Details {
            cause,
            place,
            length: 0,
            message,
            hint: None,
            excerpt: None,
            rows_left: 0,
            missing: None,
        }))
    }

    pub(super) fn at_end_of_text(place: Place, cause: Cause, expected: &str) -> Self {
        let mut error = Self::at(place, cause, format!("expected {expected}, found the end of the text"));
        error.0.missing = Some(expected.to_owned());
        error
    }

    /// For an input that ends too soon, on the line at `last`, inside a text that goes on.
    pub(crate) fn moved_to_last_line(mut self, last: Place) -> Self {
        if let Some(expected) = &self.0.missing {
            self.0.message = format!("expected {expected}, but the input ends with this line");
        }
        self.moved_to(last)
    }

    pub(crate) fn moved_to(mut self, place: Place) -> Self {
        self.0.place = place;
        self
    }

    /// For a row of the wrong length, how many more rows its board should have.
    pub(crate) fn rows_left(&self) -> u32 {
        self.0.rows_left
    }

    pub(super) fn with_rows_left(mut self, rows: u32) -> Self {
        self.0.rows_left = rows;
        self
    }

    /// Adds the likely fix, unless a more particular one is there already.
    pub(crate) fn or_hint(self, hint: &str) -> Self {
        self.or_hint_if(true, hint)
    }

    /// Adds that the fault may come of a `line` that was skipped, if one was, for `what` it holds.
    pub(crate) fn below_skipped(mut self, line: Option<u32>, what: &str) -> Self {
        if let Some(line) = line {
            let first = self.0.hint.map(|first| first + "; ").unwrap_or_default();
            self.0.hint = Some(format!("{first}line {line} holds {what}, so it was skipped"));
        }
        self
    }

    pub(crate) fn or_hint_if(mut self, applies: bool, hint: &str) -> Self {
        if applies {
            self.0.hint.get_or_insert_with(|| hint.to_owned());
        }
        self
    }
}

impl Line {
    pub fn error(&self, fault: Span, cause: Cause, message: String) -> ReadError {
        let mut error = ReadError::at(self.place(fault.start), cause, message);
        error.0.length = (fault.end - fault.start) as u32;
        error.0.excerpt = Some(self.excerpt(fault));
        let is_binary = self.text().contains('\0');
        error.or_hint_if(is_binary, "this does not look like plain text; save it as UTF-8 text or CSV")
    }

    /// "Expected this, found that", where that is the text of `fault`.
    pub fn unexpected(&self, fault: Span, cause: Cause, expected: &str) -> ReadError {
        self.error(fault, cause, format!("expected {expected}, found {}", self.quote(fault)))
    }
}

impl Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "line {}, column {}: {}", self.line(), self.column(), self.0.message)?;
        self.0.hint.iter().try_for_each(|hint| write!(f, " ({hint})"))
    }
}

impl std::error::Error for ReadError {}
