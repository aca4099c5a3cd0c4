//! A build of a C or C++ source that stops at undefined behaviour. It is made only once it is asked for.

use std::ffi::OsString;
use std::path::PathBuf;
use std::sync::OnceLock;
use std::time::Duration;

use landgrab::judge::session::{Ending, Outcome};

use super::c_family::Compiler;
use super::process::{Halt, Program};
use super::tools::BUILD_LIMIT;

const LIBRARY_CHECKS: [&str; 3] =
    ["-g1", "-D_GLIBCXX_ASSERTIONS", "-D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_FAST"];
/// What is left out is undefined too, but does no harm under any judge's compiler.
const SANITIZERS: [&str; 3] = [
    "-fsanitize=address,undefined",
    "-fno-sanitize=vla-bound,nonnull-attribute,shift-base,alignment",
    "-fno-sanitize-recover=all",
];
/// For a compiler without the sanitizers' libraries, such as MinGW.
const TRAPS: [&str; 2] = ["-fsanitize=bounds", "-fsanitize-undefined-trap-on-error"];
pub const ENVIRONMENT: [(&str, &str); 2] =
    [("ASAN_OPTIONS", "detect_leaks=0:handle_abort=1"), ("UBSAN_OPTIONS", "print_stacktrace=1")];

pub struct Checked {
    /// The commands to try, best first.
    builds: [Vec<OsString>; 2],
    program: Program,
    source: PathBuf,
    is_built: OnceLock<bool>,
}

impl Checked {
    /// `program` is the executable that is to be built.
    pub fn new(compiler: &Compiler, standard: &str, source: PathBuf, program: Program) -> Self {
        let build = |checks: &[&str]| {
            compiler.command(&[&[standard], LIBRARY_CHECKS.as_slice(), checks].concat(), program.command[0].as_ref())
        };
        Self { builds: [build(&SANITIZERS), build(&TRAPS)], program, source, is_built: OnceLock::new() }
    }

    pub fn run(&self, input: &str, limit: Duration, is_wanted: &dyn Fn() -> bool) -> Result<Outcome, Halt> {
        if !self.is_built()? {
            let ending = Ending::Unsupported { reason: "No checked build could be made.".into() };
            return Ok(Outcome { ending, ..Outcome::printed(String::new()) });
        }
        let mut outcome = self.program.run(input, limit, is_wanted)?;
        if let Ending::Crashed { how } = &outcome.ending
            && let Some(what) = what_was_met(&outcome.errors, how)
        {
            let name = format!("{}:", self.source.display());
            let mut places = outcome.errors.split(&name).skip(1);
            let line = places.find_map(|rest| rest.split([':', '\n']).next()?.parse().ok());
            outcome.ending = Ending::Undefined { line, what };
        }
        Ok(outcome)
    }

    fn is_built(&self) -> Result<bool, Halt> {
        if let Some(&is_built) = self.is_built.get() {
            return Ok(is_built);
        }
        for command in self.builds.clone() {
            if (Program { command, ..self.program.clone() }).run("", BUILD_LIMIT, &|| true)?.ending == Ending::Exited {
                return Ok(*self.is_built.get_or_init(|| true));
            }
        }
        Ok(*self.is_built.get_or_init(|| false))
    }
}

/// Only a known message counts, since a sanitizer can also fail by itself.
fn what_was_met(errors: &str, how: &str) -> Option<String> {
    let after = |mark: &str| errors.split_once(mark).and_then(|(_, rest)| rest.lines().next());
    let kind = after("ERROR: AddressSanitizer: ").and_then(|rest| rest.split(' ').next()).unwrap_or("");
    if let Some(what) = after("runtime error: ") {
        Some(what.into())
    } else if let Some(condition) = after("Assertion '").or(after("Hardening assertion ")) {
        Some(format!("the library's check of {} fails", condition.split(['\'']).next()?.split(" failed").next()?))
    } else if kind.contains("buffer-") || kind.contains("use-after") {
        Some(format!("an access to memory that is not its own ({kind})"))
    } else {
        (errors.is_empty() && how.contains("illegal instruction")).then(|| "an index is out of bounds".into())
    }
}
