//! Tells the library two things about its build, for which the compiler has no conditions.
//!
//! - `unoptimized`: the `opt-level` is 0. `debug_assertions` is a separate setting.
//! - `may_have_mul`: the target is AVR, and nothing shows that hardware multiplication is off.

use std::{env, iter};

fn main() {
    println!("cargo::rerun-if-changed=src/build.rs");
    println!("cargo::rustc-check-cfg=cfg(unoptimized, may_have_mul, sudokit_small_processor)");
    println!(r#"cargo::rustc-check-cfg=cfg(target_feature, values("mul"))"#); // Before Rust 1.95.

    let variable = |name| env::var(name).unwrap_or_default();
    let flags = variable("CARGO_ENCODED_RUSTFLAGS");
    if opt_level(&flags).unwrap_or(&variable("OPT_LEVEL")) == "0" {
        println!("cargo::rustc-cfg=unoptimized");
    }
    // Only a nightly compiler reveals the features of an AVR chip.
    if variable("CARGO_CFG_TARGET_ARCH") == "avr"
        && variable("CARGO_CFG_TARGET_FEATURE").is_empty()
        && !turns_off_mul(&flags)
    {
        println!("cargo::rustc-cfg=may_have_mul");
    }
}

/// The level in `flags`, which overrides the profile's.
pub(crate) fn opt_level(flags: &str) -> Option<&str> {
    codegen_values(flags, "opt-level").last()
}

pub(crate) fn turns_off_mul(flags: &str) -> bool {
    let features = codegen_values(flags, "target-feature").flat_map(|list| list.split(','));
    features.filter(|feature| matches!(*feature, "+mul" | "-mul")).last() == Some("-mul")
}

/// Each value that Cargo's encoded `flags` give to the `-C` option `name`, in any spelling.
fn codegen_values<'a>(flags: &'a str, name: &str) -> impl Iterator<Item = &'a str> {
    let flags = flags.split('\x1f');
    iter::once("").chain(flags.clone()).zip(flags).filter_map(move |(previous, flag)| {
        let option = match (previous, flag) {
            ("-C" | "--codegen", _) => flag,
            (_, "-O") => "opt-level=3",
            _ => flag.strip_prefix("-C").or_else(|| flag.strip_prefix("--codegen="))?,
        };
        let (key, value) = option.split_once('=')?;
        (key.replace('_', "-") == name).then_some(value)
    })
}
