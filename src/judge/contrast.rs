//! Who holds each cell by the rules, beside who holds it in a program.

use serde::{Serialize, Serializer};

use crate::grid::{Cell, Content, Grid, Player};
use crate::influence::analysis::{Holder, Territory};
use crate::kilani::timeline::Timeline;
use crate::{influence, kilani};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Holding {
    Nobody,
    Wall,
    Tied,
    Held(Player),
    /// Under a Manipulator or a castle.
    Piece(Player),
}

impl Holding {
    /// A cell before anyone has spread to it.
    pub fn of(content: Content) -> Self {
        match content.player() {
            Some(player) => Self::Piece(player),
            None if content == Content::WALL => Self::Wall,
            None => Self::Nobody,
        }
    }

    /// A cell that began as `given` and ended as `holder`'s.
    pub fn at_end(given: Content, holder: Option<Player>) -> Self {
        match holder {
            Some(player) if given.player() == holder => Self::Piece(player),
            Some(player) => Self::Held(player),
            None if given == Content::WALL => Self::Wall,
            None => Self::Nobody,
        }
    }

    /// How the page is told it.
    pub fn code(self) -> u8 {
        match self {
            Self::Nobody => 0,
            Self::Held(player) => player.number(),
            Self::Piece(player) => player.number() + 16,
            Self::Tied => 254,
            Self::Wall => 255,
        }
    }

    pub fn player(self) -> Option<Player> {
        match self {
            Self::Held(player) | Self::Piece(player) => Some(player),
            Self::Nobody | Self::Wall | Self::Tied => None,
        }
    }
}

/// One board twice. Serialised, each is a [`Holding::code`] for each cell in reading order.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Contrast {
    #[serde(serialize_with = "as_codes")]
    #[cfg_attr(target_arch = "wasm32", tsify(type = "Uint8Array"))]
    pub right: Grid<Holding>,
    #[serde(serialize_with = "as_codes")]
    #[cfg_attr(target_arch = "wasm32", tsify(type = "Uint8Array"))]
    pub actual: Grid<Holding>,
    /// For Influence, the player whose score is counted, after the same move on both boards.
    pub mover: Option<Player>,
    /// The places in reading order of the cells that go to someone else. Given a mover, only those that change that
    /// player's score.
    pub cells: Vec<u32>,
    /// Of those cells, the one that is taken earliest, or in Influence is nearest to a piece.
    pub earliest: Option<WrongCell>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct WrongCell {
    pub cell: Cell,
    /// Who should have it, and who has.
    pub sentence: String,
}

fn as_codes<S: Serializer>(holdings: &Grid<Holding>, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.serialize_bytes(holdings.map(Holding::code).values())
}

impl Contrast {
    /// The end of a Kilani game against `actual`.
    pub fn kilani(board: &kilani::Board, timeline: &Timeline, actual: Grid<Holding>) -> Self {
        let claims = timeline.claims();
        let right = Grid::from_fn(board.size(), |cell| Holding::at_end(board.contents()[cell], claims[cell].player()));
        let mut contrast = Self::new(right, actual, None);
        contrast.earliest = contrast.differing_cells().min_by_key(|&cell| claims[cell]).map(|cell| {
            let truth = match (claims[cell].moment().and_then(|moment| timeline.step(moment)), contrast.right[cell]) {
                (Some(step), _) => {
                    format!(
                        "player {} takes it in round {}, at step {} of the turn",
                        step.player, step.round, step.number
                    )
                }
                (None, Holding::Piece(player)) => format!("it is player {player}'s castle"),
                (None, Holding::Wall) => "it is a wall".into(),
                (None, _) => "nobody can reach it".into(),
            };
            contrast.wrong_cell(cell, &kilani::cell_name(cell), &truth)
        });
        contrast
    }

    /// An Influence position, in which `mover` has already played, against `actual`.
    pub fn influence(board: &influence::Board, mover: Option<Player>, actual: Grid<Holding>) -> Self {
        let territory = Territory::of(board);
        let mut contrast = Self::new(holdings(board, &territory), actual, mover);
        contrast.earliest = contrast.differing_cells().min_by_key(|&cell| territory.distances()[cell]).map(|cell| {
            let truth = match contrast.right[cell] {
                Holding::Held(player) | Holding::Piece(player) => format!("player {player} is nearest to it"),
                Holding::Tied => "it is tied".into(),
                Holding::Nobody | Holding::Wall => "no piece reaches it".into(),
            };
            contrast.wrong_cell(cell, &influence::cell_name(cell), &truth)
        });
        contrast
    }

    /// In reading order.
    pub fn differing_cells(&self) -> impl Iterator<Item = Cell> {
        self.cells.iter().map(|&index| self.right.size().cell_at(index as usize))
    }

    fn new(right: Grid<Holding>, actual: Grid<Holding>, mover: Option<Player>) -> Self {
        let pairs = (0..).zip(right.values().iter().zip(actual.values()));
        let counted = |holding: &Holding| holding.player().filter(|&player| mover.is_none_or(|mover| mover == player));
        let cells = pairs.filter(|(_, (right, actual))| counted(right) != counted(actual)).map(|(index, _)| index);
        Self { cells: cells.collect(), right, actual, mover, earliest: None }
    }

    fn wrong_cell(&self, cell: Cell, name: &str, truth: &str) -> WrongCell {
        let holder = self.actual[cell].player().map_or("nobody".into(), |player| format!("player {player}"));
        WrongCell { cell, sentence: format!("The earliest wrong cell is {name}: {truth}, but here {holder} has it.") }
    }
}

/// Who holds each cell of an Influence position.
pub fn holdings(board: &influence::Board, territory: &Territory) -> Grid<Holding> {
    Grid::from_fn(board.size(), |cell| match territory.holders()[cell] {
        Holder::TIED => Holding::Tied,
        holder => Holding::at_end(board.contents()[cell], holder.player()),
    })
}

/// The position after `player`'s first best move. On a full board that is the same position.
pub fn after_best_move(board: &influence::Board, player: Player) -> influence::Board {
    after_move(board, player, influence::analysis::Analysis::of(board).best_cells(player).next())
}

/// No cell is a pass.
pub fn after_move(board: &influence::Board, player: Player, cell: Option<Cell>) -> influence::Board {
    let mut contents = board.contents().clone();
    if let Some(cell) = cell {
        contents[cell] = Content::piece(player);
    }
    influence::Board::new(board.players(), board.layout(), contents).expect("a move keeps a board valid")
}
