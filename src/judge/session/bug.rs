use std::ops::ControlFlow;

use super::Verdict;
use super::checked::Violation;
use super::tester::{Case, Judgement};
use crate::input::Input;
use crate::judge::diagnosis::form::Fault;
use crate::judge::rules::{self, Rule};

/// The result of one part of a test: it breaks at the first bug, so that `?` ends the test there.
pub type Hunt = ControlFlow<Box<Bug>>;

/// A failing run, and what is known of it.
pub struct Bug {
    pub case: Case,
    pub verdict: Verdict,
    /// The rule whose input this is; none for a random board.
    pub tested: Option<&'static Rule>,
    /// Another rule, if the evidence points there.
    pub blamed: Option<&'static Rule>,
    /// The input that first failed, if it has been made smaller.
    pub original: Option<Input>,
    /// A run of the same input that went differently.
    pub other_run: Option<Case>,
    pub notes: Vec<String>,
    /// What a checked build met on this input.
    pub violation: Option<Violation>,
    pub is_retry: bool,
    /// The cause is known and is not one of the game's rules, so their boards would tell nothing more.
    pub is_everywhere: bool,
}

impl Bug {
    pub fn new(case: Case, tested: Option<&'static Rule>) -> Box<Self> {
        let (verdict, blamed) = match case.judgement {
            Judgement::Right | Judgement::LeftOut | Judgement::Wrong => (Verdict::WrongAnswer, None),
            Judgement::Untestable => (Verdict::NotTested, None),
            Judgement::Crash => (Verdict::Crash, None),
            Judgement::Flood => (Verdict::TooMuchOutput, None),
            Judgement::TimeOut => (Verdict::Hang, None),
            Judgement::OverMemory => (Verdict::TooMuchMemory, Some(&rules::MEMORY)),
        };
        Box::new(Self {
            case,
            verdict,
            tested,
            blamed,
            original: None,
            other_run: None,
            notes: Vec::new(),
            violation: None,
            is_retry: false,
            is_everywhere: false,
        })
    }

    pub fn rule(&self) -> Option<&'static Rule> {
        self.blamed.or(self.tested)
    }

    /// Whether the output has the right numbers, and only the text round them is wrong.
    pub fn has_right_numbers(&self) -> bool {
        self.case.fault().is_some_and(Fault::has_right_numbers)
    }

    /// Takes a smaller input that fails alike.
    pub fn shrink_to(&mut self, smaller: Case) {
        if smaller.input != self.case.input {
            let larger = std::mem::replace(&mut self.case, smaller);
            self.original.get_or_insert(larger.input);
        }
    }
}
