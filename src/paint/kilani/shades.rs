//! The colour of each Kilani cell: one comparison with the moment on show, whichever moment that is.

use std::hint::select_unpredictable as select;

use super::KilaniPicture;
use crate::grid::{Cell, Content, Grid, Player};
use crate::kilani::timeline::{Claim, Timeline};
use crate::paint::palette::STRONG;
use crate::paint::shading::{Ink, Shader};
use crate::paint::{Colour, Legend, Palette, RenderOptions, Spotlight, View};

const EMPTY: u8 = 0;
const WALL: u8 = 1;
const NEVER_REACHED: u8 = 2;
/// Each of these begins a run of shades, one for each player.
const FUTURE: u8 = 10;
const FRESH: u8 = 20;
const CASTLE: u8 = 30;
/// From here on there is a run for each step along the view's scale.
const FIRST_STEP: u8 = 40;
const LAST_STEP: u8 = 20;
/// With more steps than this, filling a table of their shades would take longer than it saves.
const MAX_TABLED_STEPS: u32 = 50_000;

pub struct Shades<'a> {
    contents: &'a Grid<Content>,
    timeline: &'a Timeline,
    options: RenderOptions,
    palette: &'static Palette,
    is_detailed: bool,
    /// The most steps from a castle in Distances, and otherwise the rounds.
    scale_end: u32,
    /// For each player, the first moment whose cells stand out.
    fresh_from: [u32; Player::MAX_COUNT],
    /// The shade of an empty cell by the moment that takes it, and last of one that none does. It may be left empty.
    by_moment: Vec<u8>,
}

impl<'a> Shades<'a> {
    pub fn new(picture: &'a KilaniPicture, options: &RenderOptions, is_detailed: bool) -> Self {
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
            is_detailed,
            scale_end: if options.view == View::Distances { timeline.greatest_distance() } else { timeline.rounds() },
            fresh_from,
            by_moment: Vec::new(),
        };
        if !is_detailed && timeline.last_moment() <= MAX_TABLED_STEPS {
            let claims = [Claim::NEVER].into_iter().chain(timeline.step_claims()).chain([Claim::NEVER]);
            shades.by_moment = claims.map(|claim| shades.of_empty_cell(claim)).collect();
        }
        shades
    }

    // Walls fall at random, so a branch would be mispredicted at every other cell: both outcomes are worked out.
    #[inline]
    fn of_empty_cell(&self, claim: Claim) -> u8 {
        let options = &self.options;
        let moment = claim.moment_or_later();
        let player = claim.player().map_or(0, Player::index);
        let place = match options.view {
            View::Distances => self.timeline.distance(claim),
            _ => self.timeline.round_at(moment),
        };
        let step = (place.saturating_sub(1) as f32 * f32::from(LAST_STEP) / (self.scale_end.max(2) - 1) as f32) as u8;
        let shows_latest = matches!(options.view, View::Territory | View::Search);
        let taken = select(shows_latest && moment >= self.fresh_from[player], FRESH, FIRST_STEP + 10 * step);
        let untaken = select(self.shows_future(), FUTURE + player as u8, EMPTY);
        select(moment <= options.moment, taken + player as u8, select(claim == Claim::NEVER, NEVER_REACHED, untaken))
    }

    fn shows_future(&self) -> bool {
        self.options.show_answer && self.options.view != View::Search
    }

    pub fn future_owner(&self, cell: Cell) -> Option<Player> {
        let claim = self.timeline.claims()[cell];
        claim.player().filter(|_| self.shows_future() && claim.moment_or_later() > self.options.moment)
    }

    /// A taken cell's owner, with its round, its steps from a castle or its step in a turn, as the view has it.
    pub fn number(&self, cell: Cell) -> Option<(Player, u32)> {
        let claim = self.timeline.claims()[cell];
        let step = self.timeline.step(claim.moment().filter(|&moment| moment <= self.options.moment)?)?;
        match self.options.view {
            View::Rounds => Some((step.player, step.round)),
            View::Distances => Some((step.player, self.timeline.distance(claim))),
            View::Search => Some((step.player, step.number)),
            View::Territory | View::Values => None,
        }
    }

    /// No cell's number is higher. None in a view without numbers.
    pub fn highest_number(&self) -> Option<u32> {
        match self.options.view {
            View::Rounds | View::Distances => Some(self.scale_end),
            View::Search => Some(self.timeline.greatest_distance()),
            View::Territory | View::Values => None,
        }
    }

    pub fn legend(&self) -> Option<Legend> {
        let has_scale = matches!(self.options.view, View::Rounds | View::Distances) && self.scale_end > 1;
        has_scale.then(|| Legend::new(1, self.scale_end, |fraction| self.along_scale(Player::FIRST, fraction)))
    }

    fn along_scale(&self, player: Player, fraction: f32) -> Colour {
        // From afar, pale tones would drown among the walls.
        let boost = if self.is_detailed { 0.0 } else { 0.45 };
        match self.options.view {
            View::Rounds | View::Distances => self.palette.tone(player, 1.15 - 1.15 * fraction + boost),
            _ => self.palette.tone(player, 0.4 + 0.3 * fraction + boost),
        }
    }
}

impl Shader for Shades<'_> {
    fn ink(&self, shade: u8) -> Ink {
        let palette = self.palette;
        let spotlight = self.options.spotlight;
        let player = Player::from_index(usize::from(shade % 10) % Player::MAX_COUNT);
        let held = |colour| Ink::of_region(player.index(), colour);
        match (shade, shade / 10 * 10) {
            (WALL, _) => Ink::wall(palette.wall),
            (NEVER_REACHED, _) if spotlight == Some(Spotlight::Unclaimed) => Ink::open(palette.alarm).loud(),
            // From afar, a faint colour takes the place of the dots.
            (_, FUTURE) if !self.is_detailed => Ink::open(palette.tone(player, palette.faint)),
            (_, ..FRESH) => Ink::open(palette.empty),
            _ if spotlight.is_some_and(|lit| lit != Spotlight::Territory(player)) => {
                held(palette.tone(player, palette.faint))
            }
            (_, FRESH | CASTLE) if !self.is_detailed => held(palette.player(player)).loud(),
            (_, FRESH) => held(palette.tone(player, STRONG)),
            (_, CASTLE) => held(self.along_scale(player, 0.0)),
            (_, run) => held(self.along_scale(player, f32::from((run - FIRST_STEP) / 10) / f32::from(LAST_STEP))),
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
            let view = [View::Territory, View::Rounds, View::Distances, View::Search][seed as usize % 4];
            let options = RenderOptions { view, moment: seed as u32 % 20, ..OPTIONS };
            let (tabled, plain) = (Shades::new(&picture, &options, false), Shades::new(&picture, &options, true));
            assert!(plain.by_moment.is_empty());
            assert!(board.size().cells().all(|cell| tabled.shade_of(cell) == plain.shade_of(cell)), "seed {seed}");
        }
    }
}
