use landgrab::input::Game;
use landgrab::page_model::inputs::{bare_input, pick};
use landgrab::page_model::reading::{Validation, validate};
use landgrab::page_model::study::{Plan, StudyRequest};

const MIXED: &str = "Input\n1 2 1\n1\n1.\nOutput\n3\n\nInput\n1\n2\n1\n!\n\nInput\n1 3 1\n1\n1..\n";

#[test]
fn each_game_steps_through_its_own_inputs_and_counts_the_others() {
    let (_, last) = pick(MIXED, None, 9).unwrap();
    assert_eq!((last.index, last.count, last.of_other_game, last.text.unwrap()), (1, 2, 1, "1 3 1\n1\n1..\n".into()));
    assert_eq!(pick(MIXED, Some(Game::Influence), 0).unwrap().1.of_other_game, 2);
    assert_eq!(pick("1 1 1 1 1", Some(Game::Influence), 0).unwrap_err().to_string(), "it holds no Influence input");
    assert_eq!(validate(MIXED, None), Validation::Accepted { game: Game::Kilani, input: 0 });
    assert_eq!(validate(MIXED, Some(Game::Influence)), Validation::Accepted { game: Game::Influence, input: 0 });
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

#[test]
fn a_verdict_opens_on_its_first_failed_test() {
    let run = |board, own, right| format!("Input\n{board}\nOutput\n{own}\nAnswer\n{right}\n");
    let passed = run("1 2 1\n1\n1.", "2", "2");
    let text = [&passed, &run("1 3 1\n1\n1..", "2", "3"), &passed].map(String::as_str).concat();
    assert_eq!(validate(&text, None), Validation::Accepted { game: Game::Kilani, input: 1 });
    assert_eq!(pick(&text, None, 0).unwrap().1.failed, [1]);
    let text = passed + &run("1\n2\n1\n!", "DATA SET #1\n1\n1", "DATA SET #1\n1\n0");
    assert_eq!(validate(&text, None), Validation::Accepted { game: Game::Influence, input: 0 });
}

#[test]
fn a_bare_input_has_nothing_else_of_its_text() {
    assert_eq!(bare_input(MIXED, Game::Kilani, 1).unwrap(), "1 3 1\n1\n1..\n");
    assert_eq!(bare_input("By Ada\n1 2 1\n1\n1 .\nOutput\n2", Game::Kilani, 0).unwrap(), "1 2 1\n1\n1.\n");
}

#[test]
fn the_page_is_told_of_damage_and_of_a_crash() {
    let text = "Verdict: RUNTIME_ERROR\n1 2 1\n1\n1.\nOutput\nAnswer\n2\nand\n1 2 1\n1\n1..\n";
    let (_, surroundings) = pick(text, None, 0).unwrap();
    assert_eq!(surroundings.damaged, ["lines 9–11: at line 11, column 3: expected 2 cells in row 1, found 3"]);
    assert_eq!(surroundings.verdict.unwrap(), "The judge reports a crash.");
    assert_eq!((surroundings.own_output.as_deref(), surroundings.failed), (Some(""), vec![0]));
}

#[test]
fn the_page_is_told_of_a_wrong_answer_only_if_the_outputs_do_not_show_it() {
    let verdict = |own| {
        let text = format!("Verdict: WRONG_ANSWER\nInput\n1 2 1\n1\n1.\nOutput\n{own}\nAnswer\n2\n");
        pick(&text, None, 0).unwrap().1.verdict
    };
    assert_eq!([verdict(2), verdict(1)], [Some("The judge reports a wrong answer.".to_owned()), None]);
}
