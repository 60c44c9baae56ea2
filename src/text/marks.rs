//! Pencil marks from text.

use core::str::FromStr;

use super::{
    error::{ParseError, ParseErrorKind, Place},
    read::{
        Reader,
        decode::{
            lines::{Line, Lines, SliceLines, is_too_long},
            symbols::Symbols,
        },
        diagnose,
        lex::{
            class::Classes,
            comment::OpenComment,
            tokens::{Token, Tokens},
            word::{Word, skip_plus},
        },
        nothing_found,
        piece::Piece,
        scan::Scan,
        shape::{cells::Cells, labels::Labels, survey::Survey},
    },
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
    ///   or not. `~` is a cell with no candidate, and a sign such as `*`, `#` or `-` before or
    ///   after a group only highlights it.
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
    let mut reader = Reader::<_, MarkScanner>::new(SliceLines::new(text));
    let Some((record, &sets)) = reader.next() else {
        return Err(reader.scanner.board.unwrap_or(nothing_found(text)));
    };
    record.check()?;
    match reader.next() {
        Some((second, _)) => Err(second.check()?.error(ParseErrorKind::SeveralBoards)),
        None => Ok(sets.into()),
    }
}

/// Makes one piece of each line.
struct MarkScanner {
    labels: Labels,
    comment: OpenComment,
    /// The error for the first board of 81 characters. Beside marks, it is only their puzzle.
    board: Option<ParseError>,
    cells: Cells<Candidates>,
}

impl Scan for MarkScanner {
    type Cell = Candidates;

    const BLANK: Candidates = Candidates::empty();
    const START: Self = Self {
        labels: Labels::NONE,
        comment: OpenComment::NONE,
        board: None,
        cells: Cells::new(Self::BLANK),
    };

    fn next(&mut self, lines: &mut impl Lines) -> Piece {
        if !lines.advance() {
            return self.comment.end_text(&mut self.cells.record);
        }
        lines.with_current(|line| self.read_line(line))
    }

    fn cells(&mut self) -> &mut Cells<Candidates> {
        &mut self.cells
    }
}

impl MarkScanner {
    fn read_line(&mut self, line: &Line<'_>) -> Piece {
        self.cells.restart(line.start());
        if is_too_long(line.bytes.len()) {
            self.cells.record.report(ParseErrorKind::LineTooLong);
            return Piece::Board;
        }
        let mut tokens = Tokens::new(line, self.comment.context());
        tokens.has_highlights = true;
        self.read_long_words(&mut tokens);
        self.comment.end_line(&tokens);
        match (self.cells.count, self.cells.record.fault) {
            (0, None) => self.read_row(&mut tokens),
            (9, None) => Piece::Row,
            _ => Piece::Board,
        }
    }

    /// Reads the words that have nine places for each cell of a row or a board.
    fn read_long_words(&mut self, tokens: &mut Tokens<'_>) {
        while let Some(token) = tokens.next() {
            let (word, found) = (&tokens.word, tokens.word.tally.length);
            // Marks with few notes have too few numerals to be like a board.
            let is_sparse = found > 81 && word.tally.has(Classes::DOT) && word.tally.strays == 0;
            if token != Token::Word || !(is_sparse || diagnose::is_like_board(word)) {
                continue;
            }
            let wrong_length = word.start.place().error(ParseErrorKind::MarkCount { found });
            let mut symbols = word.start;
            let mut read_cell = || read_nine_places(&mut symbols);
            match found {
                81 if (0..9).try_for_each(|_| read_cell().map(drop)).is_err() => {
                    self.board.get_or_insert(wrong_length);
                }
                81 | 729 => {
                    let mut symbols = word.start;
                    for _ in 0..if found == 81 { 9 } else { 81 } {
                        self.push(read_nine_places(&mut symbols));
                    }
                }
                _ => self.push(Err(wrong_length)),
            }
        }
    }

    /// Reads a line of a grid.
    fn read_row(&mut self, tokens: &mut Tokens<'_>) -> Piece {
        let mut survey = Survey::default();
        tokens.rewind();
        survey.take(tokens);
        let mut next = self.labels.skip(tokens);
        let mut groups = self.read_groups(tokens);
        // What could be the first label may instead be the first cell.
        if self.labels == Labels::FIRST && !self.cells.is_sound(9) {
            next = Labels::NONE.skip(tokens);
            groups = self.read_groups(tokens);
        }
        let piece = diagnose::judge_marks(&survey, &self.cells, groups);
        self.labels.follow(next, piece, tokens, &mut self.cells)
    }

    /// Reads each word of the rest of the line as a cell. Returns how many are meant as cells.
    fn read_groups(&mut self, tokens: &mut Tokens<'_>) -> u32 {
        self.cells.restart(tokens.symbols.line.start());
        let mut likely_cells = 0;
        while let Some(token) = tokens.next() {
            let (word, tally) = (&tokens.word, tokens.word.tally);
            let is_empty_cell = word.tail == NO_CANDIDATE.into();
            let is_drawing = tally.numerals == 0 && tally.has(Classes::STROKE | Classes::SIGN);
            if token == Token::Word && (is_empty_cell || !is_drawing) {
                let set = if is_empty_cell { Ok(Candidates::empty()) } else { read_group(word) };
                likely_cells += u32::from(set.is_ok() || tally.strays == 0);
                self.push(set);
            }
        }
        likely_cells
    }

    fn push(&mut self, set: Result<Candidates, ParseError>) {
        self.cells.push(set.unwrap_or_default());
        if let Err(error) = set {
            self.cells
                .record
                .report_at(Place { line: error.line(), column: error.column() }, error.kind());
        }
    }
}

/// Reads `1.3.....9`: each digit in its own place, or a blank.
fn read_nine_places(symbols: &mut Symbols<'_>) -> Result<Candidates, ParseError> {
    let mut set = Candidates::empty();
    for digit in Digit::ALL {
        if char::from(symbols.at.symbol) == char::from(digit) {
            set |= digit.into();
        } else if !Classes::BLANK.contains(Classes::of(symbols.at.symbol)) {
            return Err(symbols.place().error(symbols.unexpected()));
        }
        symbols.advance();
    }
    Ok(set)
}

/// Reads one cell of a grid: `139`, with or without signs before or after it that highlight it.
fn read_group(word: &Word<'_>) -> Result<Candidates, ParseError> {
    let (mut symbols, mut set) = (word.start, Candidates::empty());
    if word.tally.length == 9 && word.tally.has(Classes::DOT | Classes::ZERO) {
        return read_nine_places(&mut symbols);
    }
    for _ in 0..word.tally.length {
        skip_plus(&mut symbols);
        let class = Classes::of(symbols.at.symbol);
        // Between digits, a dash says that the later ones are removed, and so is no mere highlight.
        let is_at_end = set.is_empty() || set.len() == word.tally.numerals as usize;
        let is_highlight = class == Classes::STAR
            || (is_at_end && (Classes::STROKE | Classes::SIGN).contains(class));
        match Digit::new(symbols.at.symbol.wrapping_sub(b'0')) {
            Some(digit) if !set.has(digit) => set |= digit.into(),
            None if is_highlight => {}
            _ => return Err(symbols.place().error(symbols.unexpected())),
        }
        symbols.advance();
    }
    Ok(set)
}
