//! The result of a test, in words. The fields are in the order in which to show them.

use serde::Serialize;

use super::bug::Bug;
use super::checklist::RANDOM;
use super::tester::{Case, Judgement, Reference, Tester};
use super::{Check, CheckState, Driver, Ending, MAX_OUTPUT, Retry, Verdict};
use crate::input::{Game, Input};
use crate::judge::compare::{Difference, compare};
use crate::judge::diagnosis::{Diagnosis, diagnose};
use crate::judge::rules::{self, Rule};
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
    /// The rule whose test failed. Its hint says where to look.
    pub rule: Option<&'static Rule>,
    /// Other things that are true of the runs or of the output.
    pub notes: Vec<String>,
    /// Where a program that passed is over a judge's limit.
    pub warnings: Vec<String>,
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

/// The limits of Codeforces 1105D. Baekjoon 16920 allows the same time and twice the memory.
/// None are known for Influence.
const KILANI_MILLIS: f64 = 2000.0;
const KILANI_MEGABYTES: u64 = 256;

pub(super) fn pass(tester: &Tester) -> Report {
    let record = &tester.record;
    let checklist = tester.progress().checklist.clone();
    let (verdict, headline) = match record.passed {
        0 => (Verdict::NotTested, "Not tested.".into()),
        _ if record.small_unsupported.is_some() => (Verdict::NotTested, "Not tested in full.".into()),
        passed => (Verdict::NoDifference, format!("No difference in {}.", counted(passed, "input"))),
    };
    let (detail, warnings) = if verdict == Verdict::NotTested { Default::default() } else { resources(tester) };
    let tally = match (count_rules(&checklist, CheckState::Kept), count_rules(&checklist, CheckState::Skipped)) {
        (kept, 0) => format!("All {kept} rules were kept."),
        (kept, skipped) => format!("{}; {skipped} could not be tested in full.", rules_kept(kept)),
    };
    let small = record.small_unsupported.iter().map(|input| format!("The first such input is only {}.", extent(input)));
    let notes = record.omissions.iter().cloned().chain(small).collect();
    Report { verdict, headline, detail, finding: None, rule: None, notes, warnings, evidence: None, tally, checklist }
}

/// The time and memory beside the judges' limits, and a warning for each that is over.
fn resources(tester: &Tester) -> (String, Vec<String>) {
    let millis = tester.record.slowest_millis;
    let peak = tester.record.peak;
    let slowest = format!("The slowest run took {}", duration(millis));
    let memory = peak.map_or(String::new(), |peak| {
        let bound = if peak.is_upper_bound { "at most " } else { "" };
        format!(", and the peak memory was {bound}{}", megabytes(peak.bytes))
    });
    match (tester.options.driver, tester.options.game) {
        (Driver::ByHand, _) => Default::default(),
        (Driver::Browser, _) => (format!("{slowest}. Times in a browser are only a guide to a judge's."), Vec::new()),
        (Driver::Native, Game::Influence) => (format!("{slowest}{memory}."), Vec::new()),
        (Driver::Native, Game::Kilani) => {
            let mut warnings = Vec::new();
            if millis > KILANI_MILLIS {
                warnings.push(format!("{} is over the judges' time limit, on this machine.", duration(millis)));
            }
            if let Some(peak) = peak.filter(|peak| peak.bytes > KILANI_MEGABYTES << 20) {
                let whose = if peak.bytes > (2 * KILANI_MEGABYTES) << 20 { "both judges'" } else { "Codeforces'" };
                warnings.push(format!("{} is over {whose} memory limit.", megabytes(peak.bytes)));
            }
            let seconds = KILANI_MILLIS / 1000.0;
            let most = KILANI_MEGABYTES;
            let limits =
                format!("Codeforces allows {seconds} s and {most} MB, and Baekjoon {seconds} s and {} MB", 2 * most);
            (format!("{slowest}{memory}. {limits}."), warnings)
        }
    }
}

pub(super) fn failure(tester: &Tester, bug: Bug) -> Report {
    let rule = bug.rule();
    let verdict = bug.verdict;
    let case = &bug.case;
    match rule {
        Some(rule) => tester.progress().mark_broken(rule),
        None => tester.progress().mark(RANDOM, CheckState::Broken),
    }
    let checklist = tester.progress().checklist.clone();
    let is_wrong = verdict == Verdict::WrongAnswer;
    let difference = compare(&case.expected, &case.outcome.output).filter(|_| is_wrong);
    let mut diagnosis = Diagnosis::default();
    if is_wrong {
        diagnosis = diagnose(&case.input, &case.expected, &case.outcome.output, &tester.record.witnesses);
    }
    let sentence = match rule {
        Some(rule) => format!("The program fails the test of this rule: {}.", rule.sentence),
        None if bug.is_retry => "The program still fails on the last failing input.".into(),
        None if tester.is_by_hand() => {
            "The program fails on this input, but on no single rule's board that was tried.".into()
        }
        None => "The program kept every rule on its own boards, but fails on a random one.".into(),
    };
    let tally = if bug.is_retry {
        "The last failing input was tried first, so no other rule was tested.".into()
    } else {
        format!("{} before this.", rules_kept(count_rules(&checklist, CheckState::Kept)))
    };
    Report {
        verdict,
        headline: format!("{}.", headline(tester, &bug)),
        detail: difference.as_ref().map_or_else(|| detail(tester, &bug), |difference| difference.message.clone()),
        finding: Some(sentence),
        rule,
        notes: [bug.notes.as_slice(), &diagnosis.facts].concat(),
        warnings: Vec::new(),
        evidence: Some(evidence(bug, difference, diagnosis)),
        tally,
        checklist,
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
        (Ending::Unsupported { .. }, _) => "could not be run".into(),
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
    checklist.iter().filter(|item| item.state == state && item.name != RANDOM).count()
}

fn rules_kept(count: usize) -> String {
    match count {
        0 => "No rule was kept".into(),
        1 => "1 rule was kept".into(),
        _ => format!("{count} rules were kept"),
    }
}

fn extent(input: &Input) -> String {
    match input {
        Input::Kilani(board) => board.size().to_string(),
        Input::Influence(boards) if boards.len() == 1 => boards[0].size().to_string(),
        Input::Influence(boards) => format!("{} cells in {} data sets", cells(input), boards.len()),
    }
}

pub(super) fn duration(millis: f64) -> String {
    let millis = millis as u64;
    if millis < 1000 { format!("{millis} ms") } else { format!("{}.{} s", millis / 1000, millis % 1000 / 100) }
}

/// Judges count 2²⁰ bytes to a megabyte.
fn megabytes(bytes: u64) -> String {
    format!("{} MB", bytes.div_ceil(1 << 20))
}
