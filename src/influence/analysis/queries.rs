//! Questions about one cell: what a piece there would change, and who is near it.

use super::walk::walk;
use super::{Territory, UNREACHED};
use crate::grid::{Cell, Content, Grid, Player};
use crate::influence::{Board, MAX_PLAYERS};

/// What one move would change.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Preview {
    /// The cells that would become the player's, nearest first.
    pub won: Vec<Cell>,
    /// Other players' cells that would become ties, nearest first.
    pub tied: Vec<Cell>,
    /// Everyone's Influence after the move.
    pub scores: Vec<u32>,
}

/// What would change if `player` played on `cell`, if it is empty. `territory` must be the board's.
///
/// Visits only the cells that are at least as near to `cell` as to any piece.
pub fn preview(board: &Board, territory: &Territory, player: Player, cell: Cell) -> Option<Preview> {
    if board.contents().get(cell)? != Content::EMPTY || player.index() >= board.players() {
        return None;
    }
    let mut preview = Preview { won: Vec::new(), tied: Vec::new(), scores: territory.scores().to_vec() };
    let mut entered = Grid::filled(board.size(), false);
    let mut enter = |cell: Cell, steps: u16| {
        let distance = territory.distances()[cell];
        if steps > distance || std::mem::replace(&mut entered[cell], true) {
            return false;
        }
        let holder = territory.holders()[cell].player();
        if holder != Some(player) {
            if let Some(loser) = holder {
                preview.scores[loser.index()] -= 1;
            }
            if steps < distance {
                preview.scores[player.index()] += 1;
                preview.won.push(cell);
            } else if holder.is_some() {
                preview.tied.push(cell);
            }
        }
        true
    };
    enter(cell, 0);
    walk(board, vec![cell], &mut |_, to, steps| enter(to, steps));
    Some(preview)
}

/// The moves that would win `cell` for anyone but its holder: the cells nearer to it than any piece is.
///
/// A move gains one for each cell, not yet the player's, whose winning moves include it.
/// `territory` must be the board's.
pub fn winning_moves(board: &Board, territory: &Territory, cell: Cell) -> Grid<bool> {
    let mut winning = Grid::filled(board.size(), false);
    if board.contents().get(cell) == Some(Content::EMPTY) {
        let distance = territory.distances()[cell];
        winning[cell] = true;
        walk(board, vec![cell], &mut |_, to, steps| steps < distance && !std::mem::replace(&mut winning[to], true));
    }
    winning
}

/// Some of a board's players.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PlayerSet(u8);

impl PlayerSet {
    pub fn players(self) -> impl Iterator<Item = Player> {
        Player::all(MAX_PLAYERS).filter(move |player| self.0 >> player.index() & 1 == 1)
    }
}

/// For each cell, the players who have a nearest piece: more than one where it is tied. `territory` must be the board's.
pub fn nearest_players(board: &Board, territory: &Territory) -> Grid<PlayerSet> {
    let mut sets = board.contents().map(|content| PlayerSet(content.player().map_or(0, |player| 1 << player.index())));
    let pieces = sets.entries().filter_map(|(cell, set)| (set.0 != 0).then_some(cell)).collect();
    walk(board, pieces, &mut |from, to, steps| {
        let is_new = sets[to].0 == 0;
        if territory.distances()[to] == steps {
            sets[to].0 |= sets[from].0;
        }
        is_new
    });
    sets
}

/// A player's nearest piece to some cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Nearest {
    pub player: Player,
    /// The first in reading order, if several are as near.
    pub piece: Cell,
    pub steps: u32,
}

/// Each player's nearest piece that can reach `cell`: nearest first, then in turn order. Linear in the cells.
pub fn nearest_pieces(board: &Board, cell: Cell) -> Vec<Nearest> {
    if board.contents().get(cell).is_none_or(|content| content == Content::WALL) {
        return Vec::new();
    }
    let round_walls = board.has_walls().then(|| distances_from(board, cell));
    let mut nearest = [(u32::from(UNREACHED), cell); MAX_PLAYERS];
    for (row, contents) in (0..).zip(board.contents().rows()) {
        for (column, content) in (0..).zip(contents) {
            let Some(player) = content.player() else { continue };
            let piece = Cell::new(row, column);
            let steps = match &round_walls {
                Some(distances) => distances[piece].into(),
                None => board.layout().distance(cell, piece),
            };
            if steps < nearest[player.index()].0 {
                nearest[player.index()] = (steps, piece);
            }
        }
    }
    let mut found: Vec<Nearest> = Vec::new();
    for (player, (steps, piece)) in Player::all(MAX_PLAYERS).zip(nearest) {
        if steps < UNREACHED.into() {
            found.insert(found.partition_point(|other| other.steps <= steps), Nearest { player, piece, steps });
        }
    }
    found
}

fn distances_from(board: &Board, start: Cell) -> Grid<u16> {
    let mut distances = Grid::filled(board.size(), UNREACHED);
    distances[start] = 0;
    walk(board, vec![start], &mut |_, to, steps| {
        let is_new = distances[to] == UNREACHED;
        distances[to] = distances[to].min(steps);
        is_new
    });
    distances
}
