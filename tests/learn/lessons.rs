use landgrab::judge::rules;
use landgrab::learn::{Place, lesson, lesson_on, puzzle};

use crate::support::{GAMES, LESSONS};

#[test]
fn every_lesson_has_a_board_to_step_through_and_adds_to_the_code() {
    for game in GAMES {
        for number in 1..=LESSONS {
            let exercise = lesson(game, number);
            assert!(
                matches!(&exercise.place, Place::Lesson { number: n, titles } if *n == number && titles.len() == LESSONS)
            );
            assert!(exercise.start + 1 < exercise.frames.len(), "{game} {number}");
            assert_eq!(exercise.notes.code.iter().any(|line| line.is_new), number > 1, "{game} {number}");
            assert_eq!(exercise.notes.programs.is_some(), number == LESSONS);
            assert!(!exercise.notes.paragraphs.concat().contains('{'), "{game} {number}");
        }
    }
}

#[test]
fn a_number_outside_the_course_gives_the_nearest_lesson() {
    for game in GAMES {
        assert_eq!(lesson(game, 0), lesson(game, 1));
        assert_eq!(lesson(game, usize::MAX), lesson(game, LESSONS));
    }
}

#[test]
fn every_lesson_teaches_a_rule_of_the_judge() {
    for game in GAMES {
        let all = rules::of(game).iter().chain([rules::time(game)]);
        let mut taught: Vec<_> = all.map(|rule| lesson_on(game, rule.name)).collect();
        taught.sort_unstable();
        taught.dedup();
        assert_eq!(taught, (1..=LESSONS).collect::<Vec<_>>());
    }
    assert_eq!(lesson(GAMES[0], lesson_on(GAMES[0], "far-ties")).notes.title, "Ties spread too");
    assert_eq!(lesson(GAMES[1], lesson_on(GAMES[1], "all-at-once")).notes.title, "Speed is a number of layers");
}

#[test]
fn a_puzzle_leads_to_a_new_one_of_each_level() {
    let place = |seed| match puzzle(GAMES[0], seed).place {
        Place::Puzzle { level, next, .. } => (level, next),
        Place::Lesson { .. } => panic!("not a puzzle"),
    };
    for seed in [0, 7, u32::MAX - 5, u32::MAX] {
        let (_, next) = place(seed);
        assert!(!next.contains(&seed));
        assert_eq!(next.iter().map(|&seed| place(seed).0).collect::<Vec<_>>(), [1, 2, 3, 4, 5]);
    }
}
