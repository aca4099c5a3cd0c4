//! What `stress` prints.

use std::fmt::Write;
use std::path::Path;
use std::time::Duration;

use landgrab::grid::Player;
use landgrab::input::answer::Answer;
use landgrab::input::{Game, Input};
use landgrab::judge::compare::{Difference, compare};
use landgrab::judge::mistakes::Suspects;
use landgrab::judge::trials::cells;
use landgrab::text::{decode, printable};

use super::advice::describe_exit;
use super::hunt::{Found, Pass};
use super::process::{Ending, MOST_OUTPUT};
use super::tester::{Case, Verdict};
use crate::check::draw::{self, BAD, GOOD, HEADING};
use crate::check::likely_causes;

const MOST_INPUT_LINES: usize = 40;
const MOST_OUTPUT_LINES: usize = 15;
const MOST_COLUMNS: usize = 160;

pub fn pass(pass: &Pass, seed: u64) -> String {
    let mut text = format!(
        "{GOOD}No difference in {} inputs{GOOD:#} (seed {seed}). The slowest at full size took {}.\n",
        pass.inputs,
        seconds(pass.slowest)
    );
    if let Some(limit) = pass.excused_after {
        let _ = writeln!(
            text,
            "The contest's worst case, 100 sparse 26×26 boards, was stopped after {} and is not counted. \
             Give --time-limit to hold the program to it.",
            seconds(limit)
        );
    }
    text
}

pub fn failure(found: &Found, smallest: &Case, suspects: Option<&Suspects>) -> String {
    let (input, output) = (&smallest.input, smallest.output());
    let expected = Answer::of(input);
    let difference = compare(&expected, &output).filter(|_| smallest.verdict == Verdict::Wrong);
    let (name, detail) = headline(found, smallest, difference.as_ref());
    let mut text = format!("{BAD}{name}.{BAD:#} {detail}\n");

    let (before, after) = (extent(&found.case.input), extent(input));
    let heading =
        if before == after { format!("Input ({after})") } else { format!("Input ({after}, shrunk from {before})") };
    let input_text = Some(input.to_string()).filter(|text| text.lines().count() <= MOST_INPUT_LINES);
    text += &section(&heading, input_text.as_deref().unwrap_or("(too long to show)"), MOST_INPUT_LINES);
    text += &section("Expected", &expected.to_string(), MOST_OUTPUT_LINES);
    text += &section("Actual", if output.trim().is_empty() { "(nothing)" } else { &output }, MOST_OUTPUT_LINES);
    let errors = decode(&smallest.run.errors);
    let errors: Vec<_> = errors.trim().lines().collect();
    if !errors.is_empty() && difference.is_none() {
        let end = &errors[errors.len().saturating_sub(MOST_OUTPUT_LINES)..];
        text += &section("End of standard error", &end.join("\n"), MOST_OUTPUT_LINES);
    }

    let (data_set, player) = difference.map_or((0, None), |difference| (difference.data_set, difference.player));
    let causes = suspects.map(|suspects| likely_causes(suspects, input, data_set)).unwrap_or_default();
    let play = draw::right_play(input, data_set, player.unwrap_or(Player::FIRST));
    // For Influence, a cause already comes with this picture.
    if !play.is_empty() && (causes.is_empty() || input.game() == Game::Kilani) {
        let _ = write!(text, "\n{HEADING}How the right answer comes about{HEADING:#}\n{play}");
    }
    text + &causes
}

/// How to come back to the failure.
pub fn trail(seed: u64, found: &Found, saved: Option<&Path>, link: Option<String>) -> String {
    let mut text = format!("\nSeed:  {seed} (input {})\n", found.index + 1);
    if let Some(path) = saved {
        let _ = writeln!(text, "Saved: {}", printable(&path.to_string_lossy()));
    }
    let link = link.unwrap_or_else(|| "the input is too large for one; open the saved file in the page".into());
    text + &format!("Link:  {link}\n")
}

fn headline(found: &Found, case: &Case, difference: Option<&Difference>) -> (&'static str, String) {
    let (time, limit) = (seconds(case.run.time), seconds(case.limit));
    match (difference, case.run.ending) {
        (Some(difference), _) => ("Wrong answer", difference.message.clone()),
        (None, Ending::Flooded) => ("Too much output", format!("The program printed over {} MiB.", MOST_OUTPUT >> 20)),
        (None, Ending::Exited(status)) if !status.success() => {
            ("Crash", format!("The program {}.", describe_exit(status)))
        }
        (None, ending) => {
            let name = if found.is_too_slow() { "Too slow at full size" } else { "Hang" };
            let what = if ending == Ending::Stopped { "was still running after" } else { "took" };
            (name, format!("The program {what} {time}; the time limit is {limit}."))
        }
    }
}

fn extent(input: &Input) -> String {
    match input {
        Input::Kilani(board) => board.size().to_string(),
        Input::Influence(boards) if boards.len() == 1 => boards[0].size().to_string(),
        Input::Influence(boards) => format!("{} cells in {} data sets", cells(input), boards.len()),
    }
}

/// A heading over the start of `body`, made safe for a terminal.
fn section(heading: &str, body: &str, most_lines: usize) -> String {
    let mut text = format!("\n{HEADING}{heading}{HEADING:#}\n");
    let mut lines = body.trim_end().lines();
    for line in lines.by_ref().take(most_lines) {
        let shown: String = line.chars().take(MOST_COLUMNS).collect();
        let _ = writeln!(
            text,
            "  {}{}",
            printable(&shown.replace('\t', "    ")),
            if shown.len() < line.len() { "…" } else { "" }
        );
    }
    text + if lines.next().is_some() { "  …\n" } else { "" }
}

fn seconds(time: Duration) -> String {
    let millis = time.as_millis();
    if millis < 1000 { format!("{millis} ms") } else { format!("{}.{} s", millis / 1000, millis % 1000 / 100) }
}
