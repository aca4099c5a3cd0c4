use std::fmt;

use super::{Place, counted};

/// A way in which a readable text differs from the contest's own format and limits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Departure {
    /// The input was found inside other text.
    InOtherText,
    /// The text gives another answer than the right one.
    OtherAnswer,
    /// A title or label above the board was skipped.
    Title,
    /// A code fence was skipped.
    Fence,
    /// A labelled output below the board was skipped.
    Output,
    /// Everything is on one line.
    OneLine,
    /// An Influence board has no count of data sets.
    NoCount,
    /// An Influence board has no header.
    RowsAlone,
    /// `…` stands for three cells.
    Ellipsis,
    /// A number is written as a power of ten.
    Exponent,
    /// A board is larger than the contest allows.
    LargeBoard,
    /// There are more data sets than the contest allows.
    ManyDataSets,
    /// A Kilani player has no castle.
    NoCastle,

    /// The text starts with a byte-order mark.
    ByteOrderMark,
    /// The text is in UTF-16.
    Utf16,
    /// A line ends with `\r\n` or `\r`.
    LineEnding,
    /// The last line has no ending.
    NoFinalNewline,
    /// A line is blank.
    BlankLine,
    /// A line is indented.
    Indentation,
    /// A line ends with spaces.
    TrailingSpace,
    /// Items are not spaced as in the contest.
    Spacing,
    /// A comma or semicolon separates items.
    Separator,
    /// Items are in quotes.
    Quotes,
    /// A digit, symbol or space is not the ASCII one.
    NotAscii,
    /// A number starts with a zero.
    LeadingZero,
    /// Kilani's speeds are each on a line of their own.
    SpeedsOnOwnLines,
    /// An Influence size line has two sides or the word `square`.
    OtherLayout,
    /// An Influence board has walls.
    Walls,
}

/// A departure from the contest's form, and where it is.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Note {
    departure: Departure,
    place: Place,
    message: String,
    more: u32,
}

impl Note {
    pub(crate) fn new(departure: Departure, place: Place, message: String) -> Self {
        Self { departure, place, message, more: 0 }
    }

    pub(crate) fn move_to(&mut self, place: Place) {
        self.place = place;
    }

    /// What kind of departure this is.
    pub fn departure(&self) -> Departure {
        self.departure
    }

    /// The line, from 1.
    pub fn line(&self) -> u32 {
        self.place.line
    }

    /// The column, in characters from 1.
    pub fn column(&self) -> u32 {
        self.place.column
    }

    /// How many later lines have the same kind of departure and no note of their own.
    pub fn more(&self) -> u32 {
        self.more
    }

    /// Whether something was skipped, inferred or is beyond the contest's limits. The other notes cannot bear on the
    /// answer, and matter only to someone who wants a file exactly in the contest's form.
    pub fn is_worth_telling(&self) -> bool {
        match self.departure {
            Departure::InOtherText
            | Departure::OtherAnswer
            | Departure::Title
            | Departure::Fence
            | Departure::Output
            | Departure::OneLine
            | Departure::NoCount
            | Departure::RowsAlone
            | Departure::Ellipsis
            | Departure::Exponent
            | Departure::LargeBoard
            | Departure::ManyDataSets
            | Departure::NoCastle => true,
            Departure::ByteOrderMark
            | Departure::Utf16
            | Departure::LineEnding
            | Departure::NoFinalNewline
            | Departure::BlankLine
            | Departure::Indentation
            | Departure::TrailingSpace
            | Departure::Spacing
            | Departure::Separator
            | Departure::Quotes
            | Departure::NotAscii
            | Departure::LeadingZero
            | Departure::SpeedsOnOwnLines
            | Departure::OtherLayout
            | Departure::Walls => false,
        }
    }
}

impl fmt::Display for Note {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message)?;
        match self.more {
            0 => Ok(()),
            more => write!(f, " (and {} like it)", counted(more as usize, "more line")),
        }
    }
}

/// Keeps the first few notes of each kind, at most one a line, and counts the rest.
pub(super) struct Notes {
    kept: Vec<Note>,
    most_of_a_kind: u32,
    /// One for each kind that has been met.
    tallies: Vec<Tally>,
}

struct Tally {
    departure: Departure,
    lines: u32,
    last_line: u32,
}

impl Notes {
    pub(super) fn new(most_of_a_kind: u32) -> Self {
        Self { kept: Vec::new(), most_of_a_kind, tallies: Vec::new() }
    }

    /// Calls `message` only for a note that is kept, so a departure on every line costs little.
    pub(super) fn add(&mut self, departure: Departure, place: Place, message: &dyn Fn() -> String) {
        let tally = match self.tallies.iter_mut().find(|tally| tally.departure == departure) {
            Some(tally) => tally,
            None => self.tallies.push_mut(Tally { departure, lines: 0, last_line: 0 }),
        };
        if std::mem::replace(&mut tally.last_line, place.line) == place.line {
            return;
        }
        tally.lines += 1;
        if tally.lines <= self.most_of_a_kind {
            let index = self.kept.partition_point(|note| note.place <= place);
            self.kept.insert(index, Note::new(departure, place, message()));
        }
    }

    pub(super) fn say(&mut self, departure: Departure, place: Place, message: &str) {
        self.add(departure, place, &|| message.to_owned());
    }

    /// The notes in the order of the text.
    pub(super) fn finish(mut self) -> Vec<Note> {
        for tally in &self.tallies {
            if let Some(last) = self.kept.iter_mut().rfind(|note| note.departure == tally.departure) {
                last.more = tally.lines.saturating_sub(self.most_of_a_kind);
            }
        }
        self.kept
    }
}
