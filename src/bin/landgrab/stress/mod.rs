//! Runs a program for a [`Session`], which holds all the testing logic, and prints its report.

mod advice;
mod c_family;
mod capture;
mod checked;
mod drive;
mod java;
mod pause;
mod process;
mod report;
mod resources;
mod save;
mod source;
mod tools;

use std::ffi::OsString;
use std::num::{NonZeroU32, NonZeroUsize};
use std::path::PathBuf;
use std::process::ExitCode;
use std::time::Duration;

use landgrab::input::Game;
use landgrab::judge::session::{Driver, Options, Report, Session, Verdict};

use crate::check::draw;
use crate::link::Page;
use crate::stderr::write_stderr;
use crate::{Failure, files, progress, time_limit};
use process::Halt;
use report::Reproduction;

const EXAMPLES: &str = "\
Examples:
  landgrab stress kilani -- solution.cpp
  landgrab stress influence --seed 2 --save bug.in -- python3 solution.py
  landgrab stress kilani --time-limit 2 --memory-limit 256 -- ./solution

Exit status: 0 no difference, 1 the program failed, 2 bad usage or not tested, 130 interrupted.";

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
    /// Fail a run whose peak memory is over this [default: only warn, over the judges' limit]
    #[arg(long, value_name = "MB")]
    memory_limit: Option<NonZeroU32>,
    /// Print the report as one JSON object
    #[arg(long)]
    json: bool,
    /// How many copies of the program run at once [default: one for each core]
    #[arg(long, value_name = "N")]
    jobs: Option<NonZeroUsize>,
    #[command(flatten)]
    page: Page,
    /// A source file (.cpp, .c, .py, .java, .js, .rs), or a program and its arguments, run without a shell
    #[arg(last = true, required = true, value_name = "PROGRAM")]
    command: Vec<OsString>,
}

pub fn run(args: &Args) -> Result<ExitCode, Failure> {
    const INTERRUPTED: u8 = 130;
    if args.memory_limit.is_some() && !resources::MEASURES_MEMORY {
        return Err(Failure::new("--memory-limit is not available on this system"));
    }
    if let Some(path) = &args.save {
        save::check_destination(path, source::code_files(&args.command))?;
    }
    process::catch_interrupts()?;
    resources::raise_stack_limit();
    let report = match test(args) {
        Ok(report) => report,
        Err(Halt::NotTested(reason)) => Report::not_tested(reason),
        Err(Halt::Failed(failure)) => return Err(failure),
        Err(Halt::Interrupted) => {
            write_stderr("interrupted");
            return Ok(ExitCode::from(INTERRUPTED));
        }
    };
    print(&report, args)?;
    Ok(ExitCode::from(match report.verdict {
        Verdict::NoDifference => 0,
        Verdict::NotTested => 2,
        _ => 1,
    }))
}

fn test(args: &Args) -> Result<Report, Halt> {
    const MAX_JOBS: usize = 256;
    let builds = progress::during("Building", || source::prepare(&args.command))?;
    let jobs = args.jobs.or_else(|| std::thread::available_parallelism().ok()).map_or(1, NonZeroUsize::get);
    let options = Options {
        seed: args.seed,
        time_limit_millis: args.time_limit.map(|limit| limit.as_secs_f64() * 1000.0),
        memory_limit_bytes: args.memory_limit.map(|megabytes| u64::from(megabytes.get()) << 20),
        jobs: Some(jobs.min(MAX_JOBS)),
        has_checked_build: builds.checked.is_some(),
        ..Options::new(args.game, Driver::Native)
    };
    drive::drive(Session::new(options), &builds)
}

/// The report is printed even if its input cannot be saved.
fn print(report: &Report, args: &Args) -> Result<(), Failure> {
    let input = report.evidence.as_ref().map(|evidence| &evidence.input);
    let saved = input.map(|input| save::save(input, args.save.as_deref())).transpose();
    let reproduction = Reproduction {
        seed: args.seed,
        saved: saved.as_ref().ok().and_then(Option::as_deref),
        link: input.and_then(|input| args.page.link(input)),
    };
    if args.json {
        files::write_stdout(&report::json(report, &reproduction))?;
    } else {
        draw::print(&report::text(report, &reproduction))?;
    }
    saved.map(drop)
}
