//! The colour of each Influence cell.

use std::cell::Ref;

use super::spread::Spread;
use super::{Change, InfluencePicture, Previewed, TIED_WASH, WON_WASH};
use crate::grid::{Cell, Content, Grid, Player};
use crate::influence::analysis::Holder;
use crate::paint::painter::Painter;
use crate::paint::shading::{Ink, Shader};
use crate::paint::{Colour, Legend, Palette, RenderOptions, Spotlight, View};
use crate::text::digit_count;

/// A shade is a hue (a player's index, or one of these) times [`TONES`], plus a tone.
const TIED: u8 = 4;
const NOBODY: u8 = 5;
const WALL: u8 = NOBODY + 1;

/// Tones up to this one are steps along the view's scale; those after it have names.
const DEEPEST: u8 = 27;
const FADED: u8 = 28;
const WON: u8 = 29;
const SOLID: u8 = 30;
const TONES: u8 = 32;

/// Smaller gains leave out their plus sign, which would only crowd them.
const SIGNED_TEXT: f64 = 14.0;

pub struct Shades<'a> {
    picture: &'a InfluencePicture,
    options: RenderOptions,
    player: Player,
    palette: &'static Palette,
    detailed: bool,
    previewed: Option<Ref<'a, Previewed>>,
    winning: Option<Ref<'a, Grid<bool>>>,
    spread: Option<(Ref<'a, Spread>, u16)>,
    /// The chosen player's Influence, which gains are counted from.
    score: u32,
    /// The numbers at the two ends of the view's scale.
    scale: (u32, u32),
}

impl<'a> Shades<'a> {
    pub fn new(picture: &'a InfluencePicture, options: &RenderOptions, detailed: bool) -> Self {
        let player = picture.chosen(options);
        let score = picture.score(player);
        let best = picture.analysis.best_scores().get(player.index()).copied();
        let gains = [picture.worst_values[player.index()], best.unwrap_or(0)];
        let scale = match options.view {
            View::Values => gains.map(|value| value.saturating_sub(score)).into(),
            View::Territory | View::Distances | View::Rounds | View::Search => (0, picture.farthest),
        };
        Self {
            picture,
            options: *options,
            player,
            palette: Palette::of(options.theme),
            detailed,
            previewed: if detailed { None } else { picture.previewed_in(options) },
            winning: if detailed { None } else { picture.winning_in(options) },
            spread: picture.spread_in(options),
            score,
            scale,
        }
    }

    pub fn legend(&self) -> Option<Legend> {
        let (low, high) = self.scale;
        let hue = match self.options.view {
            View::Values => self.picture.featured[self.player.index()].map(|_| self.palette.player(self.player)),
            View::Distances => (high > 0).then_some(self.palette.quiet_ink),
            View::Territory | View::Rounds | View::Search => None,
        }?;
        Some(Legend::new(low, high, |fraction| self.along_scale(hue, fraction)))
    }

    /// Whether a piece is spreading over cells that were nobody's.
    pub fn is_first_spread(&self) -> bool {
        self.spread.as_ref().is_some_and(|(spread, _)| spread.holders_before[spread.piece] == Holder::NOBODY)
    }

    /// Who holds the cell in this picture, which during a spread is not yet who holds it on the board.
    #[inline]
    pub fn holder(&self, cell: Cell) -> Holder {
        let territory = self.picture.analysis.territory();
        match &self.spread {
            Some((spread, radius)) if territory.distances()[cell] > *radius => spread.holders_before[cell],
            Some(_) | None => territory.holders()[cell],
        }
    }

    /// The number that the view writes in a cell, and the colour under it.
    pub fn number(&self, cell: Cell) -> Option<(u32, Colour)> {
        Some((self.measure(cell)?, self.colour_of(cell)))
    }

    /// The size of the view's numbers and the sign before them, if it has any and they fit.
    pub fn lettering(&self, painter: &Painter) -> Option<(f64, &'static str)> {
        let size = |signs: u32| painter.text_size(digit_count(self.scale.1) + signs);
        let unsigned = size(0).map(|size| (size, ""));
        match self.options.view {
            View::Values => size(1).filter(|&size| size >= SIGNED_TEXT).map(|size| (size, "+")).or(unsigned),
            View::Distances => unsigned,
            View::Territory | View::Rounds | View::Search => None,
        }
    }

    #[inline]
    fn measure(&self, cell: Cell) -> Option<u32> {
        let analysis = &self.picture.analysis;
        match self.options.view {
            View::Values => analysis.value(self.player, cell).map(|value| value - self.score),
            View::Distances => {
                Some(analysis.territory().distances()[cell].into()).filter(|&steps| steps <= self.scale.1)
            }
            View::Territory | View::Rounds | View::Search => None,
        }
    }

    fn along_scale(&self, hue: Colour, fraction: f64) -> Colour {
        let strength = match self.options.view {
            // Squaring spends more of the scale on the good moves.
            View::Values => 0.04 + 0.76 * fraction * fraction,
            View::Distances => 0.72 - 0.64 * fraction,
            View::Territory | View::Rounds | View::Search => 0.3,
        };
        self.palette.empty.mix(hue, strength)
    }

    /// A cell's shade under a spotlight or in a view with a scale, from its `plain` one.
    #[inline]
    fn toned(&self, plain: u8, cell: Cell) -> u8 {
        let hue = plain / TONES;
        let (hue, tone) = match self.options.spotlight {
            Some(Spotlight::BestMoves(player)) if self.picture.is_best(player, cell) => (player.index() as u8, WON),
            Some(Spotlight::Territory(player)) if usize::from(hue) == player.index() => (hue, WON),
            Some(Spotlight::Unclaimed) if hue == TIED => (hue, WON),
            Some(_) => (hue, FADED),
            None if plain % TONES == SOLID => return plain,
            None if self.options.view == View::Values => {
                self.measure(cell).map_or((hue, FADED), |gain| (self.player.index() as u8, self.tone(gain)))
            }
            None => (hue, self.measure(cell).map_or(0, |steps| self.tone(steps))),
        };
        hue * TONES + tone
    }

    #[inline]
    fn tone(&self, number: u32) -> u8 {
        let (low, high) = self.scale;
        ((number - low) * u32::from(DEEPEST)).checked_div(high - low).map_or(DEEPEST / 2, |tone| tone as u8)
    }
}

impl Shader for Shades<'_> {
    fn ink(&self, shade: u8) -> Ink {
        let palette = self.palette;
        let wash = |hue, strength| Ink::new(palette.empty.mix(hue, strength), Ink::PLAIN);
        let hue = match (shade / TONES, shade % TONES) {
            (WALL.., _) => return Ink::new(palette.wall, Ink::WALL),
            (NOBODY, _) => return wash(palette.empty, 0.0),
            (TIED, WON) => return wash(palette.quiet_ink, TIED_WASH),
            // Close up, hatching tells ties apart.
            (TIED, _) => return wash(palette.quiet_ink, if self.detailed { 0.0 } else { 0.12 }),
            (player, _) => palette.players[usize::from(player)],
        };
        match shade % TONES {
            FADED => wash(hue, 0.1),
            WON => Ink { weight: Ink::LOUD, ..wash(hue, WON_WASH) },
            SOLID.. => Ink::new(hue, Ink::LOUD),
            tone => Ink::new(self.along_scale(hue, f64::from(tone) / f64::from(DEEPEST)), Ink::PLAIN),
        }
    }

    fn shade(&self, first: Cell, shades: &mut [u8]) {
        let holders = &self.picture.analysis.territory().holders().row(first.row)[first.column as usize..];
        let contents = &self.picture.board.contents().row(first.row)[first.column as usize..];
        for ((shade, &holder), &content) in shades.iter_mut().zip(holders).zip(contents) {
            *shade =
                hue_of(holder, content) * TONES + if content == Content::EMPTY || self.detailed { 0 } else { SOLID };
        }
        if self.spread.is_some() {
            for ((column, shade), &content) in (first.column..).zip(&mut *shades).zip(contents) {
                *shade = hue_of(self.holder(Cell { column, ..first }), content) * TONES + *shade % TONES;
            }
        }
        if matches!(self.options.view, View::Values | View::Distances) || self.options.spotlight.is_some() {
            for (column, shade) in (first.column..).zip(&mut *shades) {
                *shade = self.toned(*shade, Cell { column, ..first });
            }
        }
        if let Some(winning) = &self.winning {
            for (shade, &wins) in shades.iter_mut().zip(&winning.row(first.row)[first.column as usize..]) {
                *shade = if wins { TIED * TONES + WON } else { *shade };
            }
        }
        if let Some(previewed) = &self.previewed {
            let won = self.player.index() as u8 * TONES + WON;
            for (shade, change) in shades.iter_mut().zip(&previewed.changes.row(first.row)[first.column as usize..]) {
                *shade = match change {
                    Change::None => *shade,
                    Change::Won => won,
                    Change::Tied => TIED * TONES + WON,
                };
            }
        }
    }
}

#[inline]
fn hue_of(holder: Holder, content: Content) -> u8 {
    let unheld = if holder == Holder::TIED { TIED } else { NOBODY + u8::from(content == Content::WALL) };
    holder.player().map_or(unheld, |player| player.index() as u8)
}
