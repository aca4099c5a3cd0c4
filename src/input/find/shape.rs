//! What a line looks like, before anyone knows whether it belongs to an input.

use crate::grid::Player;
use crate::input::ALPHABETS;
use crate::kilani;
use crate::text::{Line, number, starts_with_sign};

/// Only this much of a line is examined, which is enough to tell its shape.
const SAMPLE_BYTES: usize = 16 << 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LineShape {
    Blank,
    /// A single number.
    Number,
    /// Three numbers that could be Kilani's rows, columns and players.
    KilaniHeader,
    /// Any other line of numbers.
    Numbers,
    /// Three numbers and more, with cells: perhaps a whole input on one line.
    OneLine(Likeness),
    /// Only cells, and not only digits.
    Row(Likeness),
    /// Mostly cells or digits: a damaged row or header, if it stands by an input.
    Garbled {
        is_one_item: bool,
    },
    Words,
    Punctuation,
}

/// How much cells, with nothing round them, look like a part of a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Likeness {
    OneCell,
    /// Like `...`, `###`, `#7` or `1.5`, which other text has too.
    Common,
    Telling,
}

impl LineShape {
    /// `line` is a buffer, and is left with the start of `text`.
    pub fn of(text: &[u8], line: &mut Line) -> Self {
        let text = text.trim_ascii();
        if text.is_empty() {
            return Self::Blank;
        }
        let sample = &text[..text.len().min(SAMPLE_BYTES)];
        // The reader would take such bytes for UTF-16.
        if sample.contains(&0) || sample[0] >= 0xfe {
            return Self::Punctuation;
        }
        if starts_with_sign(sample) {
            return Self::Words;
        }
        line.set(0, sample);
        let numbers = line.items().take_while(|item| number::is_number(item)).count();
        let mut others = line.items().skip(numbers);
        match (numbers, others.next()) {
            (0, None) => Self::Blank,
            (1, None) => Self::Number,
            (3, None) if is_kilani_header(line) => Self::KilaniHeader,
            (_, None) => Self::Numbers,
            (1 | 2, Some(word)) if ALPHABETS.is_keyword(word.iter().copied()) && others.next().is_none() => {
                Self::Numbers
            }
            _ => Self::of_symbols(line, numbers),
        }
    }

    fn of_symbols(line: &Line, numbers: usize) -> Self {
        let mut all = 0;
        let mut digits = 0;
        let mut cells = 0;
        for symbol in line.symbols() {
            all += 1;
            digits += usize::from(symbol.is_ascii_digit());
            cells += usize::from(!symbol.is_ascii_digit() && ALPHABETS.is_cell(symbol));
        }
        let known = digits + cells;
        let is_garbled = |has_words| {
            let is_mostly_known = match (has_words, cells) {
                (true, _) => cells > 0 && 3 * known >= 2 * all,
                // Digits with more strays than one are a date, or code.
                (false, 0) => digits > 0 && digits + 1 == all,
                (false, _) => 2 * known >= all,
            };
            // A colon makes it a time of day or a label.
            is_mostly_known && !line.plain(line.whole()).contains(&b':') && !line.closes_board()
        };
        match line.is_title() {
            has_words if numbers >= 3 && cells > 0 && !has_words => Self::OneLine(likeness(line, numbers)),
            _ if known == all => Self::Row(likeness(line, 0)),
            has_words if is_garbled(has_words) => Self::Garbled { is_one_item: line.items().nth(1).is_none() },
            // In Korean or Chinese a single letter can be a word.
            has_words if has_words || line.text().chars().any(|c| c.is_alphabetic() && !c.is_ascii()) => Self::Words,
            _ => Self::Punctuation,
        }
    }

    pub fn is_numbers(self) -> bool {
        matches!(self, Self::Number | Self::KilaniHeader | Self::Numbers)
    }

    pub fn may_start_input(self) -> bool {
        self.is_numbers() || matches!(self, Self::OneLine(_))
    }
}

/// Whether `symbol` can be part of a header's number or of a row, in either game.
pub fn is_digit_or_cell(symbol: u8) -> bool {
    symbol.is_ascii_digit() || ALPHABETS.is_cell(symbol)
}

fn is_kilani_header(line: &Line) -> bool {
    let most = [kilani::MAX_SIDE.into(), kilani::MAX_SIDE.into(), Player::MAX_COUNT as u64];
    line.items().zip(most).all(|(item, most)| number::parse(item).is_some_and(|value| (1..=most).contains(&value)))
}

/// How much the line's items after the first `skipped` look like cells.
fn likeness(line: &Line, skipped: usize) -> Likeness {
    let is_numeral = |item: &[u8]| {
        let item = item.strip_prefix(b"#").unwrap_or(item);
        item.strip_suffix(b".").unwrap_or(item).split(|&byte| byte == b'.').all(number::is_number)
    };
    let first = line.symbols().next();
    if line.symbols().nth(1).is_none() {
        Likeness::OneCell
    } else if line.symbols().all(|symbol| Some(symbol) == first) || line.items().skip(skipped).all(is_numeral) {
        Likeness::Common
    } else {
        Likeness::Telling
    }
}
