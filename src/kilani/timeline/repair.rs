//! The timeline of a board in which a few cells have changed, worked out from the one before.
//!
//! An empty cell's claim is the earliest that a neighbour offers it: the next step of that neighbour's owner. Cells
//! whose claim and offer differ are settled in the order of time, so only those that the change affects are visited.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::record::shut_in;
use super::{Claim, Timeline, Turn};
use crate::grid::{Cell, Content, Grid, Layout, Player};
use crate::kilani::Board;

impl Timeline {
    /// The timeline of `board`, given that this is the one of `before`.
    ///
    /// None if the size or a speed differs, if the game gains or loses a step, which would renumber the moments, or if
    /// it would take more than `budget` visits to cells.
    pub fn repaired(&self, before: &Board, board: &Board, budget: usize) -> Option<Self> {
        if (before.size(), before.speeds()) != (board.size(), board.speeds()) {
            return None;
        }
        let changed: Vec<_> = before.contents().differences(board.contents()).take(budget.saturating_add(1)).collect();
        let mut budget = budget.checked_sub(changed.len())?;
        let mut repair = Repair::new(self, board);
        for &cell in &changed {
            repair.review(cell);
        }
        while let Some(Reverse((due, cell))) = repair.queue.pop() {
            budget = budget.checked_sub(1)?;
            repair.settle(cell, due)?;
        }
        let walls = |board: &Board| changed.iter().filter(|&&cell| board.contents()[cell] == Content::WALL).count();
        repair.finish(walls(board) as i32 - walls(before) as i32)
    }
}

/// A value for each step, and for each player's castles.
struct ByStep<T> {
    castles: [T; Player::MAX_COUNT],
    /// By moment, and last for the cells that are never taken.
    steps: Vec<T>,
}

impl<T: Copy> ByStep<T> {
    fn filled(timeline: &Timeline, value: T) -> Self {
        Self { castles: [value; Player::MAX_COUNT], steps: vec![value; timeline.turns.len() + 1] }
    }

    fn of(&mut self, claim: Claim) -> &mut T {
        let (moment, never) = (claim.moment_or_later() as usize, self.steps.len() - 1);
        match claim.player() {
            Some(player) if moment == 0 => &mut self.castles[player.index()],
            Some(_) | None => &mut self.steps[moment.min(never)],
        }
    }
}

struct Repair<'a> {
    /// Its claims are kept up to date, and the rest is brought into line at the end.
    timeline: Timeline,
    contents: &'a Grid<Content>,
    /// What a step's cells offer their neighbours.
    offers: ByStep<Claim>,
    /// How many more cells each step takes than it did.
    gains: ByStep<i32>,
    /// The cells to settle, by the earlier of their claim and their offer.
    queue: BinaryHeap<Reverse<(Claim, Cell)>>,
    /// Whether a cell of a player's last step, or one beside it, has changed.
    has_met_last_step: bool,
}

impl<'a> Repair<'a> {
    fn new(timeline: &Timeline, board: &'a Board) -> Self {
        let mut offers = ByStep::filled(timeline, Claim::NEVER);
        for ((player, growth), speed) in Player::all(board.players()).zip(&timeline.growth).zip(board.speeds()) {
            // The step after a player's last took nothing, so it has no moment, but it has its place among the others.
            let turn = Turn::new((growth.0.len() as u32 - 1) / speed + 1, player);
            let mut next = Claim::just_after(timeline.end_of_turn(turn));
            for tally in growth.0.iter().rev() {
                let claim = Claim::new(tally.moment, player);
                *offers.of(claim) = std::mem::replace(&mut next, claim);
            }
        }
        Self {
            timeline: timeline.clone(),
            contents: board.contents(),
            offers,
            gains: ByStep::filled(timeline, 0),
            queue: BinaryHeap::new(),
            has_met_last_step: false,
        }
    }

    fn neighbours(&self, cell: Cell) -> impl Iterator<Item = Cell> + use<> {
        Layout::Square.neighbours(self.contents.size(), cell)
    }

    fn offer_from(&mut self, cell: Cell) -> Claim {
        *self.offers.of(self.timeline.claims[cell])
    }

    /// The claim that the cell holds, and the one that it should hold by its neighbours' present claims.
    fn claim_and_offer(&mut self, cell: Cell) -> (Claim, Claim) {
        let offer = match self.contents[cell] {
            Content::EMPTY => self.neighbours(cell).map(|next| self.offer_from(next)).fold(Claim::NEVER, Claim::min),
            standing => Claim::at_start(standing),
        };
        (self.timeline.claims[cell], offer)
    }

    fn review(&mut self, cell: Cell) {
        let (claim, offer) = self.claim_and_offer(cell);
        if claim != offer {
            self.queue.push(Reverse((claim.min(offer), cell)));
        }
    }

    /// Every claim before `due` is right by now. None if the cell falls to a step that the game did not have.
    fn settle(&mut self, cell: Cell, due: Claim) -> Option<()> {
        let (claim, offer) = self.claim_and_offer(cell);
        if claim == offer || claim.min(offer) != due {
            return Some(());
        }
        // A claim that has lost its ground is only withdrawn: a later offer may itself rest on that claim.
        let settled = if offer < claim { offer } else { Claim::NEVER };
        if settled.is_between_steps() {
            return None;
        }
        self.has_met_last_step |= self.offer_from(cell).is_between_steps();
        self.timeline.claims[cell] = settled;
        *self.gains.of(claim) -= 1;
        *self.gains.of(settled) += 1;
        for next in self.neighbours(cell).chain([cell]) {
            self.has_met_last_step |= self.offer_from(next).is_between_steps();
            self.review(next);
        }
        Some(())
    }

    /// Brings the counts into line with the claims. None if a step is left without a cell.
    fn finish(self, more_walls: i32) -> Option<Timeline> {
        let Self { mut timeline, mut gains, has_met_last_step, .. } = self;
        let mut more_taken = 0;
        for (player, growth) in Player::all(timeline.growth.len()).zip(&mut timeline.growth) {
            let (mut gain, mut total) = (0, 0);
            for tally in &mut growth.0 {
                gain += *gains.of(Claim::new(tally.moment, player));
                tally.cells = tally.cells.wrapping_add_signed(gain);
                if tally.moment > 0 && tally.cells == total {
                    return None;
                }
                total = tally.cells;
            }
            timeline.totals[player.index()] = total;
            more_taken += gain;
        }
        timeline.unreached = timeline.unreached.wrapping_add_signed(-more_taken - more_walls);
        if has_met_last_step {
            timeline.shut_in = shut_in(&timeline.claims, &timeline.growth);
        }
        Some(timeline)
    }
}
