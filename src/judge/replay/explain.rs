//! From checked runs to a replay: the views, and the finding that matters most.

use super::log::Kind;
use super::model::{Finding, Replay, View};
use super::own_board::OwnBoard;
use super::run::{Board, Run};
use super::trace::{Trace, sweeping_lines};
use super::{arrays, distances, faults, growth, owners, placement};
use crate::judge::session::Ending;
use crate::text::counted;

const MAX_LAYERS: usize = 40;
/// Enough to see a few passes of a loop that goes round for ever.
const ACCESSES_AFTER_SETTLING: usize = 500;

pub struct Runs<'a> {
    pub shown: &'a Run,
    /// The events of earlier data sets.
    pub start: usize,
    pub probes: Vec<&'a Run>,
    /// The smaller and the larger, if they stand for a board on which the program is too slow.
    pub pair: Option<[&'a Run; 2]>,
}

pub fn explain(runs: &Runs) -> Replay {
    let run = runs.shown;
    // Earlier data sets have other boards, which would mislead.
    let voters: Vec<_> = runs.probes.iter().copied().chain((runs.start == 0).then_some(run)).collect();
    let placements = placement::placements(&voters);
    let probes: Vec<_> = runs.probes.iter().map(|probe| Trace::new(probe, &placements, 0)).collect();
    let mut trace = Trace::new(run, &placements, runs.start);
    let mut replay = Replay { board: run.board.input().to_string(), ..Replay::default() };
    if run.data_sets > 1 {
        replay.notes.push(format!("This is data set {}. The arrays start as the one before left them.", run.data_sets));
    }

    let is_endless = run.ending == Ending::TimedOut && runs.pair.is_none();
    let hang = is_endless.then(|| faults::hang(&trace, settled(&trace)));
    let sweeps = sweeping_lines(&probes);
    let owners = match run.board {
        Board::Kilani(_) => Some(owners::owners(&trace, &probes, &sweeps)),
        Board::Influence(_) => None,
    };
    replay
        .notes
        .extend(owners.as_ref().map(|owners| owners.as_ref().map_or_else(String::clone, |owners| owners.note.clone())));
    let owners = owners.and_then(Result::ok);
    let own_board = match (&run.board, &owners) {
        (Board::Kilani(board), Some(owners)) => Some(OwnBoard::new(board, &trace, owners, &sweeps)),
        _ => None,
    };
    replay.cell_notes =
        own_board.as_ref().map_or_else(|| vec![String::new(); trace.size().area()], OwnBoard::cell_notes);
    replay.views.extend(own_board.as_ref().map(OwnBoard::view));
    let wrong_cell = own_board.as_ref().and_then(OwnBoard::first_wrong);
    let left = own_board.as_ref().map(|own| cells_left(own.empty_cells()));
    let last_take = own_board.as_ref().map(OwnBoard::last_take);

    if let Some((hang, _)) = &hang {
        let kept = hang.moment.max(last_take.unwrap_or(0)) + ACCESSES_AFTER_SETTLING;
        if trace.end() > kept {
            trace.entries.retain(|entry| entry.moment <= kept);
            replay.notes.push(format!("Only {ACCESSES_AFTER_SETTLING} accesses after the last change are listed."));
        }
    }
    let wrong_distance = add_layers(&trace, &probes, &mut replay.views);
    // A finding about an access opens on its array, unless the program's own board is known.
    let on_its_array = |finding: Finding| {
        let entry = trace.accesses().find(|entry| entry.moment == finding.moment).filter(|_| owners.is_none());
        let view = entry.and_then(|entry| replay.views.iter().position(|view| view.title == entry.layer_name()));
        Finding { view: view.unwrap_or(0), ..finding }
    };
    (replay.finding, replay.line_notes) = match (runs.pair, hang, &run.ending) {
        (Some(pair), ..) => {
            let (finding, notes) = growth::finding(pair, &trace);
            (Finding { view: replay.views.len(), ..finding }, notes)
        }
        (_, Some((mut finding, notes)), _) => {
            finding.detail.extend(left);
            (on_its_array(finding), notes)
        }
        (.., Ending::Exited) if run.is_right() && wrong_cell.is_none() => (no_fault(&trace, last_take), Vec::new()),
        (.., Ending::Exited) => {
            let slip = faults::shared_rows(&trace).or_else(|| faults::stray_index(&trace)).map(on_its_array);
            let finding = match (wrong_cell.or(wrong_distance), slip) {
                (Some(wrong), Some(slip)) => {
                    replay.notes.insert(0, format!("{} {}", slip.headline, slip.detail));
                    wrong
                }
                (wrong, slip) => wrong.or(slip).unwrap_or_else(|| no_fault(&trace, last_take)),
            };
            (finding, Vec::new())
        }
        _ => (on_its_array(faults::crash(&trace)), Vec::new()),
    };
    if trace.end() > 0 {
        replay.views.push(arrays::reads_view(&trace));
    }
    replay.finding.view = replay.finding.view.min(replay.views.len().saturating_sub(1));
    replay.accesses = trace.history(&probes, owners.as_ref().and_then(|owners| owners.variable.as_deref()));
    replay
}

/// Adds a view of each layer, the most written first. Gives the first wrong distance in any of them.
fn add_layers(trace: &Trace, probes: &[Trace], views: &mut Vec<View>) -> Option<Finding> {
    let board = &trace.run.board;
    let mut layers: Vec<_> = trace.layers().into_iter().collect();
    layers.sort_by_key(|(_, entries)| entries.iter().all(|entry| entry.event.kind != Kind::Write));
    let mut finding = None;
    for (layer, entries) in layers.iter().take(MAX_LAYERS) {
        let mut view = arrays::layer_view(board, entries);
        if let Some(comparison) = distances::compare(trace, layer, entries, probes) {
            comparison.mark(board, &mut view);
            finding = finding.or_else(|| comparison.finding(&view.title, views.len()));
        }
        views.push(view);
    }
    finding
}

/// The moment of the last write that changed an array.
fn settled(trace: &Trace) -> usize {
    let layers = trace.layers();
    let changes = layers.values().flat_map(|entries| arrays::changes(&trace.run.board, entries));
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

fn no_fault(trace: &Trace, last_take: Option<usize>) -> Finding {
    let (headline, detail) = match (last_take, trace.run.is_right()) {
        (Some(_), _) => ("Every cell went to the right player.", ""),
        (None, _) if trace.end() == 0 => (
            "No array that is shaped like the board was recorded.",
            "Only arrays with a row and a column, as in a[i][j], are.",
        ),
        (None, true) => {
            ("The answer is right.", "Step through an array, or choose a cell to see its reads and writes.")
        }
        (None, false) => {
            ("No one cell can be blamed.", "Step through an array, or choose a cell to see its reads and writes.")
        }
    };
    let moment = last_take.unwrap_or(trace.end());
    Finding { headline: headline.into(), detail: detail.into(), moment, ..Finding::default() }
}
