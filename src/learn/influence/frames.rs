//! Ways to step through an Influence board. Each tells only what its lesson has taught.

use super::{LEARNER, Solved};
use crate::grid::{Cell, Player};
use crate::influence::analysis::Holder;
use crate::influence::cell_name;
use crate::learn::question::{badge, counted};
use crate::learn::{Frame, Shot};
use crate::paint::View;

const REGIONS: Shot = Shot::of(View::Territory, u32::MAX);
const DISTANCES: Shot = Shot::of(View::Distances, u32::MAX);
const VALUES: Shot = Shot::of(View::Values, u32::MAX);

impl Solved {
    /// The search, a step at a time.
    pub(super) fn spread(&self) -> Vec<Frame> {
        let frame = |step| {
            let layer = self.empty_cells().filter(|&cell| self.distance(cell) == step);
            let cells = counted(layer.clone().count() as u32, "cell");
            let event = match layer.filter(|&cell| self.holder(cell) == Holder::TIED).count() {
                _ if step == 0 => "Only pieces are in the queue.".into(),
                0 => format!("The search reaches and queues {cells} at distance {step}."),
                tied => format!("The search reaches and queues {cells} at distance {step}, with {tied} tied."),
            };
            Shot::of(View::Distances, step).telling(format!("Step {step}."), event)
        };
        (0..=self.greatest_distance()).map(frame).collect()
    }

    pub(super) fn regions(&self) -> Frame {
        let scores =
            Player::all(self.board.players()).map(|player| format!("{} {}", badge(player), self.score(player)));
        REGIONS.telling("Cells owned before the move:", scores.collect::<Vec<_>>().join(", "))
    }

    /// The distances that a move has to beat, and then what it wins.
    pub(super) fn one_move(&self, cell: Cell) -> Vec<Frame> {
        let shot = Shot { explained: Some(cell), ..REGIONS };
        vec![distances(), Frame { shot, story: self.story_of_move(LEARNER, cell) }]
    }

    pub(super) fn story_of_move(&self, player: Player, cell: Cell) -> [String; 2] {
        let gain = counted(self.gain(player, cell).unwrap_or(0), "cell");
        let event = format!("{} gains {gain}, in strong colour. Grey cells are tied.", badge(player));
        [format!("After a move on {}.", cell_name(cell)), event]
    }

    pub(super) fn story_of_outline(&self, cell: Cell) -> [String; 2] {
        let event = format!("It is won by the {} inside.", counted(self.outline_size(cell), "move"));
        [format!("The outline of {}.", cell_name(cell)), event]
    }

    pub(super) fn every_move(&self) -> Vec<Frame> {
        let moves = self.empty_cells().count();
        let mut best = 0;
        let tries = (1..).zip(self.empty_cells()).map(|(number, cell)| {
            let gain = self.gain(LEARNER, cell).unwrap_or(0);
            best = gain.max(best);
            let event = format!("{} gains {}. The best so far gains {best}.", cell_name(cell), counted(gain, "cell"));
            Shot { explained: Some(cell), ..REGIONS }.telling(format!("Move {number} of {moves}."), event)
        });
        [self.regions()].into_iter().chain(tries).collect()
    }

    pub(super) fn outlines(&self) -> Vec<Frame> {
        let count = self.cells_to_win().count();
        let outlines = (1..).zip(self.cells_to_win()).map(|(number, cell)| {
            let moves = counted(self.outline_size(cell), "move");
            let event = format!("{} has distance {}, and is won by {moves}.", cell_name(cell), self.distance(cell));
            Shot { explained: Some(cell), ..DISTANCES }.telling(format!("Outline {number} of {count}."), event)
        });
        let sum = VALUES.telling("All the outlines, added up.", "Each cell shows what [1] gains by a move there.");
        [distances()].into_iter().chain(outlines).chain([sum]).collect()
    }

    pub(super) fn answers(&self) -> Vec<Frame> {
        let answers = Player::all(self.board.players()).map(|player| {
            let [score, gain] = [self.score(player), self.best_gain(player)];
            let event = format!("They own {score} and gain {gain} at best, so the program prints {}.", score + gain);
            Shot { player, ..VALUES }.telling(format!("What {} gains by each move.", badge(player)), event)
        });
        [self.regions()].into_iter().chain(answers).collect()
    }
}

fn distances() -> Frame {
    DISTANCES.telling("After the search.", "Each cell shows its distance from the nearest piece.")
}
