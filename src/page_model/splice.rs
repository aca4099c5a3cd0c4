//! The difference between two texts, so that an edit of 16 MB sends back, and keeps for Undo, only what changed.

use serde::Serialize;

/// `text` takes the place of a part of the old text. Places count UTF-16 units, as JavaScript's do.
#[derive(Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Splice {
    pub start: usize,
    pub end: usize,
    pub text: String,
}

/// Texts are compared in blocks, which is many times quicker than by bytes.
const BLOCK: usize = 64;

impl Splice {
    /// Covers every difference, and less than a block more on either side.
    pub fn between(old: &str, new: &str) -> Self {
        let blocks = old.as_bytes().as_chunks::<BLOCK>().0.iter().zip(new.as_bytes().as_chunks::<BLOCK>().0);
        let before = old.floor_char_boundary(BLOCK * blocks.take_while(is_same).count());
        let head = &old[..before];
        let old = &old[before..];
        let new = &new[before..];
        let [old_blocks, new_blocks] = [old, new].map(|text| text.as_bytes().as_rchunks::<BLOCK>().1.iter().rev());
        let end = old.ceil_char_boundary(old.len() - BLOCK * old_blocks.zip(new_blocks).take_while(is_same).count());
        let start = units(head);
        Self { start, end: start + units(&old[..end]), text: new[..new.len() - (old.len() - end)].to_owned() }
    }
}

fn is_same((one, other): &(&[u8; BLOCK], &[u8; BLOCK])) -> bool {
    // Without an early exit this is vectorised, where `==` calls a byte loop in wasm.
    one.iter().zip(*other).fold(0, |bits, (one, other)| bits | (one ^ other)) == 0
}

fn units(text: &str) -> usize {
    if text.is_ascii() { text.len() } else { text.encode_utf16().count() }
}
