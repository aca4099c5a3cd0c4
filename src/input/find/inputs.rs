//! Reading a run as whole inputs, one after another.

use super::Found;
use super::damage::{cut_by_judge, looks_like_board, looks_like_header};
use super::run::{Run, RunLine};
use super::shape::LineShape;
use crate::input::Game;
use crate::text::{Cause, Departure, ReadError, counted, number};

/// As many as an Influence file has data sets.
const MAX_INPUTS: usize = crate::influence::MAX_DATA_SETS;

/// The inputs of a text so far.
pub struct Inputs {
    pub found: Vec<Found>,
    game: Option<Game>,
    /// How many were of another game than the one chosen, and why the first of those is refused.
    others: (usize, Option<ReadError>),
    /// Whether some lines were passed over that may have been the start of an input.
    has_stray_header: bool,
}

/// Something that looks like a board and is not a whole input.
pub struct Damage {
    pub error: ReadError,
    /// The first line of its run, unless it stands among words.
    pub first: Option<RunLine>,
}

impl Inputs {
    pub fn new(game: Option<Game>) -> Self {
        Self { found: Vec::new(), game, others: (0, None), has_stray_header: false }
    }

    pub fn count(&self) -> usize {
        self.found.len() + self.others.0
    }

    pub fn other_games_refusal(&mut self) -> Option<ReadError> {
        self.others.1.take()
    }

    /// Adds the inputs that `run` has from line `start` on. They must fill it: a line left over could be one more row.
    /// Says how many of the last inputs an output below would answer: all that a count announced, or else one.
    pub fn add_all(&mut self, run: &Run, start: usize, is_labelled: bool) -> Result<usize, ReadError> {
        let entries = &run.entries[start..];
        let is_one_line = |entry: &RunLine| matches!(entry.shape, LineShape::OneLine(_));
        let has_board =
            looks_like_board(entries) || (entries.first().is_some_and(is_one_line) && run.input_at(start).is_ok());
        if !has_board {
            self.has_stray_header |= looks_like_header(entries);
            return Ok(0);
        }
        let first = start + captions(entries);
        let count = leading_count(run, first);
        let before = self.count();
        let mut previous = None;
        let mut next = first + usize::from(count.is_some());
        while next < run.len() {
            let (found, end) = run.input_at(next).map_err(|error| match previous {
                Some(previous) if !starts_input(&run.entries[next..]) => surplus(run, previous, next),
                _ => cut_by_judge(run, next, &error, is_labelled).unwrap_or(error),
            })?;
            // Without its count, a data set among others may be what is left of a damaged file.
            if found.reading.notes.iter().any(|note| note.departure() == Departure::NoCount) {
                match previous {
                    Some(previous) => return Err(surplus(run, previous, next)),
                    None if end < run.len() => return Err(surplus(run, next, end)),
                    None if first > start || self.has_stray_header => {
                        let message = "expected the number of data sets above this line".to_owned();
                        return Err(ReadError::at(run.entries[next].place, Cause::Header, message));
                    }
                    None => {}
                }
            }
            self.add(found, run, next..end)?;
            previous = Some(next);
            next = end;
        }
        match (count, self.count() - before) {
            (Some(count), found) if count != found as u64 => {
                let message =
                    format!("expected {}, as this line says, found {found}", counted(count as usize, "input"));
                Err(ReadError::at(run.entries[first].place, Cause::Header, message))
            }
            (Some(_), found) => Ok(found),
            (None, _) => Ok(1),
        }
    }

    fn add(&mut self, found: Found, run: &Run, lines: std::ops::Range<usize>) -> Result<(), ReadError> {
        if self.count() == MAX_INPUTS {
            let message = format!("the text is past the limit of {MAX_INPUTS} inputs");
            return Err(ReadError::at(run.entries[lines.start].place, Cause::Limit, message));
        }
        if self.game.is_none_or(|game| game == found.reading.input.game()) {
            self.found.push(found);
        } else {
            self.others = (self.others.0 + 1, self.others.1.take().or_else(|| run.read(lines, self.game).err()));
        }
        Ok(())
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
    is_count.then(|| number::parse(run.text(index..index + 1).trim_ascii())).flatten()
}

/// Whether lines below an input are meant as another, so that their own fault is the one to tell.
fn starts_input(entries: &[RunLine]) -> bool {
    let is_number = |entry: &RunLine| entry.shape == LineShape::Number;
    match entries {
        [first, second, third, ..] => {
            (first.shape == LineShape::KilaniHeader && second.shape.is_numbers())
                || (is_number(first) && is_number(second) && third.shape.is_numbers())
        }
        _ => false,
    }
}

/// The reader's own refusal of line `extra`, below the input that starts at line `start`.
fn surplus(run: &Run, start: usize, extra: usize) -> ReadError {
    let refusal = run.read(start..extra + 1, None).err().filter(|error| error.cause() == Cause::Surplus);
    refusal.unwrap_or_else(|| {
        let message = "expected no more numbers or cells below the input".to_owned();
        ReadError::at(run.entries[extra].place, Cause::Surplus, message)
    })
}
