use super::*;
use crate::paint::kilani::QueueEntry;
use crate::paint::palette::STRONG;

const TWO_SPEEDS: &str = "6 9 2\n2 1\n.....#...\n.....#...\n..1..#...\n.........\n.......2.\n.........";

pub fn picture(scene: &Scene) -> &KilaniPicture {
    let Subject::Kilani(picture) = scene.subject() else { unreachable!() };
    picture
}

#[test]
fn no_cell_holds_two_numbers() {
    let large = format!("2 101 2\n2 1\n1{0}\n{0}2", ".".repeat(100));
    for mut scene in [scene(TWO_SPEEDS), scene(&large)] {
        let viewport =
            Viewport { camera: Some(Camera { centre: Point::default(), scale: 80.0, canvas: None }), ..VIEWPORT };
        for view in [View::Territory, View::Rounds, View::Distances, View::Search] {
            let options = RenderOptions { view, moment: 5, bare: true, focus: Some(Cell::new(1, 1)), ..OPTIONS };
            let drawing = painted(&mut scene, viewport, options);
            let projection = scene.projection(viewport);
            let counts = projection.visible_cells().map(|cell| drawing.texts_in(&projection, cell).len());
            assert_eq!(counts.max(), Some(1), "{view:?}");
        }
    }
}

#[test]
fn queued_cells_carry_their_places() {
    let mut scene = scene(TWO_SPEEDS);
    let drawing = painted(&mut scene, VIEWPORT, RenderOptions { view: View::Search, visits: Some(2), ..OPTIONS });
    let places = [(2, 1), (2, 3), (3, 2), (0, 2)]
        .map(|(row, column)| drawing.texts_in(&scene.projection(VIEWPORT), Cell::new(row, column)).concat());
    assert_eq!(places, ["1st", "2nd", "3rd", "4th"]);
}

#[test]
fn the_search_lists_each_queue_with_the_end_of_its_layer_and_counts_both_costs() {
    let scene = scene(TWO_SPEEDS);
    let spell = |entry: &QueueEntry| match entry {
        QueueEntry::Cell { cell } => format!("{},{}", cell.row + 1, cell.column + 1),
        QueueEntry::Skipped { count } => format!("+{count}"),
        QueueEntry::LayerEnd => "|".to_owned(),
    };
    let search = |room| picture(&scene).search(0, Stride::Step, Some(4), room).unwrap();
    let queues = |room| {
        search(room)
            .queues
            .iter()
            .map(|queue| queue.iter().map(spell).collect::<Vec<_>>().join(" "))
            .collect::<Vec<_>>()
    };
    assert_eq!(queues(20), ["4,3 | 1,3 2,2 2,4 3,1 4,2 3,5 4,4", "5,8"]);
    assert_eq!(queues(5)[0], "4,3 | 1,3 +4 3,5 4,4");
    let state = search(20);
    assert_eq!((state.visits, state.rescanned, state.all_visits, state.moment), (4, 2 * 54, 51, 1));
    let latest = state.latest.unwrap();
    assert_eq!((latest.step, latest.place, latest.layer_size, latest.taken.len()), (2, 3, 4, 2));
}

#[test]
fn a_round_is_revealed_step_by_step() {
    let mut scene = scene(TWO_SPEEDS);
    let mut cells = |moment, progress| painted(&mut scene, VIEWPORT, RenderOptions { moment, progress, ..OPTIONS });
    for (progress, moment) in [(0.0, 3), (0.1, 4), (0.4, 5), (0.7, 6), (1.0, 6)] {
        assert_eq!(cells(6, Some(progress)), cells(moment, None));
    }
}

#[test]
fn a_moment_knows_whether_its_round_is_over_and_how_long_its_turn_is() {
    let scene = scene("1 7 2\n1000000000 1\n...1#2.");
    let moments = [1, 3, 4].map(|moment| picture(&scene).moment(moment, Stride::Step));
    assert_eq!(moments.each_ref().map(|moment| moment.is_round_over), [false, false, true]);
    assert_eq!(moments.map(|moment| moment.latest.unwrap().steps), [3, 3, 1]);
}

#[test]
fn distances_count_the_steps_from_a_castle_and_territory_has_no_numbers() {
    let mut scene = scene("2 6 2\n2 1\n1#...2\n...##.");
    let projection = scene.projection(VIEWPORT);
    let mut numbers = |view| {
        let drawing = painted(&mut scene, VIEWPORT, RenderOptions { view, moment: u32::MAX, ..OPTIONS });
        projection
            .visible_cells()
            .map(|cell| drawing.texts_in(&projection, cell).concat())
            .collect::<Vec<_>>()
            .join(",")
    };
    assert_eq!(numbers(View::Distances), "1,,4,2,1,2,1,2,3,,,1");
    assert_eq!(numbers(View::Territory), "1,,,,,2,,,,,,");
}

#[test]
fn a_dot_shows_who_will_take_a_cell_unless_the_answer_is_hidden() {
    let mut scene = scene("1 7 2\n1 1\n1...2#.");
    let projection = scene.projection(VIEWPORT);
    let mut dots = |moment, show_answer| {
        let drawing = painted(&mut scene, VIEWPORT, RenderOptions { show_answer, moment, ..OPTIONS });
        let owner = |colour: Colour| if colour.0[0] > colour.0[2] { '1' } else { '2' };
        projection
            .visible_cells()
            .map(|cell| drawing.dots_in(&projection, cell).pop().map_or('.', owner))
            .collect::<String>()
    };
    assert_eq!([dots(0, true), dots(1, true), dots(0, false)], [".112...", "..12...", "......."]);
}

#[test]
fn from_afar_a_hidden_answer_leaves_no_trace_of_who_will_take_a_cell() {
    let board = |speeds| scene(&format!("2 200 2\n{speeds}\n1{0}\n{0}2", ".".repeat(199)));
    let start = |speeds, show_answer| painted(&mut board(speeds), VIEWPORT, RenderOptions { show_answer, ..OPTIONS });
    assert!(start("1 5", false) == start("5 1", false) && start("1 5", true) != start("5 1", true));
}

#[test]
fn the_smallest_dots_are_all_two_whole_pixels_square() {
    let mut scene = scene(&format!("1 70 1\n1\n1{}", ".".repeat(69)));
    let drawing =
        painted(&mut scene, Viewport { pixel_ratio: 1.0, ..VIEWPORT }, RenderOptions { moment: 0, ..OPTIONS });
    let colour = Palette::of(OPTIONS.theme).tone(Player::FIRST, STRONG);
    let dots: Vec<_> = drawing.shapes.iter().filter(|shape| shape.colour == colour).collect();
    assert_eq!(dots.len(), 69);
    for dot in dots {
        let Form::Rectangle(Rectangle { first, last }) = dot.form else { panic!("{dot:?}") };
        assert_eq!([first, last - first], [first.on_pixel(1.0), Point::new(2.0, 2.0)]);
    }
}

#[test]
fn a_phone_shows_the_numbers_of_a_board_of_24_columns() {
    let mut scene = scene(&format!("1 24 1\n1\n1{}", ".".repeat(23)));
    let phone = Viewport { width: 378.0, ..VIEWPORT };
    let drawing = painted(&mut scene, phone, RenderOptions { view: View::Distances, moment: u32::MAX, ..OPTIONS });
    assert_eq!(drawing.texts_in(&scene.projection(phone), Cell::new(0, 23)), ["23"]);
}
