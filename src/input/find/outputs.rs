//! The outputs that follow an input.

use std::ops::Range;

use super::boards::Board;
use super::damage::looks_like_board;
use super::run::Run;
use super::{Found, Output};
use crate::input::Input;
use crate::input::answer::Answer;
use crate::text::{Label, Place, Source, decode, line_starts};

#[derive(Default)]
pub struct Outputs {
    /// The boards that the outputs belong to: one input, the Kilani cases below one count, or none.
    inputs: Range<usize>,
    /// How many numbers and lines their answer has, headings aside.
    scores: usize,
    lines: usize,
    /// The first output from each [`Source`].
    texts: [Option<Output<String>>; 3],
    /// The output that the next numbers belong to, and how many more it has room for.
    open: Option<(Source, usize)>,
    /// A label that may be the program's, with nothing below it yet.
    bare_label: Option<Place>,
    /// Such a label that the judge's answer or log came right after.
    empty_at: Option<Place>,
    /// Whether the text is a judge's, so that a plain "Output" is the program's.
    is_judged: bool,
    /// A source whose outputs are dropped: they do not each follow their input, so they cannot be paired with it.
    misplaced: Option<Source>,
}

impl Outputs {
    /// Hands over what was gathered. What follows belongs to the last `count` boards, if those are whole.
    pub fn restart(&mut self, boards: &mut [Board], count: usize) {
        std::mem::replace(self, Self { misplaced: self.misplaced, ..Self::default() }).give_to(boards);
        let inputs = boards.len() - count..boards.len();
        if boards[inputs.clone()].iter().all(Result::is_ok) {
            for input in boards[inputs.clone()].iter().flatten().map(|found| &found.reading.input) {
                self.scores += input.score_count();
                self.lines += match input {
                    Input::Influence(_) => input.score_count(),
                    Input::Kilani(_) => 1,
                };
            }
            self.inputs = inputs;
        }
    }

    pub fn is_open(&self) -> bool {
        self.open.is_some()
    }

    /// Follows a label below `boards`. `has_numbers` if some share its line.
    pub fn take_label(&mut self, source: Source, place: Place, has_numbers: bool, boards: &[Board]) {
        let is_repeated = self.texts[source as usize].is_some();
        let is_misplaced = match boards {
            [] => has_numbers,
            [.., Ok(Found { expected: None, .. }) | Err(_), _] => is_repeated && source != Source::Contestant,
            _ => false,
        };
        if is_misplaced {
            self.misplaced = Some(source);
        }
        if source == Source::Judge {
            self.empty_at = self.empty_at.or(self.bare_label.take());
        } else {
            self.bare_label = Some(place);
        }
        self.open = (!is_repeated && !self.inputs.is_empty()).then_some((source, self.scores));
    }

    /// Follows a judge's own words. "Wrong answer" may label an output too, but does not say that it is empty.
    pub fn take_verdict(&mut self) {
        self.is_judged = true;
        self.bare_label = None;
    }

    /// A checker's log is the last of a test, and quotes mere parts of its outputs.
    pub fn take_log(&mut self, boards: &mut [Board]) {
        self.is_judged = true;
        self.empty_at = self.empty_at.or(self.bare_label);
        self.restart(boards, 0);
    }

    pub fn close(&mut self) {
        self.open = None;
        self.bare_label = None;
    }

    /// Influence's heading needs no label above it.
    pub fn add_heading(&mut self, text: &[u8], place: Place) {
        if self.open.is_none() && self.texts.iter().all(Option::is_none) {
            self.open = Some((Source::Unsaid, self.scores)).filter(|_| !self.inputs.is_empty());
        }
        self.bare_label = None;
        self.add(text, place);
    }

    /// Takes the lines that start `run` and are the open output, and says how many they are.
    pub fn add_numbers(&mut self, run: &Run) -> usize {
        self.bare_label = None;
        // "Wrong answer on this:" may be followed by an input, whole or damaged.
        if !self.is_open() || (looks_like_board(&run.entries) && run.input_at(0).is_ok()) {
            return 0;
        }
        let is_own = matches!(self.open, Some((Source::Contestant, _)));
        let taken = self.fill(run);
        let rest = &run.entries[taken..];
        if looks_like_board(rest) {
            return taken;
        }
        if !rest.iter().all(|entry| entry.shape.is_numbers()) {
            return 0;
        }
        // Extra numbers stay in the program's output, so that it is judged wrong.
        if let Some(own) = self.texts[Source::Contestant as usize].as_mut().filter(|_| is_own) {
            own.value += &decode(run.text(taken..run.len()));
        }
        taken
    }

    /// Takes lines of numbers for as long as an answer has room for them.
    fn fill(&mut self, run: &Run) -> usize {
        for (index, entry) in run.entries.iter().enumerate() {
            let Some((source, room)) = self.open.filter(|_| entry.shape.is_numbers()) else { return index };
            let text = run.line(index);
            let numbers = text.split(|byte| !byte.is_ascii_digit()).filter(|digits| !digits.is_empty()).count();
            if numbers > room && room < self.scores {
                return index;
            }
            self.add(text, entry.place);
            // More lines than the answer has would be a picture of the board.
            self.open = (index + 1 < self.lines && numbers < room).then(|| (source, room - numbers));
        }
        run.len()
    }

    /// Takes a [`printout`] that starts on line `line`.
    pub fn add_printout(&mut self, printout: &[u8], line: u32) {
        let printout = decode(printout);
        let printout = printout.trim_start().strip_prefix("Copy").unwrap_or(&printout);
        let value: String = printout.split_inclusive('\n').filter(|line| !line.starts_with("```")).collect();
        let value = if value.trim().is_empty() { String::new() } else { value };
        self.texts[Source::Contestant as usize].get_or_insert(Output { place: Place { line, column: 1 }, value });
        self.close();
    }

    fn add(&mut self, text: &[u8], place: Place) {
        if let Some((source, _)) = self.open {
            let output = self.texts[source as usize].get_or_insert(Output { place, value: String::new() });
            output.value += &decode(text.trim_ascii());
            output.value.push('\n');
        }
    }

    fn give_to(mut self, boards: &mut [Board]) {
        if let Some(source) = self.misplaced {
            self.texts[source as usize] = None;
        }
        let [own, judge, unsaid] = self.texts;
        let is_unsaid_own = judge.is_some() || (self.is_judged && own.is_none());
        let (expected, own) = if is_unsaid_own { (judge, own.or(unsaid)) } else { (unsaid, own) };
        let own = own.or(self.empty_at.map(|place| Output { place, value: String::new() }));
        let mut expected = shares(expected, self.inputs.len()).into_iter();
        let mut own = shares(own, self.inputs.len()).into_iter();
        for found in boards[self.inputs].iter_mut().flatten() {
            found.expected = expected.next().and_then(|output| answer_in(&output, &found.reading.input));
            found.own_output = own.next();
        }
    }
}

/// On a verdict page all that precedes the judge's answer or log is the program's output, even a board that it printed.
/// `below` follows the output's label.
pub fn printout(below: &[u8]) -> Option<&[u8]> {
    let mut lines = line_starts(below).zip(line_starts(below).skip(1).chain([below.len()]));
    lines.find_map(|(start, end)| match Label::of(&below[start..end])? {
        Label::Input => Some(None),
        // A program's own "ans = 5" is no label.
        Label::Output(Source::Judge) | Label::CheckerLog if !below[start..end].iter().any(u8::is_ascii_digit) => {
            Some(Some(&below[..start]))
        }
        Label::Output(_) | Label::Heading | Label::CheckerLog => None,
    })?
}

/// Each input's part of an output. Several inputs must have a line each.
fn shares(output: Option<Output<String>>, inputs: usize) -> Vec<Output<String>> {
    match output {
        Some(output) if inputs == 1 => vec![output],
        Some(Output { place, value }) if value.lines().count() == inputs => {
            value.lines().map(|line| Output { place, value: format!("{line}\n") }).collect()
        }
        Some(_) | None => Vec::new(),
    }
}

/// The answer that `output` is, if it has exactly one number for each player.
fn answer_in(output: &Output<String>, input: &Input) -> Option<Output<Answer>> {
    let players = match input {
        Input::Influence(boards) => boards.iter().map(crate::influence::Board::players).collect(),
        Input::Kilani(board) => vec![board.players()],
    };
    let lines = output.value.lines().filter(|line| !line.contains('#'));
    let items = lines.flat_map(|line| line.split(|gap: char| gap.is_whitespace() || gap == ','));
    let mut numbers = items.filter(|item| !item.is_empty()).map(|item| item.parse().ok());
    let data_set = |players| (0..players).map(|_| numbers.next()?).collect();
    let scores = players.into_iter().map(data_set).collect::<Option<_>>()?;
    numbers.next().is_none().then_some(Output { place: output.place, value: Answer { game: input.game(), scores } })
}
