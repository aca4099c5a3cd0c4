//! Walls for Kilani boards. Each pattern works at any size from 1×1.

use super::{Dice, scatter};
use crate::grid::{Cell, Content, Grid, Layout, Size};

/// Walls on 30% of the cells.
pub fn rubble(size: Size, dice: &mut Dice) -> Grid<Content> {
    let mut contents = Grid::filled(size, Content::EMPTY);
    scatter(contents.values_mut(), &vec![Content::WALL; size.area() * 3 / 10], dice);
    contents
}

/// Passages dug depth first between the cells whose row and column are both even.
pub fn maze(size: Size, dice: &mut Dice) -> Grid<Content> {
    let mut contents = Grid::filled(size, Content::WALL);
    let mut trail = vec![Cell::new(0, 0)];
    let mut ways = Vec::new();
    while let Some(&here) = trail.last() {
        contents[here] = Content::EMPTY;
        ways.clear();
        ways.extend(Layout::Square.directions().iter().filter_map(|&(r, c)| size.offset(here, (2 * r, 2 * c))));
        dice.shuffle(&mut ways);
        let undug = ways.iter().copied().find(|&way| contents[way] == Content::WALL);
        // Breaking through now and then gives players more than one way to meet.
        if let Some(next) = undug.or_else(|| ways.first().copied().filter(|_| dice.one_in(8))) {
            contents[Cell::new(here.row.midpoint(next.row), here.column.midpoint(next.column))] = Content::EMPTY;
        }
        match undug {
            Some(next) => trail.push(next),
            None => _ = trail.pop(),
        }
    }
    contents
}

/// Every other row, joined at alternate ends. The castles keep to its start, so the game lasts about a round a cell.
pub fn corridor(size: Size, castles: &[Content], dice: &mut Dice) -> Grid<Content> {
    let mut contents = Grid::from_fn(size, |Cell { row, column }| {
        let bend = if row % 4 == 1 { size.columns - 1 } else { 0 };
        if row % 2 == 0 || column == bend { Content::EMPTY } else { Content::WALL }
    });
    let start = size.area().min(castles.len() * 50);
    scatter(&mut contents.values_mut()[..start], castles, dice);
    contents
}

/// A lattice of rooms with some doors. Where there is space, one room has neither a door nor a castle.
pub fn rooms(size: Size, castles: &[Content], dice: &mut Dice) -> Grid<Content> {
    // A room and the wall after it are `height` by `width` cells.
    let [height, width] = [size.rows, size.columns].map(|side| (side / dice.between(3..=5)).clamp(1, 40) + 1);
    let is_floor = |cell: Cell| cell.row % height < height - 1 && cell.column % width < width - 1;
    let corners = (0..size.rows)
        .step_by(height as usize)
        .flat_map(|row| (0..size.columns).step_by(width as usize).map(move |column| Cell::new(row, column)));
    let room_of = |cell: Cell| (cell.row / height, cell.column / width);
    let sealed = room_of(size.cell_at(dice.count(0..=size.area() - 1)));

    // The sealed room stays solid until the doors and castles are placed.
    let is_open = |cell: Cell| is_floor(cell) && room_of(cell) != sealed;
    let mut contents = Grid::from_fn(size, |cell| if is_open(cell) { Content::EMPTY } else { Content::WALL });
    for corner in corners {
        let inside = Cell::new(corner.row + dice.between(0..=height - 2), corner.column + dice.between(0..=width - 2));
        let right = (Cell::new(inside.row, corner.column + width - 1), (0, 1));
        let below = (Cell::new(corner.row + height - 1, inside.column), (1, 0));
        for (door, onwards) in [right, below] {
            if is_open(corner) && size.offset(door, onwards).is_some_and(is_open) && !dice.one_in(3) {
                contents[door] = Content::EMPTY;
            }
        }
    }
    scatter(contents.values_mut(), castles, dice);
    for cell in size.cells() {
        if is_floor(cell) && contents[cell] == Content::WALL {
            contents[cell] = Content::EMPTY;
        }
    }
    contents
}
