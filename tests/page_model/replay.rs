use landgrab::grid::{Cell, Player};
use landgrab::page_model::replay::{MoveHistory, playable_board, single_board};

const ROW: &str = "1\n2\n1 3\n. . .\n";

fn history(columns: &[Option<u32>], ply: usize) -> MoveHistory {
    let cells = columns.iter().map(|column| column.map(|column| Cell::new(0, column))).collect();
    MoveHistory { pieces_each: 2, first: None, cells, ply }
}

#[test]
fn a_replay_tells_the_whole_game_and_stops_the_board_at_the_ply() {
    let whole = [Some(0), Some(2), Some(1), None];
    let replay = |ply| history(&whole, ply).replay(playable_board(ROW).unwrap()).unwrap();
    let (board, summary) = replay(1);
    assert_eq!(board, playable_board("1\n2\n1 3\n! . .\n").unwrap());
    assert_eq!(summary.moves.iter().map(|played| &played.name[..]).collect::<Vec<_>>(), ["A1", "A3", "A2", "pass"]);
    assert!(summary.is_over);
    assert!(!history(&whole[..3], 3).replay(playable_board(ROW).unwrap()).unwrap().1.is_over);
    assert_eq!((summary.to_move, summary.must_pass, summary.pieces_left), (Player::all(2).last(), false, vec![1, 2]));
    assert!(replay(3).1.must_pass);
    assert_eq!(replay(4).1.to_move, None);
}

#[test]
fn a_move_against_the_rules_is_refused_by_name() {
    let refusal = |columns| history(columns, 0).replay(playable_board(ROW).unwrap()).unwrap_err().to_string();
    assert_eq!(refusal(&[Some(0), Some(0)]), "A1 already holds a piece");
    assert_eq!(refusal(&[Some(7)]), "A8 is not on the board");
    assert!(refusal(&[None]).contains("may pass only"));
}

#[test]
fn a_data_set_or_a_position_becomes_a_file_of_its_own() {
    let second = single_board("2\n2\n1\n.\n3\n1\n#\n", 0, 1, None).unwrap();
    assert_eq!((&second.text[..], second.players), ("1\n3\n1\n#\n", 3));
    assert_eq!(single_board(ROW, 0, 0, Some(&history(&[Some(0), Some(2)], 1))).unwrap().text, "1\n2\n1 3\n! . .\n");
    assert_eq!(single_board("1 1 1 1 1", 0, 0, None).unwrap_err().to_string(), "it holds no Influence input");
}
