//! Changes to a board, written once for both games. An edit is a small value; applying it gives a new board.

use serde::Deserialize;

use super::builder::{BoardBuilder, Settings};
use super::{Input, InputError};
use crate::grid::{Cell, Content, Layout, Player, Size};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Edit {
    /// Puts `content` on an unbroken line of cells, since a fast drag skips some.
    Draw {
        from: Cell,
        to: Cell,
        content: Content,
    },
    /// Carries a piece to another cell, if that is empty.
    Carry {
        from: Cell,
        to: Cell,
    },
    /// Keeps the top left corner, and a side that is not given. New cells are empty.
    Resize {
        #[cfg_attr(target_arch = "wasm32", tsify(optional))]
        rows: Option<u32>,
        #[cfg_attr(target_arch = "wasm32", tsify(optional))]
        columns: Option<u32>,
    },
    /// Players who leave take their pieces along; in Kilani those who join have speed 1.
    Players(usize),
    Speed {
        player: Player,
        speed: u32,
    },
    Layout(Layout),
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum EditError {
    #[error(transparent)]
    Refused(#[from] InputError),
    #[error("that change does not fit this board")]
    DoesNotFit,
}

impl Edit {
    /// The cells that a stroke or a carry gives a content. Other edits have none.
    pub fn cells_set(
        self,
        layout: Layout,
        size: Size,
        content_at: &dyn Fn(Cell) -> Content,
    ) -> Result<Vec<(Cell, Content)>, EditError> {
        Ok(match self {
            Self::Draw { from, to, .. } | Self::Carry { from, to } if !size.contains(from) || !size.contains(to) => {
                return Err(EditError::DoesNotFit);
            }
            Self::Draw { from, to, content } => line(layout, size, from, to).map(|cell| (cell, content)).collect(),
            Self::Carry { from, to } if content_at(to) == Content::EMPTY => {
                vec![(from, Content::EMPTY), (to, content_at(from))]
            }
            Self::Carry { .. } | Self::Resize { .. } | Self::Players(_) | Self::Speed { .. } | Self::Layout(_) => {
                Vec::new()
            }
        })
    }

    fn apply(self, board: &mut BoardBuilder) -> Result<(), EditError> {
        let size = board.contents.size();
        match (self, &mut board.settings) {
            (Self::Draw { .. } | Self::Carry { .. }, _) => {
                for (cell, content) in self.cells_set(board.layout(), size, &|cell| board.contents[cell])? {
                    board.contents[cell] = content;
                }
            }
            (Self::Resize { rows, columns }, _) => {
                board.resize(Size::new(rows.unwrap_or(size.rows), columns.unwrap_or(size.columns)))?;
            }
            (Self::Players(players), _) => board.set_players(players)?,
            (Self::Speed { player, speed }, Settings::Kilani { speeds }) => {
                *speeds.get_mut(player.index()).ok_or(EditError::DoesNotFit)? = speed;
            }
            (Self::Layout(new), Settings::Influence { layout, .. }) => *layout = new,
            (Self::Speed { .. }, Settings::Influence { .. }) | (Self::Layout(_), Settings::Kilani { .. }) => {
                return Err(EditError::DoesNotFit);
            }
        }
        Ok(())
    }
}

impl Input {
    /// The file with `edits` made to one of its data sets.
    pub fn edited(self, data_set: usize, edits: &[Edit]) -> Result<Self, EditError> {
        let index = match self {
            _ if edits.is_empty() => return Ok(self),
            Self::Influence(_) => data_set,
            Self::Kilani(_) => 0,
        };
        let mut boards = BoardBuilder::all(self);
        let board = boards.get_mut(index).ok_or(EditError::DoesNotFit)?;
        edits.iter().try_for_each(|edit| edit.apply(board))?;
        Ok(BoardBuilder::build(boards)?)
    }
}

/// A shortest walk between two cells that keeps close to the straight line.
fn line(layout: Layout, size: Size, from: Cell, to: Cell) -> impl Iterator<Item = Cell> {
    let offset =
        move |cell: Cell| (i64::from(cell.row) - i64::from(from.row), i64::from(cell.column) - i64::from(from.column));
    let stray = move |cell| (offset(cell).0 * offset(to).1 - offset(cell).1 * offset(to).0).abs();
    std::iter::successors(Some(from), move |&cell| {
        layout
            .neighbours(size, cell)
            .filter(|&next| layout.distance(next, to) < layout.distance(cell, to))
            .min_by_key(|&next| stray(next))
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::input::read::read;

    fn edited(text: &str, data_set: usize, edit: Edit) -> Result<String, String> {
        let input = read(text.as_bytes(), None).unwrap().input;
        input.edited(data_set, &[edit]).map(|input| input.to_string()).map_err(|error| error.to_string())
    }

    fn resize(rows: u32, columns: u32) -> Edit {
        Edit::Resize { rows: Some(rows), columns: Some(columns) }
    }

    const KILANI: &str = "3 3 2\n1 5\n1..\n...\n..2\n";

    #[test]
    fn a_drawn_line_has_no_gaps() {
        let size = Size::new(6, 7);
        for layout in [Layout::Hexagonal, Layout::Square] {
            for (from, to) in size.cells().flat_map(|from| size.cells().map(move |to| (from, to))) {
                let cells: Vec<_> = line(layout, size, from, to).collect();
                assert_eq!(cells.len() as u32, layout.distance(from, to) + 1);
                assert_eq!(cells.last(), Some(&to));
            }
        }
    }

    #[test]
    fn an_edit_leaves_other_data_sets_alone() {
        let cell = Cell::new(0, 0);
        let edit = Edit::Draw { from: cell, to: cell, content: Content::piece(Player::FIRST) };
        assert_eq!(edited("2\n2\n1\n.\n3\n1\n.\n", 1, edit).unwrap(), "2\n2\n1\n.\n3\n1\n!\n");
    }

    #[test]
    fn a_piece_is_carried_only_to_an_empty_cell() {
        let carry = |to| edited(KILANI, 0, Edit::Carry { from: Cell::new(0, 0), to }).unwrap();
        assert_eq!(carry(Cell::new(1, 1)), "3 3 2\n1 5\n...\n.1.\n..2\n");
        assert_eq!(carry(Cell::new(2, 2)), KILANI);
    }

    #[test]
    fn players_and_sizes_change() {
        assert_eq!(edited(KILANI, 0, Edit::Players(1)).unwrap(), "3 3 1\n1\n1..\n...\n...\n");
        assert_eq!(edited(KILANI, 0, Edit::Players(3)).unwrap(), "3 3 3\n1 5 1\n1..\n...\n..2\n");
        assert_eq!(edited(KILANI, 0, resize(1, 4)).unwrap(), "1 4 2\n1 5\n1...\n");
    }

    #[test]
    fn an_edit_for_the_other_game_is_refused() {
        assert!(edited(KILANI, 0, Edit::Layout(Layout::Hexagonal)).is_err());
        assert!(edited("1\n2\n1\n.\n", 0, Edit::Speed { player: Player::FIRST, speed: 2 }).is_err());
    }

    #[test]
    fn an_edit_past_a_limit_is_refused_with_the_reason() {
        let refusal = |text, edit| edited(text, 0, edit).unwrap_err();
        assert!(refusal(KILANI, resize(u32::MAX, u32::MAX)).contains("4096×4096"));
        assert!(refusal(KILANI, Edit::Players(usize::MAX)).contains("1 to 9 players"));
        assert!(refusal(KILANI, Edit::Speed { player: Player::FIRST, speed: 0 }).contains("a speed is from 1"));
        assert!(refusal("1\n2\n1\nX\n", resize(200, 200)).contains("128×128"));
        assert!(refusal(KILANI, Edit::Carry { from: Cell::new(0, 0), to: Cell::new(3, 0) }).contains("does not fit"));
    }
}
