//! `landgrab search`: the best move in a whole game of Influence.

use std::io::IsTerminal;
use std::process::ExitCode;
use std::time::Duration;

use landgrab::grid::{Content, Player};
use landgrab::influence::play::{Finding, Position, Strength, TimedSearch};
use landgrab::influence::{MAX_PLAYERS, cell_name, symbol};
use landgrab::input::Input;
use serde::Serialize;

use crate::files::{self, InputArgs};
use crate::stderr::write_stderr;
use crate::{Failure, progress, time_limit};

const EXAMPLES: &str = "\
Examples:
  landgrab search board.txt --moves 4                  two more pieces each, player 1 first
  landgrab search board.txt --moves 3 --first @        player 2 has the first move and the last
  landgrab search board.txt --moves 10 --time-limit 60 --json
  landgrab search board.txt --moves 10 --strength perfect --seed 7

The margin is the final Influence of the player to move, minus the best opponent's. It is exact only if the search
reached the end of the game. With three or four players, the others are taken to play together against that player.";

/// A search that ends sooner does not list its best moves so far.
const QUIET_TIME: Duration = Duration::from_millis(250);

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    #[command(flatten)]
    input: InputArgs,
    /// Moves left in the game, counting every player's
    #[arg(long, value_name = "K", allow_negative_numbers = true)]
    moves: u32,
    /// Who moves first: a number from 1 to 4, or one of the symbols ! @ # $
    #[arg(long, value_name = "PLAYER", default_value = "1", value_parser = parse_player)]
    first: Player,
    /// Time to spend on each data set, at most
    #[arg(long, value_name = "SECONDS", default_value = "10", allow_negative_numbers = true)]
    #[arg(value_parser = |text: &str| time_limit::parse(text, 0.0))]
    time_limit: Duration,
    /// Choose the move as one of the page's opponents would
    #[arg(long)]
    strength: Option<Strength>,
    /// Vary that opponent's choice
    #[arg(long, value_name = "N", default_value_t = 0, requires = "strength")]
    seed: u64,
    /// Print one object per data set, a line each, with `move` (null for a pass), `margin` and `exact`
    #[arg(long)]
    json: bool,
}

pub fn run(args: &Args) -> Result<ExitCode, Failure> {
    let boards = match args.input.read()? {
        Input::Influence(boards) => boards,
        Input::Kilani(_) => {
            return Err(Failure::new("search is for Influence, and this is a Kilani board, where nobody has a choice"));
        }
    };
    // Every data set is checked before any result is printed.
    let mut positions = Vec::new();
    for (number, board) in (1..).zip(boards) {
        let position = Position::new(board, args.first, args.moves);
        positions.push(position.map_err(|error| Failure::new(format!("data set {number}: {error}")))?);
    }
    let search = TimedSearch { time_limit: args.time_limit, strength: args.strength, seed: args.seed };
    for (number, position) in (1..).zip(progress::counting(&positions)) {
        let finding = search.run(position, &show_progress);
        files::write_stdout(&if args.json {
            json(&finding)
        } else {
            format!("DATA SET #{number}\n{}\n", sentence(position, &finding))
        })?;
        if args.strength == Some(Strength::Perfect) && !finding.exact {
            write_stderr(format!(
                "data set {number}: could not search to the end of the game in the time, so the move may not be the \
                 best; --time-limit allows longer"
            ));
        }
    }
    Ok(ExitCode::SUCCESS)
}

fn show_progress(finding: &Finding, elapsed: Duration) {
    if let Some(cell) = finding.cell
        && !finding.exact
        && elapsed >= QUIET_TIME
        && std::io::stderr().is_terminal()
    {
        write_stderr(format!("best so far: {}, {}", cell_name(cell), verdict(finding)));
    }
}

fn json(finding: &Finding) -> String {
    #[derive(Serialize)]
    struct Line {
        r#move: Option<String>,
        margin: i32,
        exact: bool,
    }
    let line = Line { r#move: finding.cell.map(cell_name), margin: finding.margin, exact: finding.exact };
    serde_json::to_string(&line).expect("plain data always serialises") + "\n"
}

fn sentence(position: &Position, finding: &Finding) -> String {
    let action = match finding.cell {
        Some(cell) => format!("plays {}", cell_name(cell)),
        None if position.is_over() => "has no move left".to_owned(),
        None => "passes".to_owned(),
    };
    let player = position.to_move();
    format!("Player {player} ({}) {action}: {}", symbol(Content::piece(player)), verdict(finding))
}

fn verdict(&Finding { margin, exact, depth, .. }: &Finding) -> String {
    let margin = if margin == 0 { "0".to_owned() } else { format!("{margin:+}") };
    match depth {
        _ if exact => format!("margin {margin}, exact"),
        1 => format!("margin {margin} after this move, not exact"),
        _ => format!("margin {margin} after {depth} moves, not exact"),
    }
}

fn parse_player(text: &str) -> Result<Player, &'static str> {
    let is_named = |&player: &Player| text == player.to_string() || text.chars().eq([symbol(Content::piece(player))]);
    Player::all(MAX_PLAYERS).find(is_named).ok_or("expected a number from 1 to 4, or one of the symbols ! @ # $")
}
