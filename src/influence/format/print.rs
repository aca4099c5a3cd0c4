use std::fmt::Write;

use super::{CONTEST_MAX_SIDE, symbol};
use crate::grid::{Layout, Size};
use crate::influence::Board;

pub fn print(boards: &[Board]) -> String {
    let mut text = format!("{}\n", boards.len());
    for board in boards {
        print_data_set(board, &mut text);
    }
    text
}

/// Appends the board's players, size and rows.
pub fn print_data_set(board: &Board, text: &mut String) {
    let mut line = Vec::new();
    let Size { rows, columns } = board.size();
    let _ = write!(text, "{}\n{rows}", board.players());
    if rows != columns {
        let _ = write!(text, " {columns}");
    }
    text.push_str(if board.layout() == Layout::Square { " square\n" } else { "\n" });
    // Beyond the contest's largest board the slant would only double the text.
    let slant = usize::from(board.layout() == Layout::Hexagonal && rows <= CONTEST_MAX_SIDE);
    for (index, row) in board.contents().rows().enumerate() {
        line.clear();
        line.resize(index * slant + 2 * row.len() - 1, b' ');
        for (byte, &content) in line[index * slant..].iter_mut().step_by(2).zip(row) {
            *byte = symbol(content) as u8;
        }
        text.push_str(str::from_utf8(&line).expect("every symbol is ASCII"));
        text.push('\n');
    }
}
