//! The painter's surface on an HTML canvas.

use std::f64::consts::TAU;
use std::rc::{Rc, Weak};

use wasm_bindgen::{Clamped, JsCast, JsValue};
use web_sys::{CanvasRenderingContext2d, ImageData, OffscreenCanvas, OffscreenCanvasRenderingContext2d};

use crate::paint::{Bitmap, Colour, Corner, Drawing, Form, Placement, Point, Rectangle, Shape, Surface};

const FONT_FAMILY: &str = "Inter, system-ui, sans-serif";
/// The share of a dashed ring that is drawn.
const DASH: f64 = 0.62;

/// Bitmaps pass through here, because only a canvas can be drawn scaled.
#[derive(Default)]
pub struct Scratch {
    /// Made when it is first needed, so that a scene can be questioned where there are no canvases.
    canvas: Option<OffscreenCanvas>,
    /// `Rc::make_mut` moves a bitmap that has a weak reference, so the same pointer means the same pixels.
    shown: Weak<Bitmap>,
}

impl Scratch {
    fn showing(&mut self, bitmap: &Rc<Bitmap>) -> Result<&OffscreenCanvas, JsValue> {
        let kept = self.canvas.take().filter(|kept| (kept.width(), kept.height()) == (bitmap.width, bitmap.height));
        let canvas = self.canvas.insert(kept.map_or_else(|| OffscreenCanvas::new(bitmap.width, bitmap.height), Ok)?);
        if !self.shown.ptr_eq(&Rc::downgrade(bitmap)) {
            let image = ImageData::new_with_u8_clamped_array(Clamped(bitmap.pixels.as_flattened()), bitmap.width)?;
            let context = canvas.get_context("2d")?.ok_or("the browser gave no canvas")?;
            context.unchecked_into::<OffscreenCanvasRenderingContext2d>().put_image_data(&image, 0.0, 0.0)?;
            self.shown = Rc::downgrade(bitmap);
        }
        Ok(canvas)
    }
}

pub struct Canvas<'a> {
    context: &'a CanvasRenderingContext2d,
    scratch: &'a mut Scratch,
    /// Setting these is slow, and most shapes repeat the one before. A font is its size and whether it is bold.
    font: Option<(u32, bool)>,
    fill: Option<Colour>,
    stroke: Option<Colour>,
    failure: Option<JsValue>,
}

impl<'a> Canvas<'a> {
    /// Clears the canvas, and gets the `areas` of the drawing right on it.
    pub fn paint(
        context: &'a CanvasRenderingContext2d,
        scratch: &'a mut Scratch,
        drawing: &Drawing,
        areas: &[Rectangle],
    ) -> Result<(), JsValue> {
        let pixel_ratio = drawing.viewport.pixel_ratio;
        let Rectangle { last, .. } = drawing.whole();
        context.set_transform(pixel_ratio, 0.0, 0.0, pixel_ratio, 0.0, 0.0)?;
        context.clear_rect(0.0, 0.0, last.x, last.y);
        context.set_line_cap("round");
        context.set_line_join("round");
        context.set_text_align("center");
        let mut canvas = Self { context, scratch, font: None, fill: None, stroke: None, failure: None };
        drawing.paint(&mut canvas, areas);
        canvas.failure.map_or(Ok(()), Err)
    }

    fn try_draw(&mut self, Shape { form, colour }: &Shape) -> Result<(), JsValue> {
        let context = self.context;
        if matches!(form, Form::Ring { .. } | Form::Line { .. }) {
            if self.stroke.replace(*colour) != Some(*colour) {
                context.set_stroke_style_str(&colour.to_string());
            }
        } else if self.fill.replace(*colour) != Some(*colour) {
            context.set_fill_style_str(&colour.to_string());
        }
        match form {
            &Form::Rectangle(Rectangle { first, last }) => {
                context.fill_rect(first.x, first.y, last.x - first.x, last.y - first.y);
            }
            Form::Polygon(corners) => self.fill_polygon(corners),
            Form::Disc { centre, radius } => {
                context.begin_path();
                context.arc(centre.x, centre.y, *radius, 0.0, TAU)?;
                context.fill();
            }
            &Form::Ring { centre, radius, width, dashes } => {
                let pitch = TAU / f64::from(dashes.max(1));
                let sweep = if dashes == 0 { TAU } else { pitch * DASH };
                context.set_line_width(width);
                for start in (0..dashes.max(1)).map(|dash| f64::from(dash) * pitch - sweep / 2.0) {
                    context.begin_path();
                    context.arc(centre.x, centre.y, radius, start, start + sweep)?;
                    context.stroke();
                }
            }
            Form::Line { points, width } => {
                context.begin_path();
                for point in points {
                    context.line_to(point.x, point.y);
                }
                context.set_line_width(*width);
                context.stroke();
            }
            &Form::Text { ref text, centre, size, is_bold } => {
                if self.font.replace((size as u32, is_bold)) != Some((size as u32, is_bold)) {
                    context.set_font(&format!("{} {}px {FONT_FAMILY}", if is_bold { 700 } else { 480 }, size as u32));
                }
                // Browsers disagree on the "middle" baseline; this centres digits and capitals in all of them.
                context.fill_text(text, centre.x, centre.y + size * 0.36)?;
            }
            Form::Bitmap(bitmap, placement) if !bitmap.pixels.is_empty() => self.blit(bitmap, *placement)?,
            Form::Bitmap(..) => {}
        }
        Ok(())
    }

    fn fill_polygon(&self, corners: &[Corner]) {
        self.context.begin_path();
        for (index, &Corner { point, rounding }) in corners.iter().enumerate() {
            if rounding == 0.0 {
                self.context.line_to(point.x, point.y);
                continue;
            }
            let towards = |index: usize| point + (corners[index % corners.len()].point - point).unit() * rounding;
            let [from, to] = [index + corners.len() - 1, index + 1].map(towards);
            self.context.line_to(from.x, from.y);
            self.context.quadratic_curve_to(point.x, point.y, to.x, to.y);
        }
        self.context.fill();
    }

    fn blit(
        &mut self,
        bitmap: &Rc<Bitmap>,
        Placement { origin, across, down, smooth }: Placement,
    ) -> Result<(), JsValue> {
        let scratch = self.scratch.showing(bitmap)?;
        self.context.save();
        self.context.set_image_smoothing_enabled(smooth);
        let drawn = (self.context.transform(across.x, across.y, down.x, down.y, origin.x, origin.y))
            .and_then(|()| self.context.draw_image_with_offscreen_canvas(scratch, 0.0, 0.0));
        self.context.restore();
        drawn
    }
}

impl Surface for Canvas<'_> {
    fn draw(&mut self, shape: &Shape) {
        let failure = self.try_draw(shape).err();
        self.failure = self.failure.take().or(failure);
    }
}

/// Puts `area` of an opaque canvas in the place of the same area of another. Its edges must lie between pixels.
pub fn copy(
    from: &CanvasRenderingContext2d,
    to: &CanvasRenderingContext2d,
    area: Rectangle,
    pixel_ratio: f64,
) -> Result<(), JsValue> {
    let source = from.canvas().ok_or("the browser gave no canvas")?;
    let [first, last] = [area.first, area.last].map(|corner| (corner * pixel_ratio).on_pixel(1.0));
    let Point { x: width, y: height } = last - first;
    to.reset_transform()?;
    to.draw_image_with_html_canvas_element_and_sw_and_sh_and_dx_and_dy_and_dw_and_dh(
        &source, first.x, first.y, width, height, first.x, first.y, width, height,
    )
}
