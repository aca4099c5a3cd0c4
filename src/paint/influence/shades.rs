//! The colour of each Influence cell.

use std::cell::Ref;

use super::spread::Spread;
use super::{Change, InfluencePicture, Previewed};
use crate::grid::{Cell, Content, Grid, Player};
use crate::influence::analysis::Holder;
use crate::paint::painter::number_size;
use crate::paint::palette::STRONG;
use crate::paint::shading::{Ink, Shader};
use crate::paint::{Legend, Palette, Projection, RenderOptions, Spotlight, View};

/// A shade is a hue (a player's index, or one of these) times [`TONES`], plus a tone.
const TIED: u8 = 4;
const NOBODY: u8 = 5;
const WALL: u8 = NOBODY + 1;

/// Tones up to this one are steps along the view's scale; those after it have names.
const LAST_STEP: u8 = 27;
const FADED: u8 = 28;
const LIT: u8 = 29;
const SOLID: u8 = 30;
const TONES: u8 = 32;

/// On a crowded board the palest tone is not used, as one step would be the whole scale.
const MIN_FADING_STEPS: u32 = 4;
/// Smaller gains leave out their plus sign, which would only crowd them.
const SIGNED_TEXT: f64 = 12.0;

pub struct Shades<'a> {
    picture: &'a InfluencePicture,
    options: RenderOptions,
    player: Player,
    palette: &'static Palette,
    is_detailed: bool,
    previewed: Option<Ref<'a, Previewed>>,
    winning: Option<Ref<'a, Grid<bool>>>,
    spread: Option<(Ref<'a, Spread>, u16)>,
    /// The chosen player's Influence, which gains are counted from.
    score: u32,
    /// The numbers at the two ends of the view's scale: gains, or else steps.
    scale: (u32, u32),
    tones_a_unit: f32,
    /// Cells that are more steps than this from a piece have not been reached yet.
    reach: u16,
}

impl<'a> Shades<'a> {
    pub fn new(picture: &'a InfluencePicture, options: &RenderOptions, is_detailed: bool) -> Self {
        let player = picture.chosen(options);
        let score = picture.score(player);
        let best = picture.analysis.best_scores().get(player.index()).copied();
        let gains = [picture.worst_values[player.index()], best.unwrap_or(0)].map(|value| value.saturating_sub(score));
        let (low, high) =
            if options.view == View::Values { gains.into() } else { (0, picture.farthest.max(MIN_FADING_STEPS)) };
        let reach = if options.view == View::Distances { options.moment } else { u32::MAX };
        Self {
            picture,
            options: *options,
            player,
            palette: Palette::of(options.theme),
            is_detailed,
            previewed: picture.previewed_in(options),
            winning: picture.winning_in(options),
            spread: picture.spread_in(options),
            score,
            scale: (low, high),
            tones_a_unit: f32::from(LAST_STEP) / high.saturating_sub(low).max(1) as f32,
            reach: reach.min(picture.farthest) as u16,
        }
    }

    pub fn legend(&self) -> Option<Legend> {
        let (low, high) = self.scale;
        let has_scale = match self.options.view {
            View::Values => self.picture.featured[self.player.index()].is_some(),
            View::Distances => self.picture.farthest > 0,
            View::Territory | View::Rounds | View::Search => false,
        };
        has_scale.then(|| Legend::new(low, high, |fraction| self.palette.tone(self.player, self.strength(fraction))))
    }

    /// Whose colour the cell has, if any player's.
    pub fn player_at(&self, cell: Cell) -> Option<Player> {
        let hue = self.shade_of(cell) / TONES;
        (hue < TIED).then(|| Player::from_index(hue.into()))
    }

    pub fn is_tied(&self, cell: Cell) -> bool {
        self.shade_of(cell) / TONES == TIED
    }

    /// The size of the view's numbers and the sign before them, if it has any and they fit.
    pub fn lettering(&self, projection: &Projection) -> Option<(f64, &'static str)> {
        let size = |signs| number_size(projection, self.scale.1, signs);
        let unsigned = size(0).map(|size| (size, ""));
        match self.options.view {
            View::Values => size(1).filter(|&size| size >= SIGNED_TEXT).map(|size| (size, "+")).or(unsigned),
            View::Distances => unsigned,
            View::Territory | View::Rounds | View::Search => None,
        }
    }

    /// The cell's place on the view's scale.
    #[inline]
    pub fn number(&self, cell: Cell) -> Option<u32> {
        let analysis = &self.picture.analysis;
        if self.options.view == View::Values {
            return analysis.value(self.player, cell).map(|value| value - self.score);
        }
        Some(analysis.territory().distances()[cell]).filter(|&steps| steps <= self.reach).map(u32::from)
    }

    /// For [`Palette::tone`], at a fraction of the view's scale.
    fn strength(&self, fraction: f32) -> f32 {
        match self.options.view {
            // Squaring spends more of the scale on the good moves.
            View::Values => self.palette.faint + (STRONG - self.palette.faint) * fraction * fraction,
            // From afar no gap parts the regions, so their colours must.
            _ if !self.is_detailed => 1.3 - 1.05 * fraction,
            _ => 1.0 - fraction,
        }
    }

    #[inline]
    fn tone(&self, number: u32) -> u8 {
        ((number - self.scale.0) as f32 * self.tones_a_unit) as u8
    }

    /// A cell's shade under a spotlight or in Move values, from its shade among the regions.
    #[inline]
    fn recoloured(&self, plain: u8, cell: Cell) -> u8 {
        let hue = plain / TONES;
        let (hue, tone) = match self.options.spotlight {
            Some(Spotlight::BestMoves(player)) if self.picture.is_best(player, cell) => (player.index() as u8, LIT),
            Some(Spotlight::Territory(player)) if usize::from(hue) == player.index() => (hue, LIT),
            Some(Spotlight::Unclaimed) if hue == TIED => (hue, LIT),
            Some(_) => (hue, FADED),
            None if plain % TONES == SOLID => return plain,
            None => {
                let unplayable = (hue.max(NOBODY), 0);
                self.number(cell).map_or(unplayable, |gain| (self.player.index() as u8, self.tone(gain)))
            }
        };
        hue * TONES + tone
    }

    /// The cells that a new piece takes light up as its spread reaches them, and then settle. If the move was being
    /// previewed, they are all lit from the start.
    fn spreading(&self, plain: u8, cell: Cell, spread: &Spread, radius: u16) -> u8 {
        let territory = self.picture.analysis.territory();
        let before = spread.holders_before[cell];
        let steps = territory.distances()[cell];
        if before == territory.holders()[cell] || steps < radius {
            plain
        } else if steps == radius || self.options.focus == Some(spread.piece) {
            plain / TONES * TONES + LIT
        } else {
            hue_of(before, Content::EMPTY) * TONES + plain % TONES
        }
    }
}

impl Shader for Shades<'_> {
    fn ink(&self, shade: u8) -> Ink {
        let palette = self.palette;
        let hue = shade / TONES;
        let ink = |colour| Ink::of_region(hue.into(), colour);
        let player = || Player::from_index(hue.into());
        match (hue, shade % TONES) {
            (WALL.., _) => Ink::wall(palette.wall),
            (NOBODY, _) => Ink::open(palette.empty),
            (TIED, LIT) => ink(palette.lit_tie),
            (TIED, _) => ink(palette.tie),
            (_, FADED) => ink(palette.tone(player(), palette.faint)),
            (_, LIT) => ink(palette.tone(player(), STRONG)).loud(),
            (_, SOLID..) => ink(palette.player(player())).loud(),
            (_, tone) => ink(palette.tone(player(), self.strength(f32::from(tone) / f32::from(LAST_STEP)))),
        }
    }

    fn shade(&self, first: Cell, shades: &mut [u8]) {
        let territory = self.picture.analysis.territory();
        let start = first.column as usize;
        let holders = &territory.holders().row(first.row)[start..];
        let distances = &territory.distances().row(first.row)[start..];
        let contents = &self.picture.board.contents().row(first.row)[start..];
        let tones_a_step = f32::from(LAST_STEP) / self.picture.farthest.max(MIN_FADING_STEPS) as f32;
        for (((shade, &holder), &steps), &content) in shades.iter_mut().zip(holders).zip(distances).zip(contents) {
            let holder = if steps <= self.reach { holder } else { Holder::NOBODY };
            let faded = (f32::from(steps.min(self.reach)) * tones_a_step) as u8;
            *shade = hue_of(holder, content) * TONES + if steps > 0 || self.is_detailed { faded } else { SOLID };
        }

        let mut change_each = |change: &dyn Fn(u8, Cell) -> u8| {
            for (column, shade) in (first.column..).zip(&mut *shades) {
                *shade = change(*shade, Cell { column, ..first });
            }
        };
        if let Some((spread, radius)) = &self.spread {
            change_each(&|shade, cell| self.spreading(shade, cell, spread, *radius));
        }
        if self.options.view == View::Values || self.options.spotlight.is_some() {
            change_each(&|shade, cell| self.recoloured(shade, cell));
        }
        if let Some(winning) = &self.winning {
            change_each(&|shade, cell| shade / TONES * TONES + if winning[cell] { LIT } else { FADED });
        }
        if let Some(previewed) = &self.previewed {
            let is_heat_map = self.options.view == View::Values;
            change_each(&|shade, cell| match previewed.changes[cell] {
                Change::Won => self.player.index() as u8 * TONES + LIT,
                Change::Tied => TIED * TONES + LIT,
                // A heat map has strong cells of its own.
                Change::None if is_heat_map => shade / TONES * TONES + FADED,
                Change::None => shade,
            });
        }
    }
}

#[inline]
fn hue_of(holder: Holder, content: Content) -> u8 {
    let unheld = if holder == Holder::TIED { TIED } else { NOBODY + u8::from(content == Content::WALL) };
    holder.player().map_or(unheld, |player| player.index() as u8)
}
