//! The page keeps a copy of the ground for as long as its revision stays.

use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;

use super::*;
use crate::input::Game;

const VIEWS: [View; 4] = [View::Territory, View::Values, View::Distances, View::Search];

fn ground(scene: &mut Scene, viewport: Viewport, options: RenderOptions) -> Recorder {
    let mut recorder = Recorder::default();
    scene.paint_ground(&mut recorder, viewport, options, usize::MAX);
    recorder
}

#[test]
fn a_ground_changes_only_with_its_revision() {
    let mut repeats = 0;
    for seed in 0..40 {
        let game = [Game::Influence, Game::Kilani][seed as usize % 2];
        let mut scene = scene_of(generate(&Recipe::new(game, seed)).unwrap());
        let mut random = Pcg32::seed_from_u64(seed);
        let cells: Vec<_> = scene.contents().size().cells().collect();
        let placed = cells.iter().copied().find(|&cell| scene.contents()[cell].player().is_some());
        let mut viewport = VIEWPORT;
        let mut options = RenderOptions { placed, ..OPTIONS };
        let mut last = None;
        for _ in 0..40 {
            match random.random_range(0..8) {
                0 => viewport.width = [60.0, 800.0][random.random_range(0..2)],
                1 => options.view = VIEWS[random.random_range(0..VIEWS.len())],
                2 => options.moment = random.random_range(0..9),
                3 => scene.mark(&[random.random_range(0..9)]),
                4 | 5 => options.progress = random.random_bool(0.8).then(|| random.random()),
                _ => options.focus = Some(cells[random.random_range(0..cells.len())]),
            }
            let revision = scene.ground_revision(viewport, options);
            let picture = ground(&mut scene, viewport, options);
            if let Some((_, before)) = last.filter(|(last, _)| *last == revision) {
                assert!(picture == before, "seed {seed}, {options:?}");
                repeats += 1;
            }
            last = Some((revision, picture));
        }
    }
    assert!(repeats > 400, "only {repeats} grounds were kept");
}

#[test]
fn pointing_keeps_the_ground_of_either_game() {
    for text in ["1\n2\n3\n! . .\n. . .\n. . @\n", "2 3 1\n1\n1..\n...\n"] {
        let mut scene = scene(text);
        let mut revision = |focus| scene.ground_revision(VIEWPORT, RenderOptions { focus, ..OPTIONS });
        assert_eq!(revision(None), revision(Some(Cell::new(0, 1))));
    }
}
