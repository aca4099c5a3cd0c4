//! Which arrays are shaped like the board, and how their indices lie on it.

use std::collections::{BTreeMap, BTreeSet};

use super::log::{Array, Event, Index, Kind, Value};
use super::model::Place;
use super::run::Run;
use crate::grid::{Content, Size};

/// No probe has this many players, so an array of something for each player spans fewer rows.
const LEAST_SPAN: usize = 5;
const MAX_ARRAYS: usize = 24;
/// The start of a run tells enough, and sixteen placements are tried on it.
const MAX_EVENTS_TRIED: usize = 12_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Placement {
    /// Where the two indices of the cell begin. The others choose a layer.
    axis: usize,
    /// What each of the two counts from.
    origin: [i64; 2],
    is_transposed: bool,
}

pub type Placements = BTreeMap<Array, Placement>;

/// `runs` all have a say, since a tiny board alone fits many placements.
pub fn placements(runs: &[&Run]) -> Placements {
    let mut arrays = BTreeMap::<&Array, Vec<Vec<&Event>>>::new();
    for (index, run) in runs.iter().enumerate() {
        for event in &run.log.events {
            arrays.entry(&event.array).or_insert_with(|| vec![Vec::new(); runs.len()])[index].push(event);
        }
    }
    let has_answer = runs.iter().any(|run| run.scores.is_some());
    let place = |(array, events): (&Array, Vec<Vec<&Event>>)| {
        let fits = Placement::all(array.rank).map(|placement| {
            (
                placement,
                runs.iter().zip(&events).map(|(run, events)| Fit::of(placement, run, events)).collect::<Vec<_>>(),
            )
        });
        let (placement, fits) = fits.min_by_key(|(_, fits)| -fits.iter().map(|fit| fit.score).sum::<i64>())?;
        // A program that always stops early touches little, so then room for the board is enough.
        let is_shaped = fits.iter().any(|fit| fit.is_spanning || (fit.is_covering && !has_answer));
        is_shaped.then(|| (array.clone(), placement))
    };
    arrays.into_iter().filter_map(place).take(MAX_ARRAYS).collect()
}

impl Placement {
    /// The likeliest first.
    fn all(rank: usize) -> impl Iterator<Item = Self> {
        let axes = [rank - 2, 0].into_iter().take(if rank == 2 { 1 } else { 2 });
        axes.flat_map(|axis| [false, true].map(|is_transposed| (axis, is_transposed))).flat_map(
            |(axis, is_transposed)| [[0, 0], [1, 1], [1, 0], [0, 1]].map(|origin| Self { axis, origin, is_transposed }),
        )
    }

    /// Where the element lies.
    pub fn place(self, event: &Event, size: Size) -> Place {
        self.locate(event, size, |index| index.actual)
    }

    /// Where the program meant, even if a negative index took it elsewhere.
    pub fn meant_place(self, event: &Event, size: Size) -> Place {
        self.locate(event, size, |index| index.written)
    }

    fn locate(self, event: &Event, size: Size, pick: fn(Index) -> i64) -> Place {
        let coordinate = |which: usize, count: u32| {
            pick(event.indices[self.axis + which]).saturating_sub(self.origin[which]).clamp(-1, count.into()) as i32
        };
        let row = usize::from(self.is_transposed);
        Place { row: coordinate(row, size.rows), column: coordinate(1 - row, size.columns) }
    }

    pub fn layer(self, event: &Event) -> Vec<i64> {
        let others = event.indices[..self.axis].iter().chain(&event.indices[self.axis + 2..]);
        others.map(|index| index.actual).collect()
    }

    pub fn layer_name(self, array: &Array, layer: &[i64]) -> String {
        if layer.is_empty() {
            return array.to_string();
        }
        let mut indices: Vec<_> = layer.iter().map(i64::to_string).collect();
        if self.axis == 0 {
            indices.splice(..0, ["·".into(), "·".into()]);
        }
        array.subscripted(&indices)
    }
}

/// How well a placement explains what one run did with an array.
struct Fit {
    score: i64,
    /// Whether the run went over the array as over a board, or kept the board's symbols in it.
    is_spanning: bool,
    is_covering: bool,
}

impl Fit {
    fn of(placement: Placement, run: &Run, events: &[&Event]) -> Self {
        let contents = run.board.contents();
        let size = contents.size();
        let mut known = BTreeSet::new();
        let mut symbols = BTreeSet::new();
        let mut touched = BTreeSet::new();
        let mut writes = BTreeSet::new();
        for event in events.iter().take(MAX_EVENTS_TRIED) {
            let place = placement.place(event, size);
            if event.kind == Kind::Write {
                writes.insert((event.line, place));
            }
            let Some(cell) = place.cell(size).filter(|_| event.value != Value::OutOfBounds) else { continue };
            known.insert(cell);
            if event.value == Value::Character(run.board.symbol(contents[cell])) {
                symbols.insert(cell);
            }
            if event.kind != Kind::Seen {
                touched.insert(cell);
            }
        }
        let weigh = |&(_, place): &(u32, Place)| match place.cell(size) {
            None => -2,
            Some(cell) if contents[cell] == Content::WALL => 0,
            Some(_) => 2,
        };
        let rows: BTreeSet<_> = touched.iter().map(|cell| cell.row).collect();
        let columns: BTreeSet<_> = touched.iter().map(|cell| cell.column).collect();
        let is_roomy = size.rows.min(size.columns) as usize >= LEAST_SPAN;
        Self {
            score: writes.iter().map(weigh).sum::<i64>() + (touched.len() + 4 * symbols.len()) as i64,
            is_spanning: rows.len().min(columns.len()) >= LEAST_SPAN || (is_roomy && 2 * symbols.len() > size.area()),
            is_covering: is_roomy && known.len() == size.area(),
        }
    }
}
