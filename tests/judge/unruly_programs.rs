//! Programs that do something other than answer.

use std::fs::File;
use std::path::PathBuf;
use std::time::{Duration, Instant};

use crate::support::{PROGRAM, WorkDir};

/// The files that lingering children have locked.
fn locks(dir: &WorkDir) -> Vec<PathBuf> {
    let files = dir.path("").read_dir().unwrap().map(|entry| entry.unwrap().path());
    files.filter(|path| path.extension().is_some_and(|e| e == "lock") && path.metadata().unwrap().len() > 0).collect()
}

#[track_caller]
fn eventually(what: &str, holds: impl Fn() -> bool) {
    let started = Instant::now();
    while !holds() {
        assert!(started.elapsed() < Duration::from_secs(30), "never came true: {what}");
        std::thread::sleep(Duration::from_millis(10));
    }
}

#[track_caller]
fn assert_children_are_gone(dir: &WorkDir) {
    assert!(!locks(dir).is_empty());
    eventually("every child has died", || locks(dir).iter().all(|path| File::open(path).unwrap().try_lock().is_ok()));
}

#[test]
fn a_program_that_cannot_start_gets_advice() {
    let dir = WorkDir::new();
    for file in ["a.go", "solver"] {
        dir.write(file, "");
    }
    for (program, advice) in [
        ("./a.go", "go build -o solution ./a.go"),
        ("./missing", "cannot run ./missing: no such program"),
        ("solver", "-- ./solver"),
        ("python3 a.py", "leave out the quotes"),
    ] {
        dir.run(&["stress", "kilani", "--", program]).expect(2, &[advice]);
    }
    dir.run(&["stress", "kilani", "--time-limit", "nan", "--", "x"]).expect(2, &["expected seconds"]);
    assert!(!dir.path("kilani-failure.in").exists());
}

#[test]
fn output_that_ignores_the_input_is_shown_safely() {
    let result = WorkDir::new().run(&["stress", "influence", "--", &PROGRAM, "ignore-input"]);
    result.expect(1, &["Wrong answer.", "[2Jhello"]);
    assert!(!result.out.contains(|character: char| character.is_control() && character != '\n'));
}

#[test]
fn a_flood_is_cut_short() {
    let result = WorkDir::new().run(&["stress", "kilani", "--", &PROGRAM, "flood"]);
    result.expect(1, &["Too much output.", "Input (2×2"]);
    assert!(result.out.len() < 5000);
}

#[test]
fn a_signal_is_put_in_words_with_the_end_of_standard_error() {
    let result = WorkDir::new().run(&["stress", "kilani", "--", &PROGRAM, "abort"]);
    result.expect(1, &["Crash.", "an abort", "debug line 20000\n"]);
    assert!(!result.out.contains("debug line 19900"));
}

#[test]
fn children_die_with_a_program_that_ends_or_hangs() {
    for (mode, limit, headline) in [("fork-and-leave", "60", "exited with status 3"), ("fork-and-wait", "0.5", "Hang.")]
    {
        let dir = WorkDir::new();
        dir.run(&["stress", "kilani", "--time-limit", limit, "--", &PROGRAM, mode, "."]).expect(1, &[headline]);
        assert_children_are_gone(&dir);
    }
}

#[cfg(unix)]
#[test]
fn a_program_that_has_exited_is_judged_though_a_child_holds_its_pipes() {
    let result = WorkDir::new().run(&["stress", "kilani", "--time-limit", "2", "--", &PROGRAM, "leave-pipes-open"]);
    result.expect(1, &["Wrong answer.", "Players move in order of their numbers"]);
}

#[cfg(unix)]
#[test]
fn an_interrupt_leaves_nothing_running() {
    for signal in ["-INT", "-TERM"] {
        let dir = WorkDir::new();
        let arguments =
            ["stress", "kilani", "--time-limit", "100", "--jobs", "3", "--", &PROGRAM, "fork-and-wait", ".", "later"];
        let stress = dir.command(&arguments).stderr(std::process::Stdio::piped()).spawn().unwrap();
        eventually("three children run", || locks(&dir).len() == 3);
        let kill = format!("kill {signal} {}", stress.id());
        assert!(std::process::Command::new("sh").args(["-c", &kill]).status().unwrap().success());
        crate::support::RunResult::from(stress.wait_with_output().unwrap()).expect(130, &["interrupted"]);
        assert_children_are_gone(&dir);
    }
}
