//! The board on show: the one thing that lives in wasm memory between calls. It can always be rebuilt from the text.

use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;
use web_sys::{CanvasRenderingContext2d, OffscreenCanvas};

use super::canvas::Canvas;
use super::{Maybe, maybe};
use crate::grid::{Cell, Player};
use crate::input::edit::Edit;
use crate::kilani::timeline::Stride;
use crate::page_model::probe::Probe;
use crate::page_model::time::Time;
use crate::paint::kilani::{KilaniPicture, Moment, SearchState};
use crate::paint::{
    self, Camera, Colour, Legend, Painted, Palette, Point, Projection, RenderOptions, Subject, Surface, Theme, Viewport,
};
use crate::wasm_error::{Result, WasmError};

#[wasm_bindgen]
pub struct Scene {
    scene: paint::Scene,
    /// Made at the first painting, so that a scene can be questioned where there is no canvas.
    scratch: Option<OffscreenCanvas>,
}

#[wasm_bindgen]
impl Scene {
    /// Takes the `subject` of a study.
    #[wasm_bindgen(constructor)]
    pub fn new(#[wasm_bindgen(unchecked_param_type = "unknown")] subject: JsValue) -> Result<Self> {
        Ok(Self { scene: paint::Scene::new(serde_wasm_bindgen::from_value(subject)?), scratch: None })
    }

    pub fn legend(&self, options: Ts<RenderOptions>) -> Maybe<Legend> {
        maybe(self.scene.legend(&options.to_rust()?))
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

/// Painting. Each method draws over what the canvas already shows.
#[wasm_bindgen]
impl Scene {
    fn painting<T>(
        &mut self,
        context: &CanvasRenderingContext2d,
        viewport: &Ts<Viewport>,
        options: &Ts<RenderOptions>,
        paint: impl FnOnce(&mut paint::Scene, &mut dyn Surface, Viewport, RenderOptions) -> T,
    ) -> Result<T> {
        let viewport = viewport.to_rust()?;
        let options = options.to_rust()?;
        let scratch = self.scratch.take().map_or_else(|| OffscreenCanvas::new(1, 1), Ok)?;
        let paint = |surface: &mut dyn Surface| paint(&mut self.scene, surface, viewport, options);
        Ok(Canvas::paint(context, self.scratch.insert(scratch), viewport, paint)?)
    }

    pub fn paint(
        &mut self,
        context: &CanvasRenderingContext2d,
        viewport: Ts<Viewport>,
        options: Ts<RenderOptions>,
    ) -> Result<()> {
        self.painting(context, &viewport, &options, paint::Scene::paint)
    }

    #[wasm_bindgen(js_name = groundRevision)]
    pub fn ground_revision(&mut self, viewport: Ts<Viewport>, options: Ts<RenderOptions>) -> Result<u32> {
        Ok(self.scene.ground_revision(viewport.to_rust()?, options.to_rust()?))
    }

    #[wasm_bindgen(js_name = paintGround)]
    pub fn paint_ground(
        &mut self,
        context: &CanvasRenderingContext2d,
        viewport: Ts<Viewport>,
        options: Ts<RenderOptions>,
        budget: usize,
    ) -> Result<Ts<Painted>> {
        let painted = self.painting(context, &viewport, &options, |scene, surface, viewport, options| {
            scene.paint_ground(surface, viewport, options, budget)
        })?;
        Ok(painted.into_ts()?)
    }

    #[wasm_bindgen(js_name = paintOverlay)]
    pub fn paint_overlay(
        &mut self,
        context: &CanvasRenderingContext2d,
        viewport: Ts<Viewport>,
        options: Ts<RenderOptions>,
    ) -> Result<()> {
        self.painting(context, &viewport, &options, |scene, surface, viewport, options| {
            scene.paint_overlay(surface, viewport, options);
        })
    }

    /// `codes` is one side of a contrast of this board, and `wrong` its cells.
    #[wasm_bindgen(js_name = paintHoldings)]
    pub fn paint_holdings(
        &mut self,
        context: &CanvasRenderingContext2d,
        viewport: Ts<Viewport>,
        options: Ts<RenderOptions>,
        codes: &[u8],
        wrong: &[u32],
    ) -> Result<()> {
        self.painting(context, &viewport, &options, |scene, surface, viewport, options| {
            let holdings = paint::Holdings::new(scene.contents().size(), codes, wrong);
            scene.paint_holdings(surface, viewport, options, &holdings);
        })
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

    #[wasm_bindgen(js_name = searchChart)]
    pub fn search_chart(&self, samples: u32) -> Result<Vec<u32>> {
        Ok(self.kilani()?.search_chart(samples))
    }

    pub fn chart(&self, stride: Ts<Stride>, samples: u32) -> Result<Vec<u32>> {
        Ok(self.kilani()?.chart(stride.to_rust()?, samples))
    }
}

#[derive(Serialize, Tsify)]
pub struct PlayerColours {
    fill: Colour,
    lettering: Colour,
}

#[wasm_bindgen(js_name = playerColours)]
pub fn player_colours(theme: Ts<Theme>) -> Result<Vec<Ts<PlayerColours>>> {
    let colours = Palette::of(theme.to_rust()?).players.map(|fill| PlayerColours { fill, lettering: fill.lettering() });
    Ok(colours.iter().map(Tsify::into_ts).collect::<Result<_, _>>()?)
}
