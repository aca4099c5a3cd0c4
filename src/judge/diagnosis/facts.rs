//! Observations on wrong scores that may be a clue, without guessing at a cause.

use super::Witness;
use crate::grid::{Content, Player};
use crate::influence::analysis::Territory;
use crate::input::Input;
use crate::judge::mistakes::Budget;
use crate::kilani::timeline::Timeline;
use crate::text::counted;
use crate::{influence, kilani};

/// One data set, its right scores, and those that a program claims.
struct Scored<'a, Board> {
    board: &'a Board,
    right: &'a [u32],
    claimed: &'a [u32],
}

/// A sentence on one data set, whose `claimed` scores are not the `right` ones. One that suggests a habit of the
/// program must also hold for the witnesses.
pub fn of(
    input: &Input,
    data_set: usize,
    right: &[u32],
    claimed: &[u32],
    witnesses: &[Witness],
    budget: &mut Budget,
) -> Option<String> {
    let mut of_influence = Vec::new();
    let mut of_kilani = Vec::new();
    for witness in witnesses {
        let right = &witness.right[0];
        let claimed = &witness.scores[0];
        match &witness.input {
            Input::Influence(boards) => of_influence.push(Scored { board: &boards[0], right, claimed }),
            Input::Kilani(board) => of_kilani.push(Scored { board, right, claimed }),
        }
    }
    match input {
        Input::Influence(boards) => influence_fact(&Scored { board: &boards[data_set], right, claimed }, &of_influence),
        Input::Kilani(board) => {
            let run = Scored { board, right, claimed };
            let stopped = budget.spend(board.size().area()).and_then(|()| stopped_early(&run, &of_kilani));
            stopped.or_else(|| of_sum(&run, &of_kilani))
        }
    }
}

pub fn sum(scores: &[u32]) -> u64 {
    scores.iter().copied().map(u64::from).sum()
}

fn count(board: &kilani::Board, content: Content) -> usize {
    board.contents().values().iter().filter(|&&other| other == content).count()
}

fn of_sum(run: &Scored<kilani::Board>, others: &[Scored<kilani::Board>]) -> Option<String> {
    let open = run.board.size().area() - count(run.board, Content::WALL);
    let total = sum(run.claimed);
    let taken = sum(run.right);
    let lacks_castles = |run: &Scored<kilani::Board>| {
        Player::all(run.board.players()).all(|player| {
            let castles = count(run.board, Content::piece(player)) as u64;
            u64::from(run.claimed[player.index()]) + castles == u64::from(run.right[player.index()])
        })
    };
    if total > open as u64 {
        Some(format!("The output counts {total} cells, but the board has only {}.", counted(open, "open cell")))
    } else if lacks_castles(run) && others.iter().all(lacks_castles) {
        Some("Each number is the right one less that player's castles. If that is no chance, count them too.".into())
    } else if total != taken {
        Some(format!("The output counts {} in all; the players end with {taken}.", counted(total as usize, "cell")))
    } else {
        None
    }
}

/// The game's timeline, and the moment at which the counts are the claimed ones.
fn stopping_point(run: &Scored<kilani::Board>) -> Option<(Timeline, u32)> {
    let timeline = Timeline::of(run.board);
    // Every moment adds a cell, so only one can have the claimed total.
    let mut moment = 0;
    let mut last = timeline.last_moment();
    while moment < last {
        let middle = moment.midpoint(last);
        if sum(&timeline.counts_at(middle)) < sum(run.claimed) { moment = middle + 1 } else { last = middle }
    }
    (timeline.counts_at(moment) == run.claimed).then_some((timeline, moment))
}

/// Whether the scores are those of a game that was stopped too soon.
fn stopped_early(run: &Scored<kilani::Board>, others: &[Scored<kilani::Board>]) -> Option<String> {
    let (timeline, moment) = stopping_point(run)?;
    // A program that takes cells on other boards does not just count the castles.
    let agrees = |other| stopping_point(other).is_some_and(|(_, its_moment)| moment > 0 || its_moment == 0);
    let round = timeline.round_at(moment);
    let rounds = timeline.rounds();
    others.iter().all(agrees).then(|| match round {
        0 => "The output equals the counts before the first round: only the castles.".into(),
        _ if timeline.end_of_round(round) == moment => {
            format!("The output equals the counts after round {round}; the game lasts {rounds} rounds.")
        }
        _ => format!("The output equals the counts partway through round {round} of {rounds}."),
    })
}

fn influence_fact(run: &Scored<influence::Board>, others: &[Scored<influence::Board>]) -> Option<String> {
    let present = |run: &Scored<influence::Board>| Territory::of(run.board).scores().to_vec();
    let always = |holds: &dyn Fn(&Scored<influence::Board>) -> bool| holds(run) && others.iter().all(holds);
    let gains = |run: &Scored<influence::Board>| -> Vec<u32> {
        run.right.iter().zip(present(run)).map(|(best, present)| best - present).collect()
    };
    let now = present(run);
    let cells = run.board.size().area();
    let find = |holds: &dyn Fn(usize) -> bool| Player::all(run.board.players()).find(|player| holds(player.index()));
    if let Some(player) = find(&|index| run.claimed[index] as usize > cells) {
        Some(format!("Player {player}'s number exceeds the board's {}.", counted(cells, "cell")))
    } else if always(&|run| run.claimed == present(run)) {
        Some("The output equals the present Influence, before any move.".into())
    } else if run.right != now && always(&|run| run.claimed == gains(run)) {
        Some("The output equals what the best moves gain, without the Influence that each player already has.".into())
    } else {
        let player = find(&|index| run.claimed[index] < now[index])?;
        Some(format!("Player {player} already has {} before moving, and can never end with less.", now[player.index()]))
    }
}
