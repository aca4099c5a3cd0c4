//! How fast the game search is, and how well it plays.

mod games;
mod plain;

use std::hint::black_box;
use std::time::{Duration, Instant};

pub use games::match_against_greedy;
use landgrab::grid::{Content, Grid, Layout, Player, Size};
use landgrab::influence::Board;
use landgrab::influence::play::{Position, Watcher, search};

const SIZE: Size = Size::new(9, 9);

/// Median times to solve the same game.
#[derive(Debug)]
pub struct Medians {
    pub ours: Duration,
    pub plain: Duration,
}

/// Solves two pieces each on the empty 9×9 board, `runs` times each way, taking turns.
pub fn two_pieces_each(runs: usize) -> Medians {
    let position = Position::new(empty_board(), Player::FIRST, 4).expect("player 1 is in every game");
    let (mut ours, mut plain) = (Vec::new(), Vec::new());
    for _ in 0..runs {
        let finding = timed(&mut ours, || search(black_box(&position), &mut Polls(u32::MAX)));
        let margin = timed(&mut plain, || plain::alpha_beta(black_box(SIZE), black_box(4)));
        assert!(finding.exact && finding.margin == margin, "{finding:?} disagrees with plain alpha-beta's {margin}");
    }
    Medians { ours: median(ours), plain: median(plain) }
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

fn timed<T>(times: &mut Vec<Duration>, job: impl FnOnce() -> T) -> T {
    let start = Instant::now();
    let result = black_box(job());
    times.push(start.elapsed());
    result
}

fn median(mut times: Vec<Duration>) -> Duration {
    times.sort_unstable();
    times[times.len() / 2]
}
