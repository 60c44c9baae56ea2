//! What kind of processor the code is compiled for.

/// Whether memory is scarce and branches are cheap, as on a microcontroller. Elsewhere it pays to
/// use larger tables and to do needless work rather than branch. The results are the same.
pub(crate) const SMALL_PROCESSOR: bool =
    !cfg!(any(target_pointer_width = "64", target_family = "wasm"));
