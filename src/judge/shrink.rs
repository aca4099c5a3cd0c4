//! Making a failing input as small as it will go.

use std::ops::{ControlFlow, Range};

use crate::grid::{Cell, Content, Grid, Player, Size};
use crate::input::builder::{BoardBuilder, Settings};
use crate::input::read::keeps_contest_limits;
use crate::input::{Game, Input};

/// What a smaller input did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Attempt {
    FailsAlike,
    Differs,
    /// It was not tried, and no more will be.
    OutOfBudget,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Speeds {
    Lower,
    /// For a hang, which a lower speed would turn into a delay.
    Keep,
}

/// Drops data sets, rows, columns, players, pieces and walls, and lowers speeds, until no single change still fails.
///
/// `attempt` sees only inputs that are valid for the contest. The result is the last that failed alike, or `input`.
pub async fn shrink(input: &Input, speeds: Speeds, attempt: impl AsyncFnMut(&Input) -> Attempt) -> Input {
    let mut shrinker = Shrinker { best: input.clone(), boards: BoardBuilder::all(input.clone()), speeds, attempt };
    loop {
        let before = shrinker.best.clone();
        if shrinker.pass().await.is_break() || shrinker.best == before {
            return shrinker.best;
        }
    }
}

/// Breaks when the budget is spent, so that `?` ends the shrinking.
type Budgeted<T = ()> = ControlFlow<(), T>;

/// Inputs to try in turn, each as its boards.
type Candidates = Vec<Vec<BoardBuilder>>;

struct Shrinker<F> {
    best: Input,
    /// The boards of `best`.
    boards: Vec<BoardBuilder>,
    speeds: Speeds,
    attempt: F,
}

impl<F: AsyncFnMut(&Input) -> Attempt> Shrinker<F> {
    async fn pass(&mut self) -> Budgeted {
        self.remove_runs(&|boards| boards.len(), &|boards, run| {
            vec![[&boards[..run.start], &boards[run.end..]].concat()]
        })
        .await?;
        let game = self.best.game();
        for index in 0..self.boards.len() {
            let rows = |board: &BoardBuilder| board.contents.size().rows as usize;
            let columns = |board: &BoardBuilder| board.contents.size().columns as usize;
            match game {
                // An Influence board must stay square, so rows and columns go in pairs.
                Game::Influence => {
                    self.remove_from(index, &rows, &|board, run| {
                        let starts = (0..=columns(board) - run.len()).step_by(run.len());
                        starts.map(|start| without_lines(board, &run, &(start..start + run.len()))).collect()
                    })
                    .await?;
                }
                Game::Kilani => {
                    self.remove_from(index, &rows, &|board, run| vec![without_lines(board, &run, &(0..0))]).await?;
                    self.remove_from(index, &columns, &|board, run| vec![without_lines(board, &(0..0), &run)]).await?;
                }
            }
            self.remove_from(index, &BoardBuilder::players, &|board, run| vec![without_players(board, run)]).await?;
            self.remove_from(index, &|board| occupied(board).count(), &|board, run| vec![cleared(board, run)]).await?;
        }
        if self.speeds == Speeds::Lower {
            self.lower_speeds().await?;
        }
        Budgeted::Continue(())
    }

    /// [`Self::remove_runs`] within one board.
    async fn remove_from(
        &mut self,
        index: usize,
        count: &dyn Fn(&BoardBuilder) -> usize,
        without: &dyn Fn(&BoardBuilder, Range<usize>) -> Vec<BoardBuilder>,
    ) -> Budgeted {
        self.remove_runs(&|boards| count(&boards[index]), &|boards, run| {
            let among_the_others = |board| [&boards[..index], &[board], &boards[index + 1..]].concat();
            without(&boards[index], run).into_iter().map(among_the_others).collect()
        })
        .await
    }

    /// Tries to remove runs of some kind of item: halves first, then quarters, down to single items.
    async fn remove_runs(
        &mut self,
        count: &dyn Fn(&[BoardBuilder]) -> usize,
        without: &dyn Fn(&[BoardBuilder], Range<usize>) -> Candidates,
    ) -> Budgeted {
        let mut length = count(&self.boards).div_ceil(2);
        while length > 0 {
            let mut start = 0;
            while start < count(&self.boards) {
                let run = start..count(&self.boards).min(start + length);
                if !self.adopt_any(without(&self.boards, run)).await? {
                    start += length;
                }
            }
            length /= 2;
        }
        Budgeted::Continue(())
    }

    async fn lower_speeds(&mut self) -> Budgeted {
        for player in 0..self.boards[0].players() {
            let BoardBuilder { contents, settings: Settings::Kilani { speeds } } = &self.boards[0] else { break };
            // No path is longer than the area, so all speeds above it play the same game.
            let speed = speeds[player].min(contents.size().area() as u32 + 1);
            let mut lower = vec![1, 2, 3, speed / 2, speed - 1];
            lower.retain(|lower| (1..speed).contains(lower));
            lower.sort_unstable();
            lower.dedup();
            let candidates = lower.into_iter().map(|speed| {
                let mut speeds = speeds.clone();
                speeds[player] = speed;
                vec![BoardBuilder { contents: contents.clone(), settings: Settings::Kilani { speeds } }]
            });
            self.adopt_any(candidates.collect()).await?;
        }
        Budgeted::Continue(())
    }

    /// Makes the first candidate that is valid and fails alike the best input, and says whether there was one.
    async fn adopt_any(&mut self, candidates: Candidates) -> Budgeted<bool> {
        let game = self.best.game();
        for input in candidates.into_iter().filter_map(|boards| contest_input(game, boards)) {
            match (self.attempt)(&input).await {
                Attempt::FailsAlike => {
                    self.boards = BoardBuilder::all(input.clone());
                    self.best = input;
                    return Budgeted::Continue(true);
                }
                Attempt::Differs => {}
                Attempt::OutOfBudget => return Budgeted::Break(()),
            }
        }
        Budgeted::Continue(false)
    }
}

fn without_lines(board: &BoardBuilder, rows: &Range<usize>, columns: &Range<usize>) -> BoardBuilder {
    let old = board.contents.size();
    let size = Size::new(old.rows - rows.len() as u32, old.columns - columns.len() as u32);
    let skip = |line: u32, gone: &Range<usize>| if line < gone.start as u32 { line } else { line + gone.len() as u32 };
    let source = |cell: Cell| Cell::new(skip(cell.row, rows), skip(cell.column, columns));
    let contents = Grid::from_fn(size, |cell| board.contents[source(cell)]);
    BoardBuilder { contents, settings: board.settings.clone() }
}

fn without_players(board: &BoardBuilder, players: Range<usize>) -> BoardBuilder {
    let mut smaller = board.clone();
    smaller.remove_players(players);
    smaller
}

/// The cells with a piece or a wall.
fn occupied(board: &BoardBuilder) -> impl Iterator<Item = Cell> {
    board.contents.entries().filter(|&(_, content)| content != Content::EMPTY).map(|(cell, _)| cell)
}

/// The board with a run of its [`occupied`] cells emptied.
fn cleared(board: &BoardBuilder, run: Range<usize>) -> BoardBuilder {
    let mut smaller = board.clone();
    for cell in occupied(board).skip(run.start).take(run.len()) {
        smaller.contents[cell] = Content::EMPTY;
    }
    smaller
}

/// The input that `boards` make, if it is valid for the contest.
fn contest_input(game: Game, mut boards: Vec<BoardBuilder>) -> Option<Input> {
    match game {
        Game::Influence => {}
        Game::Kilani => boards.iter_mut().for_each(remove_players_without_castles),
    }
    BoardBuilder::build(boards).ok().filter(keeps_contest_limits)
}

/// The contest gives every Kilani player a castle.
fn remove_players_without_castles(board: &mut BoardBuilder) {
    for player in Player::all(board.players()).rev() {
        if !board.contents.values().contains(&Content::piece(player)) {
            board.remove_players(player.index()..player.index() + 1);
        }
    }
}
