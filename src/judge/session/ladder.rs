//! Kilani's first rules as a ladder. Each rung's board tests one more rule than the last, and still all those below it,
//! so the first broken rule can be found by halving. The rules' own boards cannot be packed for that, since packing
//! relies on these very rules.

use crate::grid::Size;
use crate::input::{Game, Input};
use crate::judge::boards::walled;
use crate::judge::rules::notation::{parse, symmetries};
use crate::judge::rules::{self, READS_INPUT, Rule};

#[derive(Clone, Copy)]
enum Frame {
    /// Walls all round and equal sides, so that neither the edges nor n and m matter.
    Square,
    Walls,
    None,
}

/// Two regions that player 2 fills, a wall, and a row for three more players.
macro_rules! crowd {
    ($rows:literal) => {
        concat!("1 2 1 1: ...#....... .2.#2...... ...#....... ########### ", $rows)
    };
}

const RUNGS: [(&str, Frame, &str); 14] = [
    (READS_INPUT, Frame::None, "1 1 1 1: 12 34"),
    ("walls", Frame::Square, "1: 1"),
    ("four-ways", Frame::Square, "1: #.# .1. #.#"),
    ("next-round", Frame::Square, "1: ##.## ##.## ..1.. ##.## ##.##"),
    ("count-once", Frame::Square, "1: ... .1. ..."),
    ("every-castle", Frame::Square, "1: ...#. .1.#1 ...#."),
    ("resume", Frame::Square, "2: ...#....... .1.#1...... ...#......."),
    ("until-nobody-moves", Frame::Square, crowd!("1#3#######4")),
    ("walls-block", Frame::Square, crowd!("1#3......#4")),
    ("unreachable", Frame::Square, crowd!("1#3......#4 ########### #####.#####")),
    ("no-diagonals", Frame::Square, crowd!("1#3......#4 #.#########")),
    ("rows-and-columns", Frame::Walls, crowd!("1#3......#4 #.#########")),
    ("edges", Frame::None, crowd!("1#3......#4 #.######### ########### 2.#########")),
    ("no-wrapping", Frame::None, crowd!("1#3......#4 #.######### ##########. 2.###.####.")),
];

/// The rungs from the bottom up, each turned as [`symmetries`] turns a board at place `symmetry`.
pub fn rungs(symmetry: usize) -> Vec<(&'static Rule, Input)> {
    let rung = |(name, frame, text)| {
        let board = parse(Game::Kilani, text);
        let framed = match frame {
            Frame::Square => walled(&board, |size| Size::new(size.longer_side(), size.longer_side())),
            Frame::Walls => walled(&board, |size| size),
            Frame::None => board,
        };
        (rules::named(Game::Kilani, name).expect("each rung names a rule"), symmetries(&framed).swap_remove(symmetry))
    };
    RUNGS.map(rung).into()
}
