//! Counting instructions and stack on QEMU's micro:bit.

use core::{arch::asm, hint::black_box};

/// Registers of the nRF51's first timer.
const TIMER: usize = 0x4000_8000;
const START: usize = TIMER;
const CLEAR: usize = TIMER + 0x00C;
const CAPTURE: usize = TIMER + 0x040;
const BIT_MODE: usize = TIMER + 0x508;
const PRESCALER: usize = TIMER + 0x510;
const CAPTURED: usize = TIMER + 0x540;

const PAINT: u32 = 0x5EED_C0DE;

fn write(register: usize, value: u32) {
    // SAFETY: the address is one of the timer's registers, which nothing else uses.
    unsafe { (register as *mut u32).write_volatile(value) }
}

/// The instructions that `work` executes, if fewer than four billion.
pub fn instructions<T>(work: impl FnOnce() -> T) -> u64 {
    write(BIT_MODE, 3);
    write(PRESCALER, 0);
    write(START, 1);
    write(CLEAR, 1);
    black_box(&work());
    write(CAPTURE, 1);
    // SAFETY: as in `write`.
    let ticks = unsafe { (CAPTURED as *const u32).read_volatile() };
    // A tick is 62.5 ns, and the emulator makes an instruction 64 ns.
    u64::from(ticks) * 125 / 128
}

/// The most instructions in one call of `step`, which is called until it gives `false`.
pub fn longest_step(mut step: impl FnMut() -> bool) -> u64 {
    let (mut longest, mut has_more) = (0, true);
    while has_more {
        longest = longest.max(instructions(|| has_more = step()));
    }
    longest
}

/// The bytes of stack that `work` touches, its result included.
///
/// # Panics
///
/// If it used all the stack, so that the true figure is unknown.
#[inline(never)]
pub fn stack<T>(work: impl FnOnce() -> T) -> u64 {
    #[inline(never)]
    fn call<T>(work: impl FnOnce() -> T) {
        black_box(&work());
    }

    let (bottom, top): (*mut u32, *mut u32);
    bottom = cortex_m_rt::heap_start();
    // SAFETY: there is no heap and no interrupt, so nothing lives between the statics and the stack
    // pointer. The loop is in assembly so that it has no frame of its own there.
    unsafe {
        asm!(
            "mov {top}, sp",
            "2: stmia {word}!, {{{paint}}}",
            "cmp {word}, {top}",
            "blo 2b",
            top = out(reg) top,
            word = inout(reg) bottom => _,
            paint = in(reg) PAINT,
        );
    }
    call(work);
    let mut lowest = bottom;
    // SAFETY: the word was painted, and the search ends at the latest at what `call` pushed.
    while unsafe { lowest.read_volatile() } == PAINT {
        lowest = lowest.wrapping_add(1);
    }
    assert!(lowest != bottom, "the stack is full");
    (top.addr() - lowest.addr()) as u64
}
