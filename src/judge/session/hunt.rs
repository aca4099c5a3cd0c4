//! The order of testing: the last failure, the rules, random boards, full size.

use std::ops::ControlFlow::{self, Break, Continue};

use super::bug::{Bug, Hunt};
use super::confirm::confirm;
use super::rule_test::{test_all, test_rule};
use super::tester::{Case, Tester};
use super::{Report, Verdict, blame, by_hand, checked, large, reduce, report, survey};
use crate::input::read::read;
use crate::judge::rules;
use crate::judge::trials::{MEDIUM, SMALL_CELLS, cells, trial};

pub async fn test(mut tester: Tester) -> Report {
    match hunt(&mut tester).await {
        Continue(()) => {
            let violation = checked::after_pass(&mut tester).await;
            report::pass(&tester, violation)
        }
        Break(bug) => explain(&mut tester, *bug).await,
    }
}

async fn explain(tester: &mut Tester, mut bug: Bug) -> Report {
    if bug.verdict != Verdict::NotTested {
        checked::after_failure(tester, &mut bug).await;
    }
    if bug.verdict == Verdict::NotTested {
        return report::cut_short(tester, &bug);
    }
    blame::investigate(tester, &mut bug).await;
    let survey = survey::survey(tester, &bug).await;
    report::failure(tester, bug, &survey)
}

async fn hunt(tester: &mut Tester) -> Hunt {
    let unexplained = retry(tester).await?;
    if tester.is_by_hand() {
        by_hand::hunt(tester).await?;
    } else {
        test_everything(tester).await?;
    }
    match unexplained {
        Some(case) => confirm(tester, case, None).await,
        None => Continue(()),
    }
}

async fn test_everything(tester: &mut Tester) -> Hunt {
    let game = tester.options.game;
    let count = tester.progress().checklist.len();
    tester.announce("Rules", count);
    for rule in rules::of(game) {
        test_rule(tester, rule).await?;
        tester.progress().done += 1;
    }
    random_boards(tester).await?;
    tester.announce("Full-size inputs", 0);
    let left_out = tester.record.left_out;
    test_rule(tester, rules::full_size(game)).await?;
    tester.tick(rules::time(game).name, left_out);
    Continue(())
}

/// If the input now fails in another way, the edit has changed more than that rule, and the test starts afresh.
/// That failure is handed on, in case no other input shows it.
async fn retry(tester: &mut Tester) -> ControlFlow<Box<Bug>, Option<Case>> {
    let game = tester.options.game;
    let Some(retry) = tester.options.retry.take() else { return Continue(None) };
    let Ok(reading) = read(retry.input.as_bytes(), Some(game)) else { return Continue(None) };
    if tester.is_by_hand() && cells(&reading.input) > by_hand::MAX_CELLS {
        return Continue(None);
    }
    tester.announce("The last failing input", 0);
    let is_large = cells(&reading.input) > SMALL_CELLS;
    if is_large && matches!(retry.verdict, Verdict::Hang | Verdict::TooSlow) && !large::calibrate(tester).await {
        return Continue(None);
    }
    let mut case = tester.run(&reading.input).await;
    if case.fails() && tester.is_by_hand() {
        case = by_hand::ask_again(tester, &case).await;
    }
    if !case.fails() {
        return Continue(None);
    }
    let mut bug = Bug::new(case, retry.rule.and_then(|name| rules::named(game, &name)));
    bug.is_retry = true;
    if (bug.verdict, retry.verdict) == (Verdict::Hang, Verdict::TooSlow) {
        bug.verdict = Verdict::TooSlow;
        bug.blamed = Some(rules::time(game));
    }
    if bug.verdict == retry.verdict {
        return Break(bug);
    }
    // Only its workload knows whether a large input's time counts.
    let is_slow = is_large && bug.verdict == Verdict::Hang && !tester.is_by_hand();
    Continue((!is_slow).then_some(bug.case))
}

async fn random_boards(tester: &mut Tester) -> Hunt {
    let game = tester.options.game;
    let seed = tester.options.seed;
    let inputs: Vec<_> = (0..MEDIUM.end).map(|index| trial(game, seed, index)).collect();
    tester.announce("Random boards", inputs.len());
    if let Break(mut bug) = test_all(tester, &inputs, None).await {
        reduce::reduce(tester, &mut bug).await;
        return Break(bug);
    }
    Continue(())
}
