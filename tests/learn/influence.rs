use landgrab::grid::Player;
use landgrab::input::{Game, Input};
use landgrab::learn::{self, Exercise, Verdict};

use crate::reference::influence::{self as literal, Held};
use crate::reference::{Place, Spot, places};
use crate::support::{PUZZLES, answer, assert_marks, numbers, numbers_in_notes, parse, place, spots};

struct Case {
    exercise: Exercise,
    game: literal::Game,
}

impl Case {
    fn of(exercise: Exercise) -> Self {
        let Input::Influence(boards) = parse(&exercise.board) else { panic!("not Influence") };
        let game = literal::Game { players: boards[0].players(), square: false, spots: spots(boards[0].contents()) };
        Self { exercise, game }
    }

    fn lesson(number: usize) -> Self {
        Self::of(learn::lesson(Game::Influence, number))
    }

    fn held(&self, (row, column): Place) -> (Held, u32) {
        let (held, steps) = self.game.holders()[row * self.game.spots.len() + column];
        (held, steps.unwrap())
    }

    fn steps(&self, from: Place, (row, column): Place) -> u32 {
        self.game.steps_from(&[from])[row][column].unwrap()
    }

    fn asked(&self) -> Place {
        place(self.exercise.posed.asked.unwrap())
    }

    fn empty(&self) -> Vec<Place> {
        self.game.find(Spot::Empty)
    }

    fn cells(&self) -> u32 {
        places(&self.game.spots).len() as u32
    }

    fn gain(&self, place: Place) -> u32 {
        self.game.value(0, place).unwrap() - self.game.scores()[0]
    }

    fn best_moves(&self) -> Vec<Place> {
        let best = self.game.best_scores()[0];
        self.empty().into_iter().filter(|&place| self.game.value(0, place) == Some(best)).collect()
    }

    #[track_caller]
    fn assert_right(&self, is_right: impl Fn(Place) -> bool) {
        let right: Vec<_> = places(&self.game.spots).into_iter().filter(|&place| is_right(place)).collect();
        assert_marks(&self.exercise, &self.game.spots, &right);
    }

    /// Holds the numbers in the reason for each of `picks`.
    #[track_caller]
    fn assert_reasons(&self, picks: Vec<Place>, expected: impl Fn(Place) -> Vec<u32>) {
        for pick in picks {
            let reason = answer(&self.exercise, Some(pick)).reason;
            assert_eq!(numbers(&reason), expected(pick), "{reason}");
        }
    }

    fn assert_best_move(&self) {
        let best = self.best_moves();
        self.assert_right(|place| best.contains(&place));
        let gains = |place| {
            if best.contains(&place) { vec![self.gain(place)] } else { vec![self.gain(place), self.gain(best[0])] }
        };
        self.assert_reasons(self.empty(), gains);
        for pick in self.empty() {
            assert_eq!(numbers(&answer(&self.exercise, Some(pick)).story.unwrap().join(" ")), [self.gain(pick)]);
        }
    }

    fn story_numbers(&self, frame: usize) -> Vec<u32> {
        numbers(&self.exercise.frames[frame].story.join(" "))
    }
}

/// The cells that the text names, as `C3`.
fn cells_in_notes(exercise: &Exercise) -> Vec<Place> {
    let text = exercise.notes.paragraphs.join(" ");
    let cell = |word: &str| match word.as_bytes() {
        &[row @ b'A'..=b'Z', column @ b'1'..=b'9'] => Some((usize::from(row - b'A'), usize::from(column - b'1'))),
        _ => None,
    };
    text.split([' ', ',', '.']).filter_map(cell).collect()
}

#[test]
fn distance() {
    let case = Case::lesson(1);
    assert_eq!(numbers_in_notes(&case.exercise), [case.cells()]);
    let neighbours = case.empty().into_iter().filter(|&place| case.held(place).1 == 1);
    let named = [case.game.find(Spot::Piece(0)), neighbours.collect()].concat();
    assert_eq!(cells_in_notes(&case.exercise), named);
    case.assert_right(|place| case.held(place).1 == 3);
    case.assert_reasons(case.empty(), |place| vec![case.held(place).1]);
}

#[test]
fn the_nearest_piece() {
    let case = Case::lesson(2);
    assert_eq!(numbers_in_notes(&case.exercise), case.game.scores());
    case.assert_right(|place| case.held(place).1 == 0 && case.steps(place, case.asked()) == case.held(case.asked()).1);
    let pieces = [0, 1].map(|player| case.game.find(Spot::Piece(player))).concat();
    case.assert_reasons(pieces, |piece| vec![case.steps(piece, case.asked())]);
}

#[test]
fn ties() {
    let case = Case::lesson(3);
    assert!(numbers_in_notes(&case.exercise).is_empty());
    case.assert_right(|place| case.held(place) == (Held::Tied, 3));
    case.assert_reasons(case.empty(), |place| {
        let mut steps = [0, 1, 2].map(|player| case.steps(case.game.find(Spot::Piece(player))[0], place));
        steps.sort_unstable();
        steps[..2].to_vec()
    });
    for step in 1..case.exercise.frames.len() as u32 {
        let layer: Vec<_> = case.empty().into_iter().filter(|&place| case.held(place).1 == step).collect();
        let tied = layer.iter().filter(|&&place| case.held(place).0 == Held::Tied).count() as u32;
        let expected = [step, layer.len() as u32, step, tied];
        assert_eq!(case.story_numbers(step as usize), expected[..3 + usize::from(tied > 0)]);
    }
}

#[test]
fn one_move() {
    let case = Case::lesson(4);
    let after = Case { game: case.game.after(0, case.asked()).unwrap(), exercise: case.exercise.clone() };
    let is_theirs = |case: &Case, place| case.held(place).0 == Held::By(0);
    let [from, to] = cells_in_notes(&case.exercise)[..] else { panic!("the example has two cells") };
    let [down, right] = [to.0 - from.0, to.1 - from.1].map(|count| count as u32);
    assert_eq!(numbers_in_notes(&case.exercise), [down, right, down + right, case.steps(from, to)]);
    case.assert_right(|place| place != case.asked() && is_theirs(&after, place) && !is_theirs(&case, place));
    let others = after.empty().into_iter().filter(|&place| !is_theirs(&case, place)).collect();
    case.assert_reasons(others, |place| vec![case.steps(case.asked(), place), case.held(place).1]);
    assert_eq!(case.story_numbers(1), [case.gain(case.asked())]);
}

#[test]
fn every_move() {
    let case = Case::lesson(5);
    let moves = case.empty().len() as u32;
    assert_eq!(numbers_in_notes(&case.exercise), [moves, case.cells(), moves * case.cells()]);
    case.assert_best_move();
    let gains: Vec<_> = case.empty().into_iter().map(|place| case.gain(place)).collect();
    for number in 1..=gains.len() {
        let best = *gains[..number].iter().max().unwrap();
        assert_eq!(case.story_numbers(number), [number as u32, moves, gains[number - 1], best]);
    }
}

#[test]
fn outlines() {
    let case = Case::lesson(6);
    let all_gains = case.empty().into_iter().map(|place| case.gain(place)).sum();
    assert_eq!(numbers_in_notes(&case.exercise), [1, all_gains, case.empty().len() as u32 * case.cells()]);
    let (row, column) = case.asked();
    let wins = |&place: &Place| {
        case.game.after(0, place).unwrap().holders()[row * case.game.spots.len() + column].0 == Held::By(0)
    };
    let winners: Vec<_> = case.empty().into_iter().filter(wins).collect();
    assert_eq!(numbers(&answer(&case.exercise, None).story.unwrap().join(" ")), [winners.len() as u32]);
    let farthest = winners.iter().map(|&place| case.steps(place, case.asked())).max();
    case.assert_right(|place| winners.contains(&place) && Some(case.steps(place, case.asked())) == farthest);
    case.assert_reasons(case.empty(), |place| vec![case.steps(place, case.asked()), case.held(case.asked()).1]);
}

#[test]
fn the_whole_program() {
    let case = Case::lesson(7);
    assert_eq!(numbers_in_notes(&case.exercise), [case.game.best_scores(), vec![26]].concat());
    case.assert_best_move();
    for (player, (score, best)) in case.game.scores().into_iter().zip(case.game.best_scores()).enumerate() {
        assert_eq!(case.story_numbers(player + 1), [score, best - score, best]);
    }
}

#[test]
fn a_puzzle_has_one_best_move_which_is_not_the_obvious_one() {
    for seed in 0..PUZZLES {
        let case = Case::of(learn::puzzle(Game::Influence, seed));
        let [best] = case.best_moves()[..] else { panic!("puzzle {seed} has several best moves") };
        assert_marks(&case.exercise, &case.game.spots, &[best]);
        let side = case.game.spots.len();
        assert_eq!(side, 5 + seed as usize % 5);
        assert_ne!(best, (side / 2, side / 2));
        let holders = case.game.holders();
        let emptiest = holders.iter().filter(|(held, _)| *held != Held::By(0)).filter_map(|&(_, steps)| steps).max();
        assert!(Some(case.held(best).1) < emptiest, "puzzle {seed}");
    }
}

#[test]
fn any_board_with_an_empty_cell_asks_for_the_best_move() {
    let second = Player::from_index(1);
    let input = parse("2\n2\n1\n!\n2\n2 3 square\n! X .\n. . @\n");
    assert_eq!(learn::pose(&input, 0, second), None);
    assert_eq!(learn::pose(&input, 1, Player::from_index(3)), None);
    let question = learn::pose(&input, 1, second).unwrap().question;
    let verdict = |row, column| {
        learn::mark(&input, 1, question, Some(landgrab::Cell::new(row, column))).map(|feedback| feedback.verdict)
    };
    assert_eq!([verdict(1, 0), verdict(0, 2)], [Some(Verdict::Right), Some(Verdict::Wrong)]);
    assert_eq!([verdict(0, 0), verdict(0, 1), verdict(9, 9)], [Some(Verdict::Void), Some(Verdict::Void), None]);
}
