use landgrab::grid::{Cell, Player};
use landgrab::input::Game;
use landgrab::input::answer::Answer;
use landgrab::judge::compare::compare;
use landgrab::judge::generate::{Recipe, generate};
use landgrab::judge::mistakes::{Mistake, Suspects, differing_cells, explain};
use landgrab::judge::trials::{SMALL, trial};

use crate::support::{case, parse};

#[test]
fn outputs_are_compared_by_tokens() {
    let expected = Answer { game: Game::Influence, scores: vec![vec![5, 13], vec![1, 2]] };
    assert_eq!(compare(&expected, "\u{feff} DATA  SET #1\r\n5 13\tDATA SET #2\n\n1\r2"), None);
    for (output, data_set, player, message) in [
        ("DATA SET #1 5 13 DATA SET #2 1 3", 1, 2, "Data set 2, player 2 (@): expected 2, found 3."),
        ("DATA SET #1 05", 0, 1, "Data set 1, player 1 (!): expected 5, found 05."),
        ("DATA SET #1 5", 0, 2, "Data set 1, player 2 (@): expected 13, but the output ends there."),
        ("DATA SET #1 5 13 Data Set #2", 1, 0, "Data set 2: expected \"DATA SET #2\", found \"Data Set #2\"."),
        ("", 0, 0, "Data set 1: expected \"DATA SET #1\", but the output ends there."),
        ("DATA SET #1 5 13 DATA SET #2 1 2 ok", 1, 0, "After the answer: expected nothing more, found \"ok\"."),
    ] {
        let difference = compare(&expected, output).unwrap();
        assert_eq!((difference.data_set, difference.player), (data_set, Player::new(player)));
        assert_eq!(difference.message, message);
    }
    let noisy = compare(&expected, &"\u{1b}".repeat(10_000)).unwrap().message;
    assert!(noisy.len() < 1000 && !noisy.contains('\u{1b}'));
}

#[test]
fn each_worked_case_is_explained() {
    for (name, output, mistake) in [
        ("kilani-own-cells-in-the-way", "8 2", Mistake::CastleByCastle),
        ("kilani-turn-order", "2 3", Mistake::TurnsInReadingOrder),
        ("kilani-long-detour", "11 3", Mistake::SpeedCapped),
        ("kilani-round-the-corner", "4 4", Mistake::StraightLines),
        ("kilani-two-castles", "4 5", Mistake::FirstCastleOnly),
        ("kilani-two-castles", "4 5", Mistake::LastCastleOnly),
        ("influence-sample", "DATA SET #1 7 14 10", Mistake::OtherDiagonal),
    ] {
        let input = parse(&case(&format!("{name}.in")));
        assert!(explain(&input, output).contains(&mistake), "{name}");
        assert!(!differing_cells(&input, 0, mistake).is_empty(), "{name}");
        for unexplained in [&case(&format!("{name}.out")), &format!("{output} 0"), "", "99 99"] {
            assert_eq!(explain(&input, unexplained), [], "{name}: {unexplained}");
        }
    }
}

#[test]
fn differing_cells_are_those_with_another_holder() {
    let blocked = parse(&case("kilani-own-cells-in-the-way.in"));
    assert_eq!(differing_cells(&blocked, 0, Mistake::CastleByCastle), [Cell::new(1, 0)]);
    assert_eq!(differing_cells(&blocked, 0, Mistake::TiesCounted), []);
    let sample = parse(&case("influence-sample.in"));
    assert_eq!(differing_cells(&sample, 0, Mistake::TiesCounted).len(), 9);
    assert_eq!(differing_cells(&sample, 0, Mistake::ZeroOnFullBoard), []);
    assert_eq!(differing_cells(&sample, 1, Mistake::TiesCounted), []);
    let full = parse("1\n2\n2\n! @\n@ !\n");
    assert_eq!(differing_cells(&full, 0, Mistake::ZeroOnFullBoard).len(), 4);
}

/// A mistake that seldom shows could slip through.
#[test]
fn every_mistake_shows_on_many_small_trials() {
    for (game, seed) in [(Game::Kilani, 1), (Game::Kilani, 2), (Game::Influence, 1), (Game::Influence, 2)] {
        let inputs: Vec<_> = SMALL.map(|index| trial(game, seed, index)).collect();
        for &mistake in Mistake::of(game) {
            let is_cleared = |input| {
                let mut suspects = Suspects::all(game);
                suspects.observe(input, &Answer::of(input).to_string());
                !suspects.mistakes().contains(&mistake)
            };
            let shown = inputs.iter().filter(|&input| is_cleared(input)).count();
            println!("{mistake:?} {shown}");
            assert!(shown >= 10, "{mistake:?} shows on {shown}");
        }
    }
}

/// Where its mistake cannot matter, a plain solver must agree with the fast one.
#[test]
fn the_plain_solvers_are_otherwise_right() {
    let is_kept = |text: &str, mistake| {
        let input = parse(text);
        let mut suspects = Suspects::all(input.game());
        suspects.observe(&input, &Answer::of(&input).to_string());
        suspects.mistakes().contains(&mistake)
    };
    for seed in 0..100 {
        let one_each = Recipe { players: Some(4), pieces: Some(4), ..Recipe::new(Game::Kilani, seed) };
        assert!(is_kept(&generate(&one_each).unwrap().to_string(), Mistake::FirstCastleOnly), "{seed}");
        let text = generate(&Recipe::new(Game::Influence, seed)).unwrap().to_string();
        assert!(is_kept(&text, Mistake::ZeroOnFullBoard), "{seed}");
        assert!(is_kept(&text.replace('!', "X"), Mistake::ZeroOnFullBoard), "{seed}");
    }
}

#[test]
fn a_mistake_past_the_budget_is_skipped() {
    let full_then_empty = |side: usize| {
        let input = parse(&format!("2\n2\n1\n!\n2\n{side}\n{}", (". ".repeat(side) + "\n").repeat(side)));
        explain(&input, &format!("DATA SET #1 0 0 DATA SET #2 {0} {0}", side * side))
    };
    assert_eq!(full_then_empty(26), [Mistake::ZeroOnFullBoard]);
    assert_eq!(full_then_empty(1024), []);
}
