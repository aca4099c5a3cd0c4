//! What a recorder writes. The user's code runs beside it, so nothing in a log is trusted.
//!
//! | Line                   | Says                                                                              |
//! | ---------------------- | --------------------------------------------------------------------------------- |
//! | `v y=0 x=1`            | The variables from here on, innermost first                                       |
//! | `r 16 grid 0,1 '46`    | Line 16 read `grid[0][1]` and found `'.'`                                         |
//! | `w 17 grid 0,-1=4 2`   | Line 17 set `grid[0][-1]`, which is `grid[0][4]`, to 2                            |
//! | `t 17 grid 1,4 2`      | That write changed this element too, since the two rows are one list              |
//! | `s 0 grid 0,2 0`       | The element was seen to hold this: from the start, or after a change of the whole |
//! | `c 17 250`             | A statement of line 17 ran 250 times                                              |
//! | `b 9`                  | Line 9 clears or copies a whole array                                             |
//! | `l 12 400 9000`        | The loop of line 12 last went round 400 times, during 9,000 statements            |
//! | `e 16`                 | The last line that ran                                                            |
//! | `cut`                  | There were more events than a log holds                                           |
//!
//! In a name, `[]` shows where the indices go if a field follows them, and `[,]` that they are one key.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt;
use std::rc::Rc;

use crate::text::printable;

pub const MAX_EVENTS: usize = 200_000;
const MAX_RANK: usize = 4;
const MAX_NAME_BYTES: usize = 80;
const MAX_VARIABLES: usize = 40;
const MAX_LINE: u32 = 1 << 18;

#[derive(Debug, Default)]
pub struct Log {
    pub events: Vec<Event>,
    /// For each line, how often its busiest statement ran.
    pub counts: BTreeMap<u32, u64>,
    pub bulk_lines: BTreeSet<u32>,
    pub loops: Vec<Loop>,
    pub last_line: Option<u32>,
    pub is_cut: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Read,
    Write,
    Twin,
    Seen,
}

#[derive(Debug)]
pub struct Event {
    pub kind: Kind,
    pub line: u32,
    pub array: Array,
    pub indices: Vec<Index>,
    pub value: Value,
    pub variables: Rc<[(Rc<str>, Value)]>,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Array {
    name: Rc<str>,
    pub rank: usize,
}

/// The two differ where Python counts a negative index from the end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Index {
    pub written: i64,
    pub actual: i64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Value {
    Number(i64),
    Character(char),
    Word(&'static str),
    /// `?`: neither a number nor a character.
    Other,
    /// `!`: the array has no such element.
    OutOfBounds,
}

#[derive(Clone, Copy, Debug)]
pub struct Loop {
    pub line: u32,
    pub passes: u64,
    pub statements: u64,
}

impl Log {
    /// None if any line is malformed or past a limit, or if there is none: such a log was lost.
    pub fn parse(text: &str) -> Option<Self> {
        let mut log = Self::default();
        let mut names = BTreeMap::new();
        let mut name = |text| {
            let is_short = (1..=MAX_NAME_BYTES).contains(&str::len(text));
            is_short.then(|| Rc::clone(names.entry(text).or_insert_with(|| Rc::<str>::from(printable(text)))))
        };
        let line_number = |text: &str| text.parse().ok().filter(|line| *line <= MAX_LINE);
        let mut variables: Rc<[_]> = Rc::new([]);
        for entry in text.lines() {
            match entry.splitn(MAX_VARIABLES + 2, ' ').collect::<Vec<_>>()[..] {
                ["v", ref pairs @ ..] if pairs.len() <= MAX_VARIABLES => {
                    let pairs = pairs.iter().map(|pair| pair.split_once('='));
                    variables =
                        pairs.map(|pair| Some((name(pair?.0)?, Value::parse(pair?.1)?))).collect::<Option<_>>()?;
                }
                ["c", line, count] => {
                    let most = log.counts.entry(line_number(line)?).or_default();
                    *most = count.parse::<u64>().ok()?.max(*most);
                }
                ["b", line] => log.bulk_lines.extend([line_number(line)?]),
                ["l", line, passes, statements] => log.loops.push(Loop {
                    line: line_number(line)?,
                    passes: passes.parse().ok()?,
                    statements: statements.parse().ok()?,
                }),
                ["e", line] => log.last_line = Some(line_number(line)?),
                ["cut"] => log.is_cut = true,
                // One more, for the access at which a run crashed.
                [kind, line, array, indices, value] if log.events.len() <= MAX_EVENTS => {
                    let indices: Vec<_> = indices.split(',').map(Index::parse).collect::<Option<_>>()?;
                    let rank = Some(indices.len()).filter(|rank| (2..=MAX_RANK).contains(rank))?;
                    log.events.push(Event {
                        kind: Kind::parse(kind)?,
                        line: line_number(line)?,
                        array: Array { name: name(array)?, rank },
                        indices,
                        value: Value::parse(value)?,
                        variables: Rc::clone(&variables),
                    });
                }
                _ => return None,
            }
        }
        (!text.is_empty()).then_some(log)
    }
}

impl Kind {
    fn parse(text: &str) -> Option<Self> {
        Some(match text {
            "r" => Self::Read,
            "w" => Self::Write,
            "t" => Self::Twin,
            "s" => Self::Seen,
            _ => return None,
        })
    }
}

impl Index {
    fn parse(text: &str) -> Option<Self> {
        let (written, actual) = text.split_once('=').unwrap_or((text, text));
        Some(Self { written: written.parse().ok()?, actual: actual.parse().ok()? })
    }
}

impl Value {
    fn parse(text: &str) -> Option<Self> {
        const WORDS: [&str; 7] = ["true", "false", "True", "False", "None", "inf", "-inf"];
        Some(match (text, text.strip_prefix('\'')) {
            ("?", _) => Self::Other,
            ("!", _) => Self::OutOfBounds,
            (_, Some(code)) => match code.parse().ok()? {
                code @ 0x20..0x7f => Self::Character(char::from(code as u8)),
                code => Self::Number(code),
            },
            _ => {
                WORDS.into_iter().find(|&word| word == text).map(Self::Word).or(text.parse().ok().map(Self::Number))?
            }
        })
    }

    pub fn number(self) -> Option<i64> {
        match self {
            Self::Number(number) => Some(number),
            Self::Character(character) => Some(u32::from(character).into()),
            Self::Word("true" | "True") => Some(1),
            Self::Word("false" | "False") => Some(0),
            Self::Word(_) | Self::Other | Self::OutOfBounds => None,
        }
    }
}

impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Number(number) => number.fmt(f),
            Self::Character(character) => write!(f, "'{character}'"),
            Self::Word(word) => f.write_str(word),
            Self::Other | Self::OutOfBounds => f.write_str("…"),
        }
    }
}

impl Array {
    /// As the program would write it, with these in the brackets.
    pub fn subscripted(&self, indices: &[String]) -> String {
        if let Some((name, field)) = self.name.split_once("[,]") {
            return format!("{name}[{}]{field}", indices.join(", "));
        }
        let (name, field) = self.name.split_once("[]").unwrap_or((&self.name, ""));
        format!("{name}[{}]{field}", indices.join("]["))
    }
}

impl fmt::Display for Array {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.name.replace("[,]", "").replace("[]", "[·][·]"))
    }
}

impl Event {
    pub fn variable(&self, name: &str) -> Option<Value> {
        self.variables.iter().find(|(own, _)| **own == *name).map(|&(_, value)| value)
    }

    pub fn element(&self) -> String {
        self.array.subscripted(&self.indices.iter().map(|index| index.written.to_string()).collect::<Vec<_>>())
    }

    /// Completes "Line 17 …".
    pub fn describe(&self) -> String {
        let element = self.element();
        match (self.kind, self.value) {
            (Kind::Write, Value::OutOfBounds) => format!("wrote to {element}, which is out of bounds"),
            (_, Value::OutOfBounds) => format!("read {element}, which is out of bounds"),
            (Kind::Write, Value::Other) => format!("set {element}"),
            (Kind::Write, value) => format!("set {element} = {value}"),
            (Kind::Twin, value) => format!("changed {element} to {value} too, since the rows are one list"),
            (Kind::Read | Kind::Seen, Value::Other) => format!("read {element}"),
            (Kind::Read | Kind::Seen, value) => format!("read {element}, found {value}"),
        }
    }

    /// Whether two runs did the same here, whatever their variables.
    pub fn is_like(&self, other: &Self) -> bool {
        (self.kind, self.line, &self.indices, self.value) == (other.kind, other.line, &other.indices, other.value)
    }
}
