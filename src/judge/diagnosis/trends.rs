//! What is true across all the runs of a program that gets many boards wrong.

use super::Witness;
use super::facts::sum;
use crate::input::Game;

/// Only first data sets count, since a later one may suffer from what an earlier one left behind.
pub fn of(witnesses: &[Witness]) -> Vec<String> {
    let mut runs: Vec<(&[u32], &[u32])> = Vec::new();
    for (index, witness) in witnesses.iter().enumerate() {
        if witnesses[..index].iter().all(|earlier| earlier.input != witness.input) {
            runs.push((&witness.right[0], &witness.scores[0]));
        }
    }
    let count = runs.len();
    let always = |holds: &dyn Fn(&[u32], &[u32]) -> bool| runs.iter().all(|(right, claimed)| holds(right, claimed));
    if always(&|right, claimed| right == claimed) {
        return Vec::new();
    }
    let each =
        |holds: fn(&u32, &u32) -> bool| always(&|right, claimed| right.iter().zip(claimed).all(|(a, b)| holds(a, b)));
    let is_kilani = witnesses[0].input.game() == Game::Kilani;
    let trends = [
        (always(&|right, claimed| right.first() == claimed.first()), "the first player's number was right"),
        (always(&|right, claimed| right.last() == claimed.last()), "the last player's number was right"),
        (each(|right, claimed| claimed >= right), "no number was too low"),
        (each(|right, claimed| claimed <= right), "no number was too high"),
        (is_kilani && always(&|right, claimed| sum(right) == sum(claimed)), "the numbers had the right sum"),
    ];
    let true_ones: Vec<_> = trends.iter().filter(|trend| trend.0).map(|trend| trend.1).collect();
    if true_ones.is_empty() {
        vec![format!(
            "Over {count} small boards both the first and the last player had wrong numbers. Some numbers were too \
             high, and some too low."
        )]
    } else {
        vec![format!("On all {count} small boards {}.", true_ones.join(", and "))]
    }
}
