//! Any bytes give a located error, or boards that solve and that print to text that reads back the same. That holds
//! for the reader, and for the search for inputs inside other text.

#![no_main]

use landgrab::input::Game;
use landgrab::input::answer::{Answer, solve};
use landgrab::input::find::{Inventory, find, has_skipped_lines};
use landgrab::input::read::{Reading, add_kilani_header, departures, keeps_contest_limits, read};
use landgrab::page_model::text_kind::TextKind;
use landgrab::text::{Cause, ReadError, decode, line_starts};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let outcome = read(bytes, None);
    let solved = outcome.clone().map(|Reading { input, notes, .. }| (Answer::of(&input), notes));
    assert_eq!(solve(&mut &*bytes, None), solved);

    let [as_influence, as_kilani] = [Game::Influence, Game::Kilani].map(|game| read(bytes, Some(game)).ok());
    assert!(as_influence.is_none() || as_kilani.is_none(), "the text reads as both games");
    assert_eq!(outcome.clone().ok(), as_influence.or(as_kilani));

    let text = decode(bytes);
    match (outcome, find(bytes, None)) {
        (Ok(reading), found) => {
            check_round_trip(&reading);
            if !found.as_ref().is_ok_and(|all| all.count() == 1 && all.inputs[0].reading == reading) {
                assert!(has_skipped_lines(&reading.notes) && !found.as_ref().is_ok_and(|all| all.count() < 2));
                found.map_or_else(|error| check_refusal(&error, &text), |all| check_found(&all, &text));
            }
        }
        (Err(error), found) => {
            check_refusal(&error, &text);
            found.map_or_else(|error| check_refusal(&error, &text), |all| check_found(&all, &text));
        }
    }
    if let Ok(all) = find(bytes, Some(Game::Kilani)) {
        assert!(!all.inputs.is_empty() && all.inputs.iter().all(|found| found.game() == Game::Kilani));
    }
    if let Ok(text) = str::from_utf8(bytes) {
        TextKind::of(text);
    }
});

fn check_found(all: &Inventory, text: &str) {
    let mut last_line = 1;
    for found in &all.inputs {
        check_round_trip(&found.reading);
        let lines = found.lines.as_ref().expect("an input in other text has its lines");
        assert!(last_line <= *lines.start() && lines.start() <= lines.end());
        assert!(found.reading.notes.iter().all(|note| lines.contains(&note.line())));
        last_line = *lines.end();

        let answer = Answer::of(&found.reading.input);
        let differs = found.expected.as_ref().is_some_and(|expected| expected.value != answer);
        assert_eq!(found.disagreement(&answer).is_some(), differs);
    }
    for damaged in &all.damaged {
        check_refusal(&damaged.error, text);
        assert!(!damaged.lines.is_empty() && !damaged.summary().contains(char::is_control));
    }
    assert!(!all.inputs.is_empty() && last_line as usize <= line_starts(text.as_bytes()).count());
}

fn check_round_trip(Reading { input, notes, .. }: &Reading) {
    assert!(notes.iter().all(|note| !note.to_string().contains(char::is_control)));
    let text = input.to_string();
    assert_eq!(read(text.as_bytes(), None).map(|reading| reading.input).as_ref(), Ok(input));
    assert_eq!(departures(text.as_bytes(), None).map(|notes| notes.is_empty()), Ok(keeps_contest_limits(input)));
}

fn check_refusal(error: &ReadError, text: &str) {
    assert!(!error.to_string().contains(char::is_control));
    let lines = text.replace("\r\n", "\n");
    let line = lines.split(['\n', '\r']).nth(error.line() as usize - 1).expect("the error's line is in the text");
    assert!((error.column() - 1 + error.length()) as usize <= line.chars().count());
    if error.cause() == Cause::MissingHeader
        && let Some(mended) = add_kilani_header(text)
    {
        assert_eq!(read(mended.as_bytes(), None).map(|reading| reading.input.game()), Ok(Game::Kilani));
    }
}
