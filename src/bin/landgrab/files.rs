//! Reading a command's input and writing its result.

use std::fmt::{Display, Write as _};
use std::fs::File;
use std::io::{self, ErrorKind, IsTerminal, Write};
use std::num::NonZero;
use std::path::{Path, PathBuf};

use landgrab::input::find::{Found, Inventory, find};
use landgrab::input::{Game, Input};
use landgrab::text::{Cause, Excerpt, MAX_TEXT_BYTES, Note, ReadError, counted, printable};

use crate::rereadable::Rereadable;
use crate::stderr::write_stderr;
use crate::{Failure, progress};

const LISTED_BOARDS: usize = 50;

#[derive(clap::Args)]
pub struct InputArgs {
    /// The input; standard input if left out or -
    #[arg(default_value = "-", hide_default_value = true)]
    pub file: PathBuf,
    #[command(flatten)]
    pub choice: Choice,
}

// Which of a text's inputs is meant. A doc comment here would become the help of every command.
#[derive(clap::Args)]
pub struct Choice {
    /// Which game the input is for [default: recognised from the text]
    #[arg(long)]
    pub game: Option<Game>,
    /// Where the text holds several inputs, take the Nth, from 1
    #[arg(long, value_name = "N")]
    pub board: Option<NonZero<usize>>,
}

impl InputArgs {
    pub fn read(&self) -> Result<Input, Failure> {
        read_input(&self.file, &self.choice)
    }
}

/// Reads the chosen input, and says on standard error what was skipped or inferred.
pub fn read_input(path: &Path, choice: &Choice) -> Result<Input, Failure> {
    Ok(choose(path, &read_bytes(path)?, choice)?.reading.input)
}

/// As [`read_input`], from the file's `bytes`, and with the outputs that came along.
pub fn choose(path: &Path, bytes: &[u8], choice: &Choice) -> Result<Found, Failure> {
    let mut all = find(bytes, choice.game).map_err(|error| refusal(path, &error))?;
    let index = match choice.board.map(NonZero::get) {
        None if all.count() == 1 => 0,
        Some(number) if number <= all.inputs.len() => number - 1,
        None => return Err(Failure::new(format!("{}; choose one with --board N{}", holds(path, &all), listed(&all)))),
        Some(number) => {
            return Err(Failure::new(format!("there is no board {number}: {}{}", holds(path, &all), listed(&all))));
        }
    };
    let found = all.inputs.swap_remove(index);
    write_notes(path, &found.reading.notes);
    Ok(found)
}

fn holds(path: &Path, all: &Inventory) -> String {
    let inputs = format!("{} holds {}", name(path), counted(all.inputs.len(), "input"));
    if all.damaged.is_empty() {
        inputs
    } else {
        format!("{inputs} and {}", counted(all.damaged.len(), "damaged board"))
    }
}

/// A long list is cut short, but a verdict's first failed test is always in it.
fn listed(all: &Inventory) -> String {
    let failed = all.inputs.iter().position(Found::has_failed);
    let inputs = all.inputs.iter().enumerate().filter(|&(index, _)| index < LISTED_BOARDS || Some(index) == failed);
    let mut lines: Vec<_> =
        inputs.map(|(index, found)| format!("--board {:<2}  {}", index + 1, found.summary())).collect();
    lines.extend(all.damaged.iter().take(LISTED_BOARDS).map(|damaged| format!("damaged     {}", damaged.summary())));
    if all.count() > lines.len() {
        lines.push(format!("and {} more", all.count() - lines.len()));
    }
    lines.iter().flat_map(|line| ["\n  ", line]).collect()
}

/// A whole file, or standard input for `-`, if it is within the limit on a text.
pub fn read_bytes(path: &Path) -> Result<Vec<u8>, Failure> {
    all_bytes(path, open(path)?)
}

/// As [`read_bytes`], from a file that is open and perhaps partly read.
pub fn all_bytes(path: &Path, file: Rereadable) -> Result<Vec<u8>, Failure> {
    let bytes = file.into_bytes().map_err(|error| unreadable(path, error))?;
    if bytes.len() > MAX_TEXT_BYTES { Err(refusal(path, &ReadError::too_long())) } else { Ok(bytes) }
}

/// Opens a file, or standard input for `-`. A file whose size is past the limit is refused unread.
pub fn open(path: &Path) -> Result<Rereadable, Failure> {
    if is_standard_input(path) {
        if io::stdin().is_terminal() {
            let keys = if cfg!(windows) { "Ctrl+Z and Enter" } else { "Ctrl+D" };
            write_stderr(format_args!("Type or paste the text, then press {keys} on a new line."));
        }
        return Ok(Rereadable::of_standard_input());
    }
    let file = File::open(path).map_err(|error| unreadable(path, error))?;
    if file.metadata().is_ok_and(|metadata| metadata.len() > MAX_TEXT_BYTES as u64) {
        return Err(refusal(path, &ReadError::too_long()));
    }
    Ok(Rereadable::of_file(file))
}

/// Writes to standard output. A reader that has gone away (`| head`) is no failure.
pub fn write_stdout(text: &str) -> Result<(), Failure> {
    let mut stdout = io::stdout().lock();
    match progress::suspend(|| stdout.write_all(text.as_bytes()).and_then(|()| stdout.flush())) {
        Err(error) if error.kind() != ErrorKind::BrokenPipe => {
            Err(Failure::new(format!("cannot write the result: {error}")))
        }
        _ => Ok(()),
    }
}

/// Writes the notes that could bear on the answer to standard error.
pub fn write_notes(path: &Path, notes: &[Note]) {
    for note in notes.iter().filter(|note| note.is_worth_telling()) {
        write_stderr(format_args!("{}: note: {note}", location(path, note.line(), note.column())));
    }
}

/// `FILE:LINE:COLUMN`, which editors and terminals can follow.
pub fn location(path: &Path, line: u32, column: u32) -> String {
    format!("{}:{line}:{column}", name(path))
}

pub fn name(path: &Path) -> String {
    if is_standard_input(path) { "<stdin>".to_owned() } else { printable(&path.to_string_lossy()) }
}

/// The error with its place, the line that holds it and the likely fix.
pub fn refusal(path: &Path, error: &ReadError) -> Failure {
    if error.cause() == Cause::Unreadable {
        return unreadable(path, error.message());
    }
    let mut text = format!("{}: {}", location(path, error.line(), error.column()), error.message());
    if let Some(Excerpt { before, fault, after }) = error.excerpt() {
        let number = error.line().to_string();
        let margin = " ".repeat(number.len());
        let indent = " ".repeat(width(&before));
        let marks = width(&fault).max(1);
        let _ = write!(text, "\n  {number} | {before}{fault}{after}\n  {margin} | {indent}{}", "^".repeat(marks));
    }
    if let Some(hint) = error.hint() {
        let _ = write!(text, "\n  hint: {hint}");
    }
    Failure::new(text)
}

fn unreadable(path: &Path, reason: impl Display) -> Failure {
    Failure::new(format!("cannot read {}: {reason}", name(path)))
}

fn is_standard_input(path: &Path) -> bool {
    path.as_os_str() == "-"
}

/// Columns in a terminal, where East Asian and full-width characters take two.
fn width(text: &str) -> usize {
    let is_wide = |character| matches!(character, '\u{2e80}'..='\u{d7a3}' | '\u{ff01}'..='\u{ff60}');
    text.chars().map(|character| 1 + usize::from(is_wide(character))).sum()
}
