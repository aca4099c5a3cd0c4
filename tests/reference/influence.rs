//! Influence: measure from each player's pieces, and compare.

use std::collections::VecDeque;

use super::{FOUR_WAYS, Place, SIX_WAYS, Spot, neighbours, places};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Held {
    Nobody,
    Tied,
    By(usize),
}

#[derive(Clone, Debug)]
pub struct Game {
    pub players: usize,
    pub square: bool,
    pub spots: Vec<Vec<Spot>>,
}

impl Game {
    /// Steps from the nearest of `starts` to every place that can be reached. Only walls block the way.
    pub fn steps_from(&self, starts: &[Place]) -> Vec<Vec<Option<u32>>> {
        let mut steps = vec![vec![None; self.spots[0].len()]; self.spots.len()];
        let mut queue: VecDeque<(Place, u32)> = starts.iter().map(|&start| (start, 0)).collect();
        while let Some(((row, column), count)) = queue.pop_front() {
            if self.spots[row][column] != Spot::Wall && steps[row][column].is_none() {
                steps[row][column] = Some(count);
                let ways = if self.square { FOUR_WAYS } else { SIX_WAYS };
                queue.extend(neighbours(&self.spots, (row, column), ways).map(|next| (next, count + 1)));
            }
        }
        steps
    }

    /// The places that hold `spot`, in reading order.
    pub fn find(&self, spot: Spot) -> Vec<Place> {
        places(&self.spots).into_iter().filter(|&(row, column)| self.spots[row][column] == spot).collect()
    }

    /// In reading order, each place's holder and its steps to the nearest piece.
    pub fn holders(&self) -> Vec<(Held, Option<u32>)> {
        let steps: Vec<_> = (0..self.players).map(|player| self.steps_from(&self.find(Spot::Piece(player)))).collect();
        let judge = |(row, column): Place| {
            let Some(least) = steps.iter().filter_map(|steps| steps[row][column]).min() else {
                return (Held::Nobody, None);
            };
            let mut nearest = (0..self.players).filter(|&player| steps[player][row][column] == Some(least));
            match (nearest.next(), nearest.next()) {
                (Some(player), None) => (Held::By(player), Some(least)),
                _ => (Held::Tied, Some(least)),
            }
        };
        places(&self.spots).into_iter().map(judge).collect()
    }

    pub fn scores(&self) -> Vec<u32> {
        let holders = self.holders();
        let score = |player| holders.iter().filter(|&&(held, _)| held == Held::By(player)).count() as u32;
        (0..self.players).map(score).collect()
    }

    /// The game after this move, if the place is empty.
    pub fn after(&self, player: usize, (row, column): Place) -> Option<Self> {
        (self.spots[row][column] == Spot::Empty).then(|| {
            let mut game = self.clone();
            game.spots[row][column] = Spot::Piece(player);
            game
        })
    }

    /// The player's Influence after this move, if the place is empty.
    pub fn value(&self, player: usize, place: Place) -> Option<u32> {
        Some(self.after(player, place)?.scores()[player])
    }

    /// The contest's answer.
    pub fn best_scores(&self) -> Vec<u32> {
        let best = |player| places(&self.spots).into_iter().filter_map(|place| self.value(player, place)).max();
        (0..self.players).map(|player| best(player).unwrap_or_else(|| self.scores()[player])).collect()
    }
}
