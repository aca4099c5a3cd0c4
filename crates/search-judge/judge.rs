//! Testing a solution, and checking an output.

use landgrab::input::Game;
use landgrab::input::answer::Answer;
use landgrab::input::read::read;
use landgrab::judge::compare::{Difference, compare};
use landgrab::judge::diagnosis::{self, Diagnosis};
use landgrab::judge::marks::{self, MarkedOutput};
use landgrab::judge::session::{self, MAX_OUTPUT, Options, Outcome, Progress, Report, RunRequest};
use landgrab::wasm_error::Result;
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

/// Where a test stands. It has either a request or a report.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct TestStep {
    #[tsify(type = "RunRequest | undefined")]
    request: Option<RunRequest>,
    max_output_bytes: usize,
    #[tsify(type = "TestProgress")]
    progress: Progress,
    #[tsify(type = "TestReport | undefined")]
    report: Option<Report>,
}

#[wasm_bindgen]
pub struct Session(session::Session);

#[wasm_bindgen]
impl Session {
    #[wasm_bindgen(constructor)]
    pub fn new(options: Ts<Options>) -> Result<Self> {
        Ok(Self(session::Session::new(options.to_rust()?)))
    }

    pub fn tell(&mut self, outcome: Ts<Outcome>) -> Result<()> {
        self.0.tell(outcome.to_rust()?);
        Ok(())
    }

    pub fn step(&self) -> Result<Ts<TestStep>> {
        let request = self.0.request();
        let progress = self.0.progress();
        let report = self.0.report().cloned();
        Ok(TestStep { request, max_output_bytes: MAX_OUTPUT, progress, report }.into_ts()?)
    }
}

/// The first difference from the right answer, if there is one. It takes as long as solving does.
#[wasm_bindgen(js_name = firstDifference)]
pub fn first_difference(text: &str, game: Ts<Game>, output: &str) -> Result<Option<Ts<Difference>>> {
    let input = read(text.as_bytes(), Some(game.to_rust()?))?.input;
    Ok(compare(&Answer::of(&input), output).as_ref().map(Tsify::into_ts).transpose()?)
}

/// An output in pieces, each of which is right, wrong, or no part of the answer.
#[wasm_bindgen(js_name = markOutput)]
pub fn mark_output(text: &str, game: Ts<Game>, output: &str) -> Result<Ts<MarkedOutput>> {
    let input = read(text.as_bytes(), Some(game.to_rust()?))?.input;
    Ok(marks::mark(&Answer::of(&input), output).into_ts()?)
}

/// What else can be said of a wrong output. It takes up to about half a second.
#[wasm_bindgen]
pub fn diagnose(text: &str, game: Ts<Game>, output: &str) -> Result<Ts<Diagnosis>> {
    let input = read(text.as_bytes(), Some(game.to_rust()?))?.input;
    Ok(diagnosis::diagnose(&input, &Answer::of(&input), output, &[]).into_ts()?)
}
