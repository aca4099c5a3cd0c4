//! Data sets with their headers.

use std::ops::RangeInclusive;

use super::{ALPHABET, CONTEST_MAX_DATA_SETS, CONTEST_MAX_SIDE, SQUARE, clean_row};
use crate::grid::{Grid, Layout, Size};
use crate::influence::{Board, BoardError, MAX_DATA_SETS, MAX_OPEN_SIDE, MAX_PLAYERS, MAX_SLOW_WORK, MIN_PLAYERS};
use crate::text::{Cause, Departure, Line, Quantity, ReadError, RowShape, Scanner, Span, counted};

const DATA_SETS: Quantity = Quantity::limited("the number of data sets", MAX_DATA_SETS as u32);
const PLAYERS: Quantity = Quantity::ruled("the number of players", MIN_PLAYERS as u32, MAX_PLAYERS as u32);
const SIDE: Quantity = Quantity::limited("the side of the board", MAX_OPEN_SIDE);

const HEADER: &str = "Influence starts with three lines: the number of data sets, the number of players and the size";
const ONE_LINE: &str = "on one line, Influence is the number of data sets, then for each the players, D and D×D cells";

/// Takes a board, and the lines that its data set stands on.
pub type BoardSink<'a> = dyn FnMut(Board, RangeInclusive<u32>) + 'a;

/// Reads a whole input, and hands each board to `sink` as soon as it is complete.
pub fn read(scanner: &mut Scanner, sink: &mut BoardSink) -> Result<(), ReadError> {
    let is_one_line = scanner.is_one_line();
    read_data_sets(scanner, sink).map_err(|error| {
        let is_form = !matches!(error.cause(), Cause::Limit | Cause::Unreadable);
        error.or_hint_if(is_one_line && is_form, ONE_LINE)
    })
}

fn read_data_sets(scanner: &mut Scanner, sink: &mut BoardSink) -> Result<(), ReadError> {
    // Two lines of numbers before the first row are the players and the size.
    let has_count = scanner.is_one_line() || scanner.peek(1, &is_row)? != Some(true);
    let count = if has_count { read_count(scanner)? } else { 1 };
    let mut reader = BoardReader::default();
    let mut scores = 0;
    for index in 0..count {
        let players = read_players(scanner, index, count)?;
        let first_line = scanner.lines_read();
        if !has_count {
            let message = || "no count of data sets: read as one Influence board".to_owned();
            scanner.note(Departure::NoCount, scanner.place(), &message);
        }
        let (size, layout) = read_size(scanner, has_count).map_err(|error| scanner.hint_at_sides(error))?;
        sink(reader.read(scanner, players, size, layout)?, first_line..=scanner.lines_read());
        scores += players;
    }
    scanner.skip_to_end(&counted(count, "data set"), scores).map_err(|error| {
        let hint = match (is_row(scanner.line()), has_count) {
            (true, _) => "the last board has more rows than its size says",
            (false, true) => "if another data set starts here, raise the count on the first line",
            (false, false) => "if another data set starts here, put the number of data sets on a first line",
        };
        let is_surplus = error.cause() == Cause::Surplus && !scanner.is_one_line();
        let is_likely = is_row(scanner.line()) || (scanner.line().is_numbers() && scanner.items().count() == 1);
        error.or_hint_if(is_surplus && is_likely, hint)
    })
}

/// Whether the line is meant as a row, faulty or not.
fn is_row(line: &Line) -> bool {
    !line.symbols().next().is_some_and(|first| first.is_ascii_digit())
        && line.symbols().any(|symbol| ALPHABET.content(symbol).is_some())
}

fn read_count(scanner: &mut Scanner) -> Result<usize, ReadError> {
    let count = scanner.lone_number(&DATA_SETS, "the number of data sets alone on its line").map_err(|error| {
        error.or_hint_if(scanner.items().count() == 3, "three numbers on the first line start a Kilani board")
    })? as usize;
    if count > CONTEST_MAX_DATA_SETS {
        let message = || format!("{count} data sets are beyond the contest's limit of {CONTEST_MAX_DATA_SETS}");
        scanner.note(Departure::ManyDataSets, scanner.place(), &message);
    }
    Ok(count)
}

fn read_players(scanner: &mut Scanner, index: usize, count: usize) -> Result<usize, ReadError> {
    let players = scanner.lone_number(&PLAYERS, "the number of players").map_err(|error| {
        let is_over = error.cause() == Cause::CutShort || scanner.line().closes_board();
        let is_lines = !scanner.is_one_line();
        error
            .or_hint_if(is_over && index > 0, &format!("{index} of {count} data sets found; is the count too high?"))
            .or_hint_if(is_lines && index == 0, HEADER)
            .or_hint_if(is_lines && is_row(scanner.line()), "the board above has more rows than its size says")
    })?;
    Ok(players as usize)
}

/// `D` or `ROWS COLUMNS`, then perhaps `square`.
fn read_size(scanner: &mut Scanner, has_count: bool) -> Result<(Size, Layout), ReadError> {
    const EXPECTED: &str = "the size (D, or ROWS COLUMNS, then perhaps “square”)";
    scanner.next_numbers(1, EXPECTED)?;
    let mut items: Vec<Span> = scanner.items().take(4).collect();
    let is_extended = items.len() > 1;
    if is_extended && !has_count {
        // "2" and "3 4" could as well be a count, then the players and D.
        return Err(scanner.unexpected(Cause::Header, "a lone D, as there is no count of data sets").or_hint(HEADER));
    }
    let is_square =
        items.pop_if(|last| is_extended && scanner.line().plain(*last).eq_ignore_ascii_case(SQUARE.as_bytes()));
    let layout = if is_square.is_some() { Layout::Square } else { Layout::Hexagonal };
    let size = match items[..] {
        [side] => scanner.number(side, &SIDE).map(|side| Size::new(side, side))?,
        [_, word] if scanner.line().plain(word)[0].is_ascii_alphabetic() => {
            return Err(scanner.line().unexpected(word, Cause::Header, "the number of columns or the word “square”"));
        }
        [rows, columns] => Size::new(scanner.number(rows, &SIDE)?, scanner.number(columns, &SIDE)?),
        _ => return Err(scanner.miscounted(EXPECTED)),
    };
    if is_extended {
        scanner.note(Departure::OtherLayout, scanner.place(), &|| "the contest's size is a lone D".to_owned());
    }
    Ok((size, layout))
}

/// Reads boards' rows, and holds them to the limits on a whole file.
#[derive(Default)]
pub(super) struct BoardReader {
    slow_work: u64,
}

impl BoardReader {
    /// The scanner is at the record that gave `size`.
    pub(super) fn read(
        &mut self,
        scanner: &mut Scanner,
        players: usize,
        size: Size,
        layout: Layout,
    ) -> Result<Board, ReadError> {
        self.check_limits(scanner.line(), scanner.record(), size, layout, false)?;
        scanner.note_if_large(size, CONTEST_MAX_SIDE);
        let shape = RowShape { alphabet: &ALPHABET, size, players };
        let columns = size.columns as usize;
        // The size is not yet backed by rows, so no more is reserved than a contest's board needs.
        let mut cells = Vec::with_capacity(size.area().min(1024) + 16);
        let mut has_walls = false;
        for row in 0..size.rows {
            if scanner
                .clean_row(clean_row::reach(size), |bytes| clean_row::take(bytes, columns, players, &mut cells))?
            {
                continue;
            }
            scanner.row(&shape, row, &mut cells)?;
            if !has_walls && let Some(wall) = scanner.find_symbol(ALPHABET.wall) {
                has_walls = true;
                self.check_walls(scanner, wall, size, layout)?;
            }
        }
        let board = Board::new(players, layout, Grid::from_vec(size, cells));
        let board = board.map_err(|error| past_limit(scanner.line(), scanner.record(), &error))?;
        self.slow_work += board.slow_work();
        Ok(board)
    }

    fn check_walls(&self, scanner: &mut Scanner, wall: Span, size: Size, layout: Layout) -> Result<(), ReadError> {
        if scanner.is_one_line() {
            return Err(scanner.line().unexpected(wall, Cause::Symbol, "no walls in Influence on one line"));
        }
        let place = scanner.line().place(wall.start);
        scanner.note(Departure::Walls, place, &|| "the contest's boards have no walls".to_owned());
        self.check_limits(scanner.line(), wall, size, layout, true)
    }

    /// Refuses a board at `fault`, the first sign that it is past a limit.
    fn check_limits(
        &self,
        line: &Line,
        fault: Span,
        size: Size,
        layout: Layout,
        has_walls: bool,
    ) -> Result<(), ReadError> {
        Board::check_size(size, layout, has_walls).map_err(|error| past_limit(line, fault, &error))?;
        let is_slow = has_walls || layout != Layout::Hexagonal;
        if is_slow && self.slow_work + (size.area() as u64).pow(2) > MAX_SLOW_WORK {
            let message = "the boards with walls or square cells are past the limit of 2³² for their cells squared";
            return Err(line.error(fault, Cause::Limit, message.to_owned()).or_hint("split the file"));
        }
        Ok(())
    }
}

fn past_limit(line: &Line, fault: Span, error: &BoardError) -> ReadError {
    line.error(fault, Cause::Limit, error.to_string())
}
