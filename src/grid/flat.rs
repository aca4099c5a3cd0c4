use std::ops::{Index, IndexMut};
use std::slice::ChunksExact;

use bytemuck::Pod;
use serde::{Deserialize, Serialize};

use super::{Cell, Size};

/// One value for each cell, stored row after row.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(bound = "T: Pod")]
pub struct Grid<T> {
    size: Size,
    #[serde(with = "super::as_bytes")]
    values: Vec<T>,
}

impl<T: Copy> Grid<T> {
    pub fn filled(size: Size, value: T) -> Self {
        Self { size, values: vec![value; size.area()] }
    }

    pub fn from_fn(size: Size, value_at: impl FnMut(Cell) -> T) -> Self {
        let mut values = Vec::with_capacity(size.area());
        values.extend(size.cells().map(value_at));
        Self { size, values }
    }

    pub fn from_vec(size: Size, values: Vec<T>) -> Self {
        assert_eq!(values.len(), size.area());
        Self { size, values }
    }

    pub fn map<U>(&self, convert: impl FnMut(T) -> U) -> Grid<U> {
        Grid { size: self.size, values: self.values.iter().copied().map(convert).collect() }
    }

    pub fn size(&self) -> Size {
        self.size
    }

    pub fn get(&self, cell: Cell) -> Option<T> {
        self.size.contains(cell).then(|| self[cell])
    }

    pub fn values(&self) -> &[T] {
        &self.values
    }

    pub fn values_mut(&mut self) -> &mut [T] {
        &mut self.values
    }

    pub fn row(&self, row: u32) -> &[T] {
        &self.values[self.size.index_of(Cell::new(row, 0))..][..self.size.columns as usize]
    }

    pub fn rows(&self) -> ChunksExact<'_, T> {
        self.values.chunks_exact(self.size.columns as usize)
    }

    /// Every cell with its value, in reading order.
    pub fn entries(&self) -> impl Iterator<Item = (Cell, T)> + Clone {
        self.size.cells().zip(self.values.iter().copied())
    }
}

impl<T> Index<Cell> for Grid<T> {
    type Output = T;

    fn index(&self, cell: Cell) -> &T {
        debug_assert!(self.size.contains(cell));
        &self.values[self.size.index_of(cell)]
    }
}

impl<T> IndexMut<Cell> for Grid<T> {
    fn index_mut(&mut self, cell: Cell) -> &mut T {
        debug_assert!(self.size.contains(cell));
        &mut self.values[self.size.index_of(cell)]
    }
}
