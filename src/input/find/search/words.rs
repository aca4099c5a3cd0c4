//! A line of words between runs: a label, perhaps with numbers after it, a verdict, or prose.

use super::{Above, Search};
use crate::input::find::Found;
use crate::input::find::outputs::printout;
use crate::input::find::pieces::Piece;
use crate::input::find::shape::LineShape;
use crate::input::find::statement::{hides_input, start_of_second, starts_with_row, value_in};
use crate::text::{Label, Place, Source, Verdict, is_comparison, is_copy_button};

/// Only so much of a line is examined for being a board's with a comment.
const LONGEST_COMMENT: usize = 128;

impl Search<'_> {
    pub(super) fn take_words(&mut self, piece: &Piece, start: usize) {
        self.end_run();
        let text = &piece.text[start..];
        if str::from_utf8(text).is_ok_and(is_copy_button) {
            return;
        }
        if let Some(second) = start_of_second(text, &mut self.line) {
            self.take_words(&piece.up_to(start + second), start);
            return self.take_words(piece, start + second);
        }
        let value = value_in(text, &mut self.line);
        let words = &text[..value.as_ref().map_or(text.len(), |(value, _)| value.start)];
        let shape = value.as_ref().map(|&(_, shape)| shape);
        let is_heading = piece.is_whole_line && value.is_none();
        let above = std::mem::replace(&mut self.above, Above::Words);
        match Label::of(words) {
            Some(Label::Input) => {
                self.end_outputs();
                self.above = Above::InputLabel { is_heading: is_heading && start == 0 };
            }
            Some(Label::Output(source)) => {
                self.outputs.take_label(source, piece.place, shape == Some(LineShape::Numbers), &self.boards.all);
                if is_heading && source != Source::Judge && above == (Above::Input { has_heading: true }) {
                    self.take_printout(piece);
                }
            }
            Some(Label::CheckerLog) => {
                self.outputs.take_log(&mut self.boards.all);
                self.above = Above::LogLabel;
            }
            Some(Label::Heading) => self.outputs.add_heading(words, piece.place),
            None => self.outputs.close(),
        }
        self.take_verdict(text, above == Above::LogLabel);
        self.pass_over(text, piece.place);

        // Numbers may share their label's line, but "n = 3 4" starts no input.
        let is_output = self.outputs.is_open();
        let value = value.filter(|&(_, shape)| is_output || (words.ends_with(b":") && shape != LineShape::Numbers));
        if hides_input(if value.is_some() { words } else { text }) {
            self.boards.add_hidden(piece.place);
            self.expect_outputs(1);
        }
        if let Some((value, shape)) = value {
            self.run.starts_with_value = !is_output && shape == LineShape::Number;
            self.push(&piece.up_to(start + value.end), start + value.start, None, shape);
        }
    }

    pub(super) fn pass_over(&mut self, text: &[u8], place: Place) {
        let start = &text[..text.len().min(LONGEST_COMMENT)];
        self.line.set(0, start);
        if self.line.is_commented_header() || starts_with_row(start, &[], &mut self.line) {
            self.boards.commented = Some(place.line);
        }
    }

    /// A program may echo its input, but another input below `label` is one more of the text's.
    fn take_printout(&mut self, label: &Piece) {
        let ([.., Ok(last)], Some(printout)) = (&self.boards.all[..], printout(&self.text[label.end..])) else {
            return;
        };
        let mut inside = Search::new();
        inside.add(last.clone());
        inside.outputs.take_label(Source::Unsaid, label.place, false, &inside.boards.all);
        let is_echo = |found: &Found| found.reading.input == last.reading.input;
        if inside.scan(printout, 1).is_ok() && inside.finish().inputs.iter().all(is_echo) {
            self.outputs.add_printout(printout, label.place.line + 1);
            self.taken_up_to = label.end + printout.len();
        }
    }

    fn take_verdict(&mut self, text: &[u8], is_below_log_label: bool) {
        let is_log = is_below_log_label || is_comparison(text);
        let Some(verdict) = Verdict::of(text, is_log) else { return };
        self.verdicts.add(self.boards.all.len(), verdict, is_log);
        if is_log { self.outputs.take_log(&mut self.boards.all) } else { self.outputs.take_verdict() }
    }
}
