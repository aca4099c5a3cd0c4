//! A real wrong program for each known mistake, caught with default settings.

use landgrab::input::answer::Answer;
use landgrab::input::read::keeps_contest_limits;
use landgrab::judge::compare::compare;
use landgrab::judge::mistakes::Mistake;
use landgrab::judge::trials::cells;

use crate::support::{Desk, PROGRAM, parse};

fn saved_cells(desk: &Desk, game: &str) -> usize {
    let saved = parse(&desk.read(&format!("{game}-failure.in")));
    assert!(keeps_contest_limits(&saved));
    cells(&saved)
}

#[test]
fn each_wrong_answer_is_shrunk_and_named() {
    for (game, bug, mistake) in [
        ("kilani", "castle-by-castle", Mistake::CastleByCastle),
        ("kilani", "turn-order", Mistake::TurnsInReadingOrder),
        ("kilani", "capped-speed", Mistake::SpeedCapped),
        ("kilani", "straight-lines", Mistake::StraightLines),
        ("kilani", "first-castle", Mistake::FirstCastleOnly),
        ("kilani", "last-castle", Mistake::LastCastleOnly),
        ("influence", "other-diagonal", Mistake::OtherDiagonal),
        ("influence", "ties", Mistake::TiesCounted),
        ("influence", "keep-first", Mistake::FirstBestMoveKept),
        ("influence", "keep-last", Mistake::LastBestMoveKept),
        ("influence", "zero-when-full", Mistake::ZeroOnFullBoard),
    ] {
        let desk = Desk::new();
        let said = desk.stress(game, bug);
        let name = format!("{game}-failure.in");
        let link = desk.run(&["link", &name]).out;
        said.expect(1, &["Wrong answer.", mistake.sentence(), "With the mistake", "Seed:  1", &name, &link]);
        assert_eq!(said.out.matches("Likely cause").count(), 1, "{}", said.out);
        assert_eq!(said.out.contains("Round 1, player"), game == "kilani");
        assert!(saved_cells(&desk, game) <= 30);

        let saved = std::fs::File::open(desk.path(&name)).unwrap();
        let rerun = std::process::Command::new(&*PROGRAM).args([game, bug]).stdin(saved).output().unwrap();
        let difference = compare(&Answer::of(&parse(&desk.read(&name))), str::from_utf8(&rerun.stdout).unwrap());
        said.expect(1, &[&difference.unwrap().message]);
    }
}

/// On its smallest board, playing in reverse order looks just like playing in reading order.
#[test]
fn an_unknown_mistake_gets_no_cause() {
    for bug in ["backwards", "large-only"] {
        let said = Desk::new().stress("kilani", bug);
        said.expect(1, &["Wrong answer."]);
        assert!(!said.out.contains("cause") && !said.out.contains("mistake"), "{}", said.out);
    }
}

#[test]
fn a_crash_is_shrunk_and_shows_its_errors() {
    let desk = Desk::new();
    desk.stress("kilani", "wall-as-player")
        .expect(1, &["Crash. The program exited with status 101", "index out of bounds"]);
    assert_eq!(saved_cells(&desk, "kilani"), 2);
}

/// Together, because each mostly waits for the time limit.
#[test]
fn a_hang_is_shrunk_and_a_slow_program_is_not() {
    let caught = |bug, headline| {
        let desk = Desk::new();
        desk.stress("kilani", bug).expect(1, &[headline, "was still running after"]);
        desk
    };
    std::thread::scope(|scope| {
        scope.spawn(|| assert!(saved_cells(&caught("wait-for-all", "Hang."), "kilani") <= 30));
        scope.spawn(|| assert!(caught("empty-frontier", "Hang.").read("kilani-failure.in").contains("1000000000")));
        assert_eq!(saved_cells(&caught("rescan", "Too slow at full size."), "kilani"), 1_000_000);
    });
}

#[test]
fn a_correct_program_passes() {
    for game in ["kilani", "influence"] {
        let desk = Desk::new();
        desk.stress(game, "none").expect(0, &["No difference in 1055 inputs"]);
        assert!(!desk.path(&format!("{game}-failure.in")).exists());
    }
}

#[test]
fn the_number_of_cores_changes_nothing() {
    for bug in ["castle-by-castle", "wall-as-player"] {
        let run = |seed, jobs| {
            let said =
                Desk::new().run(&["stress", "kilani", "--seed", seed, "--jobs", jobs, "--", &PROGRAM, "kilani", bug]);
            said.expect(1, &[]);
            // A panic names its thread by number.
            said.out.lines().filter(|line| !line.contains("thread")).collect::<Vec<_>>().join("\n")
        };
        assert_eq!(run("5", "1"), run("5", "16"));
    }
}

#[test]
fn only_a_file_that_the_user_names_is_replaced() {
    let desk = Desk::new();
    desk.write("kilani-failure.in", "precious");
    for _ in 0..2 {
        desk.stress("kilani", "turn-order").expect(1, &["Saved: kilani-failure-2.in"]);
    }
    assert_eq!(desk.read("kilani-failure.in"), "precious");

    let save_as = |path| desk.run(&["stress", "kilani", "--save", path, "--", &PROGRAM, "kilani", "turn-order"]);
    save_as("kilani-failure.in").expect(1, &["Saved: kilani-failure.in"]);
    assert_eq!(desk.read("kilani-failure.in"), desk.read("kilani-failure-2.in"));
    save_as("nowhere/bug.in").expect(2, &["its folder does not exist"]);
}
