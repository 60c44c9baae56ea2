//! The saved game, in two pages of flash that are written by turns.

use nrf51_pac::NVMC;
use sudokit::{Game, LoadError};

/// The unit of erasing.
type Page = [u8; 1024];

unsafe extern "C" {
    /// Placed by `memory.x`.
    static mut SAVE_PAGES: [Page; 2];
}

/// The only way to the pages, since it owns the flash controller.
pub struct Storage(NVMC);

impl Storage {
    pub const fn new(controller: NVMC) -> Self {
        Self(controller)
    }

    pub fn load(&self, game: &mut Game) -> Result<(), LoadError> {
        game.load_newest(self.pages())
    }

    /// If the power fails in here, the other page still has the save before.
    pub fn save(&mut self, game: &Game) {
        let (slot, bytes) = game.to_packed_for(self.pages());
        let page = (&raw mut SAVE_PAGES).cast::<Page>().wrapping_add(slot);
        #[expect(clippy::cast_ptr_alignment, reason = "a page starts at a multiple of its size")]
        let words = page.cast::<u32>();
        #[expect(clippy::cast_possible_truncation, reason = "an address has 32 bits")]
        let address = page.expose_provenance() as u32;

        self.0.config.write(|w| w.wen().een());
        // SAFETY: the page holds no code, and `&mut self` shows that nothing borrows it.
        self.0.erasepage().write(|w| unsafe { w.bits(address) });
        self.wait();

        self.0.config.write(|w| w.wen().wen());
        for (index, &word) in bytes.as_chunks().0.iter().enumerate() {
            // SAFETY: as above, and a packed game is shorter than a page.
            unsafe { words.add(index).write_volatile(u32::from_ne_bytes(word)) };
            self.wait();
        }
        self.0.config.write(|w| w.wen().ren());
    }

    #[expect(clippy::unused_self, reason = "the borrow keeps `save` from changing the pages")]
    fn pages(&self) -> [&[u8]; 2] {
        let pages = &raw const SAVE_PAGES;
        // SAFETY: flash can always be read, and only `save` writes these pages.
        let [first, second] = unsafe { &*pages };
        [first, second]
    }

    fn wait(&self) {
        while self.0.ready.read().ready().is_busy() {}
    }
}
