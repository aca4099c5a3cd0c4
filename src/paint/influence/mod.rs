//! The picture of an Influence board.

mod best_moves;
mod marks;
mod shades;
mod spread;

use std::cell::{OnceCell, Ref, RefCell};

use serde::{Deserialize, Serialize};

use super::markers::{Circle, Symbols};
use super::painter::Painter;
use super::picture::Picture;
use super::shading::Shader;
use super::{Lattice, Legend, Projection, RenderOptions, View};
use crate::grid::{Cell, Content, Grid, Player};
use crate::influence::analysis::{Analysis, PlayerSet, Preview, nearest_players, preview, winning_moves};
use crate::influence::{Board, row_name, symbol};
use shades::Shades;
use spread::Spread;

#[derive(Serialize, Deserialize)]
pub struct InfluencePicture {
    pub board: Board,
    pub analysis: Analysis,
    /// For each player, the one best move that is shown prominently. None on a full board.
    pub featured: Vec<Option<Cell>>,
    worst_values: Vec<u32>,
    /// The most steps from any cell to its nearest piece.
    pub farthest: u32,
    #[serde(skip)]
    nearest_players: OnceCell<Grid<PlayerSet>>,
    #[serde(skip)]
    last_preview: RefCell<Option<Previewed>>,
    #[serde(skip)]
    last_winning: RefCell<Option<(Cell, Grid<bool>)>>,
    #[serde(skip)]
    last_spread: RefCell<Option<Spread>>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Change {
    None,
    Won,
    Tied,
}

struct Previewed {
    of: (Player, Cell),
    preview: Preview,
    changes: Grid<Change>,
}

impl InfluencePicture {
    pub fn new(board: Board, analysis: Analysis) -> Self {
        let players = Player::all(board.players());
        let mut featured = Vec::new();
        for player in players.clone() {
            // Of equal moves, prefer a cell that is no other player's, since two rings on one cell are harder to read.
            let unshared = analysis.best_cells(player).find(|&cell| !featured.contains(&Some(cell)));
            featured.push(unshared.or_else(|| analysis.best_cells(player).next()));
        }
        let worst = |player| board.size().cells().filter_map(|cell| analysis.value(player, cell)).min().unwrap_or(0);
        let distances = analysis.territory().distances().values();
        Self {
            featured,
            worst_values: players.map(worst).collect(),
            // Adding one wraps unreached cells round to 0.
            farthest: distances.iter().map(|steps| steps.wrapping_add(1)).max().unwrap_or(0).saturating_sub(1).into(),
            nearest_players: OnceCell::new(),
            last_preview: RefCell::default(),
            last_winning: RefCell::default(),
            last_spread: RefCell::default(),
            board,
            analysis,
        }
    }

    /// What a move would do. The latest one is kept, since both the picture and its caption ask.
    pub fn preview(&self, player: Player, cell: Cell) -> Option<Ref<'_, Preview>> {
        Some(Ref::map(self.previewed(player, cell)?, |previewed| &previewed.preview))
    }

    fn previewed(&self, player: Player, cell: Cell) -> Option<Ref<'_, Previewed>> {
        if player.index() >= self.board.players() || self.board.contents().get(cell)? != Content::EMPTY {
            return None;
        }
        if self.last_preview.borrow().as_ref().is_none_or(|last| last.of != (player, cell)) {
            let preview = preview(&self.board, self.analysis.territory(), player, cell)?;
            let mut changes = Grid::filled(self.board.size(), Change::None);
            for (cells, change) in [(&preview.won, Change::Won), (&preview.tied, Change::Tied)] {
                for &cell in cells {
                    changes[cell] = change;
                }
            }
            self.last_preview.replace(Some(Previewed { of: (player, cell), preview, changes }));
        }
        Ref::filter_map(self.last_preview.borrow(), Option::as_ref).ok()
    }

    fn previewed_in(&self, options: &RenderOptions) -> Option<Ref<'_, Previewed>> {
        let cell = options.focus.filter(|_| options.explain && options.view != View::Distances)?;
        self.previewed(self.chosen(options), cell)
    }

    /// In the Distances view, the moves that would win the cell in focus.
    fn winning_in(&self, options: &RenderOptions) -> Option<Ref<'_, Grid<bool>>> {
        let is_empty = |&cell: &Cell| self.board.contents().get(cell) == Some(Content::EMPTY);
        let cell = options.focus.filter(|_| options.explain && options.view == View::Distances).filter(is_empty)?;
        if self.last_winning.borrow().as_ref().is_none_or(|(last, _)| *last != cell) {
            self.last_winning.replace(Some((cell, winning_moves(&self.board, self.analysis.territory(), cell))));
        }
        Ref::filter_map(self.last_winning.borrow(), |last| Some(&last.as_ref()?.1)).ok()
    }

    /// The spread that is under way, and how many steps out it has come. Views with numbers show the end at once.
    fn spread_in(&self, options: &RenderOptions) -> Option<(Ref<'_, Spread>, u16)> {
        let (piece, progress) = options.placed.zip(options.progress).filter(|_| options.view == View::Territory)?;
        if self.last_spread.borrow().as_ref().is_none_or(|last| last.piece != piece) {
            let spread = Spread::of(&self.board, self.analysis.territory(), piece)?;
            self.last_spread.replace(Some(spread));
        }
        let spread = Ref::filter_map(self.last_spread.borrow(), Option::as_ref).ok()?;
        let radius = spread.radius(progress);
        Some((spread, radius))
    }

    fn nearest_players(&self) -> &Grid<PlayerSet> {
        self.nearest_players.get_or_init(|| nearest_players(&self.board, self.analysis.territory()))
    }

    fn score(&self, player: Player) -> u32 {
        self.analysis.territory().scores()[player.index()]
    }

    /// The options may still name a player of the board before this one.
    fn chosen(&self, options: &RenderOptions) -> Player {
        if options.player.index() < self.board.players() { options.player } else { Player::FIRST }
    }

    fn is_best(&self, player: Player, cell: Cell) -> bool {
        let best = self.analysis.best_scores().get(player.index());
        best.is_some_and(|&best| self.analysis.value(player, cell) == Some(best))
    }
}

impl Picture for InfluencePicture {
    fn lattice(&self) -> Lattice {
        Lattice { layout: self.board.layout(), size: self.board.size() }
    }

    fn contents(&self) -> &Grid<Content> {
        self.board.contents()
    }

    fn symbols(&self) -> Symbols {
        symbol
    }

    fn row_names(&self) -> fn(u32) -> String {
        row_name
    }

    fn legend(&self, projection: &Projection, options: &RenderOptions) -> Option<Legend> {
        let shades = Shades::new(self, &options.unfocused(), true);
        shades.legend().filter(|_| shades.lettering(projection).is_none())
    }

    fn shader(&self, options: &RenderOptions, is_detailed: bool) -> Box<dyn Shader + '_> {
        Box::new(Shades::new(self, options, is_detailed))
    }

    /// A spread changes the shades only when it takes another step.
    fn shading_options(&self, options: &RenderOptions) -> RenderOptions {
        let progress = self.spread_in(options).map(|(spread, radius)| spread.progress_at(radius));
        let kept = if options.explain { *options } else { options.unfocused() };
        RenderOptions { progress, placed: progress.and(options.placed), ..kept }
    }

    fn paint_marks(&self, painter: &mut Painter, taken: &[Circle]) {
        if painter.is_detailed {
            self.paint_cell_marks(painter);
        }
        self.paint_best_moves(painter, taken);
        self.paint_single_moves(painter);
    }
}
