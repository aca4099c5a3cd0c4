use std::fmt::Write;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use landgrab::input::{Game, read};
use landgrab::text::counted;

use crate::stderr::write_stderr;
use crate::{Failure, files, progress};

#[derive(clap::Args)]
#[command(after_help = "Example:\n  landgrab validate tests/*.in")]
pub struct Args {
    /// The inputs; standard input if left out or -
    #[arg(value_name = "FILE", default_value = "-", hide_default_value = true)]
    files: Vec<PathBuf>,
    /// Which game the inputs are for [default: recognised from each text]
    #[arg(long)]
    game: Option<Game>,
}

/// Goes through every file, and ends with the status of the worst.
pub fn run(args: &Args) -> ExitCode {
    let mut all_valid = true;
    let mut refusal = None;
    for file in progress::counting(&args.files) {
        match is_valid(file, args.game) {
            Ok(is_valid) => all_valid &= is_valid,
            Err(failure) => refusal = Some(failure.report()),
        }
    }
    refusal.unwrap_or(if all_valid { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

fn is_valid(file: &Path, game: Option<Game>) -> Result<bool, Failure> {
    let notes = read::departures(&files::read_bytes(file)?, game).map_err(|error| files::refusal(file, &error))?;
    if notes.is_empty() {
        write_stderr(format_args!("{}: a valid contest input", files::name(file)));
        return Ok(true);
    }
    let mut list = String::new();
    for note in &notes {
        let _ = writeln!(list, "{}: {note}", files::location(file, note.line(), note.column()));
    }
    files::write_stdout(&list)?;
    let total = counted(notes.iter().map(|note| 1 + note.more() as usize).sum(), "departure");
    write_stderr(format_args!("{}: {total} from the contest's format and limits", files::name(file)));
    Ok(false)
}
