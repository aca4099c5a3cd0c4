use std::fmt::Write;
use std::process::ExitCode;

use landgrab::grid::Size;
use landgrab::input::Game;
use landgrab::judge::generate::{Recipe, generate, kinds};

use crate::{Failure, files};

const EXAMPLES: &str = "\
Examples:
  landgrab generate influence --seed 7
  landgrab generate kilani --seed 7 --kind maze --size 15x41 --players 3
  landgrab generate influence --kind largest --pieces 60 > big.in";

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
}

pub fn run(args: &Args) -> Result<ExitCode, Failure> {
    let &Args { game, seed, size, players, pieces, data_sets, .. } = args;
    let recipe = Recipe { game, kind: args.kind.clone(), seed, size, players, pieces, data_sets };
    files::print(&generate(&recipe).map_err(Failure::new)?.to_string())?;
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
