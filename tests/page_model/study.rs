use landgrab::grid::Cell;
use landgrab::input::Game;
use landgrab::judge::generate::{Recipe, generate};
use landgrab::page_model::replay::MoveHistory;
use landgrab::page_model::study::{Plan, ScoreTable, Study, StudyRequest};
use landgrab::page_model::summary::Summary;

fn plan(text: &str, data_set: usize, known: Option<ScoreTable>) -> Plan {
    Plan::new(StudyRequest { text: text.to_owned(), data_set, known, ..StudyRequest::default() }).unwrap()
}

fn study(plan: Plan) -> Study {
    plan.study(&mut |_| {}).unwrap().study
}

#[test]
fn the_answer_is_the_solvers_whatever_was_known_before() {
    let mut known = None;
    for seed in 0..200 {
        let game = if seed % 5 == 0 { Game::Kilani } else { Game::Influence };
        // Each text comes twice, so that what is known is sometimes about it and sometimes about another.
        let text = generate(&Recipe::new(game, seed / 2)).unwrap().to_string();
        let found = study(plan(&text, seed as usize % 3, known.take()));
        assert_eq!(found.answer, landgrab::solve(&text).unwrap());
        known = Some(found.score_table);
    }
}

#[test]
fn only_data_sets_that_changed_are_solved_again() {
    let slow = format!("2\n60 square\n{}", format!("{}\n", ".".repeat(60)).repeat(60));
    let text = |cell| format!("2\n{slow}2\n1\n{cell}\n");
    assert!(!plan(&text('.'), 1, None).is_quick());
    let known = Some(study(plan(&text('.'), 1, None)).score_table);
    assert!(plan(&text('!'), 1, known.clone()).is_quick());
    assert!(!plan(&text('!'), 0, known.clone()).is_quick());
    assert!(!plan(&text('!').replacen('.', "@", 1), 1, known).is_quick());
}

#[test]
fn regions_come_first_only_where_valuing_the_moves_is_a_wait() {
    let text = |side: usize| format!("1\n2\n{side} square\n!{}", format!("{}\n.", ".".repeat(side - 1)).repeat(side));
    let text = |side| text(side).trim_end_matches('.').to_owned();
    let first = |side| Plan::new(StudyRequest { text: text(side), regions_first: true, ..StudyRequest::default() });
    assert_eq!(study(first(9).unwrap()), study(plan(&text(9), 0, None)));

    assert!(first(60).unwrap().is_quick());
    let regions = study(first(60).unwrap());
    let Summary::Influence(summary) = &regions.summary else { panic!("not Influence") };
    let rows: Vec<_> = summary.standings.iter().map(|row| (row.score, row.best, row.featured)).collect();
    assert_eq!(rows, [(3600, None, None), (0, None, None)]);
    assert_eq!((regions.is_whole, regions.is_light, regions.answer.as_str()), (false, false, ""));
    assert_eq!(study(plan(&text(60), 0, Some(regions.score_table))).answer, landgrab::solve(text(60)).unwrap());
}

#[test]
fn the_samples_tables_are_as_the_rules_say() {
    let Summary::Influence(summary) =
        study(plan(include_str!("../cases/answers/influence-sample.in"), 9, None)).summary
    else {
        panic!("not Influence")
    };
    let rows: Vec<_> = summary.standings.iter().map(|row| (row.score, row.best.unwrap(), row.best_count)).collect();
    assert_eq!((rows, summary.tied), (vec![(2, 5, 2), (10, 13, 1), (4, 7, 1)], 9));

    let Summary::Kilani(summary) = study(plan("3 3 2\n1 1\n1..\n...\n..2\n", 0, None)).summary else {
        panic!("not Kilani")
    };
    assert_eq!((summary.rounds, summary.last_moment, summary.unreached), (2, 3, 0));
}

#[test]
fn a_games_scores_are_not_taken_for_those_of_its_start() {
    let text = "2\n2\n1 3\n. . .\n2\n1\n.\n";
    let moves = Some(MoveHistory { pieces_each: 1, first: None, cells: vec![Some(Cell::new(0, 1))], ply: 1 });
    let played = study(Plan::new(StudyRequest { text: text.to_owned(), moves, ..StudyRequest::default() }).unwrap());
    assert_eq!(played.score_table.scores[0], [3, 1]);
    assert_eq!(study(plan(text, 1, Some(played.score_table))).score_table.scores[0], [3, 3]);
}
