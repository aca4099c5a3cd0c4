//! Finding a bug's real cause, such as reading a file, which would otherwise be blamed on the first rule tested.

use super::bug::Bug;
use super::tester::{Judgement, Tester};
use super::{Verdict, by_hand};
use crate::grid::Player;
use crate::judge::compare::compare;
use crate::judge::diagnosis::form::Fault;
use crate::judge::rules::{self, ANSWER_ONLY, READS_INPUT, Rule, Test};
use crate::judge::trials::{MEDIUM, SMALL_CELLS, cells, trial};

pub async fn investigate(tester: &mut Tester, bug: &mut Bug) {
    if !tester.is_by_hand() {
        tester.announce("Looking for the cause", 0);
    }
    let game = tester.options.game;
    read_errors(bug);
    let ran_alone = matches!(bug.tested, Some(Rule { test: Test::Any(_) | Test::Large(_), .. }));
    if bug.verdict == Verdict::UnstableOutput && tester.options.jobs > Some(1) && !ran_alone {
        bug.notes.push("Several copies ran at once. If the program writes to a fixed file, give --jobs 1.".into());
    }
    if bug.blamed.is_some() {
        return;
    }
    if ignores_input(tester, bug).await {
        bug.blamed = rules::named(game, READS_INPUT);
        bug.is_everywhere = true;
        bug.notes.push(
            "The program printed the same for every input. Is it reading a file instead of standard input?".into(),
        );
    } else if bug.has_right_numbers() {
        bug.blamed = rules::named(game, ANSWER_ONLY);
        bug.is_everywhere = true;
    } else if cells(&bug.case.input) <= SMALL_CELLS {
        bug.blamed = later_rule_at_fault(tester, bug).await;
        gather_witnesses(tester, bug).await;
    }
}

/// On one tiny board, different mistakes often agree. The rule's other boards tell them apart.
async fn gather_witnesses(tester: &mut Tester, bug: &Bug) {
    const MAX_RUNS: usize = 12;
    let may_run = !tester.is_by_hand() && !bug.is_retry;
    let Some(rule) = bug.tested.filter(|_| may_run && bug.verdict == Verdict::WrongAnswer) else { return };
    let inputs = rule.inputs(tester.options.game);
    for input in inputs.iter().skip_while(|&input| *input != bug.case.input).skip(1).take(MAX_RUNS) {
        if tester.run(input).await.judgement == Judgement::TimeOut {
            break;
        }
    }
}

async fn ignores_input(tester: &mut Tester, bug: &Bug) -> bool {
    let case = &bug.case;
    let witnesses = &tester.record.witnesses;
    let has_varied = witnesses.iter().any(|witness| witness.scores != witnesses[0].scores);
    if tester.is_by_hand() || has_varied || case.judgement != Judgement::Wrong || case.fault() == Some(Fault::NoOutput)
    {
        return false;
    }
    // Tiny boards have much the same answers, so these are larger.
    for index in MEDIUM.take(2) {
        if !tester.run(&trial(tester.options.game, tester.options.seed, index)).await.prints_like(case) {
            return false;
        }
    }
    true
}

async fn later_rule_at_fault(tester: &mut Tester, bug: &mut Bug) -> Option<&'static Rule> {
    let own = bug.tested;
    let mut later = rules::of(tester.options.game).iter().skip_while(|&rule| Some(rule) != own).skip(1);
    for rule in later.clone() {
        let Test::Underlying(_, rewrite) = rule.test else { continue };
        let input = &bug.case.input;
        let text = (rewrite.apply)(&bug.case.input);
        if text != input.to_string() && by_hand::may_ask(tester) && tester.passes_rewritten(input, text).await {
            bug.notes.push(rewrite.note.into());
            return Some(rule);
        }
    }
    let case = &bug.case;
    let player = compare(&case.expected, &case.outcome.output)?.player?;
    let is_first_right = case.judgement == Judgement::Wrong && player != Player::FIRST;
    later.next().filter(|_| is_first_right && matches!(bug.tested, Some(Rule { test: Test::FirstPlayer(_), .. })))
}

fn read_errors(bug: &mut Bug) {
    let mentions = |words: &[&str]| words.iter().any(|word| bug.case.outcome.errors.contains(word));
    if mentions(&["FileNotFound", "NoSuchFile", "No such file", "ENOENT"]) {
        let note = "Standard error speaks of a missing file. Is the program reading a file instead of standard input?";
        bug.notes.push(note.into());
    } else if mentions(&["RecursionError", "StackOverflow", "call stack size", "overflowed its stack"]) {
        if cells(&bug.case.input) <= SMALL_CELLS {
            bug.blamed = Some(&rules::RECURSION);
        } else {
            bug.notes
                .push("Standard error says that the recursion went too deep. A search with a queue needs none.".into());
        }
    }
}
