//! Asking for runs, and judging each.

use std::cell::{RefCell, RefMut};
use std::collections::VecDeque;
use std::future::poll_fn;
use std::rc::Rc;
use std::task::Poll;

use super::limits::limit_of_run;
use super::{Build, CheckState, Driver, Ending, Memory, Options, Outcome, Progress, RunRequest};
use crate::input::Input;
use crate::input::answer::Answer;
use crate::judge::compare::{compare, tokens};
use crate::judge::diagnosis::{Witness, form};
use crate::judge::trials::{SMALL_CELLS, cells};

/// A correct Python solution keeps within both limits. Small inputs get the shorter, so that a hang is found sooner.
const SMALL_LIMIT_MILLIS: f64 = 3000.0;
pub const LARGE_LIMIT_MILLIS: f64 = 10_000.0;

/// What the test's `async` function shares with the [`Session`](super::Session) that polls it.
pub struct Mailbox {
    pub requests: VecDeque<RunRequest>,
    pub outcome: Option<Outcome>,
    pub progress: Progress,
    pub jobs: usize,
}

impl Mailbox {
    pub fn new(options: &Options) -> Self {
        let jobs = options.jobs.unwrap_or(1).max(1);
        Self { requests: VecDeque::new(), outcome: None, progress: Progress::new(options.game), jobs }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Judgement {
    Right,
    /// The runtime cannot run the program on this large input, and the test goes on without it.
    LeftOut,
    /// The runtime cannot run the program even on this small input, so the test ends.
    Untestable,
    Wrong,
    Crash,
    Flood,
    TimeOut,
    OverMemory,
}

/// An input and what the program made of it.
#[derive(Clone)]
pub struct Case {
    pub input: Input,
    pub expected: Answer,
    pub outcome: Outcome,
    pub judgement: Judgement,
    pub limit_millis: f64,
}

impl Case {
    pub fn fails(&self) -> bool {
        !matches!(self.judgement, Judgement::Right | Judgement::LeftOut)
    }

    pub fn fails_like(&self, other: &Self) -> bool {
        self.judgement == other.judgement
            && (self.judgement != Judgement::Crash || self.outcome.ending == other.outcome.ending)
    }

    pub fn prints_like(&self, other: &Self) -> bool {
        tokens(&self.outcome.output).eq(tokens(&other.outcome.output))
    }

    /// What is wrong with a wrong answer, other than its numbers.
    pub fn fault(&self) -> Option<form::Fault> {
        (self.judgement == Judgement::Wrong).then(|| form::fault(&self.expected, &self.outcome.output))?
    }
}

/// What the runs so far add up to.
#[derive(Default)]
pub struct Record {
    pub passed: usize,
    pub left_out: usize,
    pub slowest_millis: f64,
    /// After how long an input was stopped that is not held against the program.
    pub stopped_millis: Option<f64>,
    pub peak: Option<Memory>,
    pub witnesses: Vec<Witness>,
    /// Sentences for the report on what was left out.
    pub omissions: Vec<String>,
}

pub struct Tester {
    pub options: Options,
    pub record: Record,
    /// The time limit above [`SMALL_CELLS`], unless the options give one.
    pub large_limit_millis: f64,
    pub reference: Reference,
    mailbox: Rc<RefCell<Mailbox>>,
    requests_made: u32,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Reference {
    NotRun,
    Failed,
    TookMillis(f64),
}

impl Tester {
    pub fn new(options: Options, mailbox: Rc<RefCell<Mailbox>>) -> Self {
        let record = Record::default();
        let reference = Reference::NotRun;
        Self { options, record, large_limit_millis: LARGE_LIMIT_MILLIS, reference, mailbox, requests_made: 0 }
    }

    pub fn is_by_hand(&self) -> bool {
        self.options.driver == Driver::ByHand
    }

    pub fn progress(&self) -> RefMut<'_, Progress> {
        RefMut::map(self.mailbox.borrow_mut(), |mailbox| &mut mailbox.progress)
    }

    /// Starts an activity of `total` parts, or 0 if that is not known.
    pub fn announce(&self, activity: &'static str, total: usize) {
        let mut progress = self.progress();
        progress.activity = activity;
        progress.done = 0;
        progress.total = total;
    }

    /// Marks a check as kept, or as skipped if the count of inputs left out has grown from `left_out`.
    pub fn tick(&self, name: &str, left_out: usize) {
        self.progress()
            .mark(name, if self.record.left_out == left_out { CheckState::Kept } else { CheckState::Skipped });
    }

    pub fn halve_jobs(&self) {
        let jobs = &mut self.mailbox.borrow_mut().jobs;
        *jobs = jobs.div_ceil(2);
    }

    pub fn limit_millis(&self, input: &Input) -> f64 {
        let default = if cells(input) <= SMALL_CELLS { SMALL_LIMIT_MILLIS } else { self.large_limit_millis };
        self.options.time_limit_millis.unwrap_or(default)
    }

    pub async fn run(&mut self, input: &Input) -> Case {
        self.run_for(input, self.limit_millis(input)).await
    }

    /// Lets the program run for `millis`, which may be more or less than the limit that it is held to.
    pub async fn run_for(&mut self, input: &Input, millis: f64) -> Case {
        self.post(input.to_string(), millis, Build::Plain);
        let outcome = self.outcome().await;
        self.judge(input, outcome)
    }

    /// Whether the program gives `input`'s answer for another text.
    pub async fn passes_rewritten(&mut self, input: &Input, text: String) -> bool {
        self.post(text, self.limit_millis(input), Build::Plain);
        let outcome = self.outcome().await;
        outcome.ending == Ending::Exited && compare(&Answer::of(input), &outcome.output).is_none()
    }

    /// A run that is not judged, and counts for nothing in the record.
    pub async fn run_build(&mut self, build: Build, input: &Input, millis: f64) -> Outcome {
        self.post(input.to_string(), millis, build);
        self.outcome().await
    }

    /// The first of `inputs` that fails, with its index. They are all posted at once, so a driver may run ahead.
    pub async fn first_failure(&mut self, inputs: &[Input], is_counted: bool) -> Option<(usize, Case)> {
        for input in inputs {
            self.post(input.to_string(), self.limit_millis(input), Build::Plain);
        }
        for (index, input) in inputs.iter().enumerate() {
            let outcome = self.outcome().await;
            let case = self.judge(input, outcome);
            if case.fails() {
                self.mailbox.borrow_mut().requests.clear();
                return Some((index, case));
            }
            self.progress().done += usize::from(is_counted);
        }
        None
    }

    fn post(&mut self, text: String, limit_millis: f64, build: Build) {
        self.requests_made += 1;
        let request = RunRequest { id: self.requests_made, input: text.into(), limit_millis, build };
        self.mailbox.borrow_mut().requests.push_back(request);
    }

    async fn outcome(&self) -> Outcome {
        poll_fn(|_| self.mailbox.borrow_mut().outcome.take().map_or(Poll::Pending, Poll::Ready)).await
    }

    fn judge(&mut self, input: &Input, mut outcome: Outcome) -> Case {
        if let (Ending::Crashed { .. }, Some(reason)) = (&outcome.ending, limit_of_run(&outcome.errors)) {
            outcome.ending = Ending::Unsupported { reason };
        }
        let expected = Answer::of(input);
        let limit_millis = self.limit_millis(input);
        let used = outcome.memory.filter(|memory| !memory.is_upper_bound).map(|memory| memory.bytes);
        let is_over_memory = used.zip(self.options.memory_limit_bytes).is_some_and(|(used, limit)| used > limit);
        let judgement = match outcome.ending {
            Ending::Unsupported { .. } if cells(input) <= SMALL_CELLS => Judgement::Untestable,
            Ending::Unsupported { .. } => Judgement::LeftOut,
            Ending::Flooded => Judgement::Flood,
            Ending::TimedOut => Judgement::TimeOut,
            Ending::Crashed { .. } | Ending::Undefined { .. } | Ending::TooNarrow { .. } => Judgement::Crash,
            Ending::Exited if compare(&expected, &outcome.output).is_some() => Judgement::Wrong,
            Ending::Exited if outcome.millis > limit_millis => Judgement::TimeOut,
            Ending::Exited if is_over_memory => Judgement::OverMemory,
            Ending::Exited => Judgement::Right,
        };
        let case = Case { input: input.clone(), expected, outcome, judgement, limit_millis };
        self.record.add(&case);
        if self.is_by_hand() {
            self.progress().count_paste(judgement);
        }
        case
    }
}

impl Record {
    pub fn omit(&mut self, reason: String) {
        self.left_out += 1;
        if !self.omissions.contains(&reason) {
            self.omissions.push(reason);
        }
    }

    fn add(&mut self, case: &Case) {
        /// Few and small enough for every variant of every mistake to be tried on them all.
        const MAX_WITNESSES: usize = 1500;
        const MAX_WITNESS_CELLS: usize = 50;
        if case.judgement == Judgement::Right {
            self.passed += 1;
            self.slowest_millis = self.slowest_millis.max(case.outcome.millis);
            self.peak = self.peak.max(case.outcome.memory);
        }
        if let Ending::Unsupported { reason } = &case.outcome.ending {
            self.omit(reason.clone());
        }
        if case.outcome.ending == Ending::Exited
            && self.witnesses.len() < MAX_WITNESSES
            && cells(&case.input) <= MAX_WITNESS_CELLS
            && let Some(scores) = form::claimed_scores(&case.expected, &case.outcome.output)
        {
            self.witnesses.push(Witness { input: case.input.clone(), right: case.expected.scores.clone(), scores });
        }
    }
}
