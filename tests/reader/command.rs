//! The real binary.

use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use serde_json::{Value, json};

use crate::{INFLUENCE, KILANI};

struct Outcome {
    status: Option<i32>,
    stdout: String,
    stderr: String,
}

fn landgrab(arguments: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_landgrab"));
    command.args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command
}

fn finish(command: &mut Command, input: &str) -> Outcome {
    let mut child = command.spawn().unwrap();
    child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
    let output = child.wait_with_output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Outcome { status: output.status.code(), stdout: text(output.stdout), stderr: text(output.stderr) }
}

fn run(arguments: &[&str], input: &str) -> Outcome {
    finish(&mut landgrab(arguments), input)
}

fn run_on(command: &str, file: &Path) -> Outcome {
    finish(landgrab(&[command]).arg(file), "")
}

fn case(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/cases").join(path)
}

fn cases(folder: &str) -> Vec<(String, PathBuf)> {
    let paths = fs::read_dir(case(folder)).unwrap().map(|entry| entry.unwrap().path());
    let inputs = paths.filter(|path| path.extension().is_some_and(|extension| extension == "in"));
    let named: Vec<_> = inputs.map(|path| (path.file_stem().unwrap().to_str().unwrap().to_owned(), path)).collect();
    assert!(named.len() >= 10);
    named
}

#[test]
fn contest_files_give_their_answers_and_are_valid() {
    for (name, path) in cases("answers") {
        let outcome = run_on("solve", &path);
        assert_eq!(outcome.stdout, fs::read_to_string(path.with_extension("out")).unwrap(), "{name}");
        assert_eq!((outcome.status, &*outcome.stderr), (Some(0), ""), "{name}");
        let outcome = run_on("validate", &path);
        assert_eq!((outcome.status, &*outcome.stdout), (Some(0), ""), "{name}");
    }
}

#[test]
fn files_as_typed_give_the_clean_files_answer() {
    for (name, path) in cases("as-typed") {
        let clean =
            if name.starts_with("kilani") { "answers/kilani-small.out" } else { "answers/influence-sample.out" };
        let outcome = run_on("solve", &path);
        assert_eq!((outcome.status, outcome.stdout), (Some(0), fs::read_to_string(case(clean)).unwrap()), "{name}");
        // The contest lets Influence's rows carry any whitespace.
        let is_valid = ["influence-flush-left", "influence-tabs"].contains(&&*name);
        assert_eq!(run_on("validate", &path).status, Some(i32::from(!is_valid)), "{name}");
    }
}

#[test]
fn refused_files_name_their_line_and_give_no_answer() {
    for (name, path) in cases("refused") {
        for command in ["solve", "validate"] {
            let outcome = run_on(command, &path);
            assert_eq!((outcome.status, &*outcome.stdout), (Some(2), ""), "{name}");
            let line = name.split_once(".line-").map_or(String::new(), |(_, line)| format!("{line}:"));
            assert!(outcome.stderr.contains(&format!("{name}.in:{line}")), "{}", outcome.stderr);
            assert!(outcome.stderr.contains("expected"), "{}", outcome.stderr);
        }
    }
}

#[test]
fn boards_in_other_text_are_answered_or_listed() {
    let paths: Vec<_> = fs::read_dir(case("in-other-text")).unwrap().map(|entry| entry.unwrap().path()).collect();
    assert!(paths.len() >= 10);
    for path in paths {
        let name = path.file_name().unwrap().to_str().unwrap();
        let text = fs::read_to_string(&path).unwrap();
        let redirected = landgrab(&["solve"]).stdin(fs::File::open(&path).unwrap()).output().unwrap();
        let Outcome { status, stdout, stderr } = run(&["solve"], &text);
        assert_eq!((redirected.stdout, run_on("solve", &path).stdout), (stdout.clone().into(), stdout.clone()));
        let (answer, words) = match &name[..3] {
            // The reader takes this one by itself.
            "one" if name == "one-short-label.txt" => ("11 7 1\n", "note: skipped the output below the board"),
            "one" => ("11 7 1\n", "note: read the Kilani input on line"),
            "two" => ("", "holds 2 inputs; choose one with --board N"),
            _ => ("", "the judge shows only the start of a large test"),
        };
        assert_eq!((status, &*stdout), (Some(if answer.is_empty() { 2 } else { 0 }), answer), "{name}");
        assert!(stderr.contains(words), "{name}: {stderr}");
        if name.starts_with("two") {
            assert_eq!(run(&["solve", "--board", "2"], &text).stdout, "11 7 1\n", "{name}");
        }
        assert_eq!(run_on("validate", &path).status, Some(if words.contains("skipped") { 1 } else { 2 }), "{name}");
    }
}

#[test]
fn a_damaged_board_is_listed_and_the_whole_one_must_be_chosen() {
    let text = format!("First\n1 2 1\n1\n1..\nSecond\n{KILANI}");
    let expected = "\
landgrab: <stdin> holds 1 input and 1 damaged board; choose one with --board N
  --board 1   lines 6–11: Kilani, 4×6, 3 players
  damaged     lines 2–4: at line 4, column 3: expected 2 cells in row 1, found 3
";
    let Outcome { status, stdout, stderr } = run(&["solve"], &text);
    assert_eq!((status, &*stdout, &*stderr), (Some(2), "", expected));
    assert_eq!(run(&["solve", "--board", "1"], &text).stdout, "11 7 1\n");
}

#[test]
fn the_failed_test_is_marked_however_long_the_list() {
    let test = |own| format!("Input\n{KILANI}Output\n{own}\nAnswer\n11 7 1\n");
    let list = run(&["check", "-"], &(test("11 7 1").repeat(60) + &test("10 8 1"))).stderr;
    assert!(
        list.ends_with("--board 61  lines 662–667 (failed test): Kilani, 4×6, 3 players\n  and 10 more\n"),
        "{list}"
    );
    assert_eq!(list.matches("failed").count(), 1);
}

#[test]
fn check_heeds_the_verdicts_own_word() {
    let page = |verdict, rest| format!("Verdict: {verdict}\nInput\n{KILANI}{rest}");
    for (text, status, start) in [
        (page("OK", "Output\n11 7 1\n"), 0, "Correct."),
        (page("RUNTIME_ERROR", "Output\n11 7 1\n"), 1, "The output is right, but the judge reports a crash."),
        (page("OUTPUT_LIMIT_EXCEEDED", "Output\n11 7 1\n"), 1, "The output is right, but the judge reports a verdict"),
        (page("RUNTIME_ERROR", "Output\n11\n"), 1, "The judge reports a crash. Player 2: expected 7"),
        (page("TIME_LIMIT_EXCEEDED", ""), 1, "The judge reports that the time limit was exceeded."),
        (page("RUNTIME_ERROR", "Output\nAnswer\n"), 1, "The judge reports a crash. The text shows no output."),
        (page("WRONG_ANSWER", "Output\n\nAnswer\n11 7 1\n"), 1, "Wrong answer. Player 1: expected 11, but"),
    ] {
        let outcome = run(&["check", "-"], &text);
        assert!(outcome.status == Some(status) && outcome.stdout.starts_with(start), "{text}{}", outcome.stdout);
    }
    let mended = case("answers/kilani-small.out");
    assert_eq!(run(&["check", "-", mended.to_str().unwrap()], &page("RUNTIME_ERROR", "")).stdout, "Correct.\n");
    assert!(run(&["solve"], &page("RUNTIME_ERROR", "")).stderr.contains("note: the judge reports a crash"));
}

#[test]
fn a_link_carries_the_board_alone() {
    for text in [format!("By Ada\n{KILANI}Output\n11 7 1\n"), format!("// By Ada\n/*\n{KILANI}*/\nint main() {{}}\n")] {
        assert_eq!(run(&["link"], &text).stdout, run(&["link"], KILANI).stdout);
    }
}

#[test]
fn a_saved_page_is_refused() {
    let outcome = run(&["solve"], &format!("<html><title>Landgrab</title><script>open({KILANI:?})</script>"));
    assert!(outcome.status == Some(2) && outcome.stderr.contains("a saved copy of Landgrab's page"));
}

#[test]
fn the_board_option_chooses_for_every_command() {
    let text = format!("{KILANI}\n{INFLUENCE}");
    for command in [&["solve", "--json"][..], &["link"], &["search", "--moves", "1"]] {
        let chosen = run(&[command, &["--board", "2"]].concat(), &text);
        assert_eq!((chosen.status, chosen.stdout), (Some(0), run(command, INFLUENCE).stdout));
    }
    let output = case("answers/kilani-small.out");
    assert_eq!(run(&["check", "-", output.to_str().unwrap(), "--board", "1"], &text).status, Some(0));
    let expected = "\
landgrab: there is no board 3: <stdin> holds 2 inputs
  --board 1   lines 1–6: Kilani, 4×6, 3 players
  --board 2   lines 8–15: Influence, 5×5, 3 players
";
    assert_eq!(run(&["solve", "--board", "3"], &text).stderr, expected);
}

#[test]
fn check_takes_the_programs_output_from_a_verdict() {
    let outcome = run_on("check", &case("in-other-text/one-verdict-page.txt"));
    assert_eq!(outcome.status, Some(1));
    assert!(outcome.stdout.starts_with("Wrong answer. Player 1: expected 11, found 10."), "{}", outcome.stdout);
    let outcome = run_on("check", &case("in-other-text/one-with-note.txt"));
    assert!(outcome.status == Some(2) && outcome.stderr.contains("OUTPUT is needed"), "{}", outcome.stderr);
}

#[test]
fn solve_tells_of_outputs_that_differ() {
    let outcome = run(&["solve"], &format!("{KILANI}Output\n10 8 1\nAnswer\n11 7 2\n"));
    assert_eq!((outcome.status, &*outcome.stdout), (Some(0), "11 7 1\n"));
    assert!(outcome.stderr.contains("<stdin>:10:1: note: the text expects 11 7 2, but the answer is 11 7 1\n"));
    assert!(
        outcome.stderr.contains("<stdin>:8:1: note: the program's output is wrong. Player 1: expected 11, found 10.")
    );
}

#[test]
fn an_error_shows_its_line_and_the_likely_fix() {
    let expected = "\
landgrab: <stdin>:3:3: expected 2 cells in row 1, found 4
  3 | 1...
    |   ^^
  hint: 2 rows of 4 found; are the numbers of rows and columns swapped?
";
    assert_eq!(run(&["solve", "-"], "4 2 2\n1 1\n1...\n...2\n").stderr, expected);
}

#[test]
fn notes_go_to_standard_error() {
    let outcome = run(&["solve"], &format!("Test 7\r\n{KILANI}"));
    assert_eq!((&*outcome.stdout, &*outcome.stderr), ("11 7 1\n", "<stdin>:1:1: note: skipped the title “Test 7”\n"));
}

#[test]
fn the_game_option_overrides_recognition() {
    assert_eq!(run(&["solve", "--game", "kilani"], KILANI).stdout, "11 7 1\n");
    assert_eq!(run(&["solve", "--game", "influence"], KILANI).status, Some(2));
    assert_eq!(run(&["solve", "--game", "kilani"], ". #\n# .\n").status, Some(2));
}

#[test]
fn nothing_is_printed_unless_the_whole_input_is_accepted() {
    for arguments in [&["solve"][..], &["solve", "--json"]] {
        let outcome = run(arguments, "2\n2\n1\n.\n2\n1\n?\n");
        assert_eq!((outcome.status, &*outcome.stdout), (Some(2), ""));
    }
}

fn json_lines(input: &str) -> Vec<Value> {
    run(&["solve", "--json"], input).stdout.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[test]
fn json_has_one_object_for_each_board() {
    let sample = json!({
        "scores": [2, 10, 4],
        "best": [5, 13, 7],
        "bestCellCounts": [2, 1, 1],
        "bestCells": [["D2", "D5"], ["D5"], ["D2"]],
    });
    let full = json!({ "scores": [0, 1], "best": [0, 1], "bestCellCounts": [0, 0], "bestCells": [[], []] });
    assert_eq!(json_lines(&format!("2{}2\n1\n@\n", &INFLUENCE[1..])), [sample, full]);
    assert_eq!(json_lines("3 3 2\n1 1\n1..\n...\n..2\n"), [json!({ "scores": [6, 3], "rounds": 2 })]);
}

#[test]
fn json_counts_every_best_cell_and_lists_a_hundred() {
    let report = &json_lines(&"...........\n".repeat(11))[0];
    assert_eq!(report["bestCellCounts"], json!([121, 121]));
    let cells = report["bestCells"][1].as_array().unwrap();
    assert_eq!((cells.len(), &cells[0], &cells[99]), (100, &json!("A1"), &json!("J1")));
}

#[test]
fn validate_lists_each_departure_with_its_place() {
    let outcome = run(&["validate"], "2 2  2\n1 1e9\n1. \n..");
    let expected = "\
<stdin>:1:1: player 2 has no castle, though the contest gives everyone one
<stdin>:1:4: the items are not one space apart
<stdin>:2:3: read “1e9” as 1000000000
<stdin>:3:3: the line ends with spaces
<stdin>:4:3: the last line has no line ending
";
    assert_eq!((outcome.status, &*outcome.stdout), (Some(1), expected));
    assert!(outcome.stderr.contains("5 departures"));
}

#[test]
fn control_characters_never_reach_the_terminal() {
    let folder = tempfile::tempdir().unwrap();
    let outcomes = [
        run(&["solve"], &format!("my \x1b[2J title\u{202e}\n{KILANI}")),
        run(&["validate"], &format!("my \x07\u{9b} title\n{KILANI}")),
        run(&["solve"], "1 3 1\n1\n1\x1b[31m\n"),
        run_on("solve", &folder.path().join("\x1b[2Jmissing")),
    ];
    for outcome in outcomes {
        let said = outcome.stdout + &outcome.stderr;
        assert!(said.contains(['␛', '␇']), "{said}");
        assert!(!said.contains(|c: char| (c.is_control() && c != '\n') || c == '\u{202e}'), "{said:?}");
    }
}

#[test]
fn an_unreadable_file_is_named() {
    let folder = tempfile::tempdir().unwrap();
    for path in [folder.path().join("missing.in"), folder.path().to_owned()] {
        for command in ["solve", "validate"] {
            let outcome = run_on(command, &path);
            assert_eq!(outcome.status, Some(2));
            assert!(outcome.stderr.starts_with(&format!("landgrab: cannot read {}: ", path.display())));
        }
    }
}

#[test]
fn a_file_past_the_limit_is_refused_unread() {
    let file = tempfile::NamedTempFile::new().unwrap();
    file.as_file().set_len((64 << 20) + 1).unwrap();
    let outcome = run_on("solve", file.path());
    assert_eq!(outcome.status, Some(2));
    assert!(outcome.stderr.contains("past the limit of 64 MiB"));
}

#[test]
fn a_closed_pipe_changes_no_status() {
    let titled = format!("A title\n{KILANI}");
    let runs = [(&["solve"][..], &*titled, 0), (&["solve", "--json"], &titled, 0), (&["validate"], &titled, 1)];
    for (arguments, input, status) in runs.into_iter().chain([(&["solve"][..], "?", 2)]) {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let outcome = finish(landgrab(arguments).stdout(writer.try_clone().unwrap()).stderr(writer), input);
        assert_eq!(outcome.status, Some(status), "{arguments:?}");
    }
}
