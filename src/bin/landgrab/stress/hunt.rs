//! Finding the first input that fails. "First" is by index, so the number of cores changes nothing.

use std::ops::Range;
use std::sync::atomic::{AtomicU32, Ordering::Relaxed};
use std::thread;
use std::time::Duration;

use landgrab::judge::trials::{FULL_SIZE, is_beyond_scripts};

use super::process::Halt;
use super::tester::{Case, Tester, Verdict};

pub enum Outcome {
    Found(Box<Found>),
    Passed(Pass),
}

pub struct Found {
    /// Every trial before this one passed.
    pub index: u32,
    pub case: Case,
}

impl Found {
    pub fn is_too_slow(&self) -> bool {
        self.case.verdict == Verdict::TimeOut && FULL_SIZE.contains(&self.index)
    }
}

pub struct Pass {
    pub inputs: u32,
    /// Of the full-size inputs.
    pub slowest: Duration,
    /// The default limit, if Influence's worst case did not finish within it.
    pub excused_after: Option<Duration>,
}

pub fn hunt(tester: &Tester, mut jobs: usize) -> Result<Outcome, Halt> {
    let mut left = 0..FULL_SIZE.start;
    tester.announce("Small inputs", Some(left.len()));
    while let Some(mut found) = first_failure(tester, left.clone(), jobs)? {
        if found.case.verdict == Verdict::TimeOut {
            found.case = tester.test(&found.case.input)?;
        }
        if found.case.verdict != Verdict::Right {
            return Ok(Outcome::Found(Box::new(found)));
        }
        // It was slow only in company.
        jobs = jobs.div_ceil(2);
        left.start = found.index + 1;
        tester.progress.set_position(left.start.into());
    }
    hunt_at_full_size(tester)
}

fn hunt_at_full_size(tester: &Tester) -> Result<Outcome, Halt> {
    tester.announce("Full-size inputs", Some(FULL_SIZE.len()));
    let mut pass = Pass { inputs: FULL_SIZE.end, slowest: Duration::ZERO, excused_after: None };
    for index in FULL_SIZE {
        let mut case = tester.test(&tester.trial(index))?;
        if case.verdict == Verdict::TimeOut {
            if tester.chosen_limit.is_none() && is_beyond_scripts(tester.game, index) {
                pass.inputs -= 1;
                pass.excused_after = Some(case.limit);
                continue;
            }
            // The second run gets longer, so that a near miss is reported with its time.
            case = tester.test_for(&case.input, 2 * case.limit, &|| true)?;
        }
        if case.verdict != Verdict::Right {
            return Ok(Outcome::Found(Box::new(Found { index, case })));
        }
        pass.slowest = pass.slowest.max(case.run.time);
        tester.progress.inc(1);
    }
    Ok(Outcome::Passed(pass))
}

/// Runs `trials` on `jobs` threads. A failure cancels later trials, while earlier ones run to their end.
fn first_failure(tester: &Tester, trials: Range<u32>, jobs: usize) -> Result<Option<Found>, Halt> {
    let (next, end) = (AtomicU32::new(trials.start), AtomicU32::new(trials.end));
    let work = || loop {
        let index = next.fetch_add(1, Relaxed);
        let is_wanted = || index < end.load(Relaxed);
        if !is_wanted() {
            return None;
        }
        let input = tester.trial(index);
        let result = tester.test_for(&input, tester.limit(&input), &is_wanted);
        if !result.as_ref().is_ok_and(|case| case.verdict == Verdict::Right) {
            end.fetch_min(index, Relaxed);
            return Some((index, result));
        }
        tester.progress.inc(1);
    };
    let first = thread::scope(|scope| {
        let workers: Vec<_> = (0..jobs).map(|_| scope.spawn(work)).collect();
        let failures = workers.into_iter().filter_map(|worker| worker.join().expect("a worker never panics"));
        failures.min_by_key(|&(index, _)| index)
    });
    first.map(|(index, result)| Ok(Found { index, case: result? })).transpose()
}
