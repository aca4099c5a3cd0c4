//! The picture of who holds each cell in someone's program, with a cross on each cell that it gets wrong.

use std::rc::Rc;

use super::painter::{Painter, number_size};
use super::picture::Picture;
use super::shading::{Ink, Mosaic, Shader};
use super::{Colour, Form, Palette};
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
        let shades = Shades { holdings: self, palette: painter.palette, is_detailed: painter.is_detailed };
        if painter.is_detailed {
            painter.tiles(&shades);
            self.paint_details(painter, picture);
        } else {
            let mosaic = Mosaic::of(&projection);
            painter
                .add(Form::Bitmap(Rc::new(mosaic.render(&shades)), mosaic.placement(&projection)), Colour::default());
        }
        painter.rulers(&painter.ruler_names(picture.row_names()));
    }

    fn paint_details(&self, painter: &mut Painter, picture: &dyn Picture) {
        let projection = painter.projection;
        let alarm = painter.palette.alarm;
        let letterings = painter.palette.letterings();
        let size = number_size(&projection, 9, 0).filter(|_| projection.lattice.layout == Layout::Square);
        let mut pieces = Vec::new();
        for cell in projection.visible_cells() {
            match (holder(self.codes[cell]), size) {
                (Some(player), _) if self.codes[cell] > PIECE => pieces.push((cell, player)),
                (Some(player), Some(size)) if !self.wrong[cell] => {
                    painter.text(&player, painter.centre(cell), size, false, letterings[player.index()]);
                }
                _ => {}
            }
        }
        painter.pieces(&pieces, picture.symbols());
        painter.outline(&|cell| self.wrong[cell], alarm);
        painter.crosses(&|cell| self.wrong[cell], alarm);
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
            (_, None) => Ink::open(self.palette.empty),
            (_, Some(player)) => {
                Ink::of_region(player.index(), self.palette.tone(player, if self.is_detailed { 0.6 } else { 1.0 }))
            }
        }
    }

    fn shade(&self, first: Cell, shades: &mut [u8]) {
        let Holdings { codes, wrong } = self.holdings;
        let cells = codes.row(first.row).iter().zip(wrong.row(first.row)).skip(first.column as usize);
        for (shade, (&code, &is_wrong)) in shades.iter_mut().zip(cells) {
            *shade = if is_wrong && !self.is_detailed { WRONG } else { code };
        }
    }
}
