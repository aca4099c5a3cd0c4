use landgrab::judge::mistakes::Mistake;

use crate::support::{RunResult, WorkDir, case};

#[test]
fn generate_prints_what_validate_accepts() {
    let dir = WorkDir::new();
    for game in ["influence", "kilani"] {
        let result = dir.run(&["generate", game, "--seed", "7"]);
        assert_ne!(result, dir.run(&["generate", game, "--seed", "8"]));
        dir.write("board.in", &result.out);
        dir.run(&["validate", "board.in"]).expect(0, &[]);
    }
    dir.run(&["generate", "kilani", "--size", "4x9", "--players", "3"]).expect(0, &["4 9 3\n"]);
    dir.run(&["generate", "kilani", "--size", "4x"]).expect(2, &["such as 15x41"]);
    dir.run(&["generate", "kilani", "--size", "5000"]).expect(2, &["past the limit"]);
    dir.run(&["generate", "--help"]).expect(0, &["sealed-rooms", "absent-player", "Examples:"]);
}

#[test]
fn a_suite_is_valid_and_answered_and_replaces_nothing() {
    let dir = WorkDir::new();
    let generate = || dir.run(&["generate", "influence", "--suite", "a/b"]);
    generate().expect(0, &[]);
    let names =
        dir.path("a/b").read_dir().unwrap().map(|entry| format!("a/b/{}", entry.unwrap().file_name().display()));
    let inputs: Vec<_> = names.filter(|name| name.strip_suffix(".in").is_some()).collect();
    assert!(inputs.len() > 100);
    for name in &inputs {
        assert_eq!(landgrab::solve(dir.read(name)).unwrap(), dir.read(&name.replace(".in", ".out")));
    }
    dir.run(&["validate"].into_iter().chain(inputs.iter().map(String::as_str)).collect::<Vec<_>>()).expect(0, &[]);

    dir.write(&inputs[0], "");
    generate().expect(0, &[]);
    dir.write(&inputs[0], "precious");
    generate().expect(2, &["holds something else"]);
    assert_eq!(dir.read(&inputs[0]), "precious");
    dir.run(&["generate", "influence", "--suite", "few", "--max", "3"]).expect(0, &[]);
    assert_eq!(dir.path("few").read_dir().unwrap().count(), 6);
    dir.run(&["generate", "kilani", "--max", "3"]).expect(2, &["--suite"]);
    dir.run(&["generate", "kilani", "--suite", "c", "--size", "4"]).expect(2, &["cannot be used with"]);
}

#[test]
fn validate_goes_through_every_file_and_ends_with_the_worst() {
    let dir = WorkDir::new();
    dir.write("good", case("kilani-small.in"));
    dir.write("odd", "1 2 2\n1 1\n1.\n");
    dir.run(&["validate", "odd", "good"]).expect(1, &["odd:"]);
    dir.run(&["validate", "missing", "odd", "good"])
        .expect(2, &["cannot read missing", "odd: 1 departure", "good: a valid"]);
}

#[test]
fn check_accepts_utf_16_and_crlf() {
    let dir = WorkDir::new();
    dir.write("board.in", case("influence-sample.in"));
    let output = "\u{feff}DATA SET #1\r\n5\r\n13\r\n7\r\n";
    dir.write("out", output.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>());
    dir.run(&["check", "board.in", "out"]).expect(0, &["Correct."]);
    dir.run(&["check", "board.in", "missing"]).expect(2, &["missing"]);
    dir.run(&["check", "-", "-"]).expect(2, &["cannot both"]);
}

#[test]
fn check_draws_the_true_and_the_mistaken_board() {
    let dir = WorkDir::new();
    dir.write("board.in", case("kilani-own-cells-in-the-way.in"));
    dir.write("out", "8 2");
    let picture = "
  By the rules           With the mistake
  [2]  1   1  [1]  1     [2]  1   1  [1]  1
   1*  1   1  [1]  1      2*  1   1  [1]  1
";
    let parts = ["Player 1: expected 9, found 8.", Mistake::CastleByCastle.behaviour(), picture];
    dir.run(&["check", "board.in", "out"]).expect(1, &parts);
}

#[test]
fn check_lists_every_match_and_guesses_nothing() {
    let dir = WorkDir::new();
    dir.write("board.in", case("kilani-two-castles.in"));
    dir.write("out", "4 5");
    let both = [Mistake::FirstCastleOnly.behaviour(), Mistake::LastCastleOnly.behaviour()];
    dir.run(&["check", "board.in", "out"]).expect(1, &both);
    dir.write("out", "8 1");
    let nothing = "Wrong answer. Player 1: expected 6, found 8.\n\nNo known mistake gives exactly this output.\n";
    assert_eq!(dir.run(&["check", "board.in", "out"]).out, nothing);
}

#[test]
fn colour_needs_a_terminal_and_no_objection() {
    let dir = WorkDir::new();
    dir.write("board.in", case("kilani-two-castles.in"));
    dir.write("out", "4 5");
    let is_coloured = |settings: &[&str]| {
        let mut command = dir.command(&["check", "board.in", "out"]);
        command.envs(settings.iter().map(|name| (name, "1"))).output().unwrap().stdout.contains(&0x1b)
    };
    assert!(!is_coloured(&[]));
    assert!(!is_coloured(&["CLICOLOR_FORCE", "NO_COLOR"]));
    assert!(cfg!(windows) || is_coloured(&["CLICOLOR_FORCE"]));
}

#[test]
fn link_encodes_the_board_for_the_chosen_page() {
    let dir = WorkDir::new();
    dir.write("board.in", "1 3 1\r\n2\r\n1.#\r\n");
    let board = "#board=1%203%201%0A2%0A1.%23%0A\n";
    assert_eq!(dir.run(&["link", "board.in"]).out, format!("http://localhost:8080/{board}"));
    let link = |arguments: &[&str]| {
        RunResult::from(dir.command(arguments).env("LANDGRAB_PAGE", "https://example.org/a/").output().unwrap()).out
    };
    assert_eq!(link(&["link", "board.in"]), format!("https://example.org/a/{board}"));
    assert_eq!(link(&["link", "board.in", "--page", "file:///a b.html#old"]), format!("file:///a%20b.html{board}"));
    dir.run(&["link", "board.in", "--page", "dist/landgrab.html"]).expect(2, &["file://"]);

    dir.write("large.in", dir.run(&["generate", "kilani", "--kind", "walls", "--size", "150"]).out);
    dir.run(&["link", "large.in"]).expect(2, &["too large for a link", "open the file in the page"]);
}
