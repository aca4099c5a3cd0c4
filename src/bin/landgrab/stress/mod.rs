//! From a program to the smallest board that breaks it: hunt, shrink, diagnose, report.

mod advice;
mod diagnose;
mod hunt;
mod process;
mod reduce;
mod report;
mod save;
mod tester;

use std::ffi::OsString;
use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::process::ExitCode;
use std::time::Duration;

use landgrab::input::Game;

use crate::check::draw;
use crate::link::Page;
use crate::{Failure, files, time_limit};
use hunt::Outcome;
use process::{Halt, Program};
use tester::Tester;

const EXAMPLES: &str = "\
Examples:
  landgrab stress kilani -- ./solution
  landgrab stress influence --seed 2 --save bug.in -- python3 solution.py
  landgrab stress kilani --time-limit 2 -- java -cp . Main

Exit status: 0 no difference, 1 the program failed, 2 bad usage, 130 interrupted.";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// The game that the program solves
    game: Game,
    /// Chooses the inputs
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
    /// Where to write the failing input [default: a new file, GAME-failure.in]
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
    /// How long one run may take [default: 10, and 3 on inputs of up to 30 cells]
    #[arg(long, value_name = "SECONDS", value_parser = |text: &str| time_limit::parse(text, 0.001))]
    time_limit: Option<Duration>,
    /// How many copies of the program run at once [default: one for each core]
    #[arg(long, value_name = "N")]
    jobs: Option<NonZeroUsize>,
    #[command(flatten)]
    page: Page,
    /// The program and its arguments, run without a shell; it reads standard input
    #[arg(last = true, required = true, value_name = "PROGRAM")]
    command: Vec<OsString>,
}

pub fn run(args: &Args) -> Result<ExitCode, Failure> {
    const INTERRUPTED: u8 = 130;
    if let Some(path) = &args.save {
        save::check_destination(path)?;
    }
    process::catch_interrupts()?;
    match investigate(args) {
        Ok(status) => Ok(status),
        Err(Halt::Failed(failure)) => Err(failure),
        Err(Halt::Interrupted) => {
            files::note("interrupted");
            Ok(ExitCode::from(INTERRUPTED))
        }
    }
}

fn investigate(args: &Args) -> Result<ExitCode, Halt> {
    const MOST_JOBS: usize = 256;
    let tester = Tester::new(Program::new(&args.command), args.game, args.seed, args.time_limit);
    let jobs = args.jobs.or_else(|| std::thread::available_parallelism().ok()).map_or(1, NonZeroUsize::get);
    let found = match hunt::hunt(&tester, jobs.min(MOST_JOBS))? {
        Outcome::Found(found) => found,
        Outcome::Passed(pass) => {
            drop(tester);
            draw::print(&report::pass(&pass, args.seed))?;
            return Ok(ExitCode::SUCCESS);
        }
    };
    let reduction = reduce::reduce(&tester, &found)?;
    let suspects = diagnose::diagnose(&tester, &found, &reduction)?;
    drop(tester);

    let smallest = &reduction.smallest;
    let saved = save::save(&smallest.input, args.save.as_deref());
    let mut text = report::failure(&found, smallest, suspects.as_ref());
    text += &report::trail(args.seed, &found, saved.as_deref().ok(), args.page.link(&smallest.input));
    draw::print(&text)?;
    saved?;
    Ok(ExitCode::FAILURE)
}
