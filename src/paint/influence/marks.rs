//! What is drawn in Influence's cells: numbers, the dots of ties, and single moves.

use super::InfluencePicture;
use super::best_moves::Marker;
use super::shades::Shades;
use crate::grid::{Cell, Content};
use crate::influence::analysis::Holder;
use crate::influence::symbol;
use crate::paint::markers::Circle;
use crate::paint::painter::Painter;
use crate::paint::{Point, View};

/// Narrower cells have no room for a row of dots, and these for one under a number.
const DOTTED_SCALE: f64 = 16.0;
const DOTTED_AND_NUMBERED_SCALE: f64 = 34.0;

impl InfluencePicture {
    pub(super) fn paint_cell_marks(&self, painter: &mut Painter) {
        let options = painter.options;
        let projection = painter.projection;
        let shades = Shades::new(self, &options, true);
        let lettering = shades.lettering(&projection);
        let letterings = painter.palette.letterings();
        let colours = painter.palette.players();
        let has_dots = painter.scale() >= lettering.map_or(DOTTED_SCALE, |_| DOTTED_AND_NUMBERED_SCALE);
        let previewed = self.previewed_in(&options).map(|previewed| previewed.of.1);
        let is_spreading = options.view == View::Distances && options.moment < self.farthest;
        let is_open = |&cell: &Cell| self.board.contents()[cell] == Content::EMPTY && previewed != Some(cell);
        for cell in projection.visible_cells().filter(is_open) {
            let centre = painter.centre(cell);
            if let Some(((size, sign), number)) = lettering.zip(shades.number(cell)) {
                let colour =
                    shades.player_at(cell).map_or(painter.palette.quiet_ink, |player| letterings[player.index()]);
                let is_latest = is_spreading && number == options.moment;
                painter.text(&format_args!("{sign}{number}"), centre, size, is_latest, colour);
            }
            if has_dots && shades.is_tied(cell) && self.analysis.territory().holders()[cell] == Holder::TIED {
                let radius = (painter.scale() * 0.047).clamp(1.3, 4.5);
                let drop = lettering.map_or(0.0, |_| painter.scale() * 0.3);
                let players: Vec<_> = self.nearest_players()[cell].players().collect();
                for (index, player) in players.iter().enumerate() {
                    let across = (index as f64 - (players.len() - 1) as f64 / 2.0) * radius * 3.0;
                    painter.disc(centre + Point::new(across, drop), radius, colours[player.index()].faded(0.85));
                }
            }
        }
        if let Some(winning) = self.winning_in(&options) {
            painter.outline(&|cell| winning[cell], painter.palette.ink);
        }
    }

    /// The last move, a hint, and the move that is pointed at.
    pub(super) fn paint_single_moves(&self, painter: &mut Painter) {
        let options = painter.options;
        let piece_radius = painter.piece_radius(1);
        let previewed = self.previewed_in(&options).map(|previewed| previewed.of);
        if let Some(cell) = options.last_move {
            let width = painter.firm_line();
            let ring = Circle { centre: painter.centre(cell), radius: piece_radius + width * 1.4 };
            painter.ring(ring, width, painter.palette.ink);
        }
        if let Some(cell) = options.hint.filter(|&cell| previewed.is_none_or(|(_, other)| other != cell)) {
            let player = options.hint_player.unwrap_or(self.chosen(&options));
            let circle = Circle { centre: painter.centre(cell), radius: piece_radius * 1.12 };
            Marker { player, circle, gain: None }.paint(painter);
        }
        if let Some((player, cell)) = previewed {
            painter.ghost(cell, player, symbol);
        }
    }
}
