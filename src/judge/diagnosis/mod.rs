//! What can be said of a wrong output beyond its first difference. `check`, `stress` and the page all ask here.

mod facts;
pub mod form;
pub(super) mod printed_grid;
mod speed_cap;
pub mod trends;

use serde::Serialize;

use super::compare::compare;
use super::contrast::Contrast;
use super::mistakes::{Budget, Mistake, Variant};
use crate::grid::Player;
use crate::input::Input;
use crate::input::answer::Answer;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Diagnosis {
    /// The data set that the contrasts show, from 0.
    pub data_set: usize,
    /// Observations on the output, which guess at no cause.
    pub facts: Vec<String>,
    /// Known mistakes that give exactly this output.
    pub causes: Vec<Cause>,
    /// A grid in the output against the true one, if they differ.
    pub printed_grid: Option<Contrast>,
    /// Says that the search for a known mistake found none, or gave up.
    pub shortfall: Option<&'static str>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Cause {
    pub mistake: Mistake,
    /// "The program behaves as if…"
    pub sentence: String,
    pub contrast: Option<Contrast>,
}

/// A small input, its answer, and the scores that the same program gave for it.
pub struct Witness {
    pub input: Input,
    pub right: Vec<Vec<u32>>,
    pub scores: Vec<Vec<u32>>,
}

/// Explains `output` within about half a second, whatever the size. A right output has nothing to explain.
///
/// Whatever `witnesses` contradict is left unsaid, since on one small board it may hold by chance.
pub fn diagnose(input: &Input, expected: &Answer, output: &str, witnesses: &[Witness]) -> Diagnosis {
    let Some(difference) = compare(expected, output) else { return Diagnosis::default() };
    let mut diagnosis = Diagnosis { data_set: difference.data_set, ..Diagnosis::default() };
    diagnosis.facts.extend(form::fault(expected, output).map(form::Fault::sentence));
    match printed_grid::contrast(input, difference.data_set, expected, output) {
        Some(grid) if grid.cells.is_empty() => {
            diagnosis.facts.push("The last grid in the output is right in every cell.".into());
        }
        grid => diagnosis.printed_grid = grid,
    }
    let Some(claimed) = form::claimed_scores(expected, output).filter(|claimed| *claimed != expected.scores) else {
        return diagnosis;
    };

    let budget = &mut Budget::about_half_a_second();
    let (data_set, player) = first_wrong_score(&expected.scores, &claimed);
    diagnosis.facts.extend(facts::of(
        input,
        data_set,
        &expected.scores[data_set],
        &claimed[data_set],
        witnesses,
        budget,
    ));
    if let Input::Kilani(board) = input {
        diagnosis.facts.extend(speed_cap::sentence(board, &claimed[0], witnesses, budget));
    }
    let cause = |variant: Variant| Cause {
        mistake: variant.mistake,
        sentence: format!("The program behaves as if it {}.", variant.mistake.behaviour()),
        contrast: variant.contrast(input, data_set, player),
    };
    diagnosis.causes = fitting(input, &claimed, witnesses, budget).into_iter().map(cause).collect();
    diagnosis.shortfall = if budget.is_spent() {
        Some("The search for a known mistake gave up before trying them all: this input is too large.")
    } else {
        diagnosis.causes.is_empty().then_some("No known mistake gives exactly this output.")
    };
    diagnosis
}

fn first_wrong_score(right: &[Vec<u32>], claimed: &[Vec<u32>]) -> (usize, Player) {
    let data_set = right.iter().zip(claimed).position(|(right, claimed)| right != claimed).unwrap_or(0);
    let player = right[data_set].iter().zip(&claimed[data_set]).position(|(right, claimed)| right != claimed);
    (data_set, Player::from_index(player.unwrap_or(0)))
}

/// For each mistake, the first of its variants that gives `claimed` and agrees with every witness.
fn fitting(input: &Input, claimed: &[Vec<u32>], witnesses: &[Witness], budget: &mut Budget) -> Vec<Variant> {
    let mut found = Vec::<Variant>::new();
    for variant in Variant::all(input.game()) {
        if found.iter().all(|other| other.mistake != variant.mistake)
            && variant.gives(input, claimed, budget)
            && witnesses.iter().all(|witness| variant.gives(&witness.input, &witness.scores, budget))
        {
            found.push(variant);
        }
    }
    found
}
