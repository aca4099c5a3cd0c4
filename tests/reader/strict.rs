//! What `validate` lists.

use landgrab::input::read::departures;
use landgrab::text::Departure::{self, *};

use crate::{KILANI, utf16};

fn listed(text: impl AsRef<[u8]>) -> Vec<(Departure, u32, u32)> {
    departures(text.as_ref(), None).unwrap().iter().map(|note| (note.departure(), note.line(), note.column())).collect()
}

#[test]
fn each_departure_has_its_place() {
    let cases = [
        ("Input\n1 2 1\n1\n1.\n", Title, 1, 1),
        ("1 2 1\n1\n1.\n```\n", Fence, 4, 1),
        ("1 2 1\n1\n1.\nOutput\n2\n", Output, 4, 1),
        ("1 2 1 1 1.\n", OneLine, 1, 1),
        ("2\n1\n.\n", NoCount, 1, 1),
        (".\n", RowsAlone, 1, 1),
        ("1 4 1\n1\n1…\n", Ellipsis, 3, 2),
        ("1 2 1\n1e9\n1.\n", Exponent, 2, 1),
        ("1 2 2\n1 1\n1.\n", NoCastle, 1, 1),
        ("\u{feff}1 2 1\n1\n1.\n", ByteOrderMark, 1, 1),
        ("1 2 1\n1\n1.\r\n", LineEnding, 3, 3),
        ("1 2 1\r1\n1.\n", LineEnding, 1, 6),
        ("1 2 1\n1\n1.", NoFinalNewline, 3, 3),
        ("1 2 1\n1\n1.\n\n", BlankLine, 4, 1),
        ("1 2 1\n1\n 1.\n", Indentation, 3, 1),
        ("1\n 2\n1\n.\n", Indentation, 2, 1),
        ("1 2 1\n1 \n1.\n", TrailingSpace, 2, 2),
        ("1 2\t1\n1\n1.\n", Spacing, 1, 4),
        ("1 2 1\n1\n1 .\n", Spacing, 3, 2),
        ("1\n2\n2\n! .\n .@\n", Spacing, 5, 2),
        ("1\n2\n2\n!,.\n. @\n", Separator, 4, 2),
        ("1 2 1\n1\n\"1.\"\n", Quotes, 3, 1),
        ("1\n2\n2\n!\u{a0}.\n. @\n", NotAscii, 4, 2),
        ("1 02 1\n1\n1.\n", LeadingZero, 1, 3),
        ("1 2 2\n1\n1\n12\n", SpeedsOnOwnLines, 2, 1),
        ("1\n2\n1 1\n.\n", OtherLayout, 3, 1),
        ("1\n2\n1 square\n.\n", OtherLayout, 3, 1),
        ("1\n2\n2\n! .\n . X\n", Walls, 5, 4),
        (&format!("101\n{}", "2\n1\n.\n".repeat(101)), ManyDataSets, 1, 1),
        (&format!("1\n2\n27\n{}", format!("{}\n", ". ".repeat(27)).repeat(27)), LargeBoard, 3, 1),
    ];
    for (text, departure, line, column) in cases {
        assert_eq!(listed(text), [(departure, line, column)], "{text:?}");
    }
    assert_eq!(listed(utf16(KILANI, u16::to_le_bytes)), [(Utf16, 1, 1)]);
}

#[test]
fn influence_rows_may_carry_extra_whitespace() {
    assert_eq!(listed("1\n2\n2\n\t!   . \n.\t@\n"), []);
}

#[test]
fn a_flood_is_cut_short_and_counted() {
    let notes = departures(format!("500 1 1\r\n1\r\n{}", "1\r\n".repeat(500)).as_bytes(), None).unwrap();
    assert_eq!(notes.iter().map(landgrab::text::Note::line).collect::<Vec<_>>(), (1..=20).collect::<Vec<_>>());
    assert_eq!(notes[18].to_string(), "the line ends with CR LF, not LF");
    assert_eq!(notes[19].to_string(), "the line ends with CR LF, not LF (and 482 more lines like it)");
}
