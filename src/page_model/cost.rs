//! Whether a computation is quick enough to run on the page's own thread, or needs a worker.

use crate::grid::Size;
use crate::influence;
use crate::input::edit::Edit;

/// About 50 ms of work, counted in Kilani cells. The contest's largest board is just within it.
const MAX_QUICK_WORK: u64 = 1_100_000;
/// A longer text goes to a worker, since even reading it would block the page.
pub const MAX_QUICK_TEXT: usize = 1_200_000;
/// About a third of a frame: little enough to do again at every cell of a drag.
const MAX_LIGHT_WORK: u64 = 150_000;
const MAX_QUICK_SIDE: u32 = 1024;

/// What a study takes.
#[derive(Clone, Copy)]
pub struct Cost {
    /// False if the study covers only Influence's regions, because valuing the moves too would be slow.
    pub is_whole: bool,
    work: u64,
    /// The work of solving the board on show again after an edit.
    work_after_edit: u64,
}

impl Cost {
    pub fn of_kilani(size: Size) -> Self {
        Self { is_whole: true, work: size.area() as u64, work_after_edit: size.area() as u64 }
    }

    /// `moves` are replayed on the board on show, which is among the `unsolved` ones.
    pub fn of_influence<'a>(
        on_show: &influence::Board,
        moves: usize,
        unsolved: impl Iterator<Item = &'a influence::Board>,
        regions_first: bool,
    ) -> Self {
        let replay = on_show.size().area() as u64 * moves as u64;
        let regions = replay + of_regions(on_show);
        let whole = replay + unsolved.map(of_best_moves).sum::<u64>();
        let is_whole = !(regions_first && regions <= MAX_QUICK_WORK && whole > MAX_QUICK_WORK);
        Self { is_whole, work: if is_whole { whole } else { regions }, work_after_edit: of_best_moves(on_show) }
    }

    /// An edit also reads its text twice and writes it.
    pub fn with_text(self, length: usize) -> Self {
        Self { work_after_edit: self.work_after_edit + length as u64 / 4, ..self }
    }

    pub fn is_quick(self) -> bool {
        self.work <= MAX_QUICK_WORK
    }

    pub fn is_light(self) -> bool {
        self.work_after_edit <= MAX_LIGHT_WORK
    }
}

fn of_regions(board: &influence::Board) -> u64 {
    100 + 4 * board.size().area() as u64
}

fn of_best_moves(board: &influence::Board) -> u64 {
    of_regions(board) + board.slow_work() / 5
}

/// An edit takes about as long as reading its text, unless it makes the board much larger.
pub fn is_quick_edit(edit: &Edit) -> bool {
    !matches!(edit, Edit::Resize { rows, columns } if rows.max(columns).is_some_and(|side| side > MAX_QUICK_SIDE))
}
