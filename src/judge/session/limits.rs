//! Failures that may be the fault of the compiler, the runtime or the machine, known by what they print.

use crate::text::printable;

const OF_RUNS: [(&str, &[&str]); 3] = [
    (
        "The program needs a module or library that is not available here",
        &[
            "ModuleNotFoundError",
            "ImportError",
            "Cannot find module",
            "UnsupportedClassVersionError",
            "error while loading shared libraries",
            "Library not loaded",
            "version `GLIBC",
        ],
    ),
    (
        "The program asks for a thread, a stack or a limit that it cannot have here",
        &[
            "can't start new thread",
            "unable to create native thread",
            "thread constructor failed",
            "not allowed to raise maximum limit",
            "current limit exceeds maximum limit",
            "Could not reserve enough space",
        ],
    ),
    (
        "The program may need 64 bits where this runtime has 32",
        &["int too large to convert to C", "cannot fit 'int' into an index-sized integer"],
    ),
];

const OF_BUILDS: [(&str, &[&str]); 4] = [
    (
        "The compiler here refuses what a judge's g++ may take",
        &["variable-sized object may not be initialized", "must be initialized by a constant expression"],
    ),
    ("The program needs a header that is not available here", &["No such file or directory", "file not found"]),
    (
        "The program needs something that the linker cannot find here",
        &["undefined reference", "Undefined symbols", "undefined symbol", "unresolved external", "cannot find -l"],
    ),
    (
        "The compiler itself failed",
        &["internal compiler error", "Killed signal", "memory exhausted", "out of memory", "No space left"],
    ),
];

/// Why a program that crashed with these errors cannot be tested, if it may not be at fault.
pub fn limit_of_run(errors: &str) -> Option<String> {
    find(&OF_RUNS, errors)
}

/// Why a source that failed to build with these errors cannot be tested, if it may not be at fault.
pub fn limit_of_build(errors: &str) -> Option<String> {
    find(&OF_BUILDS, errors)
}

fn find(limits: &[(&str, &[&str])], errors: &str) -> Option<String> {
    const MAX_CHARACTERS: usize = 200;
    // An indented line quotes the source.
    errors.lines().filter(|line| !line.starts_with(' ')).find_map(|line| {
        let (reason, _) = limits.iter().find(|(_, signs)| signs.iter().any(|sign| line.contains(sign)))?;
        Some(format!("{reason} ({}).", printable(&line.chars().take(MAX_CHARACTERS).collect::<String>())))
    })
}
