//! The painter's surface on an HTML canvas.

use std::f64::consts::TAU;

use wasm_bindgen::{Clamped, JsCast, JsValue};
use web_sys::{CanvasRenderingContext2d, ImageData, OffscreenCanvas, OffscreenCanvasRenderingContext2d};

use crate::paint::{Bitmap, Colour, Label, Path, Placement, Point, Segment, Surface, Viewport};

const FONT_FAMILY: &str = "Inter, system-ui, sans-serif";

pub struct Canvas<'a> {
    context: &'a CanvasRenderingContext2d,
    /// Bitmaps pass through here, because only a canvas can be drawn scaled.
    scratch: &'a OffscreenCanvas,
    /// Setting these is slow, and most labels repeat the one before. A font is its size and whether it is bold.
    font: Option<(u32, bool)>,
    filling: Option<Colour>,
    failure: Option<JsValue>,
}

impl<'a> Canvas<'a> {
    /// Lets `paint` draw on the canvas in CSS pixels.
    pub fn paint<T>(
        context: &'a CanvasRenderingContext2d,
        scratch: &'a OffscreenCanvas,
        viewport: Viewport,
        paint: impl FnOnce(&mut dyn Surface) -> T,
    ) -> Result<T, JsValue> {
        context.set_transform(viewport.pixel_ratio, 0.0, 0.0, viewport.pixel_ratio, 0.0, 0.0)?;
        context.set_line_cap("round");
        context.set_text_align("center");
        let mut canvas = Self { context, scratch, font: None, filling: None, failure: None };
        let result = paint(&mut canvas);
        canvas.failure.map_or(Ok(result), Err)
    }

    fn keep_failure(&mut self, result: Result<(), JsValue>) {
        self.failure = self.failure.take().or(result.err());
    }

    fn trace(&mut self, path: &Path) {
        self.context.begin_path();
        for &segment in &path.0 {
            match segment {
                Segment::MoveTo(point) => self.context.move_to(point.x, point.y),
                Segment::LineTo(point) => self.context.line_to(point.x, point.y),
                Segment::Circle { centre, radius } => {
                    self.context.move_to(centre.x + radius, centre.y);
                    self.keep_failure(self.context.arc(centre.x, centre.y, radius, 0.0, TAU));
                }
            }
        }
    }

    fn fill_with(&mut self, colour: Colour) {
        if self.filling.replace(colour) != Some(colour) {
            self.context.set_fill_style_str(&colour.to_string());
        }
    }

    /// Sets the font, and gives its size. Whole sizes let the browser reuse its glyphs while zooming.
    fn set_font(&mut self, label: Label) -> f64 {
        let size = label.size.round() as u32;
        if self.font.replace((size, label.bold)) != Some((size, label.bold)) {
            self.context.set_font(&format!("{} {size}px {FONT_FAMILY}", if label.bold { 700 } else { 450 }));
        }
        size.into()
    }

    fn try_blit(&self, bitmap: &Bitmap, Placement { origin, across, down, smooth }: Placement) -> Result<(), JsValue> {
        if (self.scratch.width(), self.scratch.height()) != (bitmap.width, bitmap.height) {
            self.scratch.set_width(bitmap.width);
            self.scratch.set_height(bitmap.height);
        }
        let image = ImageData::new_with_u8_clamped_array(Clamped(bitmap.pixels.as_flattened()), bitmap.width)?;
        let scratch = self.scratch.get_context("2d")?.ok_or("the browser gave no canvas")?;
        scratch.unchecked_into::<OffscreenCanvasRenderingContext2d>().put_image_data(&image, 0.0, 0.0)?;
        self.context.save();
        self.context.set_image_smoothing_enabled(smooth);
        let drawn = (self.context.transform(across.x, across.y, down.x, down.y, origin.x, origin.y))
            .and_then(|()| self.context.draw_image_with_offscreen_canvas(self.scratch, 0.0, 0.0));
        self.context.restore();
        drawn
    }
}

impl Surface for Canvas<'_> {
    fn fill(&mut self, path: &Path, colour: Colour) {
        if !path.0.is_empty() {
            self.trace(path);
            self.fill_with(colour);
            self.context.fill();
        }
    }

    fn stroke(&mut self, path: &Path, colour: Colour, width: f64) {
        if !path.0.is_empty() {
            self.trace(path);
            self.context.set_stroke_style_str(&colour.to_string());
            self.context.set_line_width(width);
            self.context.stroke();
        }
    }

    fn write(&mut self, text: &str, centre: Point, label: Label) {
        let size = self.set_font(label);
        self.fill_with(label.colour);
        // Browsers disagree on the "middle" baseline; this centres digits and capitals in all of them.
        self.keep_failure(self.context.fill_text(text, centre.x, centre.y + size * 0.36));
    }

    fn text_width(&mut self, text: &str, label: Label) -> f64 {
        self.set_font(label);
        self.context.measure_text(text).map_or(0.0, |metrics| metrics.width())
    }

    fn blit(&mut self, bitmap: &Bitmap, placement: Placement) {
        if !bitmap.pixels.is_empty() {
            self.keep_failure(self.try_blit(bitmap, placement));
        }
    }
}
