//! Shrinking with a real program, within a budget.

use super::Verdict;
use super::bug::Bug;
use super::tester::{Case, Judgement, Tester};
use crate::input::Input;
use crate::judge::shrink::{Attempt, Speeds, shrink};
use crate::judge::trials::cells;

pub async fn reduce(tester: &mut Tester, bug: &mut Bug) {
    tester.announce("Shrinking", 0);
    let smallest = match bug.verdict {
        Verdict::WrongAnswer | Verdict::Crash | Verdict::TooMuchOutput => reduce_fault(tester, &bug.case).await,
        Verdict::Hang => reduce_hang(tester, &bug.case).await,
        Verdict::NoDifference
        | Verdict::NotTested
        | Verdict::TooSlow
        | Verdict::TooMuchMemory
        | Verdict::UnstableOutput => return,
    };
    bug.shrink_to(smallest);
}

/// The budget counts runs, weighted by size, and not time: the result must not depend on the machine.
async fn reduce_fault(tester: &mut Tester, case: &Case) -> Case {
    const SMALL_RUNS: usize = 2000;
    const CELLS_PER_SMALL_RUN: usize = 10_000;
    const TIME_OUT_COST: usize = 400;
    let mut spent = 0;
    reduce_with(case, Speeds::Lower, async |input| {
        if spent >= SMALL_RUNS {
            return None;
        }
        let case = tester.run(input).await;
        spent += cells(input).div_ceil(CELLS_PER_SMALL_RUN);
        spent += if case.judgement == Judgement::TimeOut { TIME_OUT_COST } else { 0 };
        Some(case)
    })
    .await
}

/// Each smaller input that still hangs costs a whole wait, so short waits come first, and the full limit confirms.
async fn reduce_hang(tester: &mut Tester, case: &Case) -> Case {
    let hasty = reduce_hang_waiting(tester, case, case.limit_millis / 8.0).await;
    if hasty.input == case.input {
        return hasty;
    }
    let confirmed = tester.run(&hasty.input).await;
    if confirmed.judgement == Judgement::TimeOut {
        confirmed
    } else {
        reduce_hang_waiting(tester, case, case.limit_millis).await
    }
}

async fn reduce_hang_waiting(tester: &mut Tester, case: &Case, wait_millis: f64) -> Case {
    let mut millis_left = (3.0 * case.limit_millis).max(5000.0);
    reduce_with(case, Speeds::Keep, async |input| {
        if millis_left <= 0.0 {
            return None;
        }
        let case = tester.run_for(input, wait_millis.min(tester.limit_millis(input))).await;
        millis_left -= case.outcome.millis.max(1.0);
        Some(case)
    })
    .await
}

/// `run` gives no case once the budget is spent.
async fn reduce_with(case: &Case, speeds: Speeds, mut run: impl AsyncFnMut(&Input) -> Option<Case>) -> Case {
    let mut smallest = case.clone();
    let mut tried = Vec::new();
    shrink(&case.input, speeds, async |input| {
        // The shrinker often comes back to an input that did not fail.
        if tried.contains(input) {
            return Attempt::Differs;
        }
        match run(input).await {
            None => Attempt::OutOfBudget,
            Some(smaller) if smaller.fails_like(case) => {
                smallest = smaller;
                Attempt::FailsAlike
            }
            Some(other) => {
                tried.push(other.input);
                Attempt::Differs
            }
        }
    })
    .await;
    smallest
}
