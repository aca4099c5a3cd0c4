//! Which test each verdict is about.

use crate::text::Verdict;

/// What a text says of verdicts above its first board, between each two, and below the last.
#[derive(Default)]
pub struct Verdicts(Vec<Said>);

#[derive(Clone, Copy, Default)]
struct Said {
    announced: Option<Verdict>,
    logged: Option<Verdict>,
}

impl Verdicts {
    pub fn add(&mut self, boards_above: usize, verdict: Verdict, is_log: bool) {
        self.0.resize(boards_above + 1, Said::default());
        let said = &mut self.0[boards_above];
        *(if is_log { &mut said.logged } else { &mut said.announced }) = Some(verdict);
    }

    pub fn precedes(&self, board: usize) -> bool {
        self.above(board).announced.is_some()
    }

    /// A log follows its test. Other verdicts precede theirs, unless the text ends with one and starts with none.
    pub fn on(&self, board: usize, boards: usize) -> Option<Verdict> {
        let follows = !self.precedes(0) && self.precedes(boards);
        self.above(board + usize::from(follows)).announced.or(self.above(board + 1).logged)
    }

    fn above(&self, board: usize) -> Said {
        self.0.get(board).copied().unwrap_or_default()
    }
}
