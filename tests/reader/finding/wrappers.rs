//! The ways in which people wrap an input, and the text that they put round it.

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;

/// What stands before the first line, between each two, and after the last.
#[derive(Clone, Copy, Debug)]
pub struct Wrapper(&'static str, &'static str, &'static str);

impl Wrapper {
    pub fn wrap(self, text: &str) -> String {
        let Self(open, joint, close) = self;
        format!("{open}{}{close}\n", text.lines().collect::<Vec<_>>().join(joint))
    }
}

pub const WRAPPERS: [Wrapper; 42] = [
    Wrapper("", "\n", ""),
    Wrapper("// ", "\n// ", ""),
    Wrapper("    //", "\n    //", ""),
    Wrapper("//! ", "\n//! ", ""),
    Wrapper("# ", "\n# ", ""),
    Wrapper("#\n#", "\n#", "\n#"),
    Wrapper("-- ", "\n-- ", ""),
    Wrapper("> ", "\n>\n> ", ""),
    Wrapper("> > ", "\n>> ", ""),
    Wrapper("/*\n", "\n", "\n*/"),
    Wrapper("/* ", "\n * ", " */"),
    Wrapper("/**\n * ", "\n * ", "\n */"),
    Wrapper("<!-- ", "\n", " -->"),
    Wrapper("```", "\n", "```"),
    Wrapper("```text\n", "\n", "\n```"),
    Wrapper("text = \"\"\"", "\n", "\"\"\".strip()"),
    Wrapper("text = '''\\\n", "\n", "\n'''"),
    Wrapper("const text = `", "\n", "`;"),
    Wrapper("auto text = R\"(", "\n", ")\";"),
    Wrapper("let text = r#\"", "\n", "\"#;"),
    Wrapper("let text = \"\\\n    ", "\\n\\\n    ", "\";"),
    Wrapper("run(\"", "\\n", "\\n\")"),
    Wrapper("printf '", "\\r\\n", "' | ./solution"),
    Wrapper("{\"input\": \"", "\\n", "\", \"id\": 3}"),
    Wrapper("{\"code\": \"run(\\\"", "\\\\n", "\\\")\"}"),
    Wrapper("String text = \"", "\\n\" +\n    \"", "\\n\";"),
    Wrapper("char *text = \"", "\\n\"\n    \"", "\";"),
    Wrapper("out << \"", "\" << \"\\n\" << \"", "\";"),
    Wrapper("lines = ['", "', '", "']"),
    Wrapper("lines = [\n    \"", "\",\n    \"", "\",\n]"),
    Wrapper("text.append(\"", "\\n\");\ntext.append(\"", "\\n\");"),
    Wrapper("text = \"", "\\n\";\ntext += \"", "\\n\";"),
    Wrapper("<pre>", "<br />", "</pre>"),
    Wrapper("<pre><div class=\"line\">", "</div><div class=\"line odd\">&nbsp;", "</div></pre>"),
    Wrapper("<p>&gt; <b>", "</b><BR>\n&gt; <b>", "</b></p>"),
    Wrapper("\u{a0}\u{a0}//\u{a0}", "\n\u{a0}\u{a0}//\u{a0}", ""),
    Wrapper("var text = @\"", "\n", "\";"),
    Wrapper("var text = $\"", "\\n", "\";"),
    Wrapper("./solution <<< $'", "\\n", "'"),
    Wrapper("text = (f'", "\\n'\n    f'", "')"),
    Wrapper("| ", "<br>", " | passed |"),
    Wrapper("cat <<EOF\n", "\n", "\nEOF"),
];

const PROSE: [&str; 16] = [
    "this one fails for me:",
    "Any idea why? It's been 3 days...",
    "Sent 25.12.2026 at 10:31",
    "Posted by\n2026-12-25\nRating\n1500\nvotes",
    "Test: 7",
    "Sample input 2",
    "Note\n-----\nPlayer 3 keeps 1 cell.",
    "예제 입력 1 복사",
    "#include <bits/stdc++.h>\n#define N 1005\nusing namespace std;",
    "int dx[] = {0, 1, 0, -1};\nif (s[i][j] == '.' || s[i][j] == '#') continue;",
    "PIECES = \"!@#$\"\nSYMBOLS = ['!', '@', '#', '$']\nprint(\"DATA SET #%d\" % k)",
    "def main():\n    ...\nmain()",
    "banner\n##########\nbanner",
    "Line numbers\n1\n2\n3\n4\n5\nint main() {}",
    "The limits are 1 ≤ n, m ≤ 1000 and $$$1 \\le p \\le 9$$$.",
    "version\n1.2.3\nthanks!!!",
];

pub fn wrapper() -> impl Strategy<Value = Wrapper> {
    select(&WRAPPERS[..])
}

/// Some lines of text that hold no board.
pub fn prose() -> impl Strategy<Value = String> {
    vec(select(&PROSE[..]), 1..4).prop_map(|paragraphs| paragraphs.join("\n") + "\n")
}
