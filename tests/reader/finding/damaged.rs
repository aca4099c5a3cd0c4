//! Whole boards beside damaged ones.

use std::ops::RangeInclusive;

use landgrab::input::Game;
use landgrab::input::find::{Inventory, find};
use landgrab::text::Cause;

use super::{SMALL, inventory};
use crate::{INFLUENCE, KILANI};

/// Gives each damaged board's lines and fault.
#[track_caller]
fn damage_beside(whole: &[&str], text: &str) -> Vec<(RangeInclusive<u32>, Cause)> {
    let Inventory { inputs, damaged } = inventory(text);
    assert_eq!(inputs.iter().map(|found| found.reading.input.to_string()).collect::<Vec<_>>(), whole, "{text}");
    assert_eq!(landgrab::solve(text).unwrap_err().to_string(), damaged[0].error.to_string());
    damaged.into_iter().map(|damaged| (damaged.lines, damaged.error.cause())).collect()
}

#[test]
fn whole_boards_are_offered_above_and_below_damage() {
    let damaged = ["2 2 2\n1 1\n12\n", "1..#\n", "...\n...\n", "2\n2\n! .\n", "1 x 2\n1 1\n1.2\n", "2 2 1 1 1. .\n"];
    for damaged in damaged {
        let text = format!("{KILANI}and\n{damaged}and\n{INFLUENCE}");
        let lines: Vec<_> = damage_beside(&[KILANI, INFLUENCE], &text).into_iter().map(|(lines, _)| lines).collect();
        assert_eq!(lines, [8..=7 + damaged.lines().count() as u32], "{text}");
    }
}

#[test]
fn boards_need_no_words_between_them() {
    let text = format!("{SMALL}1 3 1\n1\n1..2\n{KILANI}");
    assert_eq!(damage_beside(&[SMALL, KILANI], &text), [(4..=6, Cause::NoSuchPlayer)]);
    let text = format!("{INFLUENCE}\n1\n2\n2\n! .\n\n{INFLUENCE}");
    assert_eq!(damage_beside(&[INFLUENCE, INFLUENCE], &text).len(), 1);
    let text = format!("```\n{SMALL}```\n```\n11..2\n```\n```\n{KILANI}```\n..");
    assert_eq!(damage_beside(&[SMALL, KILANI], &text), [(7..=7, Cause::MissingHeader), (17..=17, Cause::Surplus)]);
}

#[test]
fn what_may_be_part_of_a_damaged_board_is_not_offered() {
    let data_set = &INFLUENCE[2..];
    for damaged in [
        format!("{SMALL}\n11.22\n"),
        "1 3 3\n1 1 1\n1 2 3\n1 2 3\n1 1 1\n. . .\n".to_owned(),
        format!("2\n{data_set}oops\n{data_set}"),
        format!("2\n{data_set}1\n{data_set}"),
    ] {
        damage_beside(&[KILANI], &format!("{KILANI}and\n{damaged}"));
    }
}

#[test]
fn a_count_that_does_not_match_is_damage() {
    let text = format!("3\n{SMALL}{SMALL}");
    assert_eq!(damage_beside(&[SMALL, SMALL], &text), [(1..=1, Cause::Header)]);
    let summary = "line 1: at line 1, column 1: expected 3 inputs, as this line says, found 2";
    assert_eq!(inventory(text).damaged[0].summary(), summary);
}

#[test]
fn a_test_that_the_judge_cut_is_listed_as_the_failed_one() {
    let text = format!(
        "Verdict: OK\nInput\n{SMALL}Output\n2 3\nVerdict: WRONG_ANSWER\nInput\n4 6 1\n1\n1.....\n#...\nOutput\n5\n"
    );
    assert_eq!(damage_beside(&[SMALL], &text), [(10..=13, Cause::CutByJudge)]);
    assert!(inventory(text).damaged[0].summary().starts_with("lines 10–13 (failed test): "));
}

#[test]
fn a_damaged_boards_answer_is_not_given_to_a_whole_one() {
    assert_eq!(inventory(format!("{SMALL}and\n1 3 2\n1 1\n1?2\nAnswer: 2 1\n")).inputs[0].expected, None);
}

#[test]
fn damage_is_the_refusal_where_the_chosen_game_has_no_whole_input() {
    let text = format!("{SMALL}and\n1\n2\n2\n! ?\n. @\n");
    assert_eq!(find(text.as_bytes(), Some(Game::Influence)).unwrap_err().line(), 8);
}

#[test]
fn damaged_boards_count_towards_the_limit() {
    assert_eq!(inventory(SMALL.to_owned() + &"1 2 1\n1\n1..\n".repeat(20_000)).damaged.len(), 20_000);
    assert_eq!(super::refusal("see\n1.#\n".repeat(100_001)).cause(), Cause::Limit);
}
