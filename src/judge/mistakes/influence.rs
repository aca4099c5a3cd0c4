//! A plain Influence solver that can make any one known mistake.

use super::detail::Detail;
use super::{Budget, Mistake, Variant};
use crate::grid::{Cell, Content, Grid, Layout, Player};
use crate::influence::Board;
use crate::judge::contrast::Holding;

const FAR: u32 = u32::MAX;

/// A player's answer, and the move that gives it; no cell on a full board.
#[derive(Clone, Copy)]
pub struct BestMove {
    pub cell: Option<Cell>,
    pub score: u32,
}

pub fn best_moves(board: &Board, variant: Variant, budget: &mut Budget) -> Option<Vec<BestMove>> {
    let mut position = Position::new(board, variant);
    let answer = |player| {
        let best = position.best_move(player, budget)?;
        if position.keeps_moves() {
            position.play(player, best.cell);
        }
        Some(best)
    };
    Player::all(board.players()).map(answer).collect()
}

pub struct Position {
    contents: Grid<Content>,
    players: usize,
    directions: &'static [(i32, i32)],
    mistake: Mistake,
    detail: Detail,
}

impl Position {
    pub fn new(board: &Board, Variant { mistake, detail }: Variant) -> Self {
        let directions = match (mistake, board.layout()) {
            (Mistake::OtherDiagonal, Layout::Hexagonal) => &[(0, 1), (1, 1), (1, 0), (0, -1), (-1, -1), (-1, 0)],
            (_, layout) => layout.directions(),
        };
        Self { contents: board.contents().clone(), players: board.players(), directions, mistake, detail }
    }

    /// The position in which `player` is scored, given everyone's best moves.
    pub fn after(mut self, moves: &[BestMove], player: Player) -> Self {
        for (mover, best) in Player::all(player.index() + 1).zip(moves) {
            if mover == player || self.keeps_moves() {
                self.play(mover, best.cell);
            }
        }
        self
    }

    /// Who holds each cell. Where ties are counted, `favoured` has first call on them.
    pub fn holdings(&self, favoured: Player) -> Grid<Holding> {
        let distances: Vec<_> = Player::all(self.players).map(|player| self.distances(|p| p == player)).collect();
        Grid::from_fn(self.contents.size(), |cell| {
            let least = distances.iter().map(|steps| steps[cell]).min().unwrap_or(FAR);
            let is_nearest = |player: &Player| least < FAR && distances[player.index()][cell] == least;
            let mut nearest = Player::all(self.players).filter(is_nearest);
            match (nearest.next(), nearest.next()) {
                (None, _) => Holding::of(self.contents[cell]),
                (Some(player), _) if least == 0 => Holding::Piece(player),
                (Some(player), None) => Holding::Held(player),
                _ if self.mistake != Mistake::TiesCounted => Holding::Tied,
                (Some(first), _) => Holding::Held(if is_nearest(&favoured) { favoured } else { first }),
            }
        })
    }

    fn keeps_moves(&self) -> bool {
        self.mistake == Mistake::BestMoveKept
    }

    fn play(&mut self, player: Player, cell: Option<Cell>) {
        if let Some(cell) = cell.filter(|&cell| self.contents[cell] == Content::EMPTY) {
            self.contents[cell] = Content::piece(player);
        }
    }

    /// Whether a piece `steps` away holds a cell against a rival's piece `rival` steps away.
    fn wins(&self, steps: u32, rival: u32) -> bool {
        steps < rival || (steps == rival && steps < FAR && self.mistake == Mistake::TiesCounted)
    }

    fn best_move(&self, player: Player, budget: &mut Budget) -> Option<BestMove> {
        let size = self.contents.size();
        budget.spend(3 * size.area())?;
        let (own, rivals) = (self.distances(|p| p == player), self.distances(|p| p != player));
        let holds = |cell: Cell| self.wins(own[cell], rivals[cell]);
        let present = size.cells().filter(|&cell| holds(cell)).count() as u32;

        let mut best = BestMove { cell: None, score: present };
        let mut steps = Grid::filled(size, FAR);
        for cell in size.cells().filter(|&cell| self.contents[cell] == Content::EMPTY) {
            // Nothing can be won beyond a cell that the new piece does not win.
            let won = self.spread(vec![cell], &mut steps, |next, distance| self.wins(distance, rivals[next]));
            budget.spend(won.len())?;
            let score = present + won.iter().filter(|&&cell| !holds(cell)).count() as u32;
            let replaces_equal = best.cell.is_none() || self.detail == Detail::LastOfEquals;
            if score > best.score || (score == best.score && replaces_equal) {
                best = BestMove { cell: Some(cell), score };
            }
            for cell in won {
                steps[cell] = FAR;
            }
        }
        Some(best)
    }

    /// Steps from each cell to the nearest piece of the chosen players.
    fn distances(&self, is_chosen: impl Fn(Player) -> bool) -> Grid<u32> {
        let size = self.contents.size();
        let pieces = size.cells().filter(|&cell| self.contents[cell].player().is_some_and(&is_chosen));
        let mut steps = Grid::filled(size, FAR);
        self.spread(pieces.collect(), &mut steps, |_, _| true);
        steps
    }

    /// A breadth-first search from the cells in `queue`. Fills in `steps` and returns the cells reached.
    fn spread(&self, mut queue: Vec<Cell>, steps: &mut Grid<u32>, may_enter: impl Fn(Cell, u32) -> bool) -> Vec<Cell> {
        for &cell in &queue {
            steps[cell] = 0;
        }
        let mut done = 0;
        while let Some(&cell) = queue.get(done) {
            for next in self.directions.iter().filter_map(|&direction| self.contents.size().offset(cell, direction)) {
                if steps[next] == FAR && self.contents[next] != Content::WALL && may_enter(next, steps[cell] + 1) {
                    steps[next] = steps[cell] + 1;
                    queue.push(next);
                }
            }
            done += 1;
        }
        queue
    }
}
