//! Drives a session with the solutions under `programs/`, in this process and without a clock.

use std::panic::{AssertUnwindSafe, catch_unwind};

use landgrab::input::Game;
use landgrab::judge::session::{Build, Driver, Ending, Options, Outcome, Report, RunRequest, Session};

use crate::solutions::{OutOfTime, Run};

/// At this rate a linear solution takes a few seconds at full size, as Python does.
const WORK_PER_MILLI: f64 = 1000.0;

pub fn run(game: Game, switches: &str, input: &str, limit_millis: f64) -> Outcome {
    let work = (limit_millis * WORK_PER_MILLI) as usize;
    let run = Run::new(switches, work);
    let result = catch_unwind(AssertUnwindSafe(|| run.solve(game.id(), input)));
    let millis = (work - run.work_left.get()) as f64 / WORK_PER_MILLI;
    let ended = |ending, millis| Outcome { ending, millis, ..Outcome::printed(String::new()) };
    match result {
        Ok(output) => Outcome { millis, ..Outcome::printed(output) },
        Err(panic) if panic.is::<OutOfTime>() => ended(Ending::TimedOut, limit_millis),
        Err(_) => ended(Ending::Crashed { how: "panicked".into() }, millis),
    }
}

/// The report, and every request that led to it.
pub fn drive(options: Options, mut program: impl FnMut(&RunRequest) -> Outcome) -> (Report, Vec<RunRequest>) {
    let mut session = Session::new(options);
    let mut requests = Vec::new();
    while let Some(request) = session.request() {
        session.tell(program(&request));
        requests.push(request);
    }
    (session.report().unwrap().clone(), requests)
}

pub fn test_with(options: Options, switches: &str) -> (Report, Vec<RunRequest>) {
    let game = options.game;
    drive(options, |request| {
        run(game, if request.build == Build::Reference { "" } else { switches }, &request.input, request.limit_millis)
    })
}

pub fn test(game: Game, switches: &str) -> Report {
    test_with(Options::new(game, Driver::Native), switches).0
}

pub fn rule(report: &Report) -> &str {
    report.rule.map_or("none", |rule| rule.name)
}
