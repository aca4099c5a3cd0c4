//! Each wrong program gets the rule that leads to its bug, and right ones keep every rule.

use landgrab::input::Game::{self, Influence, Kilani};
use landgrab::input::answer::Answer;
use landgrab::input::read::keeps_contest_limits;
use landgrab::judge::compare::compare;
use landgrab::judge::rules::{self, Test, notation};
use landgrab::judge::session::Verdict::{self, Crash, Hang, TooSlow, WrongAnswer};
use landgrab::judge::session::{CheckState, Driver, Ending, Options};
use landgrab::judge::suite::suite;

use crate::in_process::{rule, run, test, test_with};

/// A program's bugs, and its verdict and rule. With two bugs, the rule is that of the simpler.
pub const WRONG_PROGRAMS: &[(Game, &str, Verdict, &str)] = &[
    (Kilani, "silent", WrongAnswer, "reads-input"),
    (Kilani, "fixed-file", WrongAnswer, "reads-input"),
    (Kilani, "debug", WrongAnswer, "answer-only"),
    (Kilani, "print-grid", WrongAnswer, "answer-only"),
    (Kilani, "commas", WrongAnswer, "answer-only"),
    (Kilani, "wall-as-player", Crash, "walls"),
    (Kilani, "never-expands", WrongAnswer, "four-ways"),
    (Kilani, "three-ways", WrongAnswer, "four-ways"),
    (Kilani, "index-first", Crash, "edges"),
    (Kilani, "skip-row-0", WrongAnswer, "edges"),
    (Kilani, "swap-sides", WrongAnswer, "rows-and-columns"),
    (Kilani, "rounds=1", WrongAnswer, "next-round"),
    (Kilani, "first-castle", WrongAnswer, "every-castle"),
    (Kilani, "last-castle", WrongAnswer, "every-castle"),
    (Kilani, "count-twice", WrongAnswer, "count-once"),
    (Kilani, "stop-when-one-is-stuck", WrongAnswer, "until-nobody-moves"),
    (Kilani, "through-walls", WrongAnswer, "walls-block"),
    (Kilani, "wait-for-all", Hang, "unreachable"),
    (Kilani, "diagonals", WrongAnswer, "no-diagonals"),
    (Kilani, "wrap", WrongAnswer, "no-wrapping"),
    (Kilani, "flat-wrap", WrongAnswer, "no-wrapping"),
    (Kilani, "through-players", WrongAnswer, "players-block"),
    (Kilani, "extra-step", WrongAnswer, "one-step"),
    (Kilani, "reading-order", WrongAnswer, "turn-order"),
    (Kilani, "backwards", WrongAnswer, "turn-order"),
    (Kilani, "cell-for-step", WrongAnswer, "whole-frontier"),
    (Kilani, "heap-by-steps", WrongAnswer, "speed"),
    (Kilani, "heap-by-time", WrongAnswer, "whole-turn"),
    (Kilani, "straight-lines", WrongAnswer, "corners"),
    (Kilani, "crow-flies", WrongAnswer, "steps-along-the-way"),
    (Kilani, "depth-first", WrongAnswer, "shortest-way"),
    (Kilani, "castle-by-castle", WrongAnswer, "all-at-once"),
    (Kilani, "eight-players", Crash, "nine-players"),
    (Kilani, "empty-steps", Hang, "huge-speed"),
    (Kilani, "cap-longer-side", WrongAnswer, "long-paths"),
    (Kilani, "cap-sides", WrongAnswer, "long-paths"),
    (Kilani, "cap=1000", WrongAnswer, "long-paths"),
    (Kilani, "rounds=2000", WrongAnswer, "long-paths"),
    (Kilani, "array=1000", Crash, "largest-side"),
    (Kilani, "hang-at-1000", Hang, "largest-side"),
    (Kilani, "queue=100000", Crash, "full-size"),
    (Kilani, "rescan", TooSlow, "time"),
    (Kilani, "idle-steps+cap-area", TooSlow, "time"),
    (Kilani, "keep-castles", TooSlow, "time"),
    (Kilani, "castle-by-castle+reading-order", WrongAnswer, "turn-order"),
    (Kilani, "depth-first+wait-for-all", Hang, "unreachable"),
    (Kilani, "rescan+cap=1000", WrongAnswer, "long-paths"),
    (Kilani, "straight-lines+last-castle", WrongAnswer, "every-castle"),
    (Kilani, "debug+castle-by-castle", WrongAnswer, "answer-only"),
    (Influence, "silent", WrongAnswer, "reads-input"),
    (Influence, "fixed-file", WrongAnswer, "reads-input"),
    (Influence, "pieces-uncounted", WrongAnswer, "reads-input"),
    (Influence, "debug", WrongAnswer, "answer-only"),
    (Influence, "heading", WrongAnswer, "answer-only"),
    (Influence, "same-number", WrongAnswer, "answer-only"),
    (Influence, "no-move", WrongAnswer, "one-move"),
    (Influence, "gain", WrongAnswer, "one-move"),
    (Influence, "last-piece", WrongAnswer, "one-move"),
    (Influence, "keep-first", WrongAnswer, "same-board"),
    (Influence, "keep-last", WrongAnswer, "same-board"),
    (Influence, "occupied", WrongAnswer, "empty-cell"),
    (Influence, "zero-when-full", WrongAnswer, "full-board"),
    (Influence, "own-tie", WrongAnswer, "own-pieces"),
    (Influence, "keep-trials", WrongAnswer, "each-move-alone"),
    (Influence, "ties", WrongAnswer, "ties"),
    (Influence, "ties-to-first", WrongAnswer, "ties"),
    (Influence, "other-diagonal", WrongAnswer, "six-neighbours"),
    (Influence, "four-neighbours", WrongAnswer, "six-neighbours"),
    (Influence, "eight-neighbours", WrongAnswer, "six-neighbours"),
    (Influence, "offset-rows", WrongAnswer, "six-neighbours"),
    (Influence, "euclid", WrongAnswer, "distance"),
    (Influence, "margin", WrongAnswer, "most-influence"),
    (Influence, "flood+ties-stop", WrongAnswer, "far-ties"),
    (Influence, "flood+ties-spread-as-first", WrongAnswer, "far-ties"),
    (Influence, "flood+third-breaks-tie", WrongAnswer, "ties"),
    (Influence, "scan+last-sets-tie", WrongAnswer, "ties"),
    (Influence, "scan+tie-toggles", WrongAnswer, "ties"),
    (Influence, "near-pieces=1", WrongAnswer, "any-cell"),
    (Influence, "near-pieces=2", WrongAnswer, "any-cell"),
    (Influence, "near-rivals=1", WrongAnswer, "any-cell"),
    (Influence, "near-rivals=2", WrongAnswer, "any-cell"),
    (Influence, "near-rivals=3", WrongAnswer, "any-cell"),
    (Influence, "outside-own", WrongAnswer, "any-cell"),
    (Influence, "skip-last-row", WrongAnswer, "any-cell"),
    (Influence, "absent-player", WrongAnswer, "no-pieces"),
    (Influence, "three-symbols", WrongAnswer, "four-players"),
    (Influence, "one-rival", WrongAnswer, "every-rival"),
    (Influence, "stale-pieces", WrongAnswer, "data-sets"),
    (Influence, "indentation", WrongAnswer, "indented-rows"),
    (Influence, "small-array", Crash, "largest-side"),
    (Influence, "small-infinity", WrongAnswer, "largest-side"),
    (Influence, "search-from-every-cell", TooSlow, "time"),
    (Influence, "keep-first+zero-when-full", WrongAnswer, "same-board"),
    (Influence, "ties+other-diagonal", WrongAnswer, "ties"),
    (Influence, "occupied+stale-pieces", WrongAnswer, "empty-cell"),
];

#[test]
fn each_wrong_program_gets_its_rule() {
    expect_rules(Driver::Native);
}

#[test]
#[ignore = "too slow for every day; npm test runs it"]
fn each_wrong_program_gets_the_same_rule_in_a_browser() {
    expect_rules(Driver::Browser);
}

fn expect_rules(driver: Driver) {
    let misses = WRONG_PROGRAMS.iter().filter_map(|&(game, bugs, verdict, name)| {
        let (report, _) = test_with(Options::new(game, driver), bugs);
        let input = report.evidence.as_ref().map(|evidence| format!("{:.90}", evidence.retry.input));
        ((report.verdict, rule(&report)) != (verdict, name))
            .then(|| format!("{bugs}: {:?} {} on {input:?}", report.verdict, rule(&report)))
    });
    let misses = misses.collect::<Vec<_>>().join("\n");
    assert!(misses.is_empty(), "{misses}");
}

#[test]
fn no_order_of_the_directions_is_lucky() {
    for (bug, name) in [("depth-first", "shortest-way"), ("castle-by-castle", "all-at-once")] {
        for order in 0..24 {
            assert_eq!(rule(&test(Kilani, &format!("{bug}+ways={order}"))), name, "{bug} {order}");
        }
    }
}

#[test]
#[ignore = "too slow for every day; npm test runs it"]
fn right_programs_of_several_designs_keep_every_rule() {
    for (game, design) in [
        (Kilani, ""),
        (Kilani, "with-depths+ways=7"),
        (Kilani, "one-heap"),
        (Influence, ""),
        (Influence, "flood"),
        (Influence, "scan"),
    ] {
        let report = test(game, design);
        assert_eq!(report.verdict, Verdict::NoDifference, "{design}: {report:?}");
        // Influence's worst case is beyond these designs at the pace that `in_process` simulates.
        let ticked = rules::of(game).len() + if game == Kilani { 2 } else { 0 };
        assert!(report.checklist[..ticked].iter().all(|item| item.state == CheckState::Kept));
    }
}

#[test]
#[ignore = "too slow for every day; npm test runs it"]
fn every_wrong_program_fails_a_suite_of_fifty() {
    for game in [Kilani, Influence] {
        let fifty = suite(game, 1, Some(50));
        assert!(fifty.len() <= 50 && fifty.iter().all(|(_, input)| keeps_contest_limits(input)));
        let tests: Vec<_> = fifty.iter().map(|(_, input)| (input.to_string(), Answer::of(input))).collect();
        let fails = |bugs| {
            tests.iter().any(|(text, answer)| {
                let outcome = run(game, bugs, text, 10_000.0);
                outcome.ending != Ending::Exited || compare(answer, &outcome.output).is_some()
            })
        };
        for (_, bugs, ..) in WRONG_PROGRAMS.iter().filter(|program| program.0 == game) {
            assert!(fails(bugs), "{bugs}");
        }
        assert!(game == Influence || (fails("cap=100000") && !fails("")));
    }
}

#[test]
fn every_board_is_valid_for_the_contest_and_turning_it_keeps_its_answer() {
    for game in [Kilani, Influence] {
        assert!(suite(game, 1, None).iter().all(|(_, input)| keeps_contest_limits(input)));
        for rule in rules::of(game).iter().chain([rules::full_size(game)]) {
            for board in rule.boards(game) {
                assert!(notation::symmetries(&board).iter().all(|turned| Answer::of(turned) == Answer::of(&board)));
            }
            let Test::Large(workloads) = rule.test else { continue };
            for workload in workloads {
                let sizes = workload.measure.least()..workload.size.min(30);
                assert!(
                    sizes.into_iter().all(|size| keeps_contest_limits(&workload.input(size, 1))),
                    "{}",
                    workload.name
                );
            }
        }
    }
}

/// The first rule needs only one of its boards to pass, so a failure on another would otherwise never be reported.
#[test]
fn a_board_that_need_not_pass_comes_again_later() {
    for game in [Kilani, Influence] {
        let (first, later) = rules::of(game).split_first().unwrap();
        assert!(later.iter().all(|rule| !matches!(rule.test, Test::Any(_))));
        assert!(first.boards(game).iter().all(|board| later.iter().any(|rule| rule.boards(game).contains(board))));
    }
}

#[test]
fn the_manual_lists_every_rule_in_order() {
    let manual = include_str!("../../docs/testing.md");
    let counted = |game| rules::of(game).iter().chain([rules::full_size(game), rules::time(game)]);
    for (game, heading) in [(Kilani, "### Kilani"), (Influence, "### Influence")] {
        let lines = manual.lines().skip_while(|&line| line != heading).skip(4).take_while(|line| !line.is_empty());
        let listed: Vec<Vec<_>> =
            lines.map(|line| line.trim_matches('|').split('|').map(str::trim).collect()).collect();
        let rules = counted(game).map(|rule| [format!("`{}`", rule.name), rule.sentence.into()]);
        assert_eq!(listed, rules.collect::<Vec<_>>());
    }
    let [kilani, influence] = [Kilani, Influence].map(|game| counted(game).count());
    assert!(manual.contains(&format!("Kilani has {kilani} rules and Influence {influence}.")));
}
