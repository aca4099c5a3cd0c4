use landgrab::input::Game;
use landgrab::page_model::inputs::pick;
use landgrab::page_model::reading::{Validation, validate};
use landgrab::page_model::study::{Plan, StudyRequest};

const MIXED: &str = "Input\n1 2 1\n1\n1.\nOutput\n3\n\nInput\n1\n2\n1\n!\n\nInput\n1 3 1\n1\n1..\n";

#[test]
fn each_game_steps_through_its_own_inputs_and_counts_the_others() {
    let (_, last) = pick(MIXED, None, 9).unwrap();
    assert_eq!((last.index, last.count, last.of_other_game, last.text.unwrap()), (1, 2, 1, "1 3 1\n1\n1..\n".into()));
    assert_eq!(pick(MIXED, Some(Game::Influence), 0).unwrap().1.of_other_game, 2);
    assert_eq!(pick("1 1 1 1 1", Some(Game::Influence), 0).unwrap_err().to_string(), "it holds no Influence input");
    assert_eq!(validate(MIXED, None), Validation::Accepted { game: Game::Kilani });
    assert_eq!(validate(MIXED, Some(Game::Influence)), Validation::Accepted { game: Game::Influence });
}

#[test]
fn an_expected_answer_that_differs_is_pointed_out() {
    let disagreement = |input| {
        let request = StudyRequest { text: MIXED.to_owned(), input, ..StudyRequest::default() };
        Plan::new(request).unwrap().study(&mut |_| {}).unwrap().study.disagreement
    };
    assert!(disagreement(0).unwrap().contains("expects 3, but the answer is 2"));
    assert_eq!(disagreement(1), None);
}
