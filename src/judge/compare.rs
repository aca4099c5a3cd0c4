//! Comparing a program's output with the right answer by tokens, as judges do.

use serde::Serialize;

use crate::grid::{Content, Player};
use crate::influence;
use crate::input::Game;
use crate::input::answer::Answer;
use crate::text::{odd_space_name, printable};

/// The first place where an output departs from the right answer.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Difference {
    /// From 0.
    pub data_set: usize,
    /// Whose number is wrong or missing; nobody's if the fault is in a heading or after the answer.
    pub player: Option<Player>,
    /// One printable sentence: where, what was expected, and what was found.
    pub message: String,
}

pub fn compare(expected: &Answer, output: &str) -> Option<Difference> {
    let mut tokens = tokens(output);
    for (data_set, scores) in expected.scores.iter().enumerate() {
        let differ = |player, wanted: &str, found: &str| {
            let message =
                format!("{}: expected {wanted}, {}.", place(expected.game, data_set, player), describe(found));
            Some(Difference { data_set, player, message })
        };
        if expected.game == Game::Influence {
            let heading = format!("DATA SET #{}", data_set + 1);
            let found: Vec<_> = tokens.by_ref().take(3).collect();
            if !heading.split(' ').eq(found.iter().copied()) {
                return differ(None, &format!("\"{heading}\""), &found.join(" "));
            }
        }
        for (player, score) in Player::all(scores.len()).zip(scores) {
            let score = score.to_string();
            let found = tokens.next().unwrap_or("");
            if found != score {
                return differ(Some(player), &score, found);
            }
        }
    }
    tokens.next().map(|extra| Difference {
        data_set: expected.scores.len().saturating_sub(1),
        player: None,
        message: format!("After the answer: expected nothing more, {}.", describe(extra)),
    })
}

/// Only ASCII white space separates tokens, since a judge would not accept a no-break space either.
pub(super) fn tokens(output: &str) -> impl DoubleEndedIterator<Item = &str> {
    output.strip_prefix('\u{feff}').unwrap_or(output).split_ascii_whitespace()
}

fn place(game: Game, data_set: usize, player: Option<Player>) -> String {
    match (game, player) {
        (Game::Kilani, Some(player)) => format!("Player {player}"),
        (Game::Influence, Some(player)) => {
            format!("Data set {}, player {player} ({})", data_set + 1, influence::symbol(Content::piece(player)))
        }
        (_, None) => format!("Data set {}", data_set + 1),
    }
}

fn describe(found: &str) -> String {
    const MAX_CHARACTERS: usize = 40;
    let shown: String = found.chars().take(MAX_CHARACTERS).collect();
    let cut = if shown.len() < found.len() { "…" } else { "" };
    if found.is_empty() {
        "but the output ends there".into()
    } else if found.bytes().all(|byte| byte.is_ascii_digit()) {
        format!("found {shown}{cut}")
    } else {
        let odd_space = shown.chars().find_map(odd_space_name).map(|name| format!(", which holds {name}"));
        format!("found \"{}{cut}\"{}", printable(&shown), odd_space.unwrap_or_default())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_odd_space_is_named() {
        let answer = Answer { game: Game::Kilani, scores: vec![vec![6, 3]] };
        let message = |output| compare(&answer, output).unwrap().message;
        let no_break = "Player 1: expected 6, found \"6\u{a0}3\", which holds a no-break space (U+00A0).";
        assert_eq!(message("6\u{a0}3"), no_break);
        assert!(message("6 3\u{200b}").ends_with("which holds a zero-width space (U+200B)."));
        assert_eq!(message("6,3"), "Player 1: expected 6, found \"6,3\".");
    }
}
