//! Too slow: the lines whose counts grow faster than the cells, from one small board to a larger one of its kind.

use super::arrays::read_counts;
use super::faults::grouped;
use super::model::{Finding, LineNote};
use super::run::Run;
use super::trace::Trace;
use crate::judge::session::Ending;

/// A line's work must outgrow the cells by this much, since on small boards the edges alone make some difference.
const MARGIN: f64 = 1.5;
/// Lines with a smaller share of the busiest line's work are not where the time goes.
const LEAST_SHARE: f64 = 0.05;

struct Line {
    number: u32,
    counts: [u64; 2],
    /// The counts, or for a line that goes over a whole array, those times the cells.
    work: [f64; 2],
    is_bulk: bool,
}

pub fn finding(runs: [&Run; 2], shown: &Trace) -> (Finding, Vec<LineNote>) {
    let [small, large] = runs.map(|run| run.board.size());
    let cells_growth = large.area() as f64 / small.area() as f64;
    let line = |&number: &u32| {
        let is_bulk = runs[1].log.bulk_lines.contains(&number);
        let count = |run: &Run| run.log.counts.get(&number).copied().unwrap_or(0);
        let work = runs.map(|run| count(run) as f64 * if is_bulk { run.board.size().area() as f64 } else { 1.0 });
        Line { number, counts: runs.map(count), work, is_bulk }
    };
    let mut lines: Vec<_> =
        runs[1].log.counts.keys().map(line).filter(|line| line.counts[1] > line.counts[0]).collect();
    lines.sort_by(|a, b| b.work[1].total_cmp(&a.work[1]));
    let least_work = lines.first().map_or(0.0, |line| LEAST_SHARE * line.work[1]);
    let outgrows =
        |line: &&Line| line.counts[0] > 0 && line.work[1] > least_work.max(MARGIN * cells_growth * line.work[0]);
    let marked: Vec<_> = lines.iter().filter(outgrows).collect();

    let reads = read_counts(shown);
    let busiest = reads.entries().min_by_key(|&(_, count)| std::cmp::Reverse(count)).filter(|&(_, count)| count > 1);
    let reading = busiest.map(|(cell, count)| {
        let name = shown.run.board.cell_name(cell);
        format!(" On the {} board, {name} was read {} times.", shown.size(), grouped(count.into()))
    });
    let (headline, detail) = match marked.first() {
        Some(line) => {
            let [few, many] = line.counts.map(grouped);
            let does = if line.is_bulk { "goes over a whole array" } else { "runs" };
            (
                format!("Line {} {does} {few} times on a board of {small}, and {many} times on {large}.", line.number),
                format!("That is {:.0} times the work for {cells_growth:.0} times the cells.", line.work[1] / line.work[0]),
            )
        }
        None => (
            format!("No line's count grows faster than the cells from a board of {small} to {large}."),
            "Look for a line that does much at once, such as copying a list, searching it or taking its first item, and at how the input is read.".into(),
        ),
    };
    let note = |line: &&Line| LineNote {
        line: line.number,
        text: format!("{} → {} times", grouped(line.counts[0]), grouped(line.counts[1])),
    };
    let cut = if runs[1].ending == Ending::Exited { "" } else { " The second run had not even finished." };
    let detail = detail + cut + &reading.unwrap_or_default();
    let line = marked.first().map(|line| line.number);
    (Finding { headline, detail, moment: shown.end(), line, ..Finding::default() }, marked.iter().map(note).collect())
}
