//! One run of the program, judged.

use std::process::ExitStatus;
use std::time::Duration;

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use landgrab::input::answer::Answer;
use landgrab::input::{Game, Input};
use landgrab::judge::compare::compare;
use landgrab::judge::trials::{self, SMALL_CELLS};
use landgrab::text::decode;

use super::process::{Ending, Halt, Program, Run};

/// A correct Python solution passes within both. The shorter finds a hang sooner.
const SMALL_LIMIT: Duration = Duration::from_secs(3);
const LARGE_LIMIT: Duration = Duration::from_secs(10);

/// Two runs fail the same way if their verdicts are equal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Right,
    Wrong,
    Crash(ExitStatus),
    Flood,
    TimeOut,
}

/// An input and what the program made of it.
#[derive(Clone)]
pub struct Case {
    pub input: Input,
    pub verdict: Verdict,
    pub run: Run,
    pub limit: Duration,
}

impl Case {
    pub fn output(&self) -> String {
        decode(&self.run.output)
    }
}

/// Shows progress on a terminal until it is dropped.
pub struct Tester<'a> {
    program: Program<'a>,
    pub game: Game,
    seed: u64,
    pub chosen_limit: Option<Duration>,
    pub progress: ProgressBar,
}

impl<'a> Tester<'a> {
    pub fn new(program: Program<'a>, game: Game, seed: u64, chosen_limit: Option<Duration>) -> Self {
        let progress = ProgressBar::no_length().with_finish(ProgressFinish::AndClear);
        Self { program, game, seed, chosen_limit, progress }
    }

    /// Starts a stage of the progress display, of `length` runs if that is known.
    pub fn announce(&self, stage: &'static str, length: Option<usize>) {
        let template = if length.is_some() { "{msg} [{bar:30}] {pos}/{len}, {elapsed}" } else { "{msg}, {elapsed}" };
        let style = ProgressStyle::with_template(template).expect("both templates are well formed");
        self.progress.set_style(style.progress_chars("=> "));
        self.progress.set_message(stage);
        self.progress.set_length(length.unwrap_or(0) as u64);
        self.progress.set_position(0);
        self.progress.enable_steady_tick(Duration::from_millis(200));
    }

    pub fn trial(&self, index: u32) -> Input {
        trials::trial(self.game, self.seed, index)
    }

    pub fn limit(&self, input: &Input) -> Duration {
        self.chosen_limit.unwrap_or(if trials::cells(input) <= SMALL_CELLS { SMALL_LIMIT } else { LARGE_LIMIT })
    }

    pub fn test(&self, input: &Input) -> Result<Case, Halt> {
        self.test_for(input, self.limit(input), &|| true)
    }

    /// Lets the program run for `patience`. A run that is no longer wanted ends early, as a time-out.
    pub fn test_for(&self, input: &Input, patience: Duration, is_wanted: &dyn Fn() -> bool) -> Result<Case, Halt> {
        let limit = self.limit(input);
        let run = self.program.run(input.to_string(), patience, is_wanted)?;
        let verdict = match run.ending {
            Ending::Flooded => Verdict::Flood,
            Ending::Stopped => Verdict::TimeOut,
            Ending::Exited(status) if !status.success() => Verdict::Crash(status),
            Ending::Exited(_) if compare(&Answer::of(input), &decode(&run.output)).is_some() => Verdict::Wrong,
            Ending::Exited(_) if run.time > limit => Verdict::TimeOut,
            Ending::Exited(_) => Verdict::Right,
        };
        Ok(Case { input: input.clone(), verdict, run, limit })
    }
}
