//! Nine lines that each hold a row, all in one layout. `grid` and `sheet` say what a row is, and
//! `run` says which nine of the rows are the board.

use arrayvec::ArrayVec;

use super::{
    EMPTY, Kind, MANY, Mismatch, Outcome, Parser, grid, header,
    run::{Reading, Row, Run, WIDEST_ROW, places},
    sheet,
};
use crate::text::{
    chars::{
        ALPHABET, BREAK, CELL, DELIMITER, DIGIT, DRAWING, END, PADDING, QUOTE, SEPARATOR, SPACE,
        STROKE,
    },
    cursor::Cursor,
};

/// The furthest that two rows may be apart, in lines.
const MAX_STEP: u8 = 5;

#[derive(Clone, Copy, PartialEq)]
enum Notation {
    Grid,
    Bare,
    Boxed(u8),
    Sheet,
}

/// How the rows of a board are written, as far as they have shown.
#[derive(Clone, Copy)]
struct Style {
    notation: Notation,
    is_labelled: bool,
    label: u8,
    layout: u32,
    /// The number of fields in a row, or 0 before the first.
    width: u32,
}

/// Reads the rows that begin here. If the last answer was an error, which ended at `last_error`,
/// they may be the rest of a damaged board.
pub fn read(parser: &mut Parser<'_>, last_error: Option<usize>) -> Outcome {
    use Notation::{Bare, Boxed, Grid, Sheet};
    let text = &mut parser.text;
    let (start, starts_line, above) = (text.at, text.follows(BREAK), text.look(line_above));
    let follows_error = last_error.is_some();
    // Below an empty row of dashes, a damaged one has passed for a caption.
    let follows_dashes = |at: usize| Cursor { at, ..*text }.visibly_follows(STROKE);
    let touches_damage = match above {
        Some(above) => last_error > Some(above) || follows_dashes(above),
        // A damaged row of dashes alone has passed for a rule.
        None => last_error.is_some_and(|end| start < end + 2 * 9) && follows_dashes(start),
    };
    for is_labelled in [false, true] {
        for &notation in &[Grid, Bare, Boxed(1), Boxed(2), Boxed(3), Boxed(4), Sheet] {
            let mut style = Style { notation, is_labelled, label: 0, layout: 0, width: 0 };
            let mut run = Run {
                start,
                rows: ArrayVec::new(),
                follows_error,
                touches_damage,
                has_odd_rule: false,
            };
            parser.restart(start);
            let below = style.collect(parser, &mut run);
            if !run.drop_rules(style.layout == grid::SPACED_FRAME) {
                continue;
            }
            if board(parser, &run, style.width).is_ok() {
                return Ok(());
            }
            style.blame(parser, &run, [above, below]);
            if parser.fault.cells + u32::from(!is_labelled) > parser.furthest.cells {
                parser.furthest = parser.fault;
            }
        }
        if !starts_line {
            break;
        }
    }
    parser.fault = parser.furthest;
    Err(Mismatch)
}

/// The start of the line above, if that may be a damaged row.
fn line_above(text: &mut Cursor<'_>) -> Option<usize> {
    (text.at > 0 && text.step_back() == b'\n').then(|| text.back_to(BREAK))??;
    text.eat(BREAK);
    (text.count(!DRAWING, END) > 0 && !text.is_title()).then_some(text.at)
}

/// Passes over what may follow a row. Gives whether its line ends there, or its string or tag.
pub fn ends_row(text: &mut Cursor<'_>) -> bool {
    text.finish_line()
        || text.look(|it| it.eat_str("</") || it.eat_str("[/"))
        || text.look(|it| {
            it.eat(QUOTE) && it.count(DIGIT | ALPHABET, !(DIGIT | ALPHABET | PADDING)) == 0
        })
}

impl Style {
    /// Reads a line as the next row. It may be quoted, as in an email.
    fn row(&mut self, parser: &mut Parser<'_>) -> Outcome {
        let start = parser.text.at;
        parser.restart(start);
        while parser.text.eat_str("> ") {}
        let label = if self.is_labelled { header::label(&mut parser.text) } else { Some(0) };
        let label = label.ok_or_else(|| parser.unexpected(start))?;
        let layout = match self.notation {
            Notation::Grid => grid::row(parser),
            Notation::Bare => grid::bare_row(parser),
            Notation::Boxed(stride) => grid::boxed_row(parser, stride.into()),
            Notation::Sheet => sheet::fields(parser),
        }?;

        // Letters may skip I.
        let follows = label.abs_diff(self.label) == 1 || [self.label | 32, label | 32] == *b"hj";
        let (width, is_first) = (parser.cells.len, self.width == 0);
        let mut later = parser.cells.symbols.iter().take(width as usize).skip(WIDEST_ROW as usize);
        if !(9..81).contains(&width)
            || later.any(|&it| it != EMPTY)
            || !is_first && width != self.width
        {
            // Fields that every row has beyond nine are not counted.
            parser.cells.len = (width + 9).saturating_sub(self.width.max(9));
            return Err(parser.wrong_length(start));
        } else if !is_first && (layout != self.layout || self.is_labelled && !follows) {
            return Err(parser.fail(Kind::RowLayout { row: 1 }, start));
        }
        (self.label, self.layout, self.width) = (label, layout, width);
        Ok(())
    }

    /// Collects rows, past rules, comments and empty lines. Gives the start of the line that ends
    /// the run, if that may be a damaged row.
    fn collect(&mut self, parser: &mut Parser<'_>, run: &mut Run) -> Option<usize> {
        let (mut line, mut last) = (0, 0);
        while line - last <= MAX_STEP && !run.rows.is_full() {
            let start = parser.text.at;
            if self.row(parser).is_ok() {
                // The parser's text is no longer than the reader's window.
                let end = (parser.text.at - run.start) as u16;
                _ = run.rows.try_push(Row::new(&parser.cells, end, line, self.is_labelled));
                last = line;
            } else {
                let text = &mut parser.text;
                text.at = start;
                run.has_odd_rule |= matches!(text.count(STROKE, !STROKE), 8 | 10);
                // A quote may close the string that the rows stand in.
                if line == 0 || text.sees(QUOTE) && text.count(DELIMITER, END) < 4 {
                    break;
                } else if !(text.finish_line() || text.skip(DRAWING) > 0 && text.finish_line()) {
                    text.at = start;
                    if text.is_title() {
                        break;
                    }
                    text.skip_line();
                    let touches = line == last + 1 && run.rows.len() <= 9;
                    run.touches_damage |= touches && { *self }.row(parser).is_ok();
                    return Some(start);
                }
            }
            if !parser.text.eat(BREAK) {
                break;
            }
            line += 1;
        }
        None
    }

    /// Moves the blame for too few rows to a damaged one, and weighs the fault.
    fn blame(mut self, parser: &mut Parser<'_>, run: &Run, [above, below]: [Option<usize>; 2]) {
        let (mut fault, text) = (parser.fault, &mut parser.text);
        let Kind::RowCount { found } = fault.kind else { return };
        text.at = run.start;
        let len = text.count(!END, END);
        // Unlike a number of nine digits, a line of cells that are set apart is no caption.
        if self.layout != grid::TIGHT && text.count(SEPARATOR, END) > 2 && text.follows(BREAK) {
            fault.cells = fault.cells.max(MANY);
        }
        if (found == 1 || found > 9) && header::counts_from(text, b'1') {
            // The reader goes on to the line below this header.
            fault.cells = 0;
        } else if found == 1 && self.width > 9 {
            fault.kind = Kind::RowLength { row: 1, found: self.width };
        } else if found < 9 {
            let below = below.filter(|_| found as usize == run.rows.len());
            for (line, number) in [(below, found + 1), (above, 9 - found)] {
                let Some(start) = line else { continue };
                parser.text.at = start;
                let (its_len, cells) = (parser.text.count(!END, END), parser.text.count(CELL, END));
                let is_alike =
                    its_len.abs_diff(len) <= 2 + len / 4 || parser.text.is_like_sheet_row();
                if (is_alike || line == below && its_len <= 2 * len + 2)
                    && self.row(parser).is_err()
                {
                    parser.fault.place_in_row(number);
                    (fault.kind, fault.at) = (parser.fault.kind, parser.fault.at);
                    if is_alike {
                        let is_other_row = matches!(fault.kind, Kind::RowLayout { .. });
                        fault.cells += 9 * u32::from(cells >= 7 && !is_other_row);
                        break;
                    }
                }
            }
        }
        parser.fault = fault;
    }
}

/// Takes the cells from the nine rows and the nine columns that are the board.
fn board(parser: &mut Parser<'_>, run: &Run, width: u32) -> Outcome {
    let (chosen, reading) = run.board().map_err(|fault| {
        parser.fault = fault;
        Mismatch
    })?;
    let rows = || run.rows.iter().enumerate().filter(|(index, _)| chosen >> index & 1 == 1);
    let (start, used) = (run.start, rows().fold(0, |used, (_, row)| used | row.used()));
    let fitting = places(width.min(WIDEST_ROW)).filter(|columns| used & !columns == 0);
    let (ways, columns) = fitting.fold((0, 0x1ff), |(ways, _), columns| (ways + 1, columns));

    let (mut number, mut numbered) = (b'0', [0, 0]);
    parser.restart(start);
    for (_, row) in rows() {
        for (column, &symbol) in row.fields.iter().enumerate() {
            if columns >> column & 1 == 1 {
                parser.cells.push(symbol);
            }
        }
        if let Some(count) = numbered.get_mut(usize::from(row.fields[0].wrapping_sub(number))) {
            *count += 1;
        }
        (parser.text.at, number) = (start + usize::from(row.end), number + 1);
    }
    // A puzzle's first column that counts up, but for a slip, is the numbers of its rows.
    let is_numbered = numbered[0].max(numbered[1]) > 7 && parser.cells.class & SPACE != 0;
    let kind = match ways {
        0 => Kind::Size { rows: 9, columns: width },
        _ if ways > 1 || width > 9 && is_numbered => Kind::SpareColumns,
        // Bands of two grids seldom make a valid board.
        _ if reading == Reading::Crowded && !parser.cells.to_board().is_valid() => Kind::Unparted,
        _ => return parser.finish(start),
    };
    Err(parser.fail(kind, start))
}
