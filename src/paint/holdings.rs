//! The picture of who holds each cell in someone's program, with a cross on each cell that it gets wrong.

use super::Palette;
use super::painter::Painter;
use super::picture::Picture;
use super::shading::{Ink, Mosaic, Shader, fill_shapes};
use crate::grid::{Cell, Grid, Layout, Player, Size};

const NOBODY: u8 = 0;
/// Added to a player's number.
const PIECE: u8 = 16;
const WRONG: u8 = 253;
const TIED: u8 = 254;
const WALL: u8 = 255;

pub struct Holdings {
    /// As a [`Contrast`](crate::judge::contrast::Contrast) is serialised.
    codes: Grid<u8>,
    wrong: Grid<bool>,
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
        Self { codes: grid, wrong: marks }
    }

    /// `picture` is of the same board, and lends its symbols and the names of its rows.
    pub(super) fn paint(&self, painter: &mut Painter, picture: &dyn Picture) {
        let projection = painter.projection;
        let palette = painter.palette;
        let shades = Shades { holdings: self, palette, detailed: painter.is_detailed() };
        match Mosaic::of(&projection) {
            Some(mosaic) => painter.surface.blit(&mosaic.render(&shades), mosaic.placement(&projection)),
            None => fill_shapes(painter.surface, &projection, &shades),
        }
        if painter.is_detailed() {
            self.paint_details(painter, picture);
        }
        painter.rulers(picture.row_names());
    }

    fn paint_details(&self, painter: &mut Painter, picture: &dyn Picture) {
        let palette = painter.palette;
        let is_wrong = |cell| self.wrong[cell];
        painter.grid_lines(palette.quiet_ink.faded(0.16));
        painter.hatched_cells(&|cell| self.codes[cell] == TIED);
        painter.regions(painter.firm_line(), &|cell| holder(self.codes[cell]));
        if let Some(size) = painter.text_size(1).filter(|_| painter.projection.lattice.layout == Layout::Square) {
            let is_plain = |cell| self.codes[cell] < PIECE && !is_wrong(cell);
            let owner = |cell| holder(self.codes[cell]).filter(|_| is_plain(cell));
            painter.numbers(size, "", &|cell| Some((owner(cell)?.number().into(), palette.empty)));
        }
        let under_pieces = painter.projection.visible_cells().filter(|&cell| self.codes[cell] > PIECE);
        let pieces: Vec<_> = under_pieces.filter_map(|cell| Some((cell, holder(self.codes[cell])?))).collect();
        painter.pieces(&pieces, picture.symbols());
        let frames = painter.shapes(0.9, &is_wrong);
        painter.surface.stroke(&frames, palette.alarm, painter.firm_line() * 1.3);
        let cross = [[(-0.2, -0.2), (0.2, 0.2)], [(-0.2, 0.2), (0.2, -0.2)]];
        painter.glyphs(&cross, palette.alarm, 1.6, &is_wrong);
    }
}

fn holder(code: u8) -> Option<Player> {
    let number = usize::from(if code > PIECE { code - PIECE } else { code });
    (1..=Player::MAX_COUNT).contains(&number).then(|| Player::from_index(number - 1))
}

struct Shades<'a> {
    holdings: &'a Holdings,
    palette: &'static Palette,
    detailed: bool,
}

impl Shader for Shades<'_> {
    fn ink(&self, shade: u8) -> Ink {
        match (shade, holder(shade)) {
            (WALL, _) => Ink::new(self.palette.wall, Ink::WALL),
            (WRONG, _) => Ink::new(self.palette.alarm, 100.0),
            (NOBODY, _) | (_, None) => Ink::new(self.palette.empty, Ink::PLAIN),
            (_, Some(player)) => {
                Ink::new(self.palette.tint(player, if self.detailed { 0.28 } else { 0.5 }), Ink::PLAIN)
            }
        }
    }

    fn shade(&self, first: Cell, shades: &mut [u8]) {
        let Holdings { codes, wrong } = self.holdings;
        let cells = codes.row(first.row).iter().zip(wrong.row(first.row)).skip(first.column as usize);
        for (shade, (&code, &is_wrong)) in shades.iter_mut().zip(cells) {
            *shade = if is_wrong && !self.detailed { WRONG } else { code };
        }
    }
}
