//! A board with its analysis, ready to paint.

use serde::{Deserialize, Serialize};

use super::backdrop::{Backdrop, Shaded};
use super::influence::InfluencePicture;
use super::kilani::KilaniPicture;
use super::markers::Circle;
use super::painter::Painter;
use super::picture::Picture;
use super::rulers::RulerName;
use super::shading::{Ink, Mosaic, Shader};
use super::sketch::Sketch;
use super::{Colour, Drawing, Holdings, Legend, Projection, RenderOptions, Viewport};
use crate::grid::{Cell, Content, Grid, Player};
use crate::input::edit::Edit;

/// With more pieces than this on a board seen from afar, each is only a spot of colour.
const MAX_DISTANT_PIECES: usize = 1500;

#[derive(Serialize, Deserialize)]
pub enum Subject {
    Influence(InfluencePicture),
    Kilani(KilaniPicture),
}

impl Subject {
    fn picture(&self) -> &dyn Picture {
        match self {
            Self::Influence(picture) => picture,
            Self::Kilani(picture) => picture,
        }
    }
}

pub struct Scene {
    subject: Subject,
    /// None if there are too many to draw from afar.
    all_pieces: Option<Vec<(Cell, Player)>>,
    /// Cells singled out, such as those that a mistaken rule gives to someone else.
    marked: Option<Grid<bool>>,
    sketch: Sketch,
    /// Kept between frames, so that moving the pointer does not shade a million cells again.
    backdrop: Option<Backdrop>,
    /// Room round the board, in cells, for an index that lies outside it.
    pub border: f64,
}

impl Scene {
    pub fn new(subject: Subject) -> Self {
        let pieces: Vec<_> = pieces_of(subject.picture().contents()).take(MAX_DISTANT_PIECES + 1).collect();
        let all_pieces = (pieces.len() <= MAX_DISTANT_PIECES).then_some(pieces);
        Self { subject, all_pieces, marked: None, sketch: Sketch::default(), backdrop: None, border: 0.0 }
    }

    pub fn subject(&self) -> &Subject {
        &self.subject
    }

    pub fn contents(&self) -> &Grid<Content> {
        self.subject.picture().contents()
    }

    pub fn projection(&self, viewport: Viewport) -> Projection {
        Projection::bordered(self.subject.picture().lattice(), viewport, self.border)
    }

    pub fn legend(&self, viewport: Viewport, options: &RenderOptions) -> Option<Legend> {
        self.subject.picture().legend(&self.projection(viewport), options)
    }

    /// Singles out the cells with these places in reading order, and no others.
    pub fn mark(&mut self, indices: &[u32]) {
        self.backdrop = None;
        self.marked = (!indices.is_empty()).then(|| {
            let mut marked = Grid::filled(self.contents().size(), false);
            for &index in indices {
                if let Some(mark) = marked.values_mut().get_mut(index as usize) {
                    *mark = true;
                }
            }
            marked
        });
    }

    /// Shows these edits over the picture, and no others.
    pub fn sketch(&mut self, edits: &[Edit]) {
        self.sketch = Sketch::of(self.contents(), self.subject.picture().lattice().layout, edits);
    }

    /// From afar, a picture that needs more than `budget` cells shaded comes out coarse.
    pub fn draw(&mut self, viewport: Viewport, options: RenderOptions, budget: usize) -> (Drawing, Shaded) {
        // The focus may still be a cell of the board before this one.
        let size = self.contents().size();
        let focus = options.focus.filter(|&cell| size.contains(cell));
        let explained = options.explained.filter(|&cell| size.contains(cell));
        let explain = options.explain || explained.is_some();
        let options = RenderOptions { focus: explained.or(focus), explain, ..options };
        let mut painter = Painter::new(self.projection(viewport), options);
        let shaded = self.paint_cells(&mut painter, budget);

        let picture = self.subject.picture();
        let sketch = if options.show_sketch { &self.sketch } else { &Sketch::default() };
        let pieces = self.visible_pieces(&painter, sketch);
        let names = if options.bare { Vec::new() } else { painter.ruler_names(picture.row_names()) };
        let radius = painter.piece_radius(pieces.len());
        let under_pieces = pieces.iter().map(|&(cell, _)| Circle { centre: painter.centre(cell), radius });
        let taken: Vec<_> = under_pieces.chain(names.iter().map(RulerName::room)).collect();
        picture.paint_marks(&mut painter, &taken);
        sketch.paint(&mut painter);
        if let Some(cell) = focus {
            painter.frame(cell, painter.palette.ink);
        }
        painter.pieces(&pieces, picture.symbols());
        if let Some(marked) = self.marked.as_ref().filter(|_| painter.is_detailed) {
            painter.crosses(&|cell| marked[cell], painter.palette.ink);
        }
        painter.rulers(&names);
        painter.question_tags();
        (Drawing { shapes: painter.shapes, viewport }, shaded)
    }

    /// The same board, as someone's program divides it.
    pub fn draw_holdings(&self, viewport: Viewport, options: RenderOptions, holdings: &Holdings) -> Drawing {
        let mut painter = Painter::new(self.projection(viewport), options);
        holdings.paint(&mut painter, self.subject.picture());
        Drawing { shapes: painter.shapes, viewport }
    }

    fn paint_cells(&mut self, painter: &mut Painter, budget: usize) -> Shaded {
        let picture = self.subject.picture();
        let options = picture.shading_options(&painter.options);
        if painter.is_detailed {
            painter.tiles(&*picture.shader(&options, true));
            return Shaded::default();
        }
        let shader = || -> Box<dyn Shader> {
            let plain = picture.shader(&options, false);
            match &self.marked {
                Some(marked) => Box::new(MarkShader { plain, marked, ink: Ink::alarm(painter.palette.alarm) }),
                None => plain,
            }
        };
        let mut backdrop = Backdrop::reusing(self.backdrop.take(), options, Mosaic::of(&painter.projection));
        let cells = if backdrop.is_finished() { 0 } else { backdrop.improve(&*shader(), budget) };
        painter.add(backdrop.form(&painter.projection), Colour::default());
        Shaded { cells, is_coarse: !self.backdrop.insert(backdrop).is_finished() }
    }

    fn visible_pieces(&self, painter: &Painter, sketch: &Sketch) -> Vec<(Cell, Player)> {
        let projection = &painter.projection;
        let mut pieces: Vec<_> = match &self.all_pieces {
            Some(pieces) => pieces.iter().copied().filter(|&(cell, _)| projection.shows(cell)).collect(),
            None if painter.is_detailed => {
                let contents = self.contents();
                projection.visible_cells().filter_map(|cell| Some((cell, contents[cell].player()?))).collect()
            }
            None => return Vec::new(),
        };
        pieces.retain(|&(cell, _)| !sketch.covers(cell));
        if painter.is_detailed || pieces.len() + sketch.pieces().count() <= MAX_DISTANT_PIECES {
            pieces.extend(sketch.pieces().filter(|&(cell, _)| projection.shows(cell)));
        }
        pieces
    }
}

/// Most rows of a large board have no piece, and asking that of a whole row is vectorised.
fn pieces_of(contents: &Grid<Content>) -> impl Iterator<Item = (Cell, Player)> {
    let rows = (0..).zip(contents.rows()).filter(|(_, row)| Content::find_stray(row, 0).is_some());
    rows.flat_map(|(row, contents)| {
        (0..).zip(contents).filter_map(move |(column, content)| Some((Cell::new(row, column), content.player()?)))
    })
}

const MARKED: u8 = u8::MAX;

struct MarkShader<'a> {
    plain: Box<dyn Shader + 'a>,
    marked: &'a Grid<bool>,
    ink: Ink,
}

impl Shader for MarkShader<'_> {
    fn ink(&self, shade: u8) -> Ink {
        if shade == MARKED { self.ink } else { self.plain.ink(shade) }
    }

    fn shade(&self, first: Cell, shades: &mut [u8]) {
        self.plain.shade(first, shades);
        for (shade, &is_marked) in shades.iter_mut().zip(&self.marked.row(first.row)[first.column as usize..]) {
            *shade = if is_marked { MARKED } else { *shade };
        }
    }
}
