use landgrab::input::Game;
use landgrab::page_model::reading::{Refusal, Validation, validate};

fn refusal(text: &str, typed_in: Option<Game>) -> Refusal {
    match validate(text, typed_in) {
        Validation::Refused { refusal } => refusal,
        accepted @ Validation::Accepted { .. } => panic!("{text:?}: {accepted:?}"),
    }
}

#[test]
fn typing_switches_games_only_on_an_input_with_its_header() {
    let influence = Validation::Accepted { game: Game::Influence, input: 0 };
    assert_eq!(validate(".", None), influence);
    assert_eq!(validate(".", Some(Game::Influence)), influence);
    assert_eq!(validate("1\n2\n1\n.\n", Some(Game::Kilani)), influence);
    assert!(refusal(".", Some(Game::Kilani)).message.contains("header"));
}

#[test]
fn kilani_rows_alone_are_offered_a_header() {
    assert_eq!(refusal("1..\n..2\n", None).with_header.unwrap(), "2 3 2\n1 1\n1..\n..2\n");
    let damaged = refusal("1 3 1\n1\n1?.\n", None);
    assert_eq!((damaged.line, damaged.column, damaged.with_header), (3, 2, None));
}
