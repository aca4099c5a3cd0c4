//! A test set for problem setters: every rule's boards, some random ones, and the large ones.

use std::cmp::Reverse;

use super::pack::{Digest, Pack};
use super::rules::{self, Rule, Test};
use super::trials::{MEDIUM, SMALL, cells, trial};
use crate::input::{Game, Input};

type Named = (String, Input);

/// The tests in order, each with a name that starts with its number, such as `001-reads-input`. Given `max`, they are
/// the few that cover the most rules.
pub fn suite(game: Game, seed: u64, max: Option<usize>) -> Vec<Named> {
    let mut tests: Vec<Named> = Vec::new();
    for test in if max.is_some() { by_coverage(game, seed) } else { by_rule(game, seed) } {
        if max.is_none_or(|max| tests.len() < max) && tests.iter().all(|other| other.1 != test.1) {
            tests.push(test);
        }
    }
    if max.is_some() {
        tests.sort_by_key(|(_, input)| cells(input));
    }
    (1..).zip(tests).map(|(number, (name, input))| (format!("{number:03}-{name}"), input)).collect()
}

fn by_rule(game: Game, seed: u64) -> Vec<Named> {
    let rules = rules::of(game).iter().flat_map(|rule| [tiny(game, rule), large(rule, seed)]).flatten();
    rules.chain(random(game, seed)).chain(large(rules::full_size(game), seed)).collect()
}

/// First the inputs that hold several rules each, then the large ones, then the rules' other boards in turns.
fn by_coverage(game: Game, seed: u64) -> Vec<Named> {
    const MAX_DATA_SETS: usize = 100;
    let Digest { basics, screens, packs } = Digest::of(game, seed);
    // A second screen covers no rule that the first does not.
    let screens = (0..).zip(screens).map(|(place, (_, input))| (if place == 0 { basics.len() } else { 0 }, input));
    let packs =
        packs.iter().map(|members| (members.chunk_by(|a, b| a.rule == b.rule).count(), Pack::of(members).input));
    let mut digest: Vec<_> = screens.chain(packs).collect();
    digest.sort_by_key(|&(rules, _)| Reverse(rules));
    let mut tests: Vec<Named> = digest.into_iter().map(|(_, input)| ("rules".into(), input)).collect();

    let rules = || rules::of(game).iter().chain([rules::full_size(game)]);
    tests.extend(in_turns(rules().map(|rule| large(rule, seed))));
    let others = in_turns(rules().map(|rule| tiny(game, rule)).chain([random(game, seed)]));
    match game {
        Game::Kilani => tests.extend(others),
        Game::Influence => {
            let data_sets = others.into_iter().flat_map(|(_, input)| match input {
                Input::Influence(boards) => boards,
                Input::Kilani(_) => Vec::new(),
            });
            let data_sets: Vec<_> = data_sets.collect();
            tests.extend(data_sets.chunks(MAX_DATA_SETS).map(|file| ("rules".into(), Input::Influence(file.into()))));
        }
    }
    tests
}

/// The first of each list, then the second of each, and so on.
fn in_turns(lists: impl Iterator<Item = Vec<Named>>) -> Vec<Named> {
    let mut all: Vec<_> = lists.flat_map(|list| list.into_iter().enumerate()).collect();
    all.sort_by_key(|&(turn, _)| turn);
    all.into_iter().map(|(_, test)| test).collect()
}

fn tiny(game: Game, rule: &Rule) -> Vec<Named> {
    rule.inputs(game).into_iter().map(|input| (rule.name.into(), input)).collect()
}

fn large(rule: &Rule, seed: u64) -> Vec<Named> {
    let Test::Large(workloads) = rule.test else { return Vec::new() };
    workloads.iter().map(|load| (format!("{}-{}", rule.name, load.name), load.input(load.size, seed))).collect()
}

fn random(game: Game, seed: u64) -> Vec<Named> {
    const COUNT: usize = 10;
    SMALL.take(COUNT).chain(MEDIUM.take(COUNT)).map(|index| ("random".into(), trial(game, seed, index))).collect()
}
