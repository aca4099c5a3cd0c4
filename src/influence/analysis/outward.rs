//! What every move gains on any layout, by a search outward from each cell.
//!
//! A piece at `c` wins `x` when `distance(c, x) < d(x)`, the distance to the nearest piece now. As `d` changes by at
//! most one a step, it then wins every cell on the way to `x` too. So the search enters only cells that it wins, and
//! costs the sum of those over all moves: up to the square of the cells when pieces are few.

use super::lanes::Worth;
use super::{Holder, Territory, UNREACHED};
use crate::grid::{Cell, Content};
use crate::influence::Board;

/// A cell of the board, or of the border that saves the search from checking for edges.
#[derive(Clone, Copy)]
struct Place {
    /// The search may enter in fewer steps than this: never for walls, the border, and cells that it has entered.
    limit: u16,
    /// What `limit` is put back to after each search.
    distance: u16,
    holder: Holder,
}

/// Gives `take_row` each row's gains, from the top. An occupied cell gains nothing.
pub(super) fn gains(board: &Board, territory: &Territory, worth: &Worth, take_row: &mut dyn FnMut(&[u64])) {
    let size = board.size();
    let stride = size.columns as usize + 1;
    let index_of = |cell: Cell| (cell.row as usize + 1) * stride + cell.column as usize;
    let mut places = vec![Place { limit: 0, distance: 0, holder: Holder::NOBODY }; (size.rows as usize + 2) * stride];
    for (cell, _) in board.contents().entries().filter(|&(_, content)| content == Content::EMPTY) {
        let distance = territory.distances()[cell];
        places[index_of(cell)] = Place { limit: distance, distance, holder: territory.holders()[cell] };
    }
    let offset = |&(rows, columns): &(i32, i32)| rows as isize * stride as isize + columns as isize;
    let offsets: Vec<isize> = board.layout().directions().iter().map(offset).collect();

    let mut gains = vec![0; places.len()];
    let mut won = Vec::new();
    for row in 0..size.rows {
        let start = index_of(Cell::new(row, 0));
        let cells = start..start + size.columns as usize;
        for cell in cells.clone() {
            if places[cell].limit == 0 {
                continue;
            }
            search(&mut places, &offsets, cell, &mut won);
            if places[cell].distance == UNREACHED {
                // Any move in a room without pieces wins the whole room. It stays closed, so it is searched once.
                for &index in &won {
                    gains[index] = won.len() as u64 * worth.of(Holder::NOBODY);
                }
            } else {
                gains[cell] = won.iter().fold(0, |gain, &index| {
                    let place = &mut places[index];
                    place.limit = place.distance;
                    gain + worth.of(place.holder)
                });
            }
        }
        take_row(&gains[cells]);
    }
}

/// Lists in `won` the cells that are nearer to `start` than to any piece, and closes them.
fn search(places: &mut [Place], offsets: &[isize], start: usize, won: &mut Vec<usize>) {
    won.clear();
    won.push(start);
    places[start].limit = 0;
    let (mut layer, mut steps) = (0..1, 1);
    while !layer.is_empty() {
        for position in layer.clone() {
            let from = won[position];
            for &offset in offsets {
                let to = from.wrapping_add_signed(offset);
                if steps < places[to].limit {
                    places[to].limit = 0;
                    won.push(to);
                }
            }
        }
        layer = layer.end..won.len();
        steps += 1;
    }
}
