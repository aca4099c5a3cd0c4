//! Who takes this cell? More often than not, it is not the player with the nearest castle.

use super::{Question, Solved};
use crate::grid::{Cell, Content, Grid, Layout, Player, Size};
use crate::judge::dice::Dice;
use crate::kilani::{Board, format};
use crate::learn::{Exercise, LEVELS, Notes, Place, Posed};

const RULES: &str = "Players take turns in the order of their numbers. A turn is as many steps as the player's speed, \
                     and walls and rivals' cells block the way.";

/// For each level: the board's size, its players, the castles of each, and the highest speed.
const BOARDS: [(Size, usize, usize, u32); LEVELS as usize] = [
    (Size::new(5, 7), 2, 1, 2),
    (Size::new(6, 8), 3, 1, 2),
    (Size::new(7, 10), 3, 1, 3),
    (Size::new(8, 11), 3, 2, 3),
    (Size::new(9, 13), 4, 2, 4),
];
/// A cell that is fewer steps from its taker is no puzzle.
const MIN_STEPS: u32 = 4;

pub fn puzzle(place: Place, level: usize, dice: &mut Dice) -> Exercise {
    // If the nearest castle were never the answer, that would give the answer away.
    let deceives = !dice.one_in(3);
    loop {
        let solved = Solved::of(&random_board(level, dice));
        let is_far = |&cell: &Cell| solved.timeline.distance(solved.claim(cell)) >= MIN_STEPS;
        if let Some(cell) = solved.contested_cell(deceives).filter(is_far) {
            return Exercise {
                place,
                notes: Notes::brief("Who takes this cell?", RULES),
                board: format::print(&solved.board),
                frames: solved.turns(),
                start: 0,
                posed: solved.pose(Question::Taker(cell)),
            };
        }
    }
}

fn random_board(level: usize, dice: &mut Dice) -> Board {
    let (size, players, castles, top_speed) = BOARDS[level];
    let mut cells = vec![Content::WALL; size.area() / 4];
    cells.extend(Player::all(players).flat_map(|player| vec![Content::piece(player); castles]));
    cells.resize(size.area(), Content::EMPTY);
    dice.shuffle(&mut cells);
    let speeds = (0..players).map(|_| dice.between(1..=top_speed)).collect();
    Board::new(speeds, Grid::from_vec(size, cells)).expect("a puzzle's board keeps to the limits")
}

impl Solved {
    /// The question for a board of someone else's making. It needs two players with castles, and a cell to take.
    pub fn pose_taker(&self) -> Option<Posed> {
        let last_taken = || self.last_taken(|_| true);
        let cell = self.contested_cell(true).or_else(|| self.contested_cell(false)).or_else(last_taken)?;
        Some(self.pose(Question::Taker(cell))).filter(|posed| posed.choices.len() > 1)
    }

    /// The last cell to be taken beside a rival's, of those where a rival's castle is the nearest, or else is not.
    fn contested_cell(&self, deceives: bool) -> Option<Cell> {
        let size = self.board.size();
        let players = Player::all(self.board.players());
        let without_walls = |castles: &mut dyn Iterator<Item = Cell>| self.spread(castles, |_| true);
        let nearest = without_walls(&mut players.clone().flat_map(|player| self.castles(player)));
        let candidates = players.filter_map(|player| {
            let own = without_walls(&mut self.castles(player));
            let is_rivals = |cell| self.claim(cell).player().is_some_and(|other| other != player);
            self.last_taken(|cell| {
                self.claim(cell).player() == Some(player)
                    && (nearest[cell] < own[cell]) == deceives
                    && Layout::Square.neighbours(size, cell).any(is_rivals)
            })
        });
        candidates.max_by_key(|&cell| self.claim(cell))
    }

    fn last_taken(&self, suits: impl Fn(Cell) -> bool) -> Option<Cell> {
        let is_taken = |cell| self.claim(cell).moment().is_some_and(|moment| moment > 0);
        self.board.size().cells().filter(|&cell| is_taken(cell) && suits(cell)).max_by_key(|&cell| self.claim(cell))
    }
}
