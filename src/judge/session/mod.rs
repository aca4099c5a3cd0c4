//! The test of a program, as a state machine that says which input to run next and is told the outcome.
//!
//! ```
//! # use landgrab::{input::Game, judge::session::*};
//! let mut session = Session::new(Options::new(Game::Kilani, Driver::ByHand));
//! while let Some(request) = session.request() {
//!     let output = landgrab::solve(&*request.input).unwrap();
//!     session.tell(Outcome::printed(output));
//! }
//! assert_eq!(session.report().unwrap().verdict, Verdict::NoDifference);
//! ```
//!
//! Inside, the test is one `async` function that waits for each outcome, so it reads from top to bottom. Nothing but
//! [`Session::tell`] ever wakes it, and it needs no runtime.

mod blame;
mod bug;
mod by_hand;
mod checked;
mod checklist;
mod confirm;
mod hunt;
mod ladder;
mod large;
mod limits;
mod protocol;
mod reduce;
mod report;
mod resources;
mod rule_test;
mod survey;
mod tester;

use std::cell::RefCell;
use std::pin::Pin;
use std::rc::Rc;
use std::task::{Context, Poll, Waker};

pub use checklist::{Check, CheckState, Progress};
pub use limits::limit_of_build;
pub use protocol::{Build, Driver, Ending, MAX_OUTPUT, Memory, Options, Outcome, Retry, RunRequest, Verdict};
pub use report::{Evidence, Report};
use tester::{Mailbox, Tester};

pub struct Session {
    mailbox: Rc<RefCell<Mailbox>>,
    test: Pin<Box<dyn Future<Output = Report>>>,
    report: Option<Report>,
}

impl Session {
    pub fn new(options: Options) -> Self {
        let mailbox = Rc::new(RefCell::new(Mailbox::new(&options)));
        let test = Box::pin(hunt::test(Tester::new(options, Rc::clone(&mailbox))));
        let mut session = Self { mailbox, test, report: None };
        session.advance();
        session
    }

    /// The run to make now, or none once the report is ready.
    pub fn request(&self) -> Option<RunRequest> {
        self.mailbox.borrow().requests.front().cloned()
    }

    /// Up to `count` runs, from [`Self::request`] on, that will be asked for if all before them pass. A driver may make
    /// [`Self::jobs`] of them at once, but must end any run that leaves this list before it starts another.
    pub fn upcoming(&self, count: usize) -> Vec<RunRequest> {
        self.mailbox.borrow().requests.iter().take(count).cloned().collect()
    }

    /// Starts as [`Options::jobs`], and falls if the program times out only while other copies run.
    pub fn jobs(&self) -> usize {
        self.mailbox.borrow().jobs
    }

    /// Takes the outcome of [`Self::request`].
    pub fn tell(&mut self, outcome: Outcome) {
        if self.mailbox.borrow_mut().requests.pop_front().is_some() {
            self.mailbox.borrow_mut().outcome = Some(outcome);
            self.advance();
        }
    }

    pub fn progress(&self) -> Progress {
        self.mailbox.borrow().progress.clone()
    }

    pub fn report(&self) -> Option<&Report> {
        self.report.as_ref()
    }

    fn advance(&mut self) {
        if let Poll::Ready(report) = self.test.as_mut().poll(&mut Context::from_waker(Waker::noop())) {
            self.report = Some(report);
        }
    }
}
