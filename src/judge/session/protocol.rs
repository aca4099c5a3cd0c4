//! What passes between a session and whoever runs the program.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use crate::input::Game;

/// The most bytes that a run may print: hundreds of times the longest right answer.
pub const MAX_OUTPUT: usize = 1 << 20;

#[derive(Clone, Debug, PartialEq, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(rename = "TestOptions"))]
#[serde(rename_all = "camelCase")]
pub struct Options {
    pub game: Game,
    pub driver: Driver,
    pub seed: u64,
    /// The last report's [`Evidence::retry`](super::Evidence::retry), to be tried first.
    #[serde(default)]
    pub retry: Option<Retry>,
    /// For every run, in place of the default limits.
    #[serde(default)]
    pub time_limit_millis: Option<f64>,
    #[serde(default)]
    pub memory_limit_bytes: Option<u64>,
    /// How many runs the driver can make at once, if more than one.
    #[serde(default)]
    pub jobs: Option<usize>,
    /// Whether the driver can be asked for [`Build::Checked`].
    #[serde(default)]
    pub has_checked_build: bool,
}

impl Options {
    pub fn new(game: Game, driver: Driver) -> Self {
        Self {
            game,
            driver,
            seed: 1,
            retry: None,
            time_limit_millis: None,
            memory_limit_bytes: None,
            jobs: None,
            has_checked_build: false,
        }
    }
}

/// Who runs the program.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Driver {
    /// The operating system, at about a judge's speed.
    Native,
    /// A runtime of unknown speed. The limit for large inputs follows from one reference run.
    Browser,
    /// The user, who pastes each output. Nothing is timed, repeated or large.
    ByHand,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(rename = "TestVerdict"))]
#[serde(rename_all = "kebab-case")]
pub enum Verdict {
    NoDifference,
    WrongAnswer,
    Crash,
    Hang,
    TooSlow,
    TooMuchOutput,
    TooMuchMemory,
    UnstableOutput,
    /// Our compiler, runtime or machine may be at fault, so nothing is said of the program.
    NotTested,
}

/// A failing input, which the next test tries first.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Retry {
    pub input: String,
    #[cfg_attr(target_arch = "wasm32", tsify(type = "TestVerdict"))]
    pub verdict: Verdict,
    /// The name of the rule that the input tests.
    #[serde(default)]
    pub rule: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct RunRequest {
    /// Later requests have higher numbers.
    pub id: u32,
    /// For standard input.
    #[serde(serialize_with = "as_text")]
    #[cfg_attr(target_arch = "wasm32", tsify(type = "string"))]
    pub input: Rc<str>,
    /// When to stop the program.
    pub limit_millis: f64,
    #[cfg_attr(target_arch = "wasm32", tsify(type = "TestBuild"))]
    pub build: Build,
}

/// Which program to run.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(rename = "TestBuild"))]
#[serde(rename_all = "camelCase")]
pub enum Build {
    Plain,
    /// The user's program, built to stop at undefined behaviour such as an index out of bounds.
    Checked,
    /// A right, textbook solution in the same language. Only [`Driver::Browser`] is asked for it.
    Reference,
}

fn as_text<S: serde::Serializer>(text: &str, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.serialize_str(text)
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(rename = "RunOutcome"))]
pub struct Outcome {
    pub ending: Ending,
    pub output: String,
    /// The end of standard error.
    #[serde(default)]
    pub errors: String,
    #[serde(default)]
    pub millis: f64,
    #[serde(default)]
    pub memory: Option<Memory>,
}

impl Outcome {
    /// A run that ended normally, and of which nothing else is known.
    pub fn printed(output: String) -> Self {
        Self { ending: Ending::Exited, output, errors: String::new(), millis: 0.0, memory: None }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Ending {
    /// With status 0.
    Exited,
    /// `how` completes "The program …". Two runs crash alike if it is equal, so it should not quote the input.
    Crashed {
        how: String,
    },
    /// It printed more than [`MAX_OUTPUT`].
    Flooded,
    TimedOut,
    /// The runtime cannot do what the program asks. `reason` is a sentence for the report.
    Unsupported {
        reason: String,
    },
    /// A checked build met undefined behaviour. `what` is in the checker's words.
    Undefined {
        #[serde(default)]
        line: Option<u32>,
        what: String,
    },
    /// A checked build met a number that a `long` or `size_t` holds on a judge, but not in this runtime's 32 bits.
    TooNarrow {
        line: u32,
    },
}

/// A run's peak of resident memory.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Memory {
    pub bytes: u64,
    /// The program may have used less.
    pub is_upper_bound: bool,
}
