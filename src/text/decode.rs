//! UTF-8 and UTF-16, told apart by a byte-order mark or by where the zero bytes are.

use std::borrow::Cow;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Encoding {
    Utf8,
    Utf16 { big_endian: bool },
}

impl Encoding {
    /// The encoding of a text that starts with `bytes`, and the length of its byte-order mark.
    pub(super) fn of(bytes: &[u8]) -> (Self, usize) {
        match bytes {
            [0xef, 0xbb, 0xbf, ..] => (Self::Utf8, 3),
            [0xff, 0xfe, ..] => (Self::Utf16 { big_endian: false }, 2),
            [0xfe, 0xff, ..] => (Self::Utf16 { big_endian: true }, 2),
            _ => (Self::of_unmarked(&bytes[..bytes.len().min(256)]), 0),
        }
    }

    /// In UTF-16 each ASCII character has a zero byte, always on the same side.
    /// A stray zero or a run of them is not that.
    fn of_unmarked(sample: &[u8]) -> Self {
        let zeros = |side: usize| sample.chunks_exact(2).filter(|unit| unit[side] == 0).count();
        let (first, second) = (zeros(0), zeros(1));
        let (more, fewer) = (first.max(second), first.min(second));
        if more >= (sample.len() / 8).max(2) && more > 4 * fewer {
            Self::Utf16 { big_endian: first > second }
        } else {
            Self::Utf8
        }
    }
}

/// The text that `bytes` hold, as UTF-8 or UTF-16, with or without a byte-order mark.
pub fn decode(bytes: &[u8]) -> String {
    let (encoding, mark) = Encoding::of(bytes);
    let mut text = String::new();
    match encoding {
        Encoding::Utf8 => push_utf8(&bytes[mark..], &mut text),
        Encoding::Utf16 { big_endian } => push_utf16(&bytes[mark..], big_endian, &mut text),
    }
    text
}

/// `bytes` without a byte-order mark, and decoded if they are UTF-16. Bytes that are not UTF-8 stay as they are.
pub fn as_utf8(bytes: &[u8]) -> Cow<'_, [u8]> {
    match Encoding::of(bytes) {
        (Encoding::Utf8, mark) => Cow::Borrowed(&bytes[mark..]),
        (Encoding::Utf16 { .. }, _) => Cow::Owned(decode(bytes).into_bytes()),
    }
}

/// Bytes that are not UTF-8 are taken as Western Windows text, which has the non-breaking space and the ellipsis.
pub(super) fn push_utf8(bytes: &[u8], text: &mut String) {
    if let Ok(valid) = str::from_utf8(bytes) {
        return text.push_str(valid);
    }
    for chunk in bytes.utf8_chunks() {
        text.push_str(chunk.valid());
        text.extend(chunk.invalid().iter().map(|&byte| match byte {
            0x85 => '…',
            0xa0.. => char::from(byte),
            _ => char::REPLACEMENT_CHARACTER,
        }));
    }
}

pub(super) fn push_utf16(bytes: &[u8], big_endian: bool, text: &mut String) {
    let (units, odd_byte) = bytes.as_chunks();
    let units = units.iter().map(|&unit| if big_endian { u16::from_be_bytes(unit) } else { u16::from_le_bytes(unit) });
    text.extend(char::decode_utf16(units).map(|character| character.unwrap_or(char::REPLACEMENT_CHARACTER)));
    text.extend(odd_byte.iter().map(|_| char::REPLACEMENT_CHARACTER));
}

/// Whether `bytes` end with the first half of a character that takes two units.
pub(super) fn ends_inside_pair(bytes: &[u8], big_endian: bool) -> bool {
    bytes.last_chunk::<2>().is_some_and(|unit| (0xd8..0xdc).contains(&unit[usize::from(!big_endian)]))
}
