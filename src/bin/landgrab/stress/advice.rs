//! Words for what an operating system reports in numbers.

use std::fs::File;
use std::io::{self, ErrorKind, Read};
use std::path::Path;
use std::process::ExitStatus;

use landgrab::text::printable;

use crate::Failure;

pub fn cannot_start(program: &Path, error: &io::Error) -> Failure {
    let name = printable(&program.to_string_lossy());
    let cause = match error.kind() {
        _ if program.is_dir() => "it is a folder".into(),
        ErrorKind::NotFound if program.is_file() && program.components().count() == 1 => {
            format!("it is not on the PATH; for the file in this folder, write: -- ./{name}")
        }
        _ if program.extension().is_some_and(|extension| extension == "go") => {
            format!("it is source code; compile it with `go build -o solution {name}`, then write: -- ./solution")
        }
        ErrorKind::NotFound if program.is_file() => missing_interpreter(&first_line(program)),
        ErrorKind::NotFound if program.to_string_lossy().contains(' ') => {
            format!("no such program; no shell is used, so leave out the quotes: -- {name}")
        }
        ErrorKind::NotFound => "no such program".into(),
        ErrorKind::PermissionDenied => "it is not executable".into(),
        _ if error.raw_os_error() == Some(NOT_A_PROGRAM) => unknown_format(&first_line(program), &name),
        _ => error.to_string(),
    };
    Failure::new(format!("cannot run {name}: {cause}"))
}

/// `ENOEXEC`, or Windows' `ERROR_BAD_EXE_FORMAT`.
const NOT_A_PROGRAM: i32 = if cfg!(windows) { 193 } else { 8 };

/// The start of a file, up to its first line feed.
pub fn first_line(path: &Path) -> Vec<u8> {
    let mut bytes = Vec::new();
    // The line is only for advice, so an unreadable file counts as empty.
    let _ = File::open(path).and_then(|file| file.take(200).read_to_end(&mut bytes));
    bytes.into_iter().take_while(|&byte| byte != b'\n').collect()
}

/// Refuses a script that the system would start with a carriage return in its interpreter's name.
pub fn check_line_ends(program: &Path) -> Result<(), Failure> {
    let line = String::from_utf8_lossy(&first_line(program)).into_owned();
    // After an option the carriage return is not part of the name, and some interpreters accept it.
    let is_broken = line.starts_with("#!") && line.ends_with('\r') && !line.contains(" -");
    if cfg!(unix) && program.components().count() > 1 && is_broken {
        let name = printable(&program.to_string_lossy());
        return Err(Failure::new(format!(
            "cannot run {name}: its #! line ends with CR LF, as on Windows; save it with LF line ends"
        )));
    }
    Ok(())
}

fn missing_interpreter(line: &[u8]) -> String {
    match line.strip_prefix(b"#!") {
        Some(interpreter) => {
            format!("its interpreter was not found: {}", printable(String::from_utf8_lossy(interpreter).trim()))
        }
        None => "its interpreter was not found".into(),
    }
}

fn unknown_format(line: &[u8], name: &str) -> String {
    if line.starts_with(b"MZ") || line.contains(&0) {
        "it is not a program for this system; give its source file instead".into()
    } else {
        format!("it does not start with a #! line; add one, or name its interpreter, as in: -- python3 {name}")
    }
}

/// Completes "The program …".
pub fn describe_exit(status: ExitStatus) -> String {
    #[cfg(unix)]
    if let Some(signal) = std::os::unix::process::ExitStatusExt::signal(&status) {
        // These numbers are the same on Linux, macOS and the BSDs.
        return match signal {
            4 => "was killed by SIGILL: an illegal instruction, often a function that ends without its return".into(),
            6 => "was killed by SIGABRT: an abort, often a failed assertion or an uncaught exception".into(),
            8 => "was killed by SIGFPE: an arithmetic error, often a division by zero".into(),
            9 => "was killed by SIGKILL, often for using too much memory".into(),
            11 => "was killed by SIGSEGV: a segmentation fault, often an index out of range or a stack overflow".into(),
            _ => format!("was killed by {status}"),
        };
    }
    match status.code().map(i32::cast_unsigned) {
        // Windows reports a fault as a status.
        Some(0xC000_0005) => "ended with an access violation, often an index out of range".into(),
        Some(0xC000_0094) => "ended with a division by zero".into(),
        Some(0xC000_00FD) => "ended with a stack overflow".into(),
        Some(0xC000_0409) => "ended with an abort, often a failed assertion or an uncaught exception".into(),
        Some(code @ ..=255) => format!("exited with status {code}"),
        _ => format!("ended with {status}"),
    }
}
