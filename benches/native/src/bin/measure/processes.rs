//! Whole processes, from their start to their exit.

use std::fs::File;
use std::io;
use std::process::{Child, Command, ExitStatus, Stdio};

use serde_json::{Value, json};

use crate::Outcome;
use crate::turns::{medians, timed};

/// Runs each command with `file` as its standard input. Gives its output, median time and median peak memory.
pub fn race(runs: usize, file: &str, commands: &[Vec<String>]) -> Outcome<Value> {
    // This first, untimed run also brings each program into memory.
    let outputs = commands.iter().map(|command| Ok(run(command, file)?.0)).collect::<Outcome<Vec<_>>>()?;
    let figures = medians(runs, commands, |command| Ok(run(command, file)?.1))?;
    let report =
        |(output, [millis, bytes]): (_, [f64; 2])| json!({ "output": output, "millis": millis, "bytes": bytes });
    Ok(outputs.into_iter().zip(figures).map(report).collect())
}

fn run(words: &[String], file: &str) -> Outcome<(String, [f64; 2])> {
    let (program, arguments) = words.split_first().ok_or("a command is empty")?;
    let mut command = Command::new(program);
    command.args(arguments).stdin(File::open(file)?).stdout(Stdio::piped());
    let (ended, millis) = timed(|| -> io::Result<_> {
        let mut child = command.spawn()?;
        let output = io::read_to_string(child.stdout.take().expect("it is piped"))?;
        Ok((output, wait(&mut child)?))
    });
    let (output, (status, bytes)) = ended.map_err(|error| format!("cannot run {program}: {error}"))?;
    if status.success() { Ok((output, [millis, bytes])) } else { Err(format!("{program} failed ({status})").into()) }
}

/// The status, and the peak resident memory in bytes.
#[cfg(unix)]
fn wait(child: &mut Child) -> io::Result<(ExitStatus, f64)> {
    wait4::Wait4::wait4(child).map(|ended| (ended.status, ended.rusage.maxrss as f64))
}

#[cfg(not(unix))]
fn wait(child: &mut Child) -> io::Result<(ExitStatus, f64)> {
    Ok((child.wait()?, f64::NAN))
}
