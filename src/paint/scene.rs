//! A board with its analysis, ready to paint.
//!
//! A picture has two layers. The ground is the cells' colours and lines, which take most of the time and seldom change.
//! The overlay is the pieces, the rulers, and the marks that follow the pointer.

use serde::{Deserialize, Serialize};

use super::backdrop::{Backdrop, Painted};
use super::influence::InfluencePicture;
use super::kilani::KilaniPicture;
use super::painter::{Painter, is_detailed};
use super::picture::Picture;
use super::shading::{Ink, Mosaic, Shader, fill_shapes};
use super::sketch::Sketch;
use super::{Holdings, Legend, Palette, Projection, RenderOptions, Surface, Viewport};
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
    /// What the ground of this revision is painted from.
    ground: Option<(Viewport, RenderOptions)>,
    ground_revision: u32,
}

impl Scene {
    pub fn new(subject: Subject) -> Self {
        let pieces: Vec<_> = pieces_of(subject.picture().contents()).take(MAX_DISTANT_PIECES + 1).collect();
        let all_pieces = (pieces.len() <= MAX_DISTANT_PIECES).then_some(pieces);
        Self {
            subject,
            all_pieces,
            marked: None,
            sketch: Sketch::default(),
            backdrop: None,
            ground: None,
            ground_revision: 0,
        }
    }

    pub fn subject(&self) -> &Subject {
        &self.subject
    }

    pub fn contents(&self) -> &Grid<Content> {
        self.subject.picture().contents()
    }

    pub fn projection(&self, viewport: Viewport) -> Projection {
        Projection::new(self.subject.picture().lattice(), viewport)
    }

    pub fn legend(&self, options: &RenderOptions) -> Option<Legend> {
        self.subject.picture().legend(options)
    }

    /// Singles out the cells with these places in reading order, and no others.
    pub fn mark(&mut self, indices: &[u32]) {
        self.backdrop = None;
        self.ground = None;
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

    pub fn paint(&mut self, surface: &mut dyn Surface, viewport: Viewport, options: RenderOptions) {
        self.paint_ground(surface, viewport, options, usize::MAX);
        self.paint_overlay(surface, viewport, options);
    }

    /// A number that stays the same from one call to the next only if the ground does.
    pub fn ground_revision(&mut self, viewport: Viewport, options: RenderOptions) -> u32 {
        let ground = (viewport, self.ground_options(viewport, options));
        if self.ground.replace(ground) != Some(ground) {
            self.ground_revision = self.ground_revision.wrapping_add(1);
        }
        self.ground_revision
    }

    /// A ground that needs more than `budget` cells shaded comes out coarse.
    pub fn paint_ground(
        &mut self,
        surface: &mut dyn Surface,
        viewport: Viewport,
        options: RenderOptions,
        budget: usize,
    ) -> Painted {
        let mut painter = self.painter(surface, viewport, self.ground_options(viewport, options));
        let progress = self.paint_cells(&mut painter, budget);
        if painter.is_detailed() {
            self.subject.picture().paint_ground(&mut painter);
        }
        progress
    }

    pub fn paint_overlay(&self, surface: &mut dyn Surface, viewport: Viewport, options: RenderOptions) {
        let options = self.within_board(options);
        let mut painter = self.painter(surface, viewport, options);
        let picture = self.subject.picture();
        picture.paint_under_pieces(&mut painter);
        let sketch = if options.show_sketch { &self.sketch } else { &Sketch::default() };
        sketch.paint(&mut painter);
        let pieces = self.visible_pieces(&painter.projection, sketch);
        painter.pieces(&pieces, picture.symbols());
        if let Some(marked) = self.marked.as_ref().filter(|_| painter.is_detailed()) {
            let cross = [[(-0.2, -0.2), (0.2, 0.2)], [(-0.2, 0.2), (0.2, -0.2)]];
            painter.glyphs(&cross, painter.palette.ink, 1.6, &|cell| marked[cell]);
        }
        if let Some(cell) = options.focus {
            painter.frame(cell, painter.palette.ink);
        }
        if !options.bare {
            painter.rulers(picture.row_names());
        }
        picture.paint_over_pieces(&mut painter, &pieces);
    }

    /// The same board, as someone's program divides it.
    pub fn paint_holdings(
        &self,
        surface: &mut dyn Surface,
        viewport: Viewport,
        options: RenderOptions,
        holdings: &Holdings,
    ) {
        holdings.paint(&mut self.painter(surface, viewport, options), self.subject.picture());
    }

    fn painter<'a>(&self, surface: &'a mut dyn Surface, viewport: Viewport, options: RenderOptions) -> Painter<'a> {
        Painter { surface, projection: self.projection(viewport), palette: Palette::of(options.theme), options }
    }

    /// The focus may still be a cell of the board before this one.
    fn within_board(&self, options: RenderOptions) -> RenderOptions {
        RenderOptions { focus: options.focus.filter(|&cell| self.contents().size().contains(cell)), ..options }
    }

    fn ground_options(&self, viewport: Viewport, options: RenderOptions) -> RenderOptions {
        self.subject.picture().ground_options(&self.within_board(options), is_detailed(&self.projection(viewport)))
    }

    fn paint_cells(&mut self, painter: &mut Painter, budget: usize) -> Painted {
        let picture = self.subject.picture();
        let projection = &painter.projection;
        let options = painter.options;
        let detailed = is_detailed(projection);
        let shader = || -> Box<dyn Shader> {
            let plain = picture.shader(&options, detailed);
            match self.marked.as_ref().filter(|_| !detailed) {
                Some(marked) => Box::new(MarkShader { plain, marked, ink: Ink::new(painter.palette.alarm, 100.0) }),
                None => plain,
            }
        };
        let Some(mosaic) = Mosaic::of(projection) else {
            fill_shapes(painter.surface, projection, &*shader());
            return Painted::default();
        };
        if detailed {
            painter.surface.blit(&mosaic.render(&*shader()), mosaic.placement(projection));
            return Painted::default();
        }
        let mut backdrop = Backdrop::reusing(self.backdrop.take(), options, mosaic);
        let cells_shaded = if backdrop.is_finished() { 0 } else { backdrop.improve(&*shader(), budget) };
        backdrop.paint(painter.surface, projection);
        Painted { cells_shaded, is_coarse: !self.backdrop.insert(backdrop).is_finished() }
    }

    fn visible_pieces(&self, projection: &Projection, sketch: &Sketch) -> Vec<(Cell, Player)> {
        let mut pieces: Vec<_> = match &self.all_pieces {
            Some(pieces) => pieces.iter().copied().filter(|&(cell, _)| projection.shows(cell)).collect(),
            None if is_detailed(projection) => {
                let contents = self.contents();
                projection.visible_cells().filter_map(|cell| Some((cell, contents[cell].player()?))).collect()
            }
            None => return Vec::new(),
        };
        pieces.retain(|&(cell, _)| !sketch.covers(cell));
        if is_detailed(projection) || pieces.len() + sketch.pieces().count() <= MAX_DISTANT_PIECES {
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
