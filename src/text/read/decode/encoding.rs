//! The encodings that text may have.

use crate::target::SMALL_PROCESSOR;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Encoding {
    /// A byte that is not part of a UTF-8 sequence is read as Latin-1.
    #[default]
    Utf8,
    Utf16Le,
    Utf16Be,
}

impl Encoding {
    /// The encoding that a text's byte order mark names.
    pub fn of(text: &[u8]) -> Self {
        match text {
            [0xFF, 0xFE, ..] => Self::Utf16Le,
            [0xFE, 0xFF, ..] => Self::Utf16Be,
            _ => Self::Utf8,
        }
    }

    pub fn unit_size(self) -> usize {
        if self == Self::Utf8 { 1 } else { 2 }
    }

    /// The code unit at `offset`.
    pub fn unit(self, bytes: &[u8], offset: usize) -> Option<u16> {
        let first = *bytes.get(offset)?;
        Some(match self {
            Self::Utf8 => first.into(),
            Self::Utf16Le => u16::from_le_bytes([first, *bytes.get(offset + 1)?]),
            Self::Utf16Be => u16::from_be_bytes([first, *bytes.get(offset + 1)?]),
        })
    }

    /// The first character and its size.
    pub fn character(self, bytes: &[u8]) -> Option<(char, usize)> {
        if self == Self::Utf8 {
            let head = bytes.get(..char::MAX.len_utf8()).unwrap_or(bytes);
            let valid = head.utf8_chunks().next()?.valid().chars().next();
            let latin_1 = (char::from(*head.first()?), 1);
            return Some(valid.map_or(latin_1, |found| (found, found.len_utf8())));
        }
        let found =
            char::decode_utf16([self.unit(bytes, 0)?, self.unit(bytes, 2).unwrap_or(0)]).next()?;
        Some(found.map_or((char::REPLACEMENT_CHARACTER, 2), |found| (found, 2 * found.len_utf16())))
    }

    /// A number of leading bytes that surely hold no line break, found a vector at a time.
    pub fn unbroken_prefix(self, bytes: &[u8]) -> usize {
        let is_printable = |chunk: &&[u8; 16]| chunk.iter().fold(u8::MAX, |a, &b| a.min(b)) > b'\r';
        if self == Self::Utf8 && !SMALL_PROCESSOR {
            bytes.as_chunks().0.iter().take(64).take_while(is_printable).count() * 16
        } else {
            0
        }
    }
}
