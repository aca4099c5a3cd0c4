use super::*;
use crate::input::Game;
use crate::paint::callouts::Rectangle;

const SAMPLE: &str = "1 3 5 !..#. .@..! ....# ..@.. .....";

/// The box of each best move's text.
fn gain_labels(recorder: &Recorder) -> Vec<(Rectangle, f64)> {
    let labels = recorder.texts.iter().zip(&recorder.labels).filter(|(text, _)| text.contains('+'));
    let half = |text: &String, size: f64| Point::new(text.len() as f64 * LETTER_WIDTH, 1.0) * (size / 2.0);
    labels.map(|(text, &(centre, size))| (Rectangle { centre, half: half(text, size) }, size)).collect()
}

#[test]
fn best_moves_are_labelled_with_their_gains_unless_hidden() {
    let mut sample = scene(SAMPLE);
    let texts = painted(&mut sample, VIEWPORT, OPTIONS).texts;
    assert_eq!(texts.iter().filter(|text| *text == "best +3").count(), 3);
    assert!(gain_labels(&painted(&mut sample, VIEWPORT, RenderOptions { show_best: false, ..OPTIONS })).is_empty());
}

#[test]
fn labels_are_readable_apart_and_in_view_at_any_size() {
    for (seed, (side, pieces)) in
        (0..60).zip([(2, 0), (5, 4), (26, 40), (26, 0), (300, 0), (300, 9)].into_iter().cycle())
    {
        let size = Some(Size::new(side, side));
        let kind = Some("sparse".to_owned());
        let recipe = Recipe {
            size,
            kind,
            players: Some(4),
            pieces: Some(pieces),
            data_sets: Some(1),
            ..Recipe::new(Game::Influence, seed)
        };
        let mut scene = scene_of(generate(&recipe).unwrap());
        for (width, height) in [(296.0, 200.0), (366.0, 240.0), (1000.0, 640.0)] {
            let viewport = Viewport { width, height, ..VIEWPORT };
            let labels = gain_labels(&painted(&mut scene, viewport, OPTIONS));
            let Subject::Influence(picture) = scene.subject() else { unreachable!() };
            let stars = picture.featured.iter().flatten().map(|&cell| scene.projection(viewport).centre(cell));
            assert_eq!(labels.len(), 4);
            for (index, &(label, size)) in labels.iter().enumerate() {
                let (first, last) = (label.centre - label.half, label.centre + label.half);
                assert!(size >= 12.0 && first.x > 0.0 && first.y > 0.0 && last.x < width && last.y < height);
                assert!(labels[..index].iter().all(|(other, _)| !other.meets(label, 10.0)), "{recipe:?} at {width}");
                assert!(
                    stars.clone().all(|star| !Rectangle::around(star, 6.0).meets(label, 0.0)),
                    "{recipe:?} at {width}"
                );
            }
        }
    }
}

#[test]
fn move_values_are_gains_and_the_best_cell_keeps_its_own() {
    let mut sample = scene(SAMPLE);
    let options = RenderOptions { view: View::Values, ..OPTIONS };
    let recorder = painted(&mut sample, VIEWPORT, options);
    let projection = sample.projection(VIEWPORT);
    assert!(recorder.texts_in(&projection, Cell::new(3, 1)).contains(&"+3"));
    assert_eq!(recorder.texts_in(&projection, Cell::new(0, 1)), ["+1"]);
    assert_eq!(sample.legend(&options).unwrap().high, 3);
}

#[test]
fn a_spread_runs_from_the_board_without_the_piece_to_the_board_with_it() {
    let board = |piece: &str| {
        let mut rows = vec![".".repeat(200); 200];
        rows[0] = format!("@{}", ".".repeat(199));
        rows[150] = format!("{piece}{}", ".".repeat(199));
        scene(&format!("1\n2\n200\n{}", rows.join("\n")))
    };
    let pixels = |scene: &mut Scene, progress| {
        let options = RenderOptions { placed: Some(Cell::new(150, 0)), progress, ..OPTIONS };
        painted(scene, VIEWPORT, options).bitmaps.remove(0).pixels
    };
    let before = pixels(&mut board("."), Some(0.5));
    let mut after = board("!");
    let changed = [Some(0.0), Some(0.3), Some(0.6), Some(1.0), None]
        .map(|progress| pixels(&mut after, progress).iter().zip(&before).filter(|(now, then)| now != then).count());
    assert_eq!(changed[0], 1);
    assert!(changed[..4].is_sorted_by(|less, more| less < more));
    assert_eq!(changed[3], changed[4]);
}

#[test]
fn the_rim_has_every_outward_edge_of_the_chosen_cells() {
    let projection = scene(SAMPLE).projection(VIEWPORT);
    let edges = |chosen: &dyn Fn(Cell) -> bool| outline::rim(&projection, chosen).0.len() / 2;
    assert_eq!(
        [edges(&|_| true), edges(&|cell| cell == Cell::new(0, 1)), edges(&|cell| cell == Cell::new(2, 2))],
        [38, 2, 0]
    );
}
