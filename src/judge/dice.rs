//! Seeded randomness that is the same on every platform: every draw is a `u32`, never a `usize`.

use std::ops::RangeInclusive;

use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;

pub struct Dice(Pcg32);

impl Dice {
    pub fn new(seed: u64) -> Self {
        Self(Pcg32::seed_from_u64(seed))
    }

    /// Independent dice for each `index` under one seed.
    pub fn nth(seed: u64, index: u32) -> Self {
        Self::new(Self::new(seed).seed().wrapping_add(u64::from(index)))
    }

    pub fn seed(&mut self) -> u64 {
        self.0.random()
    }

    pub fn between(&mut self, range: RangeInclusive<u32>) -> u32 {
        self.0.random_range(range)
    }

    pub fn count(&mut self, range: RangeInclusive<usize>) -> usize {
        self.between(*range.start() as u32..=*range.end() as u32) as usize
    }

    pub fn one_in(&mut self, odds: u32) -> bool {
        self.between(1..=odds) == 1
    }

    pub fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.count(0..=choices.len() - 1)]
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.count(0..=last));
        }
    }
}
