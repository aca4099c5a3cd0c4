//! The queue solver that the Search view shows, and the question of turn order.

use landgrab::grid::{Content, Grid, Layout, Player, Size};
use landgrab::kilani::Board;
use landgrab::kilani::timeline::{Claim, Stride, Timeline};
use landgrab::kilani::trace::{Layer, Trace};
use landgrab::kilani::turn_order::rival;
use proptest::prelude::*;

use crate::boards::{cell, seeded, sizes};
use crate::kilani::{board, games};
use crate::reference::Place;
use crate::reference::kilani::{Game, Step};

/// The places that the player would take by moving now.
fn turn_of(mut game: Game, player: usize) -> Vec<Place> {
    let mut places = Vec::new();
    for number in 1..=game.speeds[player] {
        let step = Step { round: 0, player, number, taken: game.within_reach(player) };
        if step.taken.is_empty() {
            break;
        }
        game.apply(&step);
        places.extend(step.taken);
    }
    places
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn the_queues_take_each_cell_when_the_flood_does(game in sizes(1..=20).prop_flat_map(games)) {
        let board = board(&game);
        let trace = Trace::of(&board).unwrap();
        let timeline = Timeline::of(&board);
        for (cell, claim) in timeline.claims().entries() {
            let layer = |joined| trace.layers(joined).last().copied();
            let traced = trace.arrival(cell).map(|arrival| (arrival.player, layer(arrival.joined)));
            let moment = |layer: Option<Layer>| layer.map_or(0, |layer| layer.moment);
            prop_assert_eq!(traced.map_or(Claim::NEVER, |(player, layer)| Claim::new(moment(layer), player)), claim);
            if let Some((_, Some(layer))) = traced {
                let step = timeline.step(layer.moment).unwrap();
                prop_assert_eq!((layer.round, layer.step), (step.round, step.number));
            }
        }
        prop_assert_eq!(trace.end(), game.totals().iter().sum::<u32>());
    }

    #[test]
    fn every_moment_has_a_position_with_the_same_counts(game in sizes(1..=14).prop_flat_map(games)) {
        let board = board(&game);
        let trace = Trace::of(&board).unwrap();
        let timeline = Timeline::of(&board);
        for (moment, stride) in (0..=timeline.last_moment()).zip([Stride::Round, Stride::Turn, Stride::Step].into_iter().cycle()) {
            let position = trace.position_at(moment, stride);
            prop_assert_eq!(trace.counts_at(position), timeline.counts_at(moment));
            prop_assert_eq!(trace.moment_at(position), moment);
        }
    }

    #[test]
    fn a_visit_takes_the_front_of_one_queue_and_adds_its_neighbours_at_the_back(game in sizes(1..=10).prop_flat_map(games)) {
        let trace = Trace::of(&board(&game)).unwrap();
        for position in 1..=trace.end() {
            let visited = trace.visited(position).unwrap();
            let taken = trace.taken(position);
            let arrival = trace.arrival(visited).unwrap();
            let (before, after) = (trace.cells(arrival.player, position - 1).1, trace.cells(arrival.player, position).1);
            prop_assert_eq!([before, &taken].concat(), [&[visited], after].concat());
            for cell in taken {
                prop_assert_eq!(Layout::Square.distance(visited, cell), 1);
                prop_assert_eq!(&trace.way_back(cell)[1..], trace.way_back(visited));
                prop_assert_eq!(trace.arrival(cell).unwrap().castle, arrival.castle);
            }
        }
    }

    #[test]
    fn a_rival_is_one_who_would_take_the_cell_by_moving_first(game in sizes(1..=9).prop_flat_map(games)) {
        let board = board(&game);
        let timeline = Timeline::of(&board);
        let mut now = game.clone();
        for round in game.clone().play().chunk_by(|one, other| one.round == other.round) {
            let turns: Vec<_> = (0..game.speeds.len()).map(|player| turn_of(now.clone(), player)).collect();
            for step in round {
                for place in &step.taken {
                    let is_rival = |player: usize| player != step.player && turns[player].contains(place);
                    match rival(&board, &timeline, cell(*place)) {
                        Some(player) => prop_assert!(is_rival(player.index())),
                        None => prop_assert!(!(0..turns.len()).any(is_rival)),
                    }
                }
                now.apply(step);
            }
        }
    }
}

#[test]
fn boards_are_traced_up_to_100_by_100() {
    let is_traced = |rows, columns| {
        let contents = Grid::filled(Size::new(rows, columns), Content::piece(Player::FIRST));
        Trace::of(&Board::new(vec![1], contents).unwrap()).is_some()
    };
    assert_eq!([is_traced(100, 100), is_traced(101, 1), is_traced(1, 101)], [true, false, false]);
}
