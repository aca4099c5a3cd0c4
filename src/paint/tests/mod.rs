mod ground;
mod influence;
mod kilani;
mod provisional;

use super::influence::InfluencePicture;
use super::kilani::KilaniPicture;
use super::*;
use crate::grid::{Cell, Layout, Player, Size};
use crate::influence::analysis::Analysis;
use crate::input::Input;
use crate::input::read::read;
use crate::judge::generate::{Recipe, generate, kinds};
use crate::kilani::timeline::{Stride, Timeline};

/// Keeps what a test needs of a picture, and refuses coordinates that are not numbers.
#[derive(Debug, Default, PartialEq)]
struct Recorder {
    texts: Vec<String>,
    /// Where each text stands, and how large it is.
    labels: Vec<(Point, f64)>,
    bitmaps: Vec<Bitmap>,
    paths: Vec<(Path, Colour)>,
}

const LETTER_WIDTH: f64 = 0.65;

impl Recorder {
    /// The texts whose middles lie in the cell.
    fn texts_in(&self, projection: &Projection, cell: Cell) -> Vec<&str> {
        let placed = self.texts.iter().zip(&self.labels);
        placed.filter(|(_, (spot, _))| projection.cell_at(*spot) == Some(cell)).map(|(text, _)| text.as_str()).collect()
    }
}

fn assert_finite(path: &Path) {
    for segment in &path.0 {
        let (Segment::MoveTo(point) | Segment::LineTo(point) | Segment::Circle { centre: point, .. }) = segment;
        assert!(point.length().is_finite(), "{segment:?}");
    }
}

impl Surface for Recorder {
    fn fill(&mut self, path: &Path, colour: Colour) {
        assert_finite(path);
        self.paths.push((path.clone(), colour));
    }

    fn stroke(&mut self, path: &Path, colour: Colour, _: f64) {
        self.fill(path, colour);
    }

    fn write(&mut self, text: &str, centre: Point, label: Label) {
        self.texts.push(text.to_owned());
        self.labels.push((centre, label.size));
    }

    fn text_width(&mut self, text: &str, label: Label) -> f64 {
        text.len() as f64 * label.size * LETTER_WIDTH
    }

    fn blit(&mut self, bitmap: &Bitmap, _: Placement) {
        assert_eq!(bitmap.pixels.len(), (bitmap.width * bitmap.height) as usize);
        self.bitmaps.push(bitmap.clone());
    }
}

fn scene_of(input: Input) -> Scene {
    Scene::new(match input {
        Input::Influence(boards) => {
            Subject::Influence(InfluencePicture::new(boards[0].clone(), Analysis::of(&boards[0])))
        }
        Input::Kilani(board) => Subject::Kilani(KilaniPicture::new(board.clone(), Timeline::of(&board))),
    })
}

fn scene(text: &str) -> Scene {
    scene_of(read(text.as_bytes(), None).unwrap().input)
}

fn painted(scene: &mut Scene, viewport: Viewport, options: RenderOptions) -> Recorder {
    let mut recorder = Recorder::default();
    scene.paint(&mut recorder, viewport, options);
    recorder
}

const VIEWPORT: Viewport = Viewport { width: 800.0, height: 600.0, pixel_ratio: 1.0, camera: None };
pub(super) const OPTIONS: RenderOptions = RenderOptions {
    theme: Theme::Light,
    view: View::Territory,
    spotlight: None,
    focus: None,
    explain: true,
    player: Player::FIRST,
    show_best: true,
    bare: false,
    show_sketch: true,
    last_move: None,
    hint: None,
    hint_player: None,
    moment: 0,
    stride: Stride::Round,
    visits: None,
    progress: None,
    placed: None,
};

#[test]
fn a_point_just_inside_a_corner_hits_that_cell() {
    for layout in [Layout::Hexagonal, Layout::Square] {
        let projection = Projection::new(Lattice { layout, size: Size::new(4, 6) }, VIEWPORT);
        for cell in projection.lattice.size.cells() {
            assert!(projection.corners(cell, 0.99).all(|corner| projection.cell_at(corner) == Some(cell)));
            assert!(projection.corners(cell, 1.01).all(|corner| projection.cell_at(corner) != Some(cell)));
        }
    }
}

#[test]
fn zooming_keeps_the_spot_under_the_pointer_and_zooming_out_fits() {
    let lattice = Lattice { layout: Layout::Hexagonal, size: Size::new(200, 200) };
    let fitted = Projection::new(lattice, VIEWPORT);
    let spot = Point::new(310.0, 220.0);
    let zoomed = Projection::new(lattice, Viewport { camera: fitted.moved(spot, spot, 8.0), ..VIEWPORT });
    assert!((zoomed.scale() / fitted.scale() - 8.0).abs() < 1e-9);
    assert!((zoomed.to_plane(spot) - fitted.to_plane(spot)).length() < 1e-9);
    assert_eq!(zoomed.moved(spot, spot, 0.1), None);
}

#[test]
fn every_cell_that_a_pixel_falls_in_counts_as_visible() {
    let camera = Some(Camera { centre: Point::new(40.3, 20.7), scale: 37.0, canvas: None });
    let projection = Projection::new(
        Lattice { layout: Layout::Hexagonal, size: Size::new(50, 50) },
        Viewport { camera, ..VIEWPORT },
    );
    for Cell { row, column } in Size::new(61, 81).cells() {
        let cell = projection.cell_at(Point::new(f64::from(column * 10), f64::from(row * 10))).unwrap();
        assert!(projection.shows(cell));
    }
}

#[test]
fn a_camera_shows_all_the_same_cells_on_a_phone() {
    let lattice = Lattice { layout: Layout::Square, size: Size::new(200, 200) };
    let camera = Projection::new(lattice, VIEWPORT).close_up(Cell::new(60, 140));
    let desktop = Projection::new(lattice, Viewport { camera, ..VIEWPORT });
    let phone = Projection::new(lattice, Viewport { camera, width: 360.0, height: 300.0, ..VIEWPORT });
    assert!(desktop.visible_cells().all(|cell| phone.shows(cell)));
    assert_eq!(phone.visible_columns(60), desktop.visible_columns(60));
}

#[test]
fn a_snug_canvas_shows_the_board_as_large_as_a_taller_one_and_larger_than_a_lower_one() {
    for layout in [Layout::Hexagonal, Layout::Square] {
        let lattice = Lattice { layout, size: Size::new(26, 26) };
        let at = |height| Projection::new(lattice, Viewport { width: 360.0, height, ..VIEWPORT });
        let snug = at(1.0).snug_height();
        assert!((at(snug).scale() - at(5000.0).scale()).abs() < 1e-9);
        assert!(at(snug - 1.0).scale() < at(snug).scale());
    }
}

#[test]
fn from_afar_a_corridor_one_cell_wide_still_shows() {
    let mut rows = vec!["#".repeat(1000); 1000];
    rows[501] = format!("1{}", ".".repeat(999));
    let mut corridor = scene(&format!("1000 1000 1\n1\n{}", rows.join("\n")));
    let bitmap = painted(&mut corridor, VIEWPORT, OPTIONS).bitmaps.remove(0);
    assert!(bitmap.width < 1000);
    let pixel = |row: u32| bitmap.pixels[(row * bitmap.height / 1000 * bitmap.width + 100) as usize];
    assert!(pixel(501)[0] > pixel(400)[0] + 60);
}

#[test]
fn a_kept_bitmap_never_outlives_its_moment() {
    let text = format!("300 300 1\n1\n1{}", format!("{}\n.", ".".repeat(299)).repeat(300).trim_end_matches('.'));
    let mut used = scene(&text);
    for moment in [40, 90, 40, 40] {
        let options = RenderOptions { moment, ..OPTIONS };
        assert_eq!(painted(&mut used, VIEWPORT, options), painted(&mut scene(&text), VIEWPORT, options));
    }
}

#[test]
fn any_options_in_any_viewport_paint_any_board() {
    let cameras = [f64::NAN, -1.0, 3.0, 9.0, 1e300].map(|scale| {
        Some(Camera { centre: Point::new(scale * 7.0, -scale), scale, canvas: Some(Point::new(scale, 600.0)) })
    });
    let outsider = Player::from_index(8);
    for game in [crate::input::Game::Influence, crate::input::Game::Kilani] {
        for (seed, kind) in (0..).zip(kinds(game)) {
            let recipe = Recipe { kind: Some(kind.name.to_owned()), ..Recipe::new(game, seed) };
            let mut scene = match generate(&recipe).unwrap() {
                Input::Influence(boards) if seed % 2 == 1 => Scene::new(Subject::Influence(InfluencePicture::new(
                    boards[0].clone(),
                    Analysis::without_moves(&boards[0]),
                ))),
                input => scene_of(input),
            };
            scene.mark(&[0, u32::MAX]);
            let views = [View::Territory, View::Values, View::Distances, View::Rounds, View::Search];
            for (view, camera) in views.into_iter().flat_map(|view| cameras.map(|camera| (view, camera))) {
                let options = RenderOptions { view, focus: Some(Cell::new(0, 1)), moment: 3, ..OPTIONS };
                let spotlight = Some(Spotlight::BestMoves(outsider));
                let stale = RenderOptions {
                    focus: Some(Cell::new(9999, 0)),
                    player: outsider,
                    moment: u32::MAX,
                    spotlight,
                    visits: Some(u32::MAX),
                    progress: Some(f64::NAN),
                    placed: Some(Cell::new(0, 9999)),
                    ..options
                };
                assert!(!painted(&mut scene, Viewport { camera, ..VIEWPORT }, options).texts.is_empty());
                painted(&mut scene, Viewport { width: 3.0, height: 1.0, pixel_ratio: 2.5, camera }, stale);
            }
        }
    }
}

#[test]
fn symbols_read_on_every_players_colour() {
    let luminance = |Colour([red, green, blue, _]): Colour| {
        let linear = |channel: u8| ((f64::from(channel) / 255.0 + 0.055) / 1.055).powf(2.4);
        0.2126 * linear(red) + 0.7152 * linear(green) + 0.0722 * linear(blue)
    };
    for colour in [Theme::Light, Theme::Dark].into_iter().flat_map(|theme| Palette::of(theme).players) {
        let ratio = (luminance(colour) + 0.05) / (luminance(colour.lettering()) + 0.05);
        assert!(ratio.max(ratio.recip()) >= 4.5, "{colour}");
    }
}

#[test]
fn traced_borders_enclose_exactly_their_regions_cells() {
    let area = |path: &Path| {
        let doubled = path.0.windows(2).map(|pair| match *pair {
            [Segment::MoveTo(from) | Segment::LineTo(from), Segment::LineTo(to)] => from.x * to.y - to.x * from.y,
            _ => 0.0,
        });
        doubled.sum::<f64>() / 2.0
    };
    let region_of = |cell: Cell| ((cell.row * 7919 + cell.column * 104_729) % 11 % 4 / 2 + cell.row / 9) as u8;
    for layout in [Layout::Hexagonal, Layout::Square] {
        let projection = Projection::new(Lattice { layout, size: Size::new(12, 15) }, VIEWPORT);
        let cell_area = projection.scale().powi(2) * projection.lattice.down().y;
        for (region, path) in (0..).zip(&outline::borders(&projection, 0.0, &region_of)[..4]) {
            let cells = projection.lattice.size.cells().filter(|&cell| region_of(cell) == region).count();
            assert!((area(path) / cell_area - cells as f64).abs() < 1e-6, "{layout:?}, region {region}");
        }
    }
}

#[test]
fn one_long_row_is_thick_enough_to_see_and_to_point_at() {
    let projection = Projection::new(Lattice { layout: Layout::Square, size: Size::new(1, 4096) }, VIEWPORT);
    let cell = Cell::new(0, 3000);
    assert_eq!(projection.cell_at(projection.centre(cell) + Point::new(0.0, 3.0)), Some(cell));
    assert_eq!(projection.cell_at(projection.centre(cell) + Point::new(0.0, 4.0)), None);
    let placement = shading::Mosaic::of(&projection).unwrap().placement(&projection);
    assert!((placement.down.y - 7.0).abs() < 1e-9);
}
