//! Telling source code from other text, by lines that only code has.

use serde::Serialize;

/// A solution is no longer than this, so a large board is not looked through.
const SAMPLE_BYTES: usize = 256 << 10;

const DECLARATIONS: [&str; 8] = ["#define ", "#pragma ", "#!/", "package ", "public class ", "fn ", "func ", "fun "];
const CALLS: [&str; 6] = ["main(", "input(", "print(", "stdin.read", "open(0)", "require("];
/// How lines start in Java, C#, Rust, Go and Kotlin.
const OTHER_LANGUAGES: [&str; 7] =
    ["import java.", "public class ", "public static void ", "using System;", "fn main(", "func main(", "fun main("];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum SourceLanguage {
    Cpp,
    Python,
    /// One that the page cannot run, such as Java.
    Other,
}

impl SourceLanguage {
    /// Only where the code leaves no doubt.
    pub fn of(text: &str) -> Option<Self> {
        if lines(text).any(is_include) {
            Some(Self::Cpp)
        } else if lines(text).any(is_python) {
            Some(Self::Python)
        } else {
            lines(text).any(is_other_language).then_some(Self::Other)
        }
    }
}

pub fn has_code(text: &str) -> bool {
    lines(text).any(is_code)
}

/// Whether code comes first, comments aside. An editorial or a judge's page may quote a program, but starts with prose.
pub fn starts_with_code(text: &str) -> bool {
    let mut rest = sample(text).trim_start();
    while let Some(below) = after_comment(rest) {
        rest = below.trim_start();
    }
    lines(rest).next().is_some_and(|line| is_code(line) || is_assignment(line))
}

fn sample(text: &str) -> &str {
    text[..text.floor_char_boundary(SAMPLE_BYTES)].trim_start_matches('\u{feff}')
}

fn lines(text: &str) -> impl Iterator<Item = &str> {
    sample(text).split(['\n', '\r']).map(str::trim)
}

fn after_comment(text: &str) -> Option<&str> {
    let comments = [("/*", "*/"), ("\"\"\"", "\"\"\""), ("'''", "'''"), ("//", "\n"), ("#", "\n")];
    let (inside, close) = comments.iter().find_map(|(open, close)| Some((text.strip_prefix(open)?, close)))?;
    let (comment, below) = inside.split_once(close)?;
    let is_directive = text.starts_with('#') && is_code(&text[..=comment.len()]);
    (!is_directive).then_some(below)
}

fn is_code(line: &str) -> bool {
    let is_statement = line.starts_with(|first: char| first.is_ascii_lowercase())
        && line.ends_with([';', '{', '}'])
        && line.contains(' ')
        && line.contains(['(', '=', ':', '.']);
    is_include(line)
        || is_python(line)
        || is_statement
        || DECLARATIONS.iter().any(|start| line.starts_with(start))
        || CALLS.iter().any(|call| line.contains(call))
}

fn is_include(line: &str) -> bool {
    let header = line.strip_prefix('#').and_then(|directive| directive.trim_start().strip_prefix("include"));
    header.is_some_and(|header| header.trim_start().starts_with(['<', '"']))
}

fn is_python(line: &str) -> bool {
    let is_import = line.strip_prefix("import ").and_then(|names| names.split([',', '#']).next()).is_some_and(is_name);
    let module = line.strip_prefix("from ").and_then(|rest| rest.split_once(" import "));
    is_import
        || module.is_some_and(|(module, _)| is_name(module))
        || (line.starts_with("def ") && line.contains('(') && line.ends_with(':'))
        || ["map(int,", "map(int ,", "int(input())"].iter().any(|call| line.contains(call))
}

fn is_other_language(line: &str) -> bool {
    OTHER_LANGUAGES.iter().any(|start| line.starts_with(start))
}

fn is_assignment(line: &str) -> bool {
    line.split_once('=').is_some_and(|(names, _)| names.split(',').all(is_name))
}

fn is_name(text: &str) -> bool {
    let name = text.trim();
    !name.is_empty() && name.chars().all(|character| character.is_alphanumeric() || character == '_')
}
