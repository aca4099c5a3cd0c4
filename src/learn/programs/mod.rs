//! The solutions that the last lessons show. Numbered comments divide each into parts.

use serde::Serialize;

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Programs {
    pub python: Program,
    pub cpp: Program,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Program {
    pub solution: &'static str,
    /// It reads the input and prints an answer. Of the parts between, it has only the comments.
    pub skeleton: String,
}

impl Programs {
    pub(super) fn influence() -> Self {
        Self { python: Program::of(include_str!("influence.py")), cpp: Program::of(include_str!("influence.cpp")) }
    }

    pub(super) fn kilani() -> Self {
        Self { python: Program::of(include_str!("kilani.py")), cpp: Program::of(include_str!("kilani.cpp")) }
    }
}

impl Program {
    fn of(solution: &'static str) -> Self {
        let parts = solution.lines().filter(|line| begins_part(line)).count();
        let mut part = 0;
        let mut skeleton = String::new();
        for line in solution.lines() {
            part += usize::from(begins_part(line));
            if part <= 1 || part == parts {
                skeleton.extend([line, "\n"]);
            } else if begins_part(line) {
                skeleton.extend([line, "\n\n"]);
            }
        }
        Self { solution, skeleton }
    }
}

fn begins_part(line: &str) -> bool {
    let comment = ["# ", "// "].iter().find_map(|mark| line.trim_start().strip_prefix(mark));
    comment.is_some_and(|text| text.starts_with(|first: char| first.is_ascii_digit()))
}
