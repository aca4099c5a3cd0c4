//! The names that Java demands of a source file.

#[derive(Debug, PartialEq)]
pub struct Names {
    /// The file must be named after its public class.
    pub file: String,
    /// The first top-level class with a `main`, with its package.
    pub main_class: String,
}

pub fn names(source: &str) -> Names {
    let tokens = tokens(source);
    let mut package = String::new();
    let mut class = "Main";
    let mut public = None;
    let mut main = None;
    let mut depth = 0;
    let mut is_public = false;
    for pair in tokens.windows(2) {
        match (depth, pair[0], pair[1]) {
            (_, "{", _) => depth += 1,
            (_, "}", _) => depth -= 1,
            (0, "package", name) => package = format!("{name}."),
            (0, "public", _) => is_public = true,
            (0, "class" | "interface" | "enum" | "record", name) => {
                class = name;
                public = public.or(is_public.then_some(name));
            }
            (1, "void", "main") => main = main.or(Some(class)),
            _ => {}
        }
    }
    let main = main.or(public).unwrap_or(class);
    Names { file: format!("{}.java", public.unwrap_or(main)), main_class: package + main }
}

/// The dotted names and the marks outside comments and literals.
fn tokens(mut source: &str) -> Vec<&str> {
    const SKIPPED: [(&str, &str); 5] = [("//", "\n"), ("/*", "*/"), ("\"\"\"", "\"\"\""), ("\"", "\""), ("'", "'")];
    let is_name = |character: char| character.is_alphanumeric() || "_$.".contains(character);
    let mut tokens = Vec::new();
    while let Some(first) = source.chars().next() {
        if let Some((open, close)) = SKIPPED.iter().find(|(open, _)| source.starts_with(open)) {
            source = after(&source[open.len()..], close, first != '/');
            continue;
        }
        let name = source.find(|character| !is_name(character)).unwrap_or(source.len());
        let (token, rest) = source.split_at(name.max(first.len_utf8()));
        tokens.extend((!first.is_whitespace()).then_some(token));
        source = rest;
    }
    tokens
}

fn after<'a>(text: &'a str, close: &str, has_escapes: bool) -> &'a str {
    let mut rest = text.chars();
    loop {
        if let Some(after) = rest.as_str().strip_prefix(close) {
            return after;
        }
        match rest.next() {
            None => return "",
            Some('\\') if has_escapes => _ = rest.next(),
            Some(_) => {}
        }
    }
}

#[cfg(test)]
mod tests {
    use super::{Names, names};

    #[test]
    fn names_are_found_however_the_source_is_laid_out() {
        for (source, file, main_class) in [
            ("import java.util.*; public class A { void main() {} }", "A.java", "A"),
            ("package p.q;\npublic\nfinal class\nA{void main(){}}", "A.java", "p.q.A"),
            (r#"class B { char c = '{', q = '\''; String s = "\"{//"; } public class A {}"#, "A.java", "A"),
            ("/*\npublic class Old {\n*/ class A { // é { \\\n void main() {} } class B {}", "A.java", "A"),
            ("public class A { public class Inner {} } class B { void main() {} }", "A.java", "B"),
            ("class B { String s = \"\"\"\n\"{\n\"\"\"; } class A { void main() {} }", "A.java", "A"),
            ("} \"unfinished\\", "Main.java", "Main"),
        ] {
            assert_eq!(names(source), Names { file: file.into(), main_class: main_class.into() }, "{source}");
        }
    }
}
