//! Tells the library how it is being compiled.

fn main() {
    println!("cargo::rerun-if-changed=src/build.rs");
}
