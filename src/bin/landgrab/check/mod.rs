pub mod draw;

use std::fmt::Write;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use landgrab::input::Input;
use landgrab::input::answer::Answer;
use landgrab::judge::compare::compare;
use landgrab::judge::diagnosis::{Diagnosis, diagnose};
use landgrab::text::{Verdict, decode};

use crate::{Failure, files};
use draw::{BAD, GOOD, HEADING};

const EXAMPLES: &str = "\
Examples:
  landgrab check board.txt output.txt
  ./solution < board.txt | landgrab check board.txt -
  landgrab check verdict.txt

Exit status: 0 the output is right, 1 it differs or the verdict in FILE is a failure, 2 bad input or usage.";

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
    // A verdict is about the run that the text shows, not about an output from elsewhere.
    let verdict = found.verdict.filter(|_| args.output.is_none());
    let beyond_output = verdict.and_then(Verdict::beyond_output);
    let output = match (&args.output, &found.own_output, &beyond_output) {
        (Some(path), ..) => decode(&files::read_bytes(path)?),
        (None, own, Some(sentence)) if own.as_ref().is_none_or(|own| own.value.is_empty()) => {
            return fail(&format!("{BAD}{sentence}{BAD:#} The text shows no output.\n"));
        }
        (None, Some(own), _) => own.value.clone(),
        (None, None, _) => {
            return Err(Failure::new("OUTPUT is needed, as FILE holds no program's output for this input"));
        }
    };
    let expected = Answer::of(&found.reading.input);
    files::write_notes(&args.file, found.disagreement(&expected).as_slice());
    let input = found.reading.input;
    let Some(difference) = compare(&expected, &output) else {
        if let Some(failure) = verdict.and_then(Verdict::failure) {
            return fail(&format!("The output is right, but {BAD}the judge reports {failure}.{BAD:#}\n"));
        }
        draw::print(&format!("{GOOD}Correct.{GOOD:#}\n"))?;
        return Ok(ExitCode::SUCCESS);
    };
    let heading = beyond_output.as_deref().unwrap_or("Wrong answer.");
    draw::print(&format!("{BAD}{heading}{BAD:#} {}\n", difference.message))?;

    let diagnosis = diagnose(&input, &expected, &output, &[]);
    let mut text: String = diagnosis.facts.iter().flat_map(|fact| [fact, "\n"]).collect();
    text += &causes(&input, &diagnosis);
    if let Some(shortfall) = diagnosis.shortfall {
        let _ = writeln!(text, "\n{shortfall}");
    }
    fail(&text)
}

fn fail(text: &str) -> Result<ExitCode, Failure> {
    draw::print(text).map(|()| ExitCode::FAILURE)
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
