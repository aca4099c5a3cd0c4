use landgrab::grid::{Cell, Player};
use landgrab::influence::play::{SearchEngine, Watcher};
use landgrab::page_model::play::{GameStart, ReviewRequest};
use landgrab::page_model::replay::MoveHistory;

struct Patient;

impl Watcher for Patient {
    fn should_stop(&mut self) -> bool {
        false
    }
}

const ROW: &str = "1\n2\n1 5\n. . . . .\n";

fn request(columns: &[u32]) -> ReviewRequest {
    let cells = columns.iter().map(|&column| Some(Cell::new(0, column))).collect();
    ReviewRequest {
        start: ROW.to_owned(),
        moves: MoveHistory { pieces_each: 1, first: None, cells, ply: 0 },
        verdicts: Vec::new(),
    }
}

#[test]
fn a_report_names_the_winner_only_at_the_end_and_uses_the_verdicts_given() {
    assert_eq!(request(&[0]).report(&[]).unwrap().winners, []);
    let mut finished = request(&[0, 1]);
    let mut review = finished.review().unwrap();
    while let Some(verdict) = review.judge_next(&mut SearchEngine::default(), &mut Patient) {
        finished.verdicts.push(verdict.clone());
    }
    let report = finished.report(&[]).unwrap();
    assert_eq!(report.winners, Vec::from_iter(Player::all(2).last()));
    assert_eq!(report.review.summary.unwrap(), "Move 1 turned a win into a loss");
}

#[test]
fn a_fair_opening_uses_up_one_piece_each_and_keeps_the_turn() {
    let opening = |pieces_each| {
        GameStart { start: ROW.to_owned(), pieces_each, first: Player::new(2) }
            .with_fair_opening(&mut SearchEngine::default(), 1, &mut Patient)
            .unwrap()
    };
    let GameStart { start, pieces_each, first } = opening(2).unwrap();
    assert_eq!(first, Player::new(2));
    assert_eq!((start.matches('!').count(), start.matches('@').count(), pieces_each), (1, 1, 1));
    assert_eq!(opening(1), None);
}
