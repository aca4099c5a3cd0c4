//! Helpers for messages.

use std::fmt::Write;

/// `text` with every character that could steer a terminal or reorder a line replaced by a visible stand-in.
pub fn printable(text: &str) -> String {
    let mut shown = String::with_capacity(text.len());
    for character in text.chars() {
        match character {
            '\0'..='\x1f' => shown.extend(char::from_u32(u32::from('␀') + u32::from(character))),
            '\x7f'..='\u{9f}'
            | '\u{ad}'
            | '\u{61c}'
            | '\u{200b}'..='\u{200f}'
            | '\u{2028}'..='\u{202e}'
            | '\u{2060}'..='\u{206f}'
            | '\u{feff}' => {
                let _ = write!(shown, "<U+{:04X}>", u32::from(character));
            }
            _ => shown.push(character),
        }
    }
    shown
}

/// "1 row", "2 rows".
pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

pub fn digit_count(number: u32) -> u32 {
    number.max(1).ilog10() + 1
}

/// The name of a character that shows as a space, or as nothing, but is not ASCII: "a no-break space (U+00A0)".
pub fn odd_space_name(character: char) -> Option<String> {
    let name = match character {
        '\u{a0}' => "a no-break space",
        '\u{2009}' => "a thin space",
        '\u{202f}' => "a narrow no-break space",
        '\u{3000}' => "a full-width space",
        '\u{200b}' => "a zero-width space",
        _ if is_zero_width(character) => "an invisible character",
        _ if character.is_whitespace() && !character.is_ascii() => "an unusual space",
        _ => return None,
    };
    Some(format!("{name} (U+{:04X})", u32::from(character)))
}

/// Zero-width spaces and joiners, and marks of direction.
pub(super) fn is_zero_width(character: char) -> bool {
    matches!(character, '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}')
}
