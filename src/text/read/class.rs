//! What each ASCII symbol is to the reader.

/// The part that a symbol plays. Those of words come first, in the order of [`Kinds`].
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Class {
    Digit,
    Zero,
    Dot,
    Cross,
    Dash,
    Star,
    Underscore,
    Letter,
    Punctuation,
    /// It parts words but not cells.
    Joiner,
    Space,
    Quote,
    Backslash,
    End,
    Bar,
    Semicolon,
    Comma,
    Tab,
    Open,
    Close,
}

impl Class {
    pub fn of(symbol: u8) -> Self {
        const TABLE: &[Class; 128] = &{
            let mut table = [Class::Punctuation; 128];
            let mut symbol = 0;
            while symbol < 128 {
                table[symbol as usize] = Class::define(symbol);
                symbol += 1;
            }
            table
        };
        TABLE[usize::from(symbol & 127)]
    }

    const fn define(symbol: u8) -> Self {
        match symbol {
            b'1'..=b'9' => Self::Digit,
            b'0' => Self::Zero,
            b'.' => Self::Dot,
            b'x' | b'X' => Self::Cross,
            b'-' => Self::Dash,
            b'*' => Self::Star,
            b'_' => Self::Underscore,
            b'a'..=b'z' | b'A'..=b'Z' => Self::Letter,
            b':' | b'=' | b'/' | b'#' | b'&' => Self::Joiner,
            // Angle brackets quote mail and links, backticks quote Markdown, and DOS ends a file with 0x1A.
            b' ' | b'<' | b'>' | b'`' | b'\x0C' | b'\x1A' => Self::Space,
            b'"' | b'\'' => Self::Quote,
            b'\\' => Self::Backslash,
            b'\n' => Self::End,
            b'|' | b'!' => Self::Bar,
            b';' => Self::Semicolon,
            b',' => Self::Comma,
            b'\t' => Self::Tab,
            b'[' | b'{' | b'(' => Self::Open,
            b']' | b'}' | b')' => Self::Close,
            _ => Self::Punctuation,
        }
    }

    pub fn is_in_word(self) -> bool {
        self <= Self::Punctuation
    }
}

bitflags::bitflags! {
    /// The kinds of character in some text.
    #[derive(Clone, Copy, Default, PartialEq, Eq)]
    pub struct Kinds: u32 {
        const DIGIT = 1 << Class::Digit as u8;
        const ZERO = 1 << Class::Zero as u8;
        const DOT = 1 << Class::Dot as u8;
        const CROSS = 1 << Class::Cross as u8;
        const DASH = 1 << Class::Dash as u8;
        const STAR = 1 << Class::Star as u8;
        const UNDERSCORE = 1 << Class::Underscore as u8;
        const LETTER = 1 << Class::Letter as u8;
        const PUNCTUATION = 1 << Class::Punctuation as u8 | 1 << Class::Joiner as u8;
        /// A cell in which nothing is written.
        const NOTHING = 1 << Class::Space as u8;
    }
}

impl Kinds {
    pub const NUMERAL: Self = Self::DIGIT.union(Self::ZERO);
    /// The blanks that frames are also drawn with.
    pub const STROKE: Self = Self::DASH.union(Self::STAR).union(Self::UNDERSCORE);
    /// What is neither a digit nor a blank.
    pub const STRAY: Self = Self::LETTER.union(Self::PUNCTUATION);
    pub const BLANK: Self = Self::DIGIT.union(Self::STRAY).complement();

    pub fn of(symbol: u8) -> Self {
        Self::from_bits_retain(1 << Class::of(symbol) as u8)
    }

    pub fn is_mixed(self) -> bool {
        self.bits() & self.bits().wrapping_sub(1) != 0
    }
}

/// The digit that `symbol` stands for as a cell, or 0 for a blank. A space is a blank.
#[allow(dead_code, reason = "only the `serde` feature calls it")]
pub(crate) fn cell_value(symbol: char) -> Option<u8> {
    let symbol = u8::try_from(symbol).ok().filter(u8::is_ascii)?;
    match Class::of(symbol) {
        Class::Digit => Some(symbol - b'0'),
        class => (class < Class::Letter || symbol == b' ').then_some(0),
    }
}
