//! A search by the clock, as the command line and the libraries run it.

use std::time::Duration;
#[cfg(not(target_arch = "wasm32"))]
use std::time::Instant;

// The standard clock panics in a browser.
#[cfg(target_arch = "wasm32")]
use web_time::Instant;

use super::{Finding, Position, Strength, Watcher, choose_move, search};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TimedSearch {
    pub time_limit: Duration,
    /// Without one, the best move is sought.
    pub strength: Option<Strength>,
    pub seed: u64,
}

impl TimedSearch {
    /// `progress` is called with the best move after each depth, and the time so far.
    pub fn run(&self, position: &Position, progress: &dyn Fn(&Finding, Duration)) -> Finding {
        let clock = &mut Clock { start: Instant::now(), limit: self.time_limit, progress };
        match self.strength {
            Some(strength) => choose_move(position, strength, self.seed, clock),
            None => search(position, clock),
        }
    }
}

struct Clock<'a> {
    start: Instant,
    limit: Duration,
    progress: &'a dyn Fn(&Finding, Duration),
}

impl Watcher for Clock<'_> {
    fn should_stop(&mut self) -> bool {
        self.start.elapsed() >= self.limit
    }

    fn found(&mut self, finding: &Finding) {
        (self.progress)(finding, self.start.elapsed());
    }
}
