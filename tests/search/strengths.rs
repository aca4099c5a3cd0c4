//! The computer's strengths below Perfect.

use std::collections::HashSet;

use landgrab::grid::{Cell, Player};
use landgrab::influence::analysis::Territory;
use landgrab::influence::play::{Position, Strength, choose_move, margin};

use crate::{Patience, opening};

fn margin_now(position: &Position, player: Player) -> i32 {
    margin(Territory::of(position.board()).scores(), player)
}

/// Wins less losses for the first strength over 20 games on 7×7, moving first in half of them.
fn lead(strengths: [Strength; 2]) -> i32 {
    let outcome = |seed: u64| {
        let side = seed as usize % 2;
        let mut position = opening(7, 7, 10);
        // With one random piece each, the last move no longer decides every game.
        for index in [seed / 2 * 5, (seed / 2 * 17 + 31) % 49] {
            position = position.play(Some(position.board().size().cell_at(index as usize))).unwrap();
        }
        while !position.is_over() {
            let strength = strengths[position.to_move().index() ^ side];
            position = position.play(choose_move(&position, strength, seed, &mut Patience::of(4)).cell).unwrap();
        }
        margin_now(&position, Player::from_index(side)).signum()
    };
    (0..20).map(outcome).sum()
}

#[test]
fn each_strength_beats_the_one_below() {
    for strengths in [[Strength::Medium, Strength::Easy], [Strength::Strong, Strength::Medium]] {
        let lead = lead(strengths);
        assert!(lead >= 10, "{strengths:?}: {lead}");
    }
}

#[test]
fn easy_varies_with_the_seed_among_the_best_third_of_its_moves() {
    let position = opening(7, 7, 10).play(Some(Cell::new(2, 3))).unwrap();
    let margin_after = |cell| Some(margin_now(&position.play(cell).ok()?, position.to_move()));
    let margins: Vec<i32> = position.board().size().cells().filter_map(|cell| margin_after(Some(cell))).collect();
    let choose = |seed| choose_move(&position, Strength::Easy, seed, &mut Patience::endless());
    let mut chosen = HashSet::new();
    for seed in 0..40 {
        let finding = choose(seed);
        assert_eq!((finding, margin_after(finding.cell)), (choose(seed), Some(finding.margin)));
        assert!(margins.iter().filter(|&&margin| margin > finding.margin).count() < margins.len() / 3);
        chosen.insert(finding.cell);
    }
    assert!(chosen.len() >= 10, "{chosen:?}");
}

#[test]
fn strong_varies_only_among_the_best_moves() {
    let choose = |seed| choose_move(&opening(6, 6, 4), Strength::Strong, seed, &mut Patience::endless());
    let findings: Vec<_> = (0..10).map(choose).collect();
    assert!(findings.iter().all(|finding| finding.exact && finding.margin == 0));
    assert!(findings.iter().any(|finding| finding.cell != findings[0].cell));
}
