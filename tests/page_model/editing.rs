use landgrab::grid::{Cell, Content, Layout, Player, Size};
use landgrab::input::Game;
use landgrab::input::edit::Edit;
use landgrab::page_model::editing::{EditRequest, Edited, edit, empty_board};
use landgrab::page_model::splice::Splice;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;

fn edited(text: &str, data_set: usize, change: Edit) -> Edited {
    edit(&EditRequest { text: text.to_owned(), data_set, edits: vec![change] }).unwrap()
}

/// As JavaScript would do it.
fn spliced(old: &str, Splice { start, end, text }: &Splice) -> String {
    let mut units: Vec<_> = old.encode_utf16().collect();
    units.splice(*start..*end, text.encode_utf16());
    String::from_utf16(&units).unwrap()
}

fn draw(content: Content) -> Edit {
    Edit::Draw { from: Cell::new(0, 0), to: Cell::new(0, 0), content }
}

#[test]
fn other_data_sets_keep_their_spelling() {
    let text = "2\n2\n2\n!.\n   .@\n2\n1\n.\n";
    let result = edited(text, 1, draw(Content::piece(Player::FIRST)));
    assert_eq!(spliced(text, &result.splice.unwrap()), "2\n2\n2\n!.\n   .@\n2\n1\n!\n");
}

#[test]
fn an_edit_that_changes_nothing_gives_no_text() {
    assert_eq!(
        edited("1 2 1 1 .1", 0, draw(Content::EMPTY)),
        Edited { splice: None, pieces_lost: 0, drops_output: false }
    );
}

#[test]
fn an_output_that_goes_with_the_old_text_is_told_of() {
    assert!(edited("Input\n1 2 1\n1\n.1\nOutput\n2\n", 0, draw(Content::WALL)).drops_output);
    assert!(!edited("1\n2\n1\n.\nOutput\nDATA SET #1\n1\n1\n", 0, draw(Content::WALL)).drops_output);
}

#[test]
fn pieces_that_go_unasked_are_counted() {
    let text = "2 3 3\n1 1 1\n1.3\n2.3\n";
    assert_eq!(edited(text, 0, Edit::Players(2)).pieces_lost, 2);
    assert_eq!(edited(text, 0, Edit::Resize { rows: None, columns: Some(5) }).pieces_lost, 0);
    assert_eq!(edited(text, 0, draw(Content::EMPTY)).pieces_lost, 0);
    let cut = edited(text, 0, Edit::Resize { rows: Some(1), columns: None });
    assert_eq!((cut.pieces_lost, cut.drops_output), (2, false));
    assert_eq!(spliced(text, &cut.splice.unwrap()), "1 3 3\n1 1 1\n1.3\n");
}

#[test]
fn a_splice_turns_the_old_text_into_the_new_and_holds_little_else() {
    let mut dice = Pcg32::seed_from_u64(1);
    for round in 0..3000 {
        // Letters that share their first bytes or their last, and one of two UTF-16 units.
        let letters = if round % 2 == 0 { &['.', '#'][..] } else { &['.', 'é', 'è', 'ũ', '😀'] };
        let mut words = |most| -> String {
            (0..dice.random_range(0..most)).map(|_| letters[dice.random_range(0..letters.len())]).collect()
        };
        let [head, removed, added, tail] = [300, 5, 5, 300].map(&mut words);
        let old = format!("{head}{removed}{tail}");
        let new = format!("{head}{added}{tail}");
        let splice = Splice::between(&old, &new);
        assert_eq!(spliced(&old, &splice), new);
        assert!(splice.text.len() <= added.len() + 136, "{old:?} to {new:?}");
    }
}

#[test]
fn an_empty_board_holds_nothing_and_a_vast_one_is_refused() {
    let empty = |game, rows| empty_board(game, Size::new(rows, 2), 2, Layout::Square);
    assert_eq!(empty(Game::Kilani, 1).unwrap(), "1 2 2\n1 1\n..\n");
    assert_eq!(empty(Game::Influence, 1).unwrap(), "1\n2\n1 2 square\n. .\n");
    assert!(empty(Game::Kilani, u32::MAX).is_err() && empty(Game::Influence, u32::MAX).is_err());
}
