//! Where an input stands in its text, so that an edit can leave the rest alone.

use std::ops::RangeInclusive;

use crate::influence::format::print_data_set;
use crate::input::Input;
use crate::text::line_starts;

/// The form of a text that was read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Outline {
    /// False for rows alone.
    pub has_header: bool,
    /// Each Influence data set's lines, from 1: from its number of players to its last row. Empty unless the data sets
    /// stand on lines of their own below their count.
    pub data_sets: Vec<RangeInclusive<u32>>,
    /// How many scores the answer has, if an output follows the input. An output may not have more.
    pub(super) scores_below: Option<usize>,
}

impl Outline {
    /// `text`, which this outlines, with one data set changed to the one in `edited`. Every other line stays as it is,
    /// unless the text's form does not allow that: then all of `edited` is printed.
    pub fn rewrite(&self, text: &str, data_set: usize, edited: &Input) -> String {
        self.splice(text, data_set, edited).unwrap_or_else(|| edited.to_string())
    }

    fn splice(&self, text: &str, data_set: usize, edited: &Input) -> Option<String> {
        let boards = match edited {
            Input::Influence(boards) => boards,
            Input::Kilani(_) => return None,
        };
        if self.scores_below.is_some_and(|scores| scores > edited.score_count()) {
            return None;
        }
        let lines = self.data_sets.get(data_set)?;
        let board = boards.get(data_set)?;
        let mut starts = line_starts(text.as_bytes());
        let start = starts.nth(*lines.start() as usize - 1)?;
        let end = starts.nth((lines.end() - lines.start()) as usize).unwrap_or(text.len());
        let ending = ["\r\n", "\r"].into_iter().find(|ending| text[..start].ends_with(ending));

        let mut printed = String::new();
        print_data_set(board, &mut printed);
        if let Some(ending) = ending {
            printed = printed.replace('\n', ending);
        }
        Some([&text[..start], &printed, &text[end..]].concat())
    }
}
