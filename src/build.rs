//! Sets `cfg(unoptimized)` when the library is compiled without optimisation.
//!
//! The compiler has no such condition of its own, and `debug_assertions` is a separate setting.

use std::env;

fn main() {
    println!("cargo::rerun-if-changed=src/build.rs");
    println!("cargo::rustc-check-cfg=cfg(unoptimized)");

    // A level in `RUSTFLAGS` overrides the profile's.
    let flags = env::var("CARGO_ENCODED_RUSTFLAGS").unwrap_or_default();
    let level = match flags.rsplit_once("opt-level=") {
        Some((_, level)) => level.to_owned(),
        None => env::var("OPT_LEVEL").unwrap_or_default(),
    };
    if level.starts_with('0') {
        println!("cargo::rustc-cfg=unoptimized");
    }
}
