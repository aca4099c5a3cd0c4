//! Boards in the terminal. Colour only repeats what the symbols say.

use std::fmt::Write;

use anstyle::{AnsiColor, Style};
use landgrab::grid::{Cell, Content, Grid, Layout, Player, Size};
use landgrab::influence::analysis::Territory;
use landgrab::input::{Game, Input};
use landgrab::judge::contrast::{Contrast, Holding, after_best_move, holdings};
use landgrab::kilani::timeline::{Stride, Timeline};
use landgrab::{influence, kilani};

use crate::{Failure, files};

pub const HEADING: Style = Style::new().bold();
pub const GOOD: Style = AnsiColor::Green.on_default().bold();
pub const WARNING: Style = AnsiColor::Yellow.on_default().bold();
pub const BAD: Style = AnsiColor::Red.on_default().bold();

const PLAYER_COLOURS: [AnsiColor; Player::MAX_COUNT] = {
    use AnsiColor as C;
    [C::Red, C::Blue, C::Yellow, C::Green, C::Cyan, C::Magenta, C::BrightRed, C::BrightBlue, C::BrightGreen]
};
const LINE_WIDTH: usize = 80;
const MAX_ROWS: u32 = 40;
/// Twenty turns of a small board, or a few of a larger one.
const MAX_CELLS_IN_TURNS: usize = 600;

/// Writes to standard output, with its styles only where they are wanted and understood.
pub fn print(text: &str) -> Result<(), Failure> {
    if anstream::stdout().current_choice() == anstream::ColorChoice::AlwaysAnsi {
        files::write_stdout(text)
    } else {
        files::write_stdout(&anstream::adapter::strip_str(text).to_string())
    }
}

/// How the right answer comes about: Kilani turn by turn, Influence after `player`'s best move.
/// Nothing if the board is too large for a terminal.
pub fn right_play(input: &Input, data_set: usize, player: Player) -> String {
    let Some(artist) = Artist::new(input, data_set) else { return String::new() };
    match input {
        Input::Kilani(board) => arrange(&artist.turns(board)) + &artist.legend(Some("taken in that turn")),
        Input::Influence(boards) => {
            let after = after_best_move(&boards[data_set], player);
            let after = holdings(&after, &Territory::of(&after));
            let given = artist.panel(format!("Data set {}", data_set + 1), &artist.given.map(Holding::of), &[]);
            let best = artist.panel(artist.title("By the rules", &after, Some(player)), &after, &[]);
            arrange(&[given, best]) + &artist.legend(None)
        }
    }
}

/// The true board and the one called `title`, if they fit a terminal, and where they first differ.
pub fn side_by_side(input: &Input, data_set: usize, contrast: &Contrast, title: &str) -> String {
    let differing: Vec<_> = contrast.differing_cells().collect();
    let boards = Artist::new(input, data_set).map(|artist| {
        let panels = [("By the rules", &contrast.right), (title, &contrast.actual)]
            .map(|(rules, holdings)| artist.panel(artist.title(rules, holdings, contrast.mover), holdings, &differing));
        arrange(&panels) + &artist.legend(Some("held differently")) + "\n"
    });
    let text = boards.unwrap_or_else(|| format!("Cells held differently: {}. ", differing.len()));
    text + contrast.earliest.as_ref().map_or("", |earliest| &earliest.sentence) + "\n"
}

/// A title and the lines of a board.
type Panel = Vec<String>;

/// Sets panels of equal height next to each other, as many as fit a line.
fn arrange(panels: &[Panel]) -> String {
    const GAP: usize = 3;
    let width_of = |line: &String| anstream::adapter::strip_str(line).to_string().chars().count();
    let widest = |panels: &[Panel]| panels.iter().flatten().map(width_of).max().unwrap_or(0);
    // Nothing follows the last panel, so a long title on it need not push the others apart.
    let width = widest(&panels[..panels.len() - 1]) + GAP;
    let to_a_shelf = 1 + LINE_WIDTH.saturating_sub(2 + widest(panels)) / width;
    let mut text = String::new();
    for shelf in panels.chunks(to_a_shelf) {
        text.push('\n');
        for row in 0..shelf[0].len() {
            let padded =
                shelf.iter().map(|panel| panel[row].clone() + &" ".repeat(width.saturating_sub(width_of(&panel[row]))));
            let _ = writeln!(text, "  {}", padded.collect::<String>().trim_end());
        }
    }
    text
}

/// Draws positions of one board.
struct Artist<'a> {
    game: Game,
    given: &'a Grid<Content>,
    is_slanted: bool,
    /// Four characters to a cell, with brackets round pieces, or else two.
    is_roomy: bool,
}

impl<'a> Artist<'a> {
    fn new(input: &'a Input, data_set: usize) -> Option<Self> {
        let (given, is_slanted) = match input {
            Input::Influence(boards) => (boards[data_set].contents(), boards[data_set].layout() == Layout::Hexagonal),
            Input::Kilani(board) => (board.contents(), false),
        };
        let Size { rows, columns } = given.size();
        let narrowest = (2 * columns + if is_slanted { rows - 1 } else { 0 }) as usize;
        let artist = Self { game: input.game(), given, is_slanted, is_roomy: 2 * narrowest + 6 <= LINE_WIDTH };
        (rows <= MAX_ROWS && narrowest + 2 <= LINE_WIDTH).then_some(artist)
    }

    /// The start, the first turns in which cells were taken, and the last.
    fn turns(&self, board: &kilani::Board) -> Vec<Panel> {
        let timeline = Timeline::of(board);
        let claims = timeline.claims();
        let last = timeline.last_moment();
        let after = |moment| {
            let began = timeline.previous(moment, Stride::Turn);
            let is_taken = |cell: Cell, from| claims[cell].moment().is_some_and(|at| (from..=moment).contains(&at));
            let holdings = Grid::from_fn(board.size(), |cell| match claims[cell].player() {
                Some(player) if is_taken(cell, 1) => Holding::Held(player),
                _ => Holding::of(self.given[cell]),
            });
            let new: Vec<_> = board.size().cells().filter(|&cell| is_taken(cell, began + 1)).collect();
            let turn = timeline.step(moment).map(|step| format!("Round {}, player {}", step.round, step.player));
            self.panel(turn.unwrap_or_else(|| "Start".into()), &holdings, &new)
        };
        let ends =
            std::iter::successors(Some(0), |&moment| (moment < last).then(|| timeline.next(moment, Stride::Turn)));
        let ends: Vec<_> = ends.take((MAX_CELLS_IN_TURNS / board.size().area()).clamp(1, 20)).collect();
        let mut panels: Vec<_> = ends.iter().copied().map(after).collect();
        if !ends.contains(&last) {
            let mut end = after(last);
            end[0].insert_str(0, "Last: ");
            panels.push(end);
        }
        panels
    }

    /// Names the moves that lead from the given board to `holdings`.
    fn title(&self, rules: &str, holdings: &Grid<Holding>, mover: Option<Player>) -> String {
        let Some(mover) = mover else { return rules.into() };
        let describe = |player| {
            let is_new = |&cell: &Cell| holdings[cell] == Holding::Piece(player) && self.given[cell] == Content::EMPTY;
            let cell = holdings.size().cells().find(is_new)?;
            Some(format!("{} plays {}", self.game.symbol(Content::piece(player)), influence::cell_name(cell)))
        };
        let mut played: Vec<_> = Player::all(mover.index()).filter_map(describe).collect();
        played.push(describe(mover).unwrap_or_else(|| format!("{} passes", self.game.symbol(Content::piece(mover)))));
        format!("{rules}: {}", played.join(", "))
    }

    /// `marked` is in reading order.
    fn panel(&self, title: String, holdings: &Grid<Holding>, marked: &[Cell]) -> Panel {
        let Size { rows, columns } = holdings.size();
        let has_axes = self.game == Game::Influence && self.is_roomy;
        let slant = usize::from(self.is_slanted) * if self.is_roomy { 2 } else { 1 };
        let mut lines = vec![title];
        if has_axes {
            lines.push((1..=columns).fold("  ".into(), |line, number| line + &format!("{number:>2}  ")));
        }
        for row in 0..rows {
            let mut line = " ".repeat(row as usize * slant);
            if has_axes {
                let _ = write!(line, "{:2}", influence::row_name(row));
            }
            let cells = (0..columns).map(|column| Cell::new(row, column));
            line.extend(cells.map(|cell| self.cell(holdings[cell], marked.binary_search(&cell).is_ok())));
            lines.push(line);
        }
        lines
    }

    fn cell(&self, holding: Holding, is_marked: bool) -> String {
        let symbol = match holding {
            Holding::Nobody => self.game.symbol(Content::EMPTY),
            Holding::Wall => self.game.symbol(Content::WALL),
            Holding::Tied => '=',
            Holding::Held(player) | Holding::Piece(player) => self.game.symbol(Content::piece(player)),
        };
        let colour = holding.player().map_or(Style::new(), |player| PLAYER_COLOURS[player.index()].on_default());
        let is_piece = matches!(holding, Holding::Piece(_));
        let style = if is_piece { colour.bold() } else { colour };
        let mark = if is_marked { '*' } else { ' ' };
        match (self.is_roomy, is_piece) {
            (true, true) => format!("{style}[{symbol}]{style:#}{mark}"),
            (true, false) => format!(" {style}{symbol}{style:#}{mark} "),
            (false, _) => format!("{style}{symbol}{style:#}{mark}"),
        }
    }

    fn legend(&self, mark: Option<&str>) -> String {
        let tied = match self.game {
            Game::Influence => Some("= tied".to_owned()),
            Game::Kilani => None,
        };
        let piece = self.is_roomy.then(|| format!("[ ] {}", self.game.alphabet().piece_name));
        let entries = [piece, tied, mark.map(|meaning| format!("* {meaning}"))];
        format!("\n  {}\n", entries.into_iter().flatten().collect::<Vec<_>>().join("   "))
    }
}
