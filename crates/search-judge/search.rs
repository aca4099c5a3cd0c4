//! Influence's search, with the browser's clock.

use std::cell::RefCell;

use js_sys::{Date, Function};
use landgrab::influence::play::{Finding, Opening, Position, SearchEngine, Strength, Watcher};
use landgrab::page_model::play::{Advice, GameStart, ReviewRequest, max_depth};
use landgrab::page_model::replay::{MoveHistory, playable_board};
use landgrab::wasm_error::Result;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

thread_local! {
    /// What one search proves makes the next in the same worker faster.
    static ENGINE: RefCell<SearchEngine> = RefCell::default();
}

struct Clock<'a> {
    deadline: f64,
    max_depth: u32,
    listener: Option<(&'a Position, &'a Function)>,
}

impl Clock<'_> {
    fn new(millis: u32) -> Self {
        Self { deadline: Date::now() + f64::from(millis), max_depth: u32::MAX, listener: None }
    }
}

impl Watcher for Clock<'_> {
    fn should_stop(&mut self) -> bool {
        Date::now() >= self.deadline
    }

    fn found(&mut self, finding: &Finding) {
        if finding.depth >= self.max_depth {
            self.deadline = 0.0;
        }
        if let Some((position, listener)) = self.listener
            && let Ok(advice) = Advice::new(position, *finding).into_ts()
        {
            notify(listener, &advice.into());
        }
    }
}

fn search_for(
    (start, moves): (&str, Ts<MoveHistory>),
    millis: u32,
    progress: &Function,
    search: &dyn Fn(&mut SearchEngine, &Position, &mut Clock) -> Finding,
) -> Result<Ts<Advice>> {
    let position = moves.to_rust()?.position(playable_board(start)?)?;
    let clock = &mut Clock { listener: Some((&position, progress)), ..Clock::new(millis) };
    let finding = ENGINE.with_borrow_mut(|engine| search(engine, &position, clock));
    Ok(Advice::new(&position, finding).into_ts()?)
}

/// The computer's move. `progress` is called with the best so far after each depth.
#[wasm_bindgen(js_name = chooseMove)]
pub fn choose_move(
    start: &str,
    moves: Ts<MoveHistory>,
    strength: Ts<Strength>,
    seed: u32,
    progress: &Function,
) -> Result<Ts<Advice>> {
    let strength = strength.to_rust()?;
    search_for((start, moves), strength.thinking_millis(), progress, &|engine, position, clock| {
        clock.max_depth = max_depth(strength);
        engine.choose_move(position, strength, seed.into(), clock)
    })
}

/// The best move found in the time given. `progress` is called with the best so far after each depth.
#[wasm_bindgen]
pub fn advise(start: &str, moves: Ts<MoveHistory>, millis: u32, progress: &Function) -> Result<Ts<Advice>> {
    search_for((start, moves), millis, progress, &|engine, position, clock| engine.search(position, clock))
}

/// Judges every move that has no verdict yet, from the last back. `progress` is called with each verdict.
#[wasm_bindgen(js_name = reviewMatch)]
pub fn review_match(request: Ts<ReviewRequest>, progress: &Function) -> Result<()> {
    let mut review = request.to_rust()?.review()?;
    ENGINE.with_borrow_mut(|engine| {
        while let Some(verdict) = review.judge_next(engine, &mut Clock::new(review.thinking_millis())) {
            notify(progress, &verdict.into_ts()?.into());
        }
        Ok(())
    })
}

#[wasm_bindgen(js_name = fairOpening)]
pub fn fair_opening(game: Ts<GameStart>, seed: u32) -> Result<Option<Ts<GameStart>>> {
    let game = game.to_rust()?;
    let clock = &mut Clock::new(Opening::THINKING_MILLIS);
    let opened = ENGINE.with_borrow_mut(|engine| game.with_fair_opening(engine, seed.into(), clock))?;
    Ok(opened.as_ref().map(Tsify::into_ts).transpose()?)
}

/// A listener that fails must not stop the search.
fn notify(listener: &Function, value: &JsValue) {
    let _ = listener.call1(&JsValue::NULL, value);
}
