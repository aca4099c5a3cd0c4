//! Running someone else's program, and leaving nothing of it behind.

use std::ffi::OsString;
use std::io::{self, Read, Write};
use std::process::{ExitStatus, Stdio};
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use process_wrap::std::{ChildWrapper, CommandWrap};

use super::advice;
use crate::Failure;

/// Hundreds of times the longest right answer.
pub const MOST_OUTPUT: usize = 1 << 20;
const KEPT_ERRORS: usize = 4096;

static INTERRUPTED: AtomicBool = AtomicBool::new(false);

/// The programs have their own process groups, so Ctrl-C reaches only us, and each run must end its own.
pub fn catch_interrupts() -> Result<(), Failure> {
    ctrlc::set_handler(|| INTERRUPTED.store(true, Ordering::Relaxed))
        .map_err(|error| Failure::new(format!("cannot catch Ctrl-C: {error}")))
}

/// Why the test cannot go on.
pub enum Halt {
    Interrupted,
    Failed(Failure),
}

impl From<Failure> for Halt {
    fn from(failure: Failure) -> Self {
        Self::Failed(failure)
    }
}

impl From<io::Error> for Halt {
    fn from(error: io::Error) -> Self {
        Self::Failed(Failure::new(format!("cannot follow the running program: {error}")))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Exited(ExitStatus),
    Flooded,
    /// It ran out of time, or was no longer wanted.
    Stopped,
}

#[derive(Clone)]
pub struct Run {
    pub ending: Ending,
    pub time: Duration,
    pub output: Vec<u8>,
    /// The end of standard error.
    pub errors: Vec<u8>,
}

pub struct Program<'a> {
    name: &'a OsString,
    arguments: &'a [OsString],
}

impl<'a> Program<'a> {
    pub fn new(command: &'a [OsString]) -> Self {
        let (name, arguments) = command.split_first().expect("the parser requires a program");
        Self { name, arguments }
    }

    pub fn run(&self, input: String, limit: Duration, is_wanted: &dyn Fn() -> bool) -> Result<Run, Halt> {
        let mut group = self.start()?;
        let (child, started) = (&mut group.child, Instant::now());
        let (stdin, stdout, stderr) = (child.stdin().take(), child.stdout().take(), child.stderr().take());
        // A program may ignore its input, so a failed write is no error.
        in_background(stdin, move |mut stdin| _ = stdin.write_all(input.as_bytes()))?;
        let mut output = Capture::Reading(in_background(stdout, read_start)?);
        let errors = Capture::Reading(in_background(stderr, read_end)?);

        let ending = loop {
            if INTERRUPTED.load(Ordering::Relaxed) {
                return Err(Halt::Interrupted);
            }
            match (group.leader_status()?, output.poll()) {
                (_, Some(bytes)) if bytes.len() > MOST_OUTPUT => break Ending::Flooded,
                (Some(status), Some(_)) => break Ending::Exited(status),
                _ if started.elapsed() > limit || !is_wanted() => break Ending::Stopped,
                _ => pause(started),
            }
        };
        let time = started.elapsed();
        drop(group);
        Ok(Run { ending, time, output: output.finish(), errors: errors.finish() })
    }

    fn start(&self) -> Result<Group, Failure> {
        let mut command = CommandWrap::with_new(self.name, |command| {
            command.args(self.arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        });
        #[cfg(unix)]
        command.wrap(process_wrap::std::ProcessGroup::leader());
        #[cfg(windows)]
        command.wrap(process_wrap::std::JobObject);
        let child = command.spawn().map_err(|error| advice::cannot_start(self.name.as_ref(), &error))?;
        Ok(Group { child, status: None })
    }
}

/// A program and everything that it starts, all killed when this is dropped.
struct Group {
    child: Box<dyn ChildWrapper>,
    /// Once this is known the group is dead, and its number may soon be another's.
    status: Option<ExitStatus>,
}

impl Group {
    /// Once the program itself has ended, kills its children, which would otherwise hold its output open.
    fn leader_status(&mut self) -> io::Result<Option<ExitStatus>> {
        if self.status.is_none() {
            self.status = self.child.inner_mut().try_wait()?;
            if self.status.is_some() {
                let _ = self.child.start_kill();
            }
        }
        Ok(self.status)
    }
}

impl Drop for Group {
    fn drop(&mut self) {
        if self.status.is_none() {
            // These fail only if nothing is left to kill. The second also reaps the program.
            let _ = self.child.start_kill();
            let _ = self.child.inner_mut().kill();
        }
    }
}

/// Sleeps for a small share of the time since `started`, so that quick runs end promptly and long ones cost little.
fn pause(started: Instant) {
    thread::sleep((started.elapsed() / 16).clamp(Duration::from_micros(100), Duration::from_millis(5)));
}

fn in_background<Pipe: Send + 'static, T: Send + 'static>(
    pipe: Option<Pipe>,
    work: impl FnOnce(Pipe) -> T + Send + 'static,
) -> io::Result<JoinHandle<T>> {
    let pipe = pipe.expect("all three streams are piped");
    thread::Builder::new().spawn(move || work(pipe))
}

/// What a thread reads from a pipe.
enum Capture {
    Reading(JoinHandle<Vec<u8>>),
    Done(Vec<u8>),
}

impl Capture {
    fn poll(&mut self) -> Option<&[u8]> {
        *self = match std::mem::replace(self, Self::Done(Vec::new())) {
            Self::Reading(thread) if thread.is_finished() => Self::Done(thread.join().unwrap_or_default()),
            unchanged => unchanged,
        };
        if let Self::Done(bytes) = self { Some(bytes) } else { None }
    }

    /// A child that has left the group can hold the pipe open for ever, so the wait is bounded.
    fn finish(mut self) -> Vec<u8> {
        let started = Instant::now();
        while self.poll().is_none() && started.elapsed() < Duration::from_secs(1) {
            pause(started);
        }
        if let Self::Done(bytes) = self { bytes } else { Vec::new() }
    }
}

/// Stops one byte past the limit. A pipe that breaks has simply ended.
fn read_start(pipe: impl Read) -> Vec<u8> {
    let mut bytes = Vec::new();
    let _ = pipe.take(MOST_OUTPUT as u64 + 1).read_to_end(&mut bytes);
    bytes
}

fn read_end(mut pipe: impl Read) -> Vec<u8> {
    let mut bytes = Vec::new();
    while pipe.by_ref().take(1 << 16).read_to_end(&mut bytes).is_ok_and(|read| read > 0) {
        bytes.drain(..bytes.len().saturating_sub(KEPT_ERRORS));
    }
    bytes
}
