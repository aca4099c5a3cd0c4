//! A judge's own word, and the outputs on its page.

use landgrab::input::find::Found;
use landgrab::text::Verdict::{self, Accepted, Crash, MemoryLimit, Other, TimeLimit, WrongAnswer};

use super::{SMALL, found};

fn verdicts(text: &str) -> Vec<Option<Verdict>> {
    found(text).iter().map(|found| found.verdict).collect()
}

fn own_output(text: &str) -> Option<String> {
    found(text).remove(0).own_output.map(|output| output.value)
}

#[test]
fn a_verdict_is_labelled_or_a_failure_alone_on_its_line() {
    for (line, verdict) in [
        ("Verdict: OK", Some(Accepted)),
        ("Test: #3, time: 2000 ms., exit code: -1, verdict: TIME_LIMIT_EXCEEDED", Some(TimeLimit)),
        ("// Verdict: Runtime error (SIGSEGV)", Some(Crash)),
        ("Вердикт: MEMORY_LIMIT_EXCEEDED", Some(MemoryLimit)),
        ("Wrong answer on test 7", Some(WrongAnswer)),
        ("Runtime error", Some(Crash)),
        ("ok", None),
        ("Verdict: okay", Some(Accepted)),
        ("Verdict: AC", Some(Accepted)),
        ("Verdict: ACCESS_VIOLATION", Some(Other)),
        ("Verdict: OUTPUT_LIMIT_EXCEEDED", Some(Other)),
        ("Output limit exceeded on test 2", Some(Other)),
        ("Verdict:", None),
        ("print(f'verdict: {word}')", None),
        ("No runtime error", None),
        ("Runtime errors are rare", None),
        ("time limit per test 2 seconds", None),
    ] {
        assert_eq!(verdicts(&format!("{line}\n{SMALL}")), [verdict], "{line}");
        assert_eq!(verdicts(&format!("{SMALL}{line}\n")), [verdict], "{line}");
    }
}

#[test]
fn each_verdict_goes_with_its_own_test() {
    let [ok, crash] = ["Verdict: OK\n", "Verdict: RUNTIME_ERROR\n"];
    assert_eq!(verdicts(&[ok, SMALL, crash, SMALL].concat()), [Some(Accepted), Some(Crash)]);
    assert_eq!(verdicts(&[SMALL, ok, SMALL, crash].concat()), [Some(Accepted), Some(Crash)]);
    assert_eq!(verdicts(&[SMALL, crash, SMALL].concat()), [None, Some(Crash)]);
    let [ok, wrong] = ["Checker Log\nok 2 number(s): \"2 3\"\n", "Checker comment\nwrong answer 1st numbers differ\n"];
    assert_eq!(verdicts(&[SMALL, wrong, SMALL, ok].concat()), [Some(WrongAnswer), Some(Accepted)]);
}

#[test]
fn a_test_fails_by_its_verdict_or_by_its_outputs() {
    let test = |verdict, own| format!("{verdict}\nInput\n{SMALL}Output\n{own}\nAnswer\n2 3\n");
    let tests = [test("Verdict: OK", "2  3 "), test("Verdict: RUNTIME_ERROR", "2 3"), test("Next", "3 2")];
    assert_eq!(found(tests.concat()).iter().map(Found::has_failed).collect::<Vec<_>>(), [false, true, true]);
}

#[test]
fn a_plain_output_on_a_judges_page_is_the_programs() {
    for (above, below) in [("Input\n", "Checker Log\n"), ("", "Checker Log\n"), ("Verdict: WRONG_ANSWER\n", "")] {
        let text = format!("{above}{SMALL}Output\n4 1\n{below}");
        assert_eq!((own_output(&text).as_deref(), &found(&text)[0].expected), (Some("4 1\n"), &None), "{text}");
    }
}

#[test]
fn the_numbers_that_a_checker_quotes_are_no_output() {
    for label in ["Checker Log\n", ""] {
        let log = "wrong answer 1st numbers differ - expected: '2', found: '4'";
        let text = format!("{SMALL}Output\n4 1\nAnswer\n2 3\n{label}{log}\n");
        assert_eq!((own_output(&text).as_deref(), verdicts(&text)), (Some("4 1\n"), vec![Some(WrongAnswer)]));
    }
}

#[test]
fn an_empty_output_is_an_output() {
    for above in ["Input\n", ""] {
        for below in
            ["Output\n\nAnswer\n2 3\n", "My output:\nExpected: 2 3\n", "Output\nChecker Log\nwrong output format\n"]
        {
            let text = format!("{above}{SMALL}{below}");
            assert_eq!(own_output(&text).as_deref(), Some(""), "{text}");
            assert_eq!(own_output(&format!("// {}", text.replace('\n', "\n// "))).as_deref(), Some(""), "{text}");
        }
    }
    for below in ["My output:\n", "My output:\nis long\nExpected: 2 3\n", "Wrong answer\nExpected: 2 3\n"] {
        assert_eq!(own_output(&format!("{SMALL}{below}")), None, "{below}");
    }
}

#[test]
fn code_fences_are_no_part_of_an_output() {
    let text = format!("Input\n```\n{SMALL}```\nOutput\n```\n2 3\n```\nAnswer\n```\n2 3\n```\n");
    assert_eq!(own_output(&text).as_deref(), Some("2 3\n"));
}
