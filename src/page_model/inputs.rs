//! One of the inputs that a text holds, among other text or other inputs.

use serde::Serialize;

use super::PageError;
use crate::input::Game;
use crate::input::find::{Damaged, Found, Inventory, find};

const LISTED_DAMAGED: usize = 20;

/// Where an input stands among those of its game, and what came along with it.
#[derive(Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Surroundings {
    pub index: usize,
    pub count: usize,
    /// How many inputs the text holds for the other game.
    pub of_other_game: usize,
    /// The input as a file of its own, unless the text is just that.
    pub text: Option<String>,
    /// What the contestant's program printed for it.
    pub own_output: Option<String>,
    /// The indexes of this game's inputs on which the text shows that the program failed.
    pub failed: Vec<usize>,
    /// A phrase for each damaged board in the text, with its lines and its fault. A long list ends "and 7 more".
    pub damaged: Vec<String>,
    /// A sentence, if the judge reports a failure on this input that its outputs do not show.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub verdict: Option<String>,
}

/// The input of `game` with this index, which is clamped to the last. `game` defaults to that of the first input.
pub fn pick(text: &str, game: Option<Game>, index: usize) -> Result<(Found, Surroundings), PageError> {
    let Inventory { mut inputs, damaged } = find(text.as_bytes(), None)?;
    let all = inputs.len();
    let game = game.unwrap_or(inputs[0].game());
    inputs.retain(|found| found.game() == game);
    let count = inputs.len();
    let index = index.min(count.checked_sub(1).ok_or(PageError::OtherGame(game))?);
    let failed = (0..count).filter(|&index| inputs[index].has_failed()).collect();
    let found = inputs.swap_remove(index);
    let surroundings = Surroundings {
        index,
        count,
        of_other_game: all - count,
        text: found.lines.is_some().then(|| found.reading.input.to_string()),
        own_output: found.own_output.as_ref().map(|output| output.value.clone()),
        failed,
        damaged: phrases(&damaged),
        verdict: found.unexplained_verdict(),
    };
    Ok((found, surroundings))
}

/// That input as Landgrab prints it, with no title, comment or output: all that a link or an export may carry.
pub fn bare_input(text: &str, game: Game, index: usize) -> Result<String, PageError> {
    Ok(pick(text, Some(game), index)?.0.reading.input.to_string())
}

fn phrases(damaged: &[Damaged]) -> Vec<String> {
    let more = (damaged.len() > LISTED_DAMAGED).then(|| format!("and {} more", damaged.len() - LISTED_DAMAGED));
    damaged.iter().take(LISTED_DAMAGED).map(Damaged::summary).chain(more).collect()
}
