//! Replays, from logs.

use landgrab::grid::{Layout, Player};
use landgrab::input::Input;
use landgrab::judge::contrast::Holding;
use landgrab::judge::replay::{
    CellLook, MAX_EVENTS, Place, Recording, RecordingTask, Replay, Request, View, ViewKind, plan, replay,
};
use landgrab::judge::session::{Ending, Verdict};
use landgrab::judge::workloads;
use proptest::prelude::*;

use crate::replay_logs::{Design, Fault, Logged, OWNER_GRID, influence, kilani};
use crate::support::parse;

const BOARD: &str = "3 4 2\n2 1\n1..2\n.#..\n....\n";
const OWNERS: &str = "1112 1#12 1112";

fn request(input: &str, verdict: Verdict, output: &str) -> Request {
    Request {
        game: parse(input).game(),
        input: input.into(),
        seed: 1,
        verdict,
        output: output.into(),
        errors: String::new(),
    }
}

fn recorded(request: &Request, program: impl Fn(&str) -> Logged) -> Replay {
    let input = parse(&request.input);
    let record = |task: RecordingTask| {
        let Logged { ending, output, log } = program(&task.input);
        Recording { task, ending, output, log }
    };
    replay(request, &input, &plan(request, &input).into_iter().map(record).collect::<Vec<_>>())
}

fn watch(input: &str, program: impl Fn(&str) -> Logged) -> Replay {
    let plain = program(input);
    let verdict = match plain.ending {
        Ending::Exited => Verdict::WrongAnswer,
        Ending::TimedOut => Verdict::Hang,
        _ => Verdict::Crash,
    };
    recorded(&request(input, verdict, &plain.output), program)
}

fn watch_fault(input: &str, fault: Fault) -> Replay {
    watch(input, |input| kilani(OWNER_GRID, fault, input))
}

fn said(replay: &Replay) -> String {
    format!("{} {}", replay.finding.headline, replay.finding.detail)
}

/// A view at a moment, row by row, with a `!` after each cell that is marked.
fn drawn(view: &View, columns: usize, moment: usize) -> String {
    let mut looks = std::collections::BTreeMap::new();
    looks
        .extend(view.changes.iter().filter(|change| change.moment <= moment).map(|change| (change.cell, &change.look)));
    let cell = |look: &&CellLook| match (look.label.as_str(), look.holding) {
        ("", Holding::Wall) => "#".to_owned(),
        (label, _) => format!("{label:.<1}{}", if look.is_wrong { "!" } else { "" }),
    };
    looks.values().map(cell).collect::<Vec<_>>().chunks(columns).map(<[_]>::concat).collect::<Vec<_>>().join(" ")
}

fn owners(replay: &Replay, columns: usize) -> Option<String> {
    replay.views.iter().find(|view| view.kind == ViewKind::Owners).map(|view| drawn(view, columns, usize::MAX))
}

#[test]
fn the_board_is_inferred_from_each_design() {
    let designs: [(&str, Design); 12] = [
        ("value that the program writes to grid", OWNER_GRID),
        ("value that the program writes to own", |r, c, p| format!("w 17 own {r},{c} {p}")),
        ("value that the program writes to own", |r, c, p| format!("w 17 own {},{} {}", r + 1, c + 1, p + 1)),
        ("value that the program writes to own", |r, c, p| format!("w 17 own {},{c} -{}", r + 1, p + 1)),
        ("value that the program writes to own", |r, c, p| format!("w 17 own {c},{r} {p}")),
        ("value that the program writes to own", |r, c, p| format!("w {} own {r},{c} {p}", 17 + (r + c) % 2)),
        ("value that the program writes to cells[·][·].owner", |r, c, p| format!("w 17 cells[].owner {r},{c} {p}")),
        ("value that line 17 writes", |r, c, p| {
            format!("w 15 own {r},{c} 0\nw 17 own {r},{c} {p}\nw 19 own {r},{c} 1")
        }),
        ("variable turn", |r, c, _| format!("w 17 seen {r},{c} true")),
        ("variable cell.id", |r, c, p| format!("v cell.id={}\nw 17 seen {r},{c} 7", p + 49)),
        ("layer of steps", |r, c, p| format!("v\nw 17 steps {p},{r},{c} 40")),
        ("layer of steps", |r, c, p| format!("v\nw 17 steps {},{},{} 40", r + 1, c + 1, p + 1)),
    ];
    for (index, (reading, design)) in designs.into_iter().enumerate() {
        let replay = watch(BOARD, |input| kilani(design, Fault::None, input));
        assert_eq!(owners(&replay, 4).as_deref(), Some(OWNERS), "design {index}: {:?}", replay.notes);
        assert!(replay.notes[0].contains(reading), "design {index}: {:?}", replay.notes);
        assert_eq!(replay.finding.headline, "Every cell went to the right player.");
    }
}

#[test]
fn it_opens_at_the_first_cell_that_went_to_the_wrong_player() {
    let replay = watch_fault(BOARD, Fault::OneStepATurn);
    assert_eq!(
        said(&replay),
        "Line 17 gave row 1, column 3 to player 2. It is player 1's, who should reach it in round 1, at step 2 of the \
         turn, from row 1, column 2. The program had given that neighbour to the right player, but had not gone on \
         from it to this cell."
    );
    assert_eq!(drawn(&replay.views[0], 4, replay.finding.moment), "112!2 1#.2 ....");
    let access = &replay.accesses[replay.finding.moment - 1];
    assert_eq!((access.text.as_str(), access.place), ("set grid[0][2] = '2'", Place { row: 0, column: 2 }));
    assert_eq!(access.variables, "turn 1");
}

#[test]
fn a_missed_cell_says_whether_it_was_looked_at() {
    let replay = watch_fault("1 3 1\n1\n.1.\n", Fault::NeverRight);
    assert_eq!(owners(&replay, 3).unwrap(), "11.!");
    assert_eq!(replay.finding.headline, "Nobody took row 1, column 3.");
    assert!(replay.cell_notes[2].ends_with("The program never looked at it, except in going over the whole board."));

    let looks = |input: &str| {
        let mut logged = kilani(OWNER_GRID, Fault::NeverRight, input);
        logged.log += "\nr 16 grid 0,2 '46";
        logged
    };
    let detail = watch("1 3 1\n1\n.1.\n", looks).finding.detail;
    assert!(detail.ends_with("The program looked at it once: line 16 read grid[0][2], found '.'."), "{detail}");
}

#[test]
fn owners_that_do_not_add_up_are_not_drawn() {
    let replay = watch_fault(BOARD, Fault::Miscounts);
    assert_eq!(owners(&replay, 4), None);
    assert!(replay.notes[0].contains("add up to the right answer, but not to the output"), "{:?}", replay.notes);
    assert_eq!((replay.views[0].title.as_str(), drawn(&replay.views[0], 4, usize::MAX).as_str()), ("grid", OWNERS));

    let only_here =
        watch(BOARD, |input| kilani(OWNER_GRID, if input == BOARD { Fault::Miscounts } else { Fault::None }, input));
    assert_eq!(owners(&only_here, 4), None);
    let only_elsewhere =
        watch(BOARD, |input| kilani(OWNER_GRID, if input == BOARD { Fault::None } else { Fault::Miscounts }, input));
    assert_eq!(owners(&only_elsewhere, 4), None);
}

#[test]
fn a_program_that_counts_only_castles_is_not_said_to_have_taken_nothing() {
    let replay = watch(BOARD, |input| {
        let Input::Kilani(board) = parse(input) else { panic!("not Kilani") };
        let castles = |player| board.contents().values().iter().filter(|each| each.player() == Some(player)).count();
        let totals: Vec<_> = Player::all(board.players()).map(|player| castles(player).to_string()).collect();
        Logged { output: totals.join(" "), ..kilani(OWNER_GRID, Fault::None, input) }
    });
    assert_eq!(owners(&replay, 4), None);
    assert!(replay.notes[0].ends_with("Look at how they are counted."), "{:?}", replay.notes);
}

#[test]
fn two_readings_that_disagree_are_not_drawn() {
    let both: Design = |r, c, p| format!("v\nw 17 grid {r},{c} {p}\nw 18 copy {r},{c} {p}");
    for ending in [Ending::Exited, Ending::TimedOut] {
        let replay = watch(BOARD, |input| {
            let mut logged = kilani(both, Fault::None, input);
            if input == BOARD {
                logged.log = logged.log.replace("copy 0,1 0", "copy 0,1 1").replace("copy 1,3 1", "copy 1,3 0");
                logged.ending = ending.clone();
            }
            logged
        });
        assert_eq!(owners(&replay, 4), None);
        assert!(replay.notes[0].ends_with("and they disagree."));
    }
}

#[test]
fn a_crash_stops_outside_the_board() {
    let replay = watch_fault(BOARD, Fault::NoBoundsCheck);
    assert_eq!(
        said(&replay),
        "Line 16 read grid[3][0], which is out of bounds. That is outside the board, below the last row. The program \
         then crashed."
    );
    assert_eq!(
        (replay.finding.place, replay.finding.moment),
        (Some(Place { row: 3, column: 0 }), replay.accesses.len())
    );
    assert!(owners(&replay, 4).is_some(), "the reading held on the boards with a frame of walls");
}

#[test]
fn a_hang_marks_its_loop() {
    let replay = watch_fault("1 4 1\n1\n1.#.\n", Fault::WaitsForAll);
    assert_eq!(
        said(&replay),
        "Line 10 begins a loop that went round 500,000 times, and had not ended. The board stopped changing after \
         line 17 set grid[0][1] = '1'. That leaves 1 empty cell, which nobody can reach."
    );
    assert_eq!(owners(&replay, 4).unwrap(), "11#.");
    assert_eq!(replay.line_notes.iter().map(|note| note.line).collect::<Vec<_>>(), [10]);
}

#[test]
fn too_slow_marks_only_the_lines_that_outgrow_the_cells() {
    let corridor = workloads::kilani::FULL_SIZE[0].input(1000, 1).to_string();
    let request = request(&corridor, Verdict::TooSlow, "");
    let slow = recorded(&request, |input| kilani(OWNER_GRID, Fault::Rescans, input));
    assert!(slow.finding.headline.starts_with("Line 12 runs "), "{}", said(&slow));
    assert_eq!(slow.line_notes.iter().map(|note| note.line).collect::<Vec<_>>(), [12]);
    assert_eq!(slow.views[slow.finding.view].kind, ViewKind::Reads);
    assert!(slow.board.starts_with("16 16 "));

    let linear = recorded(&request, |input| kilani(OWNER_GRID, Fault::None, input));
    assert!(linear.line_notes.is_empty() && linear.finding.headline.starts_with("No line's count"));
}

#[test]
fn wrong_distances_are_marked() {
    let input = "1\n2\n3\n. . !\n. . .\n@ . .\n";
    let replay = watch(input, |input| influence(|a, b| Layout::Square.distance(a, b), true, input));
    assert_eq!(
        said(&replay),
        "near[0] holds 2 for B2, which is 1 step from player 1's nearest piece. Line 9 set near[0][1][1] = 2. It differs \
         from those distances in 4 of 9 cells."
    );
    assert_eq!(drawn(&replay.views[replay.finding.view], 3, replay.finding.moment), "210 3!2!1 4!3!2");

    let right = watch(input, |input| influence(|a, b| Layout::Hexagonal.distance(a, b), true, input));
    assert!(right.views[..2].iter().all(|view| view.right.is_some() && !drawn(view, 3, usize::MAX).contains('!')));
}

#[test]
fn a_later_data_set_starts_with_what_the_last_one_left() {
    let input = "3\n2\n2\n! .\n. @\n2\n2\n. !\n. @\n2\n1\n.\n";
    let replay = watch(input, |input| influence(|a, b| Layout::Hexagonal.distance(a, b), false, input));
    assert_eq!(replay.board, "1\n2\n2\n. !\n . @\n");
    assert!(said(&replay).starts_with("near[0] holds 0 for A1, which is 1 step"), "{}", said(&replay));
    assert!(replay.finding.detail.starts_with("That is left over from an earlier data set."));
    assert_eq!(drawn(&replay.views[0], 2, 0), "01 12");
}

#[test]
fn what_cannot_be_replayed_says_why() {
    let right = |input: &str| kilani(OWNER_GRID, Fault::None, input);
    let detail = |replay: Replay| {
        assert_eq!((replay.finding.headline.as_str(), replay.views.len()), ("The program cannot be replayed.", 0));
        replay.finding.detail
    };
    assert!(detail(recorded(&request(BOARD, Verdict::WrongAnswer, "1 1"), right)).contains("behaves otherwise"));
    assert!(detail(recorded(&request(BOARD, Verdict::Crash, ""), right)).contains("behaves otherwise"));
    assert!(detail(replay(&request(BOARD, Verdict::Crash, ""), &parse(BOARD), &[])).contains("does not compile"));
    assert!(detail(watch(&format!("1 51 1\n1\n1{}\n", ".".repeat(50)), right)).contains("50×50"));
    let ending_in = |end: String| move |input: &str| Logged { log: right(input).log + &end, ..right(input) };
    assert!(detail(watch(BOARD, ending_in("\ncut".into()))).contains("200,000"));
    for damage in ["\nr 1 grid 0 1", "\nr -1 grid 0,0 1", "\nr 1 grid 0,0 <b>", &"\nr 1 a 0,0 1".repeat(MAX_EVENTS)] {
        assert!(detail(watch(BOARD, ending_in(damage.into()))).contains("damaged"));
    }
    assert!(detail(watch(BOARD, |input: &str| Logged { log: String::new(), ..right(input) })).contains("lost"));
}

#[test]
fn a_grid_printed_to_either_stream_serves_without_a_recording() {
    let grid = "1122\n1#12\n1112\n";
    let to_errors = Request { errors: grid.into(), ..request(BOARD, Verdict::WrongAnswer, "6 5") };
    for request in [request(BOARD, Verdict::WrongAnswer, &format!("{grid}6 5")), to_errors] {
        let replay = replay(&request, &parse(BOARD), &[]);
        assert_eq!(owners(&replay, 4).unwrap(), "112!2 1#12 1112");
        assert_eq!(replay.finding.place, Some(Place { row: 0, column: 2 }));
    }
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(48))]

    #[test]
    fn any_well_formed_log_gives_a_replay_that_the_page_can_draw(
        lines in prop::collection::vec(
            "([rwts] [0-9] (grid|near) (-?[0-4]|-9223372036854775808|-1=9223372036854775807)(,-?[0-4]){1,2} (-?[0-4]|!|'49|-9223372036854775808)|v turn=-?[0-3]|c [0-9] [0-9]{1,19}|l [0-9] [0-9] [0-9]|e 0|b 1)",
            0..40,
        ),
        is_kilani: bool,
        ending in prop::sample::select(vec![Ending::Exited, Ending::TimedOut, Ending::Crashed { how: String::new() }]),
    ) {
        let input = if is_kilani { BOARD } else { "1\n2\n3\n. . !\n. . .\n@ . .\n" };
        let replay = watch(input, |own| {
            let sound = if is_kilani { kilani(OWNER_GRID, Fault::None, own) } else { influence(|_, _| 1, true, own) };
            let ending = if own.len() <= input.len() + 3 { ending.clone() } else { Ending::Exited };
            Logged { log: [sound.log.trim_end().to_owned()].into_iter().chain(lines.clone()).collect::<Vec<_>>().join("\n"), ending, ..sound }
        });
        prop_assert!(replay.finding.view < replay.views.len() && replay.finding.moment <= replay.accesses.len());
        for view in &replay.views {
            prop_assert!(view.changes.is_sorted_by_key(|change| change.moment));
            prop_assert!(view.changes.iter().all(|change| change.look.label.chars().count() <= 4));
            prop_assert!(view.steps.iter().all(|step| (1..=replay.accesses.len()).contains(&step.moment)));
        }
    }
}
