//! The board on show: the one thing that lives in wasm memory between calls. It can always be rebuilt from the text.

use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;
use web_sys::CanvasRenderingContext2d;

use super::canvas::{self, Canvas, Scratch};
use super::{Maybe, maybe};
use crate::grid::{Cell, Player};
use crate::input::edit::Edit;
use crate::kilani::timeline::Stride;
use crate::page_model::probe::Probe;
use crate::page_model::time::Time;
use crate::paint::kilani::{KilaniPicture, Moment, SearchState};
use crate::paint::{
    self, Camera, Colour, Drawing, Legend, Palette, Point, Projection, Rectangle, RenderOptions, Subject, Theme,
    Viewport,
};
use crate::wasm_error::{Result, WasmError};

#[wasm_bindgen]
pub struct Scene {
    scene: paint::Scene,
    scratch: Scratch,
}

#[wasm_bindgen]
impl Scene {
    /// Takes the `subject` of a study.
    #[wasm_bindgen(constructor)]
    pub fn new(#[wasm_bindgen(unchecked_param_type = "unknown")] subject: JsValue) -> Result<Self> {
        Ok(Self { scene: paint::Scene::new(serde_wasm_bindgen::from_value(subject)?), scratch: Scratch::default() })
    }

    pub fn legend(&self, viewport: Ts<Viewport>, options: Ts<RenderOptions>) -> Maybe<Legend> {
        maybe(self.scene.legend(viewport.to_rust()?, &options.to_rust()?))
    }

    pub fn mark(&mut self, cells: &[u32]) {
        self.scene.mark(cells);
    }

    pub fn sketch(&mut self, edits: Vec<Ts<Edit>>) -> Result<()> {
        self.scene.sketch(&edits.iter().map(Ts::to_rust).collect::<Result<Vec<_>, _>>()?);
        Ok(())
    }

    pub fn probe(&self, cell: Ts<Cell>, player: Ts<Player>) -> Maybe<Probe> {
        maybe(Probe::of(self.scene.subject(), cell.to_rust()?, player.to_rust()?))
    }

    #[wasm_bindgen(unchecked_return_type = "Content | undefined")]
    pub fn content(&self, cell: Ts<Cell>) -> Result<JsValue> {
        Ok(serde_wasm_bindgen::to_value(&self.scene.contents().get(cell.to_rust()?))?)
    }
}

/// What a frame has left on its canvas.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Frame {
    fingerprints: Vec<u32>,
    cells_shaded: usize,
    /// Whether painting the same again would improve it.
    is_coarse: bool,
}

/// Painting.
#[wasm_bindgen]
impl Scene {
    fn show(&mut self, drawing: &Drawing, context: &CanvasRenderingContext2d) -> Result<()> {
        Ok(Canvas::paint(context, &mut self.scratch, drawing, &[drawing.whole()])?)
    }

    pub fn paint(
        &mut self,
        context: &CanvasRenderingContext2d,
        viewport: Ts<Viewport>,
        options: Ts<RenderOptions>,
    ) -> Result<()> {
        let (drawing, _) = self.scene.draw(viewport.to_rust()?, options.to_rust()?, usize::MAX);
        self.show(&drawing, context)
    }

    /// Paints what differs from the frame that had the fingerprints `before`. `spare` is a canvas of the same size.
    #[wasm_bindgen(js_name = paintFrame)]
    pub fn paint_frame(
        &mut self,
        context: &CanvasRenderingContext2d,
        spare: &CanvasRenderingContext2d,
        viewport: Ts<Viewport>,
        options: Ts<RenderOptions>,
        before: &[u32],
        budget: usize,
    ) -> Result<Ts<Frame>> {
        let viewport: Viewport = viewport.to_rust()?;
        let options: RenderOptions = options.to_rust()?;
        let (mut drawing, shaded) = self.scene.draw(viewport, options, budget);
        // One reason to start afresh is that the graphics card was reset, which blanks this canvas too.
        if before.is_empty() {
            self.scratch = Scratch::default();
        }
        drawing.lay_on(Palette::of(options.theme).paper);
        let fingerprints = drawing.fingerprints();
        let damage = drawing.damage(&fingerprints, before);
        if damage.iter().copied().map(Rectangle::area).sum::<f64>() > drawing.whole().area() / 2.0 {
            self.show(&drawing, context)?;
        } else if !damage.is_empty() {
            // A clip would save the copy, but it changes how edges are smoothed, and so would leave seams.
            Canvas::paint(spare, &mut self.scratch, &drawing, &damage)?;
            damage.iter().try_for_each(|&area| canvas::copy(spare, context, area, viewport.pixel_ratio))?;
        }
        Ok(Frame { fingerprints, cells_shaded: shaded.cells, is_coarse: shaded.is_coarse }.into_ts()?)
    }

    #[wasm_bindgen(js_name = addBorder)]
    pub fn add_border(&mut self) {
        self.scene.border = 1.0;
    }

    /// `codes` is one side of a contrast of this board, and `wrong` its cells. The rest is a replay's, and may be empty.
    #[expect(clippy::too_many_arguments, reason = "plain arrays need no code to convert them")]
    #[wasm_bindgen(js_name = paintHoldings)]
    pub fn paint_holdings(
        &mut self,
        context: &CanvasRenderingContext2d,
        viewport: Ts<Viewport>,
        options: Ts<RenderOptions>,
        codes: &[u8],
        wrong: &[u32],
        labels: Vec<String>,
        levels: &[f32],
        ring: &[i32],
    ) -> Result<()> {
        let holdings = paint::Holdings::new(self.scene.contents().size(), codes, wrong).with_values(
            labels,
            levels,
            ring.try_into().ok(),
        );
        self.show(&self.scene.draw_holdings(viewport.to_rust()?, options.to_rust()?, &holdings), context)
    }
}

/// The camera. A method that gives none means that the whole board is fitted.
#[wasm_bindgen]
impl Scene {
    fn projection(&self, viewport: &Ts<Viewport>) -> Result<Projection> {
        Ok(self.scene.projection(viewport.to_rust()?))
    }

    #[wasm_bindgen(js_name = cellAt)]
    pub fn cell_at(&self, viewport: Ts<Viewport>, spot: Ts<Point>) -> Maybe<Cell> {
        maybe(self.projection(&viewport)?.cell_at(spot.to_rust()?))
    }

    /// The first and the last cell on a straight line, or none if it misses the board.
    #[wasm_bindgen(js_name = cellsAlong)]
    pub fn cells_along(&self, viewport: Ts<Viewport>, from: Ts<Point>, to: Ts<Point>) -> Result<Vec<Ts<Cell>>> {
        let cells = self.projection(&viewport)?.cells_along(from.to_rust()?, to.to_rust()?);
        Ok(cells.iter().flatten().map(Tsify::into_ts).collect::<Result<_, _>>()?)
    }

    /// A cell's width in pixels.
    pub fn scale(&self, viewport: Ts<Viewport>) -> Result<f64> {
        Ok(self.projection(&viewport)?.scale())
    }

    #[wasm_bindgen(js_name = isDetailed)]
    pub fn is_detailed(&self, viewport: Ts<Viewport>) -> Result<bool> {
        Ok(self.projection(&viewport)?.is_detailed())
    }

    pub fn moved(&self, viewport: Ts<Viewport>, from: Ts<Point>, to: Ts<Point>, zoom: f64) -> Maybe<Camera> {
        maybe(self.projection(&viewport)?.moved(from.to_rust()?, to.to_rust()?, zoom))
    }

    pub fn following(&self, viewport: Ts<Viewport>, cell: Ts<Cell>) -> Maybe<Camera> {
        maybe(self.projection(&viewport)?.following(cell.to_rust()?))
    }

    /// The height at which a canvas as wide as this one would just hold the fitted board.
    #[wasm_bindgen(js_name = snugHeight)]
    pub fn snug_height(&self, viewport: Ts<Viewport>) -> Result<f64> {
        Ok(self.projection(&viewport)?.snug_height())
    }

    #[wasm_bindgen(js_name = closeUp)]
    pub fn close_up(&self, viewport: Ts<Viewport>, cell: Ts<Cell>) -> Maybe<Camera> {
        maybe(self.projection(&viewport)?.close_up(cell.to_rust()?))
    }
}

/// Kilani's timeline.
#[wasm_bindgen]
impl Scene {
    fn kilani(&self) -> Result<&KilaniPicture> {
        match self.scene.subject() {
            Subject::Kilani(picture) => Ok(picture),
            Subject::Influence(_) => Err(WasmError::fault("only Kilani has a timeline")),
        }
    }

    pub fn moment(&self, moment: u32, stride: Ts<Stride>) -> Result<Ts<Moment>> {
        Ok(self.kilani()?.moment(moment, stride.to_rust()?).into_ts()?)
    }

    pub fn advance(&self, moment: u32, stride: Ts<Stride>, strides: i32) -> Result<u32> {
        Ok(self.kilani()?.advance(moment, stride.to_rust()?, strides))
    }

    #[wasm_bindgen(js_name = timeAt)]
    pub fn time_at(&self, moment: u32) -> Result<Ts<Time>> {
        Ok(Time::at(&self.kilani()?.timeline, moment).into_ts()?)
    }

    #[wasm_bindgen(js_name = momentAt)]
    pub fn moment_at(&self, time: Ts<Time>) -> Result<u32> {
        Ok(time.to_rust()?.moment(&self.kilani()?.timeline))
    }

    /// The queue search after so many `visits`, or without them at `moment`, with at most `room` entries in a queue.
    /// Nothing if the board is too large to trace.
    #[wasm_bindgen(js_name = searchState)]
    pub fn search_state(
        &self,
        moment: u32,
        stride: Ts<Stride>,
        visits: Option<u32>,
        room: usize,
    ) -> Maybe<SearchState> {
        maybe(self.kilani()?.search(moment, stride.to_rust()?, visits, room))
    }

    /// The time after so many visits of the queue search. Nothing if the board is too large to trace.
    #[wasm_bindgen(js_name = timeInSearch)]
    pub fn time_in_search(&self, visits: u32) -> Maybe<Time> {
        let picture = self.kilani()?;
        maybe(picture.trace().map(|trace| Time::in_search(&picture.timeline, trace, visits)))
    }

    /// The inverse, for a time that is in the search.
    #[wasm_bindgen(js_name = visitsAt)]
    pub fn visits_at(&self, time: Ts<Time>) -> Result<Option<u32>> {
        let picture = self.kilani()?;
        let time: Time = time.to_rust()?;
        Ok(picture.trace().and_then(|trace| time.position(&picture.timeline, trace)))
    }
}

#[derive(Serialize, Tsify)]
pub struct PlayerColours {
    fill: Colour,
    lettering: Colour,
}

#[wasm_bindgen(js_name = playerColours)]
pub fn player_colours(theme: Ts<Theme>) -> Result<Vec<Ts<PlayerColours>>> {
    let colours =
        Palette::of(theme.to_rust()?).players().map(|fill| PlayerColours { fill, lettering: fill.lettering() });
    Ok(colours.iter().map(Tsify::into_ts).collect::<Result<_, _>>()?)
}
