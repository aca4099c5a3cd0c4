//! One input of a text, and what to say about it.

use std::ops::RangeInclusive;

use crate::input::Input;
use crate::input::answer::Answer;
use crate::input::read::Reading;
use crate::text::{Departure, Note, Place, counted};

/// An input, where it stands, and the outputs that came along.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Found {
    /// The boards, which print as clean text. The notes point into the whole text, and one names the lines used.
    pub reading: Reading,
    /// The lines used, from 1. None if the text is this input and nothing else.
    pub lines: Option<RangeInclusive<u32>>,
    /// The answer that the text gives for it.
    pub expected: Option<Output<Answer>>,
    /// What the contestant's program printed for it.
    pub own_output: Option<Output<String>>,
}

/// Something that came along with an input, and where it starts.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Output<T> {
    pub place: Place,
    pub value: T,
}

impl Found {
    pub(super) fn whole(reading: Reading) -> Self {
        Self { reading, lines: None, expected: None, own_output: None }
    }

    pub(super) fn within(mut reading: Reading, start: Place, last_line: u32) -> Self {
        // The lines that the reader saw are not the text's, so nothing can be rewritten in place.
        reading.outline.data_sets.clear();
        let mut found = Self { lines: Some(start.line..=last_line), ..Self::whole(reading) };
        let message = format!("read the {} input on {}", found.reading.input.game(), found.place_name());
        found.reading.notes.insert(0, Note::new(Departure::InOtherText, start, message));
        found
    }

    /// Whether the text tells what a program did with this input.
    pub fn was_run(&self) -> bool {
        self.own_output.is_some()
    }

    /// Whether the text shows that the program failed on it.
    pub fn has_failed(&self) -> bool {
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
        format!("{}: {}, {contents}", self.place_name(), self.reading.input.game())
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

    pub(super) fn start(&self) -> Option<Place> {
        self.lines.as_ref().map(|lines| Place { line: *lines.start(), column: 1 })
    }

    pub(super) fn place_name(&self) -> String {
        match &self.lines {
            None => "the whole text".to_owned(),
            Some(lines) if lines.start() == lines.end() => format!("line {}", lines.start()),
            Some(lines) => format!("lines {}–{}", lines.start(), lines.end()),
        }
    }
}
