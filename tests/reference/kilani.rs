//! Kilani: at every step, look at the whole board.

use super::{FOUR_WAYS, Place, Spot, neighbours, places};

#[derive(Clone, Debug)]
pub struct Game {
    pub speeds: Vec<u32>,
    pub spots: Vec<Vec<Spot>>,
}

/// A step that took at least one cell.
#[derive(Clone, Debug)]
pub struct Step {
    /// From 1.
    pub round: u32,
    pub player: usize,
    /// Its place in its turn, from 1.
    pub number: u32,
    pub taken: Vec<Place>,
}

impl Game {
    /// The empty places that touch any of the player's cells.
    pub fn within_reach(&self, player: usize) -> Vec<Place> {
        let is_theirs = |(row, column): Place| self.spots[row][column] == Spot::Piece(player);
        let is_in_reach = |&(row, column): &Place| {
            self.spots[row][column] == Spot::Empty && neighbours(&self.spots, (row, column), FOUR_WAYS).any(is_theirs)
        };
        places(&self.spots).into_iter().filter(is_in_reach).collect()
    }

    pub fn apply(&mut self, step: &Step) {
        for &(row, column) in &step.taken {
            self.spots[row][column] = Spot::Piece(step.player);
        }
    }

    /// Plays to the end, and returns the steps.
    pub fn play(&mut self) -> Vec<Step> {
        let mut steps = Vec::new();
        for round in 1.. {
            let steps_before = steps.len();
            for player in 0..self.speeds.len() {
                for number in 1..=self.speeds[player] {
                    let step = Step { round, player, number, taken: self.within_reach(player) };
                    if step.taken.is_empty() {
                        break;
                    }
                    self.apply(&step);
                    steps.push(step);
                }
            }
            if steps.len() == steps_before {
                break;
            }
        }
        steps
    }

    pub fn count(&self, spot: Spot) -> u32 {
        self.spots.iter().flatten().filter(|&&other| other == spot).count() as u32
    }

    /// Each player's number of cells now.
    pub fn counts(&self) -> Vec<u32> {
        (0..self.speeds.len()).map(|player| self.count(Spot::Piece(player))).collect()
    }

    /// The contest's answer.
    pub fn totals(&self) -> Vec<u32> {
        let mut game = self.clone();
        game.play();
        game.counts()
    }
}
