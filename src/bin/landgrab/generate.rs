use std::fmt::{Display, Write};
use std::fs;
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use landgrab::grid::Size;
use landgrab::input::answer::Answer;
use landgrab::input::{Game, Input};
use landgrab::judge::generate::{Recipe, generate, kinds};
use landgrab::judge::suite::suite;

use crate::stderr::write_stderr;
use crate::{Failure, files};

const EXAMPLES: &str = "\
Examples:
  landgrab generate influence --seed 7
  landgrab generate kilani --seed 7 --kind maze --size 15x41 --players 3
  landgrab generate influence --kind largest --pieces 60 > big.in
  landgrab generate kilani --suite tests --max 50";

#[derive(clap::Args)]
#[command(after_help = kinds_and_examples())]
pub struct Args {
    /// The game to make an input for
    game: Game,
    /// The same seed and options always give the same input
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
    /// One of the kinds below [default: the seed picks]
    #[arg(long)]
    kind: Option<String>,
    /// One side, such as 26, or rows and columns, such as 15x41
    #[arg(long, value_parser = parse_size)]
    size: Option<Size>,
    /// The number of players
    #[arg(long, value_name = "N")]
    players: Option<usize>,
    /// Pieces or castles on a board, of all players together
    #[arg(long, value_name = "N")]
    pieces: Option<usize>,
    /// The number of boards in an Influence file
    #[arg(long, value_name = "N")]
    data_sets: Option<usize>,
    /// Write a whole test set into this folder, as NAME.in and NAME.out
    #[arg(long, value_name = "DIR", conflicts_with_all = ["kind", "size", "players", "pieces", "data_sets"])]
    suite: Option<PathBuf>,
    /// Keep only the N tests of the set that cover the most rules
    #[arg(long, value_name = "N", requires = "suite")]
    max: Option<NonZeroUsize>,
}

pub fn run(args: &Args) -> Result<ExitCode, Failure> {
    let &Args { game, seed, size, players, pieces, data_sets, .. } = args;
    if let Some(folder) = &args.suite {
        return write_suite(suite(game, seed, args.max.map(NonZeroUsize::get)), folder);
    }
    let recipe = Recipe { game, kind: args.kind.clone(), seed, size, players, pieces, data_sets };
    files::write_stdout(&generate(&recipe).map_err(Failure::new)?.to_string())?;
    Ok(ExitCode::SUCCESS)
}

/// Nothing is written if that would replace a file that holds something else.
fn write_suite(tests: Vec<(String, Input)>, folder: &Path) -> Result<ExitCode, Failure> {
    let cannot_write =
        |path: &Path, cause: &dyn Display| Failure::new(format!("cannot write {}: {cause}", files::name(path)));
    let files_of = |(name, input): (String, Input)| {
        [("in", input.to_string()), ("out", Answer::of(&input).to_string())]
            .map(|(extension, text)| (folder.join(&name).with_extension(extension), text))
    };
    let all: Vec<_> = tests.into_iter().flat_map(files_of).collect();
    // A run that was cut short has left the start of a file, which can be finished.
    let is_foreign =
        |(path, text): &&(PathBuf, String)| fs::read(path).is_ok_and(|old| !text.as_bytes().starts_with(&old));
    if let Some((path, _)) = all.iter().find(is_foreign) {
        return Err(cannot_write(path, &"it exists and holds something else; choose an empty folder"));
    }
    fs::create_dir_all(folder).map_err(|error| cannot_write(folder, &error))?;
    for (path, text) in &all {
        fs::write(path, text).map_err(|error| cannot_write(path, &error))?;
    }
    write_stderr(format_args!("{}: {} tests with their answers", files::name(folder), all.len() / 2));
    Ok(ExitCode::SUCCESS)
}

fn parse_size(text: &str) -> Result<Size, &'static str> {
    let (rows, columns) = text.split_once(['x', 'X', '×']).unwrap_or((text, text));
    let side =
        |text: &str| text.parse().map_err(|_| "expected one side, such as 26, or rows and columns, such as 15x41");
    Ok(Size::new(side(rows)?, side(columns)?))
}

fn kinds_and_examples() -> String {
    let mut help = String::new();
    for game in [Game::Influence, Game::Kilani] {
        let _ = writeln!(help, "Kinds for {game}:");
        for kind in kinds(game) {
            let _ = writeln!(help, "  {:15}{}", kind.name, kind.description);
        }
        help.push('\n');
    }
    help + EXAMPLES
}
