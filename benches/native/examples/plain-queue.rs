//! The Kilani baseline: a queue of cells for each player.

use std::collections::VecDeque;
use std::io;

fn main() -> io::Result<()> {
    let text = io::read_to_string(io::stdin())?;
    let mut tokens = text.split_ascii_whitespace();
    let mut number = || tokens.next().and_then(|token| token.parse::<usize>().ok()).expect("a number");
    let rows = number();
    let columns = number();
    let players = number();
    let speeds: Vec<_> = (0..players).map(|_| number()).collect();

    // With walls all round, a neighbour is never off the board.
    let stride = columns + 1;
    let mut cells = vec![b'#'; (rows + 2) * stride];
    for (cells, row) in cells.chunks_mut(stride).skip(1).zip(tokens) {
        cells[..columns].copy_from_slice(row.as_bytes());
    }
    let mut queues = vec![VecDeque::new(); players];
    for (cell, symbol) in cells.iter().enumerate().filter(|(_, symbol)| symbol.is_ascii_digit()) {
        queues[usize::from(symbol - b'1')].push_back(cell as u32);
    }

    let mut totals = vec![0; players];
    while queues.iter().any(|queue| !queue.is_empty()) {
        for ((queue, &speed), total) in queues.iter_mut().zip(&speeds).zip(&mut totals) {
            for _ in 0..speed {
                if queue.is_empty() {
                    break;
                }
                *total += queue.len();
                step(&mut cells, stride, queue);
            }
        }
    }
    println!("{}", totals.iter().map(usize::to_string).collect::<Vec<_>>().join(" "));
    Ok(())
}

fn step(cells: &mut [u8], stride: usize, queue: &mut VecDeque<u32>) {
    for _ in 0..queue.len() {
        let cell = queue.pop_front().expect("it was counted") as usize;
        for neighbour in [cell - stride, cell - 1, cell + 1, cell + stride] {
            if cells[neighbour] == b'.' {
                cells[neighbour] = b'#';
                queue.push_back(neighbour as u32);
            }
        }
    }
}
