//! From checked runs to a replay: the views, and the finding that matters most.

use super::arrays::Heat;
use super::distances::Comparison;
use super::log::Kind;
use super::model::{Finding, Replay, View};
use super::own_board::OwnBoard;
use super::run::{Board, Run};
use super::trace::{Trace, sweeping_lines};
use super::{arrays, distances, faults, growth, hang, owners, placement};
use crate::judge::session::Ending;

const MAX_LAYERS: usize = 40;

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
    let whole = Trace::new(run, &placements, runs.start);
    let sweeps = sweeping_lines(&probes);
    let mut replay = Replay { board: run.board.input().to_string(), ..Replay::default() };
    if run.data_sets > 1 {
        replay.notes.push(format!("This is data set {}. The arrays start as the one before left them.", run.data_sets));
    }

    let own = match &run.board {
        Board::Kilani(board) => {
            let owners = owners::owners(&whole, &probes, &sweeps);
            replay.notes.push(owners.as_ref().map_or_else(String::clone, |owners| owners.note.clone()));
            owners.ok().map(|owners| OwnBoard::new(board, &whole, owners, &sweeps))
        }
        Board::Influence(_) => None,
    };
    let own = own.as_ref();
    replay.cell_notes = own.map_or_else(|| vec![String::new(); whole.size().area()], OwnBoard::cell_notes);
    replay.views.extend(own.map(OwnBoard::view));

    let hang = (run.ending == Ending::TimedOut && runs.pair.is_none()).then(|| hang::Hang::of(&whole, own));
    let trace = whole.until(hang.as_ref().map_or(usize::MAX, |hang| hang.last_moment));
    if trace.end() < whole.end() {
        replay.notes.push(format!("Only the first {} accesses are listed.", faults::grouped(trace.end() as u64)));
    }
    let comparisons = add_layers(&trace, &probes, &mut replay.views);
    if trace.end() > 0 {
        replay.views.push(arrays::reads_view(&trace));
    }

    // A finding about an access opens on its array, unless the program's own board is known.
    let views = &replay.views;
    let on_its_array = |finding: Finding| {
        let entry = trace.accesses().find(|entry| entry.moment == finding.moment).filter(|_| own.is_none());
        let view = entry.and_then(|entry| views.iter().position(|view| view.title == entry.layer_name()));
        Finding { view: view.unwrap_or(0), ..finding }
    };
    let mut findings = Vec::new();
    if let Some(pair) = runs.pair {
        let (finding, line_notes) = growth::finding(pair, &trace);
        findings.push(Finding { view: views.len().saturating_sub(1), ..finding });
        replay.line_notes = line_notes;
    } else if let Some(hang) = hang {
        findings.push(on_its_array(hang.finding));
        replay.line_notes = hang.line_notes;
    } else if run.ending != Ending::Exited {
        findings.push(on_its_array(faults::crash(&trace)));
    }
    findings.extend(own.and_then(OwnBoard::first_wrong));
    if run.ending == Ending::Exited && !run.is_right() {
        findings.extend(comparisons.iter().find_map(|(view, each)| each.finding(&views[*view].title, *view)));
        findings.extend(faults::shared_rows(&trace).or_else(|| faults::stray_index(&trace)).map(on_its_array));
    }
    let right_layers: Vec<_> = comparisons.iter().map(|&(view, _)| views[view].title.as_str()).collect();
    let mut findings = findings.into_iter();
    replay.finding = findings.next().unwrap_or_else(|| no_fault(&trace, own, &right_layers));
    replay.notes.splice(..0, findings.map(|other| format!("{} {}", other.headline, other.detail)));
    replay.accesses = trace.history(&probes, own.and_then(OwnBoard::variable));
    replay
}

/// Adds a view of each layer, those that are written first. Gives the views that hold distances.
fn add_layers<'a>(trace: &Trace<'a>, probes: &[Trace], views: &mut Vec<View>) -> Vec<(usize, Comparison<'a>)> {
    let board = &trace.run.board;
    let probes: Vec<_> = probes.iter().map(|probe| (&probe.run.board, probe.layers())).collect();
    let mut layers: Vec<_> = trace.layers().into_iter().collect();
    layers.sort_by_key(|(_, entries)| entries.iter().all(|entry| entry.event.kind != Kind::Write));
    let mut comparisons = Vec::new();
    for (layer, entries) in layers.iter().take(MAX_LAYERS) {
        let elsewhere = probes.iter().filter_map(|(board, layers)| Some((*board, layers.get(layer)?.as_slice())));
        let comparison = distances::compare(board, entries, &elsewhere.collect::<Vec<_>>());
        // In a run that is right or unfinished, an array that differs is just used in another way.
        let is_wrong_run = trace.run.ending == Ending::Exited && !trace.run.is_right();
        let comparison = comparison.filter(|comparison| is_wrong_run || comparison.is_exact());
        // One scale for both boards, so that equal numbers look alike.
        let values = entries.iter().filter(|entry| entry.cell.is_some()).map(|entry| entry.event.value);
        let heat = Heat::of(values.chain(comparison.iter().flat_map(Comparison::right_values)), board.size().area());
        let mut view = arrays::layer_view(board, entries, heat);
        if let Some(comparison) = comparison {
            comparison.mark(board, heat, &mut view);
            comparisons.push((views.len(), comparison));
        }
        views.push(view);
    }
    comparisons
}

fn no_fault(trace: &Trace, own: Option<&OwnBoard>, right_layers: &[&str]) -> Finding {
    const ADVICE: &str = "Step through an array, or choose a cell to see its reads and writes.";
    let (headline, detail) = match (own, right_layers) {
        (Some(_), _) => ("Every cell went to the right player.".into(), ""),
        _ if trace.end() == 0 => (
            "No array that is shaped like the board was recorded.".into(),
            "A replay needs an array with a row and a column, as in a[i][j]. It cannot follow a flat array or a set.",
        ),
        _ if trace.run.is_right() => ("The answer is right.".into(), ADVICE),
        (None, []) => ("No one cell can be blamed.".into(), ADVICE),
        (None, layers) => (
            format!("The distances in {} come out right.", layers.join(", ")),
            "Look at how they are compared and counted: choose a cell to see each time that it was read.",
        ),
    };
    let moment = own.map_or(trace.end(), OwnBoard::last_take);
    Finding { headline, detail: detail.into(), moment, ..Finding::default() }
}
