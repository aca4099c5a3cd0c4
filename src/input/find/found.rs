//! The boards of a text, and what to say about each.

use std::ops::RangeInclusive;

use crate::input::answer::Answer;
use crate::input::read::Reading;
use crate::input::{Game, Input};
use crate::text::{Departure, Note, Place, ReadError, Verdict, counted};

/// Each list is in the order of the text.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Inventory {
    pub inputs: Vec<Found>,
    pub damaged: Vec<Damaged>,
}

/// An input, where it stands, and the outputs that came along.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Found {
    /// The boards, which print as clean text. The notes point into the whole text, and one names the lines used.
    pub reading: Reading,
    /// The lines used, from 1. None if the text is this input and nothing else.
    pub lines: Option<RangeInclusive<u32>>,
    /// The answer that the text gives for it.
    pub expected: Option<Output<Answer>>,
    /// What the contestant's program printed for it, which may be nothing.
    pub own_output: Option<Output<String>>,
    pub verdict: Option<Verdict>,
}

/// Something that looks like a board and is not a whole input.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Damaged {
    pub lines: RangeInclusive<u32>,
    pub error: ReadError,
    pub verdict: Option<Verdict>,
    /// Whether it starts with no wrapper, so that the reader sees it as the search does.
    pub(super) is_bare: bool,
}

/// Something that came along with an input, and where it starts.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Output<T> {
    pub place: Place,
    pub value: T,
}

impl Inventory {
    /// How many boards there are, whole or damaged.
    pub fn count(&self) -> usize {
        self.inputs.len() + self.damaged.len()
    }
}

impl Found {
    pub(super) fn whole(reading: Reading) -> Self {
        Self { reading, lines: None, expected: None, own_output: None, verdict: None }
    }

    pub(super) fn within(mut reading: Reading, start: Place, last_line: u32) -> Self {
        // The lines that the reader saw are not the text's, so nothing can be rewritten in place.
        reading.outline.data_sets.clear();
        let mut found = Self { lines: Some(start.line..=last_line), ..Self::whole(reading) };
        let message = format!("read the {} input on {}", found.game(), found.place_name());
        found.reading.notes.insert(0, Note::new(Departure::InOtherText, start, message));
        found
    }

    pub fn game(&self) -> Game {
        self.reading.input.game()
    }

    /// Whether the text tells what a program did with this input.
    pub fn was_run(&self) -> bool {
        self.own_output.is_some() || self.verdict.is_some()
    }

    /// Whether the text shows that the program failed on it, by a verdict or by outputs that differ.
    pub fn has_failed(&self) -> bool {
        self.verdict.is_some_and(Verdict::is_failure) || self.outputs_differ()
    }

    /// A sentence for a failure that the text's outputs do not show.
    pub fn unexplained_verdict(&self) -> Option<String> {
        let verdict = self.verdict?;
        if self.own_output.is_some() && !self.outputs_differ() { verdict.report() } else { verdict.beyond_output() }
    }

    fn outputs_differ(&self) -> bool {
        self.own_output.as_ref().zip(self.expected.as_ref()).is_some_and(|(own, expected)| {
            !own.value.split_ascii_whitespace().eq(expected.value.to_string().split_ascii_whitespace())
        })
    }

    /// For a list to choose from: "lines 3–8: Kilani, 4×6, 3 players".
    pub fn summary(&self) -> String {
        let board = |size, players| format!("{size}, {}", counted(players, "player"));
        let contents = match &self.reading.input {
            Input::Influence(boards) => match &boards[..] {
                [only] => board(only.size(), only.players()),
                _ => counted(boards.len(), "data set"),
            },
            Input::Kilani(only) => board(only.size(), only.players()),
        };
        format!("{}{}: {}, {contents}", self.place_name(), mark(self.has_failed()), self.game())
    }

    /// A note if the text expects another answer than the right one.
    pub fn disagreement(&self, right: &Answer) -> Option<Note> {
        let Output { place, value: expected } = self.expected.as_ref()?;
        let (index, (theirs, ours)) =
            expected.scores.iter().zip(&right.scores).enumerate().find(|(_, (theirs, ours))| theirs != ours)?;
        let listed = |scores: &[u32]| scores.iter().map(u32::to_string).collect::<Vec<_>>().join(" ");
        let data_set = if right.scores.len() > 1 { format!(" for data set {}", index + 1) } else { String::new() };
        let message = format!("the text expects {}{data_set}, but the answer is {}", listed(theirs), listed(ours));
        Some(Note::new(Departure::OtherAnswer, *place, message))
    }

    pub(super) fn start(&self) -> Place {
        Place { line: self.lines.as_ref().map_or(1, |lines| *lines.start()), column: 1 }
    }

    pub(super) fn place_name(&self) -> String {
        self.lines.as_ref().map_or_else(|| "the whole text".to_owned(), name_of)
    }
}

impl Damaged {
    /// For a list: "lines 3–6: at line 5, column 4: expected 3 cells in row 1, found 4".
    pub fn summary(&self) -> String {
        format!("{}{}: at {}", name_of(&self.lines), mark(self.verdict.is_some_and(Verdict::is_failure)), self.error)
    }
}

fn name_of(lines: &RangeInclusive<u32>) -> String {
    match lines.clone().into_inner() {
        (first, last) if first == last => format!("line {first}"),
        (first, last) => format!("lines {first}–{last}"),
    }
}

fn mark(has_failed: bool) -> &'static str {
    if has_failed { " (failed test)" } else { "" }
}
