use super::*;

#[test]
fn values_are_written_and_shaded_and_an_index_outside_is_ringed_in_sight() {
    for text in ["2 2 1\n1\n1.\n..\n", "1\n2\n2\n! .\n . @\n"] {
        let mut scene = scene(text);
        scene.border = 1.0;
        let projection = scene.projection(VIEWPORT);
        for ring in [[-1, -1], [2, 2]] {
            let labels = ["0", "7", "1e9", ""].map(String::from).into();
            let holdings =
                Holdings::new(Size::new(2, 2), &[0; 4], &[1]).with_values(labels, &[0.0, 1.0, -1.0, -1.0], Some(ring));
            let drawing = scene.draw_holdings(VIEWPORT, OPTIONS, &holdings);
            let cells: Vec<_> = Size::new(2, 2).cells().collect();
            let texts: Vec<_> = cells.iter().map(|&cell| drawing.texts_in(&projection, cell).concat()).collect();
            assert_eq!(texts, ["0", "7", "1e9", ""]);
            let palette = Palette::of(Theme::Light);
            let colours: Vec<_> = cells.iter().map(|&cell| drawing.tile(&projection, cell).colour).collect();
            assert_eq!(colours, [palette.heat(0.0), palette.heat(1.0), palette.empty, palette.empty]);

            let Rectangle { first, last } = drawing.shapes.last().unwrap().form.bounds();
            let middle = (first + last) * 0.5;
            assert!(projection.cell_at(middle).is_none());
            assert!(Rectangle { first: Point::default(), last: projection.canvas }.contains(middle));
        }
    }
}
