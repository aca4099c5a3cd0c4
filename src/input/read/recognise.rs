//! Which game a text is for, and in what form.
//!
//! No text can be read as both games, so nothing is ever tried twice. On one line Influence has exactly three numbers
//! before its first cell and Kilani at least four, and of rows alone only Influence can be read.

use std::ops::ControlFlow;

use crate::influence::format::ALPHABET as INFLUENCE;
use crate::input::Game;
use crate::kilani::format::ALPHABET as KILANI;
use crate::text::number::{self, is_number};
use crate::text::{Cause, Line, ReadError, Scanner};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Form {
    WithHeader(Game),
    RowsAlone(Game),
}

/// The scanner is at the first line of the input. `game` is the user's choice.
pub fn recognise(scanner: &mut Scanner, game: Option<Game>) -> Result<Form, ReadError> {
    let line = scanner.line();
    let items = line.items().take(5).count();
    let numbers = line.items().take(5).take_while(|item| is_number(item)).count();

    if numbers >= 2 && (items > 3 || numbers < items) && scanner.peek(0, &Line::closes_board)? != Some(false) {
        let game = game.unwrap_or_else(|| game_of_one_line(scanner.line(), numbers));
        scanner.read_as_one_line()?;
        return Ok(Form::WithHeader(game));
    }
    if starts_with_row(scanner)? {
        return Ok(Form::RowsAlone(game.map_or_else(|| game_of_rows(scanner), Ok)?));
    }
    let has_digit = scanner.line().symbols().any(|symbol| symbol.is_ascii_digit());
    match (game, items) {
        (Some(game), _) => Ok(Form::WithHeader(game)),
        (None, 1) if has_digit => Ok(Form::WithHeader(Game::Influence)),
        (None, 3) if has_digit => Ok(Form::WithHeader(Game::Kilani)),
        _ => {
            scanner.line().check_gaps_show()?;
            scanner.check_no_thousands()?;
            let players = scanner.line().items().nth(2).and_then(number::parse);
            let has_speeds = numbers > 3 && players == Some(scanner.line().items().count() as u64 - 3);
            let expected = "a first line of three numbers (Kilani) or one (Influence)";
            let error = scanner.unexpected(if has_digit { Cause::Header } else { Cause::NoBoard }, expected);
            Err(scanner
                .hint_at_sides(error)
                .or_hint_if(
                    numbers == 2 && items == 2,
                    "Kilani's first line is the numbers of rows, columns and players",
                )
                .or_hint_if(has_speeds, "put the speeds on a line of their own, or everything on one line")
                .or_hint_if(!has_digit, "a title is skipped only if it holds a word of two or more letters"))
        }
    }
}

fn is_influence_piece(symbol: u8) -> bool {
    INFLUENCE.pieces.contains(&symbol) && symbol != KILANI.wall
}

fn is_castle(symbol: u8) -> bool {
    KILANI.pieces.contains(&symbol)
}

/// `numbers` is how many the line starts with.
fn game_of_one_line(line: &Line, numbers: usize) -> Game {
    let has_castle = numbers > 3 || line.items().any(|item| !is_number(item) && item.iter().copied().any(is_castle));
    if has_castle && !line.symbols().any(is_influence_piece) { Game::Kilani } else { Game::Influence }
}

fn starts_with_row(scanner: &mut Scanner) -> Result<bool, ReadError> {
    let line = scanner.line();
    if line.is_numbers() {
        return if is_kilani_row(line) { is_row_of_castles(scanner) } else { Ok(false) };
    }
    let has_digit = line.symbols().any(|symbol| symbol.is_ascii_digit());
    let has_cell = line.symbols().any(|symbol| INFLUENCE.content(symbol).is_some());
    Ok(if has_digit { is_kilani_row(line) || line.symbols().any(is_influence_piece) } else { has_cell })
}

fn is_kilani_row(line: &Line) -> bool {
    line.width_in(&KILANI).is_some()
}

/// Whether a first line of digits is a row: the lines down to the first with other cells all have its shape.
/// No header is like that, so this only chooses between two ways to refuse the text.
fn is_row_of_castles(scanner: &mut Scanner) -> Result<bool, ReadError> {
    let shape_of = |line: &Line| (line.symbols().count(), line.items().count());
    let shape @ (width, items) = shape_of(scanner.line());
    let mut is_row = false;
    if width > 1 && items != 3 {
        scanner.look_ahead(&mut |line| {
            let is_alike = is_kilani_row(line) && shape_of(line) == shape;
            is_row = is_alike && !line.is_numbers();
            if is_alike && !is_row { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
        })?;
    }
    Ok(is_row)
}

fn game_of_rows(scanner: &mut Scanner) -> Result<Game, ReadError> {
    let (mut has_piece, mut has_castle) = (false, false);
    let mut visit = |line: &Line| {
        has_piece |= line.symbols().any(is_influence_piece);
        has_castle |= line.symbols().any(is_castle);
        if has_piece { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    };
    if visit(scanner.line()).is_continue() {
        scanner.look_ahead(&mut |line| if line.closes_board() { ControlFlow::Break(()) } else { visit(line) })?;
    }
    Ok(if has_castle && !has_piece { Game::Kilani } else { Game::Influence })
}
