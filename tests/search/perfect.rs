//! The strength that searches to the end.

use std::collections::HashSet;

use landgrab::grid::Player;
use landgrab::influence::analysis::Territory;
use landgrab::influence::play::{Position, SearchEngine, Strength, choose_move, margin, search};
use proptest::prelude::*;

use crate::boards::{seeded, sizes};
use crate::minimax::{Minimax, choices, games, place, position};
use crate::{Patience, after, moves, opening};

/// Plays to the end, and checks that Perfect's value never falls on the way. Gives that side's first value and result.
fn play_out(mut position: Position, side: Player, opponent: Strength, seed: u64) -> (i32, i32) {
    let engine = &mut SearchEngine::default();
    let for_mover = search(&position, &mut Patience::endless()).margin;
    let first_value = if position.to_move() == side { for_mover } else { -for_mover };
    let mut value = first_value;
    while !position.is_over() {
        let finding = if position.to_move() == side {
            let finding = engine.choose_move(&position, Strength::Perfect, seed, &mut Patience::endless());
            assert!(finding.exact && finding.margin >= value, "{position:?}");
            value = finding.margin;
            finding
        } else {
            choose_move(&position, opponent, seed, &mut Patience::of(4))
        };
        position = position.play(finding.cell).unwrap();
    }
    let result = margin(Territory::of(position.board()).scores(), side);
    assert!(result >= value, "{position:?}");
    (first_value, result)
}

#[test]
fn perfect_never_does_worse_than_the_value_against_any_strength() {
    let default_game = |names| after(&opening(7, 7, 10), &moves(names));
    let starts = [opening(5, 5, 8), opening(6, 6, 6), default_game("A4 E3"), default_game("G7 C2 D5")];
    for opponent in [Strength::Easy, Strength::Medium, Strength::Strong, Strength::Perfect] {
        let mut gained = 0;
        for (seed, start) in (0..).zip(&starts) {
            for side in Player::all(2) {
                let (value, result) = play_out(start.clone(), side, opponent, seed);
                assert!(result >= value, "{opponent:?}, seed {seed}");
                gained += result - value;
            }
        }
        assert!(gained > 0 || !matches!(opponent, Strength::Easy | Strength::Medium), "{opponent:?}");
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn perfect_plays_a_best_move_with_the_fewest_right_replies((game, first, moves) in games(sizes(2..=5)), seed: u64) {
        let moves = moves.max(1);
        let finding = choose_move(&position(&game, first, moves), Strength::Perfect, seed, &mut Patience::endless());
        let minimax = &mut Minimax::new(first);
        let value = minimax.value(&game, first, moves);
        let mut best = choices(&game);
        best.retain(|&choice| minimax.value_of_move(&game, first, choice, moves) == value);
        assert!(finding.exact && finding.margin == value && best.contains(&finding.cell.map(place)));

        if let Some(chosen) = finding.cell.filter(|_| game.players == 2 && moves > 1) {
            let mut right_replies = |choice| {
                let next = game.after(first, choice).unwrap();
                let is_right = |&reply: &_| minimax.value_of_move(&next, 1 - first, reply, moves - 1) == value;
                choices(&next).into_iter().filter(is_right).count()
            };
            assert_eq!(Some(right_replies(place(chosen))), best.into_iter().flatten().map(right_replies).min());
        }
    }
}

#[test]
fn perfect_varies_with_the_seed_and_only_with_it() {
    // The first has symmetries, and the second has none.
    for position in [opening(6, 6, 4), after(&opening(7, 7, 6), &moves("A2 D4 E6 B5 F2"))] {
        let choose = |seed| choose_move(&position, Strength::Perfect, seed, &mut Patience::endless()).cell;
        assert!((0..12).map(choose).collect::<HashSet<_>>().len() > 1, "{position:?}");
        assert_eq!(choose(5), choose(5));
    }
}

#[test]
fn a_move_that_perfect_calls_exact_is_best_whenever_it_was_stopped() {
    let position = after(&opening(7, 7, 8), &moves("B3 E4"));
    let value = search(&position, &mut Patience::endless()).margin;
    let mut seen = HashSet::new();
    for polls in 0.. {
        let watcher = &mut Patience::of(polls);
        let finding = choose_move(&position, Strength::Perfect, 1, watcher);
        let next = position.play(finding.cell).unwrap();
        if finding.exact {
            assert_eq!([finding.margin, -search(&next, &mut Patience::endless()).margin], [value; 2]);
        }
        seen.insert((finding.exact, watcher.has_stopped));
        if !watcher.has_stopped {
            break;
        }
    }
    assert_eq!(seen, HashSet::from([(false, true), (true, true), (true, false)]));
}
