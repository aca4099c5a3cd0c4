//! The header, and the rows below it.

use super::{ALPHABET, CONTEST_MAX_SIDE, INFLUENCE_HINT, RowSink};
use crate::grid::{Player, Size};
use crate::kilani::{MAX_SIDE, MAX_SPEED};
use crate::text::{Cause, Departure, Line, Place, Quantity, ReadError, RowShape, Scanner, counted, is_line_end};

const ROWS: Quantity = Quantity::limited("the number of rows", MAX_SIDE);
const COLUMNS: Quantity = Quantity::limited("the number of columns", MAX_SIDE);
const PLAYERS: Quantity = Quantity::ruled("the number of players", 1, Player::MAX_COUNT as u32);
const SPEED: Quantity = Quantity::ruled("a speed", 1, MAX_SPEED);

pub struct Header {
    pub size: Size,
    pub speeds: Vec<u32>,
    place: Place,
    /// Whether the last line of speeds would also do as a row.
    may_lack_speeds: bool,
}

pub fn read_header(scanner: &mut Scanner) -> Result<Header, ReadError> {
    let mut numbers = [0; 3];
    scanner.numbers(&[&ROWS, &COLUMNS, &PLAYERS], "three numbers (rows, columns and players)", &mut numbers)?;
    let [rows, columns, players] = numbers;
    let size = Size::new(rows, columns);
    let place = scanner.place();
    scanner.note_if_large(size, CONTEST_MAX_SIDE);
    let speeds = read_speeds(scanner, players as usize).map_err(|error| {
        let line = scanner.line();
        let is_lines = error.cause() != Cause::CutShort && !scanner.is_one_line();
        let is_miscounted = is_lines && error.cause() == Cause::Header;
        error
            .or_hint_if(line.symbols().any(|symbol| b"!@$".contains(&symbol)), INFLUENCE_HINT)
            .or_hint_if(is_lines && is_row(line, size) && !line.is_numbers(), "is the line of speeds missing?")
            .or_hint_if(is_miscounted, "give each player one speed, all on one line or each on its own")
    })?;
    Ok(Header { size, speeds, place, may_lack_speeds: !scanner.is_one_line() && is_row(scanner.line(), size) })
}

fn is_row(line: &Line, size: Size) -> bool {
    line.width_in(&ALPHABET) == Some(size.columns as usize)
}

fn read_speeds(scanner: &mut Scanner, players: usize) -> Result<Vec<u32>, ReadError> {
    let mut speeds = vec![0; players];
    if !has_speeds_on_own_lines(scanner, players)? {
        scanner.numbers(&[&SPEED; Player::MAX_COUNT][..players], &counted(players, "speed"), &mut speeds)?;
        return Ok(speeds);
    }
    for (player, speed) in Player::all(players).zip(&mut speeds) {
        *speed = scanner.lone_number(&SPEED, &format!("the speed of player {player} alone on its line"))?;
        if player == Player::FIRST {
            scanner.note(Departure::SpeedsOnOwnLines, scanner.place(), &|| "the speeds are not on one line".to_owned());
        }
    }
    Ok(speeds)
}

/// A lone number could also be a row. If a row is taken for a speed, the board is one row short and is refused.
fn has_speeds_on_own_lines(scanner: &mut Scanner, players: usize) -> Result<bool, ReadError> {
    let is_lone_number = |line: &Line| line.is_numbers() && line.items().nth(1).is_none();
    Ok(players > 1
        && !scanner.is_one_line()
        && scanner.peek(0, &is_lone_number)? == Some(true)
        && scanner.peek(1, &is_lone_number)? == Some(true))
}

/// Hands each row to `sink`, and reads on to the end of the text.
pub fn read_rows(scanner: &mut Scanner, header: &Header, sink: &mut dyn RowSink) -> Result<(), ReadError> {
    let size = header.size;
    let players = header.speeds.len();
    let shape = RowShape { alphabet: &ALPHABET, size, players };
    let columns = size.columns as usize;
    let mut cells = Vec::new();
    for row in 0..size.rows {
        let take =
            |bytes: &[u8]| (is_line_end(bytes, columns) && sink.push_ascii(&bytes[..columns])).then_some(columns);
        if scanner.clean_row(columns + 1, take)? {
            continue;
        }
        cells.clear();
        scanner.row(&shape, row, &mut cells).map_err(|error| {
            let is_short = error.cause() == Cause::CutShort;
            let speeds_hint = "is a speed missing, so that a row of digits was read in its place?";
            error
                .or_hint_if(is_short && header.may_lack_speeds, speeds_hint)
                .or_hint_if(is_short, "is a row missing, or the number of rows too high?")
        })?;
        sink.push_row(&cells);
    }
    note_missing_castles(scanner, header, sink);
    scanner.skip_to_end(&counted(size.rows as usize, "row"), players).map_err(|error| {
        let is_extra_row = error.cause() == Cause::Surplus && is_row(scanner.line(), size);
        error.or_hint_if(is_extra_row, "is the number of rows too low?")
    })
}

fn note_missing_castles(scanner: &mut Scanner, header: &Header, sink: &dyn RowSink) {
    let players = Player::all(header.speeds.len());
    let missing: Vec<_> = players.filter(|&player| !sink.has_castle(player)).map(|player| player.to_string()).collect();
    let message = match &missing[..] {
        [] => return,
        [only] => format!("player {only} has no castle"),
        [others @ .., last] => format!("players {} and {last} have no castle", others.join(", ")),
    };
    scanner.note(Departure::NoCastle, header.place, &|| format!("{message}, though the contest gives everyone one"));
}
