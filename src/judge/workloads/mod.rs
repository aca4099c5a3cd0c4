//! Large inputs, each of which can be built at any smaller size too: to find where a failure starts, and to see how
//! a program's time grows.

pub mod influence;
pub mod kilani;

use super::dice::Dice;
use crate::input::Input;

#[derive(Debug)]
pub struct Workload {
    /// For a file's name.
    pub name: &'static str,
    /// What the input is like at `size`. Completes "The input is …".
    pub description: &'static str,
    pub measure: Measure,
    /// The size that is tested.
    pub size: u32,
    /// A textbook solution in a scripting language needs minutes for it.
    pub is_too_slow_for_scripts: bool,
    build: fn(u32, &mut Dice) -> Input,
}

/// What a workload's size counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Measure {
    Side,
    Path,
    DataSets,
}

impl Measure {
    /// The least size at which every workload can be built.
    pub fn least(self) -> u32 {
        match self {
            Self::Side => 3,
            Self::Path | Self::DataSets => 1,
        }
    }

    pub fn describe(self, size: u32) -> String {
        match self {
            Self::Side => format!("a side of {size}"),
            Self::Path => format!("a path of {}", crate::text::counted(size as usize, "cell")),
            Self::DataSets => crate::text::counted(size as usize, "data set"),
        }
    }
}

impl Workload {
    const fn new(
        name: &'static str,
        description: &'static str,
        (measure, size): (Measure, u32),
        build: fn(u32, &mut Dice) -> Input,
    ) -> Self {
        Self { name, description, measure, size, is_too_slow_for_scripts: false, build }
    }

    pub fn input(&self, size: u32, seed: u64) -> Input {
        (self.build)(size, &mut Dice::new(seed))
    }
}
