//! Testing by the user's own pastes: a few inputs that each hold many rules' boards, and after a miss, fewer and
//! fewer of those boards until one is left.

use std::ops::ControlFlow::{Break, Continue};

use super::CheckState;
use super::bug::{Bug, Hunt};
use super::checklist::RANDOM;
use super::pack::{Member, Pack};
use super::rule_test::test_rule;
use super::tester::{Case, Judgement, Tester};
use crate::input::{Game, Input};
use crate::judge::compare::compare;
use crate::judge::rules::notation::{parse, symmetries};
use crate::judge::rules::{self, Rule, Test};
use crate::judge::trials::{SMALL, trial};

/// A larger input would be hard to paste.
pub const MAX_CELLS: usize = 2500;

/// Packing relies on Kilani's first rules, such as that walls block, so one board tests them all beforehand.
const KILANI_BASICS: &str = "1 3 2 1: .1.#.#2. ...##.#. 1.1#3#.. ###...## .#1#..#4 ##.###.#";
const LAST_KILANI_BASIC: &str = "no-wrapping";
/// What is left to blame when a data set is wrong in a file, but right alone.
const INFLUENCE_FILES: &str = "data-sets";

pub async fn hunt(tester: &mut Tester) -> Hunt {
    let game = tester.options.game;
    let all = rules::of(game);
    let (screens, basics) = match game {
        Game::Influence => (Vec::new(), 0),
        Game::Kilani => {
            let turned = symmetries(&parse(game, KILANI_BASICS));
            let last = all.iter().position(|rule| rule.name == LAST_KILANI_BASIC);
            (vec![turned[0].clone(), turned[turned.len() - 1].clone()], last.map_or(0, |last| last + 1))
        }
    };
    let packs = group(members(game, tester.options.seed, &all[basics..]));
    tester.announce("Inputs", screens.len() + packs.len());
    for screen in &screens {
        let case = tester.run(screen).await;
        if case.fails() {
            return one_by_one(tester, &all[..basics], case).await;
        }
        tester.progress().done += 1;
    }
    all[..basics].iter().for_each(|rule| tester.tick(rule.name, 0));
    for (index, members) in packs.iter().enumerate() {
        let case = run(tester, members).await;
        if case.fails() {
            return narrow(tester, members, case).await;
        }
        let is_finished = |member: &&Member| packs.get(index + 1).is_none_or(|next| next[0].rule != member.rule);
        tick(tester, members.iter().filter(is_finished));
        tester.progress().done += 1;
    }
    for name in [rules::READS_INPUT, rules::ANSWER_ONLY] {
        tester.tick(name, 0);
    }
    for item in tester.progress().checklist.iter_mut().filter(|item| item.state == CheckState::NotReached) {
        item.state = CheckState::Skipped;
    }
    tester.record.omissions.push("Large inputs, time and memory cannot be tested by hand.".into());
    Continue(())
}

fn tick<'a>(tester: &Tester, members: impl Iterator<Item = &'a Member>) {
    members.for_each(|member| tester.tick(member.rule.map_or(RANDOM, |rule| rule.name), 0));
}

fn members(game: Game, seed: u64, rules: &'static [Rule]) -> Vec<Member> {
    let mut members: Vec<Member> = Vec::new();
    for rule in rules {
        let inputs = match rule.test {
            Test::All(_) | Test::FirstPlayer(_) | Test::Underlying(..) => {
                rule.boards(game).iter().flat_map(orientations).collect()
            }
            // A path that is longer than a pack's sides, yet easy to paste.
            Test::Large([first, ..]) if game == Game::Kilani && rule.name != rules::LARGEST_SIDE => {
                vec![first.input(150, seed)]
            }
            Test::Any(_) | Test::Large(_) | Test::Always => Vec::new(),
        };
        members.extend(inputs.into_iter().map(|input| Member { rule: Some(rule), input }));
    }
    if game == Game::Influence {
        members.extend(SMALL.take(10).map(|index| Member { rule: None, input: trial(game, seed, index) }));
    }
    members
}

/// The order in which a Kilani program tries the directions can hide a bug on a board with room to turn.
fn orientations(input: &Input) -> Vec<Input> {
    match input {
        Input::Kilani(board) if board.size().rows > 1 => symmetries(input).into_iter().step_by(3).collect(),
        Input::Kilani(_) | Input::Influence(_) => vec![input.clone()],
    }
}

/// Splits the members, in order, into as few packs as hold them.
fn group(members: Vec<Member>) -> Vec<Vec<Member>> {
    let mut packs: Vec<Vec<Member>> = Vec::new();
    for member in members {
        let fits =
            |pack: &&mut Vec<Member>| Pack::of(&[pack.as_slice(), std::slice::from_ref(&member)].concat()).is_some();
        match packs.last_mut().filter(fits) {
            Some(pack) => pack.push(member),
            None => packs.push(vec![member]),
        }
    }
    packs
}

fn pack(members: &[Member]) -> Pack {
    Pack::of(members).expect("some of a pack's members need no more players than all of them")
}

async fn run(tester: &mut Tester, members: &[Member]) -> Case {
    tester.run(&pack(members).input).await
}

/// Tries each rule's first board, then the others. If none fails, `case` is all that there is to show.
async fn one_by_one(tester: &mut Tester, rules: &'static [Rule], case: Case) -> Hunt {
    let unexplained = Bug::new(case, None);
    if unexplained.has_right_numbers() {
        return Break(unexplained);
    }
    tester.announce("Narrowing it down", 0);
    for is_first in [true, false] {
        for rule in rules {
            if matches!(rule.test, Test::Any(_)) {
                if is_first {
                    test_rule(tester, rule).await?;
                }
                continue;
            }
            let boards = rule.boards(tester.options.game);
            let (first, others) = boards.split_at(boards.len().min(1));
            if let Some((_, case)) = tester.first_failure(if is_first { first } else { others }, false).await {
                return Break(Bug::new(case, Some(rule)));
            }
            if !matches!(rule.test, Test::Large(_)) {
                tester.tick(rule.name, 0);
            }
        }
    }
    Break(unexplained)
}

/// Finds the first of `members` that fails alone, given that together they failed as `case`.
async fn narrow(tester: &mut Tester, members: &[Member], mut case: Case) -> Hunt {
    let game = tester.options.game;
    tester.announce("Narrowing it down", 0);
    let mut suspects = members.to_vec();
    if case.judgement == Judgement::Wrong
        && let Some(difference) = compare(&case.expected, &case.outcome.output)
    {
        let whole = pack(members);
        let involved = members.iter().enumerate().filter(|&(index, _)| whole.involves(index, &difference));
        suspects = involved.map(|(_, member)| member.clone()).collect();
    }
    while suspects.len() > 1 {
        let second_half = suspects.split_off(suspects.len() / 2);
        let first_half = run(tester, &suspects).await;
        if first_half.fails() { case = first_half } else { suspects = second_half }
    }
    let Member { rule, input } = &suspects[0];
    let alone = if case.input == *input { case.clone() } else { tester.run(input).await };
    let all = rules::of(game);
    match game {
        // Nothing has shown yet that the program reads and prints at all.
        Game::Influence if *rule == members[0].rule => test_rule(tester, &all[0]).await?,
        Game::Influence => tester.tick(all[0].name, 0),
        // The packing itself brought the bug out, say by having nine players.
        Game::Kilani if !alone.fails() => {
            let first = all.iter().position(|rule| Some(rule) == members[0].rule).unwrap_or(0);
            return one_by_one(tester, &all[first..], case).await;
        }
        Game::Kilani => {}
    }
    tester.tick(rules::ANSWER_ONLY, 0);
    tick(tester, members.iter().take_while(|member| member.rule != *rule));
    Break(if alone.fails() { Bug::new(alone, *rule) } else { Bug::new(case, rules::named(game, INFLUENCE_FILES)) })
}
