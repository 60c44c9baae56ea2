//! What kind of processor the code is compiled for.

/// Whether memory is scarce and branches are cheap, as on a microcontroller. Elsewhere it pays to
/// use larger tables and to do needless work rather than branch. The results are the same.
///
/// `--cfg sudokit_small_processor` makes this true anywhere, so that a host can test that code.
pub(crate) const SMALL_PROCESSOR: bool = cfg!(sudokit_small_processor)
    || !(HOSTED || cfg!(any(target_pointer_width = "64", target_family = "wasm")));

/// Whether the system is one for desktops, servers or phones. They are named one by one, since some
/// systems for microcontrollers, such as ESP-IDF, also count as `unix`.
const HOSTED: bool = cfg!(any(
    windows,
    target_vendor = "apple",
    target_os = "linux",
    target_os = "android",
    target_os = "freebsd",
    target_os = "netbsd",
    target_os = "openbsd",
    target_os = "illumos",
    target_os = "fuchsia",
    target_os = "haiku",
    target_os = "hurd",
    target_os = "nto",
    target_os = "redox",
));

// LLVM can overwrite the result of `mul` in a function with a large frame, which makes grades and
// hints wrong.
#[cfg(all(target_arch = "avr", any(target_feature = "mul", may_have_mul)))]
compile_error!(
    "LLVM miscompiles hardware multiplication on AVR, and sudokit would give wrong answers. Build \
     your program and `core` with `-Ctarget-feature=-mul`, and supply `__mulqi3` and `__mulhi3`: \
     see \"16-bit chips\" in docs/firmware.md"
);
