//! The Influence baseline: a distance map for each player, then every empty cell against every cell.

use std::fmt::Write;
use std::io;

const PIECES: &str = "!@#$";
const FAR: i32 = 1 << 20;

fn main() -> io::Result<()> {
    let text = io::read_to_string(io::stdin())?;
    let mut tokens = text.split_ascii_whitespace();
    let mut next = || tokens.next().expect("the input is complete");
    let number = |token: &str| token.parse::<usize>().expect("a number");

    let mut output = String::new();
    for data_set in 1..=number(next()) {
        let players = number(next());
        let side = number(next());
        let owners: Vec<_> = (0..side * side).map(|_| PIECES.find(next())).collect();
        let _ = writeln!(output, "DATA SET #{data_set}");
        for score in best_scores(&owners, side, players) {
            let _ = writeln!(output, "{score}");
        }
    }
    print!("{output}");
    Ok(())
}

fn best_scores(owners: &[Option<usize>], side: usize, players: usize) -> Vec<u32> {
    let cells: Vec<_> = (0..owners.len()).map(|index| ((index / side) as i32, (index % side) as i32)).collect();
    let mut maps = vec![vec![FAR; cells.len()]; players];
    for (&piece, player) in cells.iter().zip(owners).filter_map(|(cell, &owner)| Some((cell, owner?))) {
        for (nearest, &cell) in maps[player].iter_mut().zip(&cells) {
            *nearest = distance(piece, cell).min(*nearest);
        }
    }

    let best_score = |player: usize| {
        let others = || (0..players).filter(|&other| other != player);
        let rivals: Vec<_> =
            (0..cells.len()).map(|index| others().map(|other| maps[other][index]).fold(FAR, i32::min)).collect();
        let nearest = || maps[player].iter().zip(&rivals);
        let score_after = |piece| -> u32 {
            nearest().zip(&cells).map(|((&own, &rival), &cell)| u32::from(own.min(distance(piece, cell)) < rival)).sum()
        };
        let empty = cells.iter().zip(owners).filter(|(_, owner)| owner.is_none());
        let score_now = nearest().map(|(own, rival)| u32::from(own < rival)).sum();
        empty.map(|(&cell, _)| score_after(cell)).fold(score_now, u32::max)
    };
    (0..players).map(best_score).collect()
}

fn distance(from: (i32, i32), to: (i32, i32)) -> i32 {
    let down = to.0 - from.0;
    let across = to.1 - from.1;
    (down.abs() + across.abs() + (down + across).abs()) >> 1
}
