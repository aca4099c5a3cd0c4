//! Rounds, turns and steps.
//!
//! A frontier is a list of patches that hold the cells of a player's latest step. Every patch has a cell, no cell is
//! ever in two, and a player leaves the game with their last patch. So the work is linear in the cells, whatever the
//! speeds and however many rounds.

use super::tile::{self, Patch, Tiles};
use crate::grid::Player;

/// Up to this many patches, a frontier is too short to repay the set-up of [`wide_step`].
const NARROW: usize = 6;

/// Is told which cells the flood takes.
pub trait Sink {
    /// Whether the steps must be the game's own. If not, the flood takes cells early where that cannot change who gets
    /// them.
    const NEEDS_STEPS: bool;

    /// The step under way takes these cells.
    fn take(&mut self, player: Player, patch: Patch);

    /// The step is over, and took at least one cell.
    fn end_step(&mut self, _round: u32, _player: Player) {}
}

/// A player who may still take cells.
pub struct Runner {
    pub player: Player,
    pub speed: u32,
    pub frontier: Vec<Patch>,
}

/// Plays a game to its end. `runners` are in turn order.
#[inline(never)]
pub fn play<S: Sink>(mut tiles: Tiles, mut runners: Vec<Runner>, sink: &mut S) {
    let mut spare = Vec::new();
    let mut round = 0;
    loop {
        runners.retain(|runner| !runner.frontier.is_empty());
        // Nobody can get in the way of the last runner, or of one whose turn cannot run out.
        let unhindered_speed = match runners.len() {
            0 => return,
            1 => 0,
            _ => tiles.capacity(),
        };
        let mut all_go_on = true;
        while all_go_on {
            round += 1;
            for &mut Runner { player, speed, ref mut frontier } in &mut runners {
                if !S::NEEDS_STEPS && speed >= unhindered_speed {
                    fill(&mut tiles, frontier, player, sink);
                }
                for _ in 0..speed {
                    if frontier.len() <= NARROW {
                        narrow_step(&mut tiles, frontier, player, sink);
                    } else {
                        wide_step(&mut tiles, frontier, &mut spare, player, sink);
                    }
                    if frontier.is_empty() {
                        all_go_on = false;
                        break;
                    }
                    sink.end_step(round, player);
                }
            }
        }
    }
}

/// One step with no set-up, for a corridor's half a million steps of one cell each.
fn narrow_step(tiles: &mut Tiles, frontier: &mut Vec<Patch>, player: Player, sink: &mut impl Sink) {
    // From the back, so that whatever is added, or swapped into a gap, has already moved.
    for index in (0..frontier.len()).rev() {
        let patch = frontier[index];
        let can_leave = tiles.can_leave(patch);
        let inside = tiles.take(patch.spread());
        if inside.is_empty() {
            frontier.swap_remove(index);
        } else {
            frontier[index].cells = inside.cells;
            sink.take(player, inside);
        }
        if can_leave {
            leave(tiles, patch, frontier, player, sink);
        }
    }
}

/// Out of line, like the other rare or heavy paths, so that the loop round [`narrow_step`] stays small.
#[inline(never)]
fn leave(tiles: &mut Tiles, patch: Patch, frontier: &mut Vec<Patch>, player: Player, sink: &mut impl Sink) {
    for taken in tiles.take_across(patch) {
        if !taken.is_empty() {
            frontier.push(taken);
            sink.take(player, taken);
        }
    }
}

/// One step with few branches that depend on the board: each result is written, and kept only if it has a cell.
///
/// All patches spread inside their tiles before any leaves. By then a tile that has a patch of its own has usually
/// taken what its neighbours could reach, so frontiers stay in few pieces without being merged.
#[inline(never)]
fn wide_step(
    tiles: &mut Tiles,
    frontier: &mut Vec<Patch>,
    spare: &mut Vec<Patch>,
    player: Player,
    sink: &mut impl Sink,
) {
    let mut kept = 0;
    let new = room_for(spare, frontier.len());
    for &patch in &*frontier {
        keep(new, &mut kept, tiles.take(patch.spread()));
    }

    for batch in frontier.chunks(u64::BITS as usize) {
        let leaving = batch.iter().rev().fold(0, |bits, &patch| bits << 1 | u64::from(tiles.can_leave(patch)));
        let new = room_for(spare, kept + 4 * batch.len());
        for index in tile::bits(leaving) {
            for taken in tiles.take_across(batch[index]) {
                keep(new, &mut kept, taken);
            }
        }
    }
    frontier.clear();
    frontier.extend_from_slice(&spare[..kept]);
    for &patch in &*frontier {
        sink.take(player, patch);
    }
}

/// At least `length` patches to overwrite. The list never shrinks, so it seldom needs filling.
#[inline]
fn room_for(patches: &mut Vec<Patch>, length: usize) -> &mut [Patch] {
    if patches.len() < length {
        patches.resize(length, Patch::default());
    }
    patches
}

/// Adds `patch` after the first `kept` patches unless it is empty, without a branch.
pub fn keep(patches: &mut [Patch], kept: &mut usize, patch: Patch) {
    patches[*kept] = patch;
    *kept += usize::from(!patch.is_empty());
}

/// Takes everything that the frontier can reach, filling each tile to its edges at once.
#[inline(never)]
fn fill(tiles: &mut Tiles, frontier: &mut Vec<Patch>, player: Player, sink: &mut impl Sink) {
    for patch in frontier.iter_mut() {
        *patch = tiles.room(*patch);
        sink.take(player, tiles.take(*patch));
    }
    while let Some(room) = frontier.pop() {
        for door in tiles.take_across(room) {
            if !door.is_empty() {
                let room = tiles.room(door);
                sink.take(player, Patch { cells: door.cells | tiles.take(room).cells, ..room });
                frontier.push(room);
            }
        }
    }
}
