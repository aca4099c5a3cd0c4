use landgrab::grid::{Cell, Grid, Player};
use landgrab::input::Game;
use landgrab::input::answer::Answer;
use landgrab::judge::compare::compare;
use landgrab::judge::contrast::Holding;
use landgrab::judge::diagnosis::{Diagnosis, diagnose};
use landgrab::judge::generate::{Recipe, generate};
use landgrab::judge::mistakes::{Budget, Mistake, Variant};

use crate::solutions::Run;
use crate::support::{case, parse};

fn diagnosis(text: &str, output: &str) -> Diagnosis {
    let input = parse(text);
    diagnose(&input, &Answer::of(&input), output, &[])
}

fn mistakes(diagnosis: &Diagnosis) -> Vec<Mistake> {
    diagnosis.causes.iter().map(|cause| cause.mistake).collect()
}

#[test]
fn outputs_are_compared_by_tokens() {
    let expected = Answer { game: Game::Influence, scores: vec![vec![5, 13], vec![1, 2]] };
    assert_eq!(compare(&expected, "\u{feff} DATA  SET #1\r\n5 13\tDATA SET #2\n\n1\r2"), None);
    for (output, data_set, player, message) in [
        ("DATA SET #1 5 13 DATA SET #2 1 3", 1, 2, "Data set 2, player 2 (@): expected 2, found 3."),
        ("DATA SET #1 05", 0, 1, "Data set 1, player 1 (!): expected 5, found 05."),
        ("DATA SET #1 5", 0, 2, "Data set 1, player 2 (@): expected 13, but the output ends there."),
        ("DATA SET #1 5 13 Data Set #2", 1, 0, "Data set 2: expected \"DATA SET #2\", found \"Data Set #2\"."),
        ("", 0, 0, "Data set 1: expected \"DATA SET #1\", but the output ends there."),
        ("DATA SET #1 5 13 DATA SET #2 1 2 ok", 1, 0, "After the answer: expected nothing more, found \"ok\"."),
    ] {
        let difference = compare(&expected, output).unwrap();
        assert_eq!((difference.data_set, difference.player), (data_set, Player::new(player)));
        assert_eq!(difference.message, message);
    }
    let noisy = compare(&expected, &"\u{1b}".repeat(10_000)).unwrap().message;
    assert!(noisy.len() < 1000 && !noisy.contains('\u{1b}'));
}

#[test]
fn each_worked_case_is_explained() {
    for (name, output, mistake) in [
        ("kilani-own-cells-in-the-way", "8 2", Mistake::CastleByCastle),
        ("kilani-turn-order", "2 3", Mistake::TurnsInReadingOrder),
        ("kilani-round-the-corner", "4 4", Mistake::StraightLines),
        ("kilani-two-castles", "4 5", Mistake::FirstCastleOnly),
        ("kilani-two-castles", "4 5", Mistake::LastCastleOnly),
        ("influence-sample", "DATA SET #1 7 14 10", Mistake::OtherDiagonal),
    ] {
        let text = case(&format!("{name}.in"));
        let found = diagnosis(&text, output);
        let cause = found.causes.iter().find(|cause| cause.mistake == mistake).expect(name);
        assert!(!cause.contrast.as_ref().unwrap().cells.is_empty() && found.shortfall.is_none(), "{name}");
        for unexplained in [&case(&format!("{name}.out")), &format!("{output} 0"), "", "99 99"] {
            assert_eq!(diagnosis(&text, unexplained).causes, [], "{name}: {unexplained}");
        }
    }
}

#[test]
fn the_marked_cells_are_those_of_the_variant_that_matched() {
    let found = diagnosis("5 5 2\n1 3\n...1.\n.2...\n.....\n.....\n2...1\n", "12 13");
    let contrast = found.causes[0].contrast.as_ref().unwrap();
    assert_eq!(contrast.differing_cells().collect::<Vec<_>>(), [Cell::new(2, 3), Cell::new(4, 2)]);
    let count =
        |player| contrast.actual.values().iter().filter(|holding| holding.player() == Player::new(player)).count();
    assert_eq!([count(1), count(2)], [12, 13]);
}

#[test]
fn an_influence_mistake_is_pictured_after_one_move_on_both_boards() {
    let text = case("influence-sample.in");
    for bug in ["ties", "other-diagonal"] {
        let found = diagnosis(&text, &Run::new(bug, usize::MAX).solve("influence", &text));
        let contrast = found.causes[0].contrast.as_ref().unwrap();
        let pieces = |holdings: &Grid<Holding>| holdings.map(|holding| matches!(holding, Holding::Piece(_)));
        assert_eq!(pieces(&contrast.right), pieces(&contrast.actual), "{bug}");
        let changes_score =
            |cell| [contrast.right[cell], contrast.actual[cell]].contains(&Holding::Held(contrast.mover.unwrap()));
        assert!(!contrast.cells.is_empty() && contrast.differing_cells().all(changes_score), "{bug}");
    }
}

#[test]
fn what_is_simply_true_of_an_output_is_said() {
    let race = "1 12 2\n7 1\n1..........2\n";
    let sample = case("influence-sample.in");
    for (text, output, fact) in [
        (race, "9 9", "counts 18 cells, but the board has only 12 open cells"),
        (race, "8 2", "counts after round 1; the game lasts 2 rounds"),
        (race, "1 1", "only the castles"),
        (race, "9 1", "less that player's castles"),
        (race, "9 3", "capped at 3"),
        (&case("kilani-long-detour.in"), "11 3", "the board's longer side"),
        (race, " \n", "printed nothing"),
        (race, "round 1\n10 2\ndone", "The right answer is there"),
        (race, "[10, 2]", "only spaces"),
        (race, "round 1\n9 9", "only 12 open cells"),
        (&sample, "Data set 1\n5\n13\n7", "the headings are not"),
        (&sample, "DATA SET #1 2 10 4", "the present Influence"),
        (&sample, "DATA SET #1 3 3 3", "what the best moves gain"),
        (&sample, "DATA SET #1 5 9 7", "Player 2 already has 10"),
        (&sample, "DATA SET #1 5 26 7", "exceeds the board's 25 cells"),
    ] {
        let facts = diagnosis(text, output).facts;
        assert!(facts.iter().any(|found| found.contains(fact)), "{output}: {facts:?}");
    }
    assert_eq!(diagnosis(race, "3 9").facts, [""; 0]);
}

#[test]
fn a_printed_grid_is_compared_cell_by_cell() {
    let text = "2 5 2\n1 1\n2...1\n.#...\n";
    for output in
        ["22211\n2#221\n6 3", "x\n2 2 2 1 1\n2 -1 2 2 1\n\n6 3\n", "[2, 2, 2, 1, 1]\n['2', '#', '2', '2', '1']\n5 4"]
    {
        let grid = diagnosis(text, output).printed_grid.expect(output);
        assert_eq!(grid.cells, [2, 7, 8]);
        let earliest = "row 1, column 3: player 1 takes it in round 2, at step 1 of the turn, but here player 2 has it";
        assert!(grid.earliest.as_ref().unwrap().sentence.contains(earliest), "{grid:?}");
    }
    let right = diagnosis(text, "22111\n2#111\n5 3");
    assert!(right.printed_grid.is_none() && right.facts.iter().any(|fact| fact.contains("right in every cell")));
    // Distances, and an answer that has the board's shape, are no grids of owners.
    assert_eq!(diagnosis(text, "01210\n1#121\n6 3").printed_grid, None);
    assert_eq!(diagnosis("1 2 2\n1 1\n12\n", "1 2").printed_grid, None);

    let tied = diagnosis("1\n2\n2\n! .\n . @\n", "! !\n = @\nDATA SET #1\n3\n2").printed_grid.unwrap();
    assert!(tied.earliest.unwrap().sentence.contains("A2: it is tied, but here player 1 has it"));
}

/// Where its mistake cannot matter, a plain solver must agree with the fast one.
#[test]
fn the_plain_solvers_are_otherwise_right() {
    for seed in 0..100 {
        let one_each = Recipe { players: Some(4), pieces: Some(4), ..Recipe::new(Game::Kilani, seed) };
        let one_player =
            Recipe { players: Some(2), kind: Some("absent-player".into()), ..Recipe::new(Game::Influence, seed) };
        let kilani = generate(&one_each).unwrap();
        let influence = generate(&one_player).unwrap();
        let gives = |input, mistake, scores: &[Vec<u32>]| {
            let mut variants = Variant::all(Game::Kilani).into_iter().chain(Variant::all(Game::Influence));
            variants.find(|variant| variant.mistake == mistake).unwrap().gives(
                input,
                scores,
                &mut Budget::about_half_a_second(),
            )
        };
        assert!(gives(&kilani, Mistake::FirstCastleOnly, &Answer::of(&kilani).scores), "{seed}");
        let output = Run::new("other-diagonal", usize::MAX).solve("influence", &influence.to_string());
        assert!(gives(&influence, Mistake::OtherDiagonal, &[output.lines().flat_map(str::parse).collect()]), "{seed}");
    }
}

#[test]
fn the_search_says_whether_it_found_nothing_or_gave_up() {
    let small = diagnosis(&case("kilani-two-castles.in"), "8 1");
    assert_eq!((mistakes(&small), small.shortfall), (vec![], Some("No known mistake gives exactly this output.")));
    let large = Recipe { kind: Some("largest".into()), ..Recipe::new(Game::Kilani, 1) };
    let text = generate(&large).unwrap().to_string();
    assert!(diagnosis(&text, "1 2 3 4 5 6 7 8 9").shortfall.unwrap().contains("gave up"));
    let found = diagnosis(&text, &Run::new("reading-order", usize::MAX).solve("kilani", &text));
    assert!(mistakes(&found).contains(&Mistake::TurnsInReadingOrder));
}
