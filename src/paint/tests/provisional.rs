//! Pictures that are not final: a large board's coarse frames, and edits sketched over a board.

use super::kilani::picture;
use super::*;
use crate::grid::Content;
use crate::input::Game;
use crate::input::edit::Edit;

fn walled(rows: u32, columns: u32) -> Scene {
    let recipe = Recipe::new(Game::Kilani, rows.into());
    let recipe = Recipe { kind: Some("walls".to_owned()), size: Some(Size::new(rows, columns)), ..recipe };
    scene_of(generate(&recipe).unwrap())
}

#[test]
fn frames_keep_to_their_budget_and_end_in_the_picture_of_one_without() {
    for (rows, columns, width) in [(301, 299, 700.0), (333, 270, 170.0), (257, 401, 90.0), (4000, 30, 200.0)] {
        let viewport = Viewport { width, height: width, ..VIEWPORT };
        let options = RenderOptions { moment: 90, ..OPTIONS };
        let whole = painted(&mut walled(rows, columns), viewport, options);
        for budget in [8_000, 30_000] {
            let mut scene = walled(rows, columns);
            let mut frames = Vec::new();
            while frames.last().is_none_or(|(_, is_coarse)| *is_coarse) {
                let (drawing, Shaded { cells, is_coarse }) = scene.draw(viewport, options, budget);
                assert!((1..=budget).contains(&cells));
                assert!(drawing.bitmap().pixels.iter().all(|pixel| pixel[3] == u8::MAX), "a coarse frame has a hole");
                frames.push((drawing, is_coarse));
            }
            assert!(frames.len() > 2 && frames[0].0 != whole);
            assert_eq!(frames.last().unwrap().0, whole);
            assert_eq!(scene.draw(viewport, options, budget).1, Shaded::default());
        }
    }
}

#[test]
fn revealing_a_round_shades_nothing_until_it_takes_another_step() {
    let mut scene = walled(301, 299);
    let before = picture(&scene).advance(0, Stride::Round, 3);
    let moment = picture(&scene).advance(before, Stride::Round, 1);
    let frames = [(before, None), (moment, Some(0.0)), (moment, Some(0.001)), (moment, Some(0.002))];
    let is_shaded = frames.map(|(moment, progress)| {
        scene.draw(VIEWPORT, RenderOptions { moment, progress, ..OPTIONS }, usize::MAX).1.cells > 0
    });
    assert_eq!(is_shaded, [true, false, true, false]);
}

#[test]
fn a_sketch_shows_the_pieces_of_the_edited_board() {
    let [first, second] = [0, 1].map(|index| Content::piece(Player::from_index(index)));
    let stroke = |row, content| Edit::Draw { from: Cell::new(row, 0), to: Cell::new(row, 2), content };
    let edits = [
        stroke(0, Content::WALL),
        Edit::Carry { from: Cell::new(2, 2), to: Cell::new(1, 1) },
        Edit::Carry { from: Cell::new(1, 1), to: Cell::new(0, 0) },
        stroke(2, first),
        stroke(9, second),
    ];
    let mut scene = scene("3 3 2\n1 1\n1..\n...\n..2\n");
    let symbols = |scene: &mut Scene| -> Vec<String> {
        let picture = painted(scene, VIEWPORT, OPTIONS);
        let projection = scene.projection(VIEWPORT);
        let symbol = |row, column| picture.texts_in(&projection, Cell::new(row, column)).concat();
        (0..3).map(|row| [0, 1, 2].map(|column| symbol(row, column)).join(",")).collect()
    };
    scene.sketch(&edits);
    assert_eq!(symbols(&mut scene), [",,", ",2,", "1,1,1"]);
    let exported = RenderOptions { show_sketch: false, ..OPTIONS };
    let sketched = painted(&mut scene, VIEWPORT, exported);
    scene.sketch(&[]);
    assert_eq!(sketched, painted(&mut scene, VIEWPORT, exported));
    assert_eq!(symbols(&mut scene), ["1,,", ",,", ",,2"]);
}
