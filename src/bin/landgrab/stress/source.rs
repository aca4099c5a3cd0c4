//! Building a source file as a judge would, in a folder of its own.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::time::Duration;
use std::{env, fs};

use landgrab::judge::session::Ending;
use landgrab::text::{decode, printable};

use super::capture::Keep;
use super::process::{Halt, Program};
use super::resources::STACK_BYTES;
use super::{advice, java};
use crate::stderr::write_stderr;
use crate::{Failure, files};

const BUILD_LIMIT: Duration = Duration::from_mins(2);

#[derive(Clone, Copy)]
enum Language {
    Cpp,
    C,
    Rust,
    Java,
    Python,
    JavaScript,
}

impl Language {
    fn of(path: &Path) -> Option<Self> {
        Some(match path.extension()?.to_str()? {
            "C" => Self::Cpp,
            extension => match extension.to_ascii_lowercase().as_str() {
                "cpp" | "cc" | "cxx" => Self::Cpp,
                "c" => Self::C,
                "rs" => Self::Rust,
                "java" => Self::Java,
                "py" => Self::Python,
                "js" => Self::JavaScript,
                _ => return None,
            },
        })
    }

    /// The compilers or interpreters that will do, best first.
    fn tools(self) -> &'static [&'static str] {
        match self {
            Self::Cpp => &["g++", "clang++"],
            Self::C => &["gcc", "clang"],
            Self::Rust => &["rustc"],
            Self::Java => &["javac"],
            Self::Python if cfg!(windows) => &["py", "python"],
            Self::Python => &["python3", "python"],
            Self::JavaScript => &["node"],
        }
    }
}

/// The words of `command` that name the user's code: the program, and any source file among its arguments.
pub fn code_files(command: &[OsString]) -> impl Iterator<Item = &Path> {
    let words = command.iter().map(Path::new).enumerate();
    words.filter(|&(place, path)| place == 0 || Language::of(path).is_some()).map(|(_, path)| path)
}

/// The program that `command` names, built first if it is a source file.
pub fn prepare(command: &[OsString]) -> Result<Program, Halt> {
    let (name, arguments) = command.split_first().expect("the parser requires a program");
    let path = Path::new(name);
    match Language::of(path) {
        Some(language) if path.is_file() && !is_script(path) => {
            let mut program = build(language, path)?;
            program.command.extend_from_slice(arguments);
            write_stderr(format_args!("Running:  {}", shown(&program.command)));
            Ok(program)
        }
        Some(_) | None => {
            // A script named without a folder would be looked for on the PATH.
            let is_here = Language::of(path).is_some() && path.is_file() && path.components().count() == 1;
            let path = if is_here { Path::new(".").join(path) } else { path.into() };
            advice::check_line_ends(&path)?;
            Ok(Program { command: [&[path.into()], arguments].concat(), folder: None, errors: Keep::End })
        }
    }
}

/// Whether the file is executable and names its own interpreter. Rust's `#![attribute]` names none.
fn is_script(path: &Path) -> bool {
    #[cfg(unix)]
    let is_executable = fs::metadata(path).is_ok_and(|file| std::os::unix::fs::MetadataExt::mode(&file) & 0o111 != 0);
    #[cfg(not(unix))]
    let is_executable = false;
    is_executable && advice::first_line(path).strip_prefix(b"#!").is_some_and(|rest| !rest.starts_with(b"["))
}

fn build(language: Language, path: &Path) -> Result<Program, Halt> {
    let name = files::name(path);
    let cannot = |cause: &dyn std::fmt::Display| Failure::new(format!("cannot build {name}: {cause}"));
    let find = |tools: &[&'static str]| {
        let found = tools.iter().copied().find(|tool| is_on_path(tool));
        found.ok_or_else(|| cannot(&format_args!("{} is not installed, or not on the PATH", tools.join(" or "))))
    };
    let tool = find(language.tools())?;
    let folder = tempfile::Builder::new().prefix("landgrab-").tempdir().map_err(|error| cannot(&error))?;
    let source = std::path::absolute(path).map_err(|error| cannot(&error))?;
    let executable = folder.path().join(format!("solution{}", env::consts::EXE_SUFFIX));
    let stack = format!("-Wl,--stack={STACK_BYTES}");
    let compile_c = |standard| {
        let mut build = line(&[tool, standard, "-O2", "-DONLINE_JUDGE", "-o"], &[&executable, &source]);
        build.push(if cfg!(windows) { stack.as_str() } else { "-lm" }.into());
        build
    };
    let copy_as = |name: &str| {
        let copy = folder.path().join(name);
        fs::copy(path, &copy).map(|_| copy).map_err(|error| cannot(&error))
    };

    let (builds, command) = match language {
        // Judges offer several standards, and a newer one can take a name that an older program uses.
        Language::Cpp => {
            (["-std=gnu++17", "-std=gnu++20", "-std=gnu++14"].map(compile_c).into(), line(&[], &[&executable]))
        }
        Language::C => (vec![compile_c("-std=gnu11")], line(&[], &[&executable])),
        Language::Rust => {
            let words = [tool, "--edition=2021", "-O", "--cfg", "ONLINE_JUDGE", "--crate-name", "solution", "-o"];
            (vec![line(&words, &[&executable, &source])], line(&[], &[&executable]))
        }
        Language::Java => {
            let names = java::names(&decode(&files::read_bytes(path)?));
            let copy = copy_as(&names.file)?;
            let run = [find(&["java"])?, "-Xss256m", "-DONLINE_JUDGE=true", "-cp", ".", &names.main_class];
            (vec![line(&[tool, "-encoding", "UTF-8", "-d", "."], &[&copy])], line(&run, &[]))
        }
        // Without -B, a module beside the source would leave its cache in the user's folder.
        Language::Python => (Vec::new(), line(&[&real_python(tool)?, "-B"], &[&source])),
        // A copy, so that no package.json above the source turns it into a module.
        Language::JavaScript if cfg!(windows) => (Vec::new(), line(&[tool], &[&copy_as("solution.js")?])),
        Language::JavaScript => (Vec::new(), line(&[tool, "--stack-size=60000"], &[&copy_as("solution.js")?])),
    };
    let mut program = Program { command: Vec::new(), folder: Some(folder), errors: Keep::Start };
    compile(&mut program, builds, &name)?;
    Ok(Program { command, errors: Keep::End, ..program })
}

/// A version manager's launcher can take five times as long to start as Python itself, in each of a thousand runs.
fn real_python(launcher: &str) -> Result<String, Halt> {
    let command = line(&[launcher, "-c", "import sys; print(sys.executable)"], &[]);
    let outcome = Program { command, folder: None, errors: Keep::End }.run("", BUILD_LIMIT, &|| true)?;
    Ok(Some(outcome.output.trim()).filter(|path| Path::new(path).is_file()).unwrap_or(launcher).into())
}

fn line(words: &[&str], paths: &[&PathBuf]) -> Vec<OsString> {
    words.iter().map(OsString::from).chain(paths.iter().map(OsString::from)).collect()
}

/// Runs `builds` until one works. If none does, the first one's errors are shown.
fn compile(compiler: &mut Program, builds: Vec<Vec<OsString>>, name: &str) -> Result<(), Halt> {
    const MAX_LINES: usize = 40;
    let mut first_errors = None;
    for build in builds {
        write_stderr(format_args!("Building: {}", shown(&build)));
        compiler.command = build;
        let outcome = compiler.run("", BUILD_LIMIT, &|| true)?;
        match outcome.ending {
            Ending::Exited => return Ok(()),
            Ending::TimedOut => {
                let seconds = BUILD_LIMIT.as_secs();
                return Err(Failure::new(format!("{name} was still compiling after {seconds} s")).into());
            }
            Ending::Crashed { .. } | Ending::Flooded | Ending::Unsupported { .. } => {
                first_errors.get_or_insert(outcome.errors);
            }
        }
    }
    let Some(errors) = first_errors else { return Ok(()) };
    let lines: Vec<_> = errors.lines().take(MAX_LINES).map(|line| printable(&line.replace('\t', "    "))).collect();
    Err(Failure::new(format!("{name} does not compile:\n{}", lines.join("\n"))).into())
}

fn is_on_path(tool: &str) -> bool {
    let file = format!("{tool}{}", env::consts::EXE_SUFFIX);
    env::var_os("PATH").is_some_and(|folders| env::split_paths(&folders).any(|folder| folder.join(&file).is_file()))
}

fn shown(command: &[OsString]) -> String {
    let quote = |word: &OsString| {
        let word = printable(&word.to_string_lossy());
        if word.contains(' ') { format!("\"{word}\"") } else { word }
    };
    command.iter().map(quote).collect::<Vec<_>>().join(" ")
}
