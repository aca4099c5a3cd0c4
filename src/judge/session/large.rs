//! Large inputs: whether a failure is one of size or of time, and where it starts.

use std::ops::ControlFlow::{Break, Continue};

use super::bug::{Bug, Hunt};
use super::confirm::confirm;
use super::resources::duration;
use super::tester::{Case, Judgement, LARGE_LIMIT_MILLIS, Reference, Tester};
use super::{Build, Driver, Ending, Verdict, reduce};
use crate::input::Game;
use crate::judge::rules::{self, LARGEST_SIDE, Rule};
use crate::judge::trials::cells;
use crate::judge::workloads::{self, Measure, Workload};

pub async fn test(tester: &mut Tester, rule: &'static Rule, workload: &Workload) -> Hunt {
    let has_clock = calibrate(tester).await;
    let mut case = run_at(tester, workload, workload.size).await;
    if case.judgement == Judgement::TimeOut {
        if !has_clock || (workload.is_too_slow_for_scripts && tester.options.time_limit_millis.is_none()) {
            leave_out_time_out(tester, workload, &case);
            return Continue(());
        }
        // The machine may have got busier since the limit was set.
        time_reference(tester).await;
        // The second run gets longer, so that a near miss is reported with its time.
        case = tester.run_for(&case.input, 2.0 * tester.limit_millis(&case.input)).await;
    }
    if !case.fails() {
        return Continue(());
    }
    tester.announce("Trying smaller sizes", 0);
    let mut bug = match case.judgement {
        Judgement::TimeOut => Bug::new(case, Some(rule)),
        _ => match confirm(tester, case, Some(rule)).await {
            Break(bug) => bug,
            Continue(()) => return Continue(()),
        },
    };
    match bug.verdict {
        Verdict::Hang => measure_growth(tester, workload, &mut bug).await,
        Verdict::WrongAnswer | Verdict::Crash | Verdict::TooMuchOutput => {
            find_onset(tester, workload, &mut bug).await;
        }
        Verdict::NoDifference
        | Verdict::NotTested
        | Verdict::TooSlow
        | Verdict::TooMuchMemory
        | Verdict::UnstableOutput => {
            bug.notes.push(format!("The input is {}.", workload.description));
        }
    }
    Break(bug)
}

/// Sets the limit for large inputs, if it depends on the runtime, and says whether time can be judged.
pub async fn calibrate(tester: &mut Tester) -> bool {
    if tester.reference == Reference::NotRun {
        time_reference(tester).await;
    }
    tester.reference != Reference::Failed
}

/// The limit follows the slowest run of the reference.
async fn time_reference(tester: &mut Tester) {
    /// The reference input is about a twentieth of the work at full size, which leaves a margin of five.
    const FACTOR: f64 = 100.0;
    const LIMITS_MILLIS: (f64, f64) = (5000.0, 60_000.0);
    if tester.options.driver != Driver::Browser {
        return;
    }
    let input = match tester.options.game {
        Game::Influence => workloads::influence::FULL_SIZE[0].input(12, 1),
        Game::Kilani => workloads::kilani::FULL_SIZE[0].input(225, 1),
    };
    let outcome = tester.run_build(Build::Reference, &input, LARGE_LIMIT_MILLIS).await;
    tester.reference = match tester.reference {
        Reference::TookMillis(before) => Reference::TookMillis(before.max(outcome.millis)),
        _ if outcome.ending == Ending::Exited => Reference::TookMillis(outcome.millis),
        _ => Reference::Failed,
    };
    if let Reference::TookMillis(millis) = tester.reference {
        tester.large_limit_millis = (FACTOR * millis).clamp(LIMITS_MILLIS.0, LIMITS_MILLIS.1);
    }
}

fn leave_out_time_out(tester: &mut Tester, workload: &Workload, case: &Case) {
    let advice =
        if tester.options.driver == Driver::Native { " Give --time-limit to hold the program to it." } else { "" };
    tester.record.stopped_millis = Some(case.limit_millis);
    tester.record.omit(format!(
        "One input, {}, was stopped after {} and is not counted.{advice}",
        workload.description,
        duration(case.limit_millis)
    ));
}

async fn run_at(tester: &mut Tester, workload: &Workload, size: u32) -> Case {
    tester.run(&workload.input(size, tester.options.seed)).await
}

/// Searches by bisection for a size that fails alike, just above one that does not.
async fn find_onset(tester: &mut Tester, workload: &Workload, bug: &mut Bug) {
    let mut low = workload.measure.least();
    let mut high = workload.size;
    let mut passed = None;
    // One less comes first, since an array that is one too short is the likeliest cause.
    let mut size = high - 1;
    while low < high {
        let case = run_at(tester, workload, size).await;
        if case.fails_like(&bug.case) {
            bug.shrink_to(case);
            high = size;
        } else {
            low = size + 1;
            passed = (case.judgement == Judgement::Right).then_some(size);
        }
        size = low.midpoint(high);
    }
    if let Some(passed) = passed {
        note_onset(tester.options.game, workload, passed, bug);
    }
    // Only a random board can shrink further: a path or a side is already as short as it can be.
    if bug.blamed.is_none() && bug.tested == Some(rules::full_size(tester.options.game)) {
        reduce::reduce(tester, bug).await;
    }
}

fn note_onset(game: Game, workload: &Workload, passed: u32, bug: &mut Bug) {
    let [below, at] = [passed, passed + 1].map(|size| workload.measure.describe(size));
    bug.notes.push(format!("An input of this kind passes with {below}, and fails with {at}."));
    if workload.measure == Measure::Side && passed + 1 == workload.size {
        bug.blamed = rules::named(game, LARGEST_SIDE);
    }
}

/// Times smaller inputs, to tell slowness from a hang that only the largest size brings on.
async fn measure_growth(tester: &mut Tester, workload: &Workload, bug: &mut Bug) {
    let game = tester.options.game;
    let limit = bug.case.limit_millis;
    bug.notes.push(format!("The input is {}.", workload.description));
    let mut sizes: Vec<_> =
        [64, 32, 16, 8, 4, 2].map(|part| (workload.size / part).max(workload.measure.least())).into();
    sizes.dedup();
    let mut timings: Vec<Timing> = Vec::new();
    for size in sizes.into_iter().chain([workload.size - 1]) {
        // Once the time is seen to outgrow the cells, the next size would only take up the limit.
        if let [.., smaller, larger] = &timings[..]
            && larger.millis > limit / 16.0
            && larger.millis / smaller.millis > 2.0 * larger.cells as f64 / smaller.cells as f64
        {
            break;
        }
        let case = run_at(tester, workload, size).await;
        if case.judgement != Judgement::Right {
            break;
        }
        timings.push(Timing { size, cells: cells(&case.input), millis: case.outcome.millis });
    }
    let has_finished = bug.case.outcome.ending == Ending::Exited;
    match timings.last() {
        Some(last) if last.size + 1 == workload.size && last.millis < limit / 2.0 && !has_finished => {
            note_onset(game, workload, last.size, bug);
            bug.notes.push(format!("The smaller took only {}, so this is not slowness.", duration(last.millis)));
        }
        None if !has_finished => {}
        _ => {
            bug.verdict = Verdict::TooSlow;
            bug.blamed = Some(rules::time(game));
            bug.notes.extend(describe_growth(workload.measure, &timings));
        }
    }
}

struct Timing {
    size: u32,
    cells: usize,
    millis: f64,
}

fn describe_growth(measure: Measure, timings: &[Timing]) -> Option<String> {
    let [.., smaller, larger] = timings else { return None };
    let each = |timing: &Timing| format!("{} with {}", duration(timing.millis), measure.describe(timing.size));
    Some(format!(
        "It took {}. In the last step the cells grew {:.0} times, and the time {:.0} times.",
        timings[timings.len().saturating_sub(3)..].iter().map(each).collect::<Vec<_>>().join(", "),
        larger.cells as f64 / smaller.cells as f64,
        larger.millis / smaller.millis.max(1.0),
    ))
}
