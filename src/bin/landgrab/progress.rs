//! A line on the terminal that says what a command is doing, once it has been at it for a second.

use std::io::{self, IsTerminal};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

const QUIET_TIME: Duration = Duration::from_secs(1);
const TICK: Duration = Duration::from_millis(200);

/// Global, because every write to the terminal must erase the line first. None unless standard error is a terminal.
static WORK: Mutex<Option<Work>> = Mutex::new(None);

struct Work {
    activity: &'static str,
    /// The item in hand, from 1, and how many there are.
    item: (usize, usize),
    start: Instant,
    /// Dropping it erases it.
    line: Option<ProgressBar>,
}

/// Runs `work`, and names the `activity` if that takes long.
pub fn during<T>(activity: &'static str, work: impl FnOnce() -> T) -> T {
    if io::stderr().is_terminal() {
        *current() = Some(Work { activity, item: (1, 1), start: Instant::now(), line: None });
        // If the thread cannot start, the command just runs without a progress line.
        let _ = thread::Builder::new().spawn(keep_drawing);
    }
    let outcome = work();
    *current() = None;
    outcome
}

/// Iterates over `items`, and shows the count in the progress line.
pub fn counting<T>(items: &[T]) -> impl Iterator<Item = &T> {
    items.iter().enumerate().map(|(index, item)| {
        if let Some(work) = current().as_mut() {
            work.item = (index + 1, items.len());
        }
        item
    })
}

/// Erases the line and stops the clock for a write, or for a wait on someone who may be typing.
pub fn suspend<T>(exchange: impl FnOnce() -> T) -> T {
    let mut current = current();
    let Some(work) = current.as_mut() else { return exchange() };
    work.line = None;
    let began = Instant::now();
    let outcome = exchange();
    work.start += began.elapsed();
    outcome
}

fn current() -> MutexGuard<'static, Option<Work>> {
    WORK.lock().unwrap_or_else(PoisonError::into_inner)
}

fn keep_drawing() {
    loop {
        thread::sleep(TICK);
        match current().as_mut() {
            Some(work) if work.start.elapsed() >= QUIET_TIME => work.draw(),
            Some(_) => {}
            None => return,
        }
    }
}

impl Work {
    fn draw(&mut self) {
        let (number, total) = self.item;
        let place = if total > 1 { format!(" {number} of {total}") } else { String::new() };
        let line = self.line.get_or_insert_with(|| {
            let style = ProgressStyle::default_spinner().tick_chars(r"-\|/ ");
            ProgressBar::new_spinner().with_style(style).with_finish(ProgressFinish::AndClear)
        });
        line.set_message(format!("{}{place}, {}s", self.activity, self.start.elapsed().as_secs()));
        line.tick();
    }
}
