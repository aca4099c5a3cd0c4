//! The `landgrab` command.

mod check;
mod failure;
mod files;
mod generate;
mod link;
mod progress;
mod rereadable;
mod search;
mod solve;
mod stderr;
mod stress;
mod time_limit;
mod validate;

use std::process::ExitCode;

use clap::{CommandFactory, Parser};

use failure::Failure;

const EXAMPLES: &str = "\
Examples:
  landgrab solve board.txt                       the contest's output for a file
  landgrab stress kilani -- solution.cpp         find the rule that a program breaks
  landgrab generate influence --seed 7 | landgrab link

Exit status: 0 success, 1 a difference or a violation was found, 2 bad input or usage.";

/// Solves Influence and Kilani boards, and shows why another solution goes wrong.
#[derive(Parser)]
#[command(name = "landgrab", version, after_help = EXAMPLES)]
// Setting up only the chosen command shortens the start, which is most of a short run.
#[command(defer = true)]
enum Command {
    /// Print the contest's output for a file
    Solve(solve::Args),
    /// Hold files to the contest's own format and limits
    ///
    /// Lists each departure and exits with 1, or prints nothing on standard output and exits with 0.
    Validate(validate::Args),
    /// Print a random input, valid for the contest at the contest's sizes
    Generate(generate::Args),
    /// Compare a program's output with the right answer, and name a likely mistake
    Check(check::Args),
    /// Test a program rule by rule, and show the first rule that it fails on a tiny board
    Stress(stress::Args),
    /// Find the best Influence move, with a number of moves left in the game
    Search(search::Args),
    /// Print an address that opens a board in the page
    Link(link::Args),
    /// Print a script that completes commands and options in a shell
    #[command(after_help = "Example:\n  source <(landgrab completions bash)")]
    Completions { shell: clap_complete::Shell },
}

fn main() -> ExitCode {
    let outcome = match Command::parse() {
        Command::Solve(args) => progress::during("Solving", || solve::run(&args)),
        Command::Validate(args) => progress::during("Validating", || Ok(validate::run(&args))),
        Command::Generate(args) => progress::during("Generating", || generate::run(&args)),
        Command::Check(args) => progress::during("Checking", || check::run(&args)),
        Command::Stress(args) => stress::run(&args),
        Command::Search(args) => progress::during("Searching", || search::run(&args)),
        Command::Link(args) => progress::during("Reading", || link::run(&args)),
        Command::Completions { shell } => print_completions(shell),
    };
    outcome.unwrap_or_else(Failure::report)
}

fn print_completions(shell: clap_complete::Shell) -> Result<ExitCode, Failure> {
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Command::command(), "landgrab", &mut script);
    files::write_stdout(&String::from_utf8_lossy(&script))?;
    Ok(ExitCode::SUCCESS)
}
