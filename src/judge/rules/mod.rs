//! Each game's rules, simplest first, with tiny boards on which only that rule and the earlier ones matter.
//!
//! There are more ways to be wrong than any list holds, but few rules to break. The first test that fails is evidence
//! of where the bug is, not proof.

mod influence;
mod kilani;
pub mod notation;

use serde::Serialize;

use super::workloads::Workload;
use crate::input::{Game, Input};

#[derive(Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Rule {
    /// Short, and kept from release to release.
    pub name: &'static str,
    /// Without a full stop.
    pub sentence: &'static str,
    /// Where in one's code to look.
    pub hint: &'static str,
    #[serde(skip)]
    pub test: Test,
}

#[derive(Debug)]
pub enum Test {
    /// Every board must pass, turned, mirrored and with the players swapped. See [`notation`].
    All(&'static [&'static str]),
    /// One board must pass, since each also needs some later rule. That rule has the same board.
    Any(&'static [&'static str]),
    /// As `All`, but a wrong number after a right first one is blamed on the next rule, which no board can leave out.
    FirstPlayer(&'static [&'static str]),
    /// As `All`, and the rule is also blamed for an earlier failure that goes away once the input is rewritten so
    /// that the rule cannot matter. No board can be free of edges, say, but it can be given a frame of walls.
    Underlying(&'static [&'static str], &'static Rewrite),
    /// Boards too large to write out.
    Large(&'static [Workload]),
    /// Checked on every run, so it needs no boards of its own.
    Always,
}

/// Another text for an input, with the same answer.
#[derive(Debug)]
pub struct Rewrite {
    pub apply: fn(&Input) -> String,
    /// For the report, if the program gets that text right.
    pub note: &'static str,
}

impl PartialEq for Rule {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}

impl Rule {
    /// The tiny boards as they are written.
    pub fn boards(&self, game: Game) -> Vec<Input> {
        match self.test {
            Test::All(boards) | Test::FirstPlayer(boards) | Test::Any(boards) | Test::Underlying(boards, _) => {
                boards.iter().map(|board| notation::parse(game, board)).collect()
            }
            Test::Large(_) | Test::Always => Vec::new(),
        }
    }

    /// The tiny boards as they are written, then their variations, so that a lucky order does not pass.
    pub fn inputs(&self, game: Game) -> Vec<Input> {
        let mut inputs = self.boards(game);
        if !matches!(self.test, Test::Any(_)) {
            for variation in inputs.clone().iter().flat_map(notation::variations) {
                if !inputs.contains(&variation) {
                    inputs.push(variation);
                }
            }
        }
        inputs
    }
}

/// The rules that are tested before the random boards.
pub fn of(game: Game) -> &'static [Rule] {
    match game {
        Game::Influence => &influence::RULES,
        Game::Kilani => &kilani::RULES,
    }
}

/// The rule that is tested last, on the contest's largest inputs.
pub fn full_size(game: Game) -> &'static Rule {
    match game {
        Game::Influence => &influence::FULL_SIZE,
        Game::Kilani => &kilani::FULL_SIZE,
    }
}

/// The rule that a program breaks by being too slow.
pub fn time(game: Game) -> &'static Rule {
    match game {
        Game::Influence => &influence::TIME,
        Game::Kilani => &kilani::TIME,
    }
}

pub fn named(game: Game, name: &str) -> Option<&'static Rule> {
    of(game)
        .iter()
        .chain([full_size(game), time(game), &MEMORY, &RECURSION, &REPEATABLE])
        .find(|rule| rule.name == name)
}

/// Names of rules that both games have, and that the testing refers to.
pub const READS_INPUT: &str = "reads-input";
pub const ANSWER_ONLY: &str = "answer-only";
pub const LARGEST_SIDE: &str = "largest-side";

pub static MEMORY: Rule = Rule {
    name: "memory",
    sentence: "The program keeps within the memory limit",
    hint: "Look for a copy of the grid for each player or turn, a cell that is queued more than once, or deep recursion.",
    test: Test::Always,
};

pub static RECURSION: Rule = Rule {
    name: "recursion",
    sentence: "Every recursion comes to an end",
    hint: "The stack ran out on a tiny board. Look for a call that is made before its cell is marked as visited, and \
           for a missing base case.",
    test: Test::Always,
};

pub static REPEATABLE: Rule = Rule {
    name: "repeatable",
    sentence: "The same input always gives the same output",
    hint: "Look for a variable or array that is read before it is set, an index out of range, or the order of a hash set.",
    test: Test::Always,
};
