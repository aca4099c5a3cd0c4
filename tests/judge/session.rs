//! What a report says beside the rule, and what a driver can rely on.

use landgrab::input::Game::{Influence, Kilani};
use landgrab::input::answer::Answer;
use landgrab::input::read::keeps_contest_limits;
use landgrab::judge::session::{
    Build, CheckState, Driver, Ending, Memory, Options, Outcome, Report, Retry, Session, Verdict,
};

use crate::in_process::{drive, rule, run, test, test_with};
use crate::support::parse;

fn native() -> Options {
    Options::new(Kilani, Driver::Native)
}

#[track_caller]
fn assert_notes(report: &Report, parts: &[&str]) {
    assert!(parts.iter().all(|part| report.notes.iter().any(|note| note.contains(part))), "{:?}", report.notes);
}

fn causes(report: &Report) -> Vec<&str> {
    report.evidence.as_ref().unwrap().diagnosis.causes.iter().map(|cause| cause.sentence.as_str()).collect()
}

#[test]
fn troubles_that_are_not_the_algorithm_are_explained() {
    for game in [Kilani, Influence] {
        assert_notes(&test(game, "silent"), &["printed nothing"]);
        assert_notes(&test(game, "fixed-file"), &["the same for every input", "reading a file"]);
        assert_notes(&test(game, "debug"), &["The right answer is there"]);
    }
}

#[test]
fn an_output_that_changes_between_runs_is_no_plain_wrong_answer() {
    let (report, _) = drive(native(), |request| {
        run(Kilani, if request.id == 40 { "commas+debug+never-expands" } else { "" }, &request.input, 3000.0)
    });
    assert_eq!((report.verdict, rule(&report)), (Verdict::UnstableOutput, "repeatable"));
    assert!(report.detail.ends_with("when run again it gave the right answer."), "{}", report.detail);
    let (report, _) = drive(native(), |request| Outcome::printed(request.id.to_string()));
    let evidence = report.evidence.unwrap();
    assert_eq!((evidence.actual.as_str(), evidence.other_actual.as_deref()), ("1", Some("2")));
}

#[test]
fn other_copies_are_suspected_only_where_some_ran() {
    for (odd_run, is_suspected) in [(1, false), (40, true)] {
        let (report, _) = drive(Options { jobs: Some(4), ..native() }, |request| {
            run(Kilani, if request.id == odd_run { "silent" } else { "" }, &request.input, 3000.0)
        });
        assert_eq!(report.verdict, Verdict::UnstableOutput);
        assert_eq!(report.notes.iter().any(|note| note.contains("--jobs 1")), is_suspected, "{:?}", report.notes);
    }
}

#[test]
fn what_other_runs_contradict_is_not_said() {
    assert!(
        matches!(causes(&test(Kilani, "castle-by-castle"))[..], [one] if one.starts_with("The program behaves as if it expanded"))
    );
    for chance_fit in ["backwards", "cap-longer-side"] {
        assert_eq!(causes(&test(Kilani, chance_fit)), [""; 0]);
    }
    let says_only_castles = |bug| test(Kilani, bug).notes.iter().any(|note| note.contains("only the castles"));
    assert!(says_only_castles("never-expands") && !says_only_castles("forget-castles"));
}

#[test]
fn a_program_that_fails_most_rules_is_told_what_holds_across_them() {
    let report = test(Influence, "skip-last-rival");
    assert!(report.finding.as_ref().unwrap().starts_with("Something basic is wrong"), "{report:?}");
    assert_ne!(report.hint, report.rule.map(|rule| rule.hint));
    assert_notes(&report, &["the last player's number was right, and no number was too low"]);

    let report = test(Kilani, "diagonals+eight-players");
    assert_eq!((report.failed_rules[0], report.hint), ("no-diagonals", report.rule.map(|rule| rule.hint)));
    assert!(report.failed_rules.contains(&"nine-players") && !report.failed_rules.contains(&"speed"), "{report:?}");
}

#[test]
fn a_checked_build_warns_after_a_pass_and_can_excuse_a_failure() {
    let test = |bugs, ending: Ending| {
        drive(Options { has_checked_build: true, ..Options::new(Influence, Driver::Browser) }, |request| match request
            .build
        {
            Build::Checked => Outcome { ending: ending.clone(), ..Outcome::printed(String::new()) },
            Build::Plain | Build::Reference => run(Influence, bugs, &request.input, request.limit_millis),
        })
        .0
    };
    let stray = Ending::Undefined { line: Some(7), what: "index -1".into() };
    let report = test("", stray.clone());
    assert_eq!((report.verdict, report.line), (Verdict::NoDifference, Some(7)));
    assert!(report.warnings[0].contains("at line 7"), "{:?}", report.warnings);
    assert_notes(&test("ties", stray), &["at line 7 on this input: index -1."]);
    let report = test("ties", Ending::TooNarrow { line: 3 });
    assert_eq!((report.verdict, rule(&report), report.detail.contains("line 3")), (Verdict::NotTested, "none", true));
}

#[test]
fn a_crash_is_read_for_causes_that_are_no_rule_of_the_game() {
    let crashing = |errors: &str| {
        let ending = Ending::Crashed { how: "exited with status 1".into() };
        drive(native(), |_| Outcome {
            ending: ending.clone(),
            errors: errors.into(),
            ..Outcome::printed(String::new())
        })
    };
    let (report, requests) = crashing("Traceback:\nModuleNotFoundError: No module named 'cgi'");
    assert_eq!((report.verdict, rule(&report), requests.len()), (Verdict::NotTested, "none", 1));
    assert!(report.detail.contains("No module named 'cgi'"));
    assert_eq!(crashing("    except ImportError: a[9]\nIndexError").0.verdict, Verdict::Crash);
    assert_eq!(crashing("RecursionError: maximum recursion depth exceeded").0.failed_rules, ["recursion"]);
}

#[test]
fn a_large_failure_says_where_it_starts() {
    assert_notes(&test(Kilani, "cap=1000"), &["capped at 1000", "passes with a path of 1000 cells"]);
    assert_notes(&test(Kilani, "rounds=2000"), &["counts after round 2000"]);
    assert_notes(&test(Kilani, "array=105"), &["passes with a side of 104, and fails with a side of 105"]);
    assert_notes(&test(Kilani, "hang-at-1000"), &["passes with a side of 999", "not slowness"]);
    assert_notes(
        &test(Kilani, "rescan"),
        &["half a million rounds of one cell each", "cells grew 4 times, and the time 26 times"],
    );
}

#[test]
fn a_failure_on_a_random_board_says_so_and_is_shrunk() {
    let report = test(Kilani, "rare");
    assert!(report.rule.is_none() && report.finding.unwrap().contains("kept every rule"));
    let input = report.evidence.unwrap().retry.input;
    assert!(input.starts_with("5 5 3\n1 1 1\n") && input.matches('.').count() == 22, "{input}");
}

#[test]
fn the_checklist_ticks_off_in_order() {
    let report = test(Kilani, "reading-order");
    let broken = report.checklist.iter().position(|item| item.state == CheckState::Broken).unwrap();
    assert_eq!(report.checklist[broken].name, "turn-order");
    assert!(report.tally.starts_with(&format!("{broken} rules were kept before this.")));
    assert!(report.checklist[broken + 1..].iter().all(|item| item.state != CheckState::Kept));
}

#[test]
fn the_last_failing_input_comes_first() {
    let again = |before, after| {
        let retry = test(Kilani, before).evidence.unwrap().retry;
        let (report, requests) = test_with(Options { retry: Some(retry.clone()), ..native() }, after);
        assert_eq!(*requests[0].input, retry.input);
        (rule(&report).to_owned(), requests.len() < 5)
    };
    assert_eq!(again("castle-by-castle", "castle-by-castle"), ("all-at-once".into(), true));
    assert_eq!(again("index-first", "index-first"), ("edges".into(), true));
    assert_eq!(again("rescan", "rescan"), ("time".into(), true));
    assert_eq!(again("reading-order", "depth-first"), ("shortest-way".into(), false));
    assert_eq!(again("castle-by-castle", "index-first").0, "edges");
}

#[test]
fn a_last_failing_input_that_fails_in_a_new_way_is_never_passed() {
    let input = "2\n4\n1\n$\n3\n2\n# .\n . @\n";
    let retry = Retry { input: parse(input).to_string(), verdict: Verdict::WrongAnswer, rule: None };
    for driver in [Driver::Browser, Driver::ByHand] {
        let (report, _) = drive(Options { retry: Some(retry.clone()), ..Options::new(Influence, driver) }, |request| {
            let right = Outcome::printed(landgrab::solve(&*request.input).unwrap());
            let crashed = Ending::Crashed { how: "crashed".into() };
            if *request.input == retry.input { Outcome { ending: crashed, ..right } } else { right }
        });
        assert_eq!(report.verdict, Verdict::Crash);
    }
}

/// A right program in a browser, where a large input takes 50 times as long as the reference.
fn at_pace(retry: Option<Retry>, mut reference_millis: impl FnMut(Build) -> f64) -> Verdict {
    let options = Options { retry, ..Options::new(Influence, Driver::Browser) };
    let (report, _) = drive(options, |request| {
        let is_large = request.build == Build::Plain && request.input.len() > 1000;
        let millis = reference_millis(request.build) * if is_large { 50.0 } else { 1.0 };
        let ending = if millis > request.limit_millis { Ending::TimedOut } else { Ending::Exited };
        Outcome { ending, millis, ..Outcome::printed(landgrab::solve(&*request.input).unwrap()) }
    });
    report.verdict
}

#[test]
fn a_machine_that_is_slow_or_gets_busy_is_not_held_against_the_program() {
    let input = landgrab::judge::workloads::influence::FULL_SIZE[0].input(26, 1).to_string();
    assert_eq!(at_pace(Some(Retry { input, verdict: Verdict::Hang, rule: None }), |_| 400.0), Verdict::NoDifference);
    let mut is_busy = false;
    let busy_after_reference = |build| {
        let millis = if is_busy { 400.0 } else { 50.0 };
        is_busy |= build == Build::Reference;
        millis
    };
    assert_eq!(at_pace(None, busy_after_reference), Verdict::NoDifference);
}

#[test]
fn in_a_browser_slowness_is_judged_only_against_a_reference() {
    let browser = Options::new(Kilani, Driver::Browser);
    let (report, requests) = test_with(browser.clone(), "rescan");
    assert!(report.verdict == Verdict::TooSlow && report.detail.contains("reference run"), "{}", report.detail);
    assert_eq!(requests.iter().filter(|request| request.build == Build::Reference).count(), 2);
    let (report, _) = drive(browser, |request| {
        run(
            Kilani,
            if request.build == Build::Reference { "index-first" } else { "rescan" },
            &request.input,
            request.limit_millis,
        )
    });
    assert_eq!(report.verdict, Verdict::NoDifference);
    assert_notes(&report, &["is not counted"]);
}

#[test]
fn what_the_runtime_cannot_do_is_never_the_programs_bug() {
    let unsupported =
        Outcome { ending: Ending::Unsupported { reason: "Too deep.".into() }, ..Outcome::printed(String::new()) };
    let unless_longer = |most| {
        let program =
            |input: &str| if input.len() > most { unsupported.clone() } else { run(Influence, "", input, 3000.0) };
        drive(Options::new(Influence, Driver::Browser), |request| program(&request.input)).0
    };
    let report = unless_longer(200);
    assert_eq!((report.verdict, report.notes), (Verdict::NoDifference, vec!["Too deep.".to_owned()]));
    assert_eq!(report.checklist.last().unwrap().state, CheckState::Skipped);
    assert_eq!(unless_longer(0).verdict, Verdict::NotTested);
    let report = unless_longer(20);
    assert_eq!((report.verdict, report.headline.as_str()), (Verdict::NotTested, "Not tested in full."));
    assert_notes(&report, &["That input is only 3×3."]);
}

#[test]
fn time_and_memory_over_the_judges_limits_are_warned_of() {
    let with_limit = |memory_limit_bytes| {
        let memory = Some(Memory { bytes: 579 << 20, is_upper_bound: false });
        let answer =
            |input: &str| Outcome { millis: 2500.0, memory, ..Outcome::printed(landgrab::solve(input).unwrap()) };
        drive(Options { memory_limit_bytes, ..native() }, |request| answer(&request.input)).0
    };
    let report = with_limit(None);
    assert_eq!(report.verdict, Verdict::NoDifference);
    assert!(
        matches!(&report.warnings[..], [time, memory] if time.contains("2.5 s") && memory.contains("579 MB is over"))
    );
    let memory = Some(Memory { bytes: 129 << 20, is_upper_bound: false });
    let (report, _) = drive(Options::new(Influence, Driver::Native), |request| Outcome {
        millis: 1100.0,
        memory,
        ..Outcome::printed(landgrab::solve(&*request.input).unwrap())
    });
    assert_eq!((report.verdict, report.warnings.len()), (Verdict::NoDifference, 2));
    assert_eq!(rule(&with_limit(Some(256 << 20))), "memory");
}

#[test]
fn a_time_out_among_other_copies_halves_the_jobs_and_is_no_failure() {
    let mut session = Session::new(Options { jobs: Some(8), ..native() });
    while session.upcoming(2).len() < 2 {
        session.tell(run(Kilani, "", &session.request().unwrap().input, 3000.0));
    }
    let first = session.request().unwrap();
    session.tell(Outcome { ending: Ending::TimedOut, ..Outcome::printed(String::new()) });
    assert!(matches!(&session.upcoming(2)[..], [alone] if alone.input == first.input && alone.id > first.id));
    session.tell(run(Kilani, "", &first.input, 3000.0));
    assert_eq!((session.jobs(), session.report()), (4, None));
}

/// From some run on, each outcome is right, wrong, a crash or a time-out, by no rule at all.
#[test]
fn any_outcomes_end_in_a_report_and_every_input_is_valid_for_the_contest() {
    for seed in 0..600_u64 {
        let game = if seed % 3 == 0 { Influence } else { Kilani };
        let (driver, first_odd) =
            if seed % 10 == 0 { (Driver::Browser, seed) } else { (Driver::ByHand, seed / 10 % 11) };
        let mut state = seed;
        let (report, requests) = drive(Options::new(game, driver), |request| {
            let input = parse(&request.input);
            assert!(keeps_contest_limits(&input), "{input}");
            state = state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
            let mut answer = Answer::of(&input);
            let pick = (state >> 40) as usize;
            let ended = |ending| Outcome { ending, ..Outcome::printed(String::new()) };
            match (state >> 33) % 8 {
                _ if u64::from(request.id) <= first_odd => {}
                0 => return ended(Ending::TimedOut),
                1 => return ended(Ending::Crashed { how: "crashed".into() }),
                2..5 => {
                    let scores = answer.scores.iter().flatten().count();
                    *answer.scores.iter_mut().flatten().nth(pick % scores).unwrap() += 1;
                }
                _ => {}
            }
            Outcome::printed(answer.to_string())
        });
        let broken = report.checklist.iter().filter(|item| item.state == CheckState::Broken).count();
        assert_eq!(broken, report.failed_rules.len(), "{seed}");
        assert_eq!(report.failed_rules.first().copied(), report.rule.map(|rule| rule.name), "{seed}");
        assert!(driver != Driver::ByHand || requests.len() < 60, "{seed}: {}", requests.len());
    }
}
