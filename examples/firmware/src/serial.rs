//! The UART behind the micro:bit's USB port, at 115,200 baud.
//!
//! The hardware holds only six bytes, so an interrupt moves them to a queue while the main loop is
//! busy. If bytes are lost all the same, one that no command contains takes their place.

use core::{cell::RefCell, fmt};

use cortex_m::{
    interrupt::{Mutex, free},
    peripheral::NVIC,
};
use heapless::Deque;
use nrf51_pac::{GPIO, Interrupt, UART0, interrupt};

const TX_PIN: u8 = 24;
const RX_PIN: u8 = 25;
const LOST: u8 = 0xFF;

static RECEIVED: Mutex<RefCell<Deque<u8, 256>>> = Mutex::new(RefCell::new(Deque::new()));

pub struct Serial(UART0);

impl Serial {
    pub fn new(uart: UART0, gpio: &GPIO) -> Self {
        gpio.outset.write(|w| w.pin24().set());
        gpio.pin_cnf[usize::from(TX_PIN)].write(|w| w.dir().output());
        gpio.pin_cnf[usize::from(RX_PIN)].write(|w| w.input().connect());
        // SAFETY: the pins exist, writing 1 triggers a task, and no critical section is open.
        unsafe {
            uart.pseltxd.write(|w| w.bits(TX_PIN.into()));
            uart.pselrxd.write(|w| w.bits(RX_PIN.into()));
            uart.baudrate.write(|w| w.baudrate().baud115200());
            uart.enable.write(|w| w.enable().enabled());
            uart.intenset.write(|w| w.rxdrdy().set());
            uart.tasks_starttx.write(|w| w.bits(1));
            uart.tasks_startrx.write(|w| w.bits(1));
            NVIC::unmask(Interrupt::UART0);
        }
        Self(uart)
    }

    pub fn read(&mut self) -> Option<u8> {
        let byte = free(|section| RECEIVED.borrow(section).borrow_mut().pop_front());
        // There is room now, if the handler had stopped for want of it.
        self.0.intenset.write(|w| w.rxdrdy().set());
        byte
    }

    /// Sleeps until the next interrupt, unless a byte is waiting.
    pub fn sleep_unless_readable() {
        free(|section| {
            if RECEIVED.borrow(section).borrow().is_empty() {
                cortex_m::asm::wfi();
            }
        });
    }

    fn send(&mut self, byte: u8) {
        self.0.events_txdrdy.reset();
        // SAFETY: any byte can be sent.
        self.0.txd.write(|w| unsafe { w.txd().bits(byte) });
        while self.0.events_txdrdy.read().bits() == 0 {}
    }
}

impl fmt::Write for Serial {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        for byte in text.bytes() {
            if byte == b'\n' {
                self.send(b'\r');
            }
            self.send(byte);
        }
        Ok(())
    }
}

#[interrupt]
fn UART0() {
    // SAFETY: only this handler touches the receiver, and `INTENSET` and `INTENCLR` are atomic.
    let uart = unsafe { &*UART0::ptr() };
    free(|section| {
        let mut received = RECEIVED.borrow(section).borrow_mut();
        if received.is_full() {
            uart.intenclr.write(|w| w.rxdrdy().clear());
        } else if uart.events_rxdrdy.read().bits() != 0 {
            uart.events_rxdrdy.reset();
            let (byte, errors) = (uart.rxd.read().rxd().bits(), uart.errorsrc.read().bits());
            // SAFETY: writing the error flags back clears them.
            uart.errorsrc.write(|w| unsafe { w.bits(errors) });
            _ = received.push_back(if errors == 0 { byte } else { LOST });
        }
    });
}
