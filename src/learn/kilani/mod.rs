//! Kilani's course, puzzles and questions.

mod frames;
mod lessons;
mod puzzle;
mod question;

pub(super) use lessons::LESSONS;
pub(super) use puzzle::puzzle;
pub use question::Question;

use super::question::grouped;
use super::{Exercise, Programs, course};
use crate::grid::{Cell, Content, Grid, Player};
use crate::input::{Game, Input};
use crate::judge::rules::notation;
use crate::kilani::timeline::{Claim, Timeline};
use crate::kilani::{Board, MAX_SPEED, format};

pub(super) struct Solved {
    board: Board,
    timeline: Timeline,
}

pub(super) fn lesson(number: usize) -> Exercise {
    let index = number.clamp(1, LESSONS.len()) - 1;
    let lesson = &LESSONS[index];
    let Input::Kilani(board) = notation::parse(Game::Kilani, lesson.board) else { unreachable!() };
    let solved = Solved::of(&board);
    Exercise {
        place: course::place(&LESSONS, index),
        notes: course::notes(&LESSONS, index, &solved.figures(), Programs::kilani()),
        board: format::print(&board),
        frames: (lesson.frames)(&solved),
        start: lesson.start,
        posed: solved.pose(lesson.question),
    }
}

impl Solved {
    pub fn of(board: &Board) -> Self {
        Self { board: board.clone(), timeline: Timeline::of(board) }
    }

    fn figures(&self) -> [(&'static str, String); 7] {
        let totals = self.timeline.totals();
        let taken = totals.iter().sum();
        let area = self.board.size().area() as u32;
        [
            ("taken", grouped(taken)),
            ("unreached", grouped(self.timeline.unreached())),
            ("rescanned", grouped(area * self.timeline.last_moment())),
            ("castles", self.timeline.counts_at(0)[0].to_string()),
            ("speed", grouped(self.board.speeds()[0])),
            ("rival's speed", self.board.speeds().get(1).map_or_else(String::new, |&speed| grouped(speed))),
            ("output", totals.iter().map(u32::to_string).collect::<Vec<_>>().join(" ")),
        ]
    }

    fn claim(&self, cell: Cell) -> Claim {
        self.timeline.claims()[cell]
    }

    fn castles(&self, player: Player) -> impl Iterator<Item = Cell> {
        self.board.contents().entries().filter_map(move |(cell, content)| (content.player()? == player).then_some(cell))
    }

    /// The player's steps to a cell, if no rival spreads.
    fn steps_alone(&self, player: Player, cell: Cell) -> Option<u32> {
        let is_open = |cell| self.board.contents()[cell] == Content::EMPTY;
        self.spread(self.castles(player), is_open)[cell].moment()
    }

    /// One search from `starts` over the open cells. A claim's moment is its cell's distance.
    fn spread(&self, starts: impl Iterator<Item = Cell>, is_open: impl Fn(Cell) -> bool) -> Grid<Claim> {
        let ground = |cell| if is_open(cell) { Content::EMPTY } else { Content::WALL };
        let mut contents = Grid::from_fn(self.board.size(), ground);
        for start in starts {
            contents[start] = Content::piece(Player::FIRST);
        }
        let board = Board::new(vec![MAX_SPEED], contents).expect("it has the size of a board that passed");
        Timeline::of(&board).claims().clone()
    }
}
