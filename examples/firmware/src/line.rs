//! Gathering bytes into lines.

use core::{
    fmt::{self, Write},
    mem,
};

use crate::{command::InputError, serial::Received};

const CAPACITY: usize = 100;
const BACKSPACE: u8 = 0x08;
const DELETE: u8 = 0x7F;

/// The line being typed. One that goes wrong is still read to its end, so the next starts clean.
///
/// A gap ends the line at once: its own end may be what was lost, and waiting for another would
/// swallow the next line. If the rest of it does arrive, that is no command and gets an error too.
pub struct Line {
    text: heapless::String<CAPACITY>,
    fault: Option<InputError>,
    ended: bool,
}

impl Line {
    pub const fn new() -> Self {
        Self { text: heapless::String::new(), fault: None, ended: false }
    }

    /// Takes one byte and echoes it. Gives the line when it ends, unless it is empty.
    pub fn accept(
        &mut self,
        received: Received,
        echo: &mut impl Write,
    ) -> Result<Option<Result<&str, InputError>>, fmt::Error> {
        if mem::take(&mut self.ended) {
            self.text.clear();
        }
        let byte = match received {
            Received::Byte(byte) => byte,
            Received::Gap => {
                self.fault = Some(InputError::Lost);
                b'\n'
            }
        };
        match byte {
            b'\r' | b'\n' if self.text.is_empty() && self.fault.is_none() => {}
            b'\r' | b'\n' => {
                self.ended = true;
                echo.write_char('\n')?;
                return Ok(Some(self.fault.take().map_or(Ok(&self.text), Err)));
            }
            _ if self.fault.is_some() => {}
            BACKSPACE | DELETE => {
                if self.text.pop().is_some() {
                    echo.write_str("\x08 \x08")?;
                }
            }
            b' '..=b'~' => match self.text.push(byte.into()) {
                Ok(()) => echo.write_char(byte.into())?,
                Err(_) => self.fault = Some(InputError::TooLong { limit: CAPACITY }),
            },
            _ => self.fault = Some(InputError::Garbled { column: self.text.len() + 1 }),
        }
        Ok(None)
    }
}
