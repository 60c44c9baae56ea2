//! A blinking LED, which stands for whatever else a main loop must not neglect.

use core::sync::atomic::{AtomicBool, Ordering};

use cortex_m::peripheral::NVIC;
use nrf51_pac::{GPIO, Interrupt, TIMER0, interrupt};

/// The middle LED of the display is lit when its row is high and its column low.
const ROW_PIN: usize = 14;
const COLUMN_PIN: usize = 6;

/// The timer counts at 16 MHz / 2^9, so this is a quarter of a second.
const HALF_PERIOD: u32 = 7812;

static DUE: AtomicBool = AtomicBool::new(false);

pub struct Heartbeat(GPIO);

impl Heartbeat {
    #[expect(clippy::needless_pass_by_value, reason = "the interrupt handler owns the timer")]
    pub fn new(timer: TIMER0, gpio: GPIO) -> Self {
        for pin in [ROW_PIN, COLUMN_PIN] {
            gpio.pin_cnf[pin].write(|w| w.dir().output());
        }
        timer.shorts.write(|w| w.compare0_clear().enabled());
        timer.intenset.write(|w| w.compare0().set());
        // SAFETY: the values are in range for their registers, and no critical section is open.
        unsafe {
            timer.prescaler.write(|w| w.prescaler().bits(9));
            timer.cc[0].write(|w| w.bits(HALF_PERIOD));
            timer.tasks_start.write(|w| w.bits(1));
            NVIC::unmask(Interrupt::TIMER0);
        }
        Self(gpio)
    }

    pub fn update(&mut self) {
        if DUE.load(Ordering::Relaxed) {
            DUE.store(false, Ordering::Relaxed);
            // SAFETY: every bit of this register is a pin.
            self.0.out.modify(|r, w| unsafe { w.bits(r.bits() ^ (1 << ROW_PIN)) });
        }
    }
}

#[interrupt]
fn TIMER0() {
    // SAFETY: `Heartbeat::new` consumed the only other handle to the timer.
    unsafe { &*TIMER0::ptr() }.events_compare[0].reset();
    DUE.store(true, Ordering::Relaxed);
}
