//! Searches that are stopped, on the largest boards and the longest games.

use landgrab::grid::{Cell, Content, Layout, Player};
use landgrab::influence::analysis::Territory;
use landgrab::influence::play::{Position, Preset, Strength, choose_move, margin, review, search};

use crate::{Patience, empty_board, opening};

#[test]
fn a_stopped_search_gives_a_legal_move_and_is_not_exact() {
    let boards = [
        empty_board(2, Layout::Hexagonal, 9, 9),
        empty_board(4, Layout::Hexagonal, 1024, 1024),
        empty_board(3, Layout::Square, 128, 128),
        Preset::Ring.board(2).unwrap(),
    ];
    for board in boards {
        let corner = board.size().cells().find(|&cell| board.contents()[cell] == Content::EMPTY);
        let position = Position::new(board, Player::FIRST, 41).unwrap().play(corner).unwrap();
        for (polls, strength) in [(0, Strength::Strong), (0, Strength::Easy), (3, Strength::Strong)] {
            let finding = choose_move(&position, strength, 1, &mut Patience::of(polls));
            let after = position.play(finding.cell).unwrap();
            assert!(!finding.exact);
            if finding.depth == 1 {
                assert_eq!(finding.margin, margin(Territory::of(after.board()).scores(), position.to_move()));
            }
        }
    }
}

#[test]
fn a_search_is_exact_only_if_it_was_never_stopped() {
    let position = opening(7, 7, 8);
    let exact = search(&position, &mut Patience::endless());
    for polls in 0.. {
        let watcher = &mut Patience::of(polls);
        let finding = search(&position, watcher);
        assert_eq!(finding.exact, !watcher.has_stopped);
        if finding.exact {
            assert!(polls > 2 && finding == exact);
            break;
        }
    }
}

#[test]
fn a_stopped_review_compares_the_moves_at_one_depth() {
    let position = opening(9, 9, 10);
    let corner = Some(Cell::new(0, 0));
    let margins_at = |depth| {
        let review = review(&opening(9, 9, depth), corner, &mut Patience::endless()).unwrap();
        (review.best_margin, review.played_margin)
    };
    let complete = [1, 2, 3, 4, 5, 6].map(margins_at);
    for polls in [0, 1, 2, 5, 20] {
        let review = review(&position, corner, &mut Patience::of(polls)).unwrap();
        assert!(!review.exact && complete.contains(&(review.best_margin, review.played_margin)), "{review:?}");
    }
}

#[test]
fn a_game_that_fills_the_board_is_settled_at_once() {
    for (side, expected) in [(1023, 1), (8, 0)] {
        let finding = search(&opening(side, side, u32::MAX), &mut Patience::of(0));
        assert_eq!((finding.margin, finding.exact, finding.cell.is_some()), (expected, true, true));
    }
}
