use std::ops::Range;

use crate::kilani::{Board, symbol};

pub fn print(board: &Board) -> String {
    print_rows(board, 0..board.size().rows, print_header(board))
}

pub fn print_header(board: &Board) -> String {
    let size = board.size();
    let speeds: Vec<_> = board.speeds().iter().map(u32::to_string).collect();
    format!("{} {} {}\n{}\n", size.rows, size.columns, board.players(), speeds.join(" "))
}

/// These rows, below the lines `above`.
pub fn print_rows(board: &Board, rows: Range<u32>, above: String) -> String {
    let mut text = above.into_bytes();
    text.reserve(rows.len() * (board.size().columns as usize + 1));
    for row in rows {
        // As bytes, a row is written a vector at a time.
        text.extend(board.contents().row(row).iter().map(|&content| symbol(content) as u8));
        text.push(b'\n');
    }
    String::from_utf8(text).expect("every symbol is ASCII")
}
