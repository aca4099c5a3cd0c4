use super::{Finding, Watcher};

/// A unit of work is very roughly a nanosecond. Work is counted, not timed, so a search that is stopped at its n-th
/// poll gives the same move on every machine.
const WORK_BETWEEN_POLLS: usize = 1 << 20;

/// The watcher has told the search to stop.
#[derive(Debug)]
pub struct Stopped;

/// Counts the work of a search, and polls its watcher at even intervals.
pub struct SearchBudget<'a> {
    watcher: &'a mut dyn Watcher,
    until_poll: usize,
    is_stopped: bool,
}

impl<'a> SearchBudget<'a> {
    pub fn new(watcher: &'a mut dyn Watcher) -> Self {
        Self { watcher, until_poll: 0, is_stopped: false }
    }

    #[inline]
    pub fn spend(&mut self, work: usize) -> Result<(), Stopped> {
        if let Some(left) = self.until_poll.checked_sub(work) {
            self.until_poll = left;
        } else if self.is_stopped || self.watcher.should_stop() {
            self.until_poll = 0;
            self.is_stopped = true;
            return Err(Stopped);
        } else {
            self.until_poll = WORK_BETWEEN_POLLS;
        }
        Ok(())
    }

    pub fn report(&mut self, finding: &Finding) {
        self.watcher.found(finding);
    }
}
