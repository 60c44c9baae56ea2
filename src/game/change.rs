//! What the history remembers of a move, in six bytes.

use super::{
    position::Position,
    square::{Layer, Square},
};
use crate::vocabulary::{Cell, Digit};

/// A change to a position. Each is its own inverse, so that one record serves to make a move, to
/// undo it and to redo it.
#[derive(Clone, Copy)]
pub(super) enum Change {
    /// A digit goes into a cell, and out of the jotted notes of its peers.
    Entry {
        cell: Cell,
        digit: Digit,
        replaced: Option<Digit>,
        /// A bit for each of the 20 peers, little-endian, set where the digit was jotted.
        cleared_peers: [u8; 3],
    },
    /// Automatic notes are switched on or off.
    AutomaticNotes,
    /// The first change of any other action.
    Edit(Edit),
    /// A later change of the same action, which is undone with it.
    FurtherEdit(Edit),
}

/// The difference between two squares of a cell.
#[derive(Clone, Copy)]
pub(super) struct Edit {
    cell: Cell,
    /// Bytes, since the alignment of a `u32` would take a change to eight.
    flipped_bits: [u8; 4],
}

impl Edit {
    /// `None` if there is no difference.
    pub(super) fn between(cell: Cell, before: Square, after: Square) -> Option<Self> {
        (before != after).then(|| Self { cell, flipped_bits: (before.0 ^ after.0).to_le_bytes() })
    }
}

impl Change {
    /// The change that enters `digit` in `cell`, or `None` if that would change nothing.
    pub(super) fn entry(position: &Position, cell: Cell, digit: Digit) -> Option<Self> {
        let has_jotted = |peer: Cell| position.square(peer).get(Layer::Jotted).has(digit);
        let cleared = peer_bits(cell)
            .fold(0, |cleared, (peer, bit)| if has_jotted(peer) { cleared | bit } else { cleared });
        let [cleared_peers @ .., _] = cleared.to_le_bytes();
        let replaced = position.square(cell).digit();
        (replaced != Some(digit) || cleared != 0).then_some(Self::Entry {
            cell,
            digit,
            replaced,
            cleared_peers,
        })
    }

    pub(super) const fn starts_action(self) -> bool {
        !matches!(self, Self::FurtherEdit(_))
    }

    /// Makes the change or, if `position` has it already, takes it back.
    pub(super) fn toggle(self, position: &mut Position) {
        match self {
            Self::Entry { cell, digit, replaced, cleared_peers: [low, middle, high] } => {
                let square = position.square_mut(cell);
                let is_entered = square.digit() == Some(digit);
                *square = square.with_digit(if is_entered { replaced } else { Some(digit) });

                let cleared = u32::from_le_bytes([low, middle, high, 0]);
                for (peer, _) in peer_bits(cell).filter(|(_, bit)| cleared & bit != 0) {
                    let square = position.square_mut(peer);
                    *square = square.toggled(Layer::Jotted, digit.into());
                }
            }
            Self::AutomaticNotes => position.has_automatic_notes ^= true,
            Self::Edit(edit) | Self::FurtherEdit(edit) => {
                position.square_mut(edit.cell).0 ^= u32::from_le_bytes(edit.flipped_bits);
            }
        }
    }
}

/// Each peer of `cell`, with the bit that stands for it.
fn peer_bits(cell: Cell) -> impl Iterator<Item = (Cell, u32)> {
    cell.peers().iter().zip((0..20).map(|index| 1 << index))
}
