//! The names of a grid's columns, above it, and those of its rows, on its left.

use core::mem;

use super::cells::{Cells, LABELLED, Role};
use crate::text::read::{
    decode::symbols::{END, Symbols},
    lex::tokens::{Token, Tokens},
    piece::Piece,
};

/// Which label the next row may have. Labels follow a heading, and count up.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Labels {
    /// The last symbol of the label before it.
    last: u8,
}

impl Labels {
    pub const NONE: Self = Self { last: 0 };
    pub const FIRST: Self = Self { last: 1 };

    /// Starts the line, after its label if that is the one due, such as `1`, `r1` or `A`. Returns
    /// what is due next, which is `None` if there was no such label.
    #[inline(never)]
    pub fn skip(self, tokens: &mut Tokens<'_>) -> Self {
        tokens.rewind();
        if self == Self::NONE {
            return self;
        }
        if tokens.next() == Some(Token::Bar) {
            tokens.next();
        }
        let label = tokens.word.last_symbol().to_ascii_lowercase();
        let is_due = match (self, label) {
            // `I` looks like a 1, so it is often passed over.
            (Self::FIRST, b'0' | b'1' | b'a') | (Self { last: b'h' }, b'j') => true,
            _ => self.last + 1 == label,
        };
        if !is_due || tokens.word.tally.length > 2 || tokens.word.tally.numerals > 1 {
            tokens.rewind();
            return Self::NONE;
        }
        if matches!(tokens.symbols.at.symbol, b':' | b')' | b',' | b';' | b'\t') {
            tokens.symbols.advance();
        }
        Self { last: label }
    }

    /// Moves on past a line that is this `piece`, and after which `next` is due. Returns what the
    /// line is, which a label or a heading may change.
    pub fn follow<T: Copy>(
        &mut self,
        next: Self,
        piece: Piece,
        tokens: &mut Tokens<'_>,
        cells: &mut Cells<T>,
    ) -> Piece {
        if matches!(piece, Piece::Rule | Piece::Gap | Piece::BlankRow) {
            return piece;
        }
        let had_labels = mem::replace(self, next).last > Self::FIRST.last;
        tokens.rewind();
        if next != Self::NONE {
            cells.layout |= LABELLED;
        } else if piece != Piece::Board && is_heading(&mut tokens.symbols) {
            (*self, cells.role) = (Self::FIRST, Role::Heading);
            if had_labels || !cells.is_sound(9) {
                return Piece::Title;
            }
        }
        piece
    }
}

/// Whether the line names nine columns, as `1 2 3 ...`, `,0,1,2,...`, `c1 c2 ...` and `a b c ...` do.
fn is_heading(symbols: &mut Symbols<'_>) -> bool {
    let (mut names, mut last) = (0, 0);
    while symbols.advance() != END {
        let symbol = symbols.at.symbol.to_ascii_lowercase();
        // Letters count from `a`. Among numerals they are only a prefix, as in `c1`.
        let is_next_letter = symbol == b'a' || (last >= b'a' && symbol >= b'a' && symbol != b'|');
        if symbol.is_ascii_digit() || is_next_letter {
            (names, last) = (if symbol == last + 1 { names + 1 } else { 1 }, symbol);
        }
    }
    names == 9
}
