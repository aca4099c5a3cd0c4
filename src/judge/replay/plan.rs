//! Which boards to record.

use serde::{Deserialize, Serialize};

use super::Request;
use crate::input::answer::Answer;
use crate::input::{Game, Input};
use crate::judge::compare::compare;
use crate::judge::rules::{self, Test, notation};
use crate::judge::session::Verdict;
use crate::judge::trials::{SMALL_CELLS, cells};
use crate::judge::workloads::{self, Measure, Workload};

pub const MAX_SIDE: u32 = 50;

/// Boards on which a wrong guess is unlikely to add up. None is square, so rows are told from columns. Every cell is
/// reached at low speeds, and two have a frame of walls, so that most faulty programs still answer on some. In
/// the second, player 1 is walled in, so that a count of the players still moving is not taken for the player.
const KILANI_PROBES: [&str; 4] = [
    "2 1 1: ######### #1....#.# #..#...3# #.......# #.#..#..# #...2..1# #########",
    "1 3 2 1: ####### #1#4..# ###...# #....3# #...#.# #.....# #2..#4# #######",
    "1 2 3: ..1.... .#...#. ...3..2 2.#.... ....#.1",
    "2 1: 2.... ..#.1 .#... ...2. .1.#. .....",
];
/// In the first, a distance depends on the column alone, which most faulty programs still get right.
const INFLUENCE_PROBES: [&str; 2] = ["4: !@.#$ !@.#$ !@.#$ !@.#$ !@.#$", "4: .!..$ ...@. #...! .@... $..#."];

/// Why a board is recorded.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Purpose {
    /// The run to show. Its last data set is the one that is drawn.
    Shown,
    /// The data sets before that one, to tell where it begins.
    Before,
    /// To check guesses on.
    Probe,
    /// One of two small boards that stand for a large one.
    Growth,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct RecordingTask {
    pub purpose: Purpose,
    pub input: String,
    pub limit_millis: f64,
    /// Elements with an index of this size or more are left out: programs clear arrays far larger than the board.
    pub window: u32,
}

/// Nothing, if the input is too large to replay.
pub fn plan(request: &Request, input: &Input) -> Vec<RecordingTask> {
    let game = input.game();
    let is_endless = matches!(request.verdict, Verdict::Hang | Verdict::TooSlow | Verdict::TooMuchOutput);
    let mut tasks = Vec::new();
    if let Some(workload) = is_endless.then(|| workload_of(input, request.seed)).flatten() {
        tasks.extend(small_pair(game, workload, request.seed).map(|small| task(Purpose::Growth, &small, 4000.0)));
    } else {
        let (before, shown) = split(request, input);
        if longest_side(&shown) > MAX_SIDE {
            return tasks;
        }
        tasks.push(task(Purpose::Shown, &shown, if is_endless { 1000.0 } else { 10_000.0 }));
        let window = tasks[0].window;
        tasks.extend(before.map(|before| RecordingTask { window, ..task(Purpose::Before, &before, 10_000.0) }));
    }
    let probes: &[&str] = match game {
        Game::Influence => &INFLUENCE_PROBES,
        Game::Kilani => &KILANI_PROBES,
    };
    let limit_millis = if is_endless { 700.0 } else { 3000.0 };
    tasks.extend(probes.iter().map(|probe| task(Purpose::Probe, &notation::parse(game, probe), limit_millis)));
    tasks
}

fn task(purpose: Purpose, input: &Input, limit_millis: f64) -> RecordingTask {
    // Room for a border on both sides, and for an index that is a player.
    let window = (longest_side(input) + 2).max(10);
    RecordingTask { purpose, input: input.to_string(), limit_millis, window }
}

fn longest_side(input: &Input) -> u32 {
    match input {
        Input::Influence(boards) => boards.iter().map(|board| board.size().longer_side()).max().unwrap_or(0),
        Input::Kilani(board) => board.size().longer_side(),
    }
}

/// The data sets before the first that goes wrong, and those up to it.
fn split(request: &Request, input: &Input) -> (Option<Input>, Input) {
    let Input::Influence(boards) = input else { return (None, input.clone()) };
    let shown = if request.has_answer() {
        compare(&Answer::of(input), &request.output).map_or(0, |difference| difference.data_set)
    } else {
        boards.len() - 1
    };
    ((shown > 0).then(|| Input::Influence(boards[..shown].into())), Input::Influence(boards[..=shown].into()))
}

fn workload_of(input: &Input, seed: u64) -> Option<&'static Workload> {
    let lists =
        rules::of(input.game()).iter().chain([rules::full_size(input.game())]).filter_map(|rule| match rule.test {
            Test::Large(workloads) => Some(workloads),
            _ => None,
        });
    // Building them all takes a moment, which a tiny input is spared.
    let is_large = cells(input) > SMALL_CELLS;
    lists.flatten().find(|workload| is_large && workload.input(workload.size, seed) == *input)
}

/// The second has about four times the cells of the first.
fn small_pair(game: Game, workload: &Workload, seed: u64) -> [Input; 2] {
    let (workload, sizes) = match (workload.measure, game) {
        (Measure::Side, Game::Kilani) => (workload, [8, 16]),
        (Measure::Side, Game::Influence) => (workload, [4, 8]),
        (Measure::Path, _) => (workload, [30, 120]),
        (Measure::DataSets, _) => (&workloads::influence::FULL_SIZE[0], [4, 8]),
    };
    sizes.map(|size| workload.input(size, seed))
}
