//! Rows of cells.

use std::ops::ControlFlow;

use super::spelling::EMPTY_CELL_HINT;
use super::{Mode, Scanner};
use crate::grid::{Content, Size};
use crate::text::{Alphabet, Cause, Departure, MAX_LOOK_AHEAD, ReadError, Spacing, Span, counted};

/// What a header says about the rows below it.
pub struct RowShape {
    pub alphabet: &'static Alphabet,
    pub size: Size,
    pub players: usize,
}

impl Scanner<'_> {
    /// Notes a `size`, given by the present record, with a side longer than the contest allows.
    pub fn note_if_large(&mut self, size: Size, contest_side: u32) {
        if size.longer_side() > contest_side {
            let message = || format!("{size} is beyond the contest's limit of {contest_side}×{contest_side}");
            self.note(Departure::LargeBoard, self.place(), &message);
        }
    }

    /// The fast path. `accept` sees the coming bytes, `reach` or more unless the text ends sooner. If they start with a
    /// row in the contest's own form, it takes the row and answers with the line's length.
    #[inline]
    pub fn clean_row(&mut self, reach: usize, accept: impl FnOnce(&[u8]) -> Option<usize>) -> Result<bool, ReadError> {
        if self.mode != Mode::Lines {
            return Ok(false);
        }
        let taken = self.lines.offer(reach, accept)?;
        Ok(taken.map(|(length, ending)| self.note_ending(length, ending)).is_some())
    }

    /// Reads row number `row`, from 0, however it is written, and appends its cells to `cells`.
    pub fn row(&mut self, shape: &RowShape, row: u32, cells: &mut Vec<Content>) -> Result<(), ReadError> {
        let columns = shape.size.columns as usize;
        let items = self.items_in_next_row(columns);
        if !self.advance(items)? {
            return Err(self.ended(Cause::CutShort, &row_name(shape, row)));
        }
        let mut found = 0;
        for (index, symbol) in self.line.symbols_in(self.record) {
            match shape.alphabet.content(symbol) {
                Some(content) if content.player().is_none_or(|player| player.index() < shape.players) => {
                    cells.extend((found < columns).then_some(content));
                }
                _ => return Err(self.bad_symbol(shape, row, index, symbol)),
            }
            found += 1;
        }
        self.check_spelling(shape.alphabet.spacing)?;
        if shape.alphabet.spacing == Spacing::Loose || items > 1 {
            self.check_cells_apart(items > 1 && self.is_one_line())?;
        }
        if found == columns { Ok(()) } else { Err(self.wrong_length(shape, row, found)) }
    }

    /// The first `symbol` in the present row.
    pub fn find_symbol(&self, symbol: u8) -> Option<Span> {
        memchr::memchr(symbol, self.line.plain(self.record)).map(|index| Span::at(self.record.start + index))
    }

    /// On one line, cells are all single items or all one item a row.
    /// Elsewhere a row is a line, and the count is unused.
    fn items_in_next_row(&mut self, columns: usize) -> usize {
        let Mode::OneLine { item_per_row } = self.mode else { return 1 };
        if columns == 1 {
            return 1;
        }
        let starts_wide = || self.coming_items().next().is_some_and(|item| self.is_several_cells(item));
        let item_per_row = item_per_row.unwrap_or_else(starts_wide);
        self.mode = Mode::OneLine { item_per_row: Some(item_per_row) };
        if item_per_row { 1 } else { columns }
    }

    fn is_several_cells(&self, item: Span) -> bool {
        self.line.symbols_in(item).nth(1).is_some()
    }

    fn check_cells_apart(&mut self, is_required: bool) -> Result<(), ReadError> {
        let Some(item) = self.items().find(|&item| self.is_several_cells(item)) else { return Ok(()) };
        if is_required {
            let error = self.line.unexpected(item, Cause::RowLength, "a single cell");
            return Err(error.or_hint("on one line, put a space either after every cell or only after every row"));
        }
        self.notes.say(Departure::Spacing, self.line.place(item.start), "the cells have no spaces between them");
        Ok(())
    }

    fn bad_symbol(&self, shape: &RowShape, row: u32, index: usize, symbol: u8) -> ReadError {
        let line = &self.line;
        let alphabet = shape.alphabet;
        let fault = Span::at(index);
        if let Some(player) = alphabet.content(symbol).and_then(Content::player) {
            let piece = alphabet.piece_name;
            let players = counted(shape.players, "player");
            let message = format!(
                "expected {piece}s of only {players}, found {}, a {piece} of player {player}",
                line.quote(fault)
            );
            let hint = format!("raise the number of players to {player}, or remove the {piece}");
            return line.error(fault, Cause::NoSuchPlayer, message).or_hint(&hint);
        }
        let has_no_cell = line.symbols_in(self.record).all(|(_, symbol)| alphabet.content(symbol).is_none());
        let is_label = index == self.record.start && line.is_title();
        if !self.is_one_line() && (line.closes_board() || (has_no_cell && line.is_numbers() && row > 0)) {
            return self.unexpected(Cause::CutShort, &row_name(shape, row)).or_hint("is a row missing above?");
        }
        if !self.is_one_line() && is_label && (has_no_cell || line.symbols().all(|symbol| symbol != b'.')) {
            let error = self.unexpected(Cause::Symbol, &row_name(shape, row));
            return error.or_hint("a title or label is skipped only above the first line of the input");
        }
        let error = line.unexpected(fault, Cause::Symbol, &format!("a cell ({})", alphabet.listed));
        let common_hint = b"0oO_-".contains(&symbol).then_some(EMPTY_CELL_HINT);
        common_hint.or((alphabet.hint_for)(symbol)).into_iter().fold(error, ReadError::or_hint)
    }

    fn wrong_length(&mut self, shape: &RowShape, row: u32, found: usize) -> ReadError {
        let Size { rows, columns } = shape.size;
        let surplus = self.line.symbols_in(self.record).nth(columns as usize);
        let fault = surplus.map_or(self.record, |(index, _)| Span::new(index, self.record.end));
        let message = format!("expected {} in row {}, found {found}", counted(columns as usize, "cell"), row + 1);
        let has_separators = self.line.plain(self.record).iter().any(|byte| b",;\t".contains(byte));
        let may_have_empty_cell = has_separators && surplus.is_none();
        let error = self.line.error(fault, Cause::RowLength, message).or_hint_if(may_have_empty_cell, EMPTY_CELL_HINT);
        let error = error.with_rows_left(rows - row - 1);
        if row > 0 || self.is_one_line() {
            return error;
        }
        let mut alike = 1;
        // An error while looking ahead is ignored: the hint is then left out.
        let _ = self.look_ahead(&mut |line| {
            let is_alike = line.width_in(shape.alphabet) == Some(found);
            alike += usize::from(is_alike);
            if is_alike { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
        });
        let seen = format!("{} of {found} found", counted(alike, "row"));
        let is_swapped = (alike, found) == (columns as usize, rows as usize);
        error
            .or_hint_if(is_swapped, &format!("{seen}; are the numbers of rows and columns swapped?"))
            .or_hint_if((2..=MAX_LOOK_AHEAD).contains(&alike), &format!("{seen}; is the size {} wrong?", shape.size))
    }
}

fn row_name(shape: &RowShape, row: u32) -> String {
    format!("row {} of {}", row + 1, shape.size.rows)
}
