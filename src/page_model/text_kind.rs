//! What a pasted or dropped text is. The page decides from this where it goes.

use serde::Serialize;

use super::source_code::{SourceLanguage, has_code, starts_with_code};
use crate::input::ALPHABETS;
use crate::input::find::{Found, find};
use crate::input::link::fragment_of;
use crate::input::page::SavedPage;

#[derive(Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum TextKind {
    /// One whole input with its header, perhaps among prose.
    Input,
    /// Several, or whole ones beside a damaged one.
    Inputs,
    /// Whole inputs with the contestant's own output or a judge's verdict.
    Verdict,
    #[serde(rename_all = "camelCase")]
    Program {
        #[serde(skip_serializing_if = "Option::is_none")]
        language: Option<SourceLanguage>,
        /// Whether a whole input stands in its comments or strings.
        has_input: bool,
    },
    /// A link that opens a board, or the code that embeds one. `fragment` is what follows its `#`.
    Link {
        fragment: String,
    },
    /// Landgrab as one file, and the fragment of the link that it opens on.
    Page {
        #[serde(skip_serializing_if = "Option::is_none")]
        fragment: Option<String>,
    },
    /// Rows of cells, but no whole input: a board that lacks its header, or is damaged or cut short.
    Rows,
    /// Only numbers, and Influence's headings.
    Output,
    Other,
}

impl TextKind {
    pub fn of(text: &str) -> Self {
        if let Some(SavedPage { fragment }) = SavedPage::of(text.as_bytes()) {
            return Self::Page { fragment: fragment.map(str::to_owned) };
        }
        if let Some(fragment) = fragment_of(text) {
            return Self::Link { fragment: fragment.to_owned() };
        }
        let all = find(text.as_bytes(), None).unwrap_or_default();
        let has_input = all.inputs.iter().any(|found| found.reading.outline.has_header);
        if (!has_input || starts_with_code(text)) && has_code(text) {
            Self::Program { language: SourceLanguage::of(text), has_input }
        } else if !has_input {
            Self::of_part(text)
        } else if all.inputs.iter().any(Found::was_run) {
            Self::Verdict
        } else if all.count() > 1 {
            Self::Inputs
        } else {
            Self::Input
        }
    }

    fn of_part(text: &str) -> Self {
        if text.contains(|symbol: char| symbol.is_ascii_digit()) && text.lines().all(is_answer) {
            Self::Output
        } else if text.lines().any(is_row) {
            Self::Rows
        } else {
            Self::Other
        }
    }
}

fn is_answer(line: &str) -> bool {
    line.starts_with("DATA SET") || line.split_whitespace().all(|item| item.parse::<i64>().is_ok())
}

/// Digits count for neither side, since castles and numbers share them.
fn is_row(line: &str) -> bool {
    let symbols = line.bytes().filter(|symbol| !symbol.is_ascii_whitespace() && !symbol.is_ascii_digit());
    symbols.map(|symbol| if ALPHABETS.is_cell(symbol) { 1 } else { -1 }).sum::<isize>() > 0
}
