//! The solver that contestants write, with one queue for each player, recorded cell by cell so that it can be shown.
//!
//! A visit takes one cell from the front of a queue. A position in the search is a number of visits done.

use std::collections::VecDeque;
use std::ops::RangeInclusive;

use super::Board;
use super::timeline::Stride;
use crate::grid::{Cell, Content, Grid, Player};

/// Boards with a longer side are not traced: nobody follows more than ten thousand visits.
pub const MAX_TRACED_SIDE: u32 = 100;

/// Up, left, right, down: a cell's neighbours join the queue in reading order.
const NEIGHBOURS: [(i32, i32); 4] = [(-1, 0), (0, -1), (0, 1), (1, 0)];

/// How a cell came into a queue, and when it left.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Arrival {
    pub player: Player,
    /// The cell whose visit took this one. A castle has none.
    pub parent: Option<Cell>,
    /// Which of the player's castles the chain of parents ends at, counted from 0 in reading order.
    pub castle: u32,
    /// The cell is in its queue from position `joined` until just before position `left`.
    pub joined: u32,
    pub left: u32,
}

/// The cells that were in a queue when one step began.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Layer {
    pub round: u32,
    pub player: Player,
    /// Its place in its turn, from 1.
    pub step: u32,
    /// The positions before its first visit and after its last.
    pub start: u32,
    pub end: u32,
    /// The timeline's moment once it is done. Only a layer that takes a cell moves that on.
    pub moment: u32,
}

#[derive(Clone, Debug)]
pub struct Trace {
    arrivals: Grid<Option<Arrival>>,
    /// For each player, every cell that was ever in the queue, in order.
    joiners: Vec<Vec<Cell>>,
    visits: Vec<Cell>,
    layers: Vec<Layer>,
}

impl Trace {
    pub fn suits(board: &Board) -> bool {
        board.size().longer_side() <= MAX_TRACED_SIDE
    }

    /// None if the board is past [`MAX_TRACED_SIDE`].
    pub fn of(board: &Board) -> Option<Self> {
        Self::suits(board).then(|| Self::record(board))
    }

    fn record(board: &Board) -> Self {
        let mut trace = Self {
            arrivals: Grid::filled(board.size(), None),
            joiners: vec![Vec::new(); board.players()],
            visits: Vec::new(),
            layers: Vec::new(),
        };
        let mut queues = vec![VecDeque::new(); board.players()];
        for (cell, content) in board.contents().entries() {
            if let Some(player) = content.player() {
                trace.join(cell, player, None);
                queues[player.index()].push_back(cell);
            }
        }
        let mut round = 0;
        let mut moment = 0;
        while queues.iter().any(|queue| !queue.is_empty()) {
            round += 1;
            for (player, queue) in Player::all(board.players()).zip(&mut queues) {
                for step in 1..=board.speeds()[player.index()] {
                    if queue.is_empty() {
                        break;
                    }
                    let start = trace.end();
                    for _ in 0..queue.len() {
                        trace.visit(board, player, queue);
                    }
                    moment += u32::from(!queue.is_empty());
                    trace.layers.push(Layer { round, player, step, start, end: trace.end(), moment });
                }
            }
        }
        trace
    }

    fn visit(&mut self, board: &Board, player: Player, queue: &mut VecDeque<Cell>) {
        let Some(cell) = queue.pop_front() else { return };
        self.visits.push(cell);
        let left = self.end();
        self.arrivals[cell] = self.arrivals[cell].map(|arrival| Arrival { left, ..arrival });
        for next in NEIGHBOURS.into_iter().filter_map(|direction| board.size().offset(cell, direction)) {
            if board.contents()[next] == Content::EMPTY && self.arrivals[next].is_none() {
                self.join(next, player, Some(cell));
                queue.push_back(next);
            }
        }
    }

    fn join(&mut self, cell: Cell, player: Player, parent: Option<Cell>) {
        let order = self.joiners[player.index()].len() as u32;
        let castle = parent.and_then(|parent| self.arrivals[parent]).map_or(order, |arrival| arrival.castle);
        self.arrivals[cell] = Some(Arrival { player, parent, castle, joined: self.end(), left: u32::MAX });
        self.joiners[player.index()].push(cell);
    }

    /// The position at which every queue is empty.
    pub fn end(&self) -> u32 {
        self.visits.len() as u32
    }

    /// None for a wall, or a cell that nobody reaches.
    pub fn arrival(&self, cell: Cell) -> Option<Arrival> {
        self.arrivals.get(cell)?
    }

    /// The cell of the latest visit.
    pub fn visited(&self, position: u32) -> Option<Cell> {
        self.visits.get(position.checked_sub(1)? as usize).copied()
    }

    /// The cells that the latest visit took, in the order in which they joined the queue.
    pub fn taken(&self, position: u32) -> Vec<Cell> {
        let Some(visited) = self.visited(position) else { return Vec::new() };
        let around = NEIGHBOURS.into_iter().filter_map(|direction| self.arrivals.size().offset(visited, direction));
        around.filter(|&cell| self.arrivals[cell].is_some_and(|arrival| arrival.joined == position)).collect()
    }

    /// The layers begun so far. The last holds the latest visit.
    pub fn layers(&self, position: u32) -> &[Layer] {
        &self.layers[..self.layers.partition_point(|layer| layer.start < position)]
    }

    /// The player's cells in the order of their taking: those that have left the queue, and those that are in it.
    pub fn cells(&self, player: Player, position: u32) -> (&[Cell], &[Cell]) {
        let joiners = &self.joiners[player.index()];
        let count = |time_of: fn(Arrival) -> u32| {
            joiners.partition_point(|&cell| self.arrivals[cell].is_some_and(|arrival| time_of(arrival) <= position))
        };
        joiners[..count(|arrival| arrival.joined)].split_at(count(|arrival| arrival.left))
    }

    /// Each player's number of cells.
    pub fn counts_at(&self, position: u32) -> Vec<u32> {
        let cells = Player::all(self.joiners.len()).map(|player| self.cells(player, position));
        cells.map(|(done, queue)| (done.len() + queue.len()) as u32).collect()
    }

    /// The timeline's moment after the last layer that is complete at `position`.
    pub fn moment_at(&self, position: u32) -> u32 {
        self.layers(position).iter().rev().find(|layer| layer.end <= position).map_or(0, |layer| layer.moment)
    }

    /// All the positions that have this [`moment`](Self::moment_at), which must be one of the game's.
    pub fn positions_at(&self, moment: u32) -> RangeInclusive<u32> {
        let end_of_step =
            |moment| self.layers.get(self.layers.partition_point(|layer| layer.moment < moment)).map(|layer| layer.end);
        let first = end_of_step(moment).filter(|_| moment > 0).unwrap_or(0);
        first..=end_of_step(moment + 1).map_or(self.end(), |end| end - 1)
    }

    /// The position at a timeline's `moment`. The timeline skips layers that take nothing: those count as done if they
    /// close the same round or turn, or the whole game.
    pub fn position_at(&self, moment: u32, stride: Stride) -> u32 {
        let first = self.layers.partition_point(|layer| layer.moment < moment);
        let Some(reached) = self.layers.get(first).filter(|_| moment > 0) else {
            return if moment == 0 { 0 } else { self.end() };
        };
        let is_over = self.layers.last().is_some_and(|last| last.moment == moment);
        let closes_stride = |layer: &Layer| match stride {
            Stride::Round => layer.round == reached.round,
            Stride::Turn => (layer.round, layer.player) == (reached.round, reached.player),
            Stride::Step => false,
        };
        let idle = self.layers[first + 1..].iter().take_while(|layer| layer.moment == moment);
        idle.take_while(|layer| is_over || closes_stride(layer)).last().unwrap_or(reached).end
    }

    /// `cell`, its parent, and so on to a castle. Empty if the cell is never reached.
    pub fn way_back(&self, cell: Cell) -> Vec<Cell> {
        std::iter::successors(self.arrival(cell).map(|_| cell), |&cell| self.arrival(cell)?.parent).collect()
    }
}
