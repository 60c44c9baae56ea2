//! Tables built at compile time, where `core::array::from_fn` cannot be called.

/// An array whose entries are computed from their indices.
macro_rules! table {
    (|$index:ident| $entry:expr) => {{
        let mut table = [0; _];
        let mut $index = 0;
        while $index < table.len() {
            table[$index] = $entry;
            $index += 1;
        }
        table
    }};
}
pub(crate) use table;
