//! Observations on wrong scores that may be a clue, without guessing at a cause.

use crate::grid::{Content, Player};
use crate::influence::analysis::Territory;
use crate::input::Input;
use crate::judge::mistakes::Budget;
use crate::kilani::timeline::Timeline;
use crate::text::counted;
use crate::{influence, kilani};

/// Sentences on one data set, whose `claimed` scores are not the `right` ones.
pub fn of(input: &Input, data_set: usize, right: &[u32], claimed: &[u32], budget: &mut Budget) -> Vec<String> {
    match input {
        Input::Influence(boards) => of_influence(&boards[data_set], right, claimed).into_iter().collect(),
        Input::Kilani(board) => {
            let stopped = budget.spend(board.size().area()).and_then(|()| stopped_early(board, claimed));
            stopped.or_else(|| of_sum(board, right, claimed)).into_iter().collect()
        }
    }
}

fn sum(scores: &[u32]) -> u64 {
    scores.iter().copied().map(u64::from).sum()
}

fn of_sum(board: &kilani::Board, right: &[u32], claimed: &[u32]) -> Option<String> {
    let count = |content| board.contents().values().iter().filter(|&&other| other == content).count();
    let open = board.size().area() - count(Content::WALL);
    let total = sum(claimed);
    let taken = sum(right);
    let lacks_castles = |player: Player| {
        u64::from(claimed[player.index()]) + count(Content::piece(player)) as u64 == u64::from(right[player.index()])
    };
    if total > open as u64 {
        Some(format!("The output counts {total} cells, but the board has only {}.", counted(open, "open cell")))
    } else if Player::all(board.players()).all(lacks_castles) {
        Some("Each number is the right one less that player's castles. If that is no chance, count them too.".into())
    } else if total != taken {
        Some(format!("The output counts {} in all; the players end with {taken}.", counted(total as usize, "cell")))
    } else {
        None
    }
}

/// Whether the scores are those of a game that was stopped too soon.
fn stopped_early(board: &kilani::Board, claimed: &[u32]) -> Option<String> {
    let timeline = Timeline::of(board);
    // Every moment adds a cell, so only one can have the claimed total.
    let mut moment = 0;
    let mut last = timeline.last_moment();
    while moment < last {
        let middle = moment.midpoint(last);
        if sum(&timeline.counts_at(middle)) < sum(claimed) { moment = middle + 1 } else { last = middle }
    }
    let round = timeline.round_at(moment);
    let rounds = timeline.rounds();
    (timeline.counts_at(moment) == claimed).then(|| match round {
        0 => "The output equals the counts before the first round: only the castles.".into(),
        _ if timeline.end_of_round(round) == moment => {
            format!("The output equals the counts after round {round}; the game lasts {rounds} rounds.")
        }
        _ => format!("The output equals the counts partway through round {round} of {rounds}."),
    })
}

fn of_influence(board: &influence::Board, right: &[u32], claimed: &[u32]) -> Option<String> {
    let territory = Territory::of(board);
    let present = territory.scores();
    let cells = board.size().area();
    let find = |holds: &dyn Fn(usize) -> bool| Player::all(board.players()).find(|player| holds(player.index()));
    if let Some(player) = find(&|index| claimed[index] as usize > cells) {
        Some(format!("Player {player}'s number exceeds the board's {}.", counted(cells, "cell")))
    } else if claimed == present {
        Some("The output equals the present Influence, before any move.".into())
    } else if find(&|index| claimed[index] != right[index] - present[index]).is_none() && right != present {
        Some("The output equals what the best moves gain, without the Influence that each player already has.".into())
    } else {
        let player = find(&|index| claimed[index] < present[index])?;
        let present = present[player.index()];
        Some(format!("Player {player} already has {present} before moving, and can never end with less."))
    }
}
