//! Building a source file as a judge would, in a folder of its own.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::{env, fs};

use landgrab::judge::session::{Ending, limit_of_build};
use landgrab::text::{decode, printable};

use super::c_family::{self, Compiler};
use super::capture::Keep;
use super::checked::Checked;
use super::process::{Halt, Program};
use super::tools::{self, BUILD_LIMIT};
use super::{advice, java};
use crate::stderr::write_stderr;
use crate::{Failure, files};

/// Codeforces' stack and collector, and Baekjoon's memory. Without a cap the heap grows long before it is collected.
const JAVA_OPTIONS: [&str; 5] = ["-Xss64m", "-Xmx512m", "-XX:+UseSerialGC", "-DONLINE_JUDGE=true", "-DBOJ=true"];

/// The program under test.
pub struct Builds {
    pub plain: Program,
    pub checked: Option<Checked>,
}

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
pub fn prepare(command: &[OsString]) -> Result<Builds, Halt> {
    let (name, arguments) = command.split_first().expect("the parser requires a program");
    let path = Path::new(name);
    match Language::of(path) {
        Some(language) if path.is_file() && !is_script(path) => {
            let builds = build(language, path, arguments)?;
            write_stderr(format_args!("Running:  {}", shown(&builds.plain.command)));
            Ok(builds)
        }
        Some(_) | None => {
            // A script named without a folder would be looked for on the PATH.
            let is_here = Language::of(path).is_some() && path.is_file() && path.components().count() == 1;
            let path = if is_here { Path::new(".").join(path) } else { path.into() };
            advice::check_line_ends(&path)?;
            tools::refuse_stub(&path)?;
            Ok(Builds { plain: Program::new([&[path.into()], arguments].concat()), checked: None })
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

fn build(language: Language, path: &Path, arguments: &[OsString]) -> Result<Builds, Halt> {
    let name = files::name(path);
    let cannot = |cause: &dyn std::fmt::Display| Failure::new(format!("cannot build {name}: {cause}"));
    let find = |names: &[&'static str]| -> Result<_, Halt> {
        let missing = || cannot(&format_args!("{} is not installed, or not on the PATH", names.join(" or ")));
        Ok(tools::find(names)?.ok_or_else(missing)?)
    };
    let tool = find(language.tools())?;
    let folder = Arc::new(tempfile::Builder::new().prefix("landgrab-").tempdir().map_err(|error| cannot(&error))?);
    let source = std::path::absolute(path).map_err(|error| cannot(&error))?;
    let executable_named = |stem: &str| folder.path().join(format!("{stem}{}", env::consts::EXE_SUFFIX));
    let executable = executable_named("solution");
    let copy_as = |name: &str| {
        let copy = folder.path().join(name);
        fs::copy(path, &copy).map(|_| copy).map_err(|error| cannot(&error))
    };
    let in_folder = |command, errors| Program { command, folder: Some(Arc::clone(&folder)), errors };
    let program = |command: Vec<OsString>, errors| in_folder([&command, arguments].concat(), errors);
    let compile = |builds: Vec<Vec<OsString>>| {
        compile(builds.into_iter().map(|command| in_folder(command, Keep::Start)), &source, &name)
    };

    let mut checked = None;
    let command = match language {
        Language::Cpp | Language::C => {
            // Judges offer several standards, and a newer one can take a name that an older program uses.
            let standards: &[_] = match language {
                Language::C => &["-std=gnu11"],
                _ => &["-std=gnu++17", "-std=gnu++20", "-std=gnu++14"],
            };
            let compiler = Compiler::prepare(&tool, &source, folder.path()).map_err(|error| cannot(&error))?;
            let builds = standards.iter().map(|standard| compiler.command(&[standard, "-O2"], &executable));
            let standard = standards[compile(builds.collect())?];
            let checked_program = program(line(&[], &[&executable_named("checked")]), Keep::Start);
            checked = Some(Checked::new(&compiler, standard, source.clone(), checked_program));
            line(&[], &[&executable])
        }
        Language::Rust => {
            let words = [tool.name, "--edition=2021", "-O", "--cfg", "ONLINE_JUDGE", "--crate-name", "solution", "-o"];
            compile(vec![line(&words, &[&executable, &source])])?;
            line(&[], &[&executable])
        }
        Language::Java => {
            let names = java::names(&decode(&files::read_bytes(path)?));
            let java = find(&["java"])?.name;
            compile(vec![line(&[tool.name, "-encoding", "UTF-8", "-d", "."], &[&copy_as(&names.file)?])])?;
            line(&[&[java], JAVA_OPTIONS.as_slice(), &["-cp", ".", &names.main_class]].concat(), &[])
        }
        // Without -B, a module beside the source would leave its cache in the user's folder.
        Language::Python => {
            let python = tools::real_python(tool.name)?;
            let check =
                "import sys; sys.tracebacklimit = 0; compile(open(sys.argv[1], 'rb').read(), sys.argv[1], 'exec')";
            compile(vec![line(&[&python, "-c", check], &[&source])])?;
            if decode(&files::read_bytes(path)?).contains("setrecursionlimit") {
                let launcher = folder.path().join("launcher.py");
                fs::write(&launcher, include_str!("launcher.py")).map_err(|error| cannot(&error))?;
                line(&[&python, "-B"], &[&launcher, &source])
            } else {
                line(&[&python, "-B"], &[&source])
            }
        }
        // A copy, so that no package.json above the source turns it into a module.
        Language::JavaScript if cfg!(windows) => line(&[tool.name], &[&copy_as("solution.js")?]),
        Language::JavaScript => line(&[tool.name, "--stack-size=60000"], &[&copy_as("solution.js")?]),
    };
    Ok(Builds { plain: program(command, Keep::End), checked })
}

fn line(words: &[&str], paths: &[&PathBuf]) -> Vec<OsString> {
    words.iter().map(OsString::from).chain(paths.iter().map(OsString::from)).collect()
}

/// Runs `builds` until one works, and gives its place. If none does, the first one's errors are shown.
fn compile(builds: impl Iterator<Item = Program>, source: &Path, name: &str) -> Result<usize, Halt> {
    const MAX_LINES: usize = 40;
    let mut first_errors = None;
    for (place, build) in builds.enumerate() {
        write_stderr(format_args!("Building: {}", shown(&build.command)));
        let outcome = build.run("", BUILD_LIMIT, &|| true)?;
        match outcome.ending {
            Ending::Exited => return Ok(place),
            Ending::TimedOut => {
                return Err(Halt::NotTested(format!("The compiler was stopped after {} s.", BUILD_LIMIT.as_secs())));
            }
            _ => _ = first_errors.get_or_insert(outcome.errors),
        }
    }
    let errors = first_errors.unwrap_or_default();
    let errors = match (c_family::missing_main(&errors, source), limit_of_build(&errors)) {
        (Some(error), _) => error,
        (None, Some(reason)) => return Err(Halt::NotTested(reason)),
        (None, None) => errors,
    };
    let lines: Vec<_> = errors.lines().take(MAX_LINES).map(|line| printable(&line.replace('\t', "    "))).collect();
    Err(Failure::new(format!("{name} does not compile:\n{}", lines.join("\n"))).into())
}

fn shown(command: &[OsString]) -> String {
    let quote = |word: &OsString| {
        let word = printable(&word.to_string_lossy());
        if word.contains(' ') { format!("\"{word}\"") } else { word }
    };
    command.iter().map(quote).collect::<Vec<_>>().join(" ")
}
