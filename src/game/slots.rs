//! Saving in two slots by turns, so that a loss of power never takes the only copy.

use super::{
    saved::{LoadError, Save},
    state::Game,
};

impl<const HISTORY: usize> Game<HISTORY> {
    /// Packs the game for one of two slots of flash or EEPROM, given what they hold now. Returns the
    /// index of the slot to write, and the bytes for its start.
    ///
    /// That slot never holds the newest whole save. So wherever the erasing or the writing is cut
    /// off, [`load_newest`](Self::load_newest) finds either that save or this one. Erasing one slot
    /// must leave the other alone.
    ///
    /// ```
    /// use sudokit::{Game, Generator};
    ///
    /// let mut pages = [[0xFF; 1024]; 2];
    /// let mut game = Game::new(Generator::new(1).next().unwrap());
    /// let (slot, bytes) = game.to_packed_for([&pages[0], &pages[1]]);
    /// pages[slot][..bytes.len()].copy_from_slice(&bytes);
    /// let saved = game.clone();
    ///
    /// // The power fails during the next save.
    /// game.fill_notes();
    /// let (slot, bytes) = game.to_packed_for([&pages[0], &pages[1]]);
    /// pages[slot][..100].copy_from_slice(&bytes[..100]);
    ///
    /// game.load_newest([&pages[0], &pages[1]])?;
    /// assert_eq!(game, saved);
    /// # Ok::<(), sudokit::LoadError>(())
    /// ```
    #[must_use]
    pub fn to_packed_for(&self, slots: [&[u8]; 2]) -> (usize, [u8; Game::PACKED_LEN]) {
        let (slot, number) = match newest(slots) {
            Ok((slot, save)) => (1 - slot, save.number.wrapping_add(1)),
            Err(_) => (0, 0),
        };
        (slot, self.to_numbered(number))
    }

    /// [Loads](Self::load) the newer of the whole saves that two slots begin with. A slot may be a
    /// whole page.
    ///
    /// Only [`to_packed_for`](Self::to_packed_for) numbers its saves. Of two that were made in any
    /// other way, the first is taken.
    ///
    /// # Errors
    ///
    /// If neither slot holds a game. It is [`Erased`](LoadError::Erased) only if both are erased.
    pub fn load_newest(&mut self, slots: [&[u8]; 2]) -> Result<(), LoadError> {
        self.load_save(&newest(slots)?.1)
    }
}

/// The newest save whose checksum is right, and its slot.
fn newest([first, second]: [&[u8]; 2]) -> Result<(usize, Save<'_>), LoadError> {
    let open = |slot| Save::open(<[u8]>::get(slot, ..Game::PACKED_LEN).unwrap_or(slot));
    match (open(first), open(second)) {
        // The numbers wrap round.
        (Ok(first), Ok(second)) if second.number.wrapping_sub(first.number).cast_signed() > 0 => {
            Ok((1, second))
        }
        (Ok(first), _) => Ok((0, first)),
        (_, Ok(second)) => Ok((1, second)),
        (Err(LoadError::Erased), Err(error)) | (Err(error), _) => Err(error),
    }
}
