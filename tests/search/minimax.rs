//! The search against minimax on the literal rules, without pruning of any kind.

use std::collections::HashMap;

use landgrab::grid::{Cell, Layout, Player};
use landgrab::influence::Board;
use landgrab::influence::play::{Position, SearchEngine, review, search};
use proptest::prelude::*;
use proptest::sample::{Index, select, subsequence};

use crate::Patience;
use crate::boards::{cell, contents, corridor, seeded, sizes, spots};
use crate::reference::influence::Game;
use crate::reference::{Place, Spot, places};

/// The margin of `player`, who is to move in the game that it is first asked about. Everyone else plays to lower it.
pub struct Minimax {
    player: usize,
    known: HashMap<(Vec<Vec<Place>>, u32), i32>,
}

impl Minimax {
    pub fn new(player: usize) -> Self {
        Self { player, known: HashMap::new() }
    }

    pub fn value(&mut self, game: &Game, turn: usize, moves: u32) -> i32 {
        let key = ((0..game.players).map(|player| game.find(Spot::Piece(player))).collect(), moves);
        if let Some(&value) = self.known.get(&key) {
            return value;
        }
        let value = if moves == 0 {
            let mut scores = game.scores();
            scores.remove(self.player) as i32 - scores.into_iter().max().unwrap() as i32
        } else {
            let is_own_turn = turn == self.player;
            let values = choices(game).into_iter().map(|choice| self.value_of_move(game, turn, choice, moves));
            if is_own_turn { values.max() } else { values.min() }.unwrap()
        };
        self.known.insert(key, value);
        value
    }

    pub fn value_of_move(&mut self, game: &Game, turn: usize, choice: Option<Place>, moves: u32) -> i32 {
        let next = choice.map_or_else(|| game.clone(), |place| game.after(turn, place).unwrap());
        self.value(&next, (turn + 1) % game.players, moves - 1)
    }
}

/// Every empty place, or else a pass.
pub fn choices(game: &Game) -> Vec<Option<Place>> {
    let empty = game.find(Spot::Empty);
    if empty.is_empty() { vec![None] } else { empty.into_iter().map(Some).collect() }
}

/// The most moves, up to `wanted`, after which the game has few enough endings for minimax.
fn affordable(game: &Game, wanted: u32, endings: usize) -> u32 {
    let empty = game.find(Spot::Empty).len();
    let mut count = 1;
    let fits = |&turn: &usize| {
        count = count * empty.saturating_sub(turn).max(1) / (turn / game.players + 1);
        count <= endings
    };
    (0..wanted as usize).take_while(fits).count() as u32
}

pub fn position(game: &Game, first: usize, moves: u32) -> Position {
    let layout = if game.square { Layout::Square } else { Layout::Hexagonal };
    let board = Board::new(game.players, layout, contents(&game.spots)).unwrap();
    Position::new(board, Player::from_index(first), moves).unwrap()
}

pub fn place(cell: Cell) -> Place {
    (cell.row as usize, cell.column as usize)
}

/// Every depth must give minimax's value, and a move that reaches it. `searched` is `game`, perhaps with more walls.
fn check_search(game: &Game, searched: &Game, first: usize, moves: u32) {
    let watcher = &mut Patience::endless();
    let last = search(&position(searched, first, moves), watcher);
    assert_eq!((last.exact, last.depth, Some(&last)), (true, moves, watcher.findings.last()));
    let minimax = &mut Minimax::new(first);
    for finding in &watcher.findings {
        assert_eq!(finding.exact, finding.depth == moves);
        assert_eq!(finding.margin, minimax.value(game, first, finding.depth), "{finding:?}");
        if moves == 0 {
            assert_eq!(finding.cell, None);
        } else {
            let choice = finding.cell.map(place);
            assert!(choices(game).contains(&choice), "{finding:?}");
            assert_eq!(finding.margin, minimax.value_of_move(game, first, choice, finding.depth), "{finding:?}");
        }
    }
}

/// A game, who moves first, and how many moves are left.
pub fn games(size: impl Strategy<Value = Place>) -> impl Strategy<Value = (Game, usize, u32)> {
    (size, select(&[2, 2, 3, 4]), any::<bool>()).prop_flat_map(|(size, players, square)| {
        (spots(size, players, &[0, 0, 15, 40]), 0..players, 0..12u32).prop_map(move |(spots, first, moves)| {
            let game = Game { players, square, spots };
            let moves = affordable(&game, moves, 1500);
            (game, first, moves)
        })
    })
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn short_games_agree((game, first, moves) in games(sizes(1..=6))) {
        check_search(&game, &game, first, moves);
    }

    #[test]
    fn long_games_agree_up_to_and_past_a_full_board((game, first, moves) in games((2..=3usize, 3..=4usize))) {
        check_search(&game, &game, first, moves);
    }
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn games_in_a_corner_of_a_large_board_agree((game, first, moves) in games(sizes(2..=4))) {
        let mut large = game.clone();
        large.spots.resize(33, Vec::new());
        large.spots.iter_mut().for_each(|row| row.resize(33, Spot::Wall));
        check_search(&game, &large, first, moves);
    }

    /// Too deep for minimax itself, and deep enough for the transposition table to matter.
    #[test]
    fn a_deep_game_is_worth_the_best_of_its_moves(
        spots in spots((4, 5), 2, &[0, 15]),
        square: bool,
        moves in 6..=8u32,
    ) {
        let game = Game { players: 2, square, spots };
        let position = position(&game, 0, moves);
        let value = |position: &Position| search(position, &mut Patience::endless()).margin;
        let values = choices(&game).into_iter().map(|choice| -value(&position.play(choice.map(cell)).unwrap()));
        assert_eq!(Some(value(&position)), values.max());
    }

    #[test]
    fn an_engine_is_not_misled_by_what_it_searched_before(spots in spots((4, 4), 2, &[0, 15]), pick: Index) {
        let engine = &mut SearchEngine::default();
        let mut game = Game { players: 2, square: false, spots };
        let changed = *pick.get(&places(&game.spots));
        for (square, spot) in [(false, Spot::Empty), (true, Spot::Empty), (true, Spot::Wall), (true, Spot::Piece(0))] {
            game.square = square;
            game.spots[changed.0][changed.1] = spot;
            for (first, moves) in [(0, 7), (1, 7), (1, 6), (0, 6), (0, 5)] {
                let position = position(&game, first, moves);
                let watcher = &mut Patience::endless();
                assert_eq!(engine.search(&position, watcher).margin, search(&position, watcher).margin);
            }
        }
    }

    #[test]
    fn a_review_gives_both_values((game, first, moves) in games(sizes(1..=5)), index: Index) {
        let moves = moves.max(1);
        let played = *index.get(&choices(&game));
        let review = review(&position(&game, first, moves), played.map(cell), &mut Patience::endless()).unwrap();
        let minimax = &mut Minimax::new(first);
        assert!(review.exact);
        assert_eq!(review.played_margin, minimax.value_of_move(&game, first, played, moves));
        assert_eq!(review.best_margin, minimax.value(&game, first, moves));
        assert_eq!(review.best_margin, minimax.value_of_move(&game, first, review.best.map(place), moves));
        assert_eq!(review.best == played.map(cell), review.best_margin == review.played_margin);
    }
}

proptest! {
    #![proptest_config(seeded(9))]

    #[test]
    fn the_last_gap_on_a_large_open_board_agrees(
        players in 2..=4usize,
        gap in subsequence(places(&vec![vec![Spot::Empty; 3]; 3]), 7),
    ) {
        let piece = |row: usize, column: usize| Spot::Piece((row / 2 + column / 3) % players);
        let spot = |row, column| if gap.contains(&(row, column)) { Spot::Empty } else { piece(row, column) };
        let spots = (0..33).map(|row| (0..33).map(|column| spot(row, column)).collect()).collect();
        let game = Game { players, square: false, spots };
        check_search(&game, &game, 1, 3);
    }
}

#[test]
fn symmetric_boards_agree() {
    for (players, square) in [(2, false), (2, true), (3, false), (4, true)] {
        for (rows, columns) in [(1, 7), (2, 2), (2, 4), (3, 3), (3, 4), (4, 4)] {
            let mut game = Game { players, square, spots: vec![vec![Spot::Empty; columns]; rows] };
            for corner in [Spot::Empty, Spot::Wall, Spot::Piece(1)] {
                (game.spots[0][0], game.spots[rows - 1][columns - 1]) = (corner, corner);
                check_search(&game, &game, 0, affordable(&game, 5, 4000));
            }
        }
    }
}

#[test]
fn distances_on_either_side_of_a_byte_agree() {
    // The corridor's last row is cut so that its far end is 255, 254 or 253 steps away.
    for cut in 0..3 {
        let mut spots = corridor(17, 28);
        spots[16][24 - cut..].fill(Spot::Wall);
        spots[0][0] = Spot::Piece(1);
        let game = Game { players: 2, square: true, spots };
        let longest = game.steps_from(&[(0, 0)]).into_iter().flatten().max();
        assert_eq!(longest, Some(Some(255 - cut as u32)));
        let finding = search(&position(&game, 0, 2), &mut Patience::endless());
        assert_eq!(finding.margin, Minimax::new(0).value_of_move(&game, 0, finding.cell.map(place), 2));
    }
}
