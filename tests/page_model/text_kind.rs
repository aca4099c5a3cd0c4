use landgrab::page_model::reading::{Validation, validate};
use landgrab::page_model::source_code::SourceLanguage::{Cpp, Other, Python};
use landgrab::page_model::text_kind::TextKind;

const BOARD: &str = "1 3 2\n1 1\n1.2\n";
const CPP: &str = "#include <cstdio>\nint main() {\n    puts(\"2 1\");\n}\n";

#[track_caller]
fn assert_kind(text: &str, kind: &TextKind) {
    assert_eq!(&TextKind::of(text), kind, "{text}");
    assert_eq!(&TextKind::of(&text.replace('\n', "\r\n")), kind, "{text}");
}

#[test]
fn only_an_input_with_its_header_is_one() {
    for text in [BOARD, &format!("Why (oh why) does this fail?\n{BOARD}Output\n2 1\n"), &format!("run({BOARD:?})")] {
        assert_kind(text, &TextKind::Input);
    }
    assert_kind(&format!("{BOARD}\n{BOARD}"), &TextKind::Inputs);
    assert_kind(&format!("{BOARD}After a round:\n112\n.#2\n"), &TextKind::Inputs);
    for text in [". . !", "1..\n..2", "1 3 1\n1\n1?..\n", "Verdict: WRONG_ANSWER\nInput\n9 9 1\n1\n1.#...\n"] {
        assert_kind(text, &TextKind::Rows);
    }
    for text in ["12", "1 2 1\n1\n", "6 -3\n", "DATA SET #1\n2\n2"] {
        assert_kind(text, &TextKind::Output);
    }
    for text in ["", "ans = [2, 1]", "Done. 6 3", "Case #1: 6 3"] {
        assert_kind(text, &TextKind::Other);
    }
}

#[test]
fn brackets_do_not_make_a_verdict_a_program() {
    let verdict = format!("Input\n{BOARD}Output\n2 1\nAnswer\n2 1\nChecker Log\nok 2 number(s): \"2 1\"\n");
    assert_kind(&verdict, &TextKind::Verdict);
    assert_kind(&format!("Submission 17\nSource\n{CPP}{verdict}"), &TextKind::Verdict);
    assert_kind(&format!("/*\n{verdict}*/\n{CPP}"), &TextKind::Program { language: Some(Cpp), has_input: true });
}

#[test]
fn a_programs_language_is_named_only_without_doubt() {
    for (code, language) in [
        (CPP, Some(Cpp)),
        ("// mine\n  # include\"all.h\"\n", Some(Cpp)),
        ("import sys, os\n", Some(Python)),
        ("# mine\nfrom collections import deque\n", Some(Python)),
        ("STEPS = 4\nn, m, p = map(int, input().split())\n", Some(Python)),
        ("def main() -> None:\n    pass\n", Some(Python)),
        ("print(2, 1)\n", None),
        ("import java.util.*;\npublic class Main {\n}\n", Some(Other)),
        ("use std::io;\nfn main() {}\n", Some(Other)),
        ("package main\nimport \"fmt\"\n", None),
    ] {
        assert_kind(code, &TextKind::Program { language, has_input: false });
        for text in [format!("{code}/*\n{BOARD}*/\n"), format!("\"\"\"\n{BOARD}\"\"\"\n{code}")] {
            assert_kind(&text, &TextKind::Program { language, has_input: true });
        }
    }
}

#[test]
fn an_editorial_that_quotes_a_program_is_its_inputs() {
    let editorial = format!("# Kilani\n\nTake this:\n```\n{BOARD}```\nand this:\n```\n{BOARD}```\n```cpp\n{CPP}```\n");
    assert_kind(&editorial, &TextKind::Inputs);
}

#[test]
fn a_link_is_known_alone_or_as_embedded() {
    for fragment in ["board=1%203%201%0A1%0A1..", "v1=eJw-_A", "v12=x", "learn=kilani/3", "puzzle=influence/12"] {
        for (before, after) in [
            ("", ""),
            (" http://localhost:8080/?embed", "\n"),
            ("<file:///a/landgrab.html", ">"),
            ("“https://example.org/", "”"),
            ("<iframe title=\"Kilani board\" allowfullscreen src=\"https://example.org/?a&amp;b", "\"></iframe>"),
        ] {
            assert_kind(&format!("{before}#{fragment}{after}"), &TextKind::Link { fragment: fragment.to_owned() });
        }
    }
    for text in ["https://example.org/#top", "#v=1", "see http://a/#v1=x", "http://a/#v1=x fails"] {
        assert_kind(text, &TextKind::Other);
    }
}

#[test]
fn the_examples_in_a_saved_page_are_not_its_board() {
    let page = format!("{}<script>run({BOARD:?})</script>", include_str!("../../index.html"));
    let exported = page.replace("</title>", "</title><meta name=\"landgrab-board\" content=\"v1=eJw\">");
    assert_kind(&page, &TextKind::Page { fragment: None });
    assert_kind(&exported, &TextKind::Page { fragment: Some("v1=eJw".to_owned()) });
    for text in [page, exported] {
        let Validation::Refused { refusal } = validate(&text, None) else { panic!("accepted") };
        assert_eq!(refusal.message, "expected a board, found a saved copy of Landgrab's page");
    }
}
