//! Makes the runs that a session asks for, several at once where it allows.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::atomic::{AtomicU32, Ordering::Relaxed};
use std::sync::mpsc;
use std::thread;
use std::time::Duration;

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use landgrab::judge::session::{Build, Progress, Report, Session};

use super::process::Halt;
use super::source::Builds;

/// Outcomes are told in the order of the requests, so the number of cores changes nothing.
pub fn drive(mut session: Session, builds: &Builds) -> Result<Report, Halt> {
    /// Each job may run this many inputs ahead, so that one slow run does not leave the other cores idle.
    const LOOKAHEAD: usize = 4;
    let bar = ProgressBar::no_length().with_finish(ProgressFinish::AndClear);
    let first_wanted = AtomicU32::new(0);
    let (sender, receiver) = mpsc::channel();
    thread::scope(|scope| {
        let mut running = BTreeSet::new();
        let mut finished = BTreeMap::new();
        let mut work = || {
            while let Some(next) = session.request() {
                first_wanted.store(next.id, Relaxed);
                if let Some(outcome) = finished.remove(&next.id) {
                    session.tell(outcome);
                    continue;
                }
                show(&bar, &session.progress());
                let is_clearing_up = running.first().is_some_and(|&id| id < next.id);
                let room = if is_clearing_up { 0 } else { session.jobs().saturating_sub(running.len()) };
                let mut waiting = session.upcoming(LOOKAHEAD * session.jobs());
                waiting.retain(|request| !running.contains(&request.id) && !finished.contains_key(&request.id));
                for request in waiting.into_iter().take(room) {
                    let id = request.id;
                    let input = request.input.to_string();
                    let sender = sender.clone();
                    let first_wanted = &first_wanted;
                    let limit = Duration::from_secs_f64(request.limit_millis / 1000.0);
                    let checked = builds.checked.as_ref().filter(|_| request.build == Build::Checked);
                    let run = move || {
                        let is_wanted = || id >= first_wanted.load(Relaxed);
                        let outcome = match checked {
                            Some(checked) => checked.run(&input, limit, &is_wanted),
                            None => builds.plain.run(&input, limit, &is_wanted),
                        };
                        sender.send((id, outcome))
                    };
                    thread::Builder::new().spawn_scoped(scope, move || _ = run())?;
                    running.insert(id);
                }
                let (id, outcome) = receiver.recv().expect("a sender is kept here");
                running.remove(&id);
                finished.insert(id, outcome?);
                finished.retain(|&id, _| id >= next.id);
            }
            Ok(session.report().expect("a session without a request has its report").clone())
        };
        let result = work();
        first_wanted.store(u32::MAX, Relaxed);
        result
    })
}

fn show(bar: &ProgressBar, progress: &Progress) {
    if bar.message() != progress.activity {
        let template = if progress.total > 0 { "{msg} [{bar:30}] {pos}/{len}, {elapsed}" } else { "{msg}, {elapsed}" };
        let style = ProgressStyle::with_template(template).expect("both templates are well formed");
        bar.set_style(style.progress_chars("=> "));
        bar.set_message(progress.activity);
        bar.set_length(progress.total as u64);
        bar.enable_steady_tick(Duration::from_millis(200));
    }
    bar.set_position(progress.done as u64);
}
