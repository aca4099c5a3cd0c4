//! Reading a program's output while it runs.

use std::fs::File;
use std::io::{self, Read};
#[cfg(unix)]
use std::os::fd::{AsFd, OwnedFd as Pipe};
#[cfg(windows)]
use std::os::windows::io::OwnedHandle as Pipe;
use std::sync::{Arc, Mutex, MutexGuard};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use landgrab::judge::session::MAX_OUTPUT;

use super::pause::pause;

const KEPT_END: usize = 4096;

/// Which part of a long stream matters.
#[derive(Clone, Copy)]
pub enum Keep {
    Start,
    End,
}

pub struct Capture {
    stream: Arc<Stream>,
    reader: JoinHandle<()>,
}

struct Stream {
    pipe: File,
    /// Locked during each read, so every byte is either here or still in the pipe.
    bytes: Mutex<Vec<u8>>,
}

impl Capture {
    pub fn start(pipe: Option<impl Into<Pipe>>, keep: Keep) -> io::Result<Self> {
        let pipe = File::from(pipe.expect("both outputs are piped").into());
        let stream = Arc::new(Stream { pipe, bytes: Mutex::default() });
        let shared = Arc::clone(&stream);
        let reader = thread::Builder::new().spawn(move || {
            // The pipe may never end, so the reader also leaves once the capture is gone.
            while Arc::strong_count(&shared) > 1 && (!shared.is_ready(100) || shared.read(keep)) {}
        })?;
        Ok(Self { stream, reader })
    }

    pub fn is_flooded(&self) -> bool {
        self.reader.is_finished() && self.stream.bytes().len() > MAX_OUTPUT
    }

    /// All that a program which has ended wrote. That is in the pipe by now, so the pipe only has to be emptied: it
    /// need not end, and will not if a child that left the program's group holds it open.
    pub fn finish(self) -> Vec<u8> {
        /// Ends the wait if such a child keeps writing.
        const PATIENCE: Duration = Duration::from_secs(5);
        let started = Instant::now();
        loop {
            let mut bytes = self.stream.bytes();
            if self.reader.is_finished() || !self.stream.is_ready(0) || started.elapsed() > PATIENCE {
                return std::mem::take(&mut bytes);
            }
            drop(bytes);
            pause(started);
        }
    }
}

impl Stream {
    fn bytes(&self) -> MutexGuard<'_, Vec<u8>> {
        self.bytes.lock().expect("nothing panics while it holds the bytes")
    }

    /// Whether to read on. A pipe that breaks has simply ended.
    fn read(&self, keep: Keep) -> bool {
        let mut bytes = self.bytes();
        let mut chunk = [0; 1 << 14];
        let count = (&self.pipe).read(&mut chunk).unwrap_or(0);
        bytes.extend_from_slice(&chunk[..count]);
        let length = bytes.len();
        if let Keep::End = keep {
            bytes.drain(..length.saturating_sub(KEPT_END));
        }
        count > 0 && length <= MAX_OUTPUT
    }

    /// Whether, within `millis`, there is something to read or the pipe has ended.
    #[cfg(unix)]
    fn is_ready(&self, millis: u8) -> bool {
        use nix::poll::{PollFd, PollFlags, poll};
        loop {
            match poll(&mut [PollFd::new(self.pipe.as_fd(), PollFlags::POLLIN)], millis) {
                Err(nix::errno::Errno::EINTR) => {}
                ready => return ready != Ok(0),
            }
        }
    }

    /// No child can leave a job object, so the pipe ends with the run, and a read may simply wait.
    #[cfg(windows)]
    #[expect(clippy::unused_self)]
    fn is_ready(&self, _millis: u8) -> bool {
        true
    }
}
