use crate::kilani::{Board, symbol};

pub fn print(board: &Board) -> String {
    let size = board.size();
    let speeds: Vec<_> = board.speeds().iter().map(u32::to_string).collect();
    let mut text = format!("{} {} {}\n{}\n", size.rows, size.columns, board.players(), speeds.join(" "));
    text.reserve(size.area() + size.rows as usize);
    for row in board.contents().rows() {
        text.extend(row.iter().copied().map(symbol));
        text.push('\n');
    }
    text
}
