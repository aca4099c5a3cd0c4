//! Writing the failing input to a file.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use landgrab::input::Input;
use landgrab::text::printable;

use crate::Failure;

/// Catches a mistyped path before the test rather than after it.
pub fn check_destination<'a>(path: &Path, mut code_files: impl Iterator<Item = &'a Path>) -> Result<(), Failure> {
    let is_code = fs::canonicalize(path)
        .is_ok_and(|real| code_files.any(|file| fs::canonicalize(file).is_ok_and(|file| file == real)));
    let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty());
    if path.is_dir() {
        Err(cannot_save(path, "it is a folder"))
    } else if is_code {
        Err(cannot_save(path, "it is the program under test"))
    } else if folder.is_some_and(|folder| !folder.is_dir()) {
        Err(cannot_save(path, "its folder does not exist"))
    } else {
        Ok(())
    }
}

/// Replaces a file only if the user chose its name.
pub fn save(input: &Input, chosen: Option<&Path>) -> Result<PathBuf, Failure> {
    let text = input.to_string();
    if let Some(path) = chosen {
        return fs::write(path, text).map(|()| path.into()).map_err(|error| cannot_save(path, error));
    }
    let stem = format!("{}-failure", input.game().id());
    let mut path = PathBuf::from(format!("{stem}.in"));
    let mut number = 1;
    while !claim(&path, &text).map_err(|error| cannot_save(&path, error))? {
        number += 1;
        path = format!("{stem}-{number}.in").into();
    }
    Ok(path)
}

/// Whether `path` now holds `text`, because it is new or held just that already.
fn claim(path: &Path, text: &str) -> io::Result<bool> {
    match File::create_new(path) {
        Ok(mut file) => file.write_all(text.as_bytes()).map(|()| true),
        Err(error) if error.kind() == ErrorKind::AlreadyExists || path.exists() => {
            let is_as_long = fs::metadata(path).is_ok_and(|file| file.len() == text.len() as u64);
            Ok(is_as_long && fs::read(path).is_ok_and(|bytes| bytes == text.as_bytes()))
        }
        Err(error) => Err(error),
    }
}

fn cannot_save(path: &Path, cause: impl std::fmt::Display) -> Failure {
    Failure::new(format!("cannot save to {}: {cause}", printable(&path.to_string_lossy())))
}
