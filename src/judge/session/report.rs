//! The result of a test, in words. The fields are in the order in which to show them.

use serde::Serialize;

use super::bug::Bug;
use super::checked::Violation;
use super::resources::{self, duration, megabytes};
use super::survey::Survey;
use super::tester::{Case, Judgement, Reference, Tester};
use super::{Check, CheckState, Ending, MAX_OUTPUT, Retry, Verdict};
use crate::input::Input;
use crate::judge::compare::{Difference, compare};
use crate::judge::diagnosis::{Diagnosis, diagnose, trends};
use crate::judge::rules::{self, Rule, Test};
use crate::judge::trials::cells;
use crate::text::counted;

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(rename = "TestReport"))]
#[serde(rename_all = "camelCase")]
pub struct Report {
    #[cfg_attr(target_arch = "wasm32", tsify(type = "TestVerdict"))]
    pub verdict: Verdict,
    /// The verdict in words, with a full stop.
    pub headline: String,
    /// What happened: the first difference, or how the program ended, or the time and memory that it needed.
    pub detail: String,
    /// Names the rule, or says that none was found.
    pub finding: Option<String>,
    /// The first rule whose test failed.
    pub rule: Option<&'static Rule>,
    /// Where in one's code to look.
    pub hint: Option<&'static str>,
    /// The names of all the rules that were seen to fail, that one first.
    pub failed_rules: Vec<&'static str>,
    /// Other things that are true of the runs or of the output.
    pub notes: Vec<String>,
    /// What may yet fail a program that passed: a judge's limits, or undefined behaviour.
    pub warnings: Vec<String>,
    /// The line of the source at which a checked build stopped.
    pub line: Option<u32>,
    pub evidence: Option<Evidence>,
    /// How many rules were kept.
    pub tally: String,
    pub checklist: Vec<Check>,
}

/// The failing input, and what came of it.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Evidence {
    /// Holds the input's text.
    pub retry: Retry,
    #[serde(skip)]
    pub input: Input,
    /// Such as "3×3, shrunk from 6×5".
    pub extent: String,
    pub expected: String,
    pub actual: String,
    /// What a second run printed, if it differed.
    pub other_actual: Option<String>,
    pub errors: String,
    pub difference: Option<Difference>,
    /// Its facts are among the report's notes too.
    pub diagnosis: Diagnosis,
}

impl Report {
    /// For a program that could not even be started. `reason` is a sentence.
    pub fn not_tested(reason: String) -> Self {
        Self::new(Verdict::NotTested, "Not tested.".into(), reason)
    }

    fn new(verdict: Verdict, headline: String, detail: String) -> Self {
        Self {
            verdict,
            headline,
            detail,
            finding: None,
            rule: None,
            hint: None,
            failed_rules: Vec::new(),
            notes: Vec::new(),
            warnings: Vec::new(),
            line: None,
            evidence: None,
            tally: String::new(),
            checklist: Vec::new(),
        }
    }
}

pub(super) fn pass(tester: &Tester, violation: Option<Violation>) -> Report {
    let checklist = tester.progress().checklist.clone();
    let headline = format!("No difference in {}.", counted(tester.record.passed, "input"));
    let (detail, mut warnings) = resources::summary(tester);
    let line = violation.as_ref().and_then(|violation| violation.line);
    warnings.extend(violation.map(|violation| violation.sentence));
    let tally = match (count_rules(&checklist, CheckState::Kept), count_rules(&checklist, CheckState::Skipped)) {
        (kept, 0) => format!("All {kept} rules were kept."),
        (kept, skipped) => format!("{}; {skipped} could not be tested in full.", rules_kept(kept)),
    };
    let notes = tester.record.omissions.clone();
    Report { notes, warnings, line, tally, checklist, ..Report::new(Verdict::NoDifference, headline, detail) }
}

/// The test met a limit of ours on `bug`'s input.
pub(super) fn cut_short(tester: &Tester, bug: &Bug) -> Report {
    let checklist = tester.progress().checklist.clone();
    let mut report = Report::not_tested(tester.record.omissions.join(" "));
    if tester.record.passed > 0 {
        report.headline = "Not tested in full.".into();
        report.tally = format!("{} before this.", rules_kept(count_rules(&checklist, CheckState::Kept)));
        if bug.case.judgement == Judgement::Untestable {
            report.notes.push(format!("That input is only {}.", extent(&bug.case.input)));
        }
    }
    Report { checklist, ..report }
}

pub(super) fn failure(tester: &Tester, mut bug: Bug, survey: &Survey) -> Report {
    let rule = bug.rule();
    let case = &bug.case;
    let failed: Vec<_> = rule.into_iter().chain(survey.broken.iter().copied()).collect();
    for rule in &failed {
        tester.progress().mark_broken(rule);
    }
    let checklist = tester.progress().checklist.clone();
    let kept = count_rules(&checklist, CheckState::Kept);
    let is_wrong = bug.verdict == Verdict::WrongAnswer;
    let difference = compare(&case.expected, &case.outcome.output).filter(|_| is_wrong);
    let mut diagnosis = Diagnosis::default();
    if is_wrong {
        diagnosis = diagnose(&case.input, &case.expected, &case.outcome.output, &tester.record.witnesses);
    }
    let detail = difference.as_ref().map_or_else(|| detail(tester, &bug), |difference| difference.message.clone());
    let mut report = Report::new(bug.verdict, format!("{}.", headline(tester, &bug)), detail);

    let tried = kept + 1 + survey.tried;
    let has_cause = !is_wrong
        || case.fault().is_some()
        || !diagnosis.causes.is_empty()
        || matches!(bug.blamed, Some(Rule { test: Test::Underlying(..), .. }));
    if let Some(first) = rule.filter(|_| failed.len() > 2 && 2 * failed.len() > tried && !has_cause) {
        report.finding = Some(format!(
            "Something basic is wrong: the program fails the tests of most rules. The first is: {}.",
            first.sentence
        ));
        report.hint = Some(BASIC_HINT);
        report.notes = trends::of(&tester.record.witnesses);
    } else {
        report.finding = Some(finding(tester, &bug));
        report.hint = rule.map(|rule| rule.hint);
    }
    if let Some(violation) = bug.violation.take() {
        report.notes.insert(0, violation.sentence);
        report.line = violation.line;
    }
    report.notes.extend([bug.notes.as_slice(), &diagnosis.facts].concat());
    let mut tally = if bug.is_retry {
        "The last failing input was tried first, so no other rule was tested.".into()
    } else {
        format!("{} before this.", rules_kept(kept))
    };
    let failed_rules: Vec<_> = failed.iter().map(|rule| rule.name).collect();
    if let [_, later @ ..] = &failed_rules[..]
        && !later.is_empty()
    {
        tally = format!("{tally} Of the later ones, these fail too, perhaps for the same cause: {}.", later.join(", "));
    }
    Report { rule, failed_rules, evidence: Some(evidence(bug, difference, diagnosis)), tally, checklist, ..report }
}

const BASIC_HINT: &str = "Look at what every board goes through: how it is stored, how a cell's neighbours or distances \
                          are found, and the bounds of the loops over players and cells.";

fn finding(tester: &Tester, bug: &Bug) -> String {
    match bug.rule() {
        Some(rule) => format!("The program fails the test of this rule: {}.", rule.sentence),
        None if bug.is_retry => "The program still fails on the last failing input.".into(),
        None if tester.is_by_hand() => {
            "The program fails on this input, but on no single rule's board that was tried.".into()
        }
        None => "The program kept every rule on its own boards, but fails on a random one.".into(),
    }
}

fn evidence(bug: Bug, difference: Option<Difference>, diagnosis: Diagnosis) -> Evidence {
    let Case { input, expected, outcome, .. } = bug.case;
    let rule = bug.tested.map(|rule| rule.name.into());
    let before = bug.original.as_ref().map(extent);
    let after = extent(&input);
    Evidence {
        retry: Retry { input: input.to_string(), verdict: bug.verdict, rule },
        input,
        extent: before
            .filter(|before| *before != after)
            .map_or(after.clone(), |before| format!("{after}, shrunk from {before}")),
        expected: expected.to_string(),
        actual: outcome.output,
        other_actual: bug.other_run.map(|other| other.outcome.output),
        errors: outcome.errors,
        difference,
        diagnosis,
    }
}

fn headline(tester: &Tester, bug: &Bug) -> &'static str {
    match bug.verdict {
        Verdict::NoDifference => "No difference",
        Verdict::NotTested => "Not tested",
        Verdict::WrongAnswer => "Wrong answer",
        Verdict::Crash => "Crash",
        Verdict::Hang => "Hang",
        Verdict::TooSlow if bug.tested == Some(rules::full_size(tester.options.game)) => "Too slow at full size",
        Verdict::TooSlow => "Too slow",
        Verdict::TooMuchOutput => "Too much output",
        Verdict::TooMuchMemory => "Too much memory",
        Verdict::UnstableOutput => "Unstable output",
    }
}

fn detail(tester: &Tester, bug: &Bug) -> String {
    let case = &bug.case;
    if let Some(other) = &bug.other_run {
        let [first, second] = [case, other].map(|run| describe_run(tester, run));
        let second = if case.judgement == other.judgement { "gave another" } else { &second };
        return format!("On one input the program {first}, and when run again it {second}.");
    }
    let basis = match tester.reference {
        Reference::TookMillis(millis) if bug.verdict == Verdict::TooSlow => {
            format!(" That limit comes from a reference run of {}, and times here are only a guide.", duration(millis))
        }
        Reference::TookMillis(_) | Reference::NotRun | Reference::Failed => String::new(),
    };
    format!("The program {}.{basis}", describe_run(tester, case))
}

/// Completes "The program …".
fn describe_run(tester: &Tester, case: &Case) -> String {
    let time = duration(case.outcome.millis);
    let limit = duration(case.limit_millis);
    match (&case.outcome.ending, case.judgement) {
        (Ending::Crashed { how }, _) => how.clone(),
        (Ending::Flooded, _) => format!("printed over {} MiB", MAX_OUTPUT >> 20),
        (Ending::Unsupported { .. } | Ending::Undefined { .. } | Ending::TooNarrow { .. }, _) => {
            "could not be run".into()
        }
        (Ending::TimedOut, _) if tester.is_by_hand() => "did not finish".into(),
        (Ending::TimedOut, _) => format!("was still running after {time}; the time limit is {limit}"),
        (Ending::Exited, Judgement::TimeOut) => format!("took {time}; the time limit is {limit}"),
        (Ending::Exited, Judgement::OverMemory) => {
            let used = case.outcome.memory.map_or(0, |memory| memory.bytes);
            let limit = tester.options.memory_limit_bytes.unwrap_or(0);
            format!("used {}; the memory limit is {}", megabytes(used), megabytes(limit))
        }
        (Ending::Exited, Judgement::Right) => "gave the right answer".into(),
        (Ending::Exited, _) => "gave a wrong answer".into(),
    }
}

fn count_rules(checklist: &[Check], state: CheckState) -> usize {
    checklist.iter().filter(|item| item.state == state).count()
}

fn rules_kept(count: usize) -> String {
    match count {
        0 => "No rule was kept".into(),
        1 => "1 rule was kept".into(),
        _ => format!("{count} rules were kept"),
    }
}

pub(super) fn extent(input: &Input) -> String {
    match input {
        Input::Kilani(board) => board.size().to_string(),
        Input::Influence(boards) if boards.len() == 1 => boards[0].size().to_string(),
        Input::Influence(boards) => format!("{} cells in {} data sets", cells(input), boards.len()),
    }
}
