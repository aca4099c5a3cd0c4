use std::fmt::Display;
use std::io::{self, Write};

use crate::progress;

/// Writes a line to standard error. A failure is ignored, since there is nowhere left to report it.
pub fn write_stderr(message: impl Display) {
    let _ = progress::suspend(|| io::stderr().write_all(format!("{message}\n").as_bytes()));
}
