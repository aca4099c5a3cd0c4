//! A board with no header, whose size and players are inferred from its rows.

use std::ops::ControlFlow;

use super::ALPHABET;
use super::read::BoardReader;
use crate::grid::{Content, Layout, Player, Size};
use crate::influence::{Board, MIN_PLAYERS};
use crate::text::{Cause, Departure, Line, MAX_LOOK_AHEAD, ReadError, Scanner, Span, counted};

const ADD_HEADER: &str = "put three lines above: 1, the number of players, and the numbers of rows and columns";

/// The scanner is at the first row.
pub fn read_rows_alone(scanner: &mut Scanner) -> Result<Board, ReadError> {
    let mut survey = Survey { side: scanner.line().symbols().count(), rows: 0, players: MIN_PLAYERS, is_even: true };
    survey.add(scanner.line())?;
    let mut outcome = Ok(());
    scanner.look_ahead(&mut |line| {
        if line.is_title() || line.is_fence() {
            return ControlFlow::Break(());
        }
        outcome = survey.add(line);
        if outcome.is_ok() && survey.is_even { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    })?;
    outcome?;

    let Survey { side, rows, players, is_even } = survey;
    if is_even && rows > MAX_LOOK_AHEAD {
        let message = format!("expected D rows of D cells, as there is no header, found over {MAX_LOOK_AHEAD} rows");
        return Err(scanner.line().error(scanner.record(), Cause::MissingHeader, message));
    }
    if is_even && rows != side && scanner.peek(rows - 1, &|line| line.closes_board())? != Some(false) {
        let message =
            format!("expected D rows of D cells, as there is no header, found {} of {side}", counted(rows, "row"));
        return Err(scanner.line().error(scanner.record(), Cause::MissingHeader, message).or_hint(ADD_HEADER));
    }
    let size = Size::new(side as u32, side as u32);
    let message = || format!("no header: read as a {size} Influence board for {players} players");
    scanner.note(Departure::RowsAlone, scanner.place(), &message);
    let board = BoardReader::default().read(scanner, players, size, Layout::Hexagonal)?;
    scanner.skip_to_end(&format!("{} of {side}", counted(side, "row")), players)?;
    Ok(board)
}

struct Survey {
    side: usize,
    rows: usize,
    players: usize,
    /// Whether all lines are sound rows of one length. If not, reading them finds the fault and its place.
    is_even: bool,
}

impl Survey {
    fn add(&mut self, line: &Line) -> Result<(), ReadError> {
        // Without a size, a short row would go unnoticed, so two tabs in a row are refused as an empty spreadsheet
        // cell.
        line.check_no_empty_cell(line.trimmed(), b",;\t")?;
        let mut cells = 0;
        for (index, symbol) in line.symbols_in(line.whole()) {
            match ALPHABET.content(symbol) {
                Some(Content::WALL) => {
                    let expected = "no walls in rows without a header";
                    return Err(line.unexpected(Span::at(index), Cause::MissingHeader, expected).or_hint(ADD_HEADER));
                }
                Some(content) => self.players = self.players.max(content.player().map_or(0, Player::number).into()),
                None => self.is_even = false,
            }
            cells += 1;
        }
        self.is_even &= cells == self.side;
        self.rows += 1;
        Ok(())
    }
}
