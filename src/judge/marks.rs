//! Which parts of an output are right, which are wrong, and which are debug prints.

use std::ops::Range;

use serde::Serialize;

use super::compare::{compare, tokens};
use crate::input::Game;
use crate::input::answer::Answer;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Mark {
    Right,
    Wrong,
    /// No part of the answer.
    Extra,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Span {
    pub text: String,
    pub mark: Mark,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct MarkedOutput {
    /// Together they are the output.
    pub spans: Vec<Span>,
    /// The first difference once the debug prints are left out, as a sentence.
    pub difference: Option<String>,
}

pub fn mark(expected: &Answer, output: &str) -> MarkedOutput {
    let right = expected.to_string();
    let lines: Vec<_> = output.split_inclusive('\n').collect();
    let has_prints = tokens(output).count() > tokens(&right).count();
    let answer_lines = has_prints.then(|| answer_lines(expected, &lines)).flatten();
    let is_answer = |index: usize| answer_lines.as_ref().is_none_or(|lines| lines.binary_search(&index).is_ok());

    let mut spans: Vec<Span> = Vec::new();
    let mut add = |text: &str, mark: Option<Mark>| match spans.last_mut() {
        Some(last) if mark.is_none_or(|mark| mark == last.mark) => last.text.push_str(text),
        _ => spans.push(Span { text: text.into(), mark: mark.unwrap_or(Mark::Right) }),
    };
    let mut wanted = tokens(&right);
    let mut answer = String::new();
    for (index, line) in lines.iter().enumerate() {
        if !is_answer(index) {
            add(line, Some(Mark::Extra));
            continue;
        }
        answer.push_str(line);
        for piece in line.split_inclusive(|c: char| c.is_ascii_whitespace()) {
            let mark = |token| if wanted.next() == Some(token) { Mark::Right } else { Mark::Wrong };
            add(piece, tokens(piece).next().map(mark));
        }
    }
    MarkedOutput { spans, difference: compare(expected, &answer).map(|difference| difference.message) }
}

/// The lines that hold the answer among debug prints, in order: each heading, and the last numbers that fit below it.
fn answer_lines(expected: &Answer, lines: &[&str]) -> Option<Vec<usize>> {
    let is_heading = |&index: &usize| tokens(lines[index]).take(2).eq(["DATA", "SET"]);
    let (headings, mut starts): (Vec<_>, Vec<_>) = match expected.game {
        Game::Influence => (0..lines.len()).filter(is_heading).map(|index| (index, index)).unzip(),
        Game::Kilani => (Vec::new(), vec![0]),
    };
    starts.push(lines.len());
    let mut found = headings;
    for (scores, bounds) in expected.scores.iter().zip(starts.windows(2)) {
        found.extend(last_numbers(lines, bounds[0]..bounds[1], scores.len(), expected.game)?);
    }
    found.sort_unstable();
    (!found.is_empty()).then_some(found)
}

/// The last line of `count` numbers in Kilani, and otherwise the last `count` lines of one number each.
fn last_numbers(lines: &[&str], within: Range<usize>, count: usize, game: Game) -> Option<Vec<usize>> {
    let last = |lines_wanted: usize, numbers: usize| {
        let fits = |line| tokens(line).count() == numbers && tokens(line).all(|token| token.parse::<i64>().is_ok());
        let found: Vec<_> = within.clone().rev().filter(|&index| fits(lines[index])).take(lines_wanted).collect();
        (found.len() == lines_wanted).then_some(found)
    };
    last(1, count).filter(|_| game == Game::Kilani).or_else(|| last(count, 1))
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Wrong parts are in square brackets, and debug prints in round ones.
    fn marked(game: Game, scores: &[&[u32]], output: &str) -> (String, bool) {
        let answer = Answer { game, scores: scores.iter().map(|scores| scores.to_vec()).collect() };
        let MarkedOutput { spans, difference } = mark(&answer, output);
        let spell = |Span { text, mark }: &Span| match mark {
            Mark::Right => text.clone(),
            Mark::Wrong => format!("[{text}]"),
            Mark::Extra => format!("({text})"),
        };
        (spans.iter().map(spell).collect(), difference.is_none())
    }

    #[test]
    fn only_wrong_tokens_are_marked_and_debug_prints_are_no_fault() {
        for (output, spelt, is_right) in [
            ("6 3\n", "6 3\n", true),
            ("6 4\n", "6 [4\n]", false),
            ("6", "6", false),
            ("6 3 0", "6 3 [0]", false),
            ("round 1\n6 3\ndone\n", "(round 1\n)6 3\n(done\n)", true),
            ("6 3\n7 3\n", "(6 3\n)[7 ]3\n", false),
            ("go\n6\n3\n", "(go\n)6\n3\n", true),
        ] {
            assert_eq!(marked(Game::Kilani, &[&[6, 3]], output), (spelt.into(), is_right));
        }
        assert_eq!(
            marked(Game::Influence, &[&[1, 2], &[3, 4]], "DATA SET #1\n0 0\n1\nat A1\n2\nDATA SET #2\n3\n5\n"),
            ("DATA SET #1\n(0 0\n)1\n(at A1\n)2\nDATA SET #2\n3\n[5\n]".into(), false)
        );
    }
}
