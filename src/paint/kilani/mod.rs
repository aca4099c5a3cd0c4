//! The picture of a Kilani board at one moment.

mod moment;
mod queues;
mod search;
mod shades;

use std::cell::{OnceCell, Ref, RefCell};

use serde::{Deserialize, Serialize};

use super::markers::{Circle, Symbols};
use super::painter::{Painter, number_size};
use super::palette::STRONG;
use super::picture::Picture;
use super::shading::Shader;
use super::{Lattice, Legend, Projection, RenderOptions, View};
use crate::grid::{Cell, Content, Grid, Layout, Player};
use crate::kilani::timeline::{Stride, Timeline};
use crate::kilani::trace::Trace;
use crate::kilani::{Board, symbol};
pub use moment::{Moment, StrideSummary};
use queues::Queues;
pub use search::{QueueEntry, SearchState, Visit};
use shades::Shades;

#[derive(Serialize, Deserialize)]
pub struct KilaniPicture {
    pub board: Board,
    pub timeline: Timeline,
    #[serde(skip)]
    trace: OnceCell<Option<Trace>>,
    #[serde(skip)]
    last_way_back: RefCell<Vec<Cell>>,
}

impl KilaniPicture {
    pub fn new(board: Board, timeline: Timeline) -> Self {
        Self { board, timeline, trace: OnceCell::new(), last_way_back: RefCell::default() }
    }

    pub fn trace(&self) -> Option<&Trace> {
        self.trace.get_or_init(|| Trace::of(&self.board)).as_ref()
    }

    /// The latest one is kept: in a corridor it is half a million cells, and both picture and caption ask.
    ///
    /// Of several ways, it is the one that the Search view draws.
    pub fn way_back(&self, cell: Cell) -> Ref<'_, Vec<Cell>> {
        if self.last_way_back.borrow().first() != Some(&cell) {
            let way = self.trace().map_or_else(|| self.timeline.way_back(cell), |trace| trace.way_back(cell));
            self.last_way_back.replace(way);
        }
        self.last_way_back.borrow()
    }

    fn search_position(&self, moment: u32, stride: Stride, visits: Option<u32>) -> Option<(&Trace, u32)> {
        let trace = self.trace()?;
        let at_moment = || trace.position_at(moment.min(self.timeline.last_moment()), stride);
        Some((trace, visits.map_or_else(at_moment, |visits| visits.min(trace.end()))))
    }

    /// The moment to paint: while a stride is being revealed, the one before it and then each of its steps.
    fn revealed_moment(&self, options: &RenderOptions) -> u32 {
        let moment = options.moment.min(self.timeline.last_moment());
        let Some(progress) = options.progress else { return moment };
        let before = self.timeline.previous(moment, options.stride);
        before.saturating_add((f64::from(moment - before) * progress).ceil() as u32).min(moment)
    }

    /// What the Search view shows, if that is the view and the board is small enough.
    fn queues(&self, options: &RenderOptions, is_detailed: bool) -> Option<Queues<'_>> {
        if options.view != View::Search {
            return None;
        }
        let (trace, position) = self.search_position(self.revealed_moment(options), options.stride, options.visits)?;
        Some(Queues { contents: self.board.contents(), trace, position, options: *options, is_detailed })
    }

    /// With numbers in the cells, it only crosses the gaps between them.
    fn paint_way_back(&self, painter: &mut Painter, has_numbers: bool) {
        let Some(cell) = painter.options.focus.filter(|_| painter.options.explain) else { return };
        let way = self.way_back(cell);
        if !has_numbers {
            return painter.trail(&way);
        }
        let (rows, columns) = painter.projection.visible_box();
        for pair in way.windows(2).filter(|pair| rows.contains(&pair[0].row) && columns.contains(&pair[0].column)) {
            painter.link(pair[0], pair[1], painter.palette.ink);
        }
    }

    /// The view's number in each taken cell, and a dot in each cell that is still to be taken.
    fn paint_cell_marks(&self, painter: &mut Painter, shades: &Shades, number_size: Option<f64>) {
        let palette = painter.palette;
        let projection = painter.projection;
        let letterings = palette.letterings();
        let dots: Vec<_> = Player::all(self.board.players()).map(|player| palette.tone(player, STRONG)).collect();
        for cell in projection.visible_cells() {
            let centre = painter.centre(cell);
            if let Some((size, (player, number))) = number_size.zip(shades.number(cell)) {
                painter.text(&number, centre, size, false, letterings[player.index()]);
            } else if let Some(player) = shades.future_owner(cell) {
                painter.dot(centre, (painter.scale() * 0.08).clamp(1.2, 5.0), dots[player.index()]);
            }
        }
    }
}

impl Picture for KilaniPicture {
    fn lattice(&self) -> Lattice {
        Lattice { layout: Layout::Square, size: self.board.size() }
    }

    fn contents(&self) -> &Grid<Content> {
        self.board.contents()
    }

    fn symbols(&self) -> Symbols {
        symbol
    }

    fn row_names(&self) -> fn(u32) -> String {
        |row| (row + 1).to_string()
    }

    fn legend(&self, projection: &Projection, options: &RenderOptions) -> Option<Legend> {
        let shades = Shades::new(self, options, true);
        shades.legend().filter(|legend| number_size(projection, legend.high, 0).is_none())
    }

    fn shader(&self, options: &RenderOptions, is_detailed: bool) -> Box<dyn Shader + '_> {
        match self.queues(options, is_detailed) {
            Some(queues) => Box::new(queues),
            None => Box::new(Shades::new(self, options, is_detailed)),
        }
    }

    /// Revealing a stride changes the shades only when it takes another step.
    fn shading_options(&self, options: &RenderOptions) -> RenderOptions {
        RenderOptions { moment: self.revealed_moment(options), progress: None, ..options.unfocused() }
    }

    fn paint_marks(&self, painter: &mut Painter, _: &[Circle]) {
        let options = painter.options;
        if let Some(queues) = self.queues(&options, painter.is_detailed) {
            if painter.is_detailed {
                queues.paint_trees(painter);
                queues.paint_places(painter, self.board.players());
            }
            self.paint_way_back(painter, painter.is_detailed);
            return queues.paint_visit(painter);
        }
        let shades = Shades::new(self, &options, true);
        let size = shades.highest_number().and_then(|highest| number_size(&painter.projection, highest, 0));
        if painter.is_detailed {
            self.paint_cell_marks(painter, &shades, size);
        }
        self.paint_way_back(painter, size.is_some());
    }
}
