//! Edits that have been made but not solved yet. They are drawn over the picture, so that a stroke never waits.

use std::collections::BTreeMap;

use super::painter::Painter;
use crate::grid::{Cell, Content, Grid, Layout, Player};
use crate::input::edit::Edit;

/// From afar a stroke is drawn this many pixels wide, since one cell would not show.
const MIN_WIDTH: f64 = 3.0;

/// The cells that differ from the board on show.
#[derive(Default)]
pub struct Sketch(BTreeMap<Cell, Content>);

impl Sketch {
    pub fn of(contents: &Grid<Content>, layout: Layout, edits: &[Edit]) -> Self {
        let mut cells = BTreeMap::new();
        for edit in edits {
            let content_at = |cell| cells.get(&cell).copied().unwrap_or(contents[cell]);
            for (cell, content) in edit.cells_set(layout, contents.size(), &content_at).unwrap_or_default() {
                cells.insert(cell, content);
            }
        }
        cells.retain(|&cell, content| contents[cell] != *content);
        Self(cells)
    }

    pub fn covers(&self, cell: Cell) -> bool {
        self.0.contains_key(&cell)
    }

    pub fn pieces(&self) -> impl Iterator<Item = (Cell, Player)> {
        self.0.iter().filter_map(|(&cell, content)| Some((cell, content.player()?)))
    }

    pub fn paint(&self, painter: &mut Painter) {
        let projection = painter.projection;
        let palette = painter.palette;
        let size = (MIN_WIDTH / painter.scale()).max(1.0);
        // Of cells that fall on nearly the same spot, one is enough.
        let block = (size / 2.0).ceil() as u32;
        let mut spots = BTreeMap::new();
        for (cell, &content) in self.0.iter().filter(|&(&cell, _)| projection.shows(cell)) {
            spots.insert(Cell::new(cell.row / block * block, cell.column / block * block), content);
        }
        for (cell, content) in spots {
            let colour = match content.player() {
                Some(player) if painter.is_detailed => palette.tone(player, 1.0),
                Some(player) => palette.player(player),
                None if content == Content::WALL => palette.wall,
                None => palette.empty,
            };
            painter.polygon(projection.corners(cell, size), colour);
        }
    }
}
