//! Shrinking with a real program, within a budget.

use std::time::{Duration, Instant};

use landgrab::input::Input;
use landgrab::judge::shrink::{Attempt, Speeds, shrink};
use landgrab::judge::trials::cells;

use super::hunt::Found;
use super::process::Halt;
use super::tester::{Case, Tester, Verdict};

pub struct Reduction {
    pub smallest: Case,
    /// Every run on the way, as evidence of the cause.
    pub runs: Vec<Case>,
}

pub fn reduce(tester: &Tester, found: &Found) -> Result<Reduction, Halt> {
    tester.announce("Shrinking", None);
    if found.is_too_slow() {
        Ok(Reduction { smallest: found.case.clone(), runs: Vec::new() })
    } else if found.case.verdict == Verdict::TimeOut {
        reduce_hang(tester, &found.case)
    } else {
        reduce_fault(tester, &found.case)
    }
}

/// The budget counts runs, weighted by size, and not time: the result must not depend on the machine.
fn reduce_fault(tester: &Tester, case: &Case) -> Result<Reduction, Halt> {
    const SMALL_RUNS: usize = 2000;
    const CELLS_PER_SMALL_RUN: usize = 10_000;
    const TIME_OUT_COST: usize = 400;
    let mut spent = 0;
    reduce_with(case, Speeds::Lower, &mut |input| {
        if spent >= SMALL_RUNS {
            return Ok(None);
        }
        let case = tester.test(input)?;
        spent += cells(input).div_ceil(CELLS_PER_SMALL_RUN);
        spent += if case.verdict == Verdict::TimeOut { TIME_OUT_COST } else { 0 };
        Ok(Some(case))
    })
}

/// Each smaller input that still hangs costs a whole wait, so short waits come first, and the full limit confirms.
fn reduce_hang(tester: &Tester, case: &Case) -> Result<Reduction, Halt> {
    let within_budget = |patience: Duration| {
        let deadline = Instant::now() + (3 * case.limit).max(Duration::from_secs(5));
        reduce_with(case, Speeds::Keep, &mut |input| {
            let patience = patience.min(tester.limit(input));
            (Instant::now() < deadline).then(|| tester.test_for(input, patience, &|| true)).transpose()
        })
    };
    let hasty = within_budget(case.limit / 8)?;
    if hasty.smallest.input == case.input {
        return Ok(hasty);
    }
    let confirmed = tester.test(&hasty.smallest.input)?;
    if confirmed.verdict == Verdict::TimeOut {
        Ok(Reduction { smallest: confirmed, ..hasty })
    } else {
        within_budget(case.limit)
    }
}

/// `test` gives no case once the budget is spent.
fn reduce_with(
    case: &Case,
    speeds: Speeds,
    test: &mut dyn FnMut(&Input) -> Result<Option<Case>, Halt>,
) -> Result<Reduction, Halt> {
    let mut reduction = Reduction { smallest: case.clone(), runs: Vec::new() };
    let mut halt = None;
    shrink(&case.input, speeds, &mut |input| {
        // The shrinker often comes back to an input that did not fail.
        if reduction.runs.iter().any(|run| run.input == *input) {
            return Attempt::Differs;
        }
        let Ok(Some(mut run)) = test(input).map_err(|reason| halt = Some(reason)) else { return Attempt::OutOfBudget };
        let fails_alike = run.verdict == case.verdict;
        if fails_alike {
            reduction.smallest = run.clone();
        }
        if run.verdict == Verdict::Flood {
            run.run.output = Vec::new();
        }
        reduction.runs.push(run);
        if fails_alike { Attempt::FailsAlike } else { Attempt::Differs }
    });
    halt.map_or(Ok(reduction), Err)
}
