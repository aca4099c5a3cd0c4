//! Words for what an operating system reports in numbers.

use std::io::{self, ErrorKind};
use std::path::Path;
use std::process::ExitStatus;

use landgrab::text::printable;

use crate::Failure;

pub fn cannot_start(program: &Path, error: &io::Error) -> Failure {
    let name = printable(&program.to_string_lossy());
    let (cause, advice) = match (way_to_run_source(program, &name), error.kind()) {
        (Some(advice), _) => ("it is source code".into(), advice),
        (None, _) if program.is_dir() => ("it is a folder".into(), String::new()),
        (None, ErrorKind::NotFound) if program.is_file() && program.components().count() == 1 => {
            ("it is not on the PATH".into(), format!("; for the file in this folder, write: -- ./{name}"))
        }
        (None, ErrorKind::NotFound) if program.is_file() => ("its interpreter was not found".into(), String::new()),
        (None, ErrorKind::NotFound) if is_whole_command(program) => {
            ("no such program".into(), format!("; no shell is used, so leave out the quotes: -- {name}"))
        }
        (None, ErrorKind::NotFound) => ("no such program".into(), String::new()),
        (None, ErrorKind::PermissionDenied) => ("it is not executable".into(), String::new()),
        (None, _) => (error.to_string(), String::new()),
    };
    Failure::new(format!("cannot run {name}: {cause}{advice}"))
}

fn is_whole_command(program: &Path) -> bool {
    !program.exists() && program.to_string_lossy().contains(' ')
}

fn way_to_run_source(program: &Path, name: &str) -> Option<String> {
    if is_whole_command(program) {
        return None;
    }
    let name = if name.contains(' ') { format!("\"{name}\"") } else { name.into() };
    let compile = |compiler| format!("; compile it with `{compiler} -o solution {name}`, then write: -- ./solution");
    let interpret = |interpreter| format!("; write: -- {interpreter} {name}");
    Some(match program.extension()?.to_str()?.to_ascii_lowercase().as_str() {
        "cpp" | "cc" | "cxx" => compile("g++ -O2"),
        "c" => compile("gcc -O2"),
        "rs" => compile("rustc -O"),
        "go" => compile("go build"),
        "py" => interpret(if cfg!(windows) { "py" } else { "python3" }),
        "java" => interpret("java"),
        "js" => interpret("node"),
        _ => return None,
    })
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
