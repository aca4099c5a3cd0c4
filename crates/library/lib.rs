//! What the npm package calls. It only converts, and computes nothing that the crate's public surface does not.

#![cfg(target_arch = "wasm32")]
// wasm-bindgen hands most arguments over by value.
#![allow(clippy::needless_pass_by_value)]

mod convert;
mod records;

use js_sys::RangeError;
use landgrab::{Boards, LinkError, ParseError, Player};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use convert::{NEVER, TIED, index, number, per_cell, words};
use records::{InfluenceBoard, KilaniBoard, Located, Moves, Parsed, SearchOptions, SearchResult, Territory, Timeline};

#[wasm_bindgen(js_name = maxTextBytes)]
pub fn max_text_bytes() -> usize {
    landgrab::text::MAX_TEXT_BYTES
}

/// Throws a `Located` if the text is refused.
#[wasm_bindgen]
pub fn solve(text: &[u8]) -> Result<String, JsValue> {
    landgrab::solve(text).map_err(refusal)
}

/// Throws a `Located` if the text is refused.
#[wasm_bindgen]
pub fn parse(text: &[u8]) -> Result<Ts<Parsed>, JsValue> {
    let parsed = landgrab::parse(text).map_err(refusal)?;
    let notes = parsed.notes.iter().map(|note| Located::new(note, note.line(), note.column())).collect();
    let parsed = match &parsed.boards {
        Boards::Influence(boards) => {
            Parsed::Influence { boards: boards.iter().map(InfluenceBoard::of).collect(), notes }
        }
        Boards::Kilani(board) => Parsed::Kilani { boards: [KilaniBoard::of(board)], notes },
        _ => return Err(JsError::new("the package does not know this game").into()),
    };
    Ok(parsed.into_ts().map_err(JsError::from)?)
}

fn refusal(error: ParseError) -> JsValue {
    let located = Located::new(&error, error.line(), error.column());
    located.into_ts().map_or_else(|error| JsError::from(error).into(), Into::into)
}

#[wasm_bindgen]
pub fn stringify(boards: Ts<records::Boards>) -> Result<String, JsError> {
    Ok(boards.to_rust()?.checked()?.to_text()?)
}

#[wasm_bindgen]
pub fn link(boards: Ts<records::Boards>, page: &str) -> Result<String, JsValue> {
    let boards = boards.to_rust().map_err(JsError::from)?.checked().map_err(JsError::from)?;
    boards.link(page).map_err(|error| match error {
        LinkError::TooLong => RangeError::new(&error.to_string()).into(),
        _ => JsError::from(error).into(),
    })
}

#[wasm_bindgen]
pub fn territory(board: Ts<InfluenceBoard>) -> Result<Ts<Territory>, JsError> {
    let board = board.to_rust()?.checked()?;
    let territory = board.territory();
    let holders =
        per_cell(board.size(), |cell| if territory.is_tied(cell) { TIED } else { number(territory.holder(cell)) });
    Ok(Territory { scores: territory.scores().to_vec(), holders: holders[..].into() }.into_ts()?)
}

#[wasm_bindgen(js_name = bestMoves)]
pub fn best_moves(board: Ts<InfluenceBoard>) -> Result<Vec<Ts<Moves>>, JsError> {
    let board = board.to_rust()?.checked()?;
    let size = board.size();
    let moves = board.moves();
    let moves_of = |player: Player| Moves {
        best_score: moves.best_scores()[player.index()],
        best_cells: words(moves.best_cells(player).map(|cell| index(size, cell))),
        values: per_cell(size, |cell| moves.value(player, cell).unwrap_or(0))[..].into(),
    };
    Ok(board.players().map(|player| moves_of(player).into_ts()).collect::<Result<_, _>>()?)
}

#[wasm_bindgen]
pub fn search(board: Ts<InfluenceBoard>, options: Ts<SearchOptions>) -> Result<Ts<SearchResult>, JsError> {
    let board = board.to_rust()?.checked()?;
    let finding = board.search(&options.to_rust()?.checked()?)?;
    let cell = finding.cell().map(|cell| index(board.size(), cell));
    Ok(SearchResult { cell, margin: finding.margin(), exact: finding.is_exact(), depth: finding.depth() }.into_ts()?)
}

#[wasm_bindgen]
pub fn timeline(board: Ts<KilaniBoard>) -> Result<Ts<Timeline>, JsError> {
    let board = board.to_rust()?.checked()?;
    let size = board.size();
    let timeline = board.timeline();
    Ok(Timeline {
        totals: timeline.counts_at(timeline.last_moment()),
        rounds: timeline.rounds(),
        round_ends: words((0..=timeline.rounds()).map(|round| timeline.end_of_round(round))),
        owners: per_cell(size, |cell| number(timeline.owner(cell)))[..].into(),
        taken_at: per_cell(size, |cell| timeline.taken_at(cell).unwrap_or(NEVER))[..].into(),
    }
    .into_ts()?)
}
