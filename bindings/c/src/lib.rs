//! The functions of `include/sudokit.h`, which documents them.
//!
//! Raw pointers are dereferenced only in `pointer`, `state`, `buffer` and `explainer`. Rust code
//! cannot make the types that wrap them, so the functions can be called only from C, under the
//! header's rules.

#![no_std]

#[cfg(test)]
extern crate std;

mod pointer;
mod state;
mod status;

mod buffer;
mod explainer;
mod values;

mod board;
mod solve;

mod game;
mod generate;
mod grade;
mod hint;
mod hints;
mod mend;
mod moves;
mod saves;
mod transform;
mod whole_scale;

mod library;

#[cfg(test)]
mod header_test;

/// No panic can be reached, so a library for a chip does not even refer to `abort`. CI checks that.
#[cfg(not(test))]
#[panic_handler]
fn panic(_: &core::panic::PanicInfo) -> ! {
    unsafe extern "C" {
        safe fn abort() -> !;
    }
    abort()
}
