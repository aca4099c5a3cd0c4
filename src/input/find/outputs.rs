//! The outputs that follow an input.

use std::collections::BTreeMap;

use super::damage::looks_like_board;
use super::label::{Label, Source};
use super::run::Run;
use super::{Found, Output};
use crate::input::answer::Answer;
use crate::input::{Game, Input};
use crate::text::{Place, decode, line_starts};

/// What has been gathered for one input, or for the Kilani cases below one count.
pub struct Outputs {
    game: Game,
    inputs: usize,
    scores: usize,
    /// The first output from each source.
    texts: BTreeMap<Source, Output<String>>,
    /// The output that the next numbers belong to, and how many more it has room for.
    open: Option<(Source, usize)>,
}

impl Outputs {
    pub fn new(inputs: &[Found]) -> Option<Self> {
        let game = inputs.last()?.reading.input.game();
        let scores = inputs.iter().map(|found| found.reading.input.score_count()).sum();
        Some(Self { game, inputs: inputs.len(), scores, texts: BTreeMap::new(), open: None })
    }

    pub fn is_open(&self) -> bool {
        self.open.is_some()
    }

    pub fn has(&self, source: Source) -> bool {
        self.texts.contains_key(&source)
    }

    pub fn open(&mut self, source: Source) {
        self.open = (!self.has(source)).then_some((source, self.scores));
    }

    pub fn close(&mut self) {
        self.open = None;
    }

    /// Influence's heading needs no label above it.
    pub fn add_heading(&mut self, text: &[u8], place: Place) {
        if self.open.is_none() && self.texts.is_empty() {
            self.open(Source::Unsaid);
        }
        self.add(text, place);
    }

    /// Takes the lines that start `run` and are the open output, and says how many they are.
    pub fn add_numbers(&mut self, run: &Run) -> usize {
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
        if let Some(own) = self.texts.get_mut(&Source::Contestant).filter(|_| is_own) {
            own.value += &decode(run.text(taken..run.len()));
        }
        taken
    }

    /// Takes lines of numbers for as long as an answer has room for them.
    fn fill(&mut self, run: &Run) -> usize {
        for (index, entry) in run.entries.iter().enumerate() {
            let Some((source, room)) = self.open.filter(|_| entry.shape.is_numbers()) else { return index };
            let text = run.text(index..index + 1);
            let numbers = text.split(|byte| !byte.is_ascii_digit()).filter(|digits| !digits.is_empty()).count();
            if numbers > room && room < self.scores {
                return index;
            }
            self.add(text, entry.place);
            let has_more_lines = match self.game {
                Game::Influence => true,
                // The answer is one line for each case; more would be a picture of the board.
                Game::Kilani => index + 1 < self.inputs,
            };
            self.open = (has_more_lines && numbers < room).then(|| (source, room - numbers));
        }
        run.len()
    }

    /// Takes a [`printout`] that starts on line `line`.
    pub fn add_printout(&mut self, printout: &[u8], line: u32) {
        let printout = decode(printout);
        let printout = printout.trim_start().strip_prefix("Copy").unwrap_or(&printout);
        if !printout.trim().is_empty() {
            let output = Output { place: Place { line, column: 1 }, value: printout.to_owned() };
            self.texts.entry(Source::Contestant).or_insert(output);
        }
        self.close();
    }

    fn add(&mut self, text: &[u8], place: Place) {
        if let Some((source, _)) = self.open {
            let output = self.texts.entry(source).or_insert_with(|| Output { place, value: String::new() });
            output.value += &decode(text.trim_ascii());
            output.value.push('\n');
        }
    }

    /// Leaves out what was gathered from `source`.
    pub fn forget(&mut self, source: Source) {
        self.texts.remove(&source);
    }

    /// `found` ends with the inputs that these are the outputs of.
    pub fn give_to(mut self, found: &mut [Found]) {
        let [own, judge, unsaid] =
            [Source::Contestant, Source::Judge, Source::Unsaid].map(|source| self.texts.remove(&source));
        let (expected, own) = if judge.is_some() { (judge, own.or(unsaid)) } else { (unsaid, own) };
        let mut expected = shares(expected, self.inputs);
        let mut own = shares(own, self.inputs);
        for found in found.iter_mut().rev().take(self.inputs) {
            found.expected = expected.pop().and_then(|Output { place, value }| {
                Some(Output { place, value: answer(&found.reading.input, &value)? })
            });
            found.own_output = own.pop();
        }
    }
}

/// On a verdict page all that precedes the judge's answer is the program's output, even a board that it printed.
/// `below` follows the output's label.
pub fn printout(below: &[u8]) -> Option<&[u8]> {
    let mut lines = line_starts(below).zip(line_starts(below).skip(1).chain([below.len()]));
    lines.find_map(|(start, end)| match Label::of(&below[start..end])? {
        Label::Input => Some(None),
        // A program's own "ans = 5" is no label.
        Label::Output(Source::Judge) if !below[start..end].iter().any(u8::is_ascii_digit) => {
            Some(Some(&below[..start]))
        }
        Label::Output(_) | Label::Heading => None,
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

fn players_of(input: &Input) -> Vec<usize> {
    match input {
        Input::Influence(boards) => boards.iter().map(crate::influence::Board::players).collect(),
        Input::Kilani(board) => vec![board.players()],
    }
}

/// The answer in `text`, if it has exactly one number for each player.
fn answer(input: &Input, text: &str) -> Option<Answer> {
    let lines = text.lines().filter(|line| !line.contains('#'));
    let items = lines.flat_map(|line| line.split(|gap: char| gap.is_whitespace() || gap == ','));
    let mut numbers = items.filter(|item| !item.is_empty()).map(|item| item.parse().ok());
    let data_set = |players| (0..players).map(|_| numbers.next()?).collect();
    let scores = players_of(input).into_iter().map(data_set).collect::<Option<_>>()?;
    numbers.next().is_none().then_some(Answer { game: input.game(), scores })
}
