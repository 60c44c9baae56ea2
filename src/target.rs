//! What kind of processor the code is compiled for.

/// Whether memory is scarce and branches are cheap, as on a microcontroller. Elsewhere it pays to
/// use larger tables and to do needless work rather than branch. The results are the same.
pub(crate) const SMALL_PROCESSOR: bool =
    !cfg!(any(target_pointer_width = "64", target_family = "wasm"));

/// Whether RAM is counted in kilobytes. A 32-bit phone or PC is a small processor, but has plenty.
pub(crate) const MICROCONTROLLER: bool = SMALL_PROCESSOR
    && (!cfg!(any(unix, windows)) || cfg!(any(target_os = "espidf", target_os = "nuttx")));
