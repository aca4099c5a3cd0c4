//! From a text to its answer, and to one of its boards ready to paint.

use std::hash::{DefaultHasher, Hash, Hasher};

use serde::{Deserialize, Serialize};

use super::PageError;
use super::cost::Cost;
use super::inputs::{Surroundings, pick};
use super::replay::MoveHistory;
use super::summary::{InfluenceSummary, KilaniSummary, Summary};
use crate::grid::{Content, Player, Size};
use crate::influence;
use crate::influence::analysis::{Analysis, Solver};
use crate::input::answer::Answer;
use crate::input::find::Found;
use crate::input::{Game, Input};
use crate::kilani::timeline::Timeline;
use crate::paint::Subject;
use crate::paint::influence::InfluencePicture;
use crate::paint::kilani::KilaniPicture;

#[derive(Debug, Default, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct StudyRequest {
    /// Passed as an argument of its own, in UTF-8, which is far quicker to copy than a JavaScript string.
    #[serde(skip)]
    pub text: String,
    /// Which of the inputs in the text: of this game, the one with this index.
    #[cfg_attr(target_arch = "wasm32", tsify(optional))]
    pub game: Option<Game>,
    #[serde(default)]
    pub input: usize,
    /// Clamped to the last data set.
    pub data_set: usize,
    /// A game played from that data set.
    #[cfg_attr(target_arch = "wasm32", tsify(optional))]
    pub moves: Option<MoveHistory>,
    /// From an earlier study, so that data sets that have not changed are not solved again.
    #[cfg_attr(target_arch = "wasm32", tsify(optional))]
    pub known: Option<ScoreTable>,
    /// Allows a study of Influence's regions alone, if valuing the moves too would be slow.
    #[serde(default)]
    #[cfg_attr(target_arch = "wasm32", tsify(optional))]
    pub regions_first: bool,
}

/// Each data set's scores, with a fingerprint of the Influence board that they belong to.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct ScoreTable {
    pub scores: Vec<Vec<u32>>,
    pub fingerprints: Vec<u64>,
}

#[derive(Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Study {
    /// False for regions alone, which come with no best moves and an empty answer.
    pub is_whole: bool,
    /// Whether an edit of this board can be solved within a frame.
    pub is_light: bool,
    pub notes: Vec<String>,
    pub surroundings: Surroundings,
    /// What to say if the text expects another answer.
    pub disagreement: Option<String>,
    pub answer: String,
    pub score_table: ScoreTable,
    pub data_set: usize,
    /// The line on which that data set begins, from 1, if it has lines of its own.
    pub first_line: Option<u32>,
    pub size: Size,
    /// One for each player.
    pub symbols: Vec<char>,
    pub summary: Summary,
}

#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct StudyResult {
    pub study: Study,
    /// What a scene is made from.
    #[cfg_attr(target_arch = "wasm32", tsify(type = "unknown"))]
    pub subject: Subject,
}

/// A text that has been read but not solved, so that its cost is known before the work begins.
pub struct Plan {
    found: Found,
    surroundings: Surroundings,
    data_set: usize,
    moves: Option<MoveHistory>,
    /// The scores that are still to be found are empty.
    score_table: ScoreTable,
    cost: Cost,
}

impl Plan {
    pub fn new(request: StudyRequest) -> Result<Self, PageError> {
        let StudyRequest { text, game, input, data_set, moves, known, regions_first } = request;
        let (found, surroundings) = pick(&text, game, input)?;
        let (data_set, score_table, cost) = match &found.reading.input {
            Input::Influence(boards) => {
                let data_set = data_set.min(boards.len() - 1);
                let score_table = known.unwrap_or_default().carried_over(boards, data_set);
                let unsolved = boards.iter().zip(&score_table.scores).filter(|(_, scores)| scores.is_empty());
                let moves = moves.as_ref().map_or(0, |moves| moves.cells.len());
                let cost =
                    Cost::of_influence(&boards[data_set], moves, unsolved.map(|(board, _)| board), regions_first);
                (data_set, score_table, cost)
            }
            Input::Kilani(_) if moves.is_some() => return Err(PageError::NotPlayable),
            Input::Kilani(board) => (0, ScoreTable::default(), Cost::of_kilani(board.size())),
        };
        let cost = cost.with_text(text.len());
        Ok(Self { found, surroundings, data_set, moves, score_table, cost })
    }

    pub fn is_quick(&self) -> bool {
        self.cost.is_quick()
    }

    /// `progress` is called with fractions from 0 to 1.
    pub fn study(self, progress: &mut dyn FnMut(f32)) -> Result<StudyResult, PageError> {
        let Self { mut found, surroundings, data_set, moves, mut score_table, cost } = self;
        let notes =
            found.reading.notes.iter().filter(|note| note.is_worth_telling()).map(ToString::to_string).collect();
        // Moved out rather than cloned, since the largest board is 16 MB.
        let input = std::mem::replace(&mut found.reading.input, Input::Influence(Vec::new()));
        let game = input.game();
        let (size, players, summary, subject) = match input {
            Input::Influence(mut boards) => {
                let mut played = None;
                if let Some(moves) = moves {
                    let (board, summary) = moves.replay(boards[data_set].clone())?;
                    score_table.fingerprints[data_set] = fingerprint(&board);
                    boards[data_set] = board;
                    played = Some(summary);
                }
                let analysis = if cost.is_whole {
                    score_table.complete(&boards, data_set, progress)
                } else {
                    Analysis::without_moves(&boards[data_set])
                };
                let picture = InfluencePicture::new(boards.swap_remove(data_set), analysis);
                let summary = InfluenceSummary::of(&picture, played);
                (
                    picture.board.size(),
                    picture.board.players(),
                    Summary::Influence(summary),
                    Subject::Influence(picture),
                )
            }
            Input::Kilani(board) => {
                let timeline = Timeline::with_progress(&board, progress);
                score_table.scores.push(timeline.totals().to_vec());
                let picture = KilaniPicture::new(board, timeline);
                (
                    picture.board.size(),
                    picture.board.players(),
                    Summary::Kilani(KilaniSummary::of(&picture)),
                    Subject::Kilani(picture),
                )
            }
        };
        let answer = cost.is_whole.then(|| Answer { game, scores: score_table.scores.clone() });
        let disagreement = answer.as_ref().and_then(|answer| found.disagreement(answer)).map(|note| note.to_string());
        let answer = answer.as_ref().map(Answer::to_string).unwrap_or_default();
        let study = Study {
            is_whole: cost.is_whole,
            is_light: cost.is_light(),
            notes,
            surroundings,
            disagreement,
            answer,
            score_table,
            data_set,
            first_line: found.reading.outline.data_sets.get(data_set).map(|lines| *lines.start()),
            size,
            symbols: Player::all(players).map(|player| game.symbol(Content::piece(player))).collect(),
            summary,
        };
        Ok(StudyResult { study, subject })
    }
}

impl ScoreTable {
    /// The scores that still hold for `boards`. The data set on show is always solved afresh, for its picture.
    fn carried_over(mut self, boards: &[influence::Board], on_show: usize) -> Self {
        let fingerprints: Vec<_> = boards.iter().map(fingerprint).collect();
        self.scores.resize(boards.len(), Vec::new());
        for (index, scores) in self.scores.iter_mut().enumerate() {
            if index == on_show || self.fingerprints.get(index) != Some(&fingerprints[index]) {
                scores.clear();
            }
        }
        Self { fingerprints, ..self }
    }

    /// Finds the scores that are missing, and gives the analysis of the data set on show.
    fn complete(&mut self, boards: &[influence::Board], on_show: usize, progress: &mut dyn FnMut(f32)) -> Analysis {
        let share = (self.scores.iter().filter(|scores| scores.is_empty()).count() as f32).recip();
        let mut scorer = Solver::default();
        let mut done = 0.0;
        for (index, (board, scores)) in boards.iter().zip(&mut self.scores).enumerate() {
            if scores.is_empty() && index != on_show {
                *scores = scorer.best_scores(board, &mut |fraction| progress(done + fraction * share));
                done += share;
            }
        }
        let analysis = Analysis::with_progress(&boards[on_show], &mut |fraction| progress(done + fraction * share));
        self.scores[on_show] = analysis.best_scores().to_vec();
        analysis
    }
}

/// A hash of 53 bits, which a JavaScript number holds exactly.
fn fingerprint(board: &influence::Board) -> u64 {
    let mut hasher = DefaultHasher::new();
    (board.players(), board.layout(), board.size()).hash(&mut hasher);
    hasher.write(bytemuck::cast_slice(board.contents().values()));
    hasher.finish() >> 11
}
