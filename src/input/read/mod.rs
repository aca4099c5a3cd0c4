//! Reading a text of either game. The command line, the libraries and the page all read through here.

mod outline;
mod recognise;

use std::ops::ControlFlow;

pub use outline::Outline;
use recognise::{Form, recognise};

use super::{ALPHABETS, Game, Input};
use crate::grid::{Content, Size};
use crate::influence::format::BoardSink;
use crate::kilani::format::{Cells, RowSink};
use crate::text::{Cause, Departure, Line, MAX_TEXT_BYTES, Note, ReadError, Scanner, line_starts};
use crate::{influence, kilani};

/// How many departures of one kind [`departures`] lists before it only counts them.
const LISTED_OF_A_KIND: u32 = 20;

/// An input, and how its text differs from the contest's form.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reading {
    /// The boards.
    pub input: Input,
    /// One note for each kind of departure, in the order of the text.
    pub notes: Vec<Note>,
    /// Where the boards stand in the text.
    pub outline: Outline,
}

/// Reads the boards of either game from UTF-8 or UTF-16. Without a `game`, it is recognised from the text.
///
/// # Errors
///
/// If the text is not a whole input within the limits, or could be misread.
pub fn read(bytes: &[u8], game: Option<Game>) -> Result<Reading, ReadError> {
    read_noting(bytes, game, 1)
}

/// The departures from the contest's own format and limits, in the order of the text: none for a valid contest file.
pub fn departures(bytes: &[u8], game: Option<Game>) -> Result<Vec<Note>, ReadError> {
    Ok(read_noting(bytes, game, LISTED_OF_A_KIND)?.notes)
}

/// Whether the contest could have set this input.
pub fn keeps_contest_limits(input: &Input) -> bool {
    match input {
        Input::Influence(boards) => influence::format::keeps_contest_limits(boards),
        Input::Kilani(board) => kilani::format::keeps_contest_limits(board),
    }
}

/// For Kilani rows that are refused for having no header: the text with one, in which every speed is 1.
pub fn add_kilani_header(text: &str) -> Option<String> {
    let refusal = read(text.as_bytes(), None).err().filter(|error| error.cause() == Cause::MissingHeader)?;
    let mut source = text.as_bytes();
    let mut scanner = Scanner::new(&mut source, ALPHABETS, 1).ok()?;
    scanner.skip_titles().ok()?;

    let columns = scanner.line().symbols().count();
    let mut rows = 0;
    let mut players = 1;
    let mut add_row = |line: &Line| {
        if line.closes_board() {
            return ControlFlow::Break(());
        }
        let castles = line.symbols().filter_map(|symbol| kilani::format::ALPHABET.content(symbol));
        players = castles.filter_map(Content::player).fold(players, |most, player| most.max(player.index() + 1));
        rows += 1;
        ControlFlow::Continue(())
    };
    let _ = add_row(scanner.line());
    scanner.look_ahead(&mut add_row).ok()?;

    let (above, below) = text.split_at(line_starts(text.as_bytes()).nth(refusal.line() as usize - 1)?);
    let text = format!("{above}{rows} {columns} {players}\n{}\n{below}", vec!["1"; players].join(" "));
    read(text.as_bytes(), Some(Game::Kilani)).is_ok().then_some(text)
}

fn read_noting(mut bytes: &[u8], game: Option<Game>, notes_of_a_kind: u32) -> Result<Reading, ReadError> {
    if bytes.len() > MAX_TEXT_BYTES {
        return Err(ReadError::too_long());
    }
    let mut scanner = Scanner::new(&mut bytes, ALPHABETS, notes_of_a_kind)?;
    let mut boards = Vec::new();
    let mut data_sets = Vec::new();
    let mut take_board = |board, lines| {
        boards.push(board);
        data_sets.push(lines);
    };
    let input = match scan(&mut scanner, game, &mut take_board, Cells::new)? {
        Scanned::Influence => Input::influence(boards),
        Scanned::Kilani { speeds, rows } => rows.into_board(speeds).map(Input::Kilani).map_err(Into::into),
    };
    let input = input.map_err(|error| scanner.line().error(scanner.record(), Cause::Limit, error.to_string()))?;
    let notes = scanner.into_notes();
    let has = |departure| notes.iter().any(|note| note.departure() == departure);
    if [Departure::OneLine, Departure::NoCount, Departure::RowsAlone].into_iter().any(has) {
        data_sets.clear();
    }
    let scores_below = has(Departure::Output).then(|| input.score_count());
    let outline = Outline { has_header: !has(Departure::RowsAlone), data_sets, scores_below };
    Ok(Reading { input, notes, outline })
}

/// The result of [`scan`]. Influence's boards have already gone to their sink.
pub(super) enum Scanned<Rows> {
    Influence,
    Kilani { speeds: Vec<u32>, rows: Rows },
}

/// Reads a whole text. Influence boards go to `boards` one by one, and Kilani rows to the sink that `new_rows` makes.
pub(super) fn scan<Rows: RowSink>(
    scanner: &mut Scanner,
    game: Option<Game>,
    boards: &mut BoardSink,
    new_rows: fn(Size, usize) -> Rows,
) -> Result<Scanned<Rows>, ReadError> {
    let titles = scanner.skip_titles()?;
    let first_line = scanner.place().line;
    let outcome = recognise(scanner, game).and_then(|form| match form {
        Form::WithHeader(Game::Influence) => influence::format::read(scanner, boards).map(|()| Scanned::Influence),
        // The rows would be read for as many players as they show, whatever the header said.
        Form::RowsAlone(_) if titles.like_header.is_some() => {
            Err(scanner.unexpected(Cause::Header, "a header above the rows").or_hint("a header must be numbers alone"))
        }
        Form::RowsAlone(Game::Influence) => {
            boards(influence::format::read_rows_alone(scanner)?, first_line..=scanner.lines_read());
            Ok(Scanned::Influence)
        }
        Form::WithHeader(Game::Kilani) => {
            let header = kilani::format::read_header(scanner)?;
            let mut rows = new_rows(header.size, header.speeds.len());
            kilani::format::read_rows(scanner, &header, &mut rows)?;
            Ok(Scanned::Kilani { speeds: header.speeds, rows })
        }
        Form::RowsAlone(Game::Kilani) => Err(scanner
            .unexpected(Cause::MissingHeader, "Kilani's header above its rows")
            .or_hint("speeds change the answer: add a line “ROWS COLUMNS PLAYERS”, then a line of speeds")),
    });
    outcome.map_err(|error| {
        let like_row = titles.like_row.filter(|_| error.line() <= first_line + 1);
        error.below_skipped(titles.like_header.or(like_row), "a word")
    })
}
