//! A Kilani program's own board: guess where it keeps each cell's owner, and keep the guesses that add up.

use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

use super::log::{Array, Kind};
use super::run::{Board, Run};
use super::trace::{Entry, Trace};
use crate::grid::{Cell, Content, Grid, Player};
use crate::judge::contrast::Holding;
use crate::text::counted;

/// Fewer could add up by chance.
const LEAST_PROBES: usize = 2;
/// Far more than a solution has. They bound the guesses on a log that is made to be slow.
const MAX_LINES: usize = 16;
const MAX_NAMES: usize = 48;

/// One way to read owners from a program's writes.
#[derive(Clone, Debug)]
pub struct Reading {
    array: Array,
    /// Or else every line that is not a sweep.
    line: Option<u32>,
    source: Source,
    /// What stands for player 1, and what each later player adds to that.
    numbering: (i64, i64),
    /// Whether a cell stays with the first player that it is written for.
    keeps_first: bool,
    /// Whether a write can take a wall or a castle.
    takes_any: bool,
}

#[derive(Clone, Debug)]
enum Source {
    Value,
    Layer,
    Variable(Rc<str>),
    /// Each player has a layer of rounds, or of steps that the speed turns into rounds, and the earliest wins.
    Earliest {
        is_in_steps: bool,
    },
}

const NUMBERINGS: [(i64, i64); 6] = [(1, 1), (0, 1), ('1' as i64, 1), ('a' as i64, 1), ('A' as i64, 1), (-1, -1)];

#[derive(Clone, Copy, Debug)]
pub struct Take {
    pub moment: usize,
    pub line: u32,
    pub cell: Cell,
    pub holding: Holding,
}

pub struct Owners {
    pub takes: Vec<Take>,
    pub holdings: Grid<Holding>,
    /// The variable that holds the owner, if one does.
    pub variable: Option<Rc<str>>,
    /// How they were read, and what that was checked against.
    pub note: String,
}

/// The owners in `shown`, or why they cannot be told.
pub fn owners(shown: &Trace, probes: &[Trace], sweeps: &BTreeSet<u32>) -> Result<Owners, String> {
    let refuse = |why: &str| format!("Who holds each cell is not drawn: {why}.");
    let answered = probes.iter().filter(|probe| probe.run.scores.is_some() && !probe.run.log.is_cut);
    let probes: Vec<_> = answered.map(|probe| Writes::of(probe, sweeps)).collect();
    if probes.len() < LEAST_PROBES {
        return Err(refuse("the program answered on too few other boards to check a reading of its arrays"));
    }
    let shown = Writes::of(shown, sweeps);
    let mut guesses = guesses(&probes[0]);
    // Layers cannot be compared before they are complete.
    guesses.retain(|guess| shown.run.scores.is_some() || !matches!(guess.source, Source::Earliest { .. }));
    let holds = |reading: &Reading, writes: &Writes| {
        writes.run.scores.as_ref().is_none_or(|scores| writes.totals(reading) == *scores)
    };
    // One that finds nothing would add up for any program that counts only the castles.
    let takes_cells = |reading: &Reading| probes.iter().any(|writes| !writes.follow(reading).0.is_empty());
    let mut kept = guesses
        .iter()
        .filter(|reading| probes.iter().chain([&shown]).all(|writes| holds(reading, writes)) && takes_cells(reading));
    let Some(reading) = kept.next() else {
        let is_right = |reading: &&Reading| {
            probes.iter().chain([&shown]).all(|writes| writes.totals(reading) == writes.run.right_scores)
        };
        return Err(refuse(&guesses.iter().find(is_right).map_or_else(
            || "none of the program's arrays holds owners that add up to its output".into(),
            |reading| format!("read from {reading}, the cells add up to the right answer, but not to the output. Look at how they are counted"),
        )));
    };
    let (takes, holdings) = shown.follow(reading);
    let has_answer = shown.run.scores.is_some();
    // In a run that was cut off, one array may just be ahead of another.
    let clash =
        |(a, b): (&Holding, &Holding)| a != b && (has_answer || matches!((a, b), (Holding::Held(_), Holding::Held(_))));
    if kept.any(|other| shown.follow(other).1.values().iter().zip(holdings.values()).any(clash)) {
        return Err(refuse("two readings of the program's arrays add up to its output, and they disagree"));
    }
    let boards = format!("{}on {}", if has_answer { "here and " } else { "" }, counted(probes.len(), "other board"));
    let note = format!("Who holds a cell is read from {reading}, which adds up to the program's output {boards}.");
    let variable = if let Source::Variable(name) = &reading.source { Some(Rc::clone(name)) } else { None };
    Ok(Owners { takes, holdings, variable, note })
}

/// The plainest first.
fn guesses(probe: &Writes) -> Vec<Reading> {
    let mut guesses = Vec::new();
    for (&array, entries) in &probe.by_array {
        let lines: BTreeSet<_> = entries.iter().map(|entry| entry.event.line).collect();
        let mut names = Vec::new();
        for (name, _) in entries.iter().rev().flat_map(|entry| entry.event.variables.iter()) {
            if names.len() < MAX_NAMES && !names.contains(name) {
                names.push(Rc::clone(name));
            }
        }
        for source in [Source::Value, Source::Layer].into_iter().chain(names.into_iter().map(Source::Variable)) {
            for line in [None].into_iter().chain(lines.iter().take(MAX_LINES).copied().map(Some)) {
                for numbering in NUMBERINGS {
                    guesses.extend([(false, true), (false, false), (true, false), (true, true)].map(
                        |(keeps_first, takes_any)| Reading {
                            array: array.clone(),
                            line,
                            source: source.clone(),
                            numbering,
                            keeps_first,
                            takes_any,
                        },
                    ));
                }
            }
        }
        for numbering in &NUMBERINGS[..2] {
            guesses.extend([false, true].map(|is_in_steps| Reading {
                array: array.clone(),
                line: None,
                source: Source::Earliest { is_in_steps },
                numbering: *numbering,
                keeps_first: false,
                takes_any: false,
            }));
        }
    }
    let is_sweep = |line: u32| probe.sweeps.contains(&line);
    guesses.sort_by_key(|guess| {
        let is_indirect = guess.line.is_some_and(is_sweep) || matches!(guess.source, Source::Earliest { .. });
        (is_indirect, !matches!(guess.source, Source::Value), guess.line.is_some())
    });
    guesses
}

impl Reading {
    fn player(&self, entry: &Entry, players: usize) -> Option<Player> {
        let number = match &self.source {
            Source::Value => entry.event.value.number()?,
            Source::Layer | Source::Earliest { .. } => *entry.placement.layer(entry.event).first()?,
            Source::Variable(name) => entry.event.variable(name)?.number()?,
        };
        let (first, stride) = self.numbering;
        let index = usize::try_from(number.checked_sub(first)?.checked_mul(stride)?).ok()?;
        (index < players).then(|| Player::from_index(index))
    }
}

impl std::fmt::Display for Reading {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let writer = self.line.map_or("the program".into(), |line| format!("line {line}"));
        let array = &self.array;
        match &self.source {
            Source::Value => write!(f, "the value that {writer} writes to {array}"),
            Source::Layer => write!(f, "the layer of {array} that {writer} writes to"),
            Source::Variable(name) => write!(f, "the variable {name} when {writer} writes to {array}"),
            Source::Earliest { is_in_steps: false } => write!(f, "the layer of {array} that ends least there"),
            Source::Earliest { is_in_steps: true } => {
                write!(f, "the layer of {array} that ends least there, once divided by its player's speed")
            }
        }
    }
}

/// One run's writes to cells of the board.
struct Writes<'a> {
    run: &'a Run,
    by_array: BTreeMap<&'a Array, Vec<Entry<'a>>>,
    sweeps: &'a BTreeSet<u32>,
}

impl<'a> Writes<'a> {
    fn of(trace: &Trace<'a>, sweeps: &'a BTreeSet<u32>) -> Self {
        let mut by_array = BTreeMap::<_, Vec<_>>::new();
        for entry in trace.accesses().filter(|entry| entry.event.kind != Kind::Read) {
            by_array.entry(&entry.event.array).or_default().push(*entry);
        }
        Self { run: trace.run, by_array, sweeps }
    }

    /// Each change of a cell's owner, and the board at the end.
    fn follow(&self, reading: &Reading) -> (Vec<Take>, Grid<Holding>) {
        let given = self.run.board.contents();
        let mut holdings = given.map(Holding::of);
        let mut takes = Vec::new();
        for entry in self.deciding(reading) {
            let line = entry.event.line;
            let Some(cell) = entry.cell else { continue };
            let Some(player) = reading.player(entry, self.run.right_scores.len()) else { continue };
            let holding = Holding::at_end(given[cell], Some(player));
            let is_kept = reading.keeps_first && matches!(holdings[cell], Holding::Held(_));
            if holding != holdings[cell] && !is_kept && (reading.takes_any || given[cell] == Content::EMPTY) {
                holdings[cell] = holding;
                takes.push(Take { moment: entry.moment, line, cell, holding });
            }
        }
        (takes, holdings)
    }

    /// The writes that `reading` goes by, in order.
    fn deciding(&self, reading: &Reading) -> Vec<&Entry<'a>> {
        let entries = self.by_array.get(&reading.array).into_iter().flatten();
        let (Source::Earliest { is_in_steps }, Board::Kilani(board)) = (&reading.source, &self.run.board) else {
            let is_read_from = |line| reading.line.map_or_else(|| !self.sweeps.contains(&line), |own| own == line);
            return entries.filter(|entry| is_read_from(entry.event.line)).collect();
        };
        let latest: BTreeMap<_, _> =
            entries.filter_map(|entry| Some(((entry.cell?, reading.player(entry, board.players())?), entry))).collect();
        let mut earliest = BTreeMap::new();
        for ((cell, player), entry) in latest {
            // Any other value is a mark for "not reached".
            let Some(time) =
                entry.event.value.number().filter(|&time| (1..=board.size().area() as i64).contains(&time))
            else {
                continue;
            };
            let round = (time as u32).div_ceil(if *is_in_steps { board.speeds()[player.index()] } else { 1 });
            if earliest.get(&cell).is_none_or(|&(least, _)| round < least) {
                earliest.insert(cell, (round, entry));
            }
        }
        let mut entries: Vec<_> = earliest.into_values().map(|(_, entry)| entry).collect();
        entries.sort_by_key(|entry| entry.moment);
        entries
    }

    fn totals(&self, reading: &Reading) -> Vec<u32> {
        let mut totals = vec![0; self.run.right_scores.len()];
        for player in self.follow(reading).1.values().iter().filter_map(|holding| holding.player()) {
            totals[player.index()] += 1;
        }
        totals
    }
}
