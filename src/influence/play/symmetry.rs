use super::moves::MoveIndex;
use crate::grid::{Cell, Content, Grid, Layout};
use crate::influence::Board;

/// On larger boards the search is so shallow that finding symmetries costs more than it saves.
const MAX_AREA: usize = 128 * 128;

/// The turns and reflections that leave the starting position as it is, each as a permutation of the moves.
#[derive(Default)]
pub struct Symmetries(Vec<Vec<MoveIndex>>);

/// The symmetries that the moves so far have not broken, one bit each.
#[derive(Clone, Copy)]
pub struct Unbroken(u16);

type Point = (i32, i32);

impl Symmetries {
    pub fn of(board: &Board, cells: &[Cell]) -> Self {
        if board.size().area() > MAX_AREA {
            return Self::default();
        }
        let mut indices = Grid::filled(board.size(), 0);
        for (move_index, &cell) in cells.iter().enumerate() {
            indices[cell] = move_index;
        }
        let turns = board.layout().directions().len();
        let motions = [false, true].into_iter().flat_map(|flip| (0..turns).map(move |turns| (flip, turns)));
        let images = motions.skip(1).filter_map(|(flip, turns)| images(board, flip, turns));
        Self(images.map(|image| cells.iter().map(|&cell| indices[image[cell]]).collect()).collect())
    }

    pub fn all(&self) -> Unbroken {
        Unbroken((1 << self.0.len()) - 1)
    }

    /// Whether a move with a lower index gives the same position, turned or reflected.
    pub fn has_lower_twin(&self, unbroken: Unbroken, move_index: MoveIndex) -> bool {
        unbroken.members().any(|index| self.0[index][move_index] < move_index)
    }

    /// Whether a first move is the same as one with a lower index.
    pub fn is_redundant(&self, move_index: MoveIndex) -> bool {
        self.has_lower_twin(self.all(), move_index)
    }

    /// A first move, and the others that are the same as it.
    pub fn twins(&self, move_index: MoveIndex) -> Vec<MoveIndex> {
        let mut twins = vec![move_index];
        for images in &self.0 {
            if !twins.contains(&images[move_index]) {
                twins.push(images[move_index]);
            }
        }
        twins
    }

    pub fn after(&self, unbroken: Unbroken, move_index: MoveIndex) -> Unbroken {
        Unbroken(
            unbroken.members().filter(|&index| self.0[index][move_index] == move_index).map(|index| 1 << index).sum(),
        )
    }
}

impl Unbroken {
    fn members(self) -> impl Iterator<Item = usize> {
        (0..(u16::BITS - self.0.leading_zeros()) as usize).filter(move |index| self.0 >> index & 1 == 1)
    }
}

/// Where a motion takes each cell, if it takes the position to itself. Walls count as off the board, so a hexagon cut
/// out of a rhombus has all twelve symmetries.
fn images(board: &Board, flip: bool, turns: usize) -> Option<Grid<Cell>> {
    let contents = board.contents();
    let floor = contents.entries().filter(|&(_, content)| content != Content::WALL);
    let point = |cell: Cell| (cell.row as i32, cell.column as i32);
    let moved = |cell| {
        let (row, column) = point(cell);
        (0..turns).fold(if flip { (column, row) } else { (row, column) }, |point, _| turn(board.layout(), point))
    };
    // Shifting keeps reading order, so the first cell of the moved floor must land on the first cell of the floor.
    let (first, _) = floor.clone().next()?;
    let moved_first = floor.clone().map(|(cell, _)| moved(cell)).min()?;
    let mut images = Grid::filled(board.size(), first);
    for (cell, content) in floor {
        let (row, column) = moved(cell);
        let image = board.size().offset(first, (row - moved_first.0, column - moved_first.1));
        images[cell] = image.filter(|&image| contents[image] == content)?;
    }
    Some(images)
}

/// Turns each direction into the next one clockwise.
fn turn(layout: Layout, (row, column): Point) -> Point {
    match layout {
        Layout::Hexagonal => (row + column, -row),
        Layout::Square => (column, -row),
    }
}

#[cfg(test)]
mod tests {
    use super::super::{Preset, moves};
    use super::*;
    use crate::grid::{Player, Size};

    fn count(board: &Board) -> usize {
        Symmetries::of(board, &moves::empty_cells(board, 0)).0.len() + 1
    }

    #[test]
    fn every_symmetry_of_a_preset_is_found() {
        let presets = [Preset::Hexagon, Preset::Triangle, Preset::Ring, Preset::TwoRooms];
        assert_eq!(presets.map(|preset| count(&preset.board(2).unwrap())), [12, 6, 12, 4]);
    }

    #[test]
    fn sides_and_pieces_break_symmetries() {
        let count_on = |layout, columns, piece: Option<Cell>| {
            let content = |cell| if Some(cell) == piece { Content::piece(Player::FIRST) } else { Content::EMPTY };
            count(&Board::new(2, layout, Grid::from_fn(Size::new(4, columns), content)).unwrap())
        };
        for (layout, expected) in [(Layout::Hexagonal, [4, 2, 2, 1]), (Layout::Square, [8, 4, 2, 1])] {
            let cases = [(4, None), (5, None), (4, Some(Cell::new(0, 0))), (4, Some(Cell::new(0, 1)))];
            assert_eq!(cases.map(|(columns, piece)| count_on(layout, columns, piece)), expected);
        }
    }
}
