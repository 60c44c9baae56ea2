//! Pencil marks from text.

use core::str::FromStr;

use super::{
    ParseError, ParseErrorKind,
    error::Place,
    read::{Kinds, Line, Lines, SliceLines, Symbols, Token, Tokens, Word, nothing_found},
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
    ///   absent digit. It may be broken after each row or each cell of a row.
    /// - The grid is that of the forums and of `HoDoKu`: nine rows of nine groups of digits, framed
    ///   or not. `~` is a cell with no candidate, and a `*` beside a group is ignored.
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
        parse(text.as_ref())
    }
}

/// The same as [`PencilMarks::parse`].
impl FromStr for PencilMarks {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        Self::parse(text)
    }
}

fn parse(text: &[u8]) -> Result<PencilMarks, ParseError> {
    let mut rows = Rows::default();
    let mut lines = SliceLines::new(text);
    while lines.advance() {
        let line = lines.current();
        line.check_length()?;
        if !line.bytes.is_empty() {
            rows.read(&line)?;
        }
    }
    match rows.count {
        0 => Err(rows.board.map_or_else(
            || nothing_found(text),
            |place| place.error(ParseErrorKind::MarkCount { found: 81 }),
        )),
        9 => Ok(core::array::from_fn(|index| rows.sets[index / 9][index % 9]).into()),
        found if found % 9 == 0 => Err(rows.tenth.error(ParseErrorKind::SeveralBoards)),
        found => Err(rows.first.error(ParseErrorKind::RowCount { found })),
    }
}

#[derive(Default)]
struct Rows {
    sets: [[Candidates; 9]; 9],
    count: u32,
    /// Where the first row stands.
    first: Place,
    /// Where the tenth row stands.
    tenth: Place,
    /// Where the first 81-character board stands. Beside marks, it is only their puzzle.
    board: Option<Place>,
}

impl Rows {
    fn push(&mut self, row: [Candidates; 9], place: Place) {
        match self.count {
            0 => self.first = place,
            9 => self.tenth = place,
            _ => {}
        }
        if let Some(slot) = self.sets.get_mut(self.count as usize) {
            *slot = row;
        }
        self.count = self.count.saturating_add(1);
    }

    /// Adds the rows of `line`: none for a title or a rule, and nine for the long line.
    fn read(&mut self, line: &Line<'_>) -> Result<(), ParseError> {
        let mut row = [Candidates::empty(); 9];
        let (mut found, mut likely_cells, mut fault) = (0, 0, None);
        let mut tokens = Tokens::new(line);
        while let Some(token) = tokens.next() {
            let word = &tokens.word;
            let is_drawing = word.tally.numerals == 0 && word.tally.kinds.intersects(Kinds::STROKE);
            if token != Token::Word || is_drawing {
                continue;
            }
            // Marks with few notes have too few numerals to be like a board.
            if word.is_like_board() || word.tally.length == 729 {
                self.read_long_word(word)?;
                continue;
            }
            let set = read_cell(word);
            likely_cells += u32::from(set.is_ok() || word.tally.strays == 0);
            fault = fault.or(set.err());
            if let (Some(slot), Ok(set)) = (row.get_mut(found as usize), set) {
                *slot = set;
            }
            found += 1;
        }
        // A title has numbers too, but not so many.
        if likely_cells < 6 || likely_cells * 3 < found * 2 {
            return Ok(());
        }
        let place = Place { line: line.number, column: 1 };
        if found != 9 {
            let row = self.count.saturating_add(1);
            return Err(place.error(ParseErrorKind::RowLength { row, found }));
        }
        self.push(row, place);
        fault.map_or(Ok(()), Err)
    }

    /// Reads a word that has nine places for each cell.
    fn read_long_word(&mut self, word: &Word<'_>) -> Result<(), ParseError> {
        let (mut symbols, place) = (word.start, word.place());
        let mut read_row = || {
            let mut row = [Candidates::empty(); 9];
            for set in &mut row {
                *set = read_nine_places(&mut symbols)?;
            }
            Ok(row)
        };
        match word.tally.length {
            81 => match read_row() {
                Ok(row) => self.push(row, place),
                Err(_) => _ = self.board.get_or_insert(place),
            },
            729 => {
                for _ in 0..9 {
                    self.push(read_row()?, place);
                }
            }
            found => return Err(place.error(ParseErrorKind::MarkCount { found })),
        }
        Ok(())
    }
}

/// Reads `1.3.....9`: each digit in its own place, or a blank.
fn read_nine_places(symbols: &mut Symbols<'_>) -> Result<Candidates, ParseError> {
    let mut set = Candidates::empty();
    for digit in Digit::ALL {
        if char::from(symbols.at.symbol) == char::from(digit) {
            set |= digit.into();
        } else if !Kinds::of(symbols.at.symbol).intersects(Kinds::BLANK) {
            return Err(symbols.unexpected());
        }
        symbols.advance();
    }
    Ok(set)
}

/// Reads one cell of a grid.
fn read_cell(word: &Word<'_>) -> Result<Candidates, ParseError> {
    let (mut symbols, mut set) = (word.start, Candidates::empty());
    if word.name() == NO_CANDIDATE.into() {
        return Ok(set);
    }
    if word.tally.length == 9 && word.tally.kinds.intersects(Kinds::DOT | Kinds::ZERO) {
        return read_nine_places(&mut symbols);
    }
    for _ in 0..word.tally.length {
        match Digit::new(symbols.at.symbol.wrapping_sub(b'0')) {
            Some(digit) if !set.has(digit) => set |= digit.into(),
            None if symbols.at.symbol == b'*' => {}
            _ => return Err(symbols.unexpected()),
        }
        symbols.advance();
    }
    Ok(set)
}
