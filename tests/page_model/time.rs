use landgrab::grid::Size;
use landgrab::input::read::read;
use landgrab::input::{Game, Input};
use landgrab::judge::generate::{Recipe, generate};
use landgrab::kilani::timeline::Timeline;
use landgrab::kilani::trace::Trace;
use landgrab::page_model::time::Time;

fn corridor(speed: u32) -> Timeline {
    let Input::Kilani(board) = read(format!("1 12 1\n{speed}\n1...........\n").as_bytes(), None).unwrap().input else {
        panic!("not Kilani")
    };
    Timeline::of(&board)
}

#[test]
fn every_moment_has_a_time_that_leads_back_to_it() {
    for timeline in [1, 2, 5, 99].map(corridor) {
        for moment in 0..=timeline.last_moment() {
            assert_eq!(Time::at(&timeline, moment).moment(&timeline), moment);
        }
    }
}

#[test]
fn a_time_keeps_its_round_when_the_speed_changes() {
    let time = Time::at(&corridor(2), 7);
    assert_eq!(time, Time { round: 4, steps: Some(1), visits: None });
    assert_eq!([1, 3, 99].map(|speed| time.moment(&corridor(speed))), [4, 10, 11]);
    assert_eq!(Time { round: u32::MAX, steps: Some(u32::MAX), visits: None }.moment(&corridor(2)), 11);
}

#[test]
fn a_time_in_the_search_leads_back_to_its_position_and_on_another_board_keeps_its_moment() {
    let boards = (0..30).map(|seed| {
        let recipe = Recipe { size: Some(Size::new(6, 7)), ..Recipe::new(Game::Kilani, seed) };
        let Ok(Input::Kilani(board)) = generate(&recipe) else { panic!("not Kilani") };
        (Timeline::of(&board), Trace::of(&board).unwrap())
    });
    for pair in boards.collect::<Vec<_>>().windows(2) {
        let [(timeline, trace), (other_timeline, other_trace)] = pair else { unreachable!() };
        for position in 0..=trace.end() {
            let time = Time::in_search(timeline, trace, position);
            assert_eq!(time.position(timeline, trace), Some(position));
            let elsewhere = time.position(other_timeline, other_trace).unwrap();
            assert_eq!(other_trace.moment_at(elsewhere), time.moment(other_timeline));
        }
    }
}
