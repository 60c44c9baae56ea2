//! A packed game followed by its history, which is what serde stores. It is a stored format, under
//! the version of the packed game. The impl of `Serialize` documents the layout.

use core::array;

use arrayvec::ArrayVec;

use super::{
    change::Change,
    position::{Position, WORDS},
    saved::{CRC_32, LoadError},
    state::Game,
};
use crate::vocabulary::Cell;

/// The bytes for each change.
pub(crate) const CHANGE_LEN: usize = size_of::<Change>();

/// The most bytes besides: the packed game, two counts and a checksum.
pub(crate) const FIXED_LEN: usize = FIRST_CHANGE + size_of::<u32>();

const FIRST_CHANGE: usize = Game::PACKED_LEN + 2 * size_of::<u16>();

impl<const HISTORY: usize> Game<HISTORY> {
    /// The packed game and, unless that is empty, its history.
    pub(crate) fn bytes_with_history(&self) -> impl Iterator<Item = u8> {
        let changes = &self.history.changes;
        let history = (!changes.is_empty()).then(|| {
            let counts = [changes.len() as u16, self.history.done].map(u16::to_le_bytes);
            let records = changes.iter().flat_map(|&change| to_bytes(change));
            let body = counts.into_iter().flatten().chain(records);
            let mut digest = CRC_32.digest();
            body.clone().for_each(|byte| digest.update(&[byte]));
            body.chain(digest.finalize().to_le_bytes())
        });
        self.to_packed().into_iter().chain(history.into_iter().flatten())
    }

    /// Reads what [`bytes_with_history`](Self::bytes_with_history) gave for any length of history.
    /// One that does not fit keeps its latest actions, and none that was undone.
    pub(crate) fn from_bytes_with_history(
        bytes: &mut dyn Iterator<Item = u8>,
    ) -> Result<Self, LoadError> {
        let (mut game, mut bytes) = (Self::blank(), bytes.peekable());
        let packed: ArrayVec<u8, { Game::PACKED_LEN }> =
            bytes.by_ref().take(Game::PACKED_LEN).collect();
        game.load(&packed)?;
        if bytes.peek().is_some() {
            let first_kept = game.read_history(&mut bytes)?;
            game.check_history().map_err(|index| LoadError::Value {
                offset: FIRST_CHANGE + (first_kept + index) * CHANGE_LEN,
            })?;
        }
        Ok(game)
    }

    /// Gives the index of the first change that was kept.
    fn read_history(&mut self, bytes: &mut impl Iterator<Item = u8>) -> Result<usize, LoadError> {
        let mut digest = CRC_32.digest();
        let counts @ [a, b, c, d] = take(bytes)?;
        digest.update(&counts);
        let [len, done] = [[a, b], [c, d]].map(|count| usize::from(u16::from_le_bytes(count)));
        let end = if len <= HISTORY { len } else { done };
        let mut first_kept = end.saturating_sub(HISTORY);
        for index in 0..len {
            let record @ [word, bits @ ..] = take::<CHANGE_LEN>(bytes)?;
            digest.update(&record);
            let change = Change { word, bits };
            if index == first_kept && !change.starts_action() {
                first_kept += 1;
            } else if (first_kept..end).contains(&index) {
                _ = self.history.changes.try_push(change);
            }
        }
        if take(bytes)? != digest.finalize().to_le_bytes() || bytes.next().is_some() {
            return Err(LoadError::Checksum);
        }
        if done > len {
            return Err(LoadError::Value { offset: Game::PACKED_LEN + size_of::<u16>() });
        }
        self.history.done = done.saturating_sub(first_kept) as u16;
        Ok(first_kept)
    }

    /// Gives the index of a change that undo or redo would take to a position that play cannot reach.
    fn check_history(&self) -> Result<(), usize> {
        let (changes, done) = (self.history.changes.iter().enumerate(), self.history.done());
        let check = |position: &mut Position, (index, &change): (usize, &Change)| {
            let splits_action = index == done && !change.starts_action();
            (!splits_action && toggles_soundly(change, position)).then_some(()).ok_or(index)
        };
        let (mut earlier, mut later) = (self.position.clone(), self.position.clone());
        changes.clone().take(done).rev().try_for_each(|change| check(&mut earlier, change))?;
        changes.skip(done).try_for_each(|change| check(&mut later, change))
    }
}

fn toggles_soundly(change: Change, position: &mut Position) -> bool {
    let word = usize::from(change.word);
    let Some(cell) = Cell::from_index(word % 81).filter(|_| word < WORDS) else {
        change.toggle(position);
        return word == WORDS && change.flipped_bits() == 1;
    };
    let before = position.square(cell);
    change.toggle(position);
    let after = position.square(cell);
    after.is_reachable() && after.unplayed() == before.unplayed()
}

const fn to_bytes(Change { word, bits: [a, b, c, d] }: Change) -> [u8; CHANGE_LEN] {
    [word, a, b, c, d]
}

/// A history that is cut short does not match its checksum.
fn take<const N: usize>(bytes: &mut impl Iterator<Item = u8>) -> Result<[u8; N], LoadError> {
    let taken: [Option<u8>; N] = array::from_fn(|_| bytes.next());
    if taken.contains(&None) {
        return Err(LoadError::Checksum);
    }
    Ok(taken.map(Option::unwrap_or_default))
}
