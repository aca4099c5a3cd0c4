//! A text cut at its marks.

use std::borrow::Cow;

use super::marks::{Mark, joint_length, mark_at, may_start_mark};
use super::shape::is_digit_or_cell;
use crate::text::Place;

/// No two strings are joined across more bytes than this.
const LONGEST_JOINT: usize = 256;

/// What stands between two marks, with its escapes and entities replaced.
pub struct Piece<'a> {
    pub text: Cow<'a, [u8]>,
    pub place: Place,
    /// The index in the whole text after this piece and the mark that ends it.
    pub end: usize,
    /// Whether an opening or closing mark precedes it, rather than a line break.
    pub follows_edge: bool,
    /// Whether it is a whole line of the text, as it was written.
    pub is_whole_line: bool,
    /// How many backslashes its ending has.
    pub backslashes: usize,
}

impl Piece<'_> {
    /// Its first so many bytes.
    pub fn up_to(&self, length: usize) -> Piece<'_> {
        let is_whole_line = self.is_whole_line && length == self.text.len();
        Piece { text: self.text[..length].into(), is_whole_line, ..*self }
    }
}

pub struct Pieces<'a> {
    text: &'a [u8],
    index: usize,
    place: Place,
    line_start: usize,
    follows_edge: bool,
    /// The index of the latest quote, and how many pieces that are not blank have followed it.
    quote: (usize, usize),
}

impl<'a> Pieces<'a> {
    /// `text` starts with the line numbered `line`.
    pub fn new(text: &'a [u8], line: u32) -> Self {
        Self { text, index: 0, place: Place { line, column: 1 }, line_start: 0, follows_edge: false, quote: (0, 0) }
    }

    fn move_to(&mut self, end: usize) {
        for index in self.index..end {
            match self.text[index] {
                b'\r' if self.text.get(index + 1) == Some(&b'\n') => {}
                b'\n' | b'\r' => {
                    self.place = Place { line: self.place.line + 1, column: 1 };
                    self.line_start = index + 1;
                }
                // The later bytes of a character in UTF-8.
                0x80..0xc0 => {}
                _ => self.place.column += 1,
            }
        }
        self.index = end;
    }

    /// The first mark from `index` on: where it is, which, and how long. The end of the text is a line break.
    fn next_mark(&self, mut index: usize) -> (usize, Mark, usize) {
        while let Some(skipped) = self.text[index..].iter().position(|&byte| may_start_mark(byte)) {
            index += skipped;
            if let Some((mark, length)) = mark_at(self.text, index) {
                return (index, mark, length);
            }
            index += 1;
        }
        (self.text.len(), Mark::Break, 0)
    }

    /// Where to look for the next mark. The reader knows a spreadsheet's quoted cells, so such a line is not cut.
    fn start_of_search(&self) -> usize {
        let rest = &self.text[self.index..];
        if self.index != self.line_start || rest[0] != b'"' {
            return self.index;
        }
        let length = rest.iter().take_while(|&&byte| b"\",;\t ".contains(&byte) || is_digit_or_cell(byte)).count();
        let has_cells = rest[..length].windows(3).any(|gap| matches!(gap, [b'"', b',' | b';' | b'\t', b'"']));
        self.index + if has_cells && matches!(rest.get(length), None | Some(b'\n' | b'\r')) { length } else { 0 }
    }

    /// A quote is a line break if another string carries on from it, and otherwise an edge.
    fn settle_quote(&mut self, index: usize) -> (Mark, usize) {
        let (opening, pieces) = self.quote;
        let statement = self.text.get(self.line_start..opening).filter(|_| pieces == 1);
        let joint = joint_length(&self.text[index..self.text.len().min(index + LONGEST_JOINT)], statement);
        self.quote = (index + joint.map_or(0, |length| length - 1), 0);
        joint.map_or((Mark::Edge, 1), |length| (Mark::Break, length))
    }
}

impl<'a> Iterator for Pieces<'a> {
    type Item = Piece<'a>;

    fn next(&mut self) -> Option<Piece<'a>> {
        if self.index == self.text.len() {
            return None;
        }
        let start = self.index;
        let place = self.place;
        let (mut index, mut mark, mut length) = self.next_mark(self.start_of_search());
        let mut text = Cow::Borrowed(&self.text[start..index]);
        while matches!(mark, Mark::Character(_) | Mark::Nothing) {
            if let Mark::Character(character) = mark {
                text.to_mut().extend(character.encode_utf8(&mut [0; 4]).bytes());
            }
            let after = index + length;
            (index, mark, length) = self.next_mark(after);
            text.to_mut().extend_from_slice(&self.text[after..index]);
        }
        let ends_line = matches!(self.text.get(index), None | Some(b'\n' | b'\r'));
        let is_whole_line = start == self.line_start && ends_line && matches!(text, Cow::Borrowed(_));

        let is_backslash = |byte: &&u8| **byte == b'\\';
        let backslashes = self.text[start..index].iter().rev().take_while(is_backslash).count()
            + self.text[index..index + length].iter().take_while(is_backslash).count();

        self.quote.1 += usize::from(!text.trim_ascii().is_empty());
        if mark == Mark::Quote {
            (mark, length) = self.settle_quote(index);
        }
        self.move_to(index + length);
        let follows_edge = std::mem::replace(&mut self.follows_edge, mark == Mark::Edge);
        Some(Piece { text, place, end: self.index, follows_edge, is_whole_line, backslashes })
    }
}
