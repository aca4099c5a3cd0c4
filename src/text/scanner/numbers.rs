//! The numbers of a header.

use super::Scanner;
use crate::text::{Cause, Departure, ReadError, Spacing, Span, number};

/// What a number stands for, and the values that it may have.
pub struct Quantity {
    name: &'static str,
    least: u32,
    most: u32,
    /// Whether `most` is Landgrab's limit rather than a rule of the game.
    is_limit: bool,
}

impl Quantity {
    pub const fn ruled(name: &'static str, least: u32, most: u32) -> Self {
        Self { name, least, most, is_limit: false }
    }

    pub const fn limited(name: &'static str, most: u32) -> Self {
        Self { name, least: 1, most, is_limit: true }
    }
}

const PLAIN_DIGITS: &str = "write a whole number in plain digits, such as 1000000";

impl Scanner<'_> {
    /// Moves to a record of numbers, which on one line has up to `items` items.
    pub fn next_numbers(&mut self, items: usize, expected: &str) -> Result<(), ReadError> {
        if !self.advance(items)? {
            return Err(self.ended(Cause::CutShort, expected));
        }
        self.check_spelling(Spacing::Single)?;
        if !self.is_one_line() {
            self.line.check_gaps_show()?;
        }
        self.check_no_thousands()
    }

    /// Reads a record that is one number for each of `quantities` and nothing else.
    pub fn numbers(&mut self, quantities: &[&Quantity], expected: &str, values: &mut [u32]) -> Result<(), ReadError> {
        self.next_numbers(quantities.len(), expected)?;
        if self.items().take(quantities.len() + 1).count() != quantities.len() {
            return Err(self.miscounted(expected));
        }
        let mut rest = self.record;
        for (quantity, value) in quantities.iter().zip(values) {
            let item = self.line.items_in(rest).next().unwrap_or(rest);
            *value = self.number(item, quantity)?;
            rest.start = item.end;
        }
        Ok(())
    }

    /// Reads a record that is one number.
    pub fn lone_number(&mut self, quantity: &Quantity, expected: &str) -> Result<u32, ReadError> {
        let mut value = [0];
        self.numbers(&[quantity], expected, &mut value)?;
        Ok(value[0])
    }

    /// The value of an item of the present record.
    pub fn number(&mut self, item: Span, quantity: &Quantity) -> Result<u32, ReadError> {
        let line = &self.line;
        let &Quantity { name, least, most, is_limit } = quantity;
        let spelling = line.plain(item);
        let value = match number::parse(spelling) {
            Some(value) if (least.into()..=most.into()).contains(&value) => value as u32,
            Some(value) if is_limit && value > most.into() => {
                return Err(line.unexpected(item, Cause::Limit, &format!("{name} to be within the limit of {most}")));
            }
            value => {
                let error = line.unexpected(item, Cause::Number, &format!("{name}, from {least} to {most}"));
                let is_misspelt = value.is_none() && is_number_in_other_style(&line.shortened(item));
                return Err(error.or_hint_if(is_misspelt, PLAIN_DIGITS));
            }
        };
        let place = line.place(item.start);
        if !number::is_digits(spelling) {
            self.notes.add(Departure::Exponent, place, &|| format!("read {} as {value}", line.quote(item)));
        } else if spelling[0] == b'0' {
            self.notes.say(Departure::LeadingZero, place, "a number starts with 0");
        }
        Ok(value)
    }

    /// The error for a record with too many or too few items.
    pub fn miscounted(&self, expected: &str) -> ReadError {
        let has_thousands = self.line.gaps_in(self.record).any(|gap| self.thousands_after(gap).is_some());
        self.unexpected(Cause::Header, expected).or_hint_if(has_thousands, PLAIN_DIGITS)
    }

    /// `1,500` is two numbers where commas part all the items. Beside other gaps, or as `1,050`, it may be one.
    pub fn check_no_thousands(&self) -> Result<(), ReadError> {
        let line = &self.line;
        let record = self.record;
        if !line.plain(record).contains(&b',') {
            return Ok(());
        }
        let has_other_gaps = line.gaps_in(record).any(|gap| line.plain(gap) != b",");
        let mut groups = line.gaps_in(record).filter_map(|gap| self.thousands_after(gap));
        let Some(group) = groups.find(|&group| has_other_gaps || line.plain(group)[0] == b'0') else { return Ok(()) };
        let expected = "numbers without commas inside them";
        Err(line.unexpected(Span::new(group.start - 1, group.end), Cause::Number, expected).or_hint(PLAIN_DIGITS))
    }

    /// For a record that starts like `2x3`, the hint to write `2 3`.
    pub fn hint_at_sides(&self, error: ReadError) -> ReadError {
        let record = self.line.shortened(self.record);
        let Some((rows, rest)) = record.split_once(['x', 'X', '×', '*']) else { return error };
        let (rows, columns) = (rows.trim_end(), rest.split_whitespace().next().unwrap_or_default());
        let are_sides = [rows, columns].iter().all(|side| number::is_digits(side.as_bytes()));
        error.or_hint_if(are_sides, &format!("write the size as “{rows} {columns}”"))
    }

    /// The three digits after `gap`, if that is a bare comma.
    fn thousands_after(&self, gap: Span) -> Option<Span> {
        let item = self.line.items_in(Span::new(gap.end, self.record.end)).next()?;
        let digits = self.line.plain(item);
        (self.line.plain(gap) == b"," && digits.len() == 3 && number::is_digits(digits)).then_some(item)
    }
}

/// Whether `item` is like `1.5`, `1_000` or `1'000`.
fn is_number_in_other_style(item: &str) -> bool {
    let is_digit = |character: char| character.is_ascii_digit();
    item.starts_with(is_digit)
        && item.ends_with(is_digit)
        && item.chars().all(|c| is_digit(c) || ".,_'’eE+-^".contains(c))
}
