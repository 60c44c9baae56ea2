//! What the types that have a short name share: writing it in a column, and reading it.

use core::{
    error::Error,
    fmt::{self, Alignment, Write},
};

/// Text that is not the name of a cell, a house, a symmetry, a difficulty, a rating or a technique.
///
/// ```
/// let error = "r0c1".parse::<sudokit::Cell>().unwrap_err();
/// assert_eq!(error.to_string(), "expected a cell from r1c1 to r9c9");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct ParseNameError {
    expected: &'static str,
}

impl ParseNameError {
    /// `expected` completes the message "expected ...".
    pub(crate) const fn new(expected: &'static str) -> Self {
        Self { expected }
    }
}

impl fmt::Display for ParseNameError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "expected {}", self.expected)
    }
}

impl Error for ParseNameError {}

/// Whether `text` spells `name`, as `Display`, `Debug`, serde or a command line would.
///
/// They differ in letter case, in what parts the words, and in whether they keep an "a".
pub(crate) fn spells(text: &str, name: &str) -> bool {
    fn letters(text: &str) -> impl Iterator<Item = u8> {
        let words = text.as_bytes().split(|byte| b" -_".contains(byte));
        words.filter(|word| !word.eq_ignore_ascii_case(b"a")).flatten().map(u8::to_ascii_lowercase)
    }
    letters(text).eq(letters(name))
}

/// Writes ASCII `text` with the width and alignment that `f` asks for.
///
/// [`Formatter::pad`](fmt::Formatter::pad) would need a buffer, and would cut the rating 4.2 to
/// "4" under `{:.1}`.
pub(crate) fn pad(f: &mut fmt::Formatter<'_>, text: fmt::Arguments<'_>) -> fmt::Result {
    struct Room(usize);

    impl Write for Room {
        fn write_str(&mut self, piece: &str) -> fmt::Result {
            self.0 = self.0.saturating_sub(piece.len());
            Ok(())
        }
    }

    let Some(mut room) = f.width().map(Room) else { return f.write_fmt(text) };
    room.write_fmt(text)?;
    let before = match f.align() {
        None | Some(Alignment::Left) => 0,
        Some(Alignment::Center) => room.0 / 2,
        Some(Alignment::Right) => room.0,
    };
    (0..before).try_for_each(|_| f.write_char(f.fill()))?;
    f.write_fmt(text)?;
    (before..room.0).try_for_each(|_| f.write_char(f.fill()))
}
