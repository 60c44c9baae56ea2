//! The UART behind the micro:bit's USB port, at 115,200 baud.
//!
//! The hardware holds only six bytes, so an interrupt moves them to a queue while the main loop is
//! busy. When that is full too, the hardware overruns, and the queue gets a [`Received::Gap`].

use core::{cell::RefCell, fmt};

use cortex_m::{
    interrupt::{Mutex, free},
    peripheral::NVIC,
};
use heapless::Deque;
use nrf51_pac::{GPIO, Interrupt, UART0, interrupt, uart0};

use crate::clock::Crystal;

const TX_PIN: u8 = 24;
const RX_PIN: u8 = 25;

static QUEUE: Mutex<RefCell<Deque<Received, 256>>> = Mutex::new(RefCell::new(Deque::new()));

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Received {
    Byte(u8),
    /// Bytes were lost here, to an overrun or to noise.
    Gap,
}

pub struct Serial(UART0);

impl Serial {
    pub fn new(uart: UART0, gpio: &GPIO, _: &Crystal) -> Self {
        gpio.outset.write(|w| w.pin24().set());
        gpio.pin_cnf[usize::from(TX_PIN)].write(|w| w.dir().output());
        gpio.pin_cnf[usize::from(RX_PIN)].write(|w| w.input().connect());
        // SAFETY: the pins exist, writing 1 triggers a task, and no critical section is open.
        unsafe {
            uart.pseltxd.write(|w| w.bits(TX_PIN.into()));
            uart.pselrxd.write(|w| w.bits(RX_PIN.into()));
            uart.baudrate.write(|w| w.baudrate().baud115200());
            uart.enable.write(|w| w.enable().enabled());
            uart.intenset.write(|w| w.rxdrdy().set().error().set());
            uart.tasks_starttx.write(|w| w.bits(1));
            uart.tasks_startrx.write(|w| w.bits(1));
            NVIC::unmask(Interrupt::UART0);
        }
        Self(uart)
    }

    pub fn read(&mut self) -> Option<Received> {
        let received = free(|section| QUEUE.borrow(section).borrow_mut().pop_front());
        // There is room now, if the handler had stopped for want of it.
        self.0.intenset.write(|w| w.rxdrdy().set().error().set());
        received
    }

    /// Sleeps until the next interrupt, unless input is waiting.
    pub fn sleep_unless_readable() {
        free(|section| {
            if QUEUE.borrow(section).borrow().is_empty() {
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
        let mut queue = QUEUE.borrow(section).borrow_mut();
        if queue.is_full() {
            uart.intenclr.write(|w| w.rxdrdy().clear().error().clear());
        } else if uart.events_error.read().bits() != 0 {
            // The hardware does not say where among the bytes that it holds the damage is.
            while take_byte(uart).is_some() {}
            uart.events_error.reset();
            if queue.back() != Some(&Received::Gap) {
                _ = queue.push_back(Received::Gap);
            }
        } else if let Some(byte) = take_byte(uart) {
            _ = queue.push_back(Received::Byte(byte));
        }
    });
}

fn take_byte(uart: &uart0::RegisterBlock) -> Option<u8> {
    (uart.events_rxdrdy.read().bits() != 0).then(|| {
        uart.events_rxdrdy.reset();
        uart.rxd.read().rxd().bits()
    })
}
