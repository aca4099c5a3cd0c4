//! The fast path: a row in the contest's own form, sixteen cells at a time.

use bytemuck::{cast, pod_read_unaligned};
use wide::{i16x8, u8x16};

use super::ALPHABET;
use crate::grid::{Content, Size};
use crate::text::is_line_end;

const LANES: usize = 16;

/// How many bytes [`take`] wants to see: a slanted row, and room to load whole vectors past its end.
pub fn reach(size: Size) -> usize {
    size.rows as usize + 2 * size.columns as usize + 4 * LANES
}

/// If `bytes` start with a line of `columns` cells one space apart, each empty or a piece of one of the `players`,
/// appends them to `cells` and gives the line's length.
#[inline]
pub fn take(bytes: &[u8], columns: usize, players: usize, cells: &mut Vec<Content>) -> Option<usize> {
    let start = skip_spaces(bytes, 0)?;
    let length = skip_spaces(bytes, start + 2 * columns - 1)?;
    if !is_line_end(bytes, length) {
        return None;
    }
    let (pairs, _) = bytes.get(start..start + 2 * columns.next_multiple_of(LANES))?.as_chunks::<{ 2 * LANES }>();
    let before = cells.len();
    let mut left = columns;
    let mut faults = 0;
    for pairs in pairs {
        let (contents, known, spaced) = classify(pairs, players);
        cells.extend_from_slice(&contents);
        // What follows the last cell was checked above.
        faults |= (!known & lanes_below(left)) | (!spaced & lanes_below(left - 1));
        left = left.saturating_sub(LANES);
    }
    cells.truncate(if faults == 0 { before + columns } else { before });
    (faults == 0).then_some(length)
}

/// Each pair's content, a bit for each pair whose first byte is a cell, and one for each whose second is a space.
#[inline]
fn classify(pairs: &[u8; 2 * LANES], players: usize) -> ([Content; LANES], u32, u32) {
    let [low, high]: [i16x8; 2] = pod_read_unaligned(pairs);
    let byte = i16x8::splat(0xff);
    let symbols = u8x16::narrow_i16x8(low & byte, high & byte);
    let gaps = u8x16::narrow_i16x8((low >> 8) & byte, (high >> 8) & byte);

    let mut contents = u8x16::ZERO;
    let mut known = symbols.simd_eq(u8x16::splat(b'.'));
    for (number, &piece) in (1..).zip(ALPHABET.pieces) {
        let is_piece = symbols.simd_eq(u8x16::splat(piece));
        contents |= is_piece & u8x16::splat(number);
        known |= is_piece;
    }
    known &= contents.min(u8x16::splat(players as u8)).simd_eq(contents);
    (cast(contents), known.to_bitmask(), spaces(gaps))
}

/// The index of the first byte from `index` on that is no space. None too near the end of `bytes`.
#[inline]
fn skip_spaces(bytes: &[u8], mut index: usize) -> Option<usize> {
    loop {
        let run = spaces(u8x16::from_array(*bytes.get(index..)?.first_chunk()?)).trailing_ones() as usize;
        index += run;
        if run < LANES {
            return Some(index);
        }
    }
}

fn spaces(bytes: u8x16) -> u32 {
    bytes.simd_eq(u8x16::splat(b' ')).to_bitmask()
}

fn lanes_below(count: usize) -> u32 {
    (1 << count.min(LANES)) - 1
}
