//! What is not found.

use landgrab::text::Cause;

use super::{inventory, refusal};
use crate::{INFLUENCE, KILANI};

#[track_caller]
fn assert_refused(text: &str, (cause, line, column): (Cause, u32, u32), words: &str) {
    let error = refusal(text);
    assert_eq!((error.cause(), error.line(), error.column()), (cause, line, column), "{error}");
    assert!(error.to_string().contains(words), "{error}");
}

#[test]
fn damage_inside_a_wrapper_is_located_in_the_whole_text() {
    assert_refused("see\n// 2 3 1\n// 1\n// 1..\n// .?.\n", (Cause::Symbol, 5, 5), "expected a cell");
    assert_refused("é = \"2 3 1\\n1\\n1..\\n....\\n\"", (Cause::RowLength, 1, 24), "expected 3 cells in row 2");
    assert_refused("/*\n2 3 1\n1\n1..\n*/\nint x;", (Cause::CutShort, 4, 1), "row 2 of 2, but the input ends");
    assert_refused("// 2 3 1\n// 1\n> 1..\n// ...\n", (Cause::Symbol, 3, 1), "the same marks");
}

#[test]
fn a_stray_mark_inside_a_row_is_damage_beside_any_cell() {
    for (left, right) in [('@', '!'), ('$', '!'), ('@', '$'), ('X', '!'), ('@', 'X')] {
        let text = format!("/*\n1\n4\n2\n..\n.{left}`{right}\n*/");
        assert_refused(&text, (Cause::Symbol, 6, 3), "expected a cell");
    }
}

#[test]
fn a_line_that_could_be_one_more_row_refuses_the_board() {
    for extra in ["..", "1", "11 7 1", ".?....", "1ab...", "\n\n#", "// ...", "\n111\n112\n122"] {
        assert_eq!(refusal(format!("/*\n{KILANI}{extra}\n*/")).cause(), Cause::Surplus, "{extra}");
    }
}

#[test]
fn a_data_set_past_the_count_refuses_the_file() {
    assert_refused(&format!("/*\n{INFLUENCE}{}*/", &INFLUENCE[2..]), (Cause::Surplus, 10, 1), "raise the count");
}

#[test]
fn rows_alone_are_not_taken_from_other_text() {
    assert_refused("> ! .\n> . @\n", (Cause::MissingHeader, 1, 3), "header");
}

#[test]
fn a_test_cut_by_the_judge_says_so() {
    let row = ".#".repeat(50);
    let cut = [
        format!("1000 1000 1\n1\n{}...\n", row.repeat(5)),
        format!("Input\n9 103 1\n1\n{}Output\n5\n", format!("{row}...\n").repeat(4)),
        "Input\n1\n2\n4\n! . . .\n . .…\nOutput\n".to_owned(),
    ];
    for text in cut {
        let error = refusal(&text);
        assert_eq!(error.cause(), Cause::CutByJudge, "{error}");
        assert!(error.to_string().contains("only the start of a large test") && error.to_string().contains("stress"));
    }
    for text in ["3 5 1\n1\n1....\n...", "Input\n3 3 1\n1\n1..\n...\nOutput\n9", "Input\n2 4 1\n1\n1...\n...\nOutput"] {
        assert_ne!(refusal(text).cause(), Cause::CutByJudge, "{text}");
    }
}

#[test]
fn a_text_without_a_board_says_so() {
    let texts =
        ["Meeting\n2026-12-25\nat noon", "2026-12-25", "Year\n2026\n", "2026\nwas good", "int main() {\n}\n", "{}"];
    for text in texts {
        assert_refused(text, (Cause::NoBoard, 1, 1), "found no board in this text");
    }
}

#[test]
fn an_input_that_is_being_typed_keeps_the_readers_refusal() {
    for text in
        ["", "4", "4 6", "4 6 3\n", "Input\n4 6 3\n2", "Input\n1\n3\n", "1 2 1 1 1", "1..", "\"1\";\"2\";\"1\"\n1\n1"]
    {
        assert_eq!(refusal(text), crate::refusal(text), "{text}");
    }
}

/// These would not finish if any part were gone over once for each of its marks, lines or inputs.
#[test]
fn huge_texts_are_looked_through() {
    for unit in ["\"", "' ", "<a", "&", "\\", "1\\n", "/", "ab: 1\n", "Input\nOutput\n", "\"a\",", "\u{85}"] {
        refusal(format!("?\n{}", unit.repeat(200_000)));
    }
    let error = refusal("1 1 1\\n1\\n1\\n".repeat(100_001));
    assert_eq!((error.cause(), &*error.message()), (Cause::Limit, "the text is past the limit of 100000 inputs"));
}

#[test]
fn one_more_row_is_seen_in_spite_of_a_remark() {
    for text in [format!("{KILANI}1..#.. <- this row"), format!("{KILANI}...... // the last row")] {
        assert_refused(&text, (Cause::Surplus, 7, 1), "after 4 rows");
    }
    assert_refused("1 2 2\n1 1\n12\n.# <- this row", (Cause::Surplus, 4, 1), "after 1 row");
    assert_refused(&format!("/*\n{INFLUENCE}. @ . . . is the last of the rows\n*/"), (Cause::Surplus, 10, 1), "after");
}

#[test]
fn an_input_inside_a_sentence_is_not_overlooked() {
    for input in ["1 5 2 1 2 1...2 and it works", "1 5 2 / 1 2 / 1...2.", "(1 2 2 ! . . @) as well"] {
        assert_refused(&format!("I have tried {input}\nthanks"), (Cause::Symbol, 1, 1), "lines of its own");
        assert_eq!(inventory(format!("I have tried {input}\n{KILANI}thanks")).damaged[0].lines, 1..=1);
    }
}

#[test]
fn a_count_after_a_label_must_match() {
    assert_eq!(refusal(format!("Input: 2\n{}thanks", &INFLUENCE[2..])).cause(), Cause::CutShort);
}

#[test]
fn a_long_board_that_lacks_a_row_is_not_blamed_on_the_judge() {
    let rows = format!("1{}\n", ".".repeat(99)).repeat(99);
    assert_eq!(refusal(format!("Input\n100 100 1\n1\n{rows}")).cause(), Cause::CutShort);
}

#[test]
fn a_comment_line_inside_a_header_is_named() {
    for (text, line) in [
        ("# players\n4\n# side\n2\n! .\n. @\n", 3),
        ("/*\nSets\n1\nPlayers\n4\nSide\n2\n! .\n. @\n*/\n", 6),
        ("1\n4\n2\n// board\n! .\n. @\n", 4),
        ("# size\n2 2 2\n# speeds\n1 1\n1.\n.2\n", 3),
        ("2 2 2\n1 1\n# grid\n1.\n.2\n", 3),
    ] {
        let error = refusal(text).to_string();
        assert!(error.contains(&format!("line {line} ")), "{error} in\n{text}");
    }
    // This header is whole, so the number above it is no part of it.
    assert!(!refusal("Test\n7\nInput\n2 2 2\n1 1\n1.\n.?\n").to_string().contains("skipped"));
}

#[test]
fn a_header_with_comments_is_refused_for_its_skipped_line() {
    let rows = "! .\n. @\n";
    for (header, rows) in [
        ("1 // sets\n4 // players\n2 // side\n", rows),
        ("1 // sets\n4 // players\n2\n", rows),
        ("1\n4 // players\n2 // side\n", rows),
        ("4 players\n", rows),
        ("Players: 4\nSide: 2\n", rows),
        ("4//p count\n2//side\n", rows),
        ("Spieler: 4\n", rows),
        ("P = 4, side = 2\n", rows),
        ("2 2 2 // n m p\n1 1\n", "1.\n.2\n"),
        ("3 3 2\n1 1\n", "1.. // top\n...\n..2\n"),
        ("# 4 players, by me\n", rows),
        ("2 // sets\n2\n2\n", "! .\n. @\n2\n1\n!\n"),
        ("2 2 1 // rows, columns\n1 // speed\n", "..\n.#\n"),
        ("2 2 2 // rows, columns\n2\n2\n", "1.\n.2\n"),
        ("1000 2 2 // rows, columns\n1 1\n", "1.\n.2\n"),
        ("2 2 1 // rows, columns\n1 // speed\n", "1. // first row\n.. // second row\n"),
    ] {
        for text in [format!("{header}{rows}"), format!("/*\n{header}{rows}*/")] {
            let error = refusal(&text).to_string();
            assert!(error.contains(", so it was skipped"), "{error} in\n{text}");
        }
    }
    for title in ["Example 4", "4. Example", "2007 regional", "Player 2 wins", "10:31 me", "Seed: 7"] {
        assert_eq!(super::inputs(format!("{title}\n{rows}")), ["1\n2\n2\n! .\n . @\n"]);
    }
}
