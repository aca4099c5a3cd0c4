use std::cell::LazyCell;
use std::path::Path;
use std::process::ExitCode;

use landgrab::grid::Player;
use landgrab::influence::analysis::Analysis;
use landgrab::input::Input;
use landgrab::input::answer::{self, Answer};
use landgrab::input::find::{Found, Output, has_skipped_lines};
use landgrab::judge::compare::compare;
use landgrab::kilani::timeline::Timeline;
use landgrab::text::{Cause, Verdict};
use landgrab::{influence, kilani};
use serde::Serialize;

use crate::files::{self, InputArgs};
use crate::stderr::write_stderr;
use crate::{Failure, progress};

/// On an empty board every cell is best.
const LISTED_CELLS: usize = 100;

#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  landgrab solve board.txt\n  landgrab solve --json < board.txt\n  landgrab solve samples.md --board 2"
)]
pub struct Args {
    #[command(flatten)]
    input: InputArgs,
    /// Print a line of JSON for each board: scores, best, bestCellCounts and bestCells, or Kilani's scores and rounds
    #[arg(long)]
    json: bool,
}

pub fn run(args: &Args) -> Result<ExitCode, Failure> {
    let InputArgs { file: path, choice } = &args.input;
    let mut file = files::open(path)?;
    let mut solved = None;
    if !args.json && choice.board.is_none() {
        match answer::solve(&mut file, choice.game) {
            Ok((answer, notes)) if !has_skipped_lines(&notes) => {
                files::write_notes(path, &notes);
                return files::write_stdout(&answer.to_string()).map(|()| ExitCode::SUCCESS);
            }
            Err(error) if error.cause() == Cause::Unreadable => return Err(files::refusal(path, &error)),
            // There may be more to this text than one input.
            outcome => solved = outcome.ok().map(|(answer, _)| answer),
        }
    }
    let found = files::choose(path, &files::all_bytes(path, file)?, choice)?;
    let answer = LazyCell::new(|| solved.unwrap_or_else(|| Answer::of(&found.reading.input)));
    if found.expected.is_some() || found.was_run() {
        write_output_notes(path, &found, &answer);
    }
    match &found.reading.input {
        _ if !args.json => files::write_stdout(&answer.to_string())?,
        Input::Influence(boards) => {
            progress::counting(boards).try_for_each(|board| print_json(&InfluenceReport::of(board)))?;
        }
        Input::Kilani(board) => print_json(&KilaniReport::of(board))?,
    }
    Ok(ExitCode::SUCCESS)
}

fn write_output_notes(path: &Path, found: &Found, answer: &Answer) {
    files::write_notes(path, found.disagreement(answer).as_slice());
    if let Some(Output { place, value }) = &found.own_output {
        let verdict = compare(answer, value).map_or("right".to_owned(), |difference| {
            format!("wrong. {} “landgrab check” on this text looks for the cause", difference.message)
        });
        let location = files::location(path, place.line, place.column);
        write_stderr(format_args!("{location}: note: the program's output is {verdict}"));
    }
    if let Some(failure) = found.verdict.and_then(Verdict::failure) {
        write_stderr(format_args!("{}: note: the judge reports {failure}", files::name(path)));
    }
}

fn print_json(report: &impl Serialize) -> Result<(), Failure> {
    files::write_stdout(&(serde_json::to_string(report).map_err(Failure::new)? + "\n"))
}

/// Each field has an entry for each player.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct InfluenceReport {
    scores: Vec<u32>,
    best: Vec<u32>,
    best_cell_counts: Vec<usize>,
    best_cells: Vec<Vec<String>>,
}

impl InfluenceReport {
    fn of(board: &influence::Board) -> Self {
        let analysis = Analysis::of(board);
        let players = Player::all(board.players());
        let names = |player| analysis.best_cells(player).take(LISTED_CELLS).map(influence::cell_name).collect();
        Self {
            scores: analysis.territory().scores().to_vec(),
            best: analysis.best_scores().to_vec(),
            best_cell_counts: players.clone().map(|player| analysis.best_cells(player).count()).collect(),
            best_cells: players.map(names).collect(),
        }
    }
}

#[derive(Serialize)]
struct KilaniReport {
    scores: Vec<u32>,
    rounds: u32,
}

impl KilaniReport {
    fn of(board: &kilani::Board) -> Self {
        let timeline = Timeline::of(board);
        Self { scores: timeline.totals().to_vec(), rounds: timeline.rounds() }
    }
}
