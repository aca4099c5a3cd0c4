use std::fmt::Display;
use std::io::Write;
use std::process::ExitCode;

/// Why a command could not do its work.
#[derive(Debug)]
pub struct Failure(String);

impl Failure {
    /// Any text of the user's in `message` must already be free of control characters.
    pub fn new(message: impl Display) -> Self {
        Self(message.to_string())
    }

    pub fn report(self) -> ExitCode {
        // With standard error closed too, the status is all that can be said.
        let _ = writeln!(std::io::stderr(), "landgrab: {}", self.0);
        ExitCode::from(2)
    }
}
