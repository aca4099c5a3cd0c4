use landgrab::input::Input;
use landgrab::input::read::read;
use landgrab::kilani::timeline::Timeline;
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
    assert_eq!(time, Time { round: 4, steps: Some(1) });
    assert_eq!([1, 3, 99].map(|speed| time.moment(&corridor(speed))), [4, 10, 11]);
    assert_eq!(Time { round: u32::MAX, steps: Some(u32::MAX) }.moment(&corridor(2)), 11);
}
