//! Influence: an array that holds distances, against the distances of the rules.

use super::arrays::{Heat, changes};
use super::log::{Kind, Value};
use super::model::{CellChange, Finding, RightBoard, View};
use super::run::Board;
use super::trace::Entry;
use crate::grid::{Cell, Content, Grid, Player};
use crate::influence::analysis::{Territory, UNREACHED};
use crate::influence::{self, cell_name};
use crate::text::counted;

/// Whose pieces the distances are from.
#[derive(Clone, Copy)]
enum Pieces {
    Of(Player),
    RivalsOf(Player),
    All,
}

impl Pieces {
    fn distances(self, board: &influence::Board) -> Option<Grid<u16>> {
        let is_kept = |player| match self {
            Self::Of(own) => player == own,
            Self::RivalsOf(own) => player != own,
            Self::All => true,
        };
        let kept =
            board.contents().map(|content| if content.player().is_none_or(is_kept) { content } else { Content::EMPTY });
        let board = influence::Board::new(board.players(), board.layout(), kept).ok()?;
        Some(Territory::of(&board).distances().clone()).filter(|distances| distances.values().contains(&0))
    }

    fn nearest(self) -> String {
        match self {
            Self::Of(player) => format!("player {player}'s nearest piece"),
            Self::RivalsOf(player) => format!("player {player}'s nearest rival"),
            Self::All => "the nearest piece".into(),
        }
    }
}

/// A layer at the moment when it was most like the right distances.
pub struct Comparison<'a> {
    pieces: Pieces,
    right: Grid<u16>,
    moment: usize,
    /// What last changed each cell.
    held: Grid<Option<Entry<'a>>>,
    wrong: Vec<Cell>,
}

/// None unless the layer holds the right distances on all of another board, or on most cells of each of them.
pub fn compare<'a>(board: &Board, entries: &[Entry<'a>], probes: &[(&Board, &[Entry])]) -> Option<Comparison<'a>> {
    let shares = |pieces, allows_move| {
        let comparisons =
            probes.iter().map(move |(board, entries)| Comparison::best(board, entries, pieces, allows_move));
        comparisons.map(|comparison| comparison.map_or(0.0, |each| each.share()))
    };
    let players = Player::all(board.players());
    let candidates = players.clone().map(Pieces::Of).chain(players.map(Pieces::RivalsOf)).chain([Pieces::All]);
    // A stray piece looks like a move, so a move is allowed only to an array that has one on other boards too.
    for allows_move in [false, true] {
        // One array may serve each player in turn, and then any of them can be the one that goes wrong.
        let exact = candidates.clone().filter(|&pieces| shares(pieces, allows_move).any(|share| share >= 1.0));
        let comparisons: Vec<_> = exact.map(|pieces| Comparison::best(board, entries, pieces, allows_move)).collect();
        if !comparisons.is_empty() {
            return comparisons.into_iter().flatten().min_by_key(Comparison::is_exact);
        }
    }
    let worst = candidates.filter_map(|pieces| Some((pieces, shares(pieces, true).reduce(f64::min)?)));
    let (pieces, _) = worst.max_by(|a, b| a.1.total_cmp(&b.1)).filter(|&(_, share)| share > 0.5)?;
    Comparison::best(board, entries, pieces, true)
}

impl<'a> Comparison<'a> {
    fn best(board: &Board, entries: &[Entry<'a>], pieces: Pieces, allows_move: bool) -> Option<Self> {
        let Board::Influence(position) = board else { return None };
        let right = pieces.distances(position)?;
        let changes = changes(board, entries);
        let is_right = |cell: Cell, entry: Option<Entry>| holds(entry, right[cell]);
        // The layer is judged wherever it is complete: at the end, and before a distance is put back or made longer.
        let mut held = Grid::filled(board.size(), None::<Entry>);
        let mut matches = right.entries().filter(|&(cell, _)| is_right(cell, None)).count();
        let mut best = (0, 0);
        for (index, &(cell, entry)) in changes.iter().enumerate() {
            let before = held[cell].replace(entry);
            let is_undone = before.and_then(distance).is_some_and(|old| distance(entry).is_none_or(|new| new > old));
            if is_undone && changes[index - 1].1.moment > 0 && matches > best.0 {
                best = (matches, index);
            }
            matches = matches + usize::from(is_right(cell, Some(entry))) - usize::from(is_right(cell, before));
        }
        let count = if matches >= best.0 { changes.len() } else { best.1 };

        let mut held = Grid::filled(board.size(), None);
        changes[..count].iter().for_each(|&(cell, entry)| held[cell] = Some(entry));
        let moment = changes[..count].last()?.1.moment;
        let mut wrong: Vec<_> = board.size().cells().filter(|&cell| !is_right(cell, held[cell])).collect();
        // The program may be trying a move.
        let after = |piece, cell| right[cell].min(position.layout().distance(piece, cell) as u16);
        let is_move = |&piece: &Cell| {
            holds(held[piece], 0) && held.entries().all(|(cell, entry)| holds(entry, after(piece, cell)))
        };
        if let Some(piece) = wrong.iter().copied().find(is_move).filter(|_| allows_move) {
            let right = Grid::from_fn(board.size(), |cell| after(piece, cell));
            return Some(Self { pieces, right, moment, held, wrong: Vec::new() });
        }
        wrong.sort_by_key(|&cell| right[cell]);
        Some(Self { pieces, right, moment, held, wrong })
    }

    pub fn is_exact(&self) -> bool {
        self.wrong.is_empty()
    }

    fn share(&self) -> f64 {
        1.0 - self.wrong.len() as f64 / self.right.size().area() as f64
    }

    pub fn right_values(&self) -> impl Iterator<Item = Value> {
        let number = |&steps: &u16| if steps == UNREACHED { Value::Word("") } else { Value::Number(steps.into()) };
        self.right.values().iter().map(number)
    }

    /// Puts the right distances beside `view`, and marks the cells that differ from them.
    pub fn mark(&self, board: &Board, heat: Heat, view: &mut View) {
        let values = board.size().cells().zip(self.right_values());
        let looks = values.map(|(cell, value)| heat.look(board, cell, value)).collect();
        view.right = Some(RightBoard { title: format!("Steps to {}", self.pieces.nearest()), looks });
        let done = view.changes.partition_point(|change| change.moment <= self.moment);
        let marks = self.wrong.iter().filter_map(|&cell| {
            let latest = view.changes[..done].iter().rfind(|change| change.cell == board.size().index_of(cell))?;
            let mut mark = CellChange { moment: self.moment, ..latest.clone() };
            mark.look.is_wrong = true;
            Some(mark)
        });
        let marks: Vec<_> = marks.collect();
        view.changes.splice(done..done, marks);
    }

    /// On the wrong cell that is nearest to a piece.
    pub fn finding(&self, name: &str, view: usize) -> Option<Finding> {
        let (cell, entry) = self.wrong.iter().find_map(|&cell| Some((cell, self.held[cell]?)))?;
        let headline = format!(
            "{name} holds {} for {}, which is {} from {}.",
            entry.event.value,
            cell_name(cell),
            counted(self.right[cell].into(), "step"),
            self.pieces.nearest()
        );
        let line = Some(entry.event.line).filter(|_| entry.is_access && entry.event.kind != Kind::Read);
        let cause = match line {
            Some(line) => format!("Line {line} {}.", entry.event.describe()),
            None if entry.is_access || entry.event.kind == Kind::Seen => "No line was seen to change it.".into(),
            None => "That is left over from an earlier data set.".into(),
        };
        let detail = format!(
            "{cause} It differs from those distances in {} of {} cells.",
            self.wrong.len(),
            self.right.size().area()
        );
        Some(Finding { headline, detail, view, moment: self.moment, place: Some(cell.into()), line })
    }
}

fn distance(entry: Entry) -> Option<i64> {
    if let Value::Number(number @ 0..) = entry.event.value { Some(number) } else { None }
}

fn holds(entry: Option<Entry>, right: u16) -> bool {
    right == UNREACHED || entry.and_then(distance) == Some(right.into())
}
