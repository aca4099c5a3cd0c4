//! The rules as a list to tick off.

use serde::Serialize;

use super::tester::Judgement;
use crate::input::Game;
use crate::judge::rules::{self, Rule};

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(rename = "TestProgress"))]
pub struct Progress {
    /// Such as "Rules" or "Shrinking".
    pub activity: &'static str,
    /// Of `total`, which is 0 where it is not known.
    pub done: usize,
    pub total: usize,
    /// By hand, how the last paste went.
    pub remark: Option<&'static str>,
    pub checklist: Vec<Check>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Check {
    pub name: &'static str,
    pub sentence: &'static str,
    pub state: CheckState,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum CheckState {
    NotReached,
    Kept,
    Broken,
    /// Some of its inputs could not be run.
    Skipped,
}

impl Check {
    fn of(rule: &Rule) -> Self {
        Self { name: rule.name, sentence: rule.sentence, state: CheckState::NotReached }
    }
}

impl Progress {
    pub(super) fn new(game: Game) -> Self {
        let rules = rules::of(game).iter().chain([rules::full_size(game), rules::time(game)]);
        Self { activity: "", done: 0, total: 0, remark: None, checklist: rules.map(Check::of).collect() }
    }

    pub(super) fn count_paste(&mut self, judgement: Judgement) {
        self.done += 1;
        if self.total > 0 {
            self.total = self.total.max(self.done + 1);
        }
        self.remark = Some(match judgement {
            Judgement::Right => "That output was right.",
            Judgement::Wrong => "That output was wrong.",
            _ => "That run failed.",
        });
    }

    pub(super) fn mark(&mut self, name: &str, state: CheckState) {
        if let Some(item) = self.checklist.iter_mut().find(|item| item.name == name) {
            item.state = state;
        }
    }

    /// Some rules, such as the memory limit, are listed only once broken. They go after the rules that were reached.
    pub(super) fn mark_broken(&mut self, rule: &Rule) {
        if self.checklist.iter().all(|item| item.name != rule.name) {
            let reached = self.checklist.iter().take_while(|item| item.state != CheckState::NotReached).count();
            self.checklist.insert(reached, Check::of(rule));
        }
        self.mark(rule.name, CheckState::Broken);
    }
}
