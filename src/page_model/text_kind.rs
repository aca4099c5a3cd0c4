//! What a pasted or dropped text is. The page decides from this where it goes.

use serde::Serialize;

use super::source_code::{SourceLanguage, has_code, starts_with_code};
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
    Link { fragment: String },
    /// Landgrab as one file, and the fragment of the link that it opens on.
    Page {
        #[serde(skip_serializing_if = "Option::is_none")]
        fragment: Option<String>,
    },
    /// Rows without a header, a damaged board, a program's output, prose.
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
        let inputs = find(text.as_bytes(), None).unwrap_or_default();
        let has_input = inputs.iter().any(|found| found.reading.outline.has_header);
        if (!has_input || starts_with_code(text)) && has_code(text) {
            Self::Program { language: SourceLanguage::of(text), has_input }
        } else if !has_input {
            Self::Other
        } else if inputs.iter().any(Found::was_run) {
            Self::Verdict
        } else if inputs.len() > 1 {
            Self::Inputs
        } else {
            Self::Input
        }
    }
}
