//! Seeds from the chip's noise source.

use nrf51_pac::RNG;

pub struct Entropy(RNG);

impl Entropy {
    pub fn new(rng: RNG) -> Self {
        rng.config.write(|w| w.dercen().enabled());
        // SAFETY: writing 1 is how a task is triggered.
        rng.tasks_start.write(|w| unsafe { w.bits(1) });
        Self(rng)
    }

    pub fn seed(&mut self) -> u64 {
        u64::from_le_bytes(core::array::from_fn(|_| {
            self.0.events_valrdy.reset();
            while self.0.events_valrdy.read().bits() == 0 {}
            self.0.value.read().value().bits()
        }))
    }
}
