//! What each character may mean. The grammars see only ASCII.

/// Stands for the end of the text.
pub const NO_MORE: u8 = 0;

/// Stands for any character that has no meaning here, and for a byte that is not UTF-8.
pub const UNKNOWN: u8 = 0x7f;

/// The ASCII form of a control character, or of one beyond ASCII.
pub fn fold(character: char) -> u8 {
    match character {
        '！'..='～' => (u32::from(character) - 0xfee0) as u8,
        '\0'
        | '\x0c'
        | '\x1a'
        | '\u{a0}'
        | '\u{2000}'..='\u{200b}'
        | '\u{202f}'
        | '\u{3000}'
        | '\u{feff}' => b' ',
        '‘' | '’' => b'\'',
        '“' | '”' => b'"',
        '‐'..='―' | '−' => b'-',
        '·' | '•' | '□' | '×' => b'.',
        '│' | '┃' | '┆' | '┊' | '╎' | '║' => b'|',
        '─'..='╿' => b'=',
        _ => UNKNOWN,
    }
}

/// A set of characters, with a bit for each of the [`GROUPS`].
pub type Class = u32;

/// Characters that no class tells apart. The first group has every letter that no other has.
#[rustfmt::skip]
const GROUPS: [&str; 30] = [
    "a", "123456789", " ", "\t", "\n", "\0", "|", "\"'`", "0", ".", "-", "*", "_", "xX", "?", "+",
    "o", ",", ";", ":", "!", "[{(", "]})", "#", "=", "~", "\\>", "@$%^\x7f", "/&", "<",
];

static GROUP_OF: [u8; 128] = {
    let (mut table, mut group) = ([0; 128], 0);
    while group < GROUPS.len() {
        let mut members = GROUPS[group].as_bytes();
        while let [member, rest @ ..] = members {
            (table[*member as usize], members) = (group as u8, rest);
        }
        group += 1;
    }
    table
};

/// The smallest class that has `c`.
pub const fn class_of(c: u8) -> Class {
    1 << (GROUP_OF[c as usize % 128] % 32)
}

pub const fn is(c: u8, class: Class) -> bool {
    class_of(c) & class != 0
}

/// The class of these characters, and of the others in their groups.
pub const fn any_of(characters: &str) -> Class {
    let (mut class, mut members) = (0, characters.as_bytes());
    while let [member, rest @ ..] = members {
        (class, members) = (class | class_of(*member), rest);
    }
    class
}

pub const CLUE: Class = any_of("123456789");
pub const ZERO: Class = any_of("0");
pub const DOT: Class = any_of(".");
pub const PLUS: Class = any_of("+");
pub const QUERY: Class = any_of("?");
pub const HASH: Class = any_of("#");
pub const BAR: Class = any_of("|");
pub const COMMA: Class = any_of(",");
pub const COLON: Class = any_of(":");
pub const SPACE: Class = any_of(" ");
pub const TAB: Class = any_of("\t");
pub const BREAK: Class = any_of("\n");
pub const END: Class = class_of(NO_MORE);
pub const QUOTE: Class = any_of("\"'`");
pub const OPENER: Class = any_of("[{(");
pub const CLOSER: Class = any_of("]})");

pub const DIGIT: Class = CLUE | ZERO;
/// Blanks that also draw rules.
pub const STROKE: Class = any_of("-*_");
pub const BLANK: Class = STROKE | any_of(".0xX?");
pub const CELL: Class = CLUE | BLANK;
/// Any letter but `x` and `o`, which stand for blanks more often than they begin a word.
pub const LETTER: Class = any_of("a");
pub const ALPHABET: Class = any_of("axo");
/// A record never begins or ends within a run of these.
pub const WORD: Class = CELL | ALPHABET | PLUS;
/// A cell, or what may have been typed in place of one.
pub const SYMBOL: Class = WORD | any_of("#@$%^~") | class_of(UNKNOWN);
pub const PADDING: Class = SPACE | TAB;
pub const WHITE: Class = PADDING | BREAK;
pub const LINE_END: Class = BREAK | END;
/// Parts the fields of a sheet.
pub const DELIMITER: Class = any_of(",;\t|");
pub const SEPARATOR: Class = DELIMITER | SPACE;
/// Draws a rule, or the joints and corners of one.
pub const DRAWING: Class = STROKE | PADDING | QUOTE | any_of("=~#+|.:!>\\o");
