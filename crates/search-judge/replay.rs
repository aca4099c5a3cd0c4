//! Replaying a program from its logs.

use landgrab::input::read::read;
use landgrab::judge::replay::{self, Recording, RecordingTask, Replay, Request};
use landgrab::wasm_error::Result;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

/// The boards to record. There are none if the input is too large.
#[wasm_bindgen(js_name = planReplay)]
pub fn plan_replay(request: Ts<Request>) -> Result<Vec<Ts<RecordingTask>>> {
    let request = request.to_rust()?;
    let input = read(request.input.as_bytes(), Some(request.game))?.input;
    Ok(replay::plan(&request, &input).iter().map(Tsify::into_ts).collect::<Result<_, _>>()?)
}

#[wasm_bindgen(js_name = explainRecordings)]
pub fn explain_recordings(request: Ts<Request>, recordings: Vec<Ts<Recording>>) -> Result<Ts<Replay>> {
    let request = request.to_rust()?;
    let input = read(request.input.as_bytes(), Some(request.game))?.input;
    let recordings: Vec<_> = recordings.iter().map(Ts::to_rust).collect::<Result<_, _>>()?;
    Ok(replay::replay(&request, &input, &recordings).into_ts()?)
}
