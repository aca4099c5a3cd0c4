//! Find the best move. There is just one, and it is not where a beginner would look first.

use super::{LEARNER, Question, Solved};
use crate::grid::{Cell, Content, Grid, Layout, Player, Size};
use crate::influence::{Board, format};
use crate::judge::dice::Dice;
use crate::learn::{Exercise, LEVELS, Notes, Place};

const RULES: &str = "Each cell belongs to the nearest piece, and grey cells are tied. A move puts one more piece on \
                     an empty cell, and wins the cells that are nearer to it than to any other piece. Here just one \
                     move is best.";

/// For each level: the board's side, its players, and the pieces of each.
const BOARDS: [(u32, usize, usize); LEVELS as usize] = [(5, 2, 1), (6, 2, 2), (7, 3, 2), (8, 3, 2), (9, 4, 2)];

pub fn puzzle(place: Place, level: usize, dice: &mut Dice) -> Exercise {
    loop {
        let solved = Solved::of(&random_board(level, dice));
        if matches!(solved.analysis.best_cells(LEARNER).collect::<Vec<_>>()[..], [best] if !solved.is_obvious(best)) {
            return Exercise {
                place,
                notes: Notes::brief("Find the best move", RULES),
                board: format::print(std::slice::from_ref(&solved.board)),
                frames: vec![solved.regions()],
                start: 0,
                posed: Question::BestMove(LEARNER).pose(),
            };
        }
    }
}

fn random_board(level: usize, dice: &mut Dice) -> Board {
    let (rows, players, pieces) = BOARDS[level];
    let size = Size::new(rows, rows);
    let mut cells: Vec<_> = Player::all(players).flat_map(|player| vec![Content::piece(player); pieces]).collect();
    cells.resize(size.area(), Content::EMPTY);
    dice.shuffle(&mut cells);
    Board::new(players, Layout::Hexagonal, Grid::from_vec(size, cells)).expect("a puzzle's board keeps to the limits")
}

impl Solved {
    /// The middle of the board, or the emptiest place that the player does not hold.
    fn is_obvious(&self, cell: Cell) -> bool {
        let is_middle = |place: u32| (2 * place + 1).abs_diff(self.board.size().rows) <= 1;
        let emptiest = self.cells_to_win().map(|cell| self.distance(cell)).max();
        (is_middle(cell.row) && is_middle(cell.column)) || Some(self.distance(cell)) >= emptiest
    }
}
