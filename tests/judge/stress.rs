//! `stress` with real processes. The rules themselves are tested in `rules.rs`, without any.

use landgrab::input::answer::Answer;
use landgrab::judge::compare::compare;

use crate::solutions::Run;
use crate::support::{PROGRAM, WorkDir, parse};

#[test]
fn the_report_gives_verdict_rule_board_and_tally_in_order() {
    for (game, bug, rule, cause) in [
        (
            "kilani",
            "castle-by-castle",
            "A step starts from all of a player's cells at once",
            "expanded castle by castle",
        ),
        ("influence", "ties", "A cell equally near two players counts for nobody", "counted tied cells"),
    ] {
        let dir = WorkDir::new();
        let result = dir.stress(game, bug);
        let name = format!("{game}-failure.in");
        let saved = dir.read(&name);
        let link = dir.run(&["link", &name]).out;
        let difference = compare(&Answer::of(&parse(&saved)), &Run::new(bug, usize::MAX).solve(game, &saved)).unwrap();
        let parts = [
            "Wrong answer.",
            &difference.message,
            rule,
            "Look ",
            "Input (",
            cause,
            "With the mistake",
            "rules were kept",
            &name,
            &link,
        ];
        result.expect(1, &parts);
        assert!(parts.map(|part| result.out.find(part)).is_sorted(), "{}", result.out);
    }
}

#[test]
fn json_is_one_object_with_the_saved_input() {
    let dir = WorkDir::new();
    let result = dir.run(&["stress", "kilani", "--json", "--", &PROGRAM, "kilani", "wall-as-player"]);
    let object: serde_json::Value = serde_json::from_str(&result.out).unwrap();
    assert_eq!(
        [&object["verdict"], &object["rule"], &object["input"]],
        ["crash", "walls", &dir.read("kilani-failure.in")]
    );
    assert_eq!((result.status, &object["failedRules"][0]), (Some(1), &object["rule"]));
    assert!(object["stderr"].as_str().unwrap().contains("index out of bounds"));
}

#[test]
fn a_crash_shows_its_errors() {
    let parts = ["Crash. The program exited with status 101", "index out of bounds", "A # is a wall"];
    WorkDir::new().stress("kilani", "wall-as-player").expect(1, &parts);
}

#[test]
fn a_correct_program_passes_with_its_time_and_memory() {
    let dir = WorkDir::new();
    dir.stress("kilani", "")
        .expect(0, &["No difference in", "rules were kept", "The slowest run took", "2 s and 256 MB"]);
    assert!(!dir.path("kilani-failure.in").exists());
}

#[cfg(unix)]
#[test]
fn memory_is_measured_and_fails_only_when_asked_to() {
    let dir = WorkDir::new();
    dir.run(&["stress", "kilani", "--", &PROGRAM, "use-memory"]).expect(0, &["MB is over Codeforces' memory limit"]);
    dir.run(&["stress", "kilani", "--memory-limit", "256", "--", &PROGRAM, "use-memory"])
        .expect(1, &["Too much memory. The program used 3", "the memory limit is 256 MB"]);
}

#[test]
fn the_number_of_cores_changes_nothing() {
    for bug in ["castle-by-castle", "wall-as-player", "rare"] {
        let run = |seed, jobs| {
            let result = WorkDir::new()
                .run(&["stress", "kilani", "--seed", seed, "--jobs", jobs, "--", &PROGRAM, "kilani", bug]);
            result.expect(1, &[]);
            // A panic names its thread by number.
            result.out.lines().filter(|line| !line.contains("thread")).collect::<Vec<_>>().join("\n")
        };
        assert_eq!(run("5", "1"), run("5", "16"));
    }
}

#[test]
fn the_program_is_never_replaced_by_its_failing_input() {
    let dir = WorkDir::new();
    for command in [&["a.py"][..], &["./a.py"], &["python3", "a.py"], &["./solution"]] {
        let name = command[command.len() - 1].trim_start_matches("./");
        dir.write(name, "print(0)");
        dir.run(&[&["stress", "kilani", "--save", name, "--"], command].concat())
            .expect(2, &["it is the program under test"]);
        assert_eq!(dir.read(name), "print(0)");
    }
}

#[test]
fn only_a_file_that_the_user_names_is_replaced() {
    let dir = WorkDir::new();
    dir.write("kilani-failure.in", "precious");
    for _ in 0..2 {
        dir.stress("kilani", "reading-order").expect(1, &["Saved: kilani-failure-2.in"]);
    }
    assert_eq!(dir.read("kilani-failure.in"), "precious");

    let save_as = |path| dir.run(&["stress", "kilani", "--save", path, "--", &PROGRAM, "kilani", "reading-order"]);
    save_as("kilani-failure.in").expect(1, &["Saved: kilani-failure.in"]);
    assert_eq!(dir.read("kilani-failure.in"), dir.read("kilani-failure-2.in"));
    save_as("nowhere/bug.in").expect(2, &["its folder does not exist"]);
}
