//! What every move gains on any layout, by a search outward from each cell.
//!
//! A piece at `c` wins `x` when `distance(c, x) < d(x)`, the distance to the nearest piece now. As `d` changes by at
//! most one a step, it then wins every cell on the way to `x` too. So the search enters only cells that it wins, and
//! costs the sum of those over all moves: up to the square of the cells when pieces are few. The moves in a tile of the
//! board are searched together, as a [`Batch`].

use super::batch::{Batch, LANES};
use super::lanes::Worth;
use super::walk::walk;
use super::{Holder, Territory, UNREACHED};
use crate::grid::{Cell, Content, Grid};
use crate::influence::Board;

const TILE_ROWS: u32 = 4;
const TILE_COLUMNS: u32 = LANES as u32 / TILE_ROWS;

/// Gives `take_row` each row's gains, from the top. An occupied cell gains nothing.
pub(super) fn gains(board: &Board, territory: &Territory, worth: &Worth, take_row: &mut dyn FnMut(&[u64])) {
    let size = board.size();
    let stride = size.columns as usize + 1;
    let index_of = |cell: Cell| (cell.row as usize + 1) * stride + cell.column as usize;
    let mut distances = vec![0; (size.rows as usize + 2) * stride];
    let mut holders = vec![Holder::NOBODY; distances.len()];
    for (cell, distance) in territory.distances().entries().filter(|&(_, distance)| distance != UNREACHED) {
        // The limit on a board's size keeps distances and counts within 15 bits.
        distances[index_of(cell)] = distance as i16;
        holders[index_of(cell)] = territory.holders()[cell];
    }
    let offset = |&(rows, columns): &(i32, i32)| rows as isize * stride as isize + columns as isize;
    let offsets: Vec<isize> = board.layout().directions().iter().map(offset).collect();

    let mut gains = gains_in_empty_rooms(board, territory, worth);
    let mut batch = Batch::new(&distances, &offsets);
    let mut cells = Vec::new();
    let mut moves = Vec::new();
    for top in (0..size.rows).step_by(TILE_ROWS as usize) {
        let rows = top..size.rows.min(top + TILE_ROWS);
        for left in (0..size.columns).step_by(TILE_COLUMNS as usize) {
            for row in rows.clone() {
                let tile_row = (left..size.columns.min(left + TILE_COLUMNS)).map(|column| Cell::new(row, column));
                cells.extend(tile_row.filter(|&cell| distances[index_of(cell)] > 0));
            }
            moves.clear();
            moves.extend(cells.iter().map(|&cell| index_of(cell)));
            let wins = batch.count_wins(&moves, &holders);
            for (lane, cell) in cells.drain(..).enumerate() {
                let from_holder =
                    |(number, wins): (u8, &[u16; LANES])| u64::from(wins[lane]) * worth.of(Holder(number));
                gains[cell] = (0..).zip(&wins).map(from_holder).sum();
            }
        }
        rows.for_each(|row| take_row(gains.row(row)));
    }
}

/// Any move in a room without pieces wins the whole room, so one search serves all of its cells. Other cells get 0.
fn gains_in_empty_rooms(board: &Board, territory: &Territory, worth: &Worth) -> Grid<u64> {
    let mut gains = Grid::filled(board.size(), 0);
    for (cell, content) in board.contents().entries() {
        if content != Content::EMPTY || territory.distances()[cell] != UNREACHED || gains[cell] != 0 {
            continue;
        }
        let mut room = vec![cell];
        gains[cell] = 1;
        walk(board, room.clone(), &mut |_, to, _| {
            let is_new = std::mem::replace(&mut gains[to], 1) == 0;
            room.extend(is_new.then_some(to));
            is_new
        });
        for &cell in &room {
            gains[cell] = room.len() as u64 * worth.of(Holder::NOBODY);
        }
    }
    gains
}
