//! Building C and C++ as the judges do, whichever system and compiler this is.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::{fs, io};

use super::resources::STACK_BYTES;
use super::tools::Tool;

/// All of a compiler's command but its standard, its optimisation and its output.
pub struct Compiler {
    name: &'static str,
    arguments: Vec<OsString>,
}

impl Compiler {
    /// Writes what the build needs into `folder`, in which the compiler is to run.
    pub fn prepare(tool: &Tool, source: &Path, folder: &Path) -> io::Result<Self> {
        fs::create_dir(folder.join("bits"))?;
        fs::write(folder.join("bits/stdc++.h"), include_str!("stdc++.h"))?;
        // `char` is unsigned on ARM. The folder is searched last, so it gives only what the compiler lacks.
        let common = ["-DONLINE_JUDGE", "-DBOJ", "-fsigned-char", "-idirafter", "."];
        let mut arguments: Vec<OsString> = common.map(OsString::from).into();
        match portable_copy(source, folder)? {
            Some(copy) => arguments.extend(["-iquote".into(), source.with_file_name("").into(), copy.into()]),
            None => arguments.push(source.into()),
        }
        arguments.extend(system_flags(&tool.version).into_iter().map(OsString::from));
        Ok(Self { name: tool.name, arguments })
    }

    pub fn command(&self, flags: &[&str], output: &Path) -> Vec<OsString> {
        let first = [self.name].into_iter().chain(flags.iter().copied()).map(OsString::from);
        first.chain(self.arguments.iter().cloned()).chain(["-o".into(), output.into()]).collect()
    }
}

fn system_flags(version: &str) -> Vec<String> {
    let int64 = "-D__int64=long long".into();
    if cfg!(windows) && version.contains("msvc") {
        vec![format!("-Wl,/STACK:{STACK_BYTES}")]
    } else if cfg!(windows) {
        // Otherwise the program may load another compiler's libstdc++ from the PATH.
        vec![format!("-Wl,--stack={STACK_BYTES}"), "-static".into()]
    } else if cfg!(target_os = "macos") {
        // The limit that a process can be given there is 64 MB.
        vec![int64, format!("-Wl,-stack_size,{STACK_BYTES:#x}")]
    } else {
        vec![int64, "-lm".into()]
    }
}

/// A copy without Windows' formats, if the source has any. Errors still name the source, and show its lines.
fn portable_copy(source: &Path, folder: &Path) -> io::Result<Option<PathBuf>> {
    let code = fs::read(source)?;
    let code = code.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&code);
    let portable = with_portable_formats(code);
    if cfg!(windows) || portable == code {
        return Ok(None);
    }
    let copy = folder.join("portable").with_extension(source.extension().unwrap_or_default());
    let name = source.to_string_lossy().replace('\\', "\\\\").replace('"', "\\\"");
    fs::write(&copy, [format!("#line 1 \"{name}\"\n").into_bytes(), portable].concat())?;
    Ok(Some(copy))
}

/// Turns `%I64d`, which Codeforces long asked for and glibc reads as 32 bits, into `%lld`, within strings only.
fn with_portable_formats(code: &[u8]) -> Vec<u8> {
    let mut result = Vec::new();
    let mut quote = None;
    let mut is_in_format = false;
    let mut rest = code;
    while let Some(&byte) = rest.first() {
        let (taken, given) = match (quote, rest) {
            (Some(b'"'), [b'I', b'6', b'4', ..]) if is_in_format => (3, b"ll".as_slice()),
            (Some(_), [b'\\', _, ..] | [b'%', b'%', ..]) => (2, &rest[..2]),
            _ => (1, &rest[..1]),
        };
        is_in_format = taken == 1 && (byte == b'%' || (is_in_format && b"0123456789-+*.".contains(&byte)));
        quote = match (quote, byte) {
            (None, b'"' | b'\'') => Some(byte),
            _ if byte == b'\n' || quote == Some(byte) => None,
            _ => quote,
        };
        result.extend_from_slice(given);
        rest = &rest[taken..];
    }
    result
}

/// A compiler's error for a source that the linker found no `main` in, at the function that was probably meant.
pub fn missing_main(errors: &str, source: &Path) -> Option<String> {
    ["reference to `main'", "reference to `WinMain", "\"_main\"", "symbol: main"]
        .iter()
        .find(|sign| errors.contains(**sign))?;
    let code = String::from_utf8_lossy(&fs::read(source).ok()?).into_owned();
    let is_like_main = |line: &str| {
        let words: Vec<_> = line.split('(').next().unwrap_or("").split_whitespace().collect();
        matches!(words[..], [_, name] if line.contains('(') && name.len() <= 5
            && "main".chars().filter(|&letter| name.to_lowercase().contains(letter)).count() >= 3)
    };
    let lines = (1..).zip(code.lines());
    let (number, line) =
        lines.clone().filter(|(_, line)| is_like_main(line)).last().or(lines.last()).unwrap_or((1, ""));
    Some(format!("{}:{number}: error: the program has no function named main\n{line}", source.display()))
}

#[cfg(test)]
mod tests {
    #[test]
    fn only_formats_in_strings_are_rewritten() {
        let code = r#"n%I64d; c = '"'; scanf("%I64d\"%*I64u", "100%%I64d I64d"); printf("%-5I64d")"#;
        let portable = r#"n%I64d; c = '"'; scanf("%lld\"%*llu", "100%%I64d I64d"); printf("%-5lld")"#;
        assert_eq!(String::from_utf8(super::with_portable_formats(code.as_bytes())).unwrap(), portable);
    }
}
