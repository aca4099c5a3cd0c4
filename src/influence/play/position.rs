use crate::grid::{Cell, Content, Player};
use crate::influence::{Board, cell_name};

/// A game in progress: the board, whose turn it is, and how many turns remain.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Position {
    board: Board,
    to_move: Player,
    moves_left: u32,
}

/// Why a game cannot start or go on like that.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum PlayError {
    #[error("player {player} cannot move first, as there are only {players} players")]
    NoSuchPlayer { player: Player, players: usize },
    #[error("the game is over")]
    GameOver,
    #[error("{} is not on the board", cell_name(*.0))]
    OffBoard(Cell),
    #[error("{} is a wall", cell_name(*.0))]
    Wall(Cell),
    #[error("{} already holds a piece", cell_name(*.0))]
    Taken(Cell),
    #[error("a player may pass only when no cell is empty")]
    MustMove,
}

impl Position {
    /// `moves_left` counts everyone's turns, passes included.
    pub fn new(board: Board, first: Player, moves_left: u32) -> Result<Self, PlayError> {
        if first.index() >= board.players() {
            return Err(PlayError::NoSuchPlayer { player: first, players: board.players() });
        }
        Ok(Self { board, to_move: first, moves_left })
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    pub fn to_move(&self) -> Player {
        self.to_move
    }

    pub fn moves_left(&self) -> u32 {
        self.moves_left
    }

    /// How many of the remaining turns are this player's.
    pub fn pieces_left(&self, player: Player) -> u32 {
        self.turns_among(self.moves_left, player)
    }

    pub fn is_over(&self) -> bool {
        self.moves_left == 0
    }

    /// Whether no cell is empty.
    pub fn must_pass(&self) -> bool {
        !self.board.contents().values().contains(&Content::EMPTY)
    }

    /// The position after the player to move plays on `cell`, or passes.
    pub fn play(&self, cell: Option<Cell>) -> Result<Self, PlayError> {
        self.check(cell)?;
        let board = cell.map_or_else(|| self.board.clone(), |cell| with_piece(&self.board, self.to_move, cell));
        Ok(Self { board, to_move: self.mover_after(1), moves_left: self.moves_left - 1 })
    }

    /// The same game, with each player's pieces and turns given to the next player.
    pub fn handed_on(&self) -> Self {
        let players = self.board.players();
        let next = |player: Player| Player::from_index((player.index() + 1) % players);
        let contents = self.board.contents().map(|content| content.player().map(next).map_or(content, Content::piece));
        let board = Board::new(players, self.board.layout(), contents).expect("other owners break no limit");
        Self { board, to_move: next(self.to_move), moves_left: self.moves_left }
    }

    pub(super) fn check(&self, cell: Option<Cell>) -> Result<(), PlayError> {
        if self.is_over() {
            return Err(PlayError::GameOver);
        }
        let Some(cell) = cell else {
            return if self.must_pass() { Ok(()) } else { Err(PlayError::MustMove) };
        };
        match self.board.contents().get(cell) {
            Some(Content::EMPTY) => Ok(()),
            Some(Content::WALL) => Err(PlayError::Wall(cell)),
            Some(_) => Err(PlayError::Taken(cell)),
            None => Err(PlayError::OffBoard(cell)),
        }
    }

    /// Whether no choice can change the result: the game is over, or it will put a piece on every cell.
    pub(super) fn is_forced(&self) -> bool {
        let mut empty = self.board.contents().values().iter().filter(|&&content| content == Content::EMPTY);
        self.is_over() || empty.nth(self.moves_left as usize).is_none()
    }

    /// Whether the margin `depth` moves from now estimates the final one. Whoever has just moved seems well ahead, so
    /// that must be the player who also moves last in the game. With more than two players, no margin is an estimate.
    pub(super) fn is_forecast_at(&self, depth: u32) -> bool {
        self.board.players() == 2 && depth % 2 == self.moves_left % 2
    }

    pub(super) fn mover_after(&self, turns: usize) -> Player {
        Player::from_index((self.to_move.index() + turns) % self.board.players())
    }

    /// How many of the next `turns` are this player's.
    pub(super) fn turns_among(&self, turns: u32, player: Player) -> u32 {
        let players = self.board.players();
        let wait = (0..players).find(|&wait| self.mover_after(wait) == player);
        wait.map_or(0, |wait| turns.saturating_sub(wait as u32).div_ceil(players as u32))
    }
}

pub(super) fn with_piece(board: &Board, player: Player, cell: Cell) -> Board {
    let mut contents = board.contents().clone();
    contents[cell] = Content::piece(player);
    Board::new(board.players(), board.layout(), contents).expect("a player's piece breaks no limit")
}

/// A player's Influence minus the best opponent's.
pub fn margin(scores: &[u32], player: Player) -> i32 {
    let mut own = 0;
    let mut best_other = 0;
    for (index, &score) in scores.iter().enumerate() {
        if index == player.index() {
            own = score;
        } else {
            best_other = best_other.max(score);
        }
    }
    own as i32 - best_other as i32
}

/// The players with the most Influence: the winner, or those who draw.
pub fn leaders(scores: &[u32]) -> Vec<Player> {
    Player::all(scores.len()).filter(|&player| margin(scores, player) >= 0).collect()
}
