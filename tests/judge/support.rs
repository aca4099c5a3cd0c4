use std::path::{Path, PathBuf};
use std::process::{Command, Output};
use std::sync::LazyLock;

use landgrab::input::Input;
use landgrab::input::read::read;
use tempfile::TempDir;

/// The programs under `programs/`, as one executable.
pub static PROGRAM: LazyLock<String> = LazyLock::new(|| {
    let program = format!("{}/contestant{}", env!("CARGO_TARGET_TMPDIR"), std::env::consts::EXE_SUFFIX);
    let source = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/judge/programs/main.rs");
    let compiler = std::env::var_os("RUSTC").unwrap_or_else(|| "rustc".into());
    let status = Command::new(compiler).args(["-O", "--edition=2024", "-o", &program]).arg(source).status().unwrap();
    assert!(status.success());
    program
});

pub fn parse(text: &str) -> Input {
    read(text.as_bytes(), None).unwrap().input
}

/// The text of a file under `tests/cases/answers/`.
pub fn case(name: &str) -> String {
    std::fs::read_to_string(Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/cases/answers").join(name)).unwrap()
}

/// An empty working folder.
pub struct WorkDir(TempDir);

impl WorkDir {
    pub fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        std::fs::write(self.path(name), contents).unwrap();
    }

    pub fn read(&self, name: &str) -> String {
        std::fs::read_to_string(self.path(name)).unwrap()
    }

    pub fn command(&self, arguments: &[&str]) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_landgrab"));
        command.args(arguments).current_dir(self.0.path());
        for name in ["LANDGRAB_PAGE", "NO_COLOR", "CLICOLOR", "CLICOLOR_FORCE", "RUST_BACKTRACE"] {
            command.env_remove(name);
        }
        command
    }

    pub fn run(&self, arguments: &[&str]) -> RunResult {
        self.command(arguments).output().unwrap().into()
    }

    /// Tests one of [`PROGRAM`]'s solutions with default settings.
    pub fn stress(&self, game: &str, bug: &str) -> RunResult {
        self.run(&["stress", game, "--", &PROGRAM, game, bug])
    }
}

#[derive(Debug, PartialEq, Eq)]
pub struct RunResult {
    pub status: Option<i32>,
    pub out: String,
    pub err: String,
}

impl From<Output> for RunResult {
    fn from(output: Output) -> Self {
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Self { status: output.status.code(), out: text(output.stdout), err: text(output.stderr) }
    }
}

impl RunResult {
    /// Checks the status, and that the stream which goes with it holds every one of `parts`.
    #[track_caller]
    pub fn expect(&self, status: i32, parts: &[&str]) {
        let text = if status < 2 { &self.out } else { &self.err };
        assert_eq!(self.status, Some(status), "{}{}", self.out, self.err);
        for part in parts {
            assert!(text.contains(part), "no {part:?} in:\n{text}");
        }
    }
}
