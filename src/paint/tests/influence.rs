use super::*;
use crate::input::Game;
use crate::paint::markers::Circle;

const SAMPLE: &str = "1 3 5 !..#. .@..! ....# ..@.. .....";

/// Each best move's ring, with its gain and that text's size. A ring is a disc of paper with a gain on it.
fn rings(drawing: &Drawing) -> Vec<(Circle, &str, f64)> {
    let discs = drawing.shapes.iter().filter_map(|shape| match shape.form {
        Form::Disc { centre, radius } if radius > 10.5 && shape.colour == Palette::of(Theme::Light).paper => {
            Some(Circle { centre, radius })
        }
        _ => None,
    });
    let gains: Vec<_> = drawing.texts().into_iter().filter(|text| text.0.starts_with('+')).collect();
    let with_gain = |circle: Circle| {
        let &(text, _, size) = gains.iter().rfind(|&&(_, centre, _)| circle.meets(Circle { centre, radius: 0.0 }))?;
        Some((circle, text, size))
    };
    discs.filter_map(with_gain).collect()
}

#[test]
fn best_moves_are_rings_with_their_gains_unless_hidden_and_two_share_a_cell() {
    let mut sample = scene(SAMPLE);
    let drawing = painted(&mut sample, VIEWPORT, OPTIONS);
    let places = rings(&drawing)
        .into_iter()
        .map(|(ring, gain, _)| (sample.projection(VIEWPORT).cell_at(ring.centre).unwrap(), gain));
    // Player 1 has two best moves, and shares each with another player.
    assert_eq!(places.collect::<Vec<_>>(), [4, 1, 4, 1].map(|column| (Cell::new(3, column), "+3")));
    assert!(rings(&painted(&mut sample, VIEWPORT, RenderOptions { show_answer: false, ..OPTIONS })).is_empty());
}

#[test]
fn a_ring_is_readable_and_in_view_and_hides_no_piece_ruler_or_other_ring() {
    let sizes = [(2, 0), (5, 6), (9, 12), (26, 40), (26, 0), (26, 400), (300, 0), (300, 9)];
    for (seed, (side, pieces)) in (0..64).zip(sizes.into_iter().cycle()).chain([(7, (26, 40))]) {
        let recipe = Recipe {
            size: Some(Size::new(side, side)),
            kind: Some("sparse".to_owned()),
            players: Some(4),
            pieces: Some(pieces),
            data_sets: Some(1),
            ..Recipe::new(Game::Influence, seed)
        };
        let mut scene = scene_of(generate(&recipe).unwrap());
        for (width, height) in [(308.0, 200.0), (378.0, 240.0), (1000.0, 640.0)] {
            let drawing = painted(&mut scene, Viewport { width, height, ..VIEWPORT }, OPTIONS);
            let rings = rings(&drawing);
            let colours = Palette::of(Theme::Light).players();
            let pieces = drawing.shapes.iter().filter_map(|shape| match shape.form {
                Form::Disc { centre, radius } if colours.contains(&shape.colour) => Some(Circle { centre, radius }),
                _ => None,
            });
            let rulers = drawing.texts().into_iter().filter(|text| text.0.chars().all(char::is_alphanumeric));
            let mut taken: Vec<_> =
                pieces.chain(rulers.map(|(_, centre, size)| Circle { centre, radius: size / 2.0 })).collect();
            let canvas = Rectangle { first: Point::default(), last: Point::new(width, height) };
            // On large cells player 1 may also share each of the other players' moves, and show six more of their own.
            let most = if side <= 9 { 7 + 6 } else { 4 };
            assert!((4..=most).contains(&rings.len()), "{recipe:?} at {width}");
            let projection = scene.projection(Viewport { width, height, ..VIEWPORT });
            for (index, (ring, _, size)) in rings.into_iter().enumerate() {
                // Only those keep to their cells, however small.
                let is_on_cell =
                    projection.cell_at(ring.centre).is_some_and(|cell| projection.centre(cell) == ring.centre);
                assert!(size >= 10.0 && ring.radius >= 14.0 || index >= 4 && is_on_cell, "{recipe:?} at {width}");
                assert!(canvas.grown(-ring.radius).contains(ring.centre), "{recipe:?} at {width}");
                assert!(taken.iter().all(|other| !other.meets(ring)), "{recipe:?} at {width}");
                taken.push(ring);
            }
        }
    }
}

#[test]
fn a_few_equally_good_moves_look_alike_and_many_get_thin_rings() {
    let few = painted(&mut scene("1 2 3  . . .  . @ .  . . ."), VIEWPORT, OPTIONS);
    let of_player_1: Vec<_> =
        rings(&few).into_iter().filter(|ring| ring.1 == "+2").map(|ring| (ring.0.radius, ring.2)).collect();
    assert!(of_player_1.len() > 1 && of_player_1.iter().all(|&sizes| sizes == of_player_1[0]), "{:?}", rings(&few));

    let many = painted(&mut scene(&format!("1 2 9{}", " .".repeat(81))), VIEWPORT, OPTIONS);
    let thin = many.shapes.iter().filter(|shape| matches!(shape.form, Form::Ring { dashes: 8, .. }));
    assert_eq!((rings(&many).len(), thin.count()), (2, 79));
}

#[test]
fn a_move_is_shared_only_where_both_rings_fit_on_its_cell() {
    let mut empty = scene(&format!("1 4 9{}", " .".repeat(81)));
    for width in (600..1600).step_by(20).map(f64::from) {
        let drawing = painted(&mut empty, Viewport { width, height: width, ..VIEWPORT }, OPTIONS);
        assert!(!drawing.shapes.iter().any(|shape| matches!(shape.form, Form::Line { .. })), "a leader at {width}");
    }
}

#[test]
fn move_values_are_gains_and_the_best_cell_keeps_its_own() {
    let mut sample = scene(SAMPLE);
    let options = RenderOptions { view: View::Values, ..OPTIONS };
    let drawing = painted(&mut sample, VIEWPORT, options);
    let projection = sample.projection(VIEWPORT);
    assert_eq!(drawing.texts_in(&projection, Cell::new(3, 1)), ["+3"]);
    assert_eq!(drawing.texts_in(&projection, Cell::new(0, 1)), ["+1"]);
    assert_eq!(sample.legend(VIEWPORT, &options), None);
    assert_eq!(sample.legend(Viewport { width: 90.0, ..VIEWPORT }, &options).unwrap().high, 3);
}

#[test]
fn a_tie_has_a_dot_for_each_tied_player() {
    let mut sample = scene(SAMPLE);
    let drawing = painted(&mut sample, VIEWPORT, OPTIONS);
    let dots = |row, column| drawing.dots_in(&sample.projection(VIEWPORT), Cell::new(row, column));
    let colours = Palette::of(Theme::Light).players();
    assert_eq!([dots(0, 1), dots(0, 2), dots(2, 3), dots(2, 0)], [&colours[..2], &colours[1..3], &colours[..3], &[]]);
}

#[test]
fn pointing_at_a_move_recolours_just_the_cells_that_it_would_change() {
    let mut sample = scene(SAMPLE);
    let projection = sample.projection(VIEWPORT);
    let cell = Cell::new(3, 1);
    let [plain, pointed] =
        [None, Some(cell)].map(|focus| painted(&mut sample, VIEWPORT, RenderOptions { focus, ..OPTIONS }));
    let Subject::Influence(picture) = sample.subject() else { unreachable!() };
    let preview = picture.preview(Player::FIRST, cell).unwrap();
    for cell in projection.visible_cells() {
        let is_recoloured = plain.tile(&projection, cell).colour != pointed.tile(&projection, cell).colour;
        assert_eq!(is_recoloured, preview.won.contains(&cell) || preview.tied.contains(&cell), "{cell:?}");
    }
}

#[test]
fn in_distances_the_pieces_spread_step_by_step_and_a_tie_appears_where_they_meet() {
    let mut row = scene("1\n2\n1 5\n! . . . @\n");
    let projection = row.projection(VIEWPORT);
    let cells = [0, 1, 2, u32::MAX].map(|moment| {
        let drawing = painted(&mut row, VIEWPORT, RenderOptions { view: View::Distances, moment, ..OPTIONS });
        let spell =
            |cell| drawing.texts_in(&projection, cell).concat() + &".".repeat(drawing.dots_in(&projection, cell).len());
        projection.visible_cells().map(spell).collect::<Vec<_>>().join(",")
    });
    assert_eq!(cells, ["!,,,,@", "!,1,,1,@", "!,1,2..,1,@", "!,1,2..,1,@"]);
}

#[test]
fn a_spread_runs_from_the_board_without_the_piece_to_the_board_with_it() {
    let mut row = scene("1\n2\n1 8\n! . . . . . . @\n");
    let projection = row.projection(VIEWPORT);
    let mut owners = |progress| {
        let options = RenderOptions { placed: Some(Cell::new(0, 0)), progress, ..OPTIONS };
        let drawing = painted(&mut row, VIEWPORT, options);
        let is_red = |cell| matches!(drawing.tile(&projection, cell).colour, Colour([red, _, blue, _]) if red > blue);
        projection.visible_cells().map(|cell| if is_red(cell) { '!' } else { '@' }).collect::<String>()
    };
    let frames = [Some(0.0), Some(0.3), Some(0.6), Some(1.0), None].map(&mut owners);
    assert_eq!(frames, ["!@@@@@@@", "!!@@@@@@", "!!!@@@@@", "!!!!@@@@", "!!!!@@@@"]);
}
