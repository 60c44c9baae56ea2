//! A Sudoku solver and game on the UART of a BBC micro:bit. `cargo run` runs it in QEMU.
//!
//! Solving, generating and hinting advance a little on each turn of the main loop, so the heartbeat
//! keeps blinking however hard the puzzle is. The game is saved to flash, and goes on after a reset.

#![no_std]
#![no_main]

mod clock;
mod command;
mod console;
mod entropy;
mod heartbeat;
mod line;
mod serial;
mod storage;

use core::{
    convert::Infallible,
    fmt::{self, Write},
};

use panic_halt as _;

use crate::{
    clock::Crystal, command::Command, console::Console, entropy::Entropy, heartbeat::Heartbeat,
    line::Line, serial::Serial, storage::Storage,
};

const PROMPT: &str = "> ";

#[cortex_m_rt::entry]
fn main() -> ! {
    let chip = nrf51_pac::Peripherals::take().expect("nothing else takes the peripherals");
    let serial = Serial::new(chip.UART0, &chip.GPIO, &Crystal::start(&chip.CLOCK));
    let heartbeat = Heartbeat::new(chip.TIMER0, chip.GPIO);
    let Err(fmt::Error) = run(serial, heartbeat, Entropy::new(chip.RNG), Storage::new(chip.NVMC));
    unreachable!("the UART accepts all text")
}

fn run(
    mut serial: Serial,
    mut heartbeat: Heartbeat,
    entropy: Entropy,
    storage: Storage,
) -> Result<Infallible, fmt::Error> {
    let mut line = Line::new();
    let mut console = Console::new(entropy, storage);
    writeln!(serial, "{}", command::HELP)?;
    console.resume(&mut serial)?;
    serial.write_str(PROMPT)?;
    loop {
        heartbeat.update();

        if console.is_busy() {
            console.work(&mut serial)?;
        } else if let Some(received) = serial.read() {
            let Some(text) = line.accept(received, &mut serial)? else { continue };
            match text.and_then(Command::parse) {
                Ok(command) => console.start(&command, &mut serial)?,
                Err(error) => writeln!(serial, "error: {error}")?,
            }
        } else {
            Serial::sleep_unless_readable();
            continue;
        }

        if !console.is_busy() {
            serial.write_str(PROMPT)?;
        }
    }
}
