//! A report laid out for a terminal, or as JSON.

use std::fmt::Write;
use std::path::Path;

use landgrab::grid::Player;
use landgrab::judge::session::{Evidence, Report, Verdict};
use landgrab::text::printable;

use crate::check::causes;
use crate::check::draw::{self, BAD, GOOD, HEADING, WARNING};

const MAX_INPUT_LINES: usize = 40;
const MAX_OUTPUT_LINES: usize = 15;
const MAX_COLUMNS: usize = 160;

/// How to come back to a failure.
pub struct Reproduction<'a> {
    pub seed: u64,
    pub saved: Option<&'a Path>,
    pub link: Option<String>,
}

pub fn json(report: &Report, reproduction: &Reproduction) -> String {
    let evidence = report.evidence.as_ref();
    let causes = evidence.iter().flat_map(|evidence| &evidence.diagnosis.causes).map(|cause| &cause.sentence);
    let object = serde_json::json!({
        "verdict": report.verdict,
        "rule": report.rule.map(|rule| rule.name),
        "failedRules": report.failed_rules,
        "input": evidence.map(|evidence| &evidence.retry.input),
        "expected": evidence.map(|evidence| &evidence.expected),
        "actual": evidence.map(|evidence| &evidence.actual),
        "stderr": evidence.map(|evidence| &evidence.errors),
        "message": format!("{} {}", report.headline, report.detail),
        "sentence": report.rule.map(|rule| rule.sentence),
        "finding": report.finding,
        "hint": report.hint,
        "notes": report.notes.iter().chain(causes).collect::<Vec<_>>(),
        "warnings": report.warnings,
        "seed": reproduction.seed,
        "saved": reproduction.saved.map(Path::to_string_lossy),
    });
    format!("{object}\n")
}

pub fn text(report: &Report, reproduction: &Reproduction) -> String {
    let Report { headline, detail, tally, .. } = report;
    let notes: String = report.notes.iter().flat_map(|note| [note, "\n"]).collect();
    if report.verdict == Verdict::NotTested {
        return format!("{WARNING}{headline}{WARNING:#} {detail}\n{notes}{tally}").trim_end().to_owned() + "\n";
    }
    let Some(evidence) = &report.evidence else {
        let style = if report.warnings.is_empty() { GOOD } else { WARNING };
        let mut text = format!("{style}{headline}{style:#} {tally} (Seed {}.)\n{detail}\n{notes}", reproduction.seed);
        for warning in &report.warnings {
            let _ = writeln!(text, "{WARNING}Warning:{WARNING:#} {warning}");
        }
        return text;
    };

    let mut text = format!("{BAD}{headline}{BAD:#} {detail}\n");
    if let Some(finding) = &report.finding {
        let _ = writeln!(text, "\n{HEADING}{finding}{HEADING:#}");
    }
    if let Some(hint) = report.hint {
        let _ = writeln!(text, "{hint}");
    }
    if !notes.is_empty() {
        let _ = write!(text, "\n{notes}");
    }
    text += &runs(evidence);
    text += &boards(evidence);
    let _ = writeln!(text, "\n{tally}\n\nSeed:  {}", reproduction.seed);
    if let Some(path) = reproduction.saved {
        let _ = writeln!(text, "Saved: {}", printable(&path.to_string_lossy()));
    }
    let link =
        reproduction.link.as_deref().unwrap_or("the input is too large for one; open the saved file in the page");
    text + &format!("Link:  {link}\n")
}

fn runs(evidence: &Evidence) -> String {
    let printed = |heading, output: &str| {
        section(heading, if output.trim().is_empty() { "(nothing)" } else { output }, MAX_OUTPUT_LINES)
    };
    let input = Some(evidence.retry.input.as_str()).filter(|text| text.lines().count() <= MAX_INPUT_LINES);
    let heading = format!("Input ({})", evidence.extent);
    let mut text = section(&heading, input.unwrap_or("(too long to show)"), MAX_INPUT_LINES);
    text += &printed("Expected", &evidence.expected);
    text += &printed("Actual", &evidence.actual);
    if let Some(other) = &evidence.other_actual {
        text += &printed("Actual, when run again", other);
    }
    let errors: Vec<_> = evidence.errors.trim().lines().collect();
    if !errors.is_empty() && (evidence.difference.is_none() || evidence.actual.trim().is_empty()) {
        let end = &errors[errors.len().saturating_sub(MAX_OUTPUT_LINES)..];
        text += &printed("End of standard error", &end.join("\n"));
    }
    text
}

fn boards(Evidence { input, difference, diagnosis, .. }: &Evidence) -> String {
    let (data_set, player) =
        difference.as_ref().map_or((0, None), |difference| (difference.data_set, difference.player));
    let play = draw::right_play(input, data_set, player.unwrap_or(Player::FIRST));
    let mut text = String::new();
    if !play.is_empty() {
        let _ = write!(text, "\n{HEADING}How the right answer comes about{HEADING:#}\n{play}");
    }
    text + &causes(input, diagnosis)
}

/// A heading over the start of `body`, made safe for a terminal.
fn section(heading: &str, body: &str, most_lines: usize) -> String {
    let mut text = format!("\n{HEADING}{heading}{HEADING:#}\n");
    let mut lines = body.trim_end().lines();
    for line in lines.by_ref().take(most_lines) {
        let shown: String = line.chars().take(MAX_COLUMNS).collect();
        let _ = writeln!(
            text,
            "  {}{}",
            printable(&shown.replace('\t', "    ")),
            if shown.len() < line.len() { "…" } else { "" }
        );
    }
    text + if lines.next().is_some() { "  …\n" } else { "" }
}
