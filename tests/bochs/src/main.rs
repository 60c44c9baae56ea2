//! Checks the backend that sudokit chooses on a processor that Bochs emulates, with no operating
//! system. It prints one line: the backend that passed, or what failed.
#![no_std]
#![no_main]

mod checks;

use core::{
    arch::{asm, global_asm},
    fmt::{self, Write},
    hint,
    panic::PanicInfo,
};

use sudokit::Backend;

global_asm!(include_str!("runtime.s"), main = sym main);

extern "C" fn main() -> ! {
    checks::run();
    finish(format_args!("passed on {}", Backend::fastest().name()))
}

#[panic_handler]
fn panic(info: &PanicInfo) -> ! {
    finish(format_args!("failed: {info}"))
}

fn finish(report: fmt::Arguments) -> ! {
    _ = writeln!(Port::Console, "guest: {report}");
    _ = Port::Power.write_str("Shutdown");
    loop {
        hint::spin_loop();
    }
}

/// The I/O ports on which Bochs listens for text.
#[derive(Clone, Copy)]
enum Port {
    Console = 0xE9,
    Power = 0x8900,
}

impl Write for Port {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        for byte in text.bytes() {
            // SAFETY: this program has the highest privilege, and neither port touches its memory.
            unsafe { asm!("out dx, al", in("dx") *self as u16, in("al") byte) };
        }
        Ok(())
    }
}
