//! The titles and outputs that the reader skips round an input. They may hold an answer, or another input.

use super::{Found, search};
use crate::input::read::Reading;
use crate::input::{ALPHABETS, Game};
use crate::text::{Departure, Line, Note, ReadError, as_utf8, line_starts};

/// Whether the reader skipped lines in which [`find`](super::find) may find more.
pub fn has_skipped_lines(notes: &[Note]) -> bool {
    notes.iter().any(|note| matches!(note.departure(), Departure::Title | Departure::Output))
}

/// Where the reader skipped a labelled output, if it did.
pub fn output_line(notes: &[Note]) -> Option<u32> {
    notes.iter().find(|note| note.departure() == Departure::Output).map(Note::line)
}

/// The inputs of a text that the reader made `reading` of. The board itself is read again only if there are several.
pub fn inputs_with(reading: Reading, bytes: &[u8], game: Option<Game>) -> Result<Vec<Found>, ReadError> {
    let mut found = Found::whole(reading);
    if !has_skipped_lines(&found.reading.notes) {
        return Ok(vec![found]);
    }
    let text = as_utf8(bytes);
    let mut others = search::inputs_before_damage(titles(&text), game, &[]);
    if let Some(line) = output_line(&found.reading.notes) {
        let start = line_starts(&text).nth(line as usize - 1).unwrap_or(text.len());
        others.extend(search::inputs_before_damage(&text[start..], game, &[]));
        search::add_outputs(&text[start..], line, &mut found);
    }
    let all = if others.is_empty() { others } else { search::all_in(&text, game)? };
    Ok(if all.len() > 1 { all } else { vec![found] })
}

/// All that is above the input's first line.
fn titles(text: &[u8]) -> &[u8] {
    let mut line = Line::new(ALPHABETS);
    let mut length = 0;
    for end in line_starts(text).skip(1) {
        line.set(0, text[length..end].trim_ascii_end());
        if !(line.is_blank() || line.is_fence() || line.is_title()) {
            break;
        }
        length = end;
    }
    &text[..length]
}
