use landgrab::grid::Player;
use landgrab::input::{Game, Input};
use landgrab::learn::{self, Exercise, Verdict};

use crate::reference::kilani::{self as literal, Step};
use crate::reference::{Place, Spot, places};
use crate::support::{PUZZLES, answer, assert_marks, numbers, numbers_in_notes, parse, place, spots};

struct Case {
    exercise: Exercise,
    game: literal::Game,
    steps: Vec<Step>,
}

impl Case {
    fn of(exercise: Exercise) -> Self {
        let Input::Kilani(board) = parse(&exercise.board) else { panic!("not Kilani") };
        let game = literal::Game { speeds: board.speeds().to_vec(), spots: spots(board.contents()) };
        Self { exercise, steps: game.clone().play(), game }
    }

    fn lesson(number: usize) -> Self {
        Self::of(learn::lesson(Game::Kilani, number))
    }

    fn find(&self, spot: Spot) -> Vec<Place> {
        places(&self.game.spots).into_iter().filter(|&(row, column)| self.game.spots[row][column] == spot).collect()
    }

    fn taking(&self, place: Place) -> Option<&Step> {
        self.steps.iter().find(|step| step.taken.contains(&place))
    }

    /// Steps from the player's castles, if nobody else spreads.
    fn distance(&self, player: usize, place: Place) -> Option<u32> {
        let mut speeds = vec![0; self.game.speeds.len()];
        speeds[player] = 1;
        let steps = literal::Game { speeds, ..self.game.clone() }.play();
        steps.iter().find(|step| step.taken.contains(&place)).map(|step| step.round)
    }

    #[track_caller]
    fn assert_right(&self, is_right: impl Fn(Place) -> bool) {
        let right: Vec<_> = self.find(Spot::Empty).into_iter().filter(|&place| is_right(place)).collect();
        assert_marks(&self.exercise, &self.game.spots, &right);
    }

    /// Holds the numbers that follow the cell's name in the reason for each empty cell.
    #[track_caller]
    fn assert_reasons(&self, expected: impl Fn(Place) -> Vec<u32>) {
        for pick in self.find(Spot::Empty) {
            let reason = answer(&self.exercise, Some(pick)).reason;
            assert_eq!(
                numbers(&reason),
                [vec![pick.0 as u32 + 1, pick.1 as u32 + 1], expected(pick)].concat(),
                "{reason}"
            );
        }
    }

    fn assert_distances(&self) {
        self.assert_reasons(|place| self.distance(0, place).into_iter().collect());
    }

    fn assert_stories(&self, expected: impl Fn(u32, &Step) -> Vec<u32>) {
        assert_eq!(self.exercise.frames.len(), self.steps.len() + 1);
        for ((moment, step), frame) in (1..).zip(&self.steps).zip(&self.exercise.frames[1..]) {
            assert_eq!(numbers(&frame.story.join(" ")), expected(moment, step));
        }
    }

    /// Gives whether a rival has a castle that is nearer, walls aside, than any of the taker's.
    fn assert_taker(&self) -> bool {
        let asked = place(self.exercise.posed.asked.unwrap());
        let &Step { player: taker, round, number, .. } = self.taking(asked).unwrap();
        assert_marks(&self.exercise, &self.game.spots, &self.find(Spot::Piece(taker)));
        assert_eq!(self.exercise.posed.choices.len(), self.game.speeds.len());
        for (player, (choice, &speed)) in self.exercise.posed.choices.iter().zip(&self.game.speeds).enumerate() {
            let feedback = answer(&self.exercise, Some(place(choice.cell)));
            assert_eq!(feedback.verdict == Verdict::Right, player == taker);
            let expected = match self.distance(player, asked) {
                _ if player == taker => vec![(round - 1) * speed + number, speed, round],
                Some(steps) if steps.div_ceil(speed) > round => vec![steps, speed, steps.div_ceil(speed), round],
                Some(steps) => vec![steps, speed, steps.div_ceil(speed)],
                None => Vec::new(),
            };
            assert_eq!(numbers(&feedback.reason), expected, "{}", feedback.reason);
        }
        let away = |(row, column): Place| row.abs_diff(asked.0) + column.abs_diff(asked.1);
        let nearest = |player| self.find(Spot::Piece(player)).into_iter().map(away).min();
        (0..self.game.speeds.len()).any(|player| nearest(player) < nearest(taker))
    }
}

#[test]
fn distance() {
    let case = Case::lesson(1);
    assert_eq!(numbers_in_notes(&case.exercise), case.game.totals());
    case.assert_right(|place| case.distance(0, place) == Some(4));
    case.assert_distances();
    case.assert_stories(|moment, step| vec![moment, step.taken.len() as u32, moment]);
}

#[test]
fn walls() {
    let case = Case::lesson(2);
    assert_eq!(numbers_in_notes(&case.exercise), [case.game.count(Spot::Empty) + 1 - case.game.totals()[0]]);
    case.assert_right(|place| case.taking(place).is_none());
    case.assert_distances();
}

#[test]
fn many_castles() {
    let case = Case::lesson(3);
    assert_eq!(numbers_in_notes(&case.exercise), case.game.counts());
    let [last] = case.steps.last().unwrap().taken[..] else { panic!("the question speaks of one cell") };
    case.assert_right(|place| place == last);
    case.assert_distances();
}

#[test]
fn turns() {
    let case = Case::lesson(4);
    let distances = |place| vec![case.distance(0, place).unwrap(), case.distance(1, place).unwrap()];
    assert!(numbers_in_notes(&case.exercise).is_empty());
    case.assert_right(|place| distances(place)[0] == distances(place)[1]);
    case.assert_reasons(|place| {
        let mut distances = distances(place);
        distances.dedup();
        assert!(distances.len() == 2 || case.taking(place).unwrap().player == 0);
        distances
    });
    case.assert_stories(|_, step| vec![step.round, step.taken.len() as u32]);
}

#[test]
fn speed() {
    let case = Case::lesson(5);
    let speed = case.game.speeds[0];
    assert_eq!(numbers_in_notes(&case.exercise), [speed, speed]);
    // Each castle has one turn alone, in which the other's cells are as good as walls.
    let mut spots = case.game.spots.clone();
    for (row, column) in case.find(Spot::Piece(0)) {
        let wall_off = |spot: &Spot| if *spot == Spot::Empty { Spot::Empty } else { Spot::Wall };
        let mut alone = literal::Game {
            speeds: vec![speed],
            spots: spots.iter().map(|row| row.iter().map(wall_off).collect()).collect(),
        };
        alone.spots[row][column] = Spot::Piece(0);
        for (row, column) in alone.play().into_iter().filter(|step| step.round == 1).flat_map(|step| step.taken) {
            spots[row][column] = Spot::Piece(0);
        }
    }
    let is_in_first_turn = |place| case.taking(place).is_some_and(|step| (step.round, step.player) == (1, 0));
    case.assert_right(|(row, column)| is_in_first_turn((row, column)) && spots[row][column] == Spot::Empty);
    case.assert_stories(|_, step| vec![step.round, step.taken.len() as u32, step.number]);
}

#[test]
fn a_huge_speed() {
    let case = Case::lesson(6);
    let area = places(&case.game.spots).len() as u32;
    let taken = case.game.totals().iter().sum();
    assert_eq!(
        numbers_in_notes(&case.exercise),
        [1_000_000_000, case.game.speeds[1], area * case.steps.len() as u32, taken]
    );
    case.assert_right(|place| case.taking(place).is_some_and(|step| step.player == 1));
    case.assert_stories(|moment, step| {
        let queued = case.steps[..moment as usize].iter().map(|step| step.taken.len() as u32).chain(case.game.counts());
        vec![step.round, step.number, queued.sum(), moment * area]
    });
}

#[test]
fn the_whole_program() {
    let case = Case::lesson(7);
    assert_eq!(numbers_in_notes(&case.exercise), case.game.totals());
    assert!(case.assert_taker(), "the nearest castle should not be the answer");
}

#[test]
fn in_most_puzzles_but_not_all_the_nearest_castle_is_not_the_answer() {
    let deceiving = (0..PUZZLES).filter(|&seed| Case::of(learn::puzzle(Game::Kilani, seed)).assert_taker()).count();
    assert!((170..=230).contains(&deceiving), "{deceiving} of {PUZZLES}");
}

#[test]
fn a_board_is_asked_about_only_if_two_players_have_castles_and_a_cell_is_taken() {
    let asked = |text| learn::pose(&parse(text), 0, Player::FIRST).and_then(|posed| posed.asked).map(place);
    assert_eq!(asked("1 6 2\n1 9\n1....2\n"), Some((0, 2)));
    assert_eq!(asked("1 4 2\n1 1\n1#.2\n"), Some((0, 2)));
    for text in ["1 2 2\n1 1\n12\n", "1 3 1\n1\n1..\n", "1 3 2\n1 1\n1..\n", "1 3 2\n1 1\n...\n"] {
        assert_eq!(asked(text), None);
    }
}
