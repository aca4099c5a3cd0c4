use std::fmt::Display;
use std::process::ExitCode;

use crate::stderr::write_stderr;

/// Why a command could not do its work.
#[derive(Debug)]
pub struct Failure(String);

impl Failure {
    /// Any text of the user's in `message` must already be free of control characters.
    pub fn new(message: impl Display) -> Self {
        Self(message.to_string())
    }

    pub fn report(self) -> ExitCode {
        write_stderr(format_args!("landgrab: {}", self.0));
        ExitCode::from(2)
    }
}
