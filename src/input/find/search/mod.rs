//! One pass over a text's pieces, which gathers them into runs and follows the labels between those.

mod words;

use std::slice;

use super::Found;
use super::damage::looks_like_header;
use super::inputs::{Damage, Inputs};
use super::label::Source;
use super::margin::{Margin, marks_length};
use super::outputs::Outputs;
use super::pieces::{Piece, Pieces};
use super::run::{Run, RunLine};
use super::sentence;
use super::shape::{Likeness, LineShape};
use crate::input::{ALPHABETS, Game};
use crate::text::{Cause, Line, Place, ReadError};

/// Bounds the memory that a run takes.
const MAX_RUN_LINES: usize = 1 << 20;

/// The inputs in a text that the reader gave `refusal` for.
pub fn inputs_in(text: &[u8], game: Option<Game>, refusal: ReadError) -> Result<Vec<Found>, ReadError> {
    let mut search = Search::new(text, game, refusal.line());
    match search.scan(1) {
        Err(Damage { error, .. }) if error.cause() == Cause::CutByJudge && search.inputs.count() > 0 => {
            Err(error.and_hint("to see a test that is whole, give it alone"))
        }
        // The reader's message is the better one where it met the same lines, as it also saw what follows them.
        Err(Damage { error, first }) => {
            let is_met = first.is_some_and(|first| first.is_bare && refusal.line() >= first.place.line);
            Err(if is_met && search.inputs.count() == 0 && error.cause() != Cause::CutByJudge {
                refusal
            } else {
                error
            })
        }
        Ok(()) if !search.inputs.found.is_empty() => Ok(search.inputs.found),
        Ok(()) => Err(search.inputs.other_games_refusal().unwrap_or_else(|| search.no_board(refusal))),
    }
}

/// The inputs in a text, if it has no damage.
pub fn all_in(text: &[u8], game: Option<Game>) -> Result<Vec<Found>, ReadError> {
    let mut search = Search::new(text, game, 0);
    search.scan(1).map_err(|damage| damage.error)?;
    Ok(search.inputs.found)
}

/// The inputs in a part of a text, as far as its first damage. It may start with the output of the input `above`.
pub fn inputs_before_damage(text: &[u8], game: Option<Game>, above: &[Found]) -> Vec<Found> {
    let mut search = Search::new(text, game, 0);
    search.outputs = Outputs::new(above);
    search.outputs.iter_mut().for_each(|outputs| outputs.open(Source::Unsaid));
    let _ = search.scan(1);
    search.inputs.found
}

/// Gives `found` the outputs in `below`, which starts on line `line`.
pub fn add_outputs(below: &[u8], line: u32, found: &mut Found) {
    let mut search = Search::new(below, None, 0);
    search.outputs = Outputs::new(slice::from_ref(found));
    // The reader has accepted these lines, so nothing in them is damage.
    let _ = Pieces::new(below, line).try_for_each(|piece| search.take(&piece)).and_then(|()| search.end_run());
    if let Some(outputs) = search.outputs {
        outputs.give_to(slice::from_mut(found));
    }
}

/// What came last above the present run, marks and punctuation aside.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Above {
    Nothing,
    Words,
    /// `is_heading` if the label is a line of its own, as on a judge's page.
    InputLabel {
        is_heading: bool,
    },
    Input {
        has_heading: bool,
    },
}

struct Search<'a> {
    text: &'a [u8],
    /// Pieces up to this index are a program's output.
    taken_up_to: usize,
    line: Line,
    run: Run,
    above: Above,
    inputs: Inputs,
    /// Of the last input, while more may come.
    outputs: Option<Outputs>,
    /// A source whose outputs are dropped: they do not each follow their input, so they cannot be paired with it.
    misplaced: Option<Source>,
    refused_line: u32,
    /// Whether the reader stopped at or just below something that starts like an input.
    has_refused_header: bool,
}

impl<'a> Search<'a> {
    fn new(text: &'a [u8], game: Option<Game>, refused_line: u32) -> Self {
        Self {
            text,
            taken_up_to: 0,
            line: Line::new(ALPHABETS),
            run: Run::default(),
            above: Above::Nothing,
            inputs: Inputs::new(game),
            outputs: None,
            misplaced: None,
            refused_line,
            has_refused_header: false,
        }
    }

    fn scan(&mut self, first_line: u32) -> Result<(), Damage> {
        Pieces::new(self.text, first_line).try_for_each(|piece| self.take(&piece))?;
        self.end_run()?;
        self.end_outputs(self.inputs.found.len());
        Ok(())
    }

    fn take(&mut self, piece: &Piece) -> Result<(), Damage> {
        if piece.end <= self.taken_up_to {
            return Ok(());
        }
        if piece.follows_edge {
            self.end_run()?;
        }
        if piece.text.is_empty() {
            return Ok(());
        }
        let (start, new_margin, shape) = self.split_margin(&piece.text);
        match shape {
            LineShape::Blank if new_margin.as_ref().is_none_or(Margin::is_empty) => Ok(()),
            LineShape::Blank | LineShape::Punctuation => {
                self.end_run()?;
                // In JSON the next object's output may precede its input.
                if piece.text.contains(&b'}') {
                    self.end_outputs(self.inputs.found.len());
                }
                Ok(())
            }
            LineShape::Words => {
                let above = self.run.text(self.run.len().saturating_sub(1)..self.run.len());
                // Two lines may be a header alone, or an output.
                if self.run.len() > 2 && sentence::starts_with_row(&piece.text[start..], above, &mut self.line) {
                    return self.push(piece, start, new_margin, LineShape::Garbled { is_one_item: false });
                }
                self.end_run().and_then(|()| self.take_words(piece, start))
            }
            _ => self.push(piece, start, new_margin, shape),
        }
    }

    /// Where the content of `text` starts, its margin unless that is the run's, and its shape.
    fn split_margin(&mut self, text: &[u8]) -> (usize, Option<Margin>, LineShape) {
        if let Some(start) = self.run.margin.as_ref().and_then(|margin| margin.length_in(text)) {
            return (start, None, LineShape::of(&text[start..], &mut self.line));
        }
        let mut start = marks_length(text, true);
        let mut shape = LineShape::of(&text[start..], &mut self.line);
        if matches!(shape, LineShape::Row(_) | LineShape::Garbled { .. }) && text[..start].contains(&b'#') {
            start = marks_length(text, false);
            shape = LineShape::of(&text[start..], &mut self.line);
        }
        (start, Some(Margin::of(&text[..start])), shape)
    }

    fn push(
        &mut self,
        piece: &Piece,
        start: usize,
        new_margin: Option<Margin>,
        shape: LineShape,
    ) -> Result<(), Damage> {
        let has_marks = piece.text[..start].iter().any(u8::is_ascii_graphic);
        let skipped = piece.text[..start].iter().filter(|byte| !(0x80..0xc0).contains(*byte)).count();
        let entry = RunLine {
            shape,
            place: Place { column: piece.place.column + skipped as u32, ..piece.place },
            is_bare: piece.is_whole_line && !has_marks,
            backslashes: piece.backslashes as u8,
            is_quoted: !piece.is_whole_line,
            has_new_margin: new_margin.is_some() && self.run.margin.is_some(),
        };
        if self.run.len() == MAX_RUN_LINES {
            let message = format!("an input in other text is past the limit of {MAX_RUN_LINES} lines");
            return Err(Damage {
                error: ReadError::at(entry.place, Cause::Limit, message),
                first: self.run.entries.first().copied(),
            });
        }
        // An opening mark may stand where the other lines have their margin.
        let may_set_margin = shape.may_start_input() && (has_marks || !piece.follows_edge);
        if new_margin.is_some() && (may_set_margin || self.run.margin.is_some()) {
            self.run.margin = new_margin;
        }
        self.run.push(&piece.text[start..], entry);
        Ok(())
    }

    fn end_run(&mut self) -> Result<(), Damage> {
        self.run.settle_value();
        if let first @ Some(_) = self.run.entries.first().copied() {
            self.read_run().map_err(|error| Damage { error, first })?;
        }
        self.run.clear();
        Ok(())
    }

    fn read_run(&mut self) -> Result<(), ReadError> {
        let run = &self.run;
        let first = self.run.entries[0];
        if matches!(self.above, Above::Input { .. })
            && !first.is_quoted
            && matches!(first.shape, LineShape::Row(likeness) if likeness > Likeness::OneCell)
        {
            let message = "expected no more rows below the input".to_owned();
            return Err(ReadError::at(first.place, Cause::Surplus, message));
        }
        let start = self.outputs.as_mut().map_or(0, |outputs| outputs.add_numbers(run));

        let count = self.inputs.count();
        let kept = self.inputs.found.len();
        let answered = self.inputs.add_all(run, start, matches!(self.above, Above::InputLabel { .. }))?;
        if self.inputs.count() == count {
            let is_refused_here =
                (first.place.line..=run.entries[run.len() - 1].place.line + 1).contains(&self.refused_line);
            self.has_refused_header |= is_refused_here && looks_like_header(&run.entries);
            return Ok(());
        }
        self.end_outputs(kept);
        let added = &self.inputs.found[kept..];
        self.outputs = Outputs::new(&added[added.len().saturating_sub(answered)..]);
        self.above = Above::Input { has_heading: self.above == Above::InputLabel { is_heading: true } };
        Ok(())
    }

    /// The outputs were gathered when `found` inputs had been found.
    fn end_outputs(&mut self, found: usize) {
        if let Some(mut outputs) = self.outputs.take() {
            if let Some(source) = self.misplaced {
                outputs.forget(source);
            }
            outputs.give_to(&mut self.inputs.found[..found]);
        }
    }

    /// Keeps the reader's refusal only if that is about something meant as an input.
    fn no_board(&self, refusal: ReadError) -> ReadError {
        let is_binary = memchr::memchr(0, self.text).is_some();
        if self.has_refused_header || is_binary || (self.above == Above::Nothing && self.starts_with_data()) {
            return refusal;
        }
        ReadError::at(Place::START, Cause::NoBoard, "expected a board, but found no board in this text".to_owned())
    }

    fn starts_with_data(&self) -> bool {
        let first = self.text.trim_ascii_start().split(|byte| b"\n\r".contains(byte)).next().unwrap_or_default();
        !matches!(
            LineShape::of(first, &mut Line::new(ALPHABETS)),
            LineShape::Words | LineShape::Punctuation | LineShape::Garbled { is_one_item: true }
        )
    }
}
