//! The lines round a board that are no part of it, and what their words say of the lines below.

use super::line::plain_form;
use super::vocabulary::{Meaning, SIGNS, meanings};
use super::{Line, number};

/// A longer line is a sentence, which may speak of an answer without giving one.
const LONGEST_LABEL: usize = 80;
const MAX_INPUT_WORDS: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Label {
    Input,
    /// Influence's `DATA SET #1`, which is part of an output.
    Heading,
    Output(Source),
    /// What a judge's checker says of the output above.
    CheckerLog,
}

/// Whose an output is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Source {
    Contestant,
    Judge,
    /// A plain "Output".
    Unsaid,
}

impl Label {
    /// Words are an output's label only if all are known, since any other could be a negation.
    pub fn of(text: &[u8]) -> Option<Self> {
        let text = text.trim_ascii();
        if start_of_heading(text) == Some(0) {
            return Some(Self::Heading);
        }
        let text = str::from_utf8(text).ok().filter(|text| text.len() <= LONGEST_LABEL)?;
        let after_sign = SIGNS.iter().find_map(|sign| text.strip_prefix(sign));
        let words: Vec<_> = meanings(after_sign.unwrap_or(text)).collect();
        let has = |meaning| words.contains(&meaning);
        let names_output = has(Meaning::Output) || has(Meaning::Out) || has(Meaning::Answer);
        if has(Meaning::Input) && words.len() <= MAX_INPUT_WORDS {
            Some(Self::Input)
        } else if has(Meaning::Unknown) || text.contains("!=") || text.contains('≠') {
            None
        } else if has(Meaning::Checker) {
            Some(Self::CheckerLog)
        } else if has(Meaning::Right) {
            (!has(Meaning::Wrong)).then_some(Self::Output(Source::Judge))
        } else if has(Meaning::Own) || has(Meaning::Wrong) || (has(Meaning::Program) && names_output) {
            Some(Self::Output(Source::Contestant))
        } else if has(Meaning::Answer) || after_sign.is_some() {
            Some(Self::Output(Source::Judge))
        } else {
            names_output.then_some(Self::Output(Source::Unsaid))
        }
    }
}

/// Whether `text` starts with a label that may have no letters.
pub fn starts_with_sign(text: &[u8]) -> bool {
    SIGNS.iter().any(|sign| text.starts_with(sign.as_bytes()))
}

/// Where `DATA SET #1` or the like stands, at the start of `text` or after a label.
pub fn start_of_heading(text: &[u8]) -> Option<usize> {
    const HEADING: &[u8] = b"data set #";
    text.windows(HEADING.len() + 1).take(LONGEST_LABEL).position(|window| {
        window[HEADING.len()].is_ascii_digit() && window[..HEADING.len()].eq_ignore_ascii_case(HEADING)
    })
}

pub fn is_copy_button(text: &str) -> bool {
    text.len() <= LONGEST_LABEL && Meaning::of(text.trim()) == Meaning::Copy
}

impl Line {
    /// Whether the line holds a word of two or more letters that neither game uses.
    pub fn is_title(&self) -> bool {
        let is_word = |letters: &str| {
            let plain = || letters.chars().map(plain_form);
            letters.chars().nth(1).is_some()
                && !plain().all(|letter| self.alphabets.is_wall(letter.to_ascii_uppercase()))
                && !self.alphabets.is_keyword(plain())
        };
        self.text().split(|character: char| !character.is_alphabetic()).any(is_word) && !self.text().contains('\0')
    }

    /// Whether a line that is not only numbers may be a header's, with a comment.
    pub fn is_commented_header(&self) -> bool {
        let line = self.plain(self.trimmed());
        let digits = line.iter().take_while(|byte| byte.is_ascii_digit()).count();
        let starts_with_number = match line[digits..] {
            [b' ' | b'\t', next, ..] if next.is_ascii_digit() => digits > 0,
            // As in "10:31", "4. Example" and "1st".
            [_, b'0'..=b'9', ..] | [b'.' | b')' | b'a'..=b'z', ..] => false,
            // A long number alone is more likely a year, or a problem's.
            _ => (1..=2).contains(&digits),
        };
        // As in "P = 4" and "/* players */ 4". Of a header, only this number cannot be told from the rows.
        let sets_players = line.split(|byte| b":=/".contains(byte)).skip(1).any(|value| {
            matches!(value.trim_ascii_start(), [b'2'..=b'4'] | [b'2'..=b'4', b' ' | b'\t' | b',' | b';', ..])
        });
        starts_with_number || sets_players || (line.iter().any(u8::is_ascii_digit) && self.says(&[Meaning::Players]))
    }

    /// Whether the line is a code fence, with at most the name of a language after it.
    pub fn is_fence(&self) -> bool {
        let line = self.plain(self.trimmed());
        let marks = line.iter().take_while(|byte| matches!(byte, b'`' | b'~')).count();
        marks >= 3 && line[marks..].trim_ascii_start().first().is_none_or(u8::is_ascii_alphabetic)
    }

    /// Whether the line may follow a board.
    pub fn closes_board(&self) -> bool {
        self.is_fence() || self.speaks_of_output()
    }

    pub fn is_numbers(&self) -> bool {
        self.items().all(number::is_number)
    }

    /// To pass over an output, it is enough that the line names one. Only a [`Label`] tells whose it is.
    pub(super) fn speaks_of_output(&self) -> bool {
        // Cells after a label would be another board.
        let is_cells = |item: &[u8]| {
            item.iter().all(|&symbol| self.alphabets.is_cell(symbol))
                && item.iter().any(|&symbol| self.alphabets.suggests_board(symbol))
        };
        self.is_title()
            && !self.items().skip(1).any(is_cells)
            && (self.says(&[Meaning::Output, Meaning::Answer])
                || start_of_heading(self.text().trim().as_bytes()).is_some()
                || matches!(Label::of(self.text().as_bytes()), Some(Label::Output(_))))
    }

    fn says(&self, any_of: &[Meaning]) -> bool {
        meanings(self.text()).any(|meaning| any_of.contains(&meaning))
    }
}
