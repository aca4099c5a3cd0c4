use std::ops::{Index, IndexMut};
use std::sync::Arc;

use bytemuck::Pod;
use serde::{Deserialize, Serialize, Serializer};

use super::{Cell, Grid, Size};

/// A grid whose copies share every row that they have not changed, so that a copy of the largest costs next to nothing.
#[derive(Clone, Debug, Deserialize)]
#[serde(bound = "T: Pod", from = "Grid<T>")]
pub struct SharedGrid<T> {
    first: Arc<Grid<T>>,
    /// By row. Empty until the first change.
    changed: Vec<Option<Arc<[T]>>>,
}

impl<T> From<Grid<T>> for SharedGrid<T> {
    fn from(grid: Grid<T>) -> Self {
        Self { first: Arc::new(grid), changed: Vec::new() }
    }
}

impl<T: Copy> SharedGrid<T> {
    pub fn size(&self) -> Size {
        self.first.size()
    }

    pub fn get(&self, cell: Cell) -> Option<T> {
        self.size().contains(cell).then(|| self[cell])
    }

    #[inline]
    pub fn row(&self, row: u32) -> &[T] {
        self.changed.get(row as usize).and_then(Option::as_deref).unwrap_or_else(|| self.first.row(row))
    }

    pub fn rows(&self) -> impl Iterator<Item = &[T]> {
        (0..self.size().rows).map(|row| self.row(row))
    }

    pub fn to_grid(&self) -> Grid<T> {
        Grid::from_fn(self.size(), |cell| self[cell])
    }
}

impl<T: Copy> Index<Cell> for SharedGrid<T> {
    type Output = T;

    #[inline]
    fn index(&self, cell: Cell) -> &T {
        &self.row(cell.row)[cell.column as usize]
    }
}

impl<T: Copy> IndexMut<Cell> for SharedGrid<T> {
    fn index_mut(&mut self, Cell { row, column }: Cell) -> &mut T {
        self.changed.resize(self.size().rows as usize, None);
        let own = self.changed[row as usize].get_or_insert_with(|| self.first.row(row).into());
        &mut Arc::make_mut(own)[column as usize]
    }
}

impl<T: Copy + Eq> PartialEq for SharedGrid<T> {
    fn eq(&self, other: &Self) -> bool {
        self.rows().eq(other.rows())
    }
}

impl<T: Copy + Eq> Eq for SharedGrid<T> {}

impl<T: Pod> Serialize for SharedGrid<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let changed = (!self.changed.is_empty()).then(|| self.to_grid());
        changed.as_ref().unwrap_or(&self.first).serialize(serializer)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_change_to_a_copy_shows_in_no_other_copy() {
        let cell = Cell::new(1, 0);
        let first = SharedGrid::from(Grid::from_vec(Size::new(2, 2), vec![1, 2, 3, 4]));
        let mut second = first.clone();
        second[cell] = 5;
        let mut third = second.clone();
        third[cell] = 3;
        assert_eq!([first[cell], second[cell], third[cell]], [3, 5, 3]);
        assert_eq!(second.to_grid().values(), [1, 2, 5, 4]);
        assert!(first == third && first != second);
    }
}
