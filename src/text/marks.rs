//! Pencil marks from text. They are the only record in it, so each line is a row, or is passed over.

use core::str::FromStr;

use arrayvec::ArrayVec;

use super::{
    chars::{
        ALPHABET, BAR, BLANK, CELL, CLUE, Class, DOT, END, LINE_END, PADDING, WORD, ZERO, any_of,
    },
    cursor::{Comment, Cursor},
    error::{ParseError, ParseErrorKind as Kind, Place},
    grammar::{Mismatch, Outcome, Parser, header},
    parse::{nothing_found, without_bom},
    reader::is_utf16,
    write::NO_CANDIDATE,
};
use crate::{
    board::PencilMarks,
    vocabulary::{Candidates, Digit},
};

impl PencilMarks {
    /// Reads the candidates of 81 cells, from a line or a grid.
    ///
    /// - The line has 729 characters: for each cell, `123456789` with `.` or `0` in place of each
    ///   absent digit. It may be broken after each row, and have spaces between the cells.
    /// - The grid is that of the forums and of `HoDoKu`: nine rows of nine groups of digits, framed
    ///   or not. `~` is a cell with no candidate. A letter or a sign, as in `a26`, `#26` or `2-6`,
    ///   only highlights.
    ///
    /// Titles, comments and encodings are as for [`Board::parse`](crate::Board::parse). A board
    /// with blanks is not pencil marks: parse it as a board, and convert that with `From`.
    ///
    /// ```
    /// use sudokit::{Candidates, Cell, PencilMarks};
    ///
    /// let marks = PencilMarks::parse("| 19 2 3 | 4 5 6 | 7 8 19 |\n".repeat(9))?;
    /// assert_eq!(marks.get(Cell::R1C1), Candidates::ONE | Candidates::NINE);
    /// assert!(marks.to_string().starts_with("1.......9.2......."));
    /// # Ok::<(), sudokit::ParseError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the text holds no pencil marks, damaged ones or more than one board of them.
    pub fn parse(text: impl AsRef<[u8]>) -> Result<Self, ParseError> {
        parse(without_bom(text.as_ref()))
    }
}

/// The same as [`PencilMarks::parse`].
impl FromStr for PencilMarks {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        Self::parse(text)
    }
}

/// The cells of one line.
type Sets = ArrayVec<Candidates, 81>;

fn parse(bytes: &[u8]) -> Result<PencilMarks, ParseError> {
    let [mut plain, mut labelled] = [(); 2].map(|()| Parser::new(bytes, 0));
    read(&mut plain, false).or_else(|_| read(&mut labelled, true)).map_err(|_| {
        let fault = if labelled.fault.cells > plain.fault.cells { labelled } else { plain }.fault;
        match fault.kind {
            _ if is_utf16(bytes) => Place::START.error(Kind::Utf16),
            Kind::NoBoard => nothing_found(bytes),
            kind => Place::START.advanced(bytes, 0..fault.at).error(kind),
        }
    })
}

fn read(parser: &mut Parser<'_>, is_labelled: bool) -> Outcome<PencilMarks> {
    let (mut sets, mut rows) = ([Candidates::empty(); 81], 0_u32);
    // Where the first row and the tenth stand, and the first line that may be a damaged first row.
    let (mut first, mut tenth, mut damaged) = (0, 0, None);
    while !parser.text.sees(END) {
        let (start, mut found) = (parser.text.at, Sets::new());
        if row(parser, is_labelled, &mut found).is_err() {
            parser.fault.place_in_row(rows.saturating_add(1));
            parser.fault.cells = rows.saturating_mul(9);
            match rows {
                0 => damaged = damaged.or(Some(parser.fault)),
                1..9 => return Err(Mismatch),
                _ => {}
            }
            found.clear();
        }
        for row in found.as_chunks::<9>().0 {
            if rows == 9 && sets.iter().zip(Digit::ALL).all(|(&set, digit)| set == digit.into()) {
                // The first row was a header.
                sets.copy_within(9.., 0);
                rows = 8;
            }
            (first, tenth) =
                (if rows == 0 { start } else { first }, if rows == 9 { start } else { tenth });
            if let Some(place) = sets.as_chunks_mut().0.get_mut(rows as usize) {
                *place = *row;
            }
            rows = rows.saturating_add(1);
        }
        parser.text.at = start;
        skip_line(parser)?;
    }
    match (rows, damaged) {
        (9, _) => return Ok(sets.into()),
        (0 | 8, Some(fault)) => parser.fail(fault.kind, fault.at),
        (0, None) => parser.fail(Kind::NoBoard, 0),
        (18.., _) => parser.fail(Kind::SeveralBoards, tenth),
        (found, _) => parser.fail(Kind::RowCount { found }, first),
    };
    parser.fault.cells = rows.saturating_mul(9);
    Err(Mismatch)
}

/// Passes over the rest of a line, or as far as the end of a block comment that opens in it.
fn skip_line(parser: &mut Parser<'_>) -> Outcome {
    let text = &mut parser.text;
    while !text.sees(LINE_END) {
        let (start, comment) = (text.at, text.open_comment());
        match comment.map(|comment| (comment, text.close_comment(comment, usize::MAX))) {
            Some((Comment::Block, true)) => return Ok(()),
            Some((_, false)) => return Err(parser.fail(Kind::UnclosedComment, start)),
            Some(_) => {}
            None => _ = text.take(),
        }
    }
    text.take();
    Ok(())
}

/// Reads the nine or 81 cells of a line, or none if it is a rule or a title.
fn row(parser: &mut Parser<'_>, is_labelled: bool, sets: &mut Sets) -> Outcome {
    let start = parser.text.at;
    let may_be_row = parser.text.count(CLUE, END) > 0 && !parser.text.is_title();
    if !is_labelled || header::label(&mut parser.text).is_some() {
        let outcome = groups(parser, sets);
        let found = sets.len() as u32;
        // A damaged row has about nine words.
        let (text, mut words) = (&mut Cursor { at: start, ..parser.text }, 0);
        while words <= 12 && text.open_comment().is_none() && !text.sees(LINE_END) {
            words += u32::from(text.skip(WORD) > 0 || text.take() == NO_CANDIDATE);
        }
        match outcome {
            Ok(()) if found == 9 || found == 81 => return Ok(()),
            _ if !may_be_row || !(6..=12).contains(&words) => sets.clear(),
            Ok(()) => return Err(parser.fail(Kind::RowLength { row: 1, found }, start)),
            Err(_) => return outcome,
        }
    }
    parser.text.at = start;
    long_word(parser, sets)
}

/// Reads the first word that has nine places for each cell of a row or of a board.
fn long_word(parser: &mut Parser<'_>, sets: &mut Sets) -> Outcome {
    let mut wrong = None;
    while parser.text.open_comment().is_none() && !parser.text.sees(LINE_END) {
        let text = &mut parser.text;
        let (start, has_cell) = (text.at, text.count(CLUE | DOT | ZERO, !WORD) > 0);
        let (found, end) = (text.skip(WORD), text.at);
        if found < 72 || !has_cell {
            text.eat(!(WORD | LINE_END));
            continue;
        }
        text.at = start;
        let places = (0..found / 9).try_for_each(|_| nine_places(parser, sets));
        if found == 729 || found == 81 && places.is_ok() {
            return places;
        }
        // A word of 81 may be the puzzle, with its marks still to come.
        (wrong, parser.text.at) = (wrong.or(Some((found, start))), end);
        sets.clear();
    }
    wrong.map_or(Ok(()), |(found, start)| Err(parser.fail(Kind::MarkCount { found }, start)))
}

/// Reads `1.3.....9`: each digit in its own place, or a blank.
fn nine_places(parser: &mut Parser<'_>, sets: &mut Sets) -> Outcome {
    let mut set = Candidates::empty();
    for digit in Digit::ALL {
        let at = parser.text.at;
        if !parser.text.eat(BLANK) {
            if parser.text.take() != b'0' + digit as u8 {
                return Err(parser.unexpected(at));
            }
            set |= digit.into();
        }
    }
    _ = sets.try_push(set);
    Ok(())
}

/// Reads a line such as `| 5  *124  2-6 |`. A note may follow its frame.
fn groups(parser: &mut Parser<'_>, sets: &mut Sets) -> Outcome {
    const BETWEEN: Class = PADDING | any_of("|!:,;");
    loop {
        let text = &mut parser.text;
        let has_bar = text.count(BAR, !BETWEEN) > 0;
        text.skip(BETWEEN);
        let is_closed = has_bar && !text.sees(CLUE) || text.look(Cursor::finish_line);
        if text.sees(LINE_END) || sets.len() == 9 && is_closed {
            return Ok(());
        } else if sets.is_full() {
            return Err(parser.unexpected(parser.text.at));
        } else if text.count(CELL, !CELL) == 9 && text.count(DOT | ZERO, !CELL) > 0 {
            nine_places(parser, sets)?;
        } else {
            _ = sets.try_push(group(parser)?);
        }
    }
}

/// Reads the digits of a cell, past the letters and signs that highlight them.
fn group(parser: &mut Parser<'_>) -> Outcome<Candidates> {
    const SIGN: Class = any_of("*#-+@^()[]{}");
    let (text, mut set) = (&mut parser.text, Candidates::empty());
    let start = text.at;
    if text.peek() == NO_CANDIDATE {
        text.take();
        return Ok(set);
    }
    text.skip(SIGN);
    text.eat(ALPHABET);
    text.skip(SIGN);
    while let Some(digit) = Digit::new(text.peek().wrapping_sub(b'0')).filter(|&it| !set.has(it)) {
        set |= digit.into();
        text.take();
        text.skip(SIGN);
    }
    text.eat(ALPHABET);
    match (set.is_empty(), text.sees(WORD), text.at) {
        (false, false, _) => Ok(set),
        (false, true, at) => Err(parser.unexpected(at)),
        (true, ..) => Err(parser.unexpected(start)),
    }
}
