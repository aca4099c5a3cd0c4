use landgrab::input::Game::{Influence, Kilani};
use landgrab::judge::session::{CheckState, Driver, Options, Verdict};

use crate::in_process::{rule, test_with};
use crate::rules::WRONG_PROGRAMS;

#[test]
fn a_right_program_is_through_in_a_few_pastes() {
    for (game, most) in [(Kilani, 10), (Influence, 1)] {
        let (report, pastes) = test_with(Options::new(game, Driver::ByHand), "");
        assert_eq!(report.verdict, Verdict::NoDifference);
        assert!(pastes.len() <= most, "{}", pastes.len());
        assert!(pastes.iter().all(|paste| paste.input.len() < 2500));
        let skipped: Vec<_> = report.checklist.iter().filter(|item| item.state != CheckState::Kept).collect();
        assert!(
            skipped.iter().all(|item| ["largest-side", "random", "full-size", "time"].contains(&item.name)),
            "{skipped:?}"
        );
    }
}

#[test]
fn a_miss_leads_on_to_the_same_rule() {
    let needs_large_input =
        |bugs: &str, name| ["largest-side", "full-size", "time"].contains(&name) || bugs.contains("000");
    let misses = WRONG_PROGRAMS.iter().filter(|&&(_, bugs, _, name)| !needs_large_input(bugs, name));
    let misses = misses.filter_map(|&(game, bugs, verdict, name)| {
        let (report, pastes) = test_with(Options::new(game, Driver::ByHand), bugs);
        // Of two bugs, either may be met first.
        let alone = WRONG_PROGRAMS.iter().filter(|other| other.0 == game && bugs.split('+').any(|bug| bug == other.1));
        let fits = alone
            .map(|other| (other.2, other.3))
            .chain([(verdict, name)])
            .any(|fit| fit == (report.verdict, rule(&report)));
        (!fits || pastes.len() > 20)
            .then(|| format!("{bugs}: {:?} {} in {}", report.verdict, rule(&report), pastes.len()))
    });
    let misses = misses.collect::<Vec<_>>().join("\n");
    assert!(misses.is_empty(), "{misses}");
}
