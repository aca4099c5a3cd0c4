//! The last lessons' programs, put through `landgrab stress`.

use std::io::Write;
use std::process::Command;

use landgrab::input::Game;
use landgrab::learn::{Program, lesson};
use serde_json::Value;

use crate::support::LESSONS;

fn stress(game: Game, file: &str, source: &str) -> Value {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join(file), source).unwrap();
    let mut command = Command::new(env!("CARGO_BIN_EXE_landgrab"));
    let output = command.args(["stress", game.id(), "--json", "--", file]).current_dir(&folder).output().unwrap();
    serde_json::from_slice(&output.stdout).unwrap_or_else(|_| panic!("{output:?}"))
}

fn assert_judged(game: Game, tool: &str, file: &str, program: &Program) {
    if !Command::new(tool).arg("--version").output().is_ok_and(|output| output.status.success()) {
        // The test harness hides what a passing test prints with `eprintln!`, but not what it writes to the stream.
        let _ =
            writeln!(std::io::stderr(), "\nSKIPPED the test of {game}'s {file}: {tool} is missing or does not work");
        return;
    }
    let report = stress(game, file, program.solution);
    assert_eq!(report["verdict"], "no-difference", "{report}");
    // A skeleton runs and prints in the right form, so its first failure is about the game.
    let report = stress(game, file, &program.skeleton);
    assert_eq!(report["verdict"], "wrong-answer", "{report}");
    assert_ne!(report["rule"], "answer-only", "{report}");
}

#[test]
#[ignore = "too slow for every day; npm test runs it"]
fn the_cpp_solutions_pass_and_their_skeletons_run() {
    for game in [Game::Influence, Game::Kilani] {
        assert_judged(game, "g++", "main.cpp", &lesson(game, LESSONS).notes.programs.unwrap().cpp);
    }
}

#[test]
#[ignore = "too slow for every day; npm test runs it"]
fn the_python_solutions_pass_and_their_skeletons_run() {
    for game in [Game::Influence, Game::Kilani] {
        assert_judged(game, "python3", "main.py", &lesson(game, LESSONS).notes.programs.unwrap().python);
    }
}
