//! Going on past the first broken rule, since a program that is broken all over fails an early rule by chance.

use super::Verdict;
use super::bug::Bug;
use super::tester::{Judgement, Tester};
use crate::judge::rules::{self, Rule, Test};

#[derive(Default)]
pub struct Survey {
    /// The later rules whose boards fail too, in order.
    pub broken: Vec<&'static Rule>,
    /// How many later rules were tried.
    pub tried: usize,
}

/// Tries the tiny boards of the rules after the bug's, as they are written, for a few seconds.
pub async fn survey(tester: &mut Tester, bug: &Bug) -> Survey {
    const BUDGET_MILLIS: f64 = 3000.0;
    let game = tester.options.game;
    let mut survey = Survey::default();
    // Each further hang would cost the whole budget. A fault of form is in every output, and hides the numbers.
    let is_worthwhile = matches!(bug.verdict, Verdict::WrongAnswer | Verdict::Crash) && !bug.is_everywhere;
    if !is_worthwhile || bug.is_retry || tester.is_by_hand() {
        return survey;
    }
    tester.announce("The other rules", 0);
    let later = rules::of(game).iter().skip_while(|&rule| Some(rule) != bug.rule()).skip(1);
    let mut millis_left = BUDGET_MILLIS;
    for rule in later.filter(|rule| !matches!(rule.test, Test::Large(_) | Test::Always)) {
        for board in rule.boards(game) {
            if millis_left <= 0.0 {
                return survey;
            }
            let case = tester.run(&board).await;
            millis_left -= case.outcome.millis;
            if case.judgement == Judgement::Untestable {
                return survey;
            } else if case.fails() {
                survey.broken.push(rule);
                break;
            }
        }
        survey.tried += 1;
    }
    survey
}
