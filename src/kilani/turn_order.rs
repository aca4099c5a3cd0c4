//! Cells that only the order of the turns decided.

use super::Board;
use super::timeline::Timeline;
use crate::grid::{Cell, Content, Grid, Layout, Player};

/// The question is asked at every move of the pointer, so its search gives up past this many cells.
const MAX_SEARCHED: usize = 1 << 17;

/// A player who would have taken `cell`, in the very round in which another did, by moving first in that round.
///
/// Of several, the one with the fewest steps to go. A rival beyond the nearest 131,072 cells is not found.
pub fn rival(board: &Board, timeline: &Timeline, cell: Cell) -> Option<Player> {
    let step = timeline.step(timeline.claims().get(cell)?.moment()?)?;
    let round_start = timeline.end_of_round(step.round - 1);
    let speed = |player: Player| {
        let is_rival = player != step.player && timeline.shut_in()[player.index()] > round_start;
        if is_rival { board.speeds()[player.index()] } else { 0 }
    };
    let fastest = Player::all(board.players()).map(speed).max()?;

    // Outwards from the cell, through the cells that were empty when the round began.
    let mut seen = Grid::filled(board.size(), false);
    seen[cell] = true;
    let mut layer = vec![cell];
    let mut searched = 0;
    for steps in 1..=fastest {
        searched += layer.len();
        if layer.is_empty() || searched > MAX_SEARCHED {
            break;
        }
        for next in
            std::mem::take(&mut layer).into_iter().flat_map(|from| Layout::Square.neighbours(board.size(), from))
        {
            let claim = timeline.claims()[next];
            let owner = claim.player().filter(|_| claim.moment().is_some_and(|moment| moment <= round_start));
            match owner {
                Some(owner) if steps <= speed(owner) => return Some(owner),
                None if board.contents()[next] == Content::EMPTY && !seen[next] => {
                    seen[next] = true;
                    layer.push(next);
                }
                Some(_) | None => {}
            }
        }
    }
    None
}
