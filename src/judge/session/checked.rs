//! Runs of a checked build, which stops at undefined behaviour that a plain build may survive.

use super::bug::Bug;
use super::report::extent;
use super::tester::{Judgement, Tester};
use super::{Build, Ending, Verdict};
use crate::input::Input;
use crate::judge::rules::{self, Test};
use crate::judge::trials::{SMALL, trial};
use crate::text::printable;

/// What a checked build met.
pub struct Violation {
    pub sentence: String,
    pub line: Option<u32>,
}

fn violation(line: Option<u32>, what: &str, input: &str) -> Violation {
    let place = line.map_or(String::new(), |line| format!(" at line {line}"));
    Violation { sentence: format!("A checked build stops{place} on {input}: {}.", printable(what)), line }
}

/// Runs the small inputs of a program that has passed once more, for as long as a user will wait for a warning.
pub async fn after_pass(tester: &mut Tester) -> Option<Violation> {
    const BUDGET_MILLIS: f64 = 5000.0;
    const RANDOM_BOARDS: usize = 100;
    if !tester.options.has_checked_build {
        return None;
    }
    let game = tester.options.game;
    let seed = tester.options.seed;
    let mut inputs: Vec<Input> = Vec::new();
    for rule in rules::of(game) {
        inputs.extend(rule.boards(game));
        if let Test::Large(workloads) = rule.test {
            inputs.extend(workloads.iter().map(|workload| workload.input(workload.size, seed)));
        }
    }
    inputs.extend(SMALL.take(RANDOM_BOARDS).map(|index| trial(game, seed, index)));
    tester.announce("A checked build", inputs.len());
    let mut millis_left = BUDGET_MILLIS;
    for input in &inputs {
        let outcome = tester.run_build(Build::Checked, input, millis_left).await;
        if let Ending::Undefined { line, what } = &outcome.ending {
            let mut found = violation(*line, what, &format!("an input of {}", extent(input)));
            found.sentence += " The answers were right here, but under another compiler they may not be.";
            return Some(found);
        }
        millis_left -= outcome.millis;
        if millis_left <= 0.0 {
            break;
        }
        tester.progress().done += 1;
    }
    None
}

/// Runs the failing input once more. If the runtime's narrow integers may be why it fails, it is no bug.
pub async fn after_failure(tester: &mut Tester, bug: &mut Bug) {
    /// What sends a loop astray happens before the loop has run for long.
    const HANG_MILLIS: f64 = 500.0;
    let is_about_cost = matches!(bug.verdict, Verdict::TooSlow | Verdict::TooMuchMemory);
    if !tester.options.has_checked_build || is_about_cost || bug.has_right_numbers() {
        return;
    }
    tester.announce("A checked build", 0);
    let case = &bug.case;
    let millis = if case.judgement == Judgement::TimeOut { HANG_MILLIS } else { case.limit_millis };
    match tester.run_build(Build::Checked, &case.input, millis).await.ending {
        Ending::Undefined { line, what } => bug.violation = Some(violation(line, &what, "this input")),
        Ending::TooNarrow { line } => {
            bug.verdict = Verdict::NotTested;
            tester.record.omit(format!(
                "The program fails on an input here, but line {line} needs more than the 32 bits that long and size_t \
                 have in this runtime. On most judges they have 64."
            ));
        }
        Ending::Exited | Ending::Crashed { .. } | Ending::Flooded | Ending::TimedOut | Ending::Unsupported { .. } => {}
    }
}
