//! The titles and outputs that the reader skips round an input. They may hold an answer, a verdict or another input.

use super::search::Search;
use super::{Found, Inventory};
use crate::input::ALPHABETS;
use crate::input::read::Reading;
use crate::text::{Departure, Note, ReadError, Scanner, as_utf8, line_starts};

/// Whether the reader skipped lines in which [`find`](super::find) may find more.
pub fn has_skipped_lines(notes: &[Note]) -> bool {
    notes.iter().any(|note| matches!(note.departure(), Departure::Title | Departure::Output))
}

/// Where the reader skipped a labelled output, if it did.
pub fn output_line(notes: &[Note]) -> Option<u32> {
    notes.iter().find(|note| note.departure() == Departure::Output).map(Note::line)
}

/// The boards of a text that the reader made `reading` of. The board itself is read again only if there are several.
pub fn boards_with(reading: Reading, bytes: &[u8]) -> Result<Inventory, ReadError> {
    if !has_skipped_lines(&reading.notes) {
        return Ok(Inventory { inputs: vec![Found::whole(reading)], damaged: Vec::new() });
    }
    let text = as_utf8(bytes);
    let start_of = |line: u32| line_starts(&text).nth(line as usize - 1).unwrap_or(text.len());
    let output_line = output_line(&reading.notes);
    let mut search = Search::new();
    search.scan(&text[..start_of(first_line_of_input(bytes)?)], 1)?;
    search.add(Found::whole(reading));
    if let Some(line) = output_line {
        search.scan(&text[start_of(line)..], line)?;
    }
    let mut inputs = search.finish().inputs;
    if inputs.len() > 1 {
        let mut search = Search::new();
        search.scan(&text, 1)?;
        let all = search.finish();
        if !all.inputs.is_empty() && all.count() > 1 {
            return Ok(all);
        }
    }
    // The reader has accepted the lines that it skipped, so nothing in them is damage.
    inputs.retain(|found| found.lines.is_none());
    Ok(Inventory { inputs, damaged: Vec::new() })
}

fn first_line_of_input(mut text: &[u8]) -> Result<u32, ReadError> {
    let mut scanner = Scanner::new(&mut text, ALPHABETS, 1)?;
    scanner.skip_titles()?;
    Ok(scanner.place().line)
}
