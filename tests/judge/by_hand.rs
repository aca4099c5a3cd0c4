use landgrab::input::Game::{Influence, Kilani};
use landgrab::judge::session::{CheckState, Driver, Options, Outcome, Session, Verdict};

use crate::in_process::{drive, rule, run, test_with};
use crate::rules::WRONG_PROGRAMS;

#[test]
fn a_right_program_is_through_in_a_few_pastes() {
    for (game, most) in [(Kilani, 10), (Influence, 1)] {
        let (report, pastes) = test_with(Options::new(game, Driver::ByHand), "");
        assert_eq!(report.verdict, Verdict::NoDifference);
        assert!(pastes.len() <= most, "{}", pastes.len());
        assert!(pastes.iter().all(|paste| paste.input.len() < 2500));
        let skipped: Vec<_> = report.checklist.iter().filter(|item| item.state != CheckState::Kept).collect();
        assert!(skipped.iter().all(|item| ["largest-side", "full-size", "time"].contains(&item.name)), "{skipped:?}");
    }
}

#[test]
fn a_miss_leads_on_to_the_same_rule_within_five_pastes() {
    let needs_large_input =
        |bugs: &str, name| ["largest-side", "full-size", "time"].contains(&name) || bugs.contains("000");
    let misses = WRONG_PROGRAMS.iter().filter(|&&(_, bugs, _, name)| !needs_large_input(bugs, name));
    let misses = misses.filter_map(|&(game, bugs, verdict, name)| {
        let (report, pastes) = test_with(Options::new(game, Driver::ByHand), bugs);
        let right = |input: &str| run(game, "", input, 3000.0).output;
        let after_miss =
            pastes.iter().skip_while(|paste| run(game, bugs, &paste.input, 3000.0).output == right(&paste.input));
        let after_miss = after_miss.count().saturating_sub(1);
        // Of two bugs, either may be met first.
        let alone = WRONG_PROGRAMS.iter().filter(|other| other.0 == game && bugs.split('+').any(|bug| bug == other.1));
        let fits = alone
            .map(|other| (other.2, other.3))
            .chain([(verdict, name)])
            .any(|fit| fit == (report.verdict, rule(&report)));
        (!fits || after_miss > 5).then(|| format!("{bugs}: {:?} {} in {after_miss}", report.verdict, rule(&report)))
    });
    let misses = misses.collect::<Vec<_>>().join("\n");
    assert!(misses.is_empty(), "{misses}");
}

#[test]
fn one_slip_at_any_paste_condemns_no_right_program() {
    for game in [Kilani, Influence] {
        let options = Options::new(game, Driver::ByHand);
        let retry = test_with(options.clone(), "silent").0.evidence.map(|evidence| evidence.retry);
        let options = Options { retry, ..options };
        for slip in 1..=test_with(options.clone(), "").1.len() as u32 {
            for switches in ["silent", "debug", "fixed-file"] {
                let (report, _) = drive(options.clone(), |paste| {
                    run(game, if paste.id == slip { switches } else { "" }, &paste.input, 3000.0)
                });
                assert_eq!(report.verdict, Verdict::NoDifference, "{game} {switches} at paste {slip}");
            }
        }
    }
}

#[test]
fn a_wrong_output_is_said_to_be_at_once() {
    let mut session = Session::new(Options::new(Kilani, Driver::ByHand));
    session.tell(Outcome::printed("1".into()));
    let progress = session.progress();
    assert_eq!((progress.remark, progress.done, progress.total), (Some("That output was wrong."), 0, 5));
}
