//! Outputs that are not in the form of an answer.

use crate::input::Game;
use crate::input::answer::Answer;
use crate::judge::compare::{compare, tokens};

/// What is wrong with an output, other than its numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    NoOutput,
    /// The right answer is there, among other things.
    Noise,
    /// The right numbers are there, with the wrong headings or separators.
    Spelling(Game),
    /// More items than an answer has, and no sign of the right one.
    TooLong,
}

impl Fault {
    pub fn has_right_numbers(self) -> bool {
        matches!(self, Self::Noise | Self::Spelling(_))
    }

    pub fn sentence(self) -> String {
        match self {
            Self::NoOutput => {
                "The program printed nothing. Is it reading or writing a file instead of standard input and output?"
            }
            Self::Noise => {
                "The right answer is there, among other output. Remove any debug prints, or send them to standard error."
            }
            Self::Spelling(Game::Kilani) => "The numbers are right, but a judge wants only spaces between them.",
            Self::Spelling(Game::Influence) => {
                "The numbers are right, but the headings are not. They are exactly DATA SET #1, DATA SET #2 and so on."
            }
            Self::TooLong => "The output holds more than an answer does. Are there debug prints left in the program?",
        }
        .into()
    }
}

/// For an output that is wrong.
pub fn fault(expected: &Answer, output: &str) -> Option<Fault> {
    let right = expected.to_string();
    let (found, wanted) = (tokens(output).count(), tokens(&right).count());
    if found == 0 {
        Some(Fault::NoOutput)
    } else if found > wanted && holds_answer(&right, output) {
        Some(Fault::Noise)
    } else if has_bare_numbers(expected, output) {
        Some(Fault::Spelling(expected.game))
    } else {
        (found > wanted).then_some(Fault::TooLong)
    }
}

/// Whether the answer starts or ends the output, or all its lines are among the output's, in order.
fn holds_answer(right: &str, output: &str) -> bool {
    let mut lines = output.lines();
    let is_last = tokens(right).rev().zip(tokens(output).rev()).all(|(wanted, found)| wanted == found);
    let is_first = tokens(right).zip(tokens(output)).all(|(wanted, found)| wanted == found);
    is_first || is_last || right.lines().all(|wanted| lines.any(|line| tokens(line).eq(tokens(wanted))))
}

/// Whether the numbers outside any heading are the right ones, however they are set out.
fn has_bare_numbers(expected: &Answer, output: &str) -> bool {
    let is_heading =
        |line: &&str| expected.game == Game::Influence && line.contains(|c: char| c == '#' || c.is_ascii_alphabetic());
    let lines = output.lines().filter(|line| !is_heading(line));
    let numbers =
        lines.flat_map(|line| line.split(|c: char| !c.is_ascii_digit() && c != '-')).filter(|run| !run.is_empty());
    numbers.eq(expected.scores.iter().flatten().map(u32::to_string))
}

/// The scores that an output claims: all of it, or after debug prints its last line, must have an answer's form.
pub fn claimed_scores(expected: &Answer, output: &str) -> Option<Vec<Vec<u32>>> {
    let read = |text: &str| {
        let mut numbers = tokens(text).filter_map(|token| token.parse().ok());
        let take = |scores: &Vec<u32>| scores.iter().map(|_| numbers.next()).collect::<Option<_>>();
        let answer = Answer { game: expected.game, scores: expected.scores.iter().map(take).collect::<Option<_>>()? };
        compare(&answer, text).is_none().then_some(answer.scores)
    };
    read(output).or_else(|| read(output.trim_end().lines().next_back()?))
}
