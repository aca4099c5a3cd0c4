//! The colour of each Kilani cell: one comparison with the moment on show, whichever moment that is.

use std::hint::select_unpredictable as select;

use super::KilaniPicture;
use crate::grid::{Cell, Content, Grid, Player};
use crate::kilani::timeline::{Claim, Timeline};
use crate::paint::shading::{Ink, Shader};
use crate::paint::{Palette, RenderOptions, Spotlight, View};

const EMPTY: u8 = 0;
const WALL: u8 = 1;
const NEVER_REACHED: u8 = 2;
/// Each of these begins a run of shades, one for each player.
const FRESH: u8 = 10;
const CASTLE: u8 = 20;
/// One run for each tone of the bands.
const FIRST_BAND: u8 = 30;
/// Rounds go up and down through this many tones. With only two, a player of speed 1 would paint a chessboard.
const BAND_TONES: u8 = 5;
/// From here on, shades run through time.
const FIRST_ROUND: u8 = FIRST_BAND + 10 * BAND_TONES;
const TIME_SHADES: u8 = 170;
/// With more steps than this, filling a table of their shades would take longer than it saves.
const MAX_TABLED_STEPS: u32 = 50_000;

pub struct Shades<'a> {
    contents: &'a Grid<Content>,
    timeline: &'a Timeline,
    options: RenderOptions,
    palette: &'static Palette,
    detailed: bool,
    /// For each player, the first moment whose cells stand out.
    fresh_from: [u32; Player::MAX_COUNT],
    /// The shade of an empty cell by the moment that takes it, and last of one that none does. It may be left empty.
    by_moment: Vec<u8>,
}

impl<'a> Shades<'a> {
    pub fn new(picture: &'a KilaniPicture, options: &RenderOptions, detailed: bool) -> Self {
        let timeline = &picture.timeline;
        let options = RenderOptions { moment: picture.revealed_moment(options), ..*options };
        let mut fresh_from = [timeline.previous(options.moment, options.stride) + 1; Player::MAX_COUNT];
        if options.view == View::Search {
            for player in Player::all(picture.board.players()) {
                fresh_from[player.index()] = picture.frontier_moment(player, options.moment).unwrap_or(u32::MAX);
            }
        }
        let mut shades = Self {
            contents: picture.board.contents(),
            timeline,
            options,
            palette: Palette::of(options.theme),
            detailed,
            fresh_from,
            by_moment: Vec::new(),
        };
        if !detailed && timeline.last_moment() <= MAX_TABLED_STEPS {
            let claims = [Claim::NEVER].into_iter().chain(timeline.step_claims()).chain([Claim::NEVER]);
            shades.by_moment = claims.map(|claim| shades.of_empty_cell(claim)).collect();
        }
        shades
    }

    // Walls fall at random, so a branch would be mispredicted at every other cell: both outcomes are worked out.
    #[inline]
    fn of_empty_cell(&self, claim: Claim) -> u8 {
        let options = &self.options;
        let timeline = self.timeline;
        let moment = claim.moment_or_later();
        let player = claim.player().map_or(0, Player::index);
        let round = timeline.round_at(moment.min(options.moment));
        let taken = if options.view == View::Rounds && options.spotlight.is_none() {
            let shades_a_round = f32::from(TIME_SHADES) / (timeline.rounds().max(2) - 1) as f32;
            FIRST_ROUND + (round.saturating_sub(1) as f32 * shades_a_round) as u8
        } else {
            let band = FIRST_BAND + 10 * (round as u8 % (2 * BAND_TONES - 2)).abs_diff(BAND_TONES - 1);
            player as u8 + select(moment >= self.fresh_from[player], FRESH, band)
        };
        select(moment <= options.moment, taken, select(claim == Claim::NEVER, NEVER_REACHED, EMPTY))
    }

    fn taken(&self, claim: Claim) -> Option<(Player, u32)> {
        let moment = claim.moment().filter(|&moment| moment <= self.options.moment)?;
        Some((claim.player()?, moment))
    }

    pub fn owner(&self, cell: Cell) -> Option<Player> {
        Some(self.taken(self.timeline.claims()[cell])?.0)
    }

    /// Whether the cell was just taken, or in the search view is on its owner's frontier.
    pub fn is_fresh(&self, cell: Cell) -> bool {
        self.taken(self.timeline.claims()[cell])
            .is_some_and(|(player, moment)| moment >= self.fresh_from[player.index()])
    }

    /// The round that took the cell, or the step within its turn, in the views that give those.
    pub fn number(&self, cell: Cell) -> Option<u32> {
        let step = || self.timeline.step(self.taken(self.timeline.claims()[cell])?.1);
        match self.options.view {
            View::Rounds => Some(step()?.round),
            View::Search => Some(step()?.number),
            View::Territory | View::Values | View::Distances => None,
        }
    }
}

impl Shader for Shades<'_> {
    fn ink(&self, shade: u8) -> Ink {
        let palette = self.palette;
        let run = shade / 10 * 10;
        let player = Player::from_index(usize::from(shade % 10) % Player::MAX_COUNT);
        let is_dimmed = self.options.spotlight.is_some_and(|lit| lit != Spotlight::Territory(player));
        let tint = |strength: f64| palette.tint(player, if is_dimmed { strength * 0.25 } else { strength });
        // From afar the bands would only flicker, and pale tints would drown among walls.
        let (palest, deepening) = if self.detailed { (0.22, 0.06) } else { (0.48, 0.025) };
        match (shade, run) {
            (WALL, _) => Ink::new(palette.wall, Ink::WALL),
            (NEVER_REACHED, _) if self.options.spotlight == Some(Spotlight::Unclaimed) => {
                Ink::new(palette.alarm, Ink::LOUD)
            }
            (FIRST_ROUND.., _) => {
                let fraction = f64::from(shade - FIRST_ROUND) / f64::from(TIME_SHADES);
                Ink::new(palette.time(fraction.min(1.0)), Ink::PLAIN)
            }
            (_, FIRST_BAND..) => Ink::new(tint(palest + deepening * f64::from((run - FIRST_BAND) / 10)), Ink::PLAIN),
            (_, FRESH) if self.detailed => {
                Ink::new(tint(if self.options.view == View::Search { 0.62 } else { 0.8 }), Ink::PLAIN)
            }
            (_, CASTLE) if self.detailed => Ink::new(tint(palest + deepening * f64::from(BAND_TONES - 1)), Ink::PLAIN),
            (_, FRESH | CASTLE) => Ink::new(tint(1.0), Ink::LOUD),
            _ => Ink::new(palette.empty, Ink::PLAIN),
        }
    }

    fn shade(&self, first: Cell, shades: &mut [u8]) {
        let claims = &self.timeline.claims().row(first.row)[first.column as usize..];
        let contents = &self.contents.row(first.row)[first.column as usize..];
        if let Some(last) = self.by_moment.len().checked_sub(1) {
            for (shade, claim) in shades.iter_mut().zip(claims) {
                *shade = self.by_moment[(claim.moment_or_later() as usize).min(last)];
            }
        } else {
            for (shade, &claim) in shades.iter_mut().zip(claims) {
                *shade = self.of_empty_cell(claim);
            }
        }
        for (shade, &content) in shades.iter_mut().zip(contents) {
            let standing =
                select(content == Content::WALL, WALL, bytemuck::cast::<_, u8>(content).wrapping_add(CASTLE - 1));
            *shade = select(content == Content::EMPTY, *shade, standing);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::input::{Game, Input};
    use crate::judge::generate::{Recipe, generate};
    use crate::paint::tests::OPTIONS;

    #[test]
    fn the_table_gives_each_cell_the_shade_that_working_it_out_does() {
        for seed in 0..60 {
            let Ok(Input::Kilani(board)) = generate(&Recipe::new(Game::Kilani, seed)) else { panic!("not Kilani") };
            let picture = KilaniPicture::new(board.clone(), Timeline::of(&board));
            let view = [View::Territory, View::Rounds, View::Search][seed as usize % 3];
            let options = RenderOptions { view, moment: seed as u32 % 20, ..OPTIONS };
            let (tabled, plain) = (Shades::new(&picture, &options, false), Shades::new(&picture, &options, true));
            assert!(plain.by_moment.is_empty());
            assert!(board.size().cells().all(|cell| tabled.shade_of(cell) == plain.shade_of(cell)), "seed {seed}");
        }
    }
}
