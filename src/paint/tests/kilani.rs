use super::*;
use crate::paint::kilani::QueueEntry;

const TWO_SPEEDS: &str = "6 9 2\n2 1\n.....#...\n.....#...\n..1..#...\n.........\n.......2.\n.........";

fn picture(scene: &Scene) -> &KilaniPicture {
    let Subject::Kilani(picture) = scene.subject() else { unreachable!() };
    picture
}

#[test]
fn no_cell_holds_two_numbers() {
    let large = format!("2 101 2\n2 1\n1{0}\n{0}2", ".".repeat(100));
    for mut scene in [scene(TWO_SPEEDS), scene(&large)] {
        let viewport =
            Viewport { camera: Some(Camera { centre: Point::default(), scale: 80.0, canvas: None }), ..VIEWPORT };
        for view in [View::Territory, View::Rounds, View::Search] {
            let options = RenderOptions { view, moment: 5, bare: true, focus: Some(Cell::new(1, 1)), ..OPTIONS };
            let recorder = painted(&mut scene, viewport, options);
            let projection = scene.projection(viewport);
            let counts = projection.visible_cells().map(|cell| recorder.texts_in(&projection, cell).len());
            assert_eq!(counts.max(), Some(1), "{view:?}");
        }
    }
}

#[test]
fn queued_cells_carry_their_places() {
    let mut scene = scene(TWO_SPEEDS);
    let recorder = painted(&mut scene, VIEWPORT, RenderOptions { view: View::Search, visits: Some(2), ..OPTIONS });
    let places = [(2, 1), (2, 3), (3, 2), (0, 2)]
        .map(|(row, column)| recorder.texts_in(&scene.projection(VIEWPORT), Cell::new(row, column)).concat());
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
    let mut cells =
        |moment, progress| painted(&mut scene, VIEWPORT, RenderOptions { moment, progress, ..OPTIONS }).bitmaps;
    for (progress, moment) in [(0.0, 4), (0.4, 5), (0.7, 6), (1.0, 6)] {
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
fn bands_at_speed_one_do_not_alternate() {
    let mut scene = scene(&format!("1 20 1\n1\n1{}", ".".repeat(19)));
    let pixels = painted(&mut scene, VIEWPORT, RenderOptions { moment: 19, ..OPTIONS }).bitmaps.remove(0).pixels;
    let bands = &pixels[1..19];
    assert!(bands.windows(2).all(|pair| pair[0] != pair[1]));
    assert!(bands.windows(4).all(|run| run[..2] != run[2..]));
}
