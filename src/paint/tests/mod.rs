mod colours;
mod damage;
mod holdings;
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

impl Surface for Vec<Shape> {
    fn draw(&mut self, shape: &Shape) {
        self.push(shape.clone());
    }
}

/// What tests ask of a picture.
impl Drawing {
    /// Each text, with where it stands and how large it is.
    fn texts(&self) -> Vec<(&str, Point, f64)> {
        let texts = self.shapes.iter().filter_map(|shape| match &shape.form {
            Form::Text { text, centre, size, .. } => Some((text.as_str(), *centre, *size)),
            _ => None,
        });
        texts.collect()
    }

    /// The texts whose middles lie in the cell.
    fn texts_in(&self, projection: &Projection, cell: Cell) -> Vec<&str> {
        self.texts().into_iter().filter(|text| projection.cell_at(text.1) == Some(cell)).map(|text| text.0).collect()
    }

    /// The tile that lies on the cell.
    fn tile(&self, projection: &Projection, cell: Cell) -> &Shape {
        let middle = |Rectangle { first, last }| (first + last) * 0.5;
        self.shapes.iter().find(|shape| projection.cell_at(middle(shape.form.bounds())) == Some(cell)).unwrap()
    }

    /// The colours of the small discs in the cell.
    fn dots_in(&self, projection: &Projection, cell: Cell) -> Vec<Colour> {
        let is_dot = |form: &Form| matches!(*form, Form::Disc { centre, radius } if radius <= 5.0 && projection.cell_at(centre) == Some(cell));
        self.shapes.iter().filter(|shape| is_dot(&shape.form)).map(|shape| shape.colour.faded(1.0)).collect()
    }

    fn bitmap(&self) -> &Bitmap {
        let Form::Bitmap(bitmap, _) = &self.shapes[0].form else { panic!("the cells are tiles") };
        assert_eq!(bitmap.pixels.len(), (bitmap.width * bitmap.height) as usize);
        bitmap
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

/// Refuses coordinates that are not numbers.
fn painted(scene: &mut Scene, viewport: Viewport, options: RenderOptions) -> Drawing {
    let (drawing, _) = scene.draw(viewport, options, usize::MAX);
    for shape in &drawing.shapes {
        assert!(shape.form.bounds().area().is_finite(), "{shape:?}");
    }
    drawing
}

const VIEWPORT: Viewport = Viewport { width: 800.0, height: 600.0, pixel_ratio: 1.0, camera: None };
pub(super) const OPTIONS: RenderOptions = RenderOptions {
    theme: Theme::Light,
    view: View::Territory,
    spotlight: None,
    focus: None,
    explain: true,
    player: Player::FIRST,
    show_answer: true,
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
    explained: None,
    asked: None,
    right: None,
    wrong: None,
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
    let drawing = painted(&mut corridor, VIEWPORT, OPTIONS);
    let bitmap = drawing.bitmap();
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
                assert!(!painted(&mut scene, Viewport { camera, ..VIEWPORT }, options).texts().is_empty());
                painted(&mut scene, Viewport { width: 3.0, height: 1.0, pixel_ratio: 2.5, camera }, stale);
            }
        }
    }
}

#[test]
fn a_gap_is_a_hairline_within_a_region_wider_between_two_and_closed_between_walls() {
    let mut scene = scene("1 6 2\n1 1\n1.2.##");
    let drawing = painted(&mut scene, VIEWPORT, RenderOptions { moment: u32::MAX, ..OPTIONS });
    let edges = |column| {
        let Form::Polygon(corners) = &drawing.tile(&scene.projection(VIEWPORT), Cell::new(0, column)).form else {
            panic!()
        };
        Rectangle::spanning(corners.iter().map(|corner| corner.point))
    };
    assert_eq!(
        (0..5).map(|column| edges(column + 1).first.x - edges(column).last.x).collect::<Vec<_>>(),
        [2.0, 7.0, 2.0, 2.0, -1.0]
    );
}

#[test]
fn a_line_that_crosses_the_edge_ends_on_an_edge_cell() {
    for (layout, side) in
        [(Layout::Square, 1000), (Layout::Square, 5), (Layout::Hexagonal, 1000), (Layout::Hexagonal, 5)]
    {
        let projection = Projection::new(Lattice { layout, size: Size::new(side, side) }, VIEWPORT);
        let middle = Cell::new(2, 2);
        let inside = projection.centre(middle);
        let [left, right] = [-9000.0, 9000.0].map(|across| inside + Point::new(across, 0.0));
        let [first, last] = [0, side - 1].map(|column| Cell::new(2, column));
        assert_eq!(projection.cells_along(inside, right), Some([middle, last]));
        assert_eq!(projection.cells_along(left, right), Some([first, last]));
        assert_eq!(projection.cells_along(inside, inside), Some([middle, middle]));
        assert_eq!(projection.cells_along(right, right + Point::new(0.0, 50.0)), None);
    }
}

#[test]
fn one_long_row_is_thick_enough_to_see_and_to_point_at() {
    let projection = Projection::new(Lattice { layout: Layout::Square, size: Size::new(1, 4096) }, VIEWPORT);
    let cell = Cell::new(0, 3000);
    assert_eq!(projection.cell_at(projection.centre(cell) + Point::new(0.0, 3.0)), Some(cell));
    assert_eq!(projection.cell_at(projection.centre(cell) + Point::new(0.0, 4.0)), None);
    let placement = shading::Mosaic::of(&projection).placement(&projection);
    assert!((placement.down.y - 7.0).abs() < 1e-9);
}
