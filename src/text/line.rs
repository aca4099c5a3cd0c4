//! One line of text, and its items.

use serde::Serialize;

use super::{Alphabet, Alphabets, decode, printable};

/// Stands for `…`, which editors put in place of three dots.
pub(super) const ELLIPSIS: u8 = 0x85;
/// Stands for any character that means nothing in either game.
const OTHER: u8 = 0x80;
/// The most characters of a line that are shown on either side of a fault, and of the fault itself.
const WINDOW: usize = 32;

/// Where a character is. Both count from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Place {
    pub line: u32,
    pub column: u32,
}

impl Place {
    pub const START: Self = Self { line: 1, column: 1 };
}

/// Some characters of a line, counted from 0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Span {
    pub start: usize,
    pub end: usize,
}

impl Span {
    pub const fn new(start: usize, end: usize) -> Self {
        Self { start, end }
    }

    pub const fn at(index: usize) -> Self {
        Self::new(index, index + 1)
    }
}

/// A window on the line that holds a fault, free of control characters.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Excerpt {
    /// What precedes the fault.
    pub before: String,
    /// The characters at fault.
    pub fault: String,
    /// What follows the fault.
    pub after: String,
}

/// A line as it was written, and in plain form: one byte for each character, so that an index is a column.
pub struct Line {
    pub(super) alphabets: Alphabets,
    number: u32,
    text: String,
    plain: Vec<u8>,
}

impl Line {
    pub fn new(alphabets: Alphabets) -> Self {
        Self { alphabets, number: 0, text: String::new(), plain: Vec::new() }
    }

    pub fn set(&mut self, number: u32, bytes: &[u8]) {
        self.number = number;
        self.text.clear();
        self.plain.clear();
        if bytes.is_empty() {
            return;
        }
        decode::push_utf8(bytes, &mut self.text);
        if bytes.is_ascii() {
            self.plain.extend_from_slice(bytes);
        } else {
            self.plain.extend(self.text.chars().map(plain_form));
        }
        settle_quotes(&mut self.plain);
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    pub fn plain(&self, span: Span) -> &[u8] {
        &self.plain[span.start..span.end]
    }

    pub fn whole(&self) -> Span {
        Span::new(0, self.plain.len())
    }

    /// From the first item to the last.
    pub fn trimmed(&self) -> Span {
        let end = self.plain.iter().rposition(|&byte| !is_gap(byte)).map_or(0, |last| last + 1);
        Span::new(self.plain.iter().position(|&byte| !is_gap(byte)).unwrap_or(0), end)
    }

    pub fn is_blank(&self) -> bool {
        self.plain.iter().all(|&byte| is_gap(byte))
    }

    /// The runs of characters in `span` between spaces, separators and quotes.
    pub fn items_in(&self, span: Span) -> impl Iterator<Item = Span> + Clone {
        let plain = &self.plain[..span.end];
        let mut end = span.start;
        std::iter::from_fn(move || {
            let start = end + plain[end..].iter().position(|&byte| !is_gap(byte))?;
            end = start + plain[start..].iter().take_while(|&&byte| !is_gap(byte)).count();
            Some(Span::new(start, end))
        })
    }

    /// The plain form of each item.
    pub fn items(&self) -> impl Iterator<Item = &[u8]> + Clone {
        self.items_in(self.whole()).map(|item| self.plain(item))
    }

    /// The cells that `span` would be as a row: each one's index in the line, and its symbol.
    pub fn symbols_in(&self, span: Span) -> impl Iterator<Item = (usize, u8)> {
        (span.start..).zip(self.plain(span)).flat_map(|(index, &byte)| match byte {
            ELLIPSIS => std::iter::repeat_n((index, b'.'), 3),
            _ => std::iter::repeat_n((index, byte), usize::from(!is_gap(byte))),
        })
    }

    /// The symbols of the whole line.
    pub fn symbols(&self) -> impl Iterator<Item = u8> {
        self.symbols_in(self.whole()).map(|(_, symbol)| symbol)
    }

    /// How many cells of `alphabet` the line has, if it has nothing else.
    pub fn width_in(&self, alphabet: &Alphabet) -> Option<usize> {
        self.symbols().try_fold(0, |width, symbol| alphabet.content(symbol).map(|_| width + 1))
    }

    pub fn place(&self, index: usize) -> Place {
        Place { line: self.number, column: index as u32 + 1 }
    }

    /// The user's own characters, in quotation marks, for a message.
    pub fn quote(&self, span: Span) -> String {
        format!("“{}”", self.shortened(span))
    }

    pub(super) fn excerpt(&self, fault: Span) -> Excerpt {
        let start = fault.start.saturating_sub(WINDOW);
        let before = self.shown(Span::new(start, fault.start));
        Excerpt {
            before: if start > 0 { format!("⋯{before}") } else { before },
            fault: self.shortened(fault),
            after: self.shortened(Span::new(fault.end, self.plain.len())),
        }
    }

    /// The start of `span`. A cut is marked `⋯`, since `…` would read as three cells.
    pub(super) fn shortened(&self, span: Span) -> String {
        let end = span.end.min(span.start + WINDOW);
        self.shown(Span::new(span.start, end)) + if end < span.end { "⋯" } else { "" }
    }

    fn shown(&self, span: Span) -> String {
        let characters = self.text.chars().skip(span.start).take(span.end - span.start);
        printable(&characters.map(|character| if character == '\t' { ' ' } else { character }).collect::<String>())
    }
}

fn is_gap(byte: u8) -> bool {
    matches!(byte, b' ' | b'\t' | b'\x0b' | b'\x0c' | b',' | b';' | b'"')
}

pub(super) fn plain_form(character: char) -> u8 {
    match character {
        '\0'..='\x7f' => character as u8,
        '！'..='～' => (u32::from(character) - u32::from('！')) as u8 + b'!',
        '。' => b'.',
        '…' => ELLIPSIS,
        // Non-breaking, typographic, ideographic and zero-width spaces, and marks of direction.
        '\u{a0}' | '\u{2000}'..='\u{200f}' | '\u{202f}' | '\u{205f}' | '\u{2060}' | '\u{3000}' | '\u{feff}' => b' ',
        _ => OTHER,
    }
}

/// Quotes count as gaps only in pairs, and a separator between them separates nothing: `"1,000"` is not two numbers.
fn settle_quotes(mut plain: &mut [u8]) {
    while let Some(open) = memchr::memchr(b'"', plain) {
        let Some(length) = memchr::memchr(b'"', &plain[open + 1..]) else {
            plain[open] = OTHER;
            return;
        };
        let (quoted, rest) = plain.split_at_mut(open + length + 2);
        quoted[open..].iter_mut().filter(|byte| matches!(byte, b',' | b';')).for_each(|byte| *byte = OTHER);
        plain = rest;
    }
}
