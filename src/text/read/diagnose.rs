//! Stage 5: all of the guesswork about text that fits no shape.
//!
//! Nothing here accepts a cell. It only chooses between passing over a title and reporting damage,
//! and when in doubt it reports.

use super::{
    decode::symbols::{END, Symbols},
    lex::{
        class::{Class, Classes},
        word::{Tally, Word},
    },
    piece::Piece,
    shape::{
        cells::{Cells, Role},
        list::List,
        row::{LONGEST_ROW, SHORTEST_ROW},
        survey::Survey,
    },
};
use crate::text::error::ParseErrorKind;

/// No puzzle has fewer clues, so fewer cells in an unknown notation are no puzzle.
const FEWEST_CLUES: u32 = 17;

/// More symbols of cells than any id, date or range of dates has.
const LONG_STRETCH: u32 = 25;

/// More than a row and a slip. With two dots together, this many symbols are no number.
const DOTTED_STRETCH: u32 = 12;

/// More numerals than a time in milliseconds has. Beside a solution, they are its puzzle.
const STRETCH_BESIDE_SOLUTION: u32 = 14;

/// The most strays that slips of the hand explain.
const TYPOS: u32 = 2;

/// The smallest Sudoku has this many rows, and as many cells in each.
pub const SMALLEST_GRID: u32 = 4;

/// This many lines of numbers together are data, not captions.
const LONG_RUN: u32 = 8;

/// Whether a word is meant as a board in one line, rather than as a hash, a number or a rule.
pub fn is_like_board(word: &Word<'_>) -> bool {
    let Tally { length, numerals, strays, classes } = word.tally;
    match length {
        // A rule has no numerals, and its ends may differ from its middle.
        _ if word.is_drawn() => length == 81 && !classes.is_mixed(),
        72..=90 => strays <= TYPOS || numerals >= FEWEST_CLUES / 2,
        // The length of a SHA-512 hash.
        128 if strays > TYPOS => false,
        // Boards run together, or one that a web site has packed into letters and digits.
        91.. => numerals >= FEWEST_CLUES / 2 && (strays <= TYPOS || numerals * 4 >= length),
        LONG_STRETCH.. if strays <= TYPOS && numerals > TYPOS => true,
        DOTTED_STRETCH.. if strays == 0 => numerals > 0 && word.has_dots(),
        _ => is_rounded(word),
    }
}

/// Whether a spreadsheet took a board for a number, and wrote it as `5.3E+80`.
#[inline(never)]
fn is_rounded(word: &Word<'_>) -> bool {
    word.tally.has(Classes::DOT)
        && word.tally.strays == 1
        && matches!(word.tail.to_be_bytes(), [_, b'E' | b'e', b'5'..=b'8', _])
}

/// A better cause than its first stray, for a word that is meant as cells.
pub fn explain_word(word: &Word<'_>) -> Option<ParseErrorKind> {
    match word.tally.length {
        found @ 91.. => Some(ParseErrorKind::CellCount { found }),
        _ => is_rounded(word).then_some(ParseErrorKind::Rounded),
    }
}

/// Whether a word is what is left of a puzzle, if a full board stands in the same line.
pub fn is_like_stub(word: &Word<'_>) -> bool {
    word.tally.numerals >= STRETCH_BESIDE_SOLUTION && word.tally.numerals == word.tally.length
}

/// What a line is, if it has nothing but what frames are made of.
pub fn judge_drawing<T: Copy>(survey: &Survey, cells: &Cells<T>) -> Option<Piece> {
    let Tally { length, numerals, strays, classes } = survey.tally;
    let is_dotted = classes == Classes::DOT | Classes::TWO_DOTS
        && (DOTTED_STRETCH - 1..=LONGEST_ROW).contains(&length);
    let is_prose = classes.contains(Classes::LETTER) && strays * 2 >= length;
    let has_strokes = classes.intersects(Classes::STROKE | Classes::SIGN) && !is_prose;
    let is_blanks =
        cells.record.fault.is_none() && !cells.blanks.is_empty() && !cells.blanks.is_mixed();
    Some(match cells.count {
        _ if numerals > 0 || !(length == 0 || is_dotted || has_strokes) => return None,
        8..=10 if is_blanks => Piece::BlankRow,
        81 if is_blanks => Piece::Board,
        _ if length > 0 || survey.bars() > 0 => Piece::Rule,
        _ => Piece::Gap,
    })
}

/// What a line is, given that it is no drawing, and that its `cells` are no sound row or board.
#[inline(never)]
pub fn judge_line(survey: &Survey, cells: &Cells<u8>) -> Piece {
    let Tally { length, numerals, strays, classes } = survey.tally;
    if survey.row_words > TYPOS || (cells.count > LONGEST_ROW && strays * 4 <= length) {
        return Piece::Board;
    }
    let is_mostly_cells = survey.cell_words * 2 > survey.words;
    if !is_mostly_cells && (strays > TYPOS || numerals == 0) && survey.cell_words <= TYPOS {
        return Piece::Title;
    }
    // No number has empty fields, bars or two dots together.
    let is_set_out = cells.blanks.contains(Classes::SPACE) || survey.starts_with_bar;
    let is_unlike_number = (is_set_out && is_mostly_cells) || classes.contains(Classes::TWO_DOTS);
    if strays <= TYPOS && (length >= LONG_STRETCH || (numerals > 0 && is_unlike_number)) {
        return Piece::Row;
    }
    // A date mixes zeros with dots or dashes, as no row does.
    let is_long = cells.count >= SHORTEST_ROW || (strays == 0 && length >= SHORTEST_ROW);
    if is_long && !cells.blanks.is_mixed() { Piece::Suspect } else { Piece::Caption }
}

/// What a line among pencil marks is, if `groups` of its `cells` are like groups of digits.
pub fn judge_marks<T: Copy>(survey: &Survey, cells: &Cells<T>, groups: u32) -> Piece {
    // A title has numbers too, but not so many.
    let is_row = groups >= SHORTEST_ROW - 1 && groups * 3 >= cells.count * 2;
    if is_row { Piece::Row } else { judge_drawing(survey, cells).unwrap_or(Piece::Title) }
}

/// Looks for a row or a board of digits and one unknown symbol, even one that starts comments.
#[inline(never)]
pub fn judge_unknown_blank(symbols: &mut Symbols<'_>, cells: &mut Cells<u8>) -> Option<Piece> {
    let (mut digits, mut blanks, mut first) = (0, 0, *symbols);
    while symbols.advance() != END {
        match Class::of(symbols.at.symbol) {
            Class::Digit => digits += 1,
            Class::Letter | Class::Sign | Class::Joiner if blanks == 0 => {
                (blanks, first) = (1, *symbols);
            }
            class if class >= Class::Space => {}
            _ if symbols.at.symbol == first.at.symbol => blanks += 1,
            _ => return None,
        }
    }
    if digits == 0 || blanks == 0 || !matches!(digits + blanks, 9 | 81) {
        return None;
    }
    (cells.count, cells.record.fault) = (digits + blanks, None);
    cells.blame(&first);
    Some(if cells.count == 9 { Piece::Suspect } else { Piece::Board })
}

/// What a list is, given that it is no sound row. `[9]`, `(level 4)` and `"tags": [1, 2]` are nothing.
pub fn judge_list(list: &List) -> Option<Piece> {
    let (items, cells) = (u32::from(list.items), u32::from(list.cells));
    match items {
        _ if cells >= FEWEST_CLUES => Some(Piece::Board),
        _ if (list.is_named && items != 9) || cells * 2 <= items => None,
        SHORTEST_ROW.. => Some(Piece::Suspect),
        2.. => Some(Piece::Caption),
        _ => None,
    }
}

/// Whether a line is enough to show that a grid is meant. A lone heading or named list is not.
pub fn is_surely_row<T>(piece: Piece, cells: &Cells<T>) -> bool {
    match piece {
        Piece::Row => !matches!(cells.role, Role::Heading | Role::Named),
        Piece::BlankRow => cells.role == Role::Framed && cells.blanks != Classes::SPACE,
        _ => false,
    }
}

/// Whether `lines` that could each be a caption are data. `width` is 0 unless all have as many cells.
pub fn is_data(lines: u32, width: u32) -> bool {
    lines >= LONG_RUN || (lines >= SMALLEST_GRID && width >= SMALLEST_GRID)
}
