//! A character in a message.

use core::fmt::{self, Write};

/// A character, escaped if it is a control code. `{:?}` would link Unicode tables and a panic.
pub(crate) struct Visible(pub(crate) char);

impl fmt::Display for Visible {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0 {
            '\n' => f.write_str(r"\n"),
            '\r' => f.write_str(r"\r"),
            '\t' => f.write_str(r"\t"),
            code if code.is_control() => write!(f, r"\u{{{:x}}}", u32::from(code)),
            character => f.write_char(character),
        }
    }
}
