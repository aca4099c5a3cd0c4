use landgrab::grid::{Cell, Layout, Player, Size};
use landgrab::kilani::flood::Field;
use landgrab::kilani::timeline::{Claim, Step, Stride, Timeline};
use landgrab::kilani::{Board, MAX_SPEED, symbol};
use proptest::collection::vec;
use proptest::prelude::*;

use crate::boards::{assert_steady, cell, contents, corridor, drawn, edge_sizes, seeded, sizes, spots};
use crate::reference::kilani::{self as reference, Game};
use crate::reference::{Place, Spot, places};

pub fn board(game: &Game) -> Board {
    Board::new(game.speeds.clone(), contents(&game.spots)).unwrap()
}

fn speeds() -> impl Strategy<Value = Vec<u32>> {
    let any_speed = prop_oneof![6 => 1..=4u32, 2 => 5..=80u32, 1 => Just(MAX_SPEED)];
    prop_oneof![3 => vec(any_speed, 1..=9), 1 => vec(Just(1), 2..=9)]
}

pub fn games(size: Place) -> impl Strategy<Value = Game> {
    speeds().prop_flat_map(move |speeds| {
        spots(size, speeds.len(), &[0, 10, 30, 45]).prop_map(move |spots| Game { speeds: speeds.clone(), spots })
    })
}

/// A winding corridor with a few castles, which may also breach its walls.
fn corridor_games((rows, columns): Place) -> impl Strategy<Value = Game> {
    (speeds(), vec((0..rows, 0..columns, 0..9usize), 1..=6)).prop_map(move |(speeds, castles)| {
        let mut spots = corridor(rows, columns);
        for (row, column, player) in castles {
            spots[row][column] = Spot::Piece(player % speeds.len());
        }
        Game { speeds, spots }
    })
}

/// Checks every cell's owner and moment, and the totals by every path. Returns the true steps.
fn check_outcome(game: &Game, timeline: &Timeline) -> Vec<reference::Step> {
    let board = board(game);
    let mut end = game.clone();
    let steps = end.play();

    let mut claims = board.contents().map(|content| content.player().map(|player| (0, player)));
    for (moment, step) in (1..).zip(&steps) {
        for &place in &step.taken {
            claims[cell(place)] = Some((moment, Player::from_index(step.player)));
        }
    }
    assert_eq!(timeline.claims().map(|claim| (claim.moment(), claim.player())), claims.map(Option::unzip));
    assert_eq!(timeline.totals(), end.counts());
    assert_eq!(timeline.unreached(), end.count(Spot::Empty));
    assert_eq!(timeline.last_moment() as usize, steps.len());
    assert_eq!(timeline.rounds(), steps.last().map_or(0, |step| step.round));

    let mut from_text = Field::new(board.size(), board.players());
    for row in board.contents().rows() {
        assert!(from_text.push_ascii(&row.iter().map(|&content| symbol(content) as u8).collect::<Vec<_>>()));
    }
    for field in [from_text, Field::of(&board)] {
        assert_eq!(field.castles(), game.counts());
        assert_eq!(field.totals(&game.speeds), end.counts());
    }
    steps
}

fn check_moments(game: &Game, timeline: &Timeline, steps: &[reference::Step]) {
    let players = game.speeds.len();
    let mut now = game.clone();
    let mut latest = vec![0; players];
    let mut shut_in = vec![None; players];
    for (moment, step) in (0..).zip([None].into_iter().chain(steps.iter().map(Some))) {
        if let Some(step) = step {
            now.apply(step);
            latest[step.player] = moment;
        }
        let expected = step.map(|step| Step {
            round: step.round,
            player: Player::from_index(step.player),
            number: step.number,
            cells: step.taken.len() as u32,
        });
        assert_eq!(timeline.step(moment), expected);
        assert_eq!(timeline.round_at(moment), step.map_or(0, |step| step.round));
        assert_eq!(timeline.counts_at(moment), now.counts());
        for player in 0..players {
            assert_eq!(timeline.latest_step_of(Player::from_index(player), moment), latest[player]);
            if now.within_reach(player).is_empty() {
                shut_in[player].get_or_insert(moment);
            }
        }
    }
    assert_eq!(timeline.shut_in(), shut_in.into_iter().flatten().collect::<Vec<_>>());
}

fn check_strides(timeline: &Timeline, steps: &[reference::Step]) {
    let last = steps.len() as u32;
    for stride in [Stride::Round, Stride::Turn, Stride::Step] {
        let group = |step: &reference::Step| match stride {
            Stride::Round => (step.round, 0, 0),
            Stride::Turn => (step.round, step.player, 0),
            Stride::Step => (step.round, step.player, step.number),
        };
        let inner = (1..).zip(steps.windows(2)).filter(|(_, pair)| group(&pair[0]) != group(&pair[1]));
        let ends: Vec<u32> = inner.map(|(moment, _)| moment).chain([last]).collect();
        for moment in (0..=last + 1).chain([u32::MAX]) {
            let previous = ends.iter().copied().rfind(|&end| end < moment).unwrap_or(0);
            let next = ends.iter().copied().find(|&end| end > moment).unwrap_or(last);
            assert_eq!(timeline.previous(moment, stride), previous, "{stride:?} before {moment}");
            assert_eq!(timeline.next(moment, stride), next, "{stride:?} after {moment}");
        }
    }
    for round in (0..=timeline.rounds() + 1).chain([u32::MAX]) {
        assert_eq!(timeline.end_of_round(round) as usize, steps.iter().filter(|step| step.round <= round).count());
    }
}

fn check_way_back(timeline: &Timeline, start: Cell) {
    let way = timeline.way_back(start);
    let claims = timeline.claims();
    let Some(owner) = claims[start].player() else { return assert_eq!(way, []) };
    assert_eq!((way[0], claims[way[way.len() - 1]]), (start, Claim::new(0, owner)));
    for pair in way.windows(2) {
        let step_before = timeline.latest_step_of(owner, claims[pair[0]].moment().unwrap() - 1);
        assert_eq!(Layout::Square.distance(pair[0], pair[1]), 1);
        assert_eq!(claims[pair[1]], Claim::new(step_before, owner));
    }
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn every_moment_follows_the_rules(game in sizes(1..=20).prop_flat_map(games)) {
        let timeline = Timeline::of(&board(&game));
        let steps = check_outcome(&game, &timeline);
        check_moments(&game, &timeline, &steps);
        check_strides(&timeline, &steps);
        for place in places(&game.spots) {
            check_way_back(&timeline, cell(place));
        }
    }

    #[test]
    fn races_along_corridors_follow_the_rules(game in sizes(1..=26).prop_flat_map(corridor_games)) {
        check_outcome(&game, &Timeline::of(&board(&game)));
    }
}

#[test]
fn sizes_at_the_edges_of_tiles_follow_the_rules() {
    for size in edge_sizes().chain([(3, 128), (3, 129), (9, 200)]) {
        proptest!(seeded(8), |(game in games(size))| {
            check_outcome(&game, &Timeline::of(&board(&game)));
        });
    }
}

#[test]
fn the_first_sample_has_its_published_trace() {
    let game = Game { speeds: vec![1, 1], spots: drawn(&["1..", "...", "..2"]) };
    let timeline = Timeline::of(&board(&game));
    let describe = |moment| {
        let Step { round, player, .. } = timeline.step(moment).unwrap();
        let owner = |claim: &Claim| claim.player().filter(|_| claim.moment() <= Some(moment));
        let mark = |claim| owner(claim).map_or(".".into(), |player| player.to_string());
        let rows: Vec<String> = timeline.claims().rows().map(|row| row.iter().map(mark).collect()).collect();
        format!("round {round}, player {player}: {}", rows.join(" "))
    };
    assert_eq!(
        (1..=timeline.last_moment()).map(describe).collect::<Vec<_>>(),
        ["round 1, player 1: 11. 1.. ..2", "round 1, player 2: 11. 1.2 .22", "round 2, player 1: 111 112 122"]
    );
    assert_eq!(timeline.totals(), [6, 3]);
    assert_eq!(game.totals(), [6, 3]);
}

#[test]
fn a_row_with_any_other_byte_is_refused_and_leaves_no_trace() {
    const COLUMNS: usize = 70;
    let mut field = Field::new(Size::new(1, COLUMNS as u32), 2);
    for byte in (0..=u8::MAX).filter(|byte| !b".#12".contains(byte)) {
        for column in 0..COLUMNS {
            let mut row = *b"2.".repeat(COLUMNS / 2).as_array::<COLUMNS>().unwrap();
            row[column] = byte;
            assert!(!field.push_ascii(&row), "{byte} in column {column}");
        }
    }
    assert!(field.push_ascii(format!("1..{}", "#".repeat(COLUMNS - 3)).as_bytes()));
    assert_eq!(field.totals(&[1, 1]), [3, 0]);
}

#[test]
fn questions_beyond_the_game_have_harmless_answers() {
    let timeline = Timeline::of(&board(&Game { speeds: vec![1], spots: drawn(&["1.."]) }));
    assert_eq!((timeline.step(3), timeline.round_at(u32::MAX), timeline.counts_at(u32::MAX)), (None, 2, vec![3]));
    assert_eq!(timeline.latest_step_of(Player::from_index(8), 1), 0);
    assert_eq!(timeline.way_back(Cell::new(1, 0)), []);
}

/// Anything quadratic in the rounds, or in a shut-in player's castles, would never finish this.
#[test]
fn a_quarter_of_a_million_rounds_are_recorded_with_progress() {
    let mut spots = corridor(999, 1000);
    spots[0][0] = Spot::Piece(0);
    spots[998][0] = Spot::Piece(1);
    spots.push(vec![Spot::Wall; 1000]);
    spots.extend(vec![vec![Spot::Piece(2); 1000]; 200]);
    let board = board(&Game { speeds: vec![1, 1, MAX_SPEED], spots });
    let mut reports = Vec::new();
    let timeline = Timeline::with_progress(&board, &mut |fraction| reports.push(fraction));

    // The corridor has 500,499 cells, and the first player is first to the middle one.
    let totals = [250_250, 250_249, 200_000];
    assert_eq!(timeline.totals(), totals);
    assert_eq!(Field::of(&board).totals(board.speeds()), totals);
    assert_eq!((timeline.rounds(), timeline.shut_in()), (250_249, &[500_497, 500_497, 0][..]));
    assert_eq!(timeline.counts_at(timeline.end_of_round(1000)), [1001, 1001, 200_000]);
    assert_eq!(timeline.way_back(Cell::new(498, 0)).len(), 250_249);
    assert_steady(&reports);
}
