//! The page's one computation: from text, through edits and moves, to an answer and a board ready to paint.

use js_sys::Function;
use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::play::{MatchSummary, Moves};
use crate::grid::{Cell, Content, Layout, Player, Size};
use crate::influence::analysis::{Analysis, Solver};
use crate::influence::{self, cell_name, symbol};
use crate::input::answer::Answer;
use crate::input::edit::Edit;
use crate::input::read::read;
use crate::input::{Game, Input};
use crate::kilani::timeline::Timeline;
use crate::text::{Excerpt, ReadError};
use crate::view::Subject;
use crate::view::influence::InfluencePicture;
use crate::view::kilani::KilaniPicture;

/// About 50 ms of work, counted in Kilani cells. The contest's largest board is just within it.
const MAX_QUICK_WORK: u64 = 1_100_000;
const NAMED_BEST_CELLS: usize = 12;

#[derive(Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct StudyRequest {
    text: String,
    #[tsify(optional)]
    game: Option<Game>,
    data_set: usize,
    edits: Vec<Edit>,
    /// A game played from the data set on show.
    #[tsify(optional)]
    moves: Option<Moves>,
    /// The scores from an earlier study of the same text, which spare the data sets that are not on show.
    #[tsify(optional)]
    known_scores: Option<Vec<Vec<u32>>>,
}

#[derive(Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Outcome {
    Studied {
        study: Study,
        /// For [`super::scene::Scene`].
        #[tsify(type = "unknown")]
        subject: Box<Subject>,
    },
    Refused {
        refusal: Refusal,
    },
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Study {
    /// The new text, if there were edits.
    edited_text: Option<String>,
    notes: Vec<String>,
    answer: String,
    scores: Vec<Vec<u32>>,
    data_set: usize,
    size: Size,
    /// One for each player.
    symbols: Vec<char>,
    summary: Summary,
}

#[derive(Serialize, Tsify)]
#[serde(tag = "game", rename_all = "camelCase")]
enum Summary {
    Influence(InfluenceSummary),
    Kilani(KilaniSummary),
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
struct InfluenceSummary {
    layout: Layout,
    standings: Vec<Standing>,
    leaders: Vec<Player>,
    tied: u32,
    played: Option<MatchSummary>,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
struct Standing {
    score: u32,
    best: u32,
    featured: Option<Cell>,
    best_count: usize,
    /// The first few best cells, the featured one first.
    best_names: Vec<String>,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
struct KilaniSummary {
    speeds: Vec<u32>,
    rounds: u32,
    last_moment: u32,
    unreached: u32,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Refusal {
    message: String,
    hint: Option<String>,
    line: u32,
    column: u32,
    length: u32,
    excerpt: Option<Excerpt>,
}

impl From<ReadError> for Refusal {
    fn from(error: ReadError) -> Self {
        Self {
            message: error.message(),
            hint: error.hint(),
            line: error.line(),
            column: error.column(),
            length: error.length(),
            excerpt: error.excerpt(),
        }
    }
}

/// With `quick_only`, gives nothing rather than hold up the page. `progress` hears fractions from 0 to 1.
#[wasm_bindgen]
pub fn study(request: Ts<StudyRequest>, quick_only: bool, progress: &Function) -> Result<Option<Ts<Outcome>>, JsError> {
    let request = request.to_rust()?;
    let reading = match read(request.text.as_bytes(), request.game) {
        Ok(reading) => reading,
        Err(error) => return Ok(Some(Outcome::Refused { refusal: error.into() }.into_ts()?)),
    };
    let data_set = match &reading.input {
        Input::Influence(boards) => request.data_set.min(boards.len() - 1),
        Input::Kilani(_) => 0,
    };
    let grows_large = |edit: &Edit| matches!(edit, Edit::Resize(size) if size.longer_side() > 1000);
    if quick_only && request.edits.iter().any(grows_large) {
        return Ok(None);
    }
    let input = reading.input.edited(data_set, &request.edits)?;
    if quick_only && work(&input, &request, data_set) > MAX_QUICK_WORK {
        return Ok(None);
    }

    let edited_text = (!request.edits.is_empty()).then(|| input.to_string());
    let notes = reading.notes.iter().filter(|note| note.is_worth_telling()).map(ToString::to_string).collect();
    let progress = &mut |fraction: f32| super::tell(progress, &fraction.into());
    let game = input.game();
    let (scores, symbols, summary, subject) = match input {
        Input::Influence(boards) => study_influence(boards, data_set, request, progress)?,
        Input::Kilani(board) => study_kilani(board, progress),
    };
    let answer = Answer { game, scores };
    let size = match &subject {
        Subject::Influence(picture) => picture.board.size(),
        Subject::Kilani(picture) => picture.board.size(),
    };
    let study = Study {
        edited_text,
        notes,
        answer: answer.to_string(),
        scores: answer.scores,
        data_set,
        size,
        symbols,
        summary,
    };
    Ok(Some(Outcome::Studied { study, subject: Box::new(subject) }.into_ts()?))
}

fn work(input: &Input, request: &StudyRequest, data_set: usize) -> u64 {
    match input {
        Input::Kilani(board) => board.size().area() as u64,
        Input::Influence(boards) => {
            let cells = |board: &influence::Board| board.size().area() as u64;
            let solved = if request.known_scores.is_some() { &boards[data_set..=data_set] } else { boards };
            let solving: u64 = solved.iter().map(|board| 4 * cells(board) + board.slow_work() / 5).sum();
            let replaying = cells(&boards[data_set]) * request.moves.as_ref().map_or(0, Moves::count);
            100 * boards.len() as u64 + solving + replaying
        }
    }
}

type Findings = (Vec<Vec<u32>>, Vec<char>, Summary, Subject);

fn study_kilani(board: crate::kilani::Board, progress: &mut dyn FnMut(f32)) -> Findings {
    let timeline = Timeline::with_progress(&board, progress);
    let summary = KilaniSummary {
        speeds: board.speeds().to_vec(),
        rounds: timeline.rounds(),
        last_moment: timeline.last_moment(),
        unreached: timeline.unreached(),
    };
    let symbols = symbols(board.players(), crate::kilani::symbol);
    (
        vec![timeline.totals().to_vec()],
        symbols,
        Summary::Kilani(summary),
        Subject::Kilani(KilaniPicture::new(board, timeline)),
    )
}

fn study_influence(
    mut boards: Vec<influence::Board>,
    data_set: usize,
    request: StudyRequest,
    progress: &mut dyn FnMut(f32),
) -> Result<Findings, JsError> {
    let known = request.known_scores.filter(|known| known.len() == boards.len());
    let share = if known.is_some() { 1.0 } else { (boards.len() as f32).recip() };
    let mut scores = known.unwrap_or_else(|| {
        let mut solver = Solver::default();
        let mut done = 0.0;
        let solve = |(index, board)| {
            if index == data_set {
                return Vec::new();
            }
            let scores = solver.best_scores(board, &mut |fraction| progress(done + fraction * share));
            done += share;
            scores
        };
        boards.iter().enumerate().map(solve).collect()
    });

    let (board, played) = match (boards.swap_remove(data_set), request.moves) {
        (start, Some(moves)) => moves.replay(start).map(|(board, summary)| (board, Some(summary)))?,
        (board, None) => (board, None),
    };
    let analysis = Analysis::with_progress(&board, &mut |fraction| progress(1.0 - share + fraction * share));
    scores[data_set] = analysis.best_scores().to_vec();
    let picture = InfluencePicture::new(board, analysis);
    let (board, territory) = (&picture.board, picture.analysis.territory());
    let summary = InfluenceSummary {
        layout: board.layout(),
        standings: Player::all(board.players()).map(|player| standing(&picture, player)).collect(),
        leaders: influence::play::leaders(territory.scores()),
        tied: territory.tied(),
        played,
    };
    Ok((scores, symbols(board.players(), symbol), Summary::Influence(summary), Subject::Influence(picture)))
}

fn standing(picture: &InfluencePicture, player: Player) -> Standing {
    let (analysis, featured) = (&picture.analysis, picture.featured[player.index()]);
    let others = analysis.best_cells(player).filter(|&cell| Some(cell) != featured);
    Standing {
        score: analysis.territory().scores()[player.index()],
        best: analysis.best_scores()[player.index()],
        featured,
        best_count: analysis.best_cells(player).count(),
        best_names: featured.into_iter().chain(others).take(NAMED_BEST_CELLS).map(cell_name).collect(),
    }
}

fn symbols(players: usize, symbol: fn(Content) -> char) -> Vec<char> {
    Player::all(players).map(|player| symbol(Content::piece(player))).collect()
}
