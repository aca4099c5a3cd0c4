use std::fmt::Write;

use super::CONTEST_MAX_SIDE;
use crate::grid::{Layout, Size};
use crate::influence::{Board, symbol};

pub fn print(boards: &[Board]) -> String {
    let mut text = format!("{}\n", boards.len());
    for board in boards {
        let Size { rows, columns } = board.size();
        let _ = write!(text, "{}\n{rows}", board.players());
        if rows != columns {
            let _ = write!(text, " {columns}");
        }
        text.push_str(if board.layout() == Layout::Square { " square\n" } else { "\n" });
        // Beyond the contest's largest board the slant would only double the text.
        let slant = usize::from(board.layout() == Layout::Hexagonal && rows <= CONTEST_MAX_SIDE);
        for (index, row) in board.contents().rows().enumerate() {
            text.extend(std::iter::repeat_n(' ', index * slant));
            text.extend(row.iter().flat_map(|&content| [symbol(content), ' ']));
            text.pop();
            text.push('\n');
        }
    }
    text
}
