//! Written against commit 9823fd0, with every public item that it added to the crate. Never edit it to make it pass.

use std::error::Error;
use std::fmt::Debug;
use std::hash::Hash;
use std::panic::{RefUnwindSafe, UnwindSafe};
use std::time::Duration;

use landgrab::{
    BoardError, Boards, Cell, Content, Finding, InfluenceBoard, KilaniBoard, Layout, LinkError, Player, SearchError,
    SearchOptions, Size, Strength, parse, solve,
};

const PAGE: &str = "http://localhost:1/";

fn player(number: u8) -> Player {
    Player::new(number).unwrap()
}

fn open_board() -> InfluenceBoard {
    InfluenceBoard::new(Size { rows: 3, columns: 3 }, Layout::Hexagonal, 2_usize, [Content::default(); 9]).unwrap()
}

#[test]
fn boards_are_made_printed_and_linked() {
    let size = Size { rows: 1, columns: 3 };
    let contents = [Content::Piece(player(1)), Content::Empty, Content::Wall];
    let kilani = KilaniBoard::new(size, &[5_u32], contents).unwrap();
    let influence = InfluenceBoard::new(size, Layout::Square, 2, contents.iter().copied()).unwrap();
    assert_eq!((kilani.contents().len(), influence.contents().len()), (3, 3));
    assert!(kilani.contents().eq(contents) && influence.contents().eq(contents));

    assert_eq!(kilani.to_string(), "1 3 1\n5\n1.#\n");
    assert_eq!(kilani.link(PAGE).unwrap(), "http://localhost:1/#board=1%203%201%0A5%0A1.%23%0A");
    let alone = Boards::Influence(vec![influence.clone()]);
    assert_eq!(parse(influence.to_string()).unwrap().boards, alone);
    assert_eq!(influence.link(PAGE), alone.link(PAGE));
    for boards in [Boards::Kilani(kilani), Boards::Influence(vec![influence, open_board()])] {
        assert_eq!(parse(boards.to_text().unwrap()).unwrap().boards, boards);
    }
}

#[test]
fn what_cannot_be_is_refused() {
    let _: BoardError = KilaniBoard::new(Size { rows: 1, columns: 2 }, &[1], [Content::Empty]).unwrap_err();
    let none = Boards::Influence(Vec::new());
    assert_eq!(none.link(PAGE), Err(LinkError::Boards(none.to_text().unwrap_err())));
    assert_eq!(open_board().link("nowhere"), Err(LinkError::NotAnAddress));
    let large = KilaniBoard::new(Size { rows: 200, columns: 200 }, &[1], vec![Content::Empty; 40_000]).unwrap();
    assert_eq!(large.link(PAGE), Err(LinkError::TooLong));
    let _: SearchError = open_board().search(&SearchOptions::new(1).first(player(3))).unwrap_err();
}

#[test]
fn whole_games_are_searched() {
    let options = SearchOptions::new(2_u32).first(player(2)).time_limit(Duration::from_secs(59));
    let finding: Finding = open_board().search(&options).unwrap();
    let found: (Option<Cell>, i32, bool, u32) = (finding.cell(), finding.margin(), finding.is_exact(), finding.depth());
    assert_eq!(found, (Some(Cell::new(1, 1)), 3, true, 2));
    for strength in [Strength::Easy, Strength::Medium, Strength::Strong, Strength::Perfect] {
        assert!(open_board().search(&options.clone().strength(strength).seed(u64::MAX)).unwrap().cell().is_some());
    }
    assert_eq!(open_board().search(&SearchOptions::new(0)).unwrap().cell(), None);
}

#[test]
fn an_input_is_found_in_other_text() {
    let source = "int main() {}\n// 1 3 1\n// 5\n// 1.#\n";
    assert_eq!(solve(source).unwrap(), "2\n");
    assert!(!parse(source).unwrap().notes.is_empty());
    assert!(parse(source.repeat(2)).is_err());
}

#[test]
fn types_keep_their_traits() {
    fn plain<T: Clone + Debug + Eq + Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + 'static>() {}
    fn small<T: Copy + Hash>() {}
    fn error<T: Error>() {}
    let _ = [plain::<Content>, plain::<Strength>, plain::<SearchOptions>, plain::<Finding>];
    let _ = [plain::<BoardError>, plain::<LinkError>, plain::<SearchError>];
    let _ = [small::<Content>, small::<Strength>];
    let _ = [error::<BoardError>, error::<LinkError>, error::<SearchError>];
}
