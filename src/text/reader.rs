//! Walks the text word by word, and tries the grammars at each.

use super::{
    chars::{BAR, BREAK, CELL, DIGIT, HASH, LETTER, OPENER, PADDING, QUOTE, is},
    cursor::{Comment, Cursor},
    error::{ParseError, ParseErrorKind as Kind, Place},
    grammar::{Fault, MANY, Mismatch, Outcome, Parser, array, header, line, rows, sheet},
    shape,
    unread::{self, Verdict},
};
use crate::{board::Board, target::SMALL_PROCESSOR};

/// The most bytes in a record.
const MAX_RECORD: usize = 16 << 10;

/// How far a step looks ahead. A text that is cut looks as if its record had ended, so any record
/// that a step accepts ends well before this.
pub const WINDOW: usize = 2 * MAX_RECORD;

/// A board and the offset where it begins, or an error.
pub type Record<E = ParseError> = Result<(Board, usize), E>;

/// Holds offsets, and not the text, so that a stream can slide its window under it.
#[derive(Clone)]
pub struct Reader {
    pub at: usize,
    /// Before this, only a line may begin: the rest is part of a damaged record.
    resume: usize,
    /// A fault before this is part of one that has been given.
    judged: usize,
    /// Text before this has had its shape judged.
    measured: usize,
    /// An offset and its place, from which later places are counted.
    counted: (usize, Place),
    comment: Option<Comment>,
    /// Where the last block comment began.
    opened: Place,
    /// Whether a string is open in this line, so that `#` begins no comment.
    is_quoted: bool,
    /// Whether the last answer was an error, if there has been one.
    follows_error: Option<bool>,
    /// What to say at the end if there has been no answer. [`Kind::Empty`] is nothing.
    last_word: ParseError,
    pub has_ended: bool,
}

impl Reader {
    pub const START: Self = Self {
        at: 0,
        resume: 0,
        judged: 0,
        measured: 0,
        counted: (0, Place::START),
        comment: None,
        opened: Place::START,
        is_quoted: false,
        follows_error: None,
        last_word: Place::START.error(Kind::Empty),
        has_ended: false,
    };

    /// Takes a line of 81 cells and nothing else. This is only a short cut, and needs no window.
    #[inline]
    pub fn plain_line(&mut self, bytes: &[u8]) -> Option<(Board, usize)> {
        let (start, (behind, rest)) = (self.at, bytes.split_at_checked(self.at)?);
        let (cells, len) = match rest.split_at_checked(81)? {
            _ if self.comment.is_some() => return None,
            _ if !matches!(behind, [] | [.., b'\n']) => return None,
            (cells, [b'\n', ..]) => (cells, 82),
            (cells, [b'\r', b'\n', ..]) => (cells, 83),
            _ => return None,
        };
        let board = super::line::read(cells)?;
        self.counted = (start + len, self.locate(bytes, start).next_line());
        self.accept(start + len);
        Some((board, start))
    }

    /// Goes on by a record or a word. `bytes` must reach a [`WINDOW`] ahead, or to the end.
    pub fn step(&mut self, bytes: &[u8]) -> Option<Record> {
        if !SMALL_PROCESSOR && let Some(record) = self.plain_line(bytes) {
            return Some(Ok(record));
        } else if self.at == 0 && is_utf16(bytes) {
            self.has_ended = true;
            return Some(Err(Place::START.error(Kind::Utf16)));
        } else if self.at >= bytes.len() {
            self.has_ended = true;
            if self.comment == Some(Comment::Block) {
                return Some(Err(self.opened.error(Kind::UnclosedComment)));
            }
            let is_silent =
                self.follows_error.is_some() || matches!(self.last_word.kind, Kind::Empty);
            return (!is_silent).then_some(Err(self.last_word));
        }
        let window = bytes.get(..self.at.saturating_add(WINDOW)).unwrap_or(bytes);
        let parser = &mut Parser::new(window, self.at);
        if self.skip_comment_or_header(parser) {
            self.at = parser.text.at;
            return None;
        }

        let start = self.at;
        if let Ok(begin) = self.record(parser) {
            self.accept(parser.text.at);
            let has_remark = parser.text.eat(HASH) || parser.text.eat_str("//");
            self.comment = has_remark.then_some(Comment::Line);
            return Some(Ok((parser.cells.to_board(), begin)));
        }
        let verdict = self.judge(parser);
        let Fault { kind, at, end, .. } = parser.fault;
        // The rows above and below a damaged one both blame it.
        if verdict == Verdict::Title || at < self.judged {
            return None;
        }
        self.locate(bytes, start.min(at));
        let error = self.counted.1.advanced(bytes, self.counted.0..at).error(kind);
        if verdict == Verdict::Doubt {
            if matches!(self.last_word.kind, Kind::Empty | Kind::NoBoard) {
                self.last_word = error;
            }
            return None;
        }
        // A row that has had the blame may seem to begin a record in another notation.
        let was_blamed = start + 1 == self.judged;
        (self.judged, self.follows_error) = (end.max(at + 1), Some(true));
        (!was_blamed).then_some(Err(error))
    }

    /// Lets a stream drop the bytes that no later step will look at. Gives their number.
    #[cfg(feature = "std")]
    pub fn forget(&mut self, bytes: &[u8]) -> usize {
        let len = self.at.saturating_sub(2 * super::cursor::LOOK_BACK);
        self.locate(bytes, len + usize::from(len > 0));
        let Self { at, resume, judged, measured, counted, .. } = self;
        for offset in [at, resume, judged, measured, &mut counted.0] {
            *offset = offset.saturating_sub(len);
        }
        len
    }

    fn accept(&mut self, end: usize) {
        (self.at, self.resume, self.follows_error) = (end, end, Some(false));
    }

    /// A comment may be longer than the window, and then takes several steps.
    fn skip_comment_or_header(&mut self, parser: &mut Parser<'_>) -> bool {
        let text = &mut parser.text;
        if let Some(comment) = self.comment {
            self.comment = (!text.close_comment(comment, MAX_RECORD)).then_some(comment);
            return true;
        }
        let is_header = text.follows(BREAK) && header::is_certain(text);
        if is_header {
            text.skip_line();
        }
        is_header
    }

    /// Tries each grammar, and gives the offset of the record. Leaves the fault that got furthest.
    fn record(&mut self, parser: &mut Parser<'_>) -> Outcome<usize> {
        let text = &mut parser.text;
        let starts_line = text.follows(BREAK) && !text.sees(BREAK);
        let starts_string = text.look(follows_opening_quote);
        text.skip(PADDING);
        let (word, is_free) = (text.at, text.at >= self.resume);
        // A fault counts only if its text has one of these, which a banner has not.
        let mut signs = DIGIT | BAR;
        for grammar in [Grammar::Line, Grammar::Rows, Grammar::Fields, Grammar::Array] {
            let start =
                if matches!(grammar, Grammar::Line | Grammar::Array) { word } else { self.at };
            parser.restart(start);
            parser.fault.cells = 0;
            let outcome = match grammar {
                Grammar::Line => line::read(parser),
                _ if !is_free => break,
                Grammar::Rows if starts_line || starts_string => {
                    rows::read(parser, (self.follows_error == Some(true)).then_some(self.judged))
                }
                Grammar::Fields if starts_line => sheet::read_line(parser),
                Grammar::Array => array::read(parser),
                _ => continue,
            };
            let end = if outcome.is_ok() { parser.text.at } else { parser.fault.end };
            if (outcome.is_ok() || parser.fault.cells >= MANY) && end > self.at + MAX_RECORD {
                // What is left of it must be too long to pass for a record.
                let end = self.at + MAX_RECORD / 2;
                parser.furthest = Fault { kind: Kind::TooLong, at: start, end, cells: u32::MAX };
            } else if outcome.is_ok() {
                return Ok(start);
            } else if parser.fault.cells > parser.furthest.cells && grammar != Grammar::Line {
                (parser.furthest, signs) = (parser.fault, DIGIT);
            }
        }
        (parser.text.at, parser.fault) = (word, parser.furthest);
        let Parser { text, fault, .. } = parser;
        if fault.cells >= MANY {
            // Rows that end in a line which is no row may be the top of a grid in another notation.
            self.resume = if fault.at > fault.end { self.resume } else { fault.end };
            let tried = Cursor { at: fault.end, ..*text }.behind();
            fault.cells *= u32::from(Cursor { bytes: tried, at: self.at }.finds(signs));
        }
        Err(Mismatch)
    }

    /// Passes over the word that no grammar took, and says whether there is a fault here.
    fn judge(&mut self, parser: &mut Parser<'_>) -> Verdict {
        let (word, cells) = (parser.text.at, parser.fault.cells);
        let mut verdict = if cells >= MANY { Verdict::Error } else { Verdict::Title };
        // A grammar may get through a few rows of a larger puzzle.
        parser.text.at = self.at;
        if cells < 54 && self.at >= self.measured && parser.text.follows(BREAK | OPENER) {
            shape::judge(parser, &mut verdict);
            self.measured = parser.text.at;
        }

        parser.text.at = word;
        if !self.is_quoted && !unread::is_number_sign(&mut parser.text) {
            self.comment = parser.text.open_comment();
        }
        if self.comment == Some(Comment::Block) {
            self.opened = self.locate(parser.text.bytes, word);
        } else if self.comment.is_none() {
            let c = parser.text.peek();
            self.is_quoted = c != b'\n' && self.is_quoted != (c == b'"');
            unread::judge_word(parser, &mut verdict);
            if parser.text.at - word > MAX_RECORD {
                self.comment = Some(Comment::Line);
                (verdict, parser.fault.kind, parser.fault.at) =
                    (Verdict::Error, Kind::TooLong, word);
            } else if matches!(self.last_word.kind, Kind::Empty)
                && (is(c, DIGIT) || parser.text.follows(DIGIT))
            {
                self.last_word.kind = Kind::NoBoard;
            }
        }
        self.at = parser.text.at;
        verdict
    }

    fn locate(&mut self, bytes: &[u8], at: usize) -> Place {
        let (counted, place) = self.counted;
        self.counted = (counted.max(at), place.advanced(bytes, counted..at));
        self.counted.1
    }
}

/// Whether a string begins here, and not the text after a cell such as `"5"`, `""` or `" "`.
fn follows_opening_quote(text: &mut Cursor<'_>) -> bool {
    match (text.step_back(), text.step_back()) {
        // A tag such as `<pre>` or `[code]` is as good as a quote.
        (b'>', before) => is(before, LETTER | QUOTE),
        (b']', before) => is(before, LETTER),
        (last, _) if !is(last, QUOTE) => false,
        (last, b' ') => text.step_back() != last,
        (last, before) if before == last => text.step_back() == last,
        (_, before) => !is(before, CELL),
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Grammar {
    Line,
    Rows,
    /// A line of 81 fields.
    Fields,
    Array,
}

/// Whether the text has a byte order mark or, failing that, a 0 in every other byte.
pub const fn is_utf16(bytes: &[u8]) -> bool {
    matches!(
        bytes,
        [0xff, 0xfe, ..]
            | [0xfe, 0xff, ..]
            | [0, 1..=255, 0, 1..=255, ..]
            | [1..=255, 0, 1..=255, 0, ..]
    )
}
