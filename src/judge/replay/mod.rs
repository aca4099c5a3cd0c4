//! Watching a program: what it did with its arrays, drawn on the board beside the truth.
//!
//! The driver runs a recording build on the boards of [`plan()`], and [`replay`] explains the logs. Only recording is
//! particular to a language. A guess is shown only if it adds up to the program's own output, on several boards.

mod arrays;
mod distances;
mod explain;
mod faults;
mod growth;
mod hang;
mod log;
mod model;
mod own_board;
mod owners;
mod placement;
mod plan;
mod run;
mod trace;

use serde::Deserialize;

pub use log::MAX_EVENTS;
pub use model::{Access, CellChange, CellLook, Finding, LineNote, Place, Replay, RightBoard, Step, View, ViewKind};
pub use plan::{Purpose, RecordingTask, plan};

use super::compare::{compare, tokens};
use super::diagnosis::printed_grid;
use super::session::{Ending, Verdict};
use crate::input::answer::Answer;
use crate::input::{Game, Input};
use explain::{Runs, explain};
use faults::grouped;
use plan::MAX_SIDE;
use run::Run;

/// Of two small boards the larger is shown, unless it has more events than this.
const MAX_GROWTH_EVENTS: usize = 50_000;

/// What the untouched program did.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(rename = "ReplayRequest"))]
pub struct Request {
    pub game: Game,
    pub input: String,
    /// The test's, which tells what kind a large input is of.
    pub seed: u64,
    #[cfg_attr(target_arch = "wasm32", tsify(type = "TestVerdict"))]
    pub verdict: Verdict,
    pub output: String,
    pub errors: String,
}

#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Recording {
    pub task: RecordingTask,
    pub ending: Ending,
    pub output: String,
    pub log: String,
}

impl Request {
    fn has_answer(&self) -> bool {
        matches!(self.verdict, Verdict::NoDifference | Verdict::WrongAnswer | Verdict::UnstableOutput)
    }

    /// Whether `run` behaved as the untouched program did. It may have been given only the first data sets.
    fn is_repeated_by(&self, run: &Run, data_sets: usize) -> bool {
        match (self.verdict, &run.ending) {
            (Verdict::Crash, Ending::Crashed { .. })
            | (Verdict::Hang | Verdict::TooSlow | Verdict::TooMuchOutput, Ending::TimedOut) => true,
            (_, Ending::Exited) if self.has_answer() => {
                let count = if run.data_sets < data_sets { tokens(&run.output).count() } else { usize::MAX };
                tokens(&self.output).take(count).eq(tokens(&run.output))
            }
            _ => false,
        }
    }
}

/// `recordings` are those of [`plan()`], or none if the recording build failed.
pub fn replay(request: &Request, input: &Input, recordings: &[Recording]) -> Replay {
    let runs: Vec<_> = recordings.iter().filter_map(|recording| Run::of(request.game, recording)).collect();
    let printed = || printed_replay(request, input);
    match choose(request, input, &runs, recordings.is_empty()) {
        Ok(runs) => {
            let mut replay = explain(&runs);
            let has_owners = replay.views.iter().any(|view| view.kind == ViewKind::Owners);
            match (request.has_answer() && !has_owners).then(printed).flatten() {
                Some(printed) if replay.views.is_empty() => return printed,
                Some(printed) => replay.views.extend(printed.views),
                None => {}
            }
            replay
        }
        Err(why) => {
            let headline = "The program cannot be replayed.";
            let finding = Finding { headline: headline.into(), detail: why.clone(), ..Finding::default() };
            let printed = printed().map(|replay| Replay { notes: vec![format!("{headline} {why}")], ..replay });
            printed.unwrap_or(Replay { finding, ..Replay::default() })
        }
    }
}

/// The runs to explain, or why there are none.
fn choose<'a>(request: &Request, input: &Input, runs: &'a [Run], is_unbuilt: bool) -> Result<Runs<'a>, String> {
    let with = |purpose| runs.iter().filter(move |run| run.purpose == purpose);
    let showing = |shown| Runs { shown, start: 0, probes: with(Purpose::Probe).collect(), pair: None };
    if is_unbuilt {
        return Err(if plan(request, input).is_empty() {
            format!("A board of more than {MAX_SIDE}×{MAX_SIDE} is only run.")
        } else {
            "It does not compile once its arrays are recorded.".into()
        });
    }
    if let [small, large] = with(Purpose::Growth).collect::<Vec<_>>()[..] {
        return match (&small.ending, &large.ending) {
            (Ending::TimedOut, _) => Ok(showing(small)),
            (Ending::Exited, Ending::Exited | Ending::TimedOut) => {
                let is_light = large.ending == Ending::Exited && large.log.events.len() <= MAX_GROWTH_EVENTS;
                Ok(Runs { pair: Some([small, large]), ..showing(if is_light { large } else { small }) })
            }
            _ => Err("It does not finish on small boards of the same kind.".into()),
        };
    }
    let shown = with(Purpose::Shown).next().ok_or("Its recording was lost or damaged.")?;
    if request.has_answer() && (shown.log.is_cut || shown.ending == Ending::TimedOut) {
        return Err(format!(
            "A recording holds {} accesses and a few seconds, so try a smaller board.",
            grouped(MAX_EVENTS as u64)
        ));
    }
    let data_sets = match input {
        Input::Influence(boards) => boards.len(),
        Input::Kilani(_) => 1,
    };
    if !request.is_repeated_by(shown, data_sets) {
        return Err(
            "It behaves otherwise when it is recorded. The usual causes are a variable without a first value, an \
                    index out of bounds, and chance."
                .into(),
        );
    }
    let shared =
        |before: &Run| before.log.events.iter().zip(&shown.log.events).take_while(|(a, b)| a.is_like(b)).count();
    Ok(Runs { start: with(Purpose::Before).next().map_or(0, shared), ..showing(shown) })
}

/// The last grid of owners that the program printed, to either stream.
fn printed_replay(request: &Request, input: &Input) -> Option<Replay> {
    let answer = Answer::of(input);
    let data_set = compare(&answer, &request.output).map_or(0, |difference| difference.data_set);
    let board = match input {
        Input::Influence(boards) => run::Board::Influence(boards[data_set].clone()),
        Input::Kilani(board) => run::Board::Kilani(board.clone()),
    };
    if board.size().longer_side() > MAX_SIDE {
        return None;
    }
    let find = |text: &str| printed_grid::contrast(input, data_set, &answer, text);
    let contrast = find(&request.output).or_else(|| find(&format!("{}\n{answer}", request.errors)))?;
    let mut changes = model::opening(contrast.actual.values().iter().copied().map(CellLook::of));
    contrast.cells.iter().for_each(|&cell| changes[cell as usize].look.is_wrong = true);
    let looks = contrast.right.values().iter().copied().map(CellLook::of).collect();
    let right = Some(RightBoard { title: own_board::RULES_TITLE.into(), looks });
    let view =
        View { title: "The grid that it printed".into(), kind: ViewKind::Owners, changes, steps: Vec::new(), right };
    let finding = match contrast.earliest {
        Some(wrong) => Finding {
            headline: "The last grid that the program printed differs from the rules'.".into(),
            detail: wrong.sentence,
            place: Some(wrong.cell.into()),
            ..Finding::default()
        },
        None => Finding {
            headline: "The last grid that the program printed is right in every cell.".into(),
            ..Finding::default()
        },
    };
    let cell_notes = vec![String::new(); board.size().area()];
    Some(Replay { board: board.input().to_string(), finding, views: vec![view], cell_notes, ..Replay::default() })
}
