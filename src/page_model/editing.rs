//! From a text and some edits to the next text.

use serde::{Deserialize, Serialize};

use super::PageError;
use super::splice::Splice;
use crate::grid::{Content, Grid, Layout, Size};
use crate::input::edit::{Edit, EditError};
use crate::input::find::output_line;
use crate::input::read::{Reading, read};
use crate::input::{Game, Input, InputError};
use crate::{influence, kilani};

#[derive(Debug, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct EditRequest {
    /// Passed as an argument of its own, in UTF-8, which is far quicker to copy than a JavaScript string.
    #[serde(skip)]
    pub text: String,
    pub data_set: usize,
    #[cfg_attr(target_arch = "wasm32", tsify(type = "readonly Edit[]"))]
    pub edits: Vec<Edit>,
}

#[derive(Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Edited {
    /// None if the board is as it was, so that its text stays as the user wrote it.
    pub splice: Option<Splice>,
    /// How many pieces went with their player or their part of the board.
    pub pieces_lost: usize,
    /// Whether the old text held an output that the new one lacks.
    pub drops_output: bool,
}

pub fn edit(EditRequest { text, data_set, edits }: &EditRequest) -> Result<Edited, PageError> {
    let Reading { input, outline, notes } = read(text.as_bytes(), None)?;
    let edited = input.clone().edited(*data_set, edits)?;
    let pieces = |input| contents(input, *data_set).values().iter().filter_map(|content| content.player()).count();
    let can_lose_pieces = edits.iter().any(|edit| matches!(edit, Edit::Players(_) | Edit::Resize { .. }));
    let new_text = (edited != input).then(|| outline.rewrite(text, *data_set, &edited));
    let has_output = |text: &String| read(text.as_bytes(), None).is_ok_and(|new| output_line(&new.notes).is_some());
    Ok(Edited {
        drops_output: output_line(&notes).is_some() && new_text.as_ref().is_some_and(|text| !has_output(text)),
        pieces_lost: if can_lose_pieces { pieces(&input).saturating_sub(pieces(&edited)) } else { 0 },
        splice: new_text.map(|new_text| Splice::between(text, &new_text)),
    })
}

/// Every Influence data set of `text`, with cells of one shape.
pub fn with_layout(text: &str, layout: Layout) -> Result<String, PageError> {
    let relaid = |board: &influence::Board| influence::Board::new(board.players(), layout, board.contents().clone());
    let input = match read(text.as_bytes(), None)?.input {
        Input::Influence(boards) => {
            boards.iter().map(relaid).collect::<Result<_, _>>().map_err(Into::into).and_then(Input::influence)
        }
        kilani @ Input::Kilani(_) => Ok(kilani),
    };
    Ok(input.map_err(EditError::from)?.to_string())
}

/// A board with nothing on it. The generator has none for Kilani, as the contest gives every player a castle.
pub fn empty_board(game: Game, size: Size, players: usize, layout: Layout) -> Result<String, InputError> {
    let contents = || Grid::filled(size, Content::EMPTY);
    let input = match game {
        Game::Influence => {
            influence::Board::check_size(size, layout, false)?;
            Input::Influence(vec![influence::Board::new(players, layout, contents())?])
        }
        Game::Kilani => {
            kilani::Board::check_size(size).and(kilani::Board::check_players(players))?;
            Input::Kilani(kilani::Board::new(vec![1; players], contents())?)
        }
    };
    Ok(input.to_string())
}

fn contents(input: &Input, data_set: usize) -> &Grid<Content> {
    match input {
        Input::Influence(boards) => boards[data_set].contents(),
        Input::Kilani(board) => board.contents(),
    }
}
