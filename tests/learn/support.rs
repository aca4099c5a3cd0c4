use landgrab::grid::{Cell, Content, Grid};
use landgrab::input::read::read;
use landgrab::input::{Game, Input};
use landgrab::learn::{self, Exercise, Feedback, Verdict};

use crate::reference::{Place, Spot, places};

pub const GAMES: [Game; 2] = [Game::Influence, Game::Kilani];
pub const LESSONS: usize = 7;
pub const PUZZLES: u32 = 300;

pub fn parse(text: &str) -> Input {
    read(text.as_bytes(), None).unwrap().input
}

pub fn spots(contents: &Grid<Content>) -> Vec<Vec<Spot>> {
    let spot = |content: &Content| match content.player() {
        Some(player) => Spot::Piece(player.index()),
        None if *content == Content::WALL => Spot::Wall,
        None => Spot::Empty,
    };
    contents.rows().map(|row| row.iter().map(spot).collect()).collect()
}

pub fn place(cell: Cell) -> Place {
    (cell.row as usize, cell.column as usize)
}

pub fn answer(exercise: &Exercise, pick: Option<Place>) -> Feedback {
    let pick = pick.map(|(row, column)| Cell::new(row as u32, column as u32));
    learn::mark(&parse(&exercise.board), 0, exercise.posed.question, pick).unwrap()
}

/// Picks every cell. Just those in `right` must be marked right, some must be wrong, and Show me must give a right one.
#[track_caller]
pub fn assert_marks(exercise: &Exercise, spots: &[Vec<Spot>], right: &[Place]) {
    let marked = |verdict| -> Vec<_> {
        places(spots).into_iter().filter(|&place| answer(exercise, Some(place)).verdict == verdict).collect()
    };
    assert_eq!(marked(Verdict::Right), right, "{}\n{}", exercise.posed.prompt, exercise.board);
    assert!(!marked(Verdict::Wrong).is_empty());
    assert!(right.contains(&place(answer(exercise, None).cell)));
}

/// The numbers in a text, leaving out pieces such as `[1]` and cells such as `C3`.
pub fn numbers(text: &str) -> Vec<u32> {
    let words = text.split_whitespace().map(|word| word.trim_matches(['`', '.', ',', ':']).replace(',', ""));
    words.flat_map(|word| word.parse()).collect()
}

pub fn numbers_in_notes(exercise: &Exercise) -> Vec<u32> {
    numbers(&exercise.notes.paragraphs.join(" "))
}
