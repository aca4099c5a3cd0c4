//! The picture of a Kilani board at one moment.

mod moment;
mod queues;
mod search;
mod shades;

use std::cell::{OnceCell, Ref, RefCell};

use serde::{Deserialize, Serialize};

use super::markers::Symbols;
use super::painter::Painter;
use super::picture::Picture;
use super::shading::Shader;
use super::{Label, Lattice, Legend, Palette, Path, RenderOptions, View};
use crate::grid::{Cell, Content, Grid, Layout, Player, Size};
use crate::kilani::timeline::{Stride, Timeline};
use crate::kilani::trace::Trace;
use crate::kilani::{Board, symbol};
use crate::text::digit_count;
pub use moment::{Moment, StrideSummary};
use queues::Queues;
pub use search::{QueueEntry, SearchState, Visit};
use shades::Shades;

/// From this width on, a cell carries its owner's number, so that colour is not the only sign.
const OWNER_SCALE: f64 = 24.0;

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

    /// The moment to paint: while a stride is being revealed, one of its steps.
    fn revealed_moment(&self, options: &RenderOptions) -> u32 {
        let moment = options.moment.min(self.timeline.last_moment());
        let Some(progress) = options.progress else { return moment };
        let before = self.timeline.previous(moment, options.stride);
        before.saturating_add((f64::from(moment - before) * progress) as u32).saturating_add(1).min(moment)
    }

    /// What the Search view shows, if that is the view and the board is small enough.
    fn queues(&self, options: &RenderOptions, detailed: bool) -> Option<Queues<'_>> {
        if options.view != View::Search {
            return None;
        }
        let (trace, position) = self.search_position(self.revealed_moment(options), options.stride, options.visits)?;
        Some(Queues { contents: self.board.contents(), trace, position, options: *options, detailed })
    }

    fn way_back_in(&self, options: &RenderOptions) -> Option<Ref<'_, Vec<Cell>>> {
        options.focus.filter(|_| options.explain).map(|cell| self.way_back(cell))
    }

    fn paint_way_back(&self, painter: &mut Painter) {
        if let Some(way) = self.way_back_in(&painter.options) {
            painter.trail(&way);
        }
    }

    /// Draws a disc under each number on the way back, so that the line does not cross it. Tells which cells have one.
    fn paint_beads(&self, painter: &mut Painter, numbered: &dyn Fn(Cell) -> bool) -> impl Fn(Cell) -> bool + use<> {
        let (rows, columns) = painter.projection.visible_box();
        let mut beaded = Grid::filled(Size::new(rows.len() as u32, columns.len() as u32), false);
        let in_box =
            move |cell: Cell| Cell::new(cell.row.wrapping_sub(rows.start), cell.column.wrapping_sub(columns.start));
        let mut beads = Path::default();
        for &cell in self.way_back_in(&painter.options).iter().flat_map(|way| way.iter()) {
            if beaded.size().contains(in_box(cell)) && numbered(cell) {
                beaded[in_box(cell)] = true;
                beads.circle(painter.projection.centre(cell), (painter.scale() * 0.36).min(24.0));
            }
        }
        painter.surface.fill(&beads, painter.palette.empty);
        painter.surface.stroke(&beads, painter.palette.ink, painter.firm_line() * 0.7);
        move |cell| beaded[in_box(cell)]
    }

    fn paint_regions(&self, painter: &mut Painter) {
        let shades = Shades::new(self, &painter.options, true);
        if painter.options.view == View::Search {
            painter.regions(painter.firm_line().max(2.0), &|cell| shades.owner(cell).filter(|_| shades.is_fresh(cell)));
        } else if painter.scale() >= 12.0 {
            painter.regions(painter.firm_line(), &|cell| shades.owner(cell));
        }
    }

    /// In each cell one number: the view's own if it has any, or else the owner's.
    fn paint_numbers(&self, painter: &mut Painter) {
        let palette = painter.palette;
        let projection = painter.projection;
        let shades = Shades::new(self, &painter.options, true);
        let highest = projection.visible_cells().filter_map(|cell| shades.number(cell)).max();
        if let Some(size) = highest.and_then(|highest| painter.text_size(digit_count(highest))) {
            let has_bead = self.paint_beads(painter, &|cell| shades.number(cell).is_some());
            let under = |cell| if has_bead(cell) { palette.empty } else { shades.colour_of(cell) };
            painter.numbers(size, "", &|cell| Some((shades.number(cell)?, under(cell))));
        } else if self.board.players() > 1 && painter.scale() >= OWNER_SCALE {
            let owner = |cell| shades.owner(cell).filter(|_| self.board.contents()[cell] == Content::EMPTY);
            let has_bead = self.paint_beads(painter, &|cell| owner(cell).is_some());
            for (cell, owner) in projection.visible_cells().filter_map(|cell| Some((cell, owner(cell)?))) {
                let opacity = if shades.is_fresh(cell) { 0.7 } else { 0.45 };
                let colour =
                    if has_bead(cell) { palette.ink } else { shades.colour_of(cell).lettering().faded(opacity) };
                let label = Label { size: (painter.scale() * 0.36).min(22.0), bold: false, colour };
                painter.surface.write(&owner.to_string(), projection.centre(cell), label);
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

    fn legend(&self, options: &RenderOptions) -> Option<Legend> {
        let rounds = self.timeline.rounds();
        (options.view == View::Rounds && rounds > 1)
            .then(|| Legend::new(1, rounds, |at| Palette::of(options.theme).time(at)))
    }

    fn shader(&self, options: &RenderOptions, detailed: bool) -> Box<dyn Shader + '_> {
        match self.queues(options, detailed) {
            Some(queues) => Box::new(queues),
            None => Box::new(Shades::new(self, options, detailed)),
        }
    }

    fn paint_ground(&self, painter: &mut Painter) {
        painter.grid_lines(painter.palette.quiet_ink.faded(0.16));
        match self.queues(&painter.options, true) {
            Some(queues) => queues.paint_trees(painter),
            None => self.paint_regions(painter),
        }
    }

    fn paint_under_pieces(&self, painter: &mut Painter) {
        self.paint_way_back(painter);
        if painter.is_detailed() {
            match self.queues(&painter.options, true) {
                Some(queues) => queues.paint_queues(painter, self.board.players()),
                None => self.paint_numbers(painter),
            }
        }
    }

    fn paint_over_pieces(&self, painter: &mut Painter, _: &[(Cell, Player)]) {
        if let Some(queues) = self.queues(&painter.options, true).filter(|_| painter.options.visits.is_some()) {
            queues.paint_visit(painter);
        }
    }
}
