//! The review of a whole game.

use landgrab::grid::{Cell, Player};
use landgrab::influence::analysis::Territory;
use landgrab::influence::play::{
    Evaluation, GameReview, Grade, MoveVerdict, PlayError, Position, SearchEngine, Strength, choose_move, margin,
};
use proptest::prelude::*;
use proptest::sample::Index;

use crate::boards::{cell, seeded, sizes};
use crate::minimax::{Minimax, choices, games, place, position};
use crate::{Patience, after, moves, opening};

/// Judges the moves that have no verdict, with so many polls for each. Gives the verdicts in the order they came.
fn finish(review: &mut GameReview, polls: u32) -> Vec<MoveVerdict> {
    let engine = &mut SearchEngine::default();
    std::iter::from_fn(|| review.judge_next(engine, &mut Patience::of(polls)).cloned()).collect()
}

fn reviewed(start: &Position, moves: &[Option<Cell>], polls: u32) -> GameReview {
    let mut review = GameReview::new(start.clone(), moves.to_vec(), &[]).unwrap();
    finish(&mut review, polls);
    review
}

fn plies(verdicts: &[MoveVerdict]) -> Vec<usize> {
    verdicts.iter().map(|verdict| verdict.ply).collect()
}

fn final_margin(position: &Position, line: &[Cell]) -> Option<i32> {
    let end = line.iter().fold(position.clone(), |position, &cell| position.play(Some(cell)).unwrap());
    end.is_over().then(|| margin(Territory::of(end.board()).scores(), position.to_move()))
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn verdicts_equal_plain_minimax((mut game, first, length) in games(sizes(1..=5)), picks: [Index; 12]) {
        let start = position(&game, first, length);
        let is_duel = game.players == 2;
        let mut steps = Vec::new();
        let mut played = Vec::new();
        for (ply, pick) in picks.iter().enumerate().take(length as usize) {
            let mover = (first + ply) % game.players;
            let choice = *pick.get(&choices(&game));
            steps.push((game.clone(), mover, choice));
            played.push(choice.map(cell));
            game = choice.map_or(game.clone(), |place| game.after(mover, place).unwrap());
        }
        let review = reviewed(&start, &played, u32::MAX);
        let report = review.report(&[]);
        let mut last_blunder = None;

        for (ply, (game, mover, choice)) in steps.into_iter().enumerate() {
            let minimax = &mut Minimax::new(mover);
            let left = length - ply as u32;
            let best = minimax.value(&game, mover, left);
            let got = minimax.value_of_move(&game, mover, choice, left);
            let verdict = review.verdicts()[ply].clone().unwrap();
            let note = report.moves[ply].clone().unwrap();
            assert_eq!((verdict.review.best_margin, verdict.review.played_margin, note.exact), (best, got, true));
            assert_eq!(minimax.value_of_move(&game, mover, note.better.map(place).or(choice), left), best);

            let is_blunder = is_duel && best.signum() != got.signum();
            let grade = if best == got { Grade::Best } else if is_blunder { Grade::Blunder } else { Grade::Inaccuracy };
            assert_eq!((note.grade, note.better.is_some()), (grade, best != got));
            last_blunder = if is_blunder { Some(ply) } else { last_blunder };

            let evaluation = |margin: i32| is_duel.then_some(Evaluation { margin: if mover == 0 { margin } else { -margin }, exact: true });
            assert_eq!(report.evaluations[ply..=ply + 1], [best, got].map(evaluation));
            assert_eq!(note.best_line.first().copied(), verdict.review.best);
            if is_duel && choices(&game).len() > left as usize {
                assert_eq!(final_margin(&position(&game, mover, left), &note.best_line), Some(best));
            }
        }
        assert_eq!(report.summary.is_some(), length > 0);
        if is_duel {
            assert_eq!(report.turning_ply, last_blunder);
        } else {
            let texts = report.moves.into_iter().flatten().map(|note| note.text).chain(report.summary);
            texts.for_each(|text| assert!(text.contains("guarantee") && !text.contains("win"), "{text}"));
        }
    }
}

#[test]
fn every_move_of_a_default_game_gets_an_exact_verdict_from_the_last_back() {
    let start = opening(7, 7, 10);
    let mut played = Vec::new();
    for strength in [Strength::Easy, Strength::Medium].repeat(5) {
        played.push(choose_move(&after(&start, &played), strength, 3, &mut Patience::endless()).cell);
    }
    let mut review = GameReview::new(start.clone(), played.clone(), &[]).unwrap();
    // About a second's work for each move.
    let verdicts = finish(&mut review, 1000);
    assert_eq!(plies(&verdicts), [9, 8, 7, 6, 5, 4, 3, 2, 1, 0]);
    assert!(verdicts.iter().all(|verdict| verdict.review.exact));
    let result = margin(Territory::of(after(&start, &played).board()).scores(), Player::FIRST);
    let evaluations = review.report(&[]).evaluations;
    assert_eq!([evaluations[0], evaluations[10]], [0, result].map(|margin| Some(Evaluation { margin, exact: true })));
    assert_eq!(final_margin(&start, &verdicts[9].best_line), Some(0));
}

#[test]
fn stored_verdicts_are_kept_only_for_the_moves_that_they_judged() {
    let start = opening(5, 5, 6);
    let stored = serde_json::to_string(reviewed(&start, &moves("A1 C3 B4 D2"), u32::MAX).verdicts()).unwrap();
    let known: Vec<MoveVerdict> = serde_json::from_str(&stored).unwrap();
    for (start, names, judged) in [
        (&start, "A1 C3 B4 D2", vec![]),
        (&start, "A1 C3 B4 D2 E5 B2", vec![5, 4]),
        (&start, "A1 C3 E1 D2", vec![3, 2]),
        (&start, "B4 C3 A1 D2", vec![2, 1, 0]),
        (&opening(5, 5, 4), "A1 C3", vec![1, 0]),
        (&opening(6, 5, 6), "A1 C3", vec![1, 0]),
    ] {
        let mut review = GameReview::new(start.clone(), moves(names), &known).unwrap();
        assert_eq!(plies(&finish(&mut review, u32::MAX)), judged, "{names}");
        assert_eq!(review.report(&[]).evaluations, reviewed(start, &moves(names), u32::MAX).report(&[]).evaluations);
    }
}

#[test]
fn a_damaged_verdict_is_judged_again_and_an_illegal_game_is_refused() {
    let start = opening(5, 5, 4);
    let played = moves("A1 C3 B4");
    let mut known: Vec<_> = reviewed(&start, &played, u32::MAX).verdicts().iter().flatten().cloned().collect();
    known[0].review.best_margin = i32::MIN;
    known[1].review.best = played[0];
    known[2].best_line.push(Cell::new(9, 9));
    assert_eq!(GameReview::new(start.clone(), played, &known).unwrap().verdicts(), [None, None, None]);
    assert_eq!(GameReview::new(start, moves("A1 A1"), &[]).err(), Some(PlayError::Taken(Cell::new(0, 0))));
}

#[test]
fn the_summary_names_the_last_move_that_changed_the_result() {
    for (names, ply, summary) in [
        ("B2 A1", None, "Player 1 had a win from the start, and no move changed that"),
        ("A1 B2", Some(0), "Move 1 turned a win into a loss"),
        ("A1 C3", Some(1), "Move 2 turned a win into a draw"),
    ] {
        let report = reviewed(&opening(3, 3, 2), &moves(names), u32::MAX).report(&[]);
        assert_eq!((report.turning_ply, report.summary.as_deref()), (ply, Some(summary)));
    }
    let mut review = GameReview::new(opening(3, 3, 2), moves("A1 B2"), &[]).unwrap();
    review.judge_next(&mut SearchEngine::default(), &mut Patience::endless());
    assert_eq!((review.report(&[]).summary, review.report(&[]).evaluations[0]), (None, None));
}

#[test]
fn moves_that_cannot_be_solved_get_estimates_and_less_time() {
    let start = opening(13, 13, 12);
    let played = moves("G7 A1 D4 A2 J10 A3 D10 B1 J4 B2 G3 C1");
    let mut review = GameReview::new(start, played, &[]).unwrap();
    let at_first = review.thinking_millis();
    let verdicts = finish(&mut review, 5);
    let report = review.report(&[]);
    let solved = verdicts.iter().take_while(|verdict| verdict.review.exact).count();
    assert!((2..8).contains(&solved) && review.thinking_millis() < at_first);
    assert_eq!(report.evaluations[0].map(|evaluation| evaluation.exact), Some(false));
    assert!(report.moves.iter().flatten().all(|note| note.grade != Grade::Blunder));
    let expected = format!("Player 1 had a win after move {}; earlier moves could not be solved", 12 - solved);
    assert_eq!(report.summary, Some(expected));
}
