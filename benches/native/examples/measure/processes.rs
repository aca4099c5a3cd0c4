//! Whole processes, from their start to their exit.

use std::fs::File;
use std::io;
use std::process::{Command, Stdio};

use serde_json::{Value, json};
use wait4::{ResUse, Wait4};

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
        Ok((output, child.wait4()?))
    });
    let (output, ResUse { status, rusage, .. }) = ended.map_err(|error| format!("cannot run {program}: {error}"))?;
    if status.success() {
        Ok((output, [millis, rusage.maxrss as f64]))
    } else {
        Err(format!("{program} failed ({status})").into())
    }
}
