//! Random openings.

use std::collections::HashSet;

use landgrab::grid::{Content, Layout, Player};
use landgrab::influence::analysis::Territory;
use landgrab::influence::play::{Opening, Position, SearchEngine, search};

use crate::{Patience, empty_board, opening};

fn fair_opening(start: &Position, seed: u64, polls: u32) -> Option<Opening> {
    SearchEngine::default().fair_opening(start, seed, &mut Patience::of(polls))
}

fn pieces(position: &Position) -> Vec<usize> {
    let contents = position.board().contents().values();
    let count = |player| contents.iter().filter(|&&content| content == Content::piece(player)).count();
    Player::all(position.board().players()).map(count).collect()
}

#[test]
fn an_opening_of_the_default_game_is_a_draw_and_varies_with_the_seed() {
    let start = opening(7, 7, 10);
    let mut boards = HashSet::new();
    for seed in 0..4 {
        let Opening { position, margin } = fair_opening(&start, seed, u32::MAX).unwrap();
        assert_eq!((pieces(&position), position.to_move(), position.moves_left()), (vec![1, 1], Player::FIRST, 8));
        assert_eq!((margin, search(&position, &mut Patience::endless()).margin), (Some(0), 0));
        boards.insert(position.board().clone());
    }
    assert_eq!(boards.len(), 4);
}

#[test]
fn an_opening_that_cannot_be_solved_shares_the_board_evenly_and_claims_no_margin() {
    for (players, spread) in [(2, 4), (3, 30)] {
        let start = Position::new(empty_board(players, Layout::Hexagonal, 13, 13), Player::FIRST, 30).unwrap();
        let found = fair_opening(&start, 9, 1).unwrap();
        let territory = Territory::of(found.position.board());
        let scores = territory.scores().iter();
        assert!(scores.clone().max().unwrap() - scores.min().unwrap() <= spread, "{territory:?}");
        assert_eq!((pieces(&found.position), found.margin), (vec![1; players], None));
        assert_eq!(fair_opening(&start, 9, 1), Some(found));
    }
}

#[test]
fn there_is_no_opening_if_it_would_be_the_whole_game() {
    assert_eq!([opening(7, 7, 2), opening(1, 2, 10)].map(|start| fair_opening(&start, 0, 9)), [None, None]);
    // The one cell that is left decides the game.
    assert_eq!(fair_opening(&opening(1, 3, 10), 0, 9).unwrap().margin, Some(1));
}
