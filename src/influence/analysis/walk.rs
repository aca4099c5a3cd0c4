//! Plain breadth-first search on any layout.

use crate::grid::{Cell, Content};
use crate::influence::Board;

/// Spreads from `layer`, one step at a time, round walls.
///
/// `enter(from, to, steps)` is asked about every neighbour of every cell entered, nearest first. It says whether to go
/// on from `to`, and must agree at most once for each cell. Linear in the cells entered.
pub(super) fn walk(board: &Board, mut layer: Vec<Cell>, enter: &mut dyn FnMut(Cell, Cell, u16) -> bool) {
    let mut next = Vec::new();
    let mut steps = 0;
    while !layer.is_empty() {
        steps += 1;
        for from in layer.drain(..) {
            for to in board.layout().neighbours(board.size(), from) {
                if board.contents()[to] != Content::WALL && enter(from, to, steps) {
                    next.push(to);
                }
            }
        }
        std::mem::swap(&mut layer, &mut next);
    }
}
