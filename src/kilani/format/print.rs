use crate::kilani::{Board, symbol};

pub fn print(board: &Board) -> String {
    let size = board.size();
    let speeds: Vec<_> = board.speeds().iter().map(u32::to_string).collect();
    let mut text = format!("{} {} {}\n{}\n", size.rows, size.columns, board.players(), speeds.join(" ")).into_bytes();
    text.reserve(size.area() + size.rows as usize);
    for row in board.contents().rows() {
        // As bytes, a row is written a vector at a time.
        text.extend(row.iter().map(|&content| symbol(content) as u8));
        text.push(b'\n');
    }
    String::from_utf8(text).expect("every symbol is ASCII")
}
