//! Texts that mean the same as a clean file.

use landgrab::input::read::add_kilani_header;
use landgrab::text::{Departure, decode};

use crate::{INFLUENCE, KILANI, accepted, utf16};

/// `text` is read as `clean`, and the user is told of exactly `told`.
#[track_caller]
fn assert_reads_as(text: impl AsRef<[u8]>, clean: &str, told: &[Departure]) {
    let reading = accepted(&text);
    assert_eq!(reading.input.to_string(), clean);
    let notes = reading.notes.iter().filter(|note| note.is_worth_telling());
    assert_eq!(notes.map(landgrab::text::Note::departure).collect::<Vec<_>>(), told);
    assert_eq!(accepted(decode(text.as_ref())).input, reading.input);
}

#[track_caller]
fn assert_both_games<T: AsRef<[u8]>>(told: &[Departure], change: impl Fn(&str) -> T) {
    for clean in [KILANI, INFLUENCE] {
        assert_reads_as(change(clean), clean, told);
    }
}

/// Each line's numbers or cells, joined by `gap` and put between `open` and `close`.
fn respaced(clean: &str, open: &str, gap: &str, close: &str) -> String {
    let respace = |line: &str| {
        let items: Vec<_> = if line.contains('.') {
            line.replace(' ', "").chars().map(String::from).collect()
        } else {
            line.split(' ').map(String::from).collect()
        };
        format!("{open}{}{close}\n", items.join(gap))
    };
    clean.lines().map(respace).collect()
}

#[test]
fn line_endings_blank_lines_and_indentation() {
    for ending in ["\r\n", "\r", "\n\n", "\r\r\n", "  \n \t\n", "\n\t   ", "\n,,,\n", "\n\x0c"] {
        assert_both_games(&[], |clean| clean.replace('\n', ending));
    }
    assert_both_games(&[], |clean| format!("\n\n{}", clean.trim_end()));
}

#[test]
fn encodings() {
    assert_both_games(&[], |clean| format!("\u{feff}{clean}"));
    for unit in [u16::to_le_bytes, u16::to_be_bytes] {
        for mark in ["", "\u{feff}"] {
            assert_both_games(&[], |clean| utf16(&format!("{mark}{clean}"), unit));
            assert_both_games(&[Departure::Title], |clean| utf16(&format!("{mark}样例输入 🎲\r\n{clean}"), unit));
        }
    }
    let western_windows = b"Entr\xe9e\n1\xa04\xa01\n1\n1\x85\n";
    assert_reads_as(western_windows, "1 4 1\n1\n1...\n", &[Departure::Title, Departure::Ellipsis]);
}

#[test]
fn stray_zero_bytes_do_not_make_utf16() {
    for text in ["6 3\0\n", "6 3\n\0\0\0\0\0\0"] {
        assert_eq!(decode(text.as_bytes()), text);
    }
}

#[test]
fn separators_and_quotes() {
    for gap in [" ", "   ", "\t", "\t\t", ",", ", ", ";", "\u{a0}", "\u{3000}", "，", " \u{200b}"] {
        assert_both_games(&[], |clean| respaced(clean, "", gap, ""));
    }
    for (open, gap, close) in [("\"", "\",\"", "\""), ("\"", " ", "\""), (",", ",", ",,"), ("\"", "\";\"", "\";\"\"")] {
        assert_both_games(&[], |clean| respaced(clean, open, gap, close));
    }
    assert_reads_as(INFLUENCE.replace(' ', ""), INFLUENCE, &[]);
}

#[test]
fn full_width_characters() {
    let widen = |c: char| if c.is_ascii_graphic() { char::from_u32(u32::from(c) + 0xfee0).unwrap() } else { c };
    assert_both_games(&[], |clean| clean.chars().map(widen).collect::<String>());
    assert_both_games(&[], |clean| clean.replace('.', "。"));
}

#[test]
fn ellipses() {
    assert_reads_as(KILANI.replace("...", "…"), KILANI, &[Departure::Ellipsis]);
    assert_reads_as(INFLUENCE.replace(' ', "").replace("...", "…"), INFLUENCE, &[Departure::Ellipsis]);
}

#[test]
fn speeds() {
    let clean = "1 3 3\n1000000000 250 1\n123\n";
    assert_reads_as("1 3 3\n1e9 2.5E+02 01\n123\n", clean, &[Departure::Exponent]);
    assert_reads_as("1 3 3\n10^9\n250\n1\n123\n", clean, &[Departure::Exponent]);
    assert_reads_as("1,3,3\n1000000000,250,1\n1,2,3\n", clean, &[]);
}

#[test]
fn rows_of_digits_are_rows() {
    for clean in ["2 2 2\n12 21\n12\n21\n", "3 1 2\n2 1\n1\n.\n2\n", "1 1 1\n1\n1\n", "1 3 1\n111\n111\n"] {
        assert_reads_as(clean, clean, &[]);
        assert_reads_as(clean.replace('\n', " "), clean, &[Departure::OneLine]);
    }
    assert_reads_as("2 1 2\n2\n1\n1\n2\n", "2 1 2\n2 1\n1\n2\n", &[]);
    assert_reads_as("2 2 2\n1 2\n2 1\n1 1\n", "2 2 2\n1 2\n21\n11\n", &[]);
}

#[test]
fn titles_and_fences() {
    for title in
        ["Input", "# Test 3 (wrong answer)", "예제 입력 1 복사", "sep=;", "Square board", "Examples\nInput\nCopy"]
    {
        assert_both_games(&[Departure::Title], |clean| format!("{title}\n{clean}"));
    }
    for (open, close) in [("```", "```"), ("```text", "```"), ("  ~~~~ c++", "~~~~")] {
        assert_both_games(&[Departure::Fence], |clean| format!("{open}\n{clean}{close}\n"));
    }
}

#[test]
fn labelled_outputs() {
    let outputs = [
        "Output\n11 7 1",
        "Sample Output:\nDATA SET #1\n5\n13\n7",
        "Output\nCopy\n11 7 1",
        "### Expected output\n1 2 3\nMy answer:\n1 2 4",
        "output: 11 7 1",
        "예제 출력 1\n11 7 1",
        "Выходные данные\n11 7 1",
    ];
    for output in outputs {
        assert_both_games(&[Departure::Output], |clean| format!("{clean}{output}\n"));
    }
}

#[test]
fn one_line() {
    let told = [Departure::OneLine];
    assert_both_games(&told, |clean| clean.replace('\n', " "));
    assert_both_games(&told, |clean| respaced(clean, "", ",", "").replace('\n', ","));
    assert_reads_as("2 2 1 . 3 2 .# #.", "2\n2\n1\n.\n3\n2\n. #\n # .\n", &told);
    assert_reads_as("1 2 1 1 . #", "1 2 1\n1\n.#\n", &[Departure::OneLine, Departure::NoCastle]);
    let told = [Departure::Title, Departure::OneLine, Departure::Output];
    assert_both_games(&told, |clean| format!("Input\n{}\nOutput\n1 2 3", clean.replace('\n', " ")));
}

#[test]
fn influence_without_its_count() {
    assert_reads_as(&INFLUENCE[2..], INFLUENCE, &[Departure::NoCount]);
    assert_reads_as("2\n2\n! X\n. @\n", "1\n2\n2\n! X\n . @\n", &[Departure::NoCount]);
}

#[test]
fn influence_as_rows_alone() {
    let told = [Departure::RowsAlone];
    assert_reads_as(&INFLUENCE[6..], INFLUENCE, &told);
    assert_reads_as("!", "1\n2\n1\n!\n", &told);
    assert_reads_as("..\n.$\n", "1\n4\n2\n. .\n . $\n", &told);
    assert_reads_as("#.\n..\n", "1\n3\n2\n# .\n . .\n", &told);
    assert_reads_as("..\n..\nOutput\n4\n4\n", "1\n2\n2\n. .\n . .\n", &[Departure::RowsAlone, Departure::Output]);
    assert_eq!(accepted("..\n.$\n").notes[0].to_string(), "no header: read as a 2×2 Influence board for 4 players");
}

#[test]
fn other_layouts() {
    assert_reads_as("1\n2\n1 3 Square\n!X@\n", "1\n2\n1 3 square\n! X @\n", &[]);
    assert_reads_as("1\n2\n2 2\nXX\n!@\n", "1\n2\n2\nX X\n ! @\n", &[]);
    assert_reads_as("1\n2\n1 square\nX\n", "1\n2\n1 square\nX\n", &[]);
}

#[test]
fn a_flood_of_departures_makes_one_note_of_each_kind() {
    let notes = accepted(format!("{}{KILANI}", "A title\n\n".repeat(50_000))).notes;
    let notes: Vec<_> = notes.iter().map(ToString::to_string).collect();
    let more = "(and 49999 more lines like it)";
    assert_eq!(notes, [format!("skipped the title “A title” {more}"), format!("a blank line {more}")]);
}

#[test]
fn kilani_rows_can_be_given_a_header() {
    assert_eq!(add_kilani_header("1..\n..3").unwrap(), "2 3 3\n1 1 1\n1..\n..3");
    assert_eq!(add_kilani_header("12\n21\n#.\n").unwrap(), "3 2 2\n1 1\n12\n21\n#.\n");
    assert_eq!(add_kilani_header("1 2\n. .\n").unwrap(), "2 2 2\n1 1\n1 2\n. .\n");
    assert_eq!(add_kilani_header("Map\r\n```\r\n.1\r\n```").unwrap(), "Map\r\n```\r\n1 2 1\n1\n.1\r\n```");
    for other in [KILANI, &INFLUENCE[6..], "", "1..\n..\n", "1.?\n...\n", "3 3 2\n1..\n...\n..2\n", "!.\n"] {
        assert_eq!(add_kilani_header(other), None, "{other}");
    }
}
