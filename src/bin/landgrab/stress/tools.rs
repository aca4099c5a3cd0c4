//! Finding a compiler or an interpreter that works.

use std::env;
use std::ffi::OsString;
use std::path::Path;
use std::time::Duration;

use landgrab::judge::session::Ending;
use landgrab::text::printable;

use super::process::{Halt, Program};

pub const BUILD_LIMIT: Duration = Duration::from_mins(2);

pub struct Tool {
    pub name: &'static str,
    /// What it says of itself.
    pub version: String,
}

/// The first of `names` that works, or none if none is on the PATH.
pub fn find(names: &[&'static str]) -> Result<Option<Tool>, Halt> {
    let mut first_fault = None;
    for &name in names.iter().filter(|name| is_on_path(name)) {
        match version_of(name.as_ref()) {
            Ok(version) => return Ok(Some(Tool { name, version })),
            Err(Halt::Interrupted) => return Err(Halt::Interrupted),
            Err(fault) => first_fault = first_fault.or(Some(fault)),
        }
    }
    first_fault.map_or(Ok(None), Err)
}

/// Windows and macOS come with a `python` or a `java` that only fails, and that must not pass for the program's crash.
pub fn refuse_stub(command: &Path) -> Result<(), Halt> {
    let is_interpreter =
        ["py", "python", "python3", "java"].iter().any(|name| command.file_stem() == Some(name.as_ref()));
    if is_interpreter { version_of(command).map(drop) } else { Ok(()) }
}

fn version_of(tool: &Path) -> Result<String, Halt> {
    let is_java = tool.file_stem().is_some_and(|name| name == "java" || name == "javac");
    let option = if is_java { "-version" } else { "--version" };
    let outcome = Program::new(vec![tool.into(), option.into()]).run("", BUILD_LIMIT, &|| true)?;
    let said = outcome.output + &outcome.errors;
    if outcome.ending == Ending::Exited {
        return Ok(said);
    }
    let first_line = said.trim().lines().next().map(|line| format!(" It says: {}", printable(line)));
    let name = printable(&tool.to_string_lossy());
    Err(Halt::NotTested(format!("{name} does not work here, even for its version.{}", first_line.unwrap_or_default())))
}

/// A version manager's launcher can take five times as long to start as Python itself, in each of a thousand runs.
pub fn real_python(launcher: &str) -> Result<String, Halt> {
    let command = [launcher, "-c", "import sys; print(sys.executable)"].map(OsString::from);
    let outcome = Program::new(command.into()).run("", BUILD_LIMIT, &|| true)?;
    Ok(Some(outcome.output.trim()).filter(|path| Path::new(path).is_file()).unwrap_or(launcher).into())
}

fn is_on_path(tool: &str) -> bool {
    let file = format!("{tool}{}", env::consts::EXE_SUFFIX);
    // The Store's aliases on Windows are links that cannot be followed.
    let exists = |path: &Path| path.symlink_metadata().is_ok() && !path.is_dir();
    env::var_os("PATH").is_some_and(|folders| env::split_paths(&folders).any(|folder| exists(&folder.join(&file))))
}
