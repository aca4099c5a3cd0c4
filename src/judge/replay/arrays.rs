//! Views that guess at nothing: what an array holds, and how often each cell was read.

use super::log::{Kind, Value};
use super::model::{CellChange, CellLook, Step, View, ViewKind, opening};
use super::run::Board;
use super::trace::{Entry, Trace};
use crate::grid::{Cell, Content, Grid, Player};
use crate::judge::contrast::Holding;

/// The entries of one layer that change what is known of a cell, each with that cell.
pub fn changes<'a>(board: &Board, entries: &[Entry<'a>]) -> Vec<(Cell, Entry<'a>)> {
    let mut values = Grid::filled(board.size(), None);
    let is_change = |&(cell, entry): &(Cell, Entry)| values[cell].replace(entry.event.value) != Some(entry.event.value);
    entries.iter().filter_map(|entry| Some((entry.cell?, *entry))).filter(is_change).collect()
}

pub fn layer_view(board: &Board, entries: &[Entry], heat: Heat) -> View {
    let size = board.size();
    let layer_changes = changes(board, entries);
    let mut changes = opening(size.cells().map(|cell| blank(board, cell)));
    // A recorder first sees an array when it is first used, and that is how it is drawn until then.
    let first = entries.iter().find(|entry| entry.is_access).map_or(0, |entry| entry.moment);
    for (cell, entry) in layer_changes {
        let moment = if entry.moment < first { 0 } else { entry.moment };
        changes.push(CellChange { moment, cell: size.index_of(cell), look: heat.look(board, cell, entry.event.value) });
    }
    let mut steps: Vec<Step> = Vec::new();
    for entry in entries.iter().filter(|entry| entry.is_access) {
        match (entry.event.kind, steps.last_mut()) {
            (Kind::Twin, Some(step)) if step.moment + 1 == entry.moment => step.moment = entry.moment,
            (Kind::Write | Kind::Twin, _) => steps.push(step(entry)),
            (Kind::Read | Kind::Seen, _) => {}
        }
    }
    if steps.is_empty() {
        steps.extend(entries.iter().filter(|entry| entry.is_access).map(step));
    }
    View { title: entries[0].layer_name(), kind: ViewKind::Array, changes, steps, right: None }
}

pub fn reads_view(trace: &Trace) -> View {
    let board = &trace.run.board;
    let size = board.size();
    let most = read_counts(trace).values().iter().copied().max().unwrap_or(0);
    let heat = Heat { most: most.into() };
    let mut counts = Grid::filled(size, 0);
    let mut changes = opening(size.cells().map(|cell| blank(board, cell)));
    let mut steps = Vec::new();
    for (cell, entry) in reads(trace) {
        counts[cell] += 1;
        let look = heat.look(board, cell, Value::Number(counts[cell]));
        changes.push(CellChange { moment: entry.moment, cell: size.index_of(cell), look });
        steps.push(step(entry));
    }
    View { title: "How often each cell was read".into(), kind: ViewKind::Reads, changes, steps, right: None }
}

pub fn read_counts(trace: &Trace) -> Grid<u32> {
    let mut counts = Grid::filled(trace.size(), 0);
    reads(trace).for_each(|(cell, _)| counts[cell] += 1);
    counts
}

fn reads<'a>(trace: &'a Trace) -> impl Iterator<Item = (Cell, &'a Entry<'a>)> {
    trace.accesses().filter(|entry| entry.event.kind == Kind::Read).filter_map(|entry| Some((entry.cell?, entry)))
}

fn step(entry: &Entry) -> Step {
    Step { moment: entry.moment, player: None, is_wrong: false }
}

fn blank(board: &Board, cell: Cell) -> CellLook {
    CellLook::of(if board.contents()[cell] == Content::WALL { Holding::Wall } else { Holding::Nobody })
}

/// Shades the numbers from 0 to `most`. Any other is likely a mark for "not yet".
#[derive(Clone, Copy)]
pub struct Heat {
    pub most: i64,
}

impl Heat {
    pub fn of(values: impl Iterator<Item = Value>, area: usize) -> Self {
        let numbers = values.filter_map(Value::number).filter(|&number| number <= area.max(Player::MAX_COUNT) as i64);
        Self { most: numbers.max().unwrap_or(0) }
    }

    pub fn look(self, board: &Board, cell: Cell, value: Value) -> CellLook {
        let blank = blank(board, cell);
        if let Value::Character(character) = value {
            let owner = Player::all(board.players()).find(|&player| board.symbol(Content::piece(player)) == character);
            return CellLook { holding: owner.map_or(blank.holding, Holding::Held), label: character.into(), ..blank };
        }
        let shaded = value.number().filter(|number| (0..=self.most).contains(number));
        CellLook { label: label(value), level: shaded.map(|number| number as f32 / self.most.max(1) as f32), ..blank }
    }
}

fn label(value: Value) -> String {
    match value {
        Value::Number(number @ 10_000..) => format!("{number:.0e}"),
        Value::Number(..-999) => "-…".into(),
        Value::Word("true" | "True") => "T".into(),
        Value::Word("false" | "False") => "F".into(),
        _ => value.to_string(),
    }
}
