//! The marks with which source code, Markdown and HTML wrap a text.

use super::shape::is_digit_or_cell;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Mark {
    /// A line break, real or written out.
    Break,
    /// A lone `"`, `'` or `` ` ``, after which another string may carry on.
    Quote,
    /// Opens or closes something, so no input reaches across it.
    Edge,
    /// An escape or an entity that stands for a character.
    Character(char),
    /// Styling, which stands for nothing.
    Nothing,
}

const EDGES: [&str; 13] = ["/*", "*/", "<!--", "-->", "[code]", "[/code]", "~~~", "| ", "\"(", ")\"", "“", "”", "\x1a"];
const ENTITIES: [(&str, char); 4] = [("nbsp", ' '), ("gt", '>'), ("lt", '<'), ("amp", '&')];
const LONGEST_TAG: usize = 256;
const LONGEST_ENTITY: usize = 10;

/// Whether a mark can start with `byte`.
pub fn may_start_mark(byte: u8) -> bool {
    const STARTS: [bool; 256] = {
        // The last is the first byte of the curly quotes.
        let bytes = b"\n\r\"'`\\<&|/*-[~)\x1a\xe2";
        let mut starts = [false; 256];
        let mut index = 0;
        while index < bytes.len() {
            starts[bytes[index] as usize] = true;
            index += 1;
        }
        starts
    };
    STARTS[usize::from(byte)]
}

/// The mark at `index`, and its length.
pub fn mark_at(text: &[u8], index: usize) -> Option<(Mark, usize)> {
    let (before, rest) = text.split_at(index);
    match rest {
        [b'\r', b'\n', ..] => return Some((Mark::Break, 2)),
        [b'\r' | b'\n', ..] => return Some((Mark::Break, 1)),
        [b'\\', ..] => return escape(rest),
        [b'&', ..] => return entity(rest),
        [b'<', b'/' | b'a'..=b'z' | b'A'..=b'Z', ..] => return tag(rest),
        _ => {}
    }
    let (mark, length) = match rest {
        [quote @ (b'"' | b'\'' | b'`'), second, third, ..] if quote == second && quote == third => {
            (Mark::Edge, rest.iter().take_while(|&byte| byte == quote).count())
        }
        // The ends of raw strings in Rust and C# have a cell's symbol.
        [b'"', b'0'..=b'9', ..] if before.ends_with(b"r#") || before.ends_with(b"@") => return Some((Mark::Edge, 1)),
        [b'"', b'#', b';' | b')' | b',', ..] => (Mark::Edge, 2),
        _ => match EDGES.iter().find(|edge| edge.as_bytes()[0] == rest[0] && rest.starts_with(edge.as_bytes())) {
            Some(edge) => (Mark::Edge, edge.len()),
            None if b"\"'`".contains(&rest[0]) => (Mark::Quote, 1),
            None => return None,
        },
    };
    let is_apostrophe = rest[0] == b'\'' && mark == Mark::Quote && is_inside_word(before, &rest[length..]);
    (!is_apostrophe && !is_inside_row(before, &rest[length..])).then_some((mark, length))
}

fn is_inside_word(before: &[u8], after: &[u8]) -> bool {
    before.last().is_some_and(u8::is_ascii_alphabetic)
        && after.first().is_some_and(u8::is_ascii_alphabetic)
        && !before.ends_with(b"\\n")
}

/// A mark between two cells or digits is damage, and is left for the reader to refuse.
fn is_inside_row(before: &[u8], after: &[u8]) -> bool {
    let is_cell = |&byte: &u8| is_digit_or_cell(byte);
    // As in C#'s `$"2 3 1` and a shell's `$'2 3 1`. No row has a digit after a `$`.
    let opens_string = before.ends_with(b"$") && after.first().is_some_and(u8::is_ascii_digit);
    let is_method_call = matches!(after, [b'.', letter, ..] if letter.is_ascii_lowercase());
    before.last().is_some_and(is_cell) && after.first().is_some_and(is_cell) && !opens_string && !is_method_call
}

fn escape(text: &[u8]) -> Option<(Mark, usize)> {
    // A string inside a string doubles its backslashes.
    let slashes = text.iter().take(4).take_while(|&&byte| byte == b'\\').count();
    Some(match text.get(slashes) {
        Some(b'n' | b'r') => (Mark::Break, slashes + 1),
        Some(b't') => (Mark::Character('\t'), slashes + 1),
        Some(&symbol) if symbol.is_ascii_punctuation() && is_digit_or_cell(symbol) => {
            (Mark::Character(symbol.into()), slashes + 1)
        }
        Some(b'"' | b'\'' | b'\n' | b'\r') => (Mark::Nothing, slashes),
        _ => return None,
    })
}

fn entity(text: &[u8]) -> Option<(Mark, usize)> {
    let end = text.iter().take(LONGEST_ENTITY).position(|&byte| byte == b';')?;
    let name = str::from_utf8(&text[1..end]).ok()?;
    let character = match name.strip_prefix('#') {
        Some(code) => {
            let (digits, radix) = code.strip_prefix(['x', 'X']).map_or((code, 10), |digits| (digits, 16));
            char::from_u32(u32::from_str_radix(digits, radix).ok()?)?
        }
        None if name == "quot" => '"',
        None => ENTITIES.iter().find(|(known, _)| *known == name)?.1,
    };
    let mark = match character {
        '\n' | '\r' => Mark::Break,
        '"' => Mark::Edge,
        _ => Mark::Character(character),
    };
    Some((mark, end + 1))
}

fn tag(text: &[u8]) -> Option<(Mark, usize)> {
    let end = 1 + text[1..].iter().take(LONGEST_TAG).position(|byte| b"<>\n\r".contains(byte))?;
    let inside = text[1..end].strip_prefix(b"/").unwrap_or(&text[1..end]);
    let name = inside.split(|byte| b" /".contains(byte)).next()?;
    let is_among = |names: &[&str]| names.iter().any(|known| name.eq_ignore_ascii_case(known.as_bytes()));
    let mark = if is_among(&["br", "div", "p", "li"]) {
        Mark::Break
    } else if is_among(&["span", "font", "b", "i", "strong", "em", "tt"]) {
        Mark::Nothing
    } else {
        Mark::Edge
    };
    (text[end] == b'>').then_some((mark, end + 1))
}

/// How far it is from the quote that starts `text` to the inside of a string that carries on from the one it closes.
///
/// `statement` is what precedes the closed string on its line, if that string held only one line. Such strings may also
/// be the items of a list, or stand each in a statement of its own.
pub fn joint_length(text: &[u8], statement: Option<&[u8]>) -> Option<usize> {
    let quote = text[0];
    let length = 1 + text[1..].iter().position(|&byte| byte == quote)?;
    let glue = &text[1..length];
    let without_prefix = match glue {
        [rest @ .., b' ' | b'\t' | b'\n', b'f' | b'b' | b'L'] => rest,
        _ => glue,
    };
    let is_made_of =
        |marks: &[u8]| without_prefix.iter().all(|byte| byte.is_ascii_whitespace() || marks.contains(byte));
    let repeats = |statement: &[u8]| {
        let mut lines = glue.split(|byte| b"\n\r".contains(byte)).skip(1).filter(|line| !line.is_empty());
        let next = lines.next().unwrap_or_default().trim_ascii();
        let statement = statement.trim_ascii();
        lines.next().is_none() && !next.is_empty() && (next == statement || next.ends_with(b"+="))
    };
    let carries_on = is_made_of(b"+<\\") || statement.is_some_and(|statement| is_made_of(b",") || repeats(statement));
    carries_on.then_some(length + 1)
}
