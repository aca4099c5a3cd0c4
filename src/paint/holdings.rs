//! The picture of what each cell holds in someone's program: an owner or a value. Wrong cells are marked.

use std::ops::RangeInclusive;
use std::rc::Rc;

use super::painter::{Painter, number_size};
use super::picture::Picture;
use super::shading::{Ink, Mosaic, Shader};
use super::{Colour, Form, Palette, Point};
use crate::grid::{Cell, Grid, Layout, Player, Size};

const NOBODY: u8 = 0;
/// Added to a player's number.
const PIECE: u8 = 16;
/// The shades of numbers, from the least to the greatest.
const HEAT: RangeInclusive<u8> = 64..=128;
const WRONG: u8 = 253;
const TIED: u8 = 254;
const WALL: u8 = 255;

pub struct Holdings {
    /// As a [`Contrast`](crate::judge::contrast::Contrast) is serialised.
    codes: Grid<u8>,
    wrong: Grid<bool>,
    /// In reading order. Without them, square cells show their owners.
    labels: Vec<String>,
    /// The row and the column of the cell in question, which may lie outside the board.
    ring: Option<[i32; 2]>,
}

impl Holdings {
    /// `wrong` has places in reading order.
    pub fn new(size: Size, codes: &[u8], wrong: &[u32]) -> Self {
        let mut grid = Grid::filled(size, NOBODY);
        let mut marks = Grid::filled(size, false);
        for (cell, &code) in grid.values_mut().iter_mut().zip(codes) {
            *cell = code;
        }
        for &index in wrong {
            if let Some(mark) = marks.values_mut().get_mut(index as usize) {
                *mark = true;
            }
        }
        Self { codes: grid, wrong: marks, labels: Vec::new(), ring: None }
    }

    /// A level from 0 to 1 shades its cell as a number, and any other leaves it as it is.
    #[must_use]
    pub fn with_values(mut self, labels: Vec<String>, levels: &[f32], ring: Option<[i32; 2]>) -> Self {
        for (code, level) in self.codes.values_mut().iter_mut().zip(levels) {
            if (0.0..=1.0).contains(level) {
                *code = HEAT.start() + (level * f32::from(HEAT.end() - HEAT.start())) as u8;
            }
        }
        Self { labels, ring, ..self }
    }

    /// `picture` is of the same board, and lends its symbols and the names of its rows.
    pub(super) fn paint(&self, painter: &mut Painter, picture: &dyn Picture) {
        let projection = painter.projection;
        let shades = Shades { holdings: self, palette: painter.palette, is_detailed: painter.is_detailed };
        if painter.is_detailed {
            painter.tiles(&shades);
            self.paint_details(painter, &shades, picture);
        } else {
            let mosaic = Mosaic::of(&projection);
            painter
                .add(Form::Bitmap(Rc::new(mosaic.render(&shades)), mosaic.placement(&projection)), Colour::default());
        }
        painter.rulers(&painter.ruler_names(picture.row_names()));
        self.paint_ring(painter);
    }

    fn paint_details(&self, painter: &mut Painter, shades: &Shades, picture: &dyn Picture) {
        let projection = painter.projection;
        let letterings = painter.palette.letterings();
        let label = |cell| match self.labels.get(self.codes.size().index_of(cell)) {
            Some(label) => label.clone(),
            None if self.wrong[cell] || projection.lattice.layout != Layout::Square => String::new(),
            None => holder(self.codes[cell]).map(|player| player.to_string()).unwrap_or_default(),
        };
        let mut pieces = Vec::new();
        for cell in projection.visible_cells() {
            let code = self.codes[cell];
            let text = label(cell);
            let size = number_size(&projection, 0, (text.chars().count() as u32).max(2) - 1);
            match (holder(code), size) {
                (Some(player), _) if code > PIECE => pieces.push((cell, player)),
                (owner, Some(size)) if !text.is_empty() => {
                    let colour = owner.map_or(shades.ink(code).colour.lettering(), |player| letterings[player.index()]);
                    painter.text(&text, painter.centre(cell), size, self.wrong[cell], colour);
                }
                _ => {}
            }
        }
        painter.pieces(&pieces, picture.symbols());
        painter.outline(&|cell| self.wrong[cell], painter.palette.alarm);
        painter.crosses(&|cell| self.wrong[cell] && label(cell).is_empty(), painter.palette.alarm);
    }

    fn paint_ring(&self, painter: &mut Painter) {
        let Some([row, column]) = self.ring else { return };
        let lattice = painter.projection.lattice;
        let cell = lattice.size.offset(Cell::new(0, 0), (row, column));
        let centre = painter.projection.to_screen(lattice.point(row.into(), column.into()));
        let reach = (painter.scale() * 0.94).max(10.0);
        let corners: Vec<Point> = lattice.corners().iter().map(|&corner| centre + corner * reach).collect();
        let colour = if cell.is_none_or(|cell| self.wrong[cell]) { painter.palette.alarm } else { painter.palette.ink };
        if cell.is_none() {
            painter.polygon(corners.clone(), painter.palette.paper);
            painter.text(&"?", centre, reach * 0.45, true, colour);
        }
        painter.line(corners.iter().chain(&corners[..1]).copied(), painter.firm_line() * 1.5, colour);
    }
}

fn holder(code: u8) -> Option<Player> {
    let number = usize::from(if code > PIECE { code - PIECE } else { code });
    (1..=Player::MAX_COUNT).contains(&number).then(|| Player::from_index(number - 1))
}

struct Shades<'a> {
    holdings: &'a Holdings,
    palette: &'static Palette,
    is_detailed: bool,
}

impl Shader for Shades<'_> {
    fn ink(&self, shade: u8) -> Ink {
        match (shade, holder(shade)) {
            (WALL, _) => Ink::wall(self.palette.wall),
            (WRONG, _) => Ink::alarm(self.palette.alarm),
            (TIED, _) => Ink::of_region(Player::MAX_COUNT, self.palette.tie),
            (_, None) if HEAT.contains(&shade) => {
                Ink::open(self.palette.heat(f32::from(shade - HEAT.start()) / f32::from(HEAT.end() - HEAT.start())))
            }
            (_, None) => Ink::open(self.palette.empty),
            (_, Some(player)) => {
                Ink::of_region(player.index(), self.palette.tone(player, if self.is_detailed { 0.6 } else { 1.0 }))
            }
        }
    }

    fn shade(&self, first: Cell, shades: &mut [u8]) {
        let Holdings { codes, wrong, .. } = self.holdings;
        let cells = codes.row(first.row).iter().zip(wrong.row(first.row)).skip(first.column as usize);
        for (shade, (&code, &is_wrong)) in shades.iter_mut().zip(cells) {
            *shade = if is_wrong && !self.is_detailed { WRONG } else { code };
        }
    }
}
