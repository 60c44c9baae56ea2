//! The 16 MHz clock.

use nrf51_pac::CLOCK;

/// Proof that the chip runs on its crystal. The oscillator that it starts on is too inexact for
/// the UART.
pub struct Crystal(());

impl Crystal {
    pub fn start(clock: &CLOCK) -> Self {
        clock.events_hfclkstarted.reset();
        // SAFETY: writing 1 is how a task is triggered.
        clock.tasks_hfclkstart.write(|w| unsafe { w.bits(1) });
        while clock.events_hfclkstarted.read().bits() == 0 {}
        Self(())
    }
}
