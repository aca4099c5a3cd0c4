//! What is drawn over Influence cells: borders, ties, numbers and previews.

use super::shades::Shades;
use super::{Change, InfluencePicture, TIED_WASH, WON_WASH};
use crate::grid::{Cell, Content, Player};
use crate::influence::analysis::Holder;
use crate::influence::symbol;
use crate::paint::painter::Painter;
use crate::paint::{Path, View, outline};

/// Narrower cells have no room for a preview's marks, so it colours them instead.
const PREVIEW_MARK_SCALE: f64 = 20.0;
/// It also colours them if more are in sight than the contest's largest board has, as marks would slow zooming.
const MAX_MARKED_CELLS: usize = 26 * 26;
/// Narrower cells have no room for a small star.
const SMALL_STAR_SCALE: f64 = 14.0;
const EQUALS: [[(f64, f64); 2]; 2] = [[(-0.12, -0.06), (0.12, -0.06)], [(-0.12, 0.06), (0.12, 0.06)]];

impl InfluencePicture {
    pub(super) fn paint_fixed_marks(&self, painter: &mut Painter) {
        self.paint_borders(painter);
        if painter.options.view == View::Values {
            self.paint_numbers(painter);
        }
    }

    pub(super) fn paint_focus_marks(&self, painter: &mut Painter) {
        if !painter.is_detailed() {
            return;
        }
        // Distances must stay legible over the wash that pales the rest of the board.
        if painter.options.view == View::Distances {
            self.paint_winning_moves(painter);
            self.paint_numbers(painter);
        }
        self.paint_preview(painter);
        self.paint_equal_moves(painter);
    }

    fn paint_numbers(&self, painter: &mut Painter) {
        let shades = Shades::new(self, &painter.options, true);
        let is_empty = |cell| self.board.contents()[cell] == Content::EMPTY;
        if let Some((size, sign)) = shades.lettering(painter) {
            painter.numbers(size, sign, &|cell| shades.number(cell).filter(|_| is_empty(cell)));
        }
    }

    pub(super) fn has_numbers(&self, painter: &Painter) -> bool {
        Shades::new(self, &painter.options, true).lettering(painter).is_some()
    }

    fn paint_borders(&self, painter: &mut Painter) {
        let shades = Shades::new(self, &painter.options, true);
        let view = painter.options.view;
        let palette = painter.palette;
        // Pale seams suit tinted cells, but would vanish between cells that nobody holds.
        let is_all_tinted =
            view == View::Territory && !self.board.has_walls() && self.farthest > 0 && !shades.is_first_spread();
        painter.grid_lines(if is_all_tinted { palette.empty.faded(0.9) } else { palette.quiet_ink.faded(0.25) });
        let is_tied = |cell| shades.holder(cell) == Holder::TIED;
        if view != View::Values {
            painter.hatched_cells(&is_tied);
        }
        let width = painter.firm_line() * if view == View::Values { 0.6 } else { 1.0 };
        let rim = outline::rim(&painter.projection, &|cell| shades.holder(cell).player().is_none());
        painter.surface.stroke(&rim, palette.quiet_ink, (width * 0.5).max(1.0));
        painter.regions(width, &|cell| shades.holder(cell).player());
    }

    /// The rest of the board pales, so that the outline is the one firm line.
    fn paint_winning_moves(&self, painter: &mut Painter) {
        let Some(winning) = self.winning_in(&painter.options) else { return };
        let areas = outline::borders(&painter.projection, 0.0, &|cell| u8::from(winning[cell]));
        painter.surface.fill(&areas[0], painter.palette.empty.faded(0.5));
        let width = painter.firm_line().max(2.0) + 0.5;
        painter.surface.stroke(&areas[1], painter.palette.empty, width + 3.0);
        painter.surface.stroke(&areas[1], painter.palette.ink, width);
    }

    fn paint_preview(&self, painter: &mut Painter) {
        let Some(previewed) = self.previewed_in(&painter.options) else { return };
        let palette = painter.palette;
        let player = previewed.of.0;
        let changes = &previewed.changes;
        let is = |change| move |cell: Cell| changes[cell] == change;
        if self.has_numbers(painter) {
            let won = painter.shapes(0.84, &is(Change::Won));
            painter.surface.stroke(&won, palette.ink, 1.5);
            let tied = painter.shapes(0.84, &is(Change::Tied));
            painter.surface.stroke(&tied, palette.ink.faded(0.3), 1.5);
        } else if painter.scale() < PREVIEW_MARK_SCALE || painter.projection.visible_count() > MAX_MARKED_CELLS {
            let areas = outline::borders(&painter.projection, 0.0, &|cell| changes[cell] as u8);
            painter.surface.fill(&areas[Change::Won as usize], palette.tint(player, WON_WASH));
            painter.surface.fill(&areas[Change::Tied as usize], palette.empty.mix(palette.quiet_ink, TIED_WASH));
        } else {
            let won = painter.shapes(0.26, &is(Change::Won));
            painter.surface.fill(&won, palette.player(player));
            painter.glyphs(&EQUALS, palette.quiet_ink, 1.0, &is(Change::Tied));
        }
    }

    /// Small stars on the chosen player's other best moves, unless a preview or numbers need the room.
    fn paint_equal_moves(&self, painter: &mut Painter) {
        let options = painter.options;
        let projection = painter.projection;
        let has_room =
            painter.scale() >= SMALL_STAR_SCALE && !self.has_numbers(painter) && self.previewed_in(&options).is_none();
        if !options.show_best || !has_room {
            return;
        }
        let player = self.chosen(&options);
        let is_starred =
            |cell| Player::all(self.board.players()).any(|each| self.starred(&options, each) == Some(cell));
        let mut stars = Path::default();
        for cell in projection.visible_cells().filter(|&cell| self.is_best(player, cell) && !is_starred(cell)) {
            stars.star(projection.centre(cell), (painter.scale() * 0.15).max(4.5));
        }
        painter.surface.fill(&stars, painter.palette.empty);
        painter.surface.stroke(&stars, painter.palette.player(player), (painter.firm_line() * 0.55).max(1.0));
    }

    pub(super) fn paint_suggestions(&self, painter: &mut Painter, pieces: &[(Cell, Player)]) {
        let options = painter.options;
        if let Some(cell) = options.last_move {
            painter.ring(cell, (painter.scale() * 0.42).max(6.0), painter.palette.ink);
        }
        if let Some(cell) = options.hint {
            painter.star(cell, &[options.hint_player.unwrap_or(self.chosen(&options))], symbol);
        }
        if let Some((player, cell)) = self.previewed_in(&options).map(|previewed| previewed.of) {
            painter.ghost(cell, player, symbol);
        }
        self.paint_best_moves(painter, pieces);
    }
}
