use std::cell::RefCell;

use landgrab::grid::{Cell, Layout, Player};
use landgrab::influence::analysis::{
    Analysis, Holder, Nearest, Solver, Territory, UNREACHED, nearest_pieces, nearest_players, preview, winning_moves,
};
use landgrab::influence::{Board, cell_name};
use proptest::prelude::*;
use proptest::sample::Index;

use crate::boards::{assert_steady, cell, contents, corridor, drawn, edge_sizes, seeded, sizes, spots};
use crate::reference::influence::{Game, Held};
use crate::reference::{Place, Spot, places};

fn board(game: &Game) -> Board {
    let layout = if game.square { Layout::Square } else { Layout::Hexagonal };
    Board::new(game.players, layout, contents(&game.spots)).unwrap()
}

fn games(size: Place, square: bool, wall_percentages: &'static [u8]) -> impl Strategy<Value = Game> {
    (2..=4usize).prop_flat_map(move |players| {
        spots(size, players, wall_percentages).prop_map(move |spots| Game { players, square, spots })
    })
}

fn open_games(size: Place) -> impl Strategy<Value = Game> {
    games(size, false, &[0])
}

fn other_games(size: Place) -> impl Strategy<Value = Game> {
    prop_oneof![games(size, false, &[5, 25, 50]), games(size, true, &[0, 15, 40])]
}

fn small_games() -> impl Strategy<Value = Game> {
    sizes(1..=10).prop_flat_map(|size| prop_oneof![open_games(size), other_games(size)])
}

fn check_territory(game: &Game, territory: &Territory) {
    let expected = game.holders();
    for (place, &(held, steps)) in places(&game.spots).into_iter().zip(&expected) {
        let holder = match held {
            Held::Nobody => Holder::NOBODY,
            Held::Tied => Holder::TIED,
            Held::By(player) => Holder::of(Player::from_index(player)),
        };
        assert_eq!(territory.holders()[cell(place)], holder, "{place:?}");
        assert_eq!(u32::from(territory.distances()[cell(place)]), steps.unwrap_or(UNREACHED.into()), "{place:?}");
    }
    assert_eq!(territory.scores(), game.scores());
    assert_eq!(territory.tied() as usize, expected.iter().filter(|&&(held, _)| held == Held::Tied).count());
}

/// Checks the value and the preview of a move by each player, and the nearest pieces.
fn check_place(game: &Game, analysis: &Analysis, place: Place) {
    let board = board(game);
    let before = game.holders();
    for player in Player::all(game.players) {
        let value = analysis.value(player, cell(place));
        let preview = preview(&board, analysis.territory(), player, cell(place));
        let Some(next) = game.after(player.index(), place) else {
            assert_eq!((value, preview), (None, None), "{place:?}");
            continue;
        };
        let after = next.holders();
        let scores = next.scores();
        let became = |held: Held| -> Vec<Cell> {
            let cells = board.size().cells().zip(before.iter().zip(&after));
            cells.filter(|(_, (before, after))| before.0 != held && after.0 == held).map(|(cell, _)| cell).collect()
        };
        let mut preview = preview.unwrap();
        preview.won.sort();
        preview.tied.sort();
        assert_eq!(value, Some(scores[player.index()]), "{player} at {place:?}");
        assert_eq!(preview.won, became(Held::By(player.index())), "{player} at {place:?}");
        assert_eq!(preview.tied, became(Held::Tied), "{player} at {place:?}");
        assert_eq!(preview.scores, scores, "{player} at {place:?}");
    }

    let steps = game.steps_from(&[place]);
    let nearest_of = |player: Player| {
        let pieces = game.find(Spot::Piece(player.index())).into_iter();
        let (steps, piece) = pieces.filter_map(|piece| Some((steps[piece.0][piece.1]?, cell(piece)))).min()?;
        Some(Nearest { player, piece, steps })
    };
    let mut nearest: Vec<_> = Player::all(game.players).filter_map(nearest_of).collect();
    nearest.sort_by_key(|nearest| nearest.steps);
    assert_eq!(nearest_pieces(&board, cell(place)), nearest, "{place:?}");
    let tied = nearest.iter().filter(|each| each.steps == nearest[0].steps).map(|each| each.player);
    assert!(nearest_players(&board, &Territory::of(&board))[cell(place)].players().eq(tied), "{place:?}");
}

/// The four corners, where hexagons are cut the most.
fn corners(game: &Game) -> [Place; 4] {
    let bottom = game.spots.len() - 1;
    let right = game.spots[0].len() - 1;
    [(0, 0), (0, right), (bottom, 0), (bottom, right)]
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn every_cell_and_move_follows_the_rules(game in small_games()) {
        let analysis = Analysis::of(&board(&game));
        check_territory(&game, analysis.territory());
        for place in places(&game.spots) {
            check_place(&game, &analysis, place);
        }
    }

    #[test]
    fn the_best_moves_are_those_of_the_highest_value(game in small_games()) {
        let analysis = Analysis::of(&board(&game));
        let best = game.best_scores();
        assert_eq!(analysis.best_scores(), best);
        for player in Player::all(game.players) {
            let is_best = |&place: &Place| game.value(player.index(), place) == Some(best[player.index()]);
            let expected: Vec<Cell> = places(&game.spots).into_iter().filter(is_best).map(cell).collect();
            assert_eq!(analysis.best_cells(player).collect::<Vec<_>>(), expected);
        }
    }

    #[test]
    fn a_solver_forgets_the_boards_before(games in prop::collection::vec(sizes(1..=7).prop_flat_map(open_games), 4)) {
        let mut solver = Solver::default();
        for game in games {
            assert_eq!(solver.best_scores(&board(&game), &mut |_| {}), game.best_scores());
        }
    }
}

/// The literal rules are too slow for every move of a large board. They check a sample; previews, which do not use
/// hexagons, check every move on the open board.
#[test]
fn sizes_at_the_edges_of_vectors_follow_the_rules() {
    for size in edge_sizes() {
        proptest!(seeded(2), |(open in open_games(size), other in other_games(size), picks: [Index; 2])| {
            for game in [&open, &other] {
                let analysis = Analysis::of(&board(game));
                check_territory(game, analysis.territory());
                let places = places(&game.spots);
                for place in corners(game).into_iter().chain(picks.map(|pick| *pick.get(&places))) {
                    check_place(game, &analysis, place);
                }
            }
            let board = board(&open);
            let player = Player::FIRST;
            let analysis = Analysis::of(&board);
            for cell in board.size().cells() {
                let preview = preview(&board, analysis.territory(), player, cell);
                assert_eq!(analysis.value(player, cell), preview.map(|preview| preview.scores[0]), "{cell:?}");
            }
        });
    }
}

/// Tall boards with small hexagons reuse rows of marks, and large gains are found for two players at a time.
#[test]
fn large_open_boards_follow_the_rules() {
    let solver = RefCell::new(Solver::default());
    for size in [(400, 11), (3, 1024), (190, 200)] {
        proptest!(seeded(5), |(game in open_games(size), picks: [Index; 3])| {
            let board = board(&game);
            let places = places(&game.spots);
            let analysis = Analysis::of(&board);
            check_territory(&game, analysis.territory());
            assert_eq!(solver.borrow_mut().best_scores(&board, &mut |_| {}), analysis.best_scores());
            for player in Player::all(game.players) {
                let highest = board.size().cells().filter_map(|cell| analysis.value(player, cell)).max();
                assert_eq!(highest, Some(analysis.best_scores()[player.index()]));
                let best = analysis.best_cells(player).map(|cell| (cell.row as usize, cell.column as usize)).take(1);
                for place in best.chain(picks.map(|pick| *pick.get(&places))) {
                    assert_eq!(analysis.value(player, cell(place)), game.value(player.index(), place), "{place:?}");
                }
            }
        });
    }
}

/// With few pieces a move wins most of the board, and neighbouring moves go round the walls by different ways.
#[test]
fn moves_among_walls_and_few_pieces_follow_the_rules() {
    let floors = |size| (spots(size, 2, &[0, 1, 10, 30, 40]), any::<bool>(), any::<[Index; 2]>(), 1..=2usize);
    for (size, cases, samples) in [((13, 19), 40, 13 * 19), ((128, 128), 4, 24)] {
        proptest!(seeded(cases), |((mut spots, square, picks, pieces) in floors(size))| {
            spots.iter_mut().flatten().filter(|spot| **spot != Spot::Wall).for_each(|spot| *spot = Spot::Empty);
            let places = places(&spots);
            for (player, pick) in picks.iter().enumerate().take(pieces) {
                let (row, column) = *pick.get(&places);
                spots[row][column] = Spot::Piece(player);
            }
            let game = Game { players: 2, square, spots };
            let analysis = Analysis::of(&board(&game));
            // The stride shares no factor with the area, so the samples fall in different lanes and tiles.
            for place in (0..samples).map(|sample| places[sample * 2731 % places.len()]) {
                for player in Player::all(2) {
                    assert_eq!(analysis.value(player, cell(place)), game.value(player.index(), place), "{place:?}");
                }
            }
        });
    }
}

#[test]
fn gains_either_side_of_the_narrow_lanes_limit_fit() {
    for (rows, columns) in [(151, 217), (128, 256), (256, 256)] {
        let mut spots = vec![vec![Spot::Empty; columns]; rows];
        let area = (rows * columns) as u32;
        let best_scores = |spots: &Vec<_>| {
            Solver::default()
                .best_scores(&board(&Game { players: 4, square: false, spots: spots.clone() }), &mut |_| {})
        };
        assert_eq!(best_scores(&spots), [area; 4]);
        spots[0][0] = Spot::Piece(2);
        assert_eq!(best_scores(&spots), [area - 3, area - 3, area, area - 3]);
    }
}

#[test]
fn the_contest_sample_has_its_published_moves() {
    let game = Game { players: 3, square: false, spots: drawn(&["1..3.", ".2..1", "....3", "..2..", "....."]) };
    let analysis = Analysis::of(&board(&game));
    let best_cells = |player| analysis.best_cells(player).map(cell_name).collect::<Vec<_>>().join(" ");
    assert_eq!(game.best_scores(), [5, 13, 7]);
    assert_eq!(analysis.best_scores(), [5, 13, 7]);
    assert_eq!((analysis.territory().scores(), analysis.territory().tied()), (&[2, 10, 4][..], 9));
    assert_eq!(Player::all(3).map(best_cells).collect::<Vec<_>>(), ["D2 D5", "D5", "D2"]);
}

#[test]
fn a_full_board_keeps_its_scores_and_has_no_move() {
    for square in [false, true] {
        let analysis = Analysis::of(&board(&Game { players: 3, square, spots: drawn(&["11", "21"]) }));
        assert_eq!(analysis.best_scores(), [3, 1, 0]);
        assert_eq!(Player::all(3).flat_map(|player| analysis.best_cells(player)).count(), 0);
    }
}

#[test]
fn a_cell_off_the_board_or_an_absent_player_has_no_answer() {
    let board = board(&Game { players: 2, square: false, spots: drawn(&["1.", ".."]) });
    let analysis = Analysis::of(&board);
    let outside = Cell::new(0, 2);
    let absent = Player::from_index(8);
    for (player, cell) in [(Player::FIRST, outside), (absent, Cell::new(1, 1))] {
        assert_eq!(analysis.value(player, cell), None);
        assert_eq!(preview(&board, analysis.territory(), player, cell), None);
    }
    assert_eq!(analysis.best_cells(absent).count(), 0);
    assert_eq!(nearest_pieces(&board, outside), []);
}

#[test]
fn the_longest_distances_and_largest_scores_fit() {
    let mut spots = vec![vec![Spot::Empty; 1024]; 1024];
    assert_eq!(
        Analysis::of(&board(&Game { players: 2, square: false, spots: spots.clone() })).best_scores(),
        [1 << 20; 2]
    );

    spots[0][0] = Spot::Piece(1);
    let analysis = Analysis::of(&board(&Game { players: 2, square: false, spots }));
    assert_eq!(analysis.territory().distances()[Cell::new(1023, 1023)], 2046);
    // A piece next to the corner is nearer to every cell outside the first column.
    assert_eq!(analysis.value(Player::FIRST, Cell::new(0, 1)), Some(1024 * 1023));
    // One in B2 leaves only the corner and the corner's two neighbours.
    assert_eq!(analysis.best_scores(), [(1 << 20) - 3, 1 << 20]);
}

#[test]
fn the_longest_corridor_is_measured_with_progress() {
    let mut game = Game { players: 2, square: true, spots: corridor(127, 128) };
    game.spots[0][0] = Spot::Piece(0);
    let mut reports = Vec::new();
    let analysis = Analysis::with_progress(&board(&game), &mut |fraction| reports.push(fraction));
    check_territory(&game, analysis.territory());
    let cells = 64 * 128 + 63;
    assert_eq!(analysis.best_scores(), [cells, cells - 1]);
    assert_steady(&reports);
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn a_move_gains_one_for_each_outline_that_covers_it(game in small_games()) {
        let board = board(&game);
        let territory = Territory::of(&board);
        let outlines: Vec<_> = board.size().cells().map(|cell| (cell, winning_moves(&board, &territory, cell))).collect();
        for (index, (player, score)) in Player::all(game.players).zip(game.scores()).enumerate() {
            for place in places(&game.spots) {
                let unheld = outlines.iter().filter(|(cell, _)| territory.holders()[*cell] != Holder::of(player));
                let covering = unheld.filter(|(_, outline)| outline[cell(place)]).count() as u32;
                prop_assert_eq!(score + covering, game.value(index, place).unwrap_or(score));
            }
        }
    }
}
