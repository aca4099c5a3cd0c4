//! Reading a run as boards, whole or damaged, one after another.

use std::ops::Range;

use super::damage::{cut_by_judge, looks_like_board};
use super::run::{Run, RunLine};
use super::shape::LineShape;
use super::{Damaged, Found};
use crate::text::{Cause, Departure, Place, ReadError, counted, number};

/// As many as an Influence file has data sets.
pub const MAX_BOARDS: usize = crate::influence::MAX_DATA_SETS;

/// As many as Influence has above its first row.
const HEADER_LINES: u32 = 3;

pub type Board = Result<Found, Damaged>;

/// The boards of a text so far.
#[derive(Default)]
pub struct Boards {
    pub all: Vec<Board>,
    /// The first line that is in no whole input, but may have been the start of one.
    pub stray_header: Option<u32>,
    /// The latest line that was passed over, but may be a header's or a row with a comment.
    pub commented: Option<u32>,
    /// The latest line of numbers that is in no board and no output.
    loose_numbers: Option<u32>,
}

impl Boards {
    /// Adds the boards that `run` has from line `start` on. They fill it, as a line left over could be one more row.
    /// Says how many of the last boards an output below would answer: all that a count announced, or else one.
    pub fn add_all(&mut self, run: &Run, start: usize, is_labelled: bool) -> usize {
        let entries = &run.entries[start..];
        let is_one_line = |entry: &RunLine| matches!(entry.shape, LineShape::OneLine(_));
        if !(looks_like_board(entries) || (entries.first().is_some_and(is_one_line) && run.input_at(start).is_ok())) {
            self.note_stray(entries);
            self.loose_numbers = entries.last().filter(|last| last.shape.is_numbers()).map(|last| last.place.line);
            return 0;
        }
        let first = start + captions(entries);
        let count = leading_count(run, first);
        let before = self.all.len();
        // Where the last board starts, if it is whole.
        let mut whole = None;
        let mut next = first + usize::from(count.is_some());
        while next < run.len() && self.all.len() <= MAX_BOARDS {
            next = match (self.input_at(run, next, next == start), whole.take()) {
                (Ok((found, end)), _) => {
                    self.all.push(Ok(found));
                    whole = Some(next);
                    end
                }
                // These lines may be more rows of the board above, which is then not whole after all.
                (Err(_), Some(above)) if !stands_apart(run, next) => {
                    self.all.pop();
                    self.add_damaged(run, above..end_of_damage(run, next), run.surplus(above, next))
                }
                (Err(error), _) => {
                    let lines = next..end_of_damage(run, next);
                    let error = cut_by_judge(run, lines.clone(), &error, is_labelled).unwrap_or(error);
                    self.add_damaged(run, lines, error)
                }
            };
        }
        let added = self.all.len() - before;
        let Some(count) = count else { return 1 };
        if count != added as u64 && self.all[before..].iter().all(Result::is_ok) {
            let message = format!("expected {}, as this line says, found {added}", counted(count as usize, "input"));
            self.add_damaged(run, first..first + 1, run.fault(first, Cause::Header, &message));
        }
        self.all.len() - before
    }

    /// Gives the line after them.
    pub fn add_damaged(&mut self, run: &Run, lines: Range<usize>, error: ReadError) -> usize {
        let [first, last] = [run.entries[lines.start], run.entries[lines.end - 1]];
        self.note_stray(&run.entries[lines.clone()]);
        let line = first.place.line;
        // One line of words may have cut off the start of the header.
        if matches!(error.cause(), Cause::Header | Cause::MissingHeader)
            && self.loose_numbers.is_some_and(|above| above + 2 == line)
        {
            self.commented = Some(line - 1);
        }
        let error = self.blame_comment(error, line);
        self.all.push(Err(Damaged { lines: line..=last.place.line, error, verdict: None, is_bare: first.is_bare }));
        lines.end
    }

    /// Tells of a line with a comment that was passed over near enough to be part of a board at `line`.
    pub fn blame_comment(&self, error: ReadError, line: u32) -> ReadError {
        let commented = self.commented.filter(|commented| commented + HEADER_LINES > line);
        error.below_skipped(commented, "more than numbers or cells")
    }

    /// For an input that stands among words at `place`.
    pub fn add_hidden(&mut self, place: Place) {
        let message = "expected words or an input, found both on this line".to_owned();
        let error = ReadError::at(place, Cause::Symbol, message).or_hint("put the input on lines of its own");
        self.all.push(Err(Damaged { lines: place.line..=place.line, error, verdict: None, is_bare: false }));
    }

    /// Notes lines that look like the start of a header, as when someone is still typing it.
    fn note_stray(&mut self, entries: &[RunLine]) {
        let numbers = entries.iter().take(2).filter(|entry| entry.shape.is_numbers()).count();
        if numbers == 2 || entries.first().is_some_and(|first| first.shape == LineShape::KilaniHeader) {
            self.stray_header.get_or_insert(entries[0].place.line);
        }
    }

    /// Without its count, a data set beside other numbers or cells may be what is left of a damaged file.
    fn input_at(&self, run: &Run, start: usize, is_first: bool) -> Result<(Found, usize), ReadError> {
        let (found, end) = run.input_at(start)?;
        let has_count = found.reading.notes.iter().all(|note| note.departure() != Departure::NoCount);
        if has_count || (is_first && end == run.len() && self.stray_header.is_none()) {
            Ok((found, end))
        } else if end < run.len() {
            Err(run.surplus(start, end))
        } else {
            Err(run.fault(start, Cause::Header, "expected the number of data sets above this line"))
        }
    }
}

/// How many lines above a header are only captions, such as `#2`, `1)` or `...`.
fn captions(entries: &[RunLine]) -> usize {
    let is_caption = |&(index, entry): &(usize, &RunLine)| match entry.shape {
        LineShape::Row(_) | LineShape::Garbled { is_one_item: true } => true,
        LineShape::Number => entries.get(index + 1).is_some_and(|below| below.has_new_margin),
        _ => false,
    };
    let count = entries.iter().enumerate().take_while(is_caption).count();
    if count == entries.len() || looks_like_board(&entries[..count]) { 0 } else { count }
}

/// The number of Kilani cases, if line `index` gives it. Influence never has three numbers on its second line.
fn leading_count(run: &Run, index: usize) -> Option<u64> {
    let [first, second, ..] = &run.entries[index..] else { return None };
    let is_count = first.shape == LineShape::Number && second.shape == LineShape::KilaniHeader;
    is_count.then(|| number::parse(run.line(index))).flatten()
}

/// Whether line `index` starts a header that cannot be rows of digits, as it is spaced unlike the line above.
fn stands_apart(run: &Run, index: usize) -> bool {
    let is_spaced = |index: usize| run.line(index).iter().any(|byte| b" \t,;".contains(byte));
    let is_header = match run.entries[index..] {
        [first, second, _, ..] if first.shape == LineShape::KilaniHeader => second.shape.is_numbers(),
        [first, second, third, ..] => [first.shape, second.shape] == [LineShape::Number; 2] && third.shape.is_numbers(),
        _ => false,
    };
    is_header && is_spaced(index) != is_spaced(index - 1)
}

/// Damage at line `start` reaches as far as a header below a row. Influence's needs a blank line above it too, or a
/// stray number in a damaged file could pass for its count.
fn end_of_damage(run: &Run, start: usize) -> usize {
    let starts_board = |&index: &usize| {
        let [above, entry] = [run.entries[index - 1], run.entries[index]];
        let is_clear = entry.shape == LineShape::KilaniHeader || entry.place.line > above.place.line + 1;
        matches!(above.shape, LineShape::Row(_)) && is_clear && stands_apart(run, index)
    };
    (start + 1..run.len()).find(starts_board).unwrap_or(run.len())
}
