//! Results of the search in a player's words.

use std::cmp::Ordering;

use super::{Finding, Position, Review};
use crate::grid::{Cell, Content};
use crate::influence::cell_name;

/// A margin within a twentieth of the board's cells is called "about even".
const EVEN_SHARE: usize = 20;

/// A cell's name, or "pass".
pub fn move_name(cell: Option<Cell>) -> String {
    cell.map_or_else(|| "pass".to_owned(), cell_name)
}

/// What a search of `position` found: "B2 wins by 2", "B2 looks best: about even".
pub fn hint(position: &Position, finding: &Finding) -> String {
    let name = subject(finding.cell);
    if position.is_over() {
        "The game is over".to_owned()
    } else if !finding.exact {
        format!("{name} looks best{}", forecast(position, finding.margin, finding.depth))
    } else if position.board().players() == 2 && finding.margin < 0 {
        format!("{name} is best, but {}", result(position, finding.margin))
    } else {
        format!("{name} {}", result(position, finding.margin))
    }
}

/// How `played` compares with the best move: "C3 loses by 1; B2 wins by 2".
pub fn verdict(position: &Position, played: Option<Cell>, review: &Review) -> String {
    let name = subject(played);
    let played_result = result(position, review.played_margin);
    let forecast = forecast(position, review.best_margin, review.depth);
    match (review.exact, review.best == played) {
        (true, true) if position.board().players() == 2 => format!("{name} is best: it {played_result}"),
        (true, true) => format!("{name} {played_result}, and no move guarantees more"),
        (true, false) => {
            format!("{name} {played_result}; {} {}", subject(review.best), result(position, review.best_margin))
        }
        (false, true) => format!("{name} looks best{forecast}"),
        (false, false) => format!("{} looks better than {name}", subject(review.best)),
    }
}

/// A mark to stand beside the move's name: "best", "costs 2", "misses a win".
pub fn remark(position: &Position, played: Option<Cell>, review: &Review) -> String {
    match (review.exact, review.best.is_none() || review.best == played) {
        (true, true) => "best".to_owned(),
        (false, true) => "looks best".to_owned(),
        (false, false) => "looks weaker".to_owned(),
        (true, false) if position.board().players() == 2 && review.changes_result() => {
            format!("misses {}", outcome(review.best_margin))
        }
        (true, false) => format!("costs {}", review.best_margin - review.played_margin),
    }
}

/// "a win", "a draw" or "a loss", for a margin between two players.
pub(super) fn outcome(margin: i32) -> &'static str {
    match margin.cmp(&0) {
        Ordering::Greater => "a win",
        Ordering::Equal => "a draw",
        Ordering::Less => "a loss",
    }
}

fn subject(cell: Option<Cell>) -> String {
    cell.map_or_else(|| "Passing".to_owned(), cell_name)
}

/// An exact margin. With more than two players it assumes the worst of all the others, so it is only a guarantee.
fn result(position: &Position, margin: i32) -> String {
    let cells = margin.abs();
    match (position.board().players() == 2, margin.cmp(&0)) {
        (true, Ordering::Greater) => format!("wins by {cells}"),
        (true, Ordering::Equal) => "draws".to_owned(),
        (true, Ordering::Less) => format!("loses by {cells}"),
        (false, Ordering::Greater) => format!("guarantees a lead of {cells}"),
        (false, Ordering::Equal) => "guarantees a share of the lead".to_owned(),
        (false, Ordering::Less) => format!("guarantees finishing within {cells} of the lead"),
    }
}

/// A margin that is not exact, as the end of a sentence. Empty if it says nothing about the result.
fn forecast(position: &Position, margin: i32, depth: u32) -> String {
    if !position.is_forecast_at(depth) {
        return String::new();
    }
    let cells = position.board().contents().values().iter().filter(|&&content| content != Content::WALL).count();
    if margin.unsigned_abs() as usize <= cells / EVEN_SHARE {
        ": about even".to_owned()
    } else {
        format!(": {} by about {}", if margin > 0 { "ahead" } else { "behind" }, margin.abs())
    }
}
