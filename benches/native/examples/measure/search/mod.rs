//! How fast the game search is, and how well it plays.

mod games;
mod plain;

use std::hint::black_box;

pub use games::match_against_greedy;
use landgrab::grid::{Content, Grid, Layout, Player, Size};
use landgrab::influence::Board;
use landgrab::influence::play::{Position, Watcher, search};

use crate::Outcome;
use crate::turns::{medians, timed};

const SIZE: Size = Size::new(9, 9);

/// Milliseconds to solve two pieces each on the empty 9×9 board: the search's, then plain alpha-beta's.
pub fn two_pieces_each(runs: usize) -> Outcome<Vec<f64>> {
    let position = Position::new(empty_board(), Player::FIRST, 4)?;
    let ours = || Some(search(black_box(&position), &mut Polls(u32::MAX))).filter(|finding| finding.exact);
    let contenders: [&dyn Fn() -> Option<i32>; 2] =
        [&|| ours().map(|finding| finding.margin), &|| Some(plain::alpha_beta(black_box(SIZE), black_box(4)))];
    let expected = contenders[1]();
    let times = medians(runs, &contenders, |solve| {
        let (margin, millis) = timed(solve);
        if margin == expected { Ok([millis]) } else { Err("the search disagrees with plain alpha-beta".into()) }
    })?;
    Ok(times.into_flattened())
}

fn empty_board() -> Board {
    Board::new(2, Layout::Hexagonal, Grid::filled(SIZE, Content::EMPTY)).expect("9×9 is within the limits")
}

/// Stops a search after so many polls, which is the same amount of work on every machine.
struct Polls(u32);

impl Watcher for Polls {
    fn should_stop(&mut self) -> bool {
        self.0 = self.0.saturating_sub(1);
        self.0 == 0
    }
}
