//! A Kilani program's own board against the rules': the view, the first wrong cell, and what to say of each cell.

use std::collections::BTreeSet;

use super::log::Kind;
use super::model::{CellChange, CellLook, Finding, RightBoard, Step, View, ViewKind, opening};
use super::owners::{Owners, Take};
use super::trace::{Entry, Trace};
use crate::grid::{Cell, Grid};
use crate::judge::contrast::Holding;
use crate::kilani::timeline::Timeline;
use crate::kilani::{Board, cell_name};

pub const RULES_TITLE: &str = "By the rules";

pub struct OwnBoard<'a> {
    trace: &'a Trace<'a>,
    owners: Owners,
    sweeps: &'a BTreeSet<u32>,
    timeline: Timeline,
    right: Grid<Holding>,
}

impl<'a> OwnBoard<'a> {
    pub fn new(board: &Board, trace: &'a Trace, owners: Owners, sweeps: &'a BTreeSet<u32>) -> Self {
        let timeline = Timeline::of(board);
        let holding = |cell| Holding::at_end(board.contents()[cell], timeline.claims()[cell].player());
        Self { trace, owners, sweeps, right: Grid::from_fn(board.size(), holding), timeline }
    }

    pub fn view(&self) -> View {
        let size = self.right.size();
        let mut changes =
            opening(self.trace.run.board.contents().values().iter().map(|&content| CellLook::of(Holding::of(content))));
        let mut steps = Vec::new();
        for take in &self.owners.takes {
            let is_wrong = self.is_wrong(take);
            let look = CellLook { is_wrong, ..CellLook::of(take.holding) };
            changes.push(CellChange { moment: take.moment, cell: size.index_of(take.cell), look });
            steps.push(Step { moment: take.moment, player: take.holding.player(), is_wrong });
        }
        let look = CellLook { is_wrong: true, ..CellLook::of(Holding::Nobody) };
        let moment = self.last_take();
        changes.extend(self.missed().map(|cell| CellChange { moment, cell: size.index_of(cell), look: look.clone() }));
        let looks = self.right.values().iter().copied().map(CellLook::of).collect();
        let right = Some(RightBoard { title: RULES_TITLE.into(), looks });
        View { title: "Who holds each cell".into(), kind: ViewKind::Owners, changes, steps, right }
    }

    /// The first cell that went to the wrong player, or else the earliest that was missed.
    pub fn first_wrong(&self) -> Option<Finding> {
        if let Some(take) = self.owners.takes.iter().find(|take| self.is_wrong(take)) {
            let headline =
                format!("Line {} gave {} to player {}.", take.line, cell_name(take.cell), take.holding.player()?);
            let detail = [self.truth(take.cell), self.looks_before(take)].join(" ").trim_end().into();
            let place = Some(take.cell.into());
            return Some(Finding { headline, detail, view: 0, moment: take.moment, place, line: Some(take.line) });
        }
        let cell = self.missed().min_by_key(|&cell| self.timeline.claims()[cell])?;
        let headline = format!("Nobody took {}.", cell_name(cell));
        let detail = format!("{} {}", self.truth(cell), self.looks(cell));
        Some(Finding { headline, detail, view: 0, moment: self.last_take(), place: Some(cell.into()), line: None })
    }

    /// The variable that holds the owner, if one does.
    pub fn variable(&self) -> Option<&str> {
        self.owners.variable.as_deref()
    }

    pub fn last_take(&self) -> usize {
        self.owners.takes.last().map_or(0, |take| take.moment)
    }

    /// The empty cells that are left, and how many of those the rules leave empty too.
    pub fn empty_cells(&self) -> (usize, usize) {
        let empty = self.owners.holdings.entries().filter(|&(_, holding)| holding == Holding::Nobody);
        (empty.clone().count(), empty.filter(|&(cell, _)| self.right[cell] == Holding::Nobody).count())
    }

    pub fn cell_notes(&self) -> Vec<String> {
        let note = |(cell, holding): (Cell, Holding)| match (holding, self.right[cell]) {
            (Holding::Nobody, Holding::Held(_)) => format!("{} {}", self.truth(cell), self.looks(cell)),
            _ => self.truth(cell),
        };
        self.owners.holdings.entries().map(note).collect()
    }

    /// A program may put a cell right later, so only a wrong owner that stays counts.
    fn is_wrong(&self, take: &Take) -> bool {
        take.holding != self.right[take.cell] && take.holding == self.owners.holdings[take.cell]
    }

    /// A run that was cut off has missed nothing.
    fn missed(&self) -> impl Iterator<Item = Cell> {
        let is_missed =
            |&cell: &Cell| self.owners.holdings[cell] == Holding::Nobody && self.right[cell] != Holding::Nobody;
        self.right.size().cells().filter(is_missed).filter(|_| self.trace.run.scores.is_some())
    }

    fn truth(&self, cell: Cell) -> String {
        let step = self.timeline.claims()[cell].moment().and_then(|moment| self.timeline.step(moment));
        match (step.zip(self.timeline.way_back(cell).get(1)), self.right[cell]) {
            (Some((step, &from)), _) => format!(
                "It is player {}'s, who should reach it in round {}, at step {} of the turn, from {}.",
                step.player,
                step.round,
                step.number,
                cell_name(from)
            ),
            (None, Holding::Piece(player)) => format!("It is player {player}'s castle."),
            (None, Holding::Wall) => "It is a wall.".into(),
            (None, _) => "Nobody can reach it.".into(),
        }
    }

    /// Why the rightful owner did not get there first, as far as the log shows.
    fn looks_before(&self, take: &Take) -> String {
        let Some(&from) = self.timeline.way_back(take.cell).get(1) else { return String::new() };
        let earlier = self.owners.takes.iter().rfind(|other| other.cell == from && other.moment < take.moment);
        match (earlier, self.right[from]) {
            (Some(earlier), right) if earlier.holding == right => {
                "The program had given that neighbour to the right player, but had not gone on from it to this cell."
                    .into()
            }
            (None, Holding::Held(_)) => "The program had not yet taken that neighbour.".into(),
            _ => String::new(),
        }
    }

    /// Whether the search read the cell, and what it found.
    fn looks(&self, cell: Cell) -> String {
        let reads = self.trace.accesses().filter(|entry| entry.cell == Some(cell) && entry.event.kind == Kind::Read);
        let (sweeping, searching) = reads.partition::<Vec<&Entry>, _>(|entry| self.sweeps.contains(&entry.event.line));
        match searching.last() {
            Some(last) => {
                let often = if searching.len() == 1 {
                    "once:".into()
                } else {
                    format!("{} times: in the end", searching.len())
                };
                format!("The program looked at it {often} line {} {}.", last.event.line, last.event.describe())
            }
            None if self.trace.run.log.is_cut => "The program had not looked at it when the recording ended.".into(),
            None if sweeping.is_empty() => "The program never looked at it.".into(),
            None => "The program never looked at it, except in going over the whole board.".into(),
        }
    }
}
