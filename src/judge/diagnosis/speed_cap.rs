//! Whether wrong Kilani scores are those of a game with lower speeds.

use super::Witness;
use crate::grid::Size;
use crate::input::Input;
use crate::judge::mistakes::Budget;
use crate::kilani::Board;
use crate::kilani::flood::Field;

/// A cap that a program might put on every speed.
#[derive(Clone, Copy)]
enum Cap {
    Fixed(u32),
    LongerSide,
    BothSides,
}

impl Cap {
    fn on(self, size: Size) -> u32 {
        match self {
            Self::Fixed(speed) => speed,
            Self::LongerSide => size.longer_side(),
            Self::BothSides => size.rows + size.columns,
        }
    }
}

/// Names a cap that gives `claimed` on this board, and the program's scores on every witness.
pub fn sentence(board: &Board, claimed: &[u32], witnesses: &[Witness], budget: &mut Budget) -> Option<String> {
    let fastest = board.speeds().iter().copied().max()?;
    // A player with one castle who moves only once scores the cap plus one, so each score suggests a cap.
    let one_turn = claimed.iter().map(|&score| score.saturating_sub(1));
    let fixed = [1000, 100, 10_000, 100_000].into_iter().chain(one_turn).chain([1, 2, 3]);
    let caps = [Cap::LongerSide, Cap::BothSides].into_iter().chain(fixed.map(Cap::Fixed));
    let cap = caps.filter(|cap| (1..fastest).contains(&cap.on(board.size()))).find(|&cap| {
        let mut gives =
            |board: &Board, scores: &[u32]| totals(board, cap, budget).is_some_and(|totals| totals == scores);
        gives(board, claimed)
            && witnesses.iter().all(|witness| match &witness.input {
                Input::Kilani(board) => gives(board, &witness.scores[0]),
                Input::Influence(_) => false,
            })
    })?;
    let meaning = match cap {
        Cap::Fixed(_) => "",
        Cap::LongerSide => ", the board's longer side",
        Cap::BothSides => ", which is n + m",
    };
    Some(format!("The speed acts as if capped at {}{meaning}.", cap.on(board.size())))
}

fn totals(board: &Board, cap: Cap, budget: &mut Budget) -> Option<Vec<u32>> {
    // The flood is several times as quick as the plain solvers that the budget is measured in.
    budget.spend(board.size().area() / 4)?;
    let speeds: Vec<_> = board.speeds().iter().map(|&speed| speed.min(cap.on(board.size()))).collect();
    Some(Field::of(board).totals(&speeds))
}
