//! The baseline: textbook alpha-beta that tries moves in reading order and scores every leaf from scratch.

use landgrab::grid::{Cell, Layout, Size};

/// The first player's margin on an empty hexagonal board, with `moves` moves in the game.
pub fn alpha_beta(size: Size, moves: u32) -> i32 {
    let cells: Vec<Cell> = size.cells().collect();
    value(&cells, &mut Vec::new(), &mut Vec::new(), moves, -i32::MAX, i32::MAX)
}

fn value(cells: &[Cell], own: &mut Vec<Cell>, other: &mut Vec<Cell>, moves: u32, mut alpha: i32, beta: i32) -> i32 {
    if moves == 0 {
        let nearest = |pieces: &[Cell], cell| {
            pieces.iter().map(|&piece| Layout::Hexagonal.distance(piece, cell)).fold(u32::MAX, u32::min)
        };
        return cells.iter().map(|&cell| nearest(other, cell).cmp(&nearest(own, cell)) as i32).sum();
    }
    for cell in cells {
        if own.contains(cell) || other.contains(cell) {
            continue;
        }
        own.push(*cell);
        alpha = alpha.max(-value(cells, other, own, moves - 1, -beta, -alpha));
        own.pop();
        if alpha >= beta {
            break;
        }
    }
    alpha
}
