//! Neighbouring lines of numbers and cells, unwrapped, and the inputs that the reader makes of them.

use std::ops::Range;

use super::Found;
use super::margin::Margin;
use super::shape::LineShape;
use crate::input::read::read;
use crate::text::{Cause, Note, Place, ReadError};

#[derive(Clone, Copy)]
pub struct RunLine {
    pub shape: LineShape,
    /// Where the line's content starts in the whole text.
    pub place: Place,
    /// Whether the line stands in the text as it does here.
    pub is_bare: bool,
    /// Whether it shares a line of the text with quotes or other marks than a margin.
    pub is_quoted: bool,
    pub backslashes: u8,
    /// Whether its margin differs from that of the line above.
    pub has_new_margin: bool,
}

#[derive(Default)]
pub struct Run {
    /// The lines, each with a line ending.
    text: Vec<u8>,
    /// Where each line ends in `text`.
    ends: Vec<u32>,
    pub entries: Vec<RunLine>,
    /// Known from the first line of numbers on.
    pub margin: Option<Margin>,
    /// Whether the first line is a number that followed a label, as in `Input: 2` or `Seed: 7`.
    pub starts_with_value: bool,
}

impl Run {
    pub fn len(&self) -> usize {
        self.entries.len()
    }

    pub fn push(&mut self, content: &[u8], entry: RunLine) {
        self.text.extend_from_slice(content);
        self.text.push(b'\n');
        self.ends.push(self.text.len() as u32);
        self.entries.push(entry);
    }

    /// Drops a label's number, unless it stands above an Influence data set that has no other count.
    pub fn settle_value(&mut self) {
        let is_count = matches!(&self.entries[..], [_, players, size, row, ..]
            if players.shape == LineShape::Number && size.shape.is_numbers() && matches!(row.shape, LineShape::Row(_))
                && size.shape != LineShape::KilaniHeader);
        if std::mem::take(&mut self.starts_with_value) && !is_count {
            let length = self.ends.remove(0);
            self.ends.iter_mut().for_each(|end| *end -= length);
            self.text.drain(..length as usize);
            self.entries.remove(0);
        }
    }

    pub fn text(&self, lines: Range<usize>) -> &[u8] {
        let start_of = |line: usize| line.checked_sub(1).map_or(0, |above| self.ends[above] as usize);
        &self.text[start_of(lines.start)..start_of(lines.end)]
    }

    pub fn line(&self, index: usize) -> &[u8] {
        self.text(index..index + 1).trim_ascii()
    }

    /// The refusal of line `extra`, below the input that starts at line `start`, in the reader's words if it has any.
    pub fn surplus(&self, start: usize, extra: usize) -> ReadError {
        match read(self.text(start..extra + 1), None) {
            Err(error) if error.cause() == Cause::Surplus => self.relocate(error, &(start..extra + 1)),
            _ => self.fault(extra, Cause::Surplus, "expected no more numbers or cells below the input"),
        }
    }

    pub fn fault(&self, line: usize, cause: Cause, message: &str) -> ReadError {
        ReadError::at(self.entries[line].place, cause, message.to_owned())
    }

    /// The whole input that starts at line `start`, and the line after it.
    pub fn input_at(&self, start: usize) -> Result<(Found, usize), ReadError> {
        let first = self.entries[start];
        let mut end = if matches!(first.shape, LineShape::OneLine(_)) { start + 1 } else { self.len() };
        let mut outcome = read(self.text(start..end), None);
        // The reader refuses the first line after an input as surplus, which shows where the input ends.
        if let Err(error) = &outcome
            && error.cause() == Cause::Surplus
            && error.line() > 1
        {
            end = end.min(start + error.line() as usize - 1);
            outcome = read(self.text(start..end), None);
        }
        let mut reading = outcome.map_err(|error| self.relocate(error, &(start..end)))?;
        reading.notes.retain(Note::is_worth_telling);
        for note in &mut reading.notes {
            note.move_to(self.place_in_text(&(start..end), note.line(), note.column()));
        }
        if !reading.outline.has_header || !first.shape.may_start_input() {
            let message = "expected a header above these rows, as they stand in other text";
            return Err(self
                .fault(start, Cause::MissingHeader, message)
                .or_hint("add the header, or give the rows alone"));
        }
        if let Some(odd) = self.entries[start + 1..end].iter().find(|entry| entry.has_new_margin) {
            let message = "expected this line to start with the same marks as the line above".to_owned();
            return Err(ReadError::at(Place { column: 1, ..odd.place }, Cause::Symbol, message));
        }
        if let Some(odd) = (start..end - 1).find(|&line| self.entries[line].backslashes != first.backslashes) {
            return Err(self.fault(
                odd,
                Cause::Symbol,
                "expected this line to end in the same way as the input's first",
            ));
        }
        Ok((Found::within(reading, first.place, self.entries[end - 1].place.line), end))
    }

    fn relocate(&self, error: ReadError, lines: &Range<usize>) -> ReadError {
        if error.line() as usize <= lines.len() {
            let place = self.place_in_text(lines, error.line(), error.column());
            return error.moved_to(place);
        }
        error.moved_to_last_line(self.entries[lines.end - 1].place)
    }

    fn place_in_text(&self, lines: &Range<usize>, line: u32, column: u32) -> Place {
        let start = self.entries[(lines.start + line as usize - 1).min(lines.end - 1)].place;
        Place { line: start.line, column: start.column + column - 1 }
    }
}
