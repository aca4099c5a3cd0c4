//! Testing by the user's own pastes: a few inputs that each hold many rules' boards, and after a miss, half as many
//! suspects with each paste. A paste can be a slip, so no verdict rests on one output.

use std::ops::ControlFlow::{Break, Continue};

use super::bug::{Bug, Hunt};
use super::rule_test::test_rule;
use super::tester::{Case, Judgement, Tester};
use super::{CheckState, ladder};
use crate::input::Game;
use crate::judge::compare::compare;
use crate::judge::pack::{Digest, Member, Pack};
use crate::judge::rules::{self, Rule};

/// A larger input would be hard to paste.
pub const MAX_CELLS: usize = 2500;
/// After a miss. Whatever naming the rule leaves of these goes on making its board smaller.
const MAX_PASTES: usize = 5;
const NARROWING: &str = "Finding the rule: input";

pub async fn hunt(tester: &mut Tester) -> Hunt {
    let Digest { basics, screens, packs } = Digest::of(tester.options.game, tester.options.seed);
    let total = screens.len() + packs.len();
    let announce = |tester: &Tester, done| {
        tester.announce("Input", total);
        tester.progress().done = done;
    };
    for (index, (symmetry, screen)) in screens.iter().enumerate() {
        announce(tester, index);
        let case = tester.run(screen).await;
        if case.fails() {
            climb_ladder(tester, *symmetry).await?;
            rule_out_slip(tester, &case).await?;
        }
    }
    tick(tester, basics);
    for (index, members) in packs.iter().enumerate() {
        announce(tester, screens.len() + index);
        let case = tester.run(&Pack::of(members).input).await;
        if case.fails() {
            narrow(tester, members, &case).await?;
            rule_out_slip(tester, &case).await?;
        }
        let is_finished = |member: &&Member| packs.get(index + 1).is_none_or(|next| next[0].rule != member.rule);
        tick(tester, members.iter().filter(is_finished).filter_map(|member| member.rule));
    }
    tick(tester, &rules::of(tester.options.game)[..2]);
    for item in tester.progress().checklist.iter_mut().filter(|item| item.state == CheckState::NotReached) {
        item.state = CheckState::Skipped;
    }
    tester.record.omissions.push("Large inputs, time and memory cannot be tested by hand.".into());
    Continue(())
}

/// Whether one more run may be asked for, only to make a report better.
pub fn may_ask(tester: &Tester) -> bool {
    let progress = tester.progress();
    !tester.is_by_hand() || (progress.activity == NARROWING && progress.done < MAX_PASTES)
}

pub async fn ask_again(tester: &mut Tester, case: &Case) -> Case {
    tester.announce("Once more, in case that was a slip", 0);
    tester.run(&case.input).await
}

/// For a miss that no smaller input has borne out.
async fn rule_out_slip(tester: &mut Tester, case: &Case) -> Hunt {
    let again = ask_again(tester, case).await;
    if again.fails() { Break(Bug::new(again, None)) } else { Continue(()) }
}

fn tick(tester: &Tester, rules: impl IntoIterator<Item = &'static Rule>) {
    rules.into_iter().for_each(|rule| tester.tick(rule.name, 0));
}

async fn climb_ladder(tester: &mut Tester, symmetry: usize) -> Hunt {
    tester.announce(NARROWING, MAX_PASTES);
    let rungs = ladder::rungs(symmetry);
    let mut low = 0;
    let mut high = rungs.len();
    let mut failure = None;
    while low < high {
        let middle = low.midpoint(high);
        let case = tester.run(&rungs[middle].1).await;
        if case.fails() {
            failure = Some(case);
            high = middle;
        } else {
            low = middle + 1;
        }
    }
    let Some(mut case) = failure else { return Continue(()) };
    tick(tester, rungs[..high].iter().map(|rung| rung.0));
    let rule = rungs[high].0;
    if let Some(own) = rule.boards(Game::Kilani).first().filter(|&own| *own != case.input) {
        case = Some(tester.run(own).await).filter(Case::fails).unwrap_or(case);
    }
    // The rungs have told this rule from the others, which its own board alone could not.
    Break(Box::new(Bug {
        blamed: Some(rule).filter(|_| high > 0 && case.fault().is_none()),
        ..*Bug::new(case, Some(rule))
    }))
}

/// Finds the first rule of `members` whose boards fail, given that together they failed as `case`.
async fn narrow(tester: &mut Tester, members: &[Member], case: &Case) -> Hunt {
    tester.announce(NARROWING, MAX_PASTES);
    let game = tester.options.game;
    // A pack also tests what packing itself needs, which is what is left if its boards pass apart.
    let of_packing: &[_] = match game {
        Game::Influence => &["data-sets"],
        Game::Kilani => &["whole-frontier", "nine-players"],
    };
    let boards_of =
        |rule: &'static Rule| rule.boards(game).into_iter().map(move |input| Member { rule: Some(rule), input });
    let last_suspects = of_packing.iter().filter_map(|name| rules::named(game, name)).flat_map(boards_of).collect();
    for suspects in [involved(members, case), last_suspects] {
        let Some((boards, case)) = find_rule(tester, suspects).await else { continue };
        let Some(case) = find_board(tester, &boards, case).await else { continue };
        let rule = boards[0].rule;
        // Nothing has shown yet that the program reads and prints at all.
        if game == Game::Influence && rule == members[0].rule {
            test_rule(tester, &rules::of(game)[0]).await?;
        }
        tick(tester, &rules::of(game)[..2]);
        tick(tester, members.iter().take_while(|member| member.rule != rule).filter_map(|member| member.rule));
        return Break(Bug::new(case, rule));
    }
    Continue(())
}

/// Halves the rules, until the boards of one are seen to fail.
async fn find_rule(tester: &mut Tester, mut suspects: Vec<Member>) -> Option<(Vec<Member>, Case)> {
    while !suspects.is_empty() {
        let rules: Vec<_> = suspects.chunk_by(|a, b| a.rule == b.rule).map(<[_]>::len).collect();
        let half = &rules[..(rules.len() / 2).max(1)];
        let others = suspects.split_off(half.iter().sum());
        let case = tester.run(&Pack::of(&suspects).input).await;
        if !case.fails() {
            suspects = others;
        } else if half.len() == 1 {
            return Some((suspects, case));
        } else {
            suspects = involved(&suspects, &case);
        }
    }
    None
}

/// Halves one rule's boards, which failed as `case`, and gives the smallest failure. None if they all pass apart.
async fn find_board(tester: &mut Tester, boards: &[Member], mut case: Case) -> Option<Case> {
    let mut is_alone = boards.len() == 1;
    let mut suspects = involved(boards, &case);
    // In Influence only a single board tells its rule from that of data sets.
    while !is_alone && (may_ask(tester) || tester.options.game == Game::Influence) {
        let others = suspects.split_off(suspects.len().div_ceil(2));
        let half = tester.run(&Pack::of(&suspects).input).await;
        if half.fails() {
            is_alone = suspects.len() == 1;
            suspects = involved(&suspects, &half);
            case = half;
        } else if others.is_empty() {
            return None;
        } else {
            suspects = others;
        }
    }
    Some(case)
}

/// Those of `members` that have a part in the first wrong number, or all if the run failed in another way.
fn involved(members: &[Member], case: &Case) -> Vec<Member> {
    let pack = Pack::of(members);
    let difference = compare(&case.expected, &case.outcome.output).filter(|_| case.judgement == Judgement::Wrong);
    let is_involved = |index| difference.as_ref().is_none_or(|difference| pack.involves(index, difference));
    (0..members.len()).filter(|&index| is_involved(index)).map(|index| members[index].clone()).collect()
}
