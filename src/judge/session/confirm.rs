use std::ops::ControlFlow::{Break, Continue};

use super::Verdict;
use super::bug::{Bug, Hunt};
use super::tester::{Case, Judgement, Tester};
use crate::judge::rules::{self, Rule};
use crate::judge::trials::{SMALL_CELLS, cells};

/// Runs a failing input again, alone. Testing goes on if it timed out only while other copies ran.
pub async fn confirm(tester: &mut Tester, case: Case, rule: Option<&'static Rule>) -> Hunt {
    const QUICK_MILLIS: f64 = 500.0;
    let repeats = match case.judgement {
        _ if tester.is_by_hand() => 0,
        Judgement::TimeOut => {
            let again = tester.run(&case.input).await;
            return if again.fails() { Break(Bug::new(again, rule)) } else { Continue(()) };
        }
        Judgement::Wrong | Judgement::Crash
            if cells(&case.input) <= SMALL_CELLS && case.outcome.millis < QUICK_MILLIS =>
        {
            4
        }
        Judgement::Wrong | Judgement::Crash => 1,
        Judgement::Right | Judgement::LeftOut | Judgement::Untestable | Judgement::Flood | Judgement::OverMemory => 0,
    };
    let mut bug = Bug::new(case, rule);
    // Debug prints may well hold times or addresses.
    let may_vary = bug.case.judgement == Judgement::Crash || bug.has_right_numbers();
    for _ in 0..repeats {
        let again = tester.run(&bug.case.input).await;
        if again.judgement != bug.case.judgement || !(may_vary || again.prints_like(&bug.case)) {
            bug.verdict = Verdict::UnstableOutput;
            bug.blamed = Some(&rules::REPEATABLE);
            bug.other_run = Some(again);
            break;
        }
    }
    Break(bug)
}
