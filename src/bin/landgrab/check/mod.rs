pub mod draw;

use std::fmt::Write;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use landgrab::input::Input;
use landgrab::input::answer::Answer;
use landgrab::judge::compare::compare;
use landgrab::judge::diagnosis::{Diagnosis, diagnose};
use landgrab::text::decode;

use crate::{Failure, files};
use draw::{BAD, GOOD, HEADING};

const EXAMPLES: &str = "\
Examples:
  landgrab check board.txt output.txt
  ./solution < board.txt | landgrab check board.txt -
  landgrab check verdict.txt

Exit status: 0 the output is right, 1 it differs, 2 bad input or usage.";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// The input that the program was given, or - for standard input
    file: PathBuf,
    /// What the program printed, or - for standard input [default: its output in FILE, a judge's verdict]
    output: Option<PathBuf>,
    #[command(flatten)]
    choice: files::Choice,
}

pub fn run(args: &Args) -> Result<ExitCode, Failure> {
    if args.file == Path::new("-") && args.output.as_deref() == Some(Path::new("-")) {
        return Err(Failure::new("FILE and OUTPUT cannot both be standard input"));
    }
    let found = files::choose(&args.file, &files::read_bytes(&args.file)?, &args.choice)?;
    let output = match (&args.output, &found.own_output) {
        (Some(path), _) => decode(&files::read_bytes(path)?),
        (None, Some(own)) => own.value.clone(),
        (None, None) => return Err(Failure::new("OUTPUT is needed, as FILE holds no program's output for this input")),
    };
    let expected = Answer::of(&found.reading.input);
    files::write_notes(&args.file, found.disagreement(&expected).as_slice());
    let input = found.reading.input;
    let Some(difference) = compare(&expected, &output) else {
        draw::print(&format!("{GOOD}Correct.{GOOD:#}\n"))?;
        return Ok(ExitCode::SUCCESS);
    };
    draw::print(&format!("{BAD}Wrong answer.{BAD:#} {}\n", difference.message))?;

    let diagnosis = diagnose(&input, &expected, &output, &[]);
    let mut text: String = diagnosis.facts.iter().flat_map(|fact| [fact, "\n"]).collect();
    text += &causes(&input, &diagnosis);
    if let Some(shortfall) = diagnosis.shortfall {
        let _ = writeln!(text, "\n{shortfall}");
    }
    draw::print(&text)?;
    Ok(ExitCode::FAILURE)
}

/// Any printed grid and each known mistake that fits, with its board beside the true one.
pub fn causes(input: &Input, diagnosis: &Diagnosis) -> String {
    let mut text = String::new();
    if let Some(grid) = &diagnosis.printed_grid {
        let _ = writeln!(text, "\n{HEADING}The last grid in the output differs from the true one.{HEADING:#}");
        text += &draw::side_by_side(input, diagnosis.data_set, grid, "As printed");
    }
    if diagnosis.causes.len() > 1 {
        let _ = writeln!(text, "\n{} known mistakes give exactly this output.", diagnosis.causes.len());
    }
    for cause in &diagnosis.causes {
        let _ = writeln!(text, "\n{HEADING}{}{HEADING:#}", cause.sentence);
        if let Some(contrast) = &cause.contrast {
            text += &draw::side_by_side(input, diagnosis.data_set, contrast, "With the mistake");
        }
    }
    text
}
