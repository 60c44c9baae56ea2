//! Keeps a caller's text from becoming markup.

use core::fmt::{self, Formatter, Write};

/// Passes text on as the content of an XML or HTML element.
pub(super) struct Escaping<'a, 'b>(pub(super) &'a mut Formatter<'b>);

impl Write for Escaping<'_, '_> {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        text.chars().try_for_each(|character| match character {
            '&' => self.0.write_str("&amp;"),
            '<' => self.0.write_str("&lt;"),
            '>' => self.0.write_str("&gt;"),
            // XML cannot hold these, even escaped.
            '\0'..='\x08' | '\x0b' | '\x0c' | '\x0e'..='\x1f' | '\u{fffe}' | '\u{ffff}' => {
                self.0.write_char(char::REPLACEMENT_CHARACTER)
            }
            _ => self.0.write_char(character),
        })
    }
}
