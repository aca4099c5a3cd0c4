//! The page paints only where a drawing differs from the last.

use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;

use super::*;
use crate::grid::Content;
use crate::input::Game;
use crate::input::edit::Edit;

const VIEWS: [View; 4] = [View::Territory, View::Values, View::Distances, View::Search];

fn damage(now: &Drawing, before: &Drawing) -> Vec<Rectangle> {
    now.damage(&now.fingerprints(), &before.fingerprints())
}

#[test]
fn outside_the_damage_the_same_shapes_lie_in_the_same_order() {
    let mut spared = 0;
    for seed in 0..30 {
        let game = [Game::Influence, Game::Kilani][seed as usize % 2];
        let size = Some(Size::new(12, 12));
        let mut scene = scene_of(generate(&Recipe { size, ..Recipe::new(game, seed) }).unwrap());
        let mut random = Pcg32::seed_from_u64(seed);
        let mut options = OPTIONS;
        let mut before = painted(&mut scene, VIEWPORT, options);
        for _ in 0..20 {
            match random.random_range(0..6) {
                0 => options.view = VIEWS[random.random_range(0..VIEWS.len())],
                1 => options.moment = random.random_range(0..9),
                2 => scene.mark(&[random.random_range(0..99)]),
                _ => options.focus = Some(Cell::new(random.random_range(0..12), random.random_range(0..12))),
            }
            let now = painted(&mut scene, VIEWPORT, options);
            let damage = damage(&now, &before);
            for _ in 0..20 {
                let spot =
                    Point::new(random.random_range(0.0..VIEWPORT.width), random.random_range(0.0..VIEWPORT.height));
                if !damage.iter().any(|damage| damage.contains(spot)) {
                    let [mut old, mut new] = [Vec::new(), Vec::new()];
                    before.paint(&mut old, &[Rectangle::around(spot, 0.0)]);
                    now.paint(&mut new, &[Rectangle::around(spot, 0.0)]);
                    assert!(old == new, "seed {seed}, {options:?}");
                    spared += usize::from(!new.is_empty());
                }
            }
            before = now;
        }
    }
    assert!(spared > 2000, "only {spared} spots were spared");
}

#[test]
fn placing_a_piece_first_damages_only_its_cell() {
    let mut scene = scene(&format!("1 2 26 !{}@", " .".repeat(674) + " "));
    let cell = Cell::new(20, 3);
    let options = RenderOptions { focus: Some(cell), ..OPTIONS };
    let before = painted(&mut scene, VIEWPORT, options);
    assert_eq!(damage(&before, &before), []);
    scene.sketch(&[Edit::Draw { from: cell, to: cell, content: Content::piece(Player::FIRST) }]);
    let damage = damage(&painted(&mut scene, VIEWPORT, options), &before);
    assert!(damage.iter().any(|area| area.contains(scene.projection(VIEWPORT).centre(cell))));
    assert!(damage.into_iter().map(Rectangle::area).sum::<f64>() <= 64.0 * 64.0);
}

#[test]
fn pointing_spares_the_cells_between_the_pointer_and_the_rulers() {
    let mut scene = scene(&format!("1 2 26 !{}@", " .".repeat(674) + " "));
    let [before, now] = [Cell::new(20, 20), Cell::new(21, 21)]
        .map(|cell| painted(&mut scene, VIEWPORT, RenderOptions { focus: Some(cell), explain: false, ..OPTIONS }));
    let between = scene.projection(VIEWPORT).centre(Cell::new(10, 15));
    let damage = damage(&now, &before);
    assert!(Rectangle::spanning(damage.iter().flat_map(|area| [area.first, area.last])).contains(between));
    assert!(!damage.iter().any(|area| area.contains(between)));
}

#[test]
fn other_paper_damages_the_whole_canvas() {
    let mut scene = scene("1 2 1\n1\n1.");
    let [light, dark] = [Theme::Light, Theme::Dark].map(|theme| {
        let mut drawing = painted(&mut scene, VIEWPORT, OPTIONS);
        drawing.lay_on(Palette::of(theme).paper);
        drawing
    });
    assert!(damage(&dark, &light).into_iter().map(Rectangle::area).sum::<f64>() >= VIEWPORT.width * VIEWPORT.height);
}
