//! What stands between the lines of a grid.

use super::piece::Piece;

// The width of a gap is the sum of its lines, up to `WIDEST`.
const RULE: u8 = 1;
const EMPTY_LINE: u8 = 2;
const WIDEST: u8 = 7;

#[derive(Clone, Copy)]
#[repr(C)]
pub struct Gaps {
    /// The gap since the last line.
    pub width: u8,
    pub ends_in_rule: bool,
    /// The widest of the gaps last [measured](Self::measure), and how many are as wide.
    pub widest: u8,
    pub ties: u8,
    /// The number of lines below it.
    pub lines_below: u8,
    /// Whether the last grid lost or gained several rows, so that a gap within this one may be its top.
    pub is_out_of_step: bool,
    /// The widths of the gaps above the last ten lines, in three bits each.
    widths: u32,
}

impl Gaps {
    pub const START: Self = Self {
        width: 0,
        ends_in_rule: false,
        ties: 0,
        widest: 0,
        lines_below: 0,
        is_out_of_step: false,
        widths: 0,
    };

    /// The width of the gap after `piece`, which is 0 after a line of a grid.
    #[inline(never)]
    pub fn width_with(&self, piece: Piece) -> u8 {
        match piece {
            Piece::Row | Piece::BlankRow | Piece::Suspect | Piece::Caption => 0,
            Piece::Rule | Piece::Gap => {
                WIDEST.min(self.width + if piece == Piece::Rule { RULE } else { EMPTY_LINE })
            }
            Piece::Board | Piece::Title | Piece::End => WIDEST,
        }
    }

    pub fn push(&mut self, piece: Piece) {
        let width = self.width_with(piece);
        if width == 0 {
            self.widths = self.widths << 3 | u32::from(self.width);
        }
        (self.width, self.ends_in_rule) = (width, piece == Piece::Rule);
    }

    /// Whether the gap since the last line has a rule. Only that makes its width odd.
    pub fn has_rule(&self) -> bool {
        self.width % EMPTY_LINE == RULE
    }

    /// Whether one gap stands out, so that two grids may meet there.
    pub fn has_break(&self) -> bool {
        self.widest >= EMPTY_LINE && self.ties == 1
    }

    /// Compares the gaps between the last `lines`.
    #[inline(never)]
    pub fn measure(&mut self, lines: u32) {
        (self.widest, self.ties) = (0, 0);
        let mut widths = self.widths;
        for line in 1..lines.min(11) {
            let width = widths as u8 & WIDEST;
            widths >>= 3;
            if width > self.widest {
                (self.widest, self.ties, self.lines_below) = (width, 0, line as u8);
            }
            self.ties += u8::from(width == self.widest);
        }
    }
}
