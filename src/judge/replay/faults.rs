//! What a log shows by itself, in either game: a crash, a stray index, and rows that are one list.

use super::log::{Kind, Value};
use super::model::Finding;
use super::trace::{Entry, Trace};

/// Stops at the last access.
pub fn crash(trace: &Trace) -> Finding {
    let log = &trace.run.log;
    let Some(last) = trace.accesses().next_back() else {
        let headline = crashed(log.last_line);
        return Finding {
            headline,
            detail: "It had used no array with a row and a column, as in a[i][j].".into(),
            line: log.last_line,
            ..Finding::default()
        };
    };
    if last.event.value == Value::OutOfBounds && log.events.last().is_some_and(|event| event.is_like(last.event)) {
        return Finding {
            detail: format!("{} The program then crashed.", whereabouts(trace, last)),
            ..at(trace, last)
        };
    }
    let before = if log.is_cut { "When the recording ended" } else { "At its last use of the board" };
    let mut detail = format!("{before}, line {} {}.", last.event.line, last.event.describe());
    if let Some(stray) = stray_index(trace) {
        detail = format!("{detail} Before that: {}", stray.headline);
    }
    Finding { headline: crashed(log.last_line), detail, line: log.last_line, ..at(trace, last) }
}

fn crashed(line: Option<u32>) -> String {
    line.map_or("The program crashed.".into(), |line| format!("Line {line} was the last to run before the crash."))
}

/// The first index that is out of an array's bounds, or that is negative and so reaches the far side of the board.
pub fn stray_index(trace: &Trace) -> Option<Finding> {
    let size = trace.size();
    let wraps =
        |entry: &Entry| entry.cell.is_some() && entry.placement.meant_place(entry.event, size).cell(size).is_none();
    let entry = trace.accesses().find(|entry| entry.event.value == Value::OutOfBounds || wraps(entry))?;
    let detail = entry.cell.map_or_else(
        || whereabouts(trace, entry),
        |cell| format!("A negative index counts from the end, so that is {}.", trace.run.board.cell_name(cell)),
    );
    Some(Finding { detail, ..at(trace, entry) })
}

/// The first write that changed more than one row.
pub fn shared_rows(trace: &Trace) -> Option<Finding> {
    let index = trace.entries.iter().position(|entry| entry.is_access && entry.event.kind == Kind::Twin)?;
    let write = trace.entries[..index].iter().rfind(|entry| entry.event.kind == Kind::Write)?;
    let twins = &trace.entries[index..];
    let last = twins.iter().take_while(|entry| entry.event.kind == Kind::Twin).last()?;
    Some(Finding {
        headline: format!(
            "Line {} {}, and {} changed with it.",
            write.event.line,
            write.event.describe(),
            twins[0].event.element()
        ),
        detail: "The rows are one and the same list, as [row] * n makes them.".into(),
        moment: last.moment,
        ..at(trace, write)
    })
}

/// 1,234,567.
pub fn grouped(number: u64) -> String {
    if number < 1000 { number.to_string() } else { format!("{},{:03}", grouped(number / 1000), number % 1000) }
}

fn at(trace: &Trace, entry: &Entry) -> Finding {
    let line = entry.event.line;
    let headline = format!("Line {line} {}.", entry.event.describe());
    Finding { headline, moment: entry.moment, place: Some(trace.place(entry)), line: Some(line), ..Finding::default() }
}

fn whereabouts(trace: &Trace, entry: &Entry) -> String {
    let place = trace.place(entry);
    let side = match place.cell(trace.size()) {
        Some(cell) => return format!("The array has no room for {}.", trace.run.board.cell_name(cell)),
        None if place.row < 0 => "above the first row",
        None if place.row == trace.size().rows as i32 => "below the last row",
        None if place.column < 0 => "left of the first column",
        None => "right of the last column",
    };
    format!("That is outside the board, {side}.")
}
