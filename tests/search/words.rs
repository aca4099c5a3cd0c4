//! Hints and verdicts in a player's words.

use landgrab::grid::{Layout, Player};
use landgrab::influence::play::words::{hint, remark, verdict};
use landgrab::influence::play::{Finding, Position, Review};

use crate::{empty_board, moves};

fn game(players: usize) -> Position {
    Position::new(empty_board(players, Layout::Hexagonal, 7, 7), Player::FIRST, 6).unwrap()
}

#[test]
fn a_hint_claims_no_more_than_the_search_knows() {
    for (players, margin, depth, expected) in [
        (2, 2, 6, "B2 wins by 2"),
        (2, 0, 6, "B2 draws"),
        (2, -3, 6, "B2 is best, but loses by 3"),
        (2, -2, 4, "B2 looks best: about even"),
        (2, 3, 4, "B2 looks best: ahead by about 3"),
        (2, -7, 2, "B2 looks best: behind by about 7"),
        (2, 12, 3, "B2 looks best"),
        (3, 2, 6, "B2 guarantees a lead of 2"),
        (3, 0, 6, "B2 guarantees a share of the lead"),
        (4, -5, 6, "B2 guarantees finishing within 5 of the lead"),
        (3, -5, 4, "B2 looks best"),
    ] {
        assert_eq!(hint(&game(players), &Finding { cell: moves("B2")[0], margin, exact: depth == 6, depth }), expected);
    }
}

#[test]
fn a_verdict_compares_the_move_with_the_best() {
    for (players, best, [best_margin, played_margin], depth, expected) in [
        (2, "B2", [2, -1], 6, "C3 loses by 1; B2 wins by 2"),
        (2, "C3", [0, 0], 6, "C3 is best: it draws"),
        (2, "B2", [2, -1], 4, "B2 looks better than C3"),
        (2, "C3", [1, 1], 4, "C3 looks best: about even"),
        (3, "B2", [2, 0], 6, "C3 guarantees a share of the lead; B2 guarantees a lead of 2"),
        (3, "C3", [1, 1], 6, "C3 guarantees a lead of 1, and no move guarantees more"),
    ] {
        let review = Review { best: moves(best)[0], best_margin, played_margin, exact: depth == 6, depth };
        assert_eq!(verdict(&game(players), moves("C3")[0], &review), expected);
    }
}

#[test]
fn a_remark_is_brief_and_tells_a_changed_result_from_a_smaller_margin() {
    for (players, best, [best_margin, played_margin], exact, expected) in [
        (2, "C3", [2, 2], true, "best"),
        (2, "C3", [2, 2], false, "looks best"),
        (2, "B2", [2, -1], true, "misses a win"),
        (2, "B2", [0, -1], true, "misses a draw"),
        (2, "B2", [-1, -4], true, "costs 3"),
        (3, "B2", [2, -1], true, "costs 3"),
        (2, "B2", [2, -1], false, "looks weaker"),
    ] {
        let review = Review { best: moves(best)[0], best_margin, played_margin, exact, depth: 6 };
        assert_eq!(remark(&game(players), moves("C3")[0], &review), expected);
    }
}
