//! Testing one rule, on its own inputs.

use std::ops::ControlFlow::{Break, Continue};

use super::bug::{Bug, Hunt};
use super::confirm::confirm;
use super::tester::{Judgement, Tester};
use super::{Verdict, large};
use crate::input::Input;
use crate::judge::rules::{Rule, Test};

pub async fn test_rule(tester: &mut Tester, rule: &'static Rule) -> Hunt {
    let inputs = rule.inputs(tester.options.game);
    let left_out = tester.record.left_out;
    match rule.test {
        Test::All(_) | Test::FirstPlayer(_) | Test::Underlying(..) => test_all(tester, &inputs, Some(rule)).await?,
        Test::Any(_) => test_any(tester, &inputs, rule).await?,
        Test::Large(workloads) => {
            for workload in workloads {
                large::test(tester, rule, workload).await?;
            }
        }
        Test::Always => {}
    }
    tester.tick(rule.name, left_out);
    Continue(())
}

pub async fn test_all(tester: &mut Tester, mut inputs: &[Input], rule: Option<&'static Rule>) -> Hunt {
    while let Some((index, case)) = tester.first_failure(inputs, rule.is_none()).await {
        confirm(tester, case, rule).await?;
        tester.halve_jobs();
        inputs = &inputs[index + 1..];
    }
    Continue(())
}

async fn test_any(tester: &mut Tester, inputs: &[Input], rule: &'static Rule) -> Hunt {
    let mut first = None;
    for input in inputs {
        let case = tester.run(input).await;
        if !case.fails() {
            return Continue(());
        }
        // These runs are made alone, so a time-out needs no second one, which would double the wait.
        let bug = match case.judgement {
            Judgement::TimeOut => Some(Bug::new(case, Some(rule))),
            _ => confirm(tester, case, Some(rule)).await.break_value(),
        };
        match bug {
            Some(bug)
                if matches!(bug.verdict, Verdict::UnstableOutput | Verdict::NotTested) || bug.has_right_numbers() =>
            {
                return Break(bug);
            }
            bug => first = first.or(bug),
        }
    }
    first.map_or(Continue(()), Break)
}
