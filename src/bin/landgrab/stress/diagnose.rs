//! Narrowing the known mistakes down to those that explain every output seen.

use landgrab::input::answer::Answer;
use landgrab::judge::mistakes::Suspects;
use landgrab::judge::trials::SMALL;

use super::hunt::Found;
use super::process::Halt;
use super::reduce::Reduction;
use super::tester::{Case, Tester, Verdict};

/// Further wrong outputs that a suspect must predict. On one small board, a match can be chance.
const CONFIRMATIONS: usize = 20;
/// A run that hangs says nothing about the cause, and costs a whole wait.
const MOST_TIME_OUTS: usize = 2;

/// Only a wrong answer has suspects.
pub fn diagnose(tester: &Tester, found: &Found, reduction: &Reduction) -> Result<Option<Suspects>, Halt> {
    if found.case.verdict != Verdict::Wrong {
        return Ok(None);
    }
    tester.announce("Looking for the cause", None);
    let mut suspects = Suspects::all(tester.game);
    for case in reduction.runs.iter().rev().chain([&found.case]) {
        observe(&mut suspects, case);
    }
    for input in (0..found.index).map(|index| tester.trial(index)) {
        suspects.observe(&input, &Answer::of(&input).to_string());
    }

    let (mut confirmations, mut time_outs) = (0, 0);
    for input in (found.index + 1..SMALL.end).map(|index| tester.trial(index)) {
        match suspects.predictions(&input).as_slice() {
            [] => break,
            [agreed] if confirmations == CONFIRMATIONS || *agreed == Answer::of(&input) => continue,
            [_] => confirmations += 1,
            _ => {}
        }
        let case = tester.test(&input)?;
        observe(&mut suspects, &case);
        time_outs += usize::from(case.verdict == Verdict::TimeOut);
        if time_outs == MOST_TIME_OUTS {
            break;
        }
    }
    Ok(Some(suspects))
}

fn observe(suspects: &mut Suspects, case: &Case) {
    if matches!(case.verdict, Verdict::Right | Verdict::Wrong) {
        suspects.observe(&case.input, &case.output());
    }
}
