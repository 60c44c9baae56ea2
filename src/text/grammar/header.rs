//! The headers of columns and the labels of rows, which could pass for cells.

use crate::text::{
    chars::{
        ALPHABET, BAR, DIGIT, END, OPENER, PADDING, QUOTE, SEPARATOR, SPACE, WHITE, WORD, any_of,
    },
    cursor::Cursor,
};

/// Whether this line is no row, whatever follows: pandas' `0,1,…,8`, or the top of a Markdown
/// table if it is empty or counts from 1.
pub fn is_certain(text: &mut Cursor<'_>) -> bool {
    counts_from(text, b'0')
        || text.sees(BAR | PADDING)
            && (counts_from(text, b'1') || text.count(!(BAR | PADDING), END) == 0)
            && text.look(|text| {
                text.skip_line();
                text.skip(WHITE);
                text.count(BAR, END) > 8
                    && text.count(const { any_of("-") }, END) > 8
                    && text.count(!const { any_of("|-: ") }, END) == 0
            })
}

/// Whether this line is nine digits that are set apart and count up from `first`.
pub fn counts_from(text: &mut Cursor<'_>, first: u8) -> bool {
    text.look(|text| {
        (0..9).all(|n| (text.skip(SEPARATOR | QUOTE) > 0 || n == 0) && text.take() == first + n)
            && text.count(WORD, END) == 0
    })
}

/// Passes over a label such as `1`, `A`, `r1` or `Row 1:`, and gives the character that counts.
pub fn label(text: &mut Cursor<'_>) -> Option<u8> {
    let mut line = text.clone();
    text.skip(SPACE | BAR | QUOTE | OPENER);
    if text.eat_str("r") || text.eat_str("R") {
        text.eat_str("ow");
        text.eat(SPACE);
    }
    let label = text.sees(ALPHABET | DIGIT).then(|| text.take())?;
    if !text.eat_str(". ") && !text.eat_str(",]") && text.sees(WORD) {
        return None;
    }
    text.eat(QUOTE);
    // In a table with no frame, the bar after the label is only a delimiter.
    if !text.eat(const { any_of(",;\t:=)") }) && text.sees(BAR) && line.count(BAR, END) == 9 {
        text.take();
    }
    Some(label)
}
