//! Turns, passes, winners and the preset boards.

use landgrab::grid::{Cell, Content, Layout, Player};
use landgrab::influence::analysis::Territory;
use landgrab::influence::play::{PlayError, Position, Preset, leaders, margin, review};

use crate::{Patience, empty_board, opening};

#[test]
fn turns_rotate_and_players_pass_on_a_full_board() {
    let [first, second, third] = [0, 1, 2].map(Player::from_index);
    let mut position = Position::new(empty_board(3, Layout::Square, 1, 2), third, 4).unwrap();
    let turns = [
        (third, [1, 1, 2], Some(Cell::new(0, 1))),
        (first, [1, 1, 1], Some(Cell::new(0, 0))),
        (second, [0, 1, 1], None),
        (third, [0, 0, 1], None),
    ];
    for (mover, pieces, cell) in turns {
        assert_eq!((position.to_move(), position.must_pass(), position.is_over()), (mover, cell.is_none(), false));
        assert_eq!([first, second, third].map(|player| position.pieces_left(player)), pieces);
        position = position.play(cell).unwrap();
    }
    assert!(position.is_over());
    assert_eq!(position.board().contents().values(), [first, third].map(Content::piece));
}

#[test]
fn illegal_moves_are_refused_with_the_reason() {
    let start = Position::new(Preset::Hexagon.board(2).unwrap(), Player::FIRST, 2).unwrap();
    let middle = Some(Cell::new(4, 4));
    let position = start.play(middle).unwrap();
    let over = position.play(Some(Cell::new(4, 5))).unwrap();
    for (position, cell, reason) in [
        (&position, middle, "E5 already holds a piece"),
        (&position, Some(Cell::new(0, 0)), "A1 is a wall"),
        (&position, Some(Cell::new(0, 9)), "A10 is not on the board"),
        (&position, None, "a player may pass only when no cell is empty"),
        (&over, Some(Cell::new(4, 3)), "the game is over"),
    ] {
        assert_eq!(position.play(cell).unwrap_err().to_string(), reason);
        assert_eq!(review(position, cell, &mut Patience::endless()).unwrap_err().to_string(), reason);
    }
    let player = Player::from_index(2);
    assert_eq!(Position::new(start.board().clone(), player, 2), Err(PlayError::NoSuchPlayer { player, players: 2 }));
}

#[test]
fn pieces_are_counted_in_the_longest_game() {
    let position = opening(1, 1, u32::MAX);
    assert_eq!([0, 1, 2].map(|index| position.pieces_left(Player::from_index(index))), [1 << 31, (1 << 31) - 1, 0]);
}

#[test]
fn margins_are_against_the_best_opponent_and_leaders_may_draw() {
    let players = [0, 1, 2].map(Player::from_index);
    assert_eq!(players.map(|player| margin(&[2, 10, 4], player)), [-8, 6, -6]);
    assert_eq!(leaders(&[2, 10, 4]), [players[1]]);
    assert_eq!(leaders(&[7, 3, 7]), [players[0], players[2]]);
}

#[test]
fn each_shape_is_one_empty_floor() {
    for (shape, cells) in [(Preset::Hexagon, 61), (Preset::Triangle, 55), (Preset::Ring, 72), (Preset::TwoRooms, 75)] {
        let board = shape.board(3).unwrap();
        let (first_cell, _) = board.contents().entries().find(|&(_, content)| content == Content::EMPTY).unwrap();
        let position = Position::new(board, Player::FIRST, 1).unwrap().play(Some(first_cell)).unwrap();
        assert_eq!(Territory::of(position.board()).scores(), [cells, 0, 0], "{shape:?}");
        assert!(shape.board(5).is_err());
    }
}
