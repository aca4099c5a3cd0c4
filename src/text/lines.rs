//! A stream of bytes cut into lines, through one small buffer that grows only for a long line or a look ahead.

use std::io::{self, ErrorKind, Read};
use std::ops::ControlFlow;

use super::decode::{self, Encoding};
use super::{Alphabets, Cause, Line, MAX_TEXT_BYTES, Place, ReadError, Span, number};

/// Small enough to stay in the cache, large enough to make few system calls. Even, so that UTF-16 units stay whole.
const CHUNK: usize = 32 << 10;
/// In bytes, with room for any way to write the widest board's row.
const LONGEST_ROW: usize = 1 << 20;
/// How many lines the reader looks ahead. No board has more rows, so more would not help.
pub const MAX_LOOK_AHEAD: usize = 4096;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum LineEnding {
    Lf,
    CrLf,
    Cr,
    /// The text ends inside the line.
    Missing,
}

impl LineEnding {
    fn at_start_of(bytes: &[u8]) -> Self {
        match bytes {
            [b'\r', b'\n', ..] => Self::CrLf,
            [b'\r', ..] => Self::Cr,
            [] => Self::Missing,
            _ => Self::Lf,
        }
    }

    fn len(self) -> usize {
        match self {
            Self::CrLf => 2,
            Self::Lf | Self::Cr => 1,
            Self::Missing => 0,
        }
    }
}

/// Whether a line ends at `index`.
pub fn is_line_end(bytes: &[u8], index: usize) -> bool {
    matches!(bytes.get(index), Some(b'\n' | b'\r'))
}

/// The index at which each line of `text` starts.
pub fn line_starts(text: &[u8]) -> impl Iterator<Item = usize> {
    let ends = memchr::memchr2_iter(b'\n', b'\r', text);
    std::iter::once(0).chain(ends.filter(|&end| !text[end..].starts_with(b"\r\n")).map(|end| end + 1))
}

pub(super) struct Lines<'a> {
    source: &'a mut dyn Read,
    alphabets: Alphabets,
    encoding: Encoding,
    has_mark: bool,
    /// UTF-16 that is read but not yet decoded.
    undecoded: Vec<u8>,
    bytes_read: usize,
    is_exhausted: bool,
    /// UTF-8, of which the first `consumed` bytes are done with.
    buffer: Vec<u8>,
    consumed: usize,
    /// Lines consumed.
    count: u32,
}

impl<'a> Lines<'a> {
    pub(super) fn new(source: &'a mut dyn Read, alphabets: Alphabets) -> Result<Self, ReadError> {
        let mut lines = Self {
            source,
            alphabets,
            encoding: Encoding::Utf8,
            has_mark: false,
            undecoded: Vec::new(),
            bytes_read: 0,
            is_exhausted: false,
            buffer: Vec::with_capacity(2 * CHUNK),
            consumed: 0,
            count: 0,
        };
        lines.refill()?;
        Ok(lines)
    }

    pub(super) fn is_utf16(&self) -> bool {
        self.encoding != Encoding::Utf8
    }

    pub(super) fn has_mark(&self) -> bool {
        self.has_mark
    }

    pub(super) fn count(&self) -> u32 {
        self.count
    }

    /// Moves on by one line and puts it in `line`, unless the text is over.
    pub(super) fn next(&mut self, line: &mut Line) -> Result<Option<LineEnding>, ReadError> {
        let Some((length, ending)) = self.measure_line(0)? else { return Ok(None) };
        line.set(self.count + 1, &self.unread()[..length]);
        self.consume(length, ending);
        Ok(Some(ending))
    }

    /// Shows `visit` the coming lines that are not blank, without moving on.
    pub(super) fn look_ahead(&mut self, visit: &mut dyn FnMut(&Line) -> ControlFlow<()>) -> Result<(), ReadError> {
        let mut line = Line::new(self.alphabets);
        let mut number = self.count;
        let mut offset = 0;
        while let Some((length, ending)) = self.measure_line(offset)? {
            number += 1;
            line.set(number, &self.unread()[offset..][..length]);
            if !line.is_blank() && visit(&line).is_break() {
                break;
            }
            offset += length + ending.len();
        }
        Ok(())
    }

    /// Offers `accept` the coming bytes, at least `reach` of them if the text has so many. If it answers with the
    /// length of the first line, moves on by that line.
    #[inline]
    pub(super) fn offer(
        &mut self,
        reach: usize,
        accept: impl FnOnce(&[u8]) -> Option<usize>,
    ) -> Result<Option<(usize, LineEnding)>, ReadError> {
        while self.unread().len() <= reach && !self.is_exhausted {
            self.refill()?;
        }
        let Some(length) = accept(self.settled()) else { return Ok(None) };
        debug_assert!(is_line_end(self.settled(), length));
        let ending = LineEnding::at_start_of(&self.unread()[length..]);
        self.consume(length, ending);
        Ok(Some((length, ending)))
    }

    fn unread(&self) -> &[u8] {
        &self.buffer[self.consumed..]
    }

    /// The unread bytes but for the last, which could be half of `\r\n` while more are to come.
    fn settled(&self) -> &[u8] {
        let unread = self.unread();
        &unread[..unread.len().saturating_sub(usize::from(!self.is_exhausted))]
    }

    fn consume(&mut self, length: usize, ending: LineEnding) {
        self.consumed += length + ending.len();
        self.count += 1;
    }

    /// The length and ending of the line that starts `offset` bytes ahead, which is then all in the buffer.
    fn measure_line(&mut self, offset: usize) -> Result<Option<(usize, LineEnding)>, ReadError> {
        let mut searched = offset;
        loop {
            let rest = self.settled().get(searched..).unwrap_or_default();
            // Setting up the search would be most of the cost of an empty line.
            let found = if is_line_end(rest, 0) { Some(0) } else { memchr::memchr2(b'\n', b'\r', rest) };
            if let Some(found) = found {
                let end = searched + found;
                return Ok(Some((end - offset, LineEnding::at_start_of(&self.unread()[end..]))));
            }
            searched += rest.len();
            if searched - offset > LONGEST_ROW && searched - offset - rest.len() <= LONGEST_ROW {
                self.check_long_line(offset)?;
            }
            if self.is_exhausted {
                return Ok((searched > offset).then_some((searched - offset, LineEnding::Missing)));
            }
            self.refill()?;
        }
    }

    /// Only a whole input on one line, a title or padding can be longer than any row.
    /// Anything else is refused by its start.
    fn check_long_line(&self, offset: usize) -> Result<(), ReadError> {
        let (above, start) = self.unread().split_at(offset);
        let mut line = Line::new(self.alphabets);
        line.set(self.count + line_starts(above).count() as u32, &start[..LONGEST_ROW / 2]);
        let is_padding = line.symbols().nth(MAX_LOOK_AHEAD).is_none();
        let is_input =
            line.items().next().is_some_and(number::is_number) && line.items().all(|item| item.len() < CHUNK);
        if is_padding || is_input || line.is_title() {
            return Ok(());
        }
        let message = format!("expected a row or a title, found a line of over {} MiB", LONGEST_ROW >> 20);
        Err(line.error(Span::at(line.trimmed().start), Cause::Limit, message))
    }

    fn refill(&mut self) -> Result<(), ReadError> {
        self.buffer.drain(..std::mem::take(&mut self.consumed));
        let start = self.buffer.len();
        let place = Place { line: self.count + 1, column: 1 };
        let length = read_chunk(self.source, &mut self.buffer).map_err(|error| ReadError::unreadable(place, &error))?;
        if self.bytes_read == 0 {
            let (encoding, mark) = Encoding::of(&self.buffer);
            self.encoding = encoding;
            self.has_mark = mark > 0;
            self.buffer.drain(..mark);
        }
        self.bytes_read += length;
        self.is_exhausted = length < CHUNK;
        if self.bytes_read > MAX_TEXT_BYTES {
            return Err(ReadError::too_long());
        }
        if let Encoding::Utf16 { big_endian } = self.encoding {
            self.decode_from(start, big_endian);
        }
        Ok(())
    }

    fn decode_from(&mut self, start: usize, big_endian: bool) {
        self.undecoded.extend(self.buffer.drain(start..));
        let waits = !self.is_exhausted && decode::ends_inside_pair(&self.undecoded, big_endian);
        let whole = self.undecoded.len() - if waits { 2 } else { 0 };
        let mut text = String::with_capacity(whole);
        decode::push_utf16(self.undecoded.drain(..whole).as_slice(), big_endian, &mut text);
        self.buffer.extend_from_slice(text.as_bytes());
    }
}

/// Appends a whole chunk, or less only at the end of the source.
fn read_chunk(source: &mut dyn Read, buffer: &mut Vec<u8>) -> io::Result<usize> {
    let start = buffer.len();
    buffer.resize(start + CHUNK, 0);
    let mut length = 0;
    while length < CHUNK {
        match source.read(&mut buffer[start + length..]) {
            Ok(0) => break,
            Ok(more) => length += more,
            Err(error) if error.kind() == ErrorKind::Interrupted => {}
            Err(error) => return Err(error),
        }
    }
    buffer.truncate(start + length);
    Ok(length)
}
