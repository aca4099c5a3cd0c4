//! Running someone else's program, and leaving nothing of it behind.

use std::ffi::OsString;
use std::fs::File;
use std::io::{self, Seek, Write};
use std::process::Stdio;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use landgrab::judge::session::{Ending, MAX_OUTPUT, Outcome};
use landgrab::text::decode;
use process_wrap::std::{ChildWrapper, CommandWrap};
use tempfile::TempDir;

use super::capture::{Capture, Keep};
use super::pause::pause;
use super::resources::{self, Exit};
use super::{advice, checked};
use crate::Failure;

static INTERRUPTED: AtomicBool = AtomicBool::new(false);

/// The programs have their own process groups, so Ctrl-C reaches only us, and each run must end its own.
pub fn catch_interrupts() -> Result<(), Failure> {
    ctrlc::set_handler(|| INTERRUPTED.store(true, Ordering::Relaxed))
        .map_err(|error| Failure::new(format!("cannot catch Ctrl-C: {error}")))
}

/// Why the test cannot go on.
pub enum Halt {
    Interrupted,
    /// The compiler or the machine may be at fault, for this reason.
    NotTested(String),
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

#[derive(Clone)]
pub struct Program {
    /// The program, then its arguments.
    pub command: Vec<OsString>,
    /// Where it runs as on a judge, if it was given as a source file. The folder is removed with its last user.
    pub folder: Option<Arc<TempDir>>,
    /// A compiler's first error matters most, and a program's last.
    pub errors: Keep,
}

impl Program {
    /// A command that runs as it is given, in the user's folder.
    pub fn new(command: Vec<OsString>) -> Self {
        Self { command, folder: None, errors: Keep::End }
    }

    /// A run that is no longer wanted ends early, as a time-out.
    pub fn run(&self, input: &str, limit: Duration, is_wanted: &dyn Fn() -> bool) -> Result<Outcome, Halt> {
        const MAX_EXCUSED_LIMITS: u32 = 4;
        let mut group = self.start(file_of(input)?)?;
        let child = &mut group.child;
        let started = Instant::now();
        let (stdout, stderr) = (child.stdout().take(), child.stderr().take());
        let (output, errors) = (Capture::start(stdout, Keep::Start)?, Capture::start(stderr, self.errors)?);

        // A busy machine must not make a program seem to hang.
        let mut excused = Duration::ZERO;
        let exit = loop {
            if INTERRUPTED.load(Ordering::Relaxed) {
                return Err(Halt::Interrupted);
            }
            let exit = group.leader_exit()?;
            let elapsed = started.elapsed();
            if exit.is_none() && elapsed > limit + excused {
                excused = resources::wait_for_a_core(group.child.id()).min(limit.saturating_mul(MAX_EXCUSED_LIMITS));
            }
            if exit.is_some() || output.is_flooded() || elapsed > limit + excused || !is_wanted() {
                break exit;
            }
            pause(started);
        };
        let millis = started.elapsed().saturating_sub(excused).as_secs_f64() * 1000.0;
        drop(group);
        let (output, errors) = (output.finish(), errors.finish());
        let ending = match exit {
            _ if output.len() > MAX_OUTPUT => Ending::Flooded,
            None => Ending::TimedOut,
            Some(exit) if exit.status.success() => Ending::Exited,
            Some(exit) => Ending::Crashed { how: advice::describe_exit(exit.status) },
        };
        let memory = exit.and_then(|exit| exit.memory);
        Ok(Outcome { ending, output: decode(&output), errors: decode(&errors), millis, memory })
    }

    fn start(&self, input: File) -> Result<Group, Failure> {
        /// macOS cannot make a pipe close-on-exec in one step, so a program started meanwhile would inherit it.
        static SPAWNING: Mutex<()> = Mutex::new(());
        let (name, arguments) = self.command.split_first().expect("the parser requires a program");
        let mut command = CommandWrap::with_new(name, |command| {
            command.args(arguments).stdin(input).stdout(Stdio::piped()).stderr(Stdio::piped());
            if let Some(folder) = &self.folder {
                command.env("ONLINE_JUDGE", "true").envs(checked::ENVIRONMENT).current_dir(folder.path());
            }
        });
        #[cfg(unix)]
        command.wrap(process_wrap::std::ProcessGroup::leader());
        #[cfg(windows)]
        command.wrap(process_wrap::std::JobObject);
        let _lock = SPAWNING.lock();
        let child = command.spawn().map_err(|error| advice::cannot_start(name.as_ref(), &error))?;
        Ok(Group { child, exit: None })
    }
}

/// Judges give a file, and fast readers rely on that: they ask for its size, map it, or take it all in one read.
fn file_of(input: &str) -> Result<File, Failure> {
    let write = || -> io::Result<File> {
        let mut file = tempfile::tempfile()?;
        file.write_all(input.as_bytes())?;
        file.rewind()?;
        Ok(file)
    };
    write().map_err(|error| Failure::new(format!("cannot write an input to the temporary folder: {error}")))
}

/// A program and everything that it starts, all killed when this is dropped.
struct Group {
    child: Box<dyn ChildWrapper>,
    /// Once this is set the group must not be killed again, since the system may have reused its id.
    exit: Option<Exit>,
}

impl Group {
    /// Once the program itself has ended, kills its children, which would otherwise hold its output open.
    fn leader_exit(&mut self) -> io::Result<Option<Exit>> {
        if self.exit.is_none() {
            self.exit = resources::try_wait(self.child.inner_mut())?;
            if self.exit.is_some() {
                let _ = self.child.start_kill();
            }
        }
        Ok(self.exit)
    }
}

impl Drop for Group {
    fn drop(&mut self) {
        if self.exit.is_none() {
            // These fail only if nothing is left to kill. The second also reaps the program.
            let _ = self.child.start_kill();
            let _ = self.child.inner_mut().kill();
        }
    }
}
