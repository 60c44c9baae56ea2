//! What the history remembers of a move, in five bytes.

use super::position::{Position, WORDS};

/// Bits to flip in one word of a position. A change is its own inverse, so that one record serves to
/// make a move, to undo it and to redo it.
///
/// Saved histories hold these bytes as they are, so they must keep their meaning.
#[derive(Clone, Copy)]
pub(super) struct Change {
    /// The word's index, or the one after the last for the switch of automatic notes.
    pub(super) word: u8,
    /// Little-endian bytes, since the alignment of a `u32` would take a change to eight.
    pub(super) bits: [u8; 4],
}

/// Set in the last byte of a change that is undone with the one before it. No move flips the top bit
/// of a word, which belongs to the givens or the solution.
const CONTINUES: u8 = 0x80;

impl Change {
    /// Switches automatic notes on or off.
    pub(super) const AUTOMATIC_NOTES: Self = Self::new(WORDS, 1);

    pub(super) const fn new(word: usize, flipped_bits: u32) -> Self {
        Self { word: word as u8, bits: flipped_bits.to_le_bytes() }
    }

    pub(super) const fn starts_action(self) -> bool {
        self.bits[3] & CONTINUES == 0
    }

    pub(super) const fn join_previous(&mut self) {
        self.bits[3] |= CONTINUES;
    }

    pub(super) const fn flipped_bits(self) -> u32 {
        let mut bits = self.bits;
        bits[3] &= !CONTINUES;
        u32::from_le_bytes(bits)
    }

    /// Makes the change or, if `position` has it already, takes it back.
    pub(super) fn toggle(self, position: &mut Position) {
        match position.words.get_mut(usize::from(self.word)) {
            Some(word) => *word ^= self.flipped_bits(),
            None => position.has_automatic_notes ^= true,
        }
    }
}
