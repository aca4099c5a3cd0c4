//! A run's events, laid on its board.

use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

use super::log::{Array, Event, Kind, Value};
use super::model::{Access, Place};
use super::placement::{Placement, Placements};
use super::run::Run;
use crate::grid::{Cell, Size};

const MAX_VARIABLES_SHOWN: usize = 7;

pub struct Trace<'a> {
    pub run: &'a Run,
    pub entries: Vec<Entry<'a>>,
}

/// An event of an array that is shaped like the board.
#[derive(Clone, Copy)]
pub struct Entry<'a> {
    pub event: &'a Event,
    pub placement: Placement,
    /// The cell of the element, if it has one.
    pub cell: Option<Cell>,
    /// The first moment at which the event is past.
    pub moment: usize,
    /// False for what was only seen, and for what an earlier data set did.
    pub is_access: bool,
}

/// One board's worth of an array.
pub type Layer = (Array, Vec<i64>);

impl<'a> Trace<'a> {
    /// The events before `start` only say what the arrays hold at moment 0.
    pub fn new(run: &'a Run, placements: &Placements, start: usize) -> Self {
        let size = run.board.size();
        let mut moment = 0;
        let entries = run.log.events.iter().enumerate().filter_map(|(index, event)| {
            let placement = *placements.get(&event.array)?;
            let is_access = index >= start && event.kind != Kind::Seen;
            moment += usize::from(is_access);
            let cell = placement.place(event, size).cell(size).filter(|_| event.value != Value::OutOfBounds);
            Some(Entry { event, placement, cell, moment, is_access })
        });
        Self { run, entries: entries.collect() }
    }

    pub fn until(&self, moment: usize) -> Self {
        Self {
            run: self.run,
            entries: self.entries.iter().copied().take_while(|entry| entry.moment <= moment).collect(),
        }
    }

    pub fn size(&self) -> Size {
        self.run.board.size()
    }

    pub fn end(&self) -> usize {
        self.entries.last().map_or(0, |entry| entry.moment)
    }

    pub fn accesses(&self) -> impl DoubleEndedIterator<Item = &Entry<'a>> + Clone {
        self.entries.iter().filter(|entry| entry.is_access)
    }

    /// The layers that were accessed, with all their entries.
    pub fn layers(&self) -> BTreeMap<Layer, Vec<Entry<'a>>> {
        let mut layers = BTreeMap::<_, Vec<_>>::new();
        for entry in &self.entries {
            layers.entry(entry.layer()).or_default().push(*entry);
        }
        layers.retain(|_, entries| entries.iter().any(|entry| entry.is_access));
        layers
    }

    /// Where to draw an entry: outside the board if its index is, unless that wrapped round to a cell.
    pub fn place(&self, entry: &Entry) -> Place {
        entry.cell.map_or_else(|| entry.placement.meant_place(entry.event, self.size()), Place::from)
    }

    /// Every access in words. `key` is a variable that is always shown.
    pub fn history(&self, probes: &[Trace], key: Option<&str>) -> Vec<Access> {
        let telling = telling_variables(probes.iter().chain([self]), key);
        let access = |entry: &Entry| {
            let Event { line, kind, ref variables, .. } = *entry.event;
            let shown =
                variables.iter().filter(|(name, _)| telling.get(&line).is_none_or(|names| names.contains(name)));
            let shown: Vec<_> =
                shown.take(MAX_VARIABLES_SHOWN).map(|(name, value)| format!("{name} {value}")).collect();
            let place = self.place(entry);
            Access {
                line,
                place,
                is_write: kind != Kind::Read,
                text: entry.event.describe(),
                variables: shown.join(" · "),
            }
        };
        self.accesses().map(access).collect()
    }
}

impl Entry<'_> {
    pub fn layer(&self) -> Layer {
        (self.event.array.clone(), self.placement.layer(self.event))
    }

    pub fn layer_name(&self) -> String {
        self.placement.layer_name(&self.event.array, &self.placement.layer(self.event))
    }
}

/// For each line, the variables that change most often from one of its accesses to the next.
fn telling_variables<'a>(
    traces: impl Iterator<Item = &'a Trace<'a>>,
    key: Option<&str>,
) -> BTreeMap<u32, Vec<Rc<str>>> {
    let mut changes = BTreeMap::<u32, BTreeMap<&Rc<str>, usize>>::new();
    for trace in traces {
        let mut latest = BTreeMap::new();
        for Entry { event, .. } in trace.accesses() {
            let Some(before) = latest.insert(event.line, *event) else { continue };
            for (name, _) in event.variables.iter().filter(|(name, value)| before.variable(name) != Some(*value)) {
                *changes.entry(event.line).or_default().entry(name).or_default() += 1;
            }
        }
    }
    let most_changed = |counts: BTreeMap<&Rc<str>, usize>| {
        let mut names: Vec<_> = counts.keys().map(|&name| Rc::clone(name)).collect();
        names.sort_by_key(|name| (Some(&**name) != key, std::cmp::Reverse(counts[name])));
        names.truncate(MAX_VARIABLES_SHOWN);
        names
    };
    changes.into_iter().map(|(line, counts)| (line, most_changed(counts))).collect()
}

/// The lines that only ever go over the board once, in order, as reading it in or counting it up does.
pub fn sweeping_lines(probes: &[Trace]) -> BTreeSet<u32> {
    let mut is_sweep = BTreeMap::new();
    for trace in probes {
        let mut latest = BTreeMap::new();
        for entry in trace.accesses().filter(|entry| entry.cell.is_some() && entry.event.kind != Kind::Twin) {
            let indices: Vec<_> = entry.event.indices.iter().map(|index| index.actual).collect();
            if let Some(before) = latest.insert((entry.event.line, &entry.event.array), indices.clone()) {
                *is_sweep.entry(entry.event.line).or_insert(true) &= before <= indices;
            }
        }
    }
    is_sweep.into_iter().filter_map(|(line, is_sweep)| is_sweep.then_some(line)).collect()
}
