//! The comment or quote marks that start every line of a wrapped input.
//!
//! `#` is both a comment mark and a cell. Only a line of numbers can tell which, so the header sets the margin, and
//! exactly that is taken off the lines below it.

/// Marks without the spaces between them, such as `//` or `>>`. It is empty for plain lines.
#[derive(Clone, Default, PartialEq, Eq)]
pub struct Margin(Vec<u8>);

/// More marks than this are a horizontal rule, not a margin.
const LONGEST: usize = 16;

impl Margin {
    pub fn of(marks: &[u8]) -> Self {
        Self(marks.iter().copied().filter(u8::is_ascii_graphic).take(LONGEST).collect())
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Where the content of `line` starts, if the line has this margin and no more.
    pub fn length_in(&self, line: &[u8]) -> Option<usize> {
        let rest = self.0.iter().try_fold(line, |rest, &mark| without_indent(rest).strip_prefix(&[mark]))?;
        without_indent(&rest[..marks_length(rest, false)]).is_empty().then_some(line.len() - rest.len())
    }
}

/// How many bytes at the start of `line` are marks and spaces.
pub fn marks_length(line: &[u8], counts_hash: bool) -> usize {
    let mut rest = without_indent(line);
    loop {
        let length = match rest {
            [b'/', b'/', b'!', ..] => 3,
            [b'-', b'-', ..] => 2,
            [b'-', b'>' | b'0'..=b'9', ..] => break,
            [b'/' | b'>' | b'*' | b'%' | b'+' | b'-', ..] => 1,
            [b'#', ..] if counts_hash => 1,
            _ => break,
        };
        rest = without_indent(&rest[length..]);
    }
    line.len() - rest.len()
}

/// Web pages indent with no-break spaces.
fn without_indent(mut line: &[u8]) -> &[u8] {
    while let [b' ' | b'\t', rest @ ..] | [0xc2, 0xa0, rest @ ..] = line {
        line = rest;
    }
    line
}
