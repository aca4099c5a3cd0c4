//! Small changes must come out as they do when the whole text is edited and studied.

use landgrab::grid::{Cell, Content, Player, Size};
use landgrab::input::Game;
use landgrab::input::edit::Edit;
use landgrab::input::find::find;
use landgrab::judge::generate::{Recipe, generate};
use landgrab::page_model::editing::{self, EditRequest};
use landgrab::page_model::retouch::{self, Findings};
use landgrab::page_model::splice::Splice;
use landgrab::page_model::study::{Plan, Studied, Study, StudyRequest};
use landgrab::paint::Subject;
use landgrab::paint::kilani::KilaniPicture;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;

fn studied(text: &str) -> Option<(Study, KilaniPicture)> {
    let plan = Plan::new(StudyRequest { text: text.to_owned(), ..StudyRequest::default() }).ok()?;
    let Studied { study, subject: Subject::Kilani(picture) } = plan.study(&mut |_| {}).unwrap() else { return None };
    Some((study, picture))
}

fn board_text(seed: u64) -> String {
    generate(&Recipe::new(Game::Kilani, seed)).unwrap().to_string()
}

fn spliced(old: &str, splice: Option<Splice>) -> String {
    splice.map_or(old.to_owned(), |Splice { start, end, text }| [&old[..start], &text, &old[end..]].concat())
}

/// Some of these leave the board, or are of a player that it lacks.
fn any_edit(dice: &mut Pcg32, size: Size) -> Edit {
    let [from, to] =
        [0, 1].map(|past| Cell::new(dice.random_range(0..size.rows + past), dice.random_range(0..size.columns)));
    let piece = Content::piece(Player::from_index(dice.random_range(0..3)));
    match [Content::EMPTY, Content::WALL, piece].get(dice.random_range(0..4)) {
        Some(&content) => Edit::Draw { from, to, content },
        None => Edit::Carry { from, to },
    }
}

#[test]
fn strokes_give_the_text_that_editing_all_of_it_does() {
    let mut dice = Pcg32::seed_from_u64(1);
    for text in (0..600).map(board_text) {
        let board = studied(&text).unwrap().1.board;
        let edits: Vec<_> = (0..dice.random_range(1..4)).map(|_| any_edit(&mut dice, board.size())).collect();
        let retouched = retouch::edit(&board, &edits);
        let whole = editing::edit(&EditRequest { text: text.clone(), data_set: 0, edits }).ok();
        let [retouched, whole] = [retouched, whole].map(|edited| {
            edited.map(|edited| (edited.splice.is_some(), spliced(&text, edited.splice), edited.pieces_lost))
        });
        assert_eq!(retouched, whole);
        assert_eq!(retouch::edit(&board, &[Edit::Players(1)]), None);
    }
}

#[test]
fn whatever_is_written_over_a_text_is_studied_as_all_of_it_is_or_not_at_all() {
    let (mut dice, mut changes) = (Pcg32::seed_from_u64(1), 0);
    for old in (0..3000).map(board_text) {
        let (before, picture) = studied(&old).unwrap();
        let start = dice.random_range(0..=old.len());
        let symbols: String =
            (0..dice.random_range(1..4)).map(|_| char::from(b"....####123\n x"[dice.random_range(0..14)])).collect();
        let Some((findings, picture)) = retouch::study(&picture, start, symbols.as_bytes()) else { continue };
        let new = spliced(&old, Some(Splice { start, end: start + symbols.len(), text: symbols }));
        let (whole, expected) = studied(&new).unwrap();
        let Findings { answer, solved, summary } = findings;
        assert_eq!(Study { answer, solved, summary, ..before }, whole);
        assert_eq!((picture.board, picture.timeline), (expected.board, expected.timeline));
        changes += u32::from(new != old);
    }
    assert!(changes > 300, "only {changes} changes were studied");
}

#[test]
fn only_a_text_that_is_as_printed_is_retouched() {
    let suits = |text: &str| retouch::suits(&find(text.as_bytes(), None).unwrap()[0], text.len());
    assert!(suits("2 2 2\n1 10\n1.\n.#\n"));
    for other in ["2 2 2\n1\n10\n1.\n.#\n", "2 2 2\n1 10\n 1.\n.#", "2 2 2\n1 10\r1.\r.#\r", "1\n2\n1\n.\n"] {
        assert!(!suits(other), "{other:?}");
    }
}
