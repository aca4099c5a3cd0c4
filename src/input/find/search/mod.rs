//! One pass over a text's pieces, which gathers them into runs and follows the labels between those.

mod words;

use super::boards::{Boards, MAX_BOARDS};
use super::margin::{Margin, marks_length};
use super::outputs::Outputs;
use super::pieces::{Piece, Pieces};
use super::run::{Run, RunLine};
use super::shape::{Likeness, LineShape};
use super::verdict::Verdicts;
use super::{Damaged, Found, Inventory, statement};
use crate::input::ALPHABETS;
use crate::text::{Cause, Line, Place, ReadError};

/// Bounds the memory that a run takes.
const MAX_RUN_LINES: usize = 1 << 20;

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
    LogLabel,
}

pub struct Search<'a> {
    text: &'a [u8],
    /// Pieces up to this index are a program's output.
    taken_up_to: usize,
    line: Line,
    run: Run,
    above: Above,
    boards: Boards,
    verdicts: Verdicts,
    outputs: Outputs,
}

impl<'a> Search<'a> {
    pub fn new() -> Self {
        Self {
            text: &[],
            taken_up_to: 0,
            line: Line::new(ALPHABETS),
            run: Run::default(),
            above: Above::Nothing,
            boards: Boards::default(),
            verdicts: Verdicts::default(),
            outputs: Outputs::default(),
        }
    }

    /// The boards in a text that the reader gave `refusal` for. At least one is whole.
    ///
    /// Where the reader got as far as the first board, its refusal is the better one, as it also saw what follows.
    pub fn boards_in(text: &'a [u8], refusal: ReadError) -> Result<Inventory, ReadError> {
        let mut search = Self::new();
        let outcome = search.scan(text, 1);
        let is_met = |line| refusal.line() >= line;
        let is_run_met = search.run.entries.first().is_some_and(|first| first.is_bare && is_met(first.place.line));
        match (outcome, &search.boards.all[..]) {
            (Err(_), []) if is_run_met => Err(refusal),
            (Err(limit), _) => Err(limit),
            (Ok(()), boards) if boards.iter().any(Result::is_ok) => Ok(search.finish()),
            (Ok(()), [Err(Damaged { lines, error, is_bare, .. }), ..]) => {
                let is_same = *is_bare && is_met(*lines.start()) && error.cause() != Cause::CutByJudge;
                Err(if is_same { refusal } else { error.clone() })
            }
            (Ok(()), _) if search.boards.stray_header.is_some_and(is_met) => Err(refusal),
            (Ok(()), _) => Err(search.no_board(refusal)),
        }
    }

    /// Goes on through `text`, which starts with the line numbered `line`. Fails only past a limit.
    pub fn scan(&mut self, text: &'a [u8], line: u32) -> Result<(), ReadError> {
        self.text = text;
        self.taken_up_to = 0;
        let mut place = Place::START;
        for piece in Pieces::new(text, line) {
            place = piece.place;
            self.take(&piece);
            self.check_limits(place)?;
        }
        self.end_run();
        self.check_limits(place)
    }

    /// Goes on as if it had found this input.
    pub fn add(&mut self, found: Found) {
        self.boards.all.push(Ok(found));
        self.expect_outputs(1);
    }

    pub fn finish(mut self) -> Inventory {
        self.end_outputs();
        let mut inventory = Inventory::default();
        let count = self.boards.all.len();
        for (index, board) in self.boards.all.into_iter().enumerate() {
            let verdict = self.verdicts.on(index, count);
            match board {
                Ok(found) => inventory.inputs.push(Found { verdict, ..found }),
                Err(damaged) => inventory.damaged.push(Damaged { verdict, ..damaged }),
            }
        }
        inventory
    }

    fn check_limits(&self, place: Place) -> Result<(), ReadError> {
        let message = if self.boards.all.len() > MAX_BOARDS {
            format!("the text is past the limit of {MAX_BOARDS} inputs")
        } else if self.run.len() > MAX_RUN_LINES {
            format!("an input in other text is past the limit of {MAX_RUN_LINES} lines")
        } else {
            return Ok(());
        };
        Err(ReadError::at(place, Cause::Limit, message))
    }

    fn take(&mut self, piece: &Piece) {
        if piece.end <= self.taken_up_to {
            return;
        }
        if piece.follows_edge {
            self.end_run();
        }
        if piece.text.is_empty() {
            return;
        }
        let (start, new_margin, shape) = self.split_margin(&piece.text);
        match shape {
            LineShape::Blank if new_margin.as_ref().is_none_or(Margin::is_empty) => {}
            LineShape::Blank | LineShape::Punctuation => {
                self.end_run();
                self.pass_over(&piece.text[start..], piece.place);
                // In JSON the next object's output may precede its input.
                if piece.text.contains(&b'}') {
                    self.end_outputs();
                }
            }
            LineShape::Words => {
                let above = self.run.text(self.run.len().saturating_sub(1)..self.run.len());
                // Two lines may be a header alone, or an output.
                if self.run.len() > 2 && statement::starts_with_row(&piece.text[start..], above, &mut self.line) {
                    self.push(piece, start, new_margin, LineShape::Garbled { is_one_item: false });
                } else {
                    self.take_words(piece, start);
                }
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

    fn push(&mut self, piece: &Piece, start: usize, new_margin: Option<Margin>, shape: LineShape) {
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
        // An opening mark may stand where the other lines have their margin.
        let may_set_margin = shape.may_start_input() && (has_marks || !piece.follows_edge);
        if new_margin.is_some() && (may_set_margin || self.run.margin.is_some()) {
            self.run.margin = new_margin;
        }
        self.run.push(&piece.text[start..], entry);
    }

    fn end_run(&mut self) {
        self.run.settle_value();
        let run = &std::mem::take(&mut self.run);
        let Some(first) = run.entries.first() else { return };
        let before = self.boards.all.len();
        let start = self.outputs.add_numbers(run);
        let answered = self.boards.add_all(run, start, matches!(self.above, Above::InputLabel { .. }));
        let is_row =
            !first.is_quoted && matches!(first.shape, LineShape::Row(likeness) if likeness > Likeness::OneCell);
        if answered == 0 && is_row && matches!(self.above, Above::Input { .. }) {
            self.boards.add_damaged(
                run,
                0..run.len(),
                run.fault(0, Cause::Surplus, "expected no more rows below the input"),
            );
        }
        if self.boards.all.len() > before {
            self.expect_outputs(answered);
        }
    }

    /// The outputs that follow are those of the last so many boards.
    fn expect_outputs(&mut self, count: usize) {
        self.outputs.restart(&mut self.boards.all, count);
        if self.verdicts.precedes(self.boards.all.len() - count) {
            self.outputs.take_verdict();
        }
        self.above = match self.boards.all.last() {
            Some(Ok(_)) => Above::Input { has_heading: self.above == Above::InputLabel { is_heading: true } },
            Some(Err(_)) | None => Above::Words,
        };
    }

    fn end_outputs(&mut self) {
        self.outputs.restart(&mut self.boards.all, 0);
    }

    /// Keeps the reader's refusal only if that is about something meant as an input.
    fn no_board(&mut self, refusal: ReadError) -> ReadError {
        let first = self.text.trim_ascii_start().split(|byte| b"\n\r".contains(byte)).next().unwrap_or_default();
        let starts_with_data = !matches!(
            LineShape::of(first, &mut self.line),
            LineShape::Words | LineShape::Punctuation | LineShape::Garbled { is_one_item: true }
        );
        if memchr::memchr(0, self.text).is_some() || (self.above == Above::Nothing && starts_with_data) {
            return refusal;
        }
        let message = "expected a board, but found no board in this text".to_owned();
        self.boards.blame_comment(ReadError::at(Place::START, Cause::NoBoard, message), 1)
    }
}
