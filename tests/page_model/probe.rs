use landgrab::grid::{Cell, Content, Player};
use landgrab::influence::analysis::Analysis;
use landgrab::input::Input;
use landgrab::input::read::read;
use landgrab::kilani::timeline::Timeline;
use landgrab::page_model::probe::{MoveEffect, Probe, Taking};
use landgrab::paint::Subject;
use landgrab::paint::influence::InfluencePicture;
use landgrab::paint::kilani::KilaniPicture;

const SAMPLE: &str = "1 3 5 !..#. .@..! ....# ..@.. .....";
const THIRD: Player = Player::from_index(2);

fn probe(text: &str, row: u32, column: u32) -> Option<Probe> {
    let subject = match read(text.as_bytes(), None).unwrap().input {
        Input::Influence(boards) => {
            Subject::Influence(InfluencePicture::new(boards[0].clone(), Analysis::of(&boards[0])))
        }
        Input::Kilani(board) => Subject::Kilani(KilaniPicture::new(board.clone(), Timeline::of(&board))),
    };
    Probe::of(&subject, Cell::new(row, column), THIRD)
}

fn taking(text: &str, row: u32, column: u32) -> Option<Taking> {
    let Some(Probe::Kilani(cell)) = probe(text, row, column) else { panic!("no Kilani cell") };
    cell.taking
}

#[test]
fn an_influence_cell_names_its_nearest_pieces_and_what_a_move_would_do() {
    let Some(Probe::Influence(cell)) = probe(SAMPLE, 3, 1) else { panic!() };
    assert_eq!((cell.name.as_str(), cell.holder), ("D2", Player::new(2)));
    assert_eq!((cell.nearest[0].name.as_str(), cell.nearest[0].steps), ("D3", 1));
    assert!(matches!(cell.effect, Some(MoveEffect { won: 3, ref scores, .. }) if scores[2] == 7));
}

#[test]
fn a_piece_has_no_move_and_a_tied_cell_no_holder() {
    let [Some(Probe::Influence(piece)), Some(Probe::Influence(tied))] = [0, 1].map(|column| probe(SAMPLE, 0, column))
    else {
        panic!()
    };
    assert_eq!((piece.content, piece.effect), (Content::piece(Player::FIRST), None));
    assert_eq!((tied.holder, tied.nearest[0].steps, tied.nearest[1].steps), (None, 1, 1));
}

#[test]
fn a_kilani_cell_says_who_took_it_when_and_from_where() {
    let expected = Taking {
        player: Player::FIRST,
        moment: 5,
        round: 3,
        step: 1,
        castle: "row 1, column 1".to_owned(),
        steps_from_castle: 5,
        rival: None,
        visits: Some(6),
    };
    assert_eq!(taking("3 4 2\n2 1\n1...\n###.\n2#..\n", 2, 3), Some(expected));
}

#[test]
fn only_the_cell_that_both_reach_in_one_round_is_decided_by_turn_order() {
    let rivals = [1, 2, 3].map(|column| taking("1 5 2\n1 1\n2...1\n", 0, column).unwrap().rival);
    assert_eq!(rivals, [None, Player::new(2), None]);
}

#[test]
fn castles_walls_and_unreached_cells_are_not_taken() {
    assert_eq!([0, 1, 2].map(|column| taking("1 3 1\n1\n1#.\n", 0, column)), [None, None, None]);
}

#[test]
fn a_cell_off_the_board_has_no_probe() {
    assert_eq!([probe(SAMPLE, 5, 0), probe("1 3 1\n1\n1#.\n", 0, 3)], [None, None]);
}
