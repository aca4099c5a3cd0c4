//! What the two searches have in common.

use super::Finding;
use super::budget::Stopped;
use super::moves::{MoveIndex, Rated};
use super::symmetry::Symmetries;

/// Beyond any margin.
pub const INFINITY: i32 = 1 << 30;

/// The values of the first moves from one position, as margins of the player to move.
pub trait GameTree {
    /// The margin straight after one move. This cannot be stopped.
    fn rate(&self, move_index: MoveIndex) -> Rated;

    /// Adds the margins straight after the moves to `moves`: all of them, unless it is stopped.
    fn rate_all(&mut self, moves: &mut Vec<Rated>) -> Result<(), Stopped>;

    /// A move's value, looking `depth` moves ahead in all, which is at least 2. A result that is not between `alpha`
    /// and `beta` is only a bound. After a stop the tree must not be used again.
    fn value(&mut self, move_index: MoveIndex, depth: u32, alpha: i32, beta: i32) -> Result<i32, Stopped>;

    fn symmetries(&self) -> &Symmetries;

    /// Whether iterative deepening should add a move for each player at a time, as the depths between would not help.
    fn deepens_by_rounds(&self) -> bool;

    /// Tells the watcher of a finding.
    fn report(&mut self, finding: &Finding);
}
