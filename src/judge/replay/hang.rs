//! A run without end: where the board stopped changing, and the loop that goes round.

use super::arrays::changes;
use super::faults::grouped;
use super::log::Kind;
use super::model::{Finding, LineNote};
use super::own_board::OwnBoard;
use super::trace::Trace;
use crate::text::counted;

/// For each cell: enough to see a few passes of the loop, while the rest would only repeat them.
const ACCESSES_LISTED: usize = 40;

pub struct Hang {
    pub finding: Finding,
    pub line_notes: Vec<LineNote>,
    /// The last that is worth listing.
    pub last_moment: usize,
}

impl Hang {
    pub fn of(trace: &Trace, own: Option<&OwnBoard>) -> Self {
        let listed = ACCESSES_LISTED * trace.size().area();
        let settled = own.map_or_else(|| last_change(trace), OwnBoard::last_take);
        let is_long = trace.run.log.is_cut || trace.end() > 4 * listed;
        let is_restless = is_long && 10 * settled > 9 * trace.end();
        let moment = if is_restless { settled.min(listed) } else { settled };
        let mut detail = match trace.accesses().find(|entry| entry.moment == settled) {
            _ if is_restless => "Cells were still being changed when the recording ended.".into(),
            Some(last) => {
                format!("The board stopped changing after line {} {}.", last.event.line, last.event.describe())
            }
            None => "The board never changed.".into(),
        };
        detail.extend(own.filter(|_| !is_restless).map(|own| cells_left(own.empty_cells())));

        // An outer loop that waits for an inner one makes no passes meanwhile, and an inner one is begun anew.
        let endless = trace.run.log.loops.iter().filter(|each| each.passes > 1).max_by_key(|each| each.statements);
        let line_notes = endless
            .map(|each| LineNote { line: each.line, text: format!("went round {} times", grouped(each.passes)) });
        let headline = line_notes.as_ref().map_or("The program did not finish.".into(), |note| {
            format!("Line {} begins a loop that {}, and had not ended.", note.line, note.text)
        });
        let finding = Finding { headline, detail, moment, line: endless.map(|each| each.line), ..Finding::default() };
        Self { finding, line_notes: line_notes.into_iter().collect(), last_moment: moment + listed }
    }
}

/// The moment of the last write that changed an array.
fn last_change(trace: &Trace) -> usize {
    let layers = trace.layers();
    let changes = layers.values().flat_map(|entries| changes(&trace.run.board, entries));
    let writes = changes.filter(|(_, entry)| entry.is_access && entry.event.kind != Kind::Read);
    writes.map(|(_, entry)| entry.moment).max().unwrap_or(0)
}

fn cells_left((empty, unreachable): (usize, usize)) -> String {
    match empty {
        0 => " No empty cell is left.".into(),
        _ if empty == unreachable => format!(" That leaves {}, which nobody can reach.", counted(empty, "empty cell")),
        _ => format!(" That leaves {} that should be taken.", counted(empty - unreachable, "empty cell")),
    }
}
