//! What may stand above and below the input.

use super::{Mode, Scanner};
use crate::text::{Cause, Departure, Label, ReadError, is_copy_button};

/// The lines of skipped titles that may have been meant as input.
#[derive(Default)]
pub struct Titles {
    /// The first that is like a line of a header with a comment.
    pub like_header: Option<u32>,
    /// The last title, if it has digits or cells.
    pub like_row: Option<u32>,
}

impl Scanner<'_> {
    /// Stops at the first line of the input, which [`Self::line`] then shows and the next read starts with.
    pub fn skip_titles(&mut self) -> Result<Titles, ReadError> {
        let mut has_title = false;
        let mut titles = Titles::default();
        while self.next_line()? {
            if self.line.is_fence() {
                self.note_fence();
            } else if self.line.is_title() {
                let line = &self.line;
                let record = self.record;
                let message = || format!("skipped the title {}", line.quote(record));
                self.notes.add(Departure::Title, line.place(record.start), &message);
                has_title = true;
                let mut marks =
                    line.symbols().filter(|&symbol| symbol.is_ascii_digit() || line.alphabets.suggests_board(symbol));
                let number = line.place(0).line;
                titles.like_row = marks.nth(1).map(|_| number);
                titles.like_header = titles.like_header.or_else(|| line.is_commented_header().then_some(number));
            } else {
                self.mode = Mode::Held;
                return Ok(titles);
            }
        }
        let hint = "a line that holds a word is skipped as a title; start the board on a line of its own";
        Err(self.ended(Cause::NoBoard, "a board").or_hint_if(has_title, hint))
    }

    /// Reads to the end of the text, where only a closing fence or a labelled output may stand.
    ///
    /// `last` names what was read last. An output has `scores` numbers, so that more cannot pass for one.
    pub fn skip_to_end(&mut self, last: &str, scores: usize) -> Result<(), ReadError> {
        let surplus = |scanner: &Self| scanner.unexpected(Cause::Surplus, &format!("nothing after {last}"));
        if self.is_one_line() && self.advance(usize::MAX)? {
            return Err(surplus(self));
        }
        self.mode = Mode::Lines;
        let mut scores_left = None;
        while self.next_line()? {
            if self.line.is_fence() {
                self.note_fence();
            } else if self.line.speaks_of_output() {
                if scores_left.replace(scores).is_none() {
                    self.notes.say(Departure::Output, self.place(), "skipped the output below the board");
                }
            } else if let Some(left) = scores_left {
                scores_left = Some(self.skip_scores(left)?);
            } else {
                let is_output = self.line.is_numbers() && scores > 1 && self.items().count() == scores;
                let is_prose = self.line.is_title() && self.line.text().trim_start().starts_with(char::is_alphabetic);
                return Err(surplus(self)
                    .or_hint_if(is_prose, "below a board only a labelled output is skipped")
                    .or_hint_if(is_output, "if this is the output, put a line “Output” above it"));
            }
        }
        Ok(())
    }

    /// Passes over a line of an output that has room for `left` more scores, and says how many are then left.
    fn skip_scores(&self, left: usize) -> Result<usize, ReadError> {
        if is_copy_button(self.line.text()) {
            return Ok(left);
        }
        left.checked_sub(self.items().count()).filter(|_| self.line.is_numbers()).ok_or_else(|| {
            let is_header = self.line.is_numbers() && self.items().count() == 3;
            let starts_input = is_header || Label::of(self.line.text().as_bytes()) == Some(Label::Input);
            self.unexpected(Cause::Surplus, "nothing after the output")
                .or_hint_if(starts_input, "give one input at a time")
        })
    }

    fn note_fence(&mut self) {
        self.notes.say(Departure::Fence, self.place(), "skipped a code fence");
    }
}
