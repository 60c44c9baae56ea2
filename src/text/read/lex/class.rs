//! The one table of what each symbol may mean.

use crate::text::read::decode::symbols::END;

/// The part that a symbol plays. Those up to `Sign` make words.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Class {
    Digit,
    Zero,
    Dot,
    Cross,
    Query,
    Dash,
    Star,
    Underscore,
    Letter,
    Sign,
    /// It parts words but not cells, as `:` and `=` do.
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
        const CLASSES: &[Class; 128] = &{
            let mut classes = [Class::Sign; 128];
            let mut symbol = 0;
            while symbol < 128 {
                classes[symbol as usize] = Class::define(symbol);
                symbol += 1;
            }
            classes
        };
        CLASSES[usize::from(symbol & 127)]
    }

    const fn define(symbol: u8) -> Self {
        match symbol {
            b'1'..=b'9' => Self::Digit,
            b'0' => Self::Zero,
            b'.' => Self::Dot,
            b'x' | b'X' => Self::Cross,
            b'?' => Self::Query,
            b'-' => Self::Dash,
            b'*' => Self::Star,
            b'_' => Self::Underscore,
            b'a'..=b'z' | b'A'..=b'Z' => Self::Letter,
            b':' | b'=' | b'/' | b'#' | b'&' => Self::Joiner,
            // Angle brackets quote mail and links, backticks quote Markdown, and DOS ends a file
            // with 0x1A.
            b' ' | b'<' | b'>' | b'`' | b'\x0C' | b'\x1A' => Self::Space,
            b'"' | b'\'' => Self::Quote,
            b'\\' => Self::Backslash,
            END => Self::End,
            b'|' | b'!' => Self::Bar,
            b';' => Self::Semicolon,
            b',' => Self::Comma,
            b'\t' => Self::Tab,
            b'[' | b'{' | b'(' => Self::Open,
            b']' | b'}' | b')' => Self::Close,
            _ => Self::Sign,
        }
    }

    pub fn is_in_word(self) -> bool {
        self <= Self::Sign
    }
}

bitflags::bitflags! {
    /// The classes of the symbols in some words or cells.
    #[derive(Clone, Copy, Default, PartialEq, Eq)]
    pub struct Classes: u32 {
        const DIGIT = 1 << Class::Digit as u8;
        const ZERO = 1 << Class::Zero as u8;
        const DOT = 1 << Class::Dot as u8;
        const CROSS = 1 << Class::Cross as u8;
        const QUERY = 1 << Class::Query as u8;
        const DASH = 1 << Class::Dash as u8;
        const STAR = 1 << Class::Star as u8;
        const UNDERSCORE = 1 << Class::Underscore as u8;
        const LETTER = 1 << Class::Letter as u8;
        const SIGN = 1 << Class::Sign as u8;
        /// A cell in which nothing is written.
        const SPACE = 1 << Class::Space as u8;
        /// Two dots together, as in no number or date.
        const TWO_DOTS = 1 << Class::Joiner as u8;
    }
}

impl Classes {
    pub const NUMERAL: Self = Self::DIGIT.union(Self::ZERO);
    /// The blanks that frames are also drawn with.
    pub const STROKE: Self = Self::DASH.union(Self::STAR).union(Self::UNDERSCORE);
    /// What is neither a digit nor a blank.
    pub const STRAY: Self = Self::LETTER.union(Self::SIGN);
    pub const BLANK: Self = Self::DIGIT.union(Self::STRAY).union(Self::TWO_DOTS).complement();

    /// Any separator but a space counts as a sign.
    #[inline(never)]
    pub fn of(symbol: u8) -> Self {
        let class = Class::of(symbol);
        if class.is_in_word() || symbol == b' ' {
            Self::from_bits_retain(1 << class as u8)
        } else {
            Self::SIGN
        }
    }

    pub fn is_mixed(self) -> bool {
        self.bits() & self.bits().wrapping_sub(1) != 0
    }
}
