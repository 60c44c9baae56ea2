//! A cursor that gives each character in its ASCII form, and each line break as `\n`. The escape
//! `\n` of a string is a line break too.

use super::chars::{
    BREAK, Class, DELIMITER, DIGIT, END, LETTER, LINE_END, NO_MORE, PADDING, QUOTE, UNKNOWN, WHITE,
    WORD, any_of, fold, is,
};
use crate::target::SMALL_PROCESSOR;

/// The most bytes before a record that are ever looked at.
pub const LOOK_BACK: usize = 256;

/// The most bytes in a comment within a record, and the most that are surveyed of a line. This
/// keeps a long line from being read again at each of its words.
const GLANCE: usize = 1024;

/// To backtrack, set `at` again.
#[derive(Clone)]
pub struct Cursor<'a> {
    pub bytes: &'a [u8],
    /// The offset of the next character.
    pub at: usize,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Comment {
    Line,
    Block,
}

impl<'a> Cursor<'a> {
    /// The bytes that have not been read.
    pub fn rest(&self) -> &'a [u8] {
        self.bytes.get(self.at..).unwrap_or_default()
    }

    /// The bytes that have been read.
    pub fn behind(&self) -> &'a [u8] {
        self.bytes.get(..self.at).unwrap_or_default()
    }

    /// The character at `at` as it is written, if it is UTF-8.
    pub fn written(&self, at: usize) -> Option<char> {
        let rest = self.bytes.get(at..)?;
        rest.get(..4).unwrap_or(rest).utf8_chunks().next()?.valid().chars().next()
    }

    /// The next character and its length.
    #[inline]
    fn decode(&self) -> (u8, usize) {
        match self.bytes.get(self.at) {
            Some(&c @ (b' '..=b'[' | b']'..=b'~' | b'\n')) if !SMALL_PROCESSOR => (c, 1),
            _ => self.decode_any(),
        }
    }

    #[cfg_attr(not(target_os = "none"), cold)]
    fn decode_any(&self) -> (u8, usize) {
        match (self.behind(), self.rest()) {
            (_, []) => (NO_MORE, 0),
            (_, [b'\\', b'r', b'\\', b'n', ..]) => (b'\n', 4),
            (_, [b'\r', b'\n', ..] | [b'\\', b'n', ..]) => (b'\n', 2),
            (_, [b'\r', ..]) => (b'\n', 1),
            (_, &[c @ (b' '..=b'~' | b'\t' | b'\n'), ..]) => (c, 1),
            // An ellipsis is three dots: one for each of its bytes.
            (_, [0xe2, 0x80, 0xa6, ..])
            | ([.., 0xe2], [0x80, 0xa6, ..])
            | ([.., 0xe2, 0x80], [0xa6, ..]) => (b'.', 1),
            _ => self.written(self.at).map_or((UNKNOWN, 1), |it| (fold(it), it.len_utf8())),
        }
    }

    pub fn peek(&self) -> u8 {
        self.decode().0
    }

    /// Passes over a character, and gives it.
    pub fn take(&mut self) -> u8 {
        let (c, len) = self.decode();
        self.at += len;
        c
    }

    #[cfg_attr(target_os = "none", inline(never))]
    pub fn sees(&self, class: Class) -> bool {
        is(self.peek(), class)
    }

    /// Passes over the next character, if there is one and it is of `class`.
    #[cfg_attr(target_os = "none", inline(never))]
    pub fn eat(&mut self, class: Class) -> bool {
        let (c, len) = self.decode();
        let is_found = is(c, class & !END);
        self.at += if is_found { len } else { 0 };
        is_found
    }

    /// Passes over `literal` if it comes next.
    #[cfg_attr(target_os = "none", inline(never))]
    pub fn eat_str(&mut self, literal: &str) -> bool {
        let start = self.at;
        let is_found = literal.bytes().all(|c| self.take() == c);
        if !is_found {
            self.at = start;
        }
        is_found
    }

    /// Passes over a run of `class`, and gives its length.
    #[cfg_attr(target_os = "none", inline(never))]
    pub fn skip(&mut self, class: Class) -> u32 {
        let mut len = 0;
        while self.eat(class) {
            len += 1;
        }
        len
    }

    /// Goes to the next character of `class`. Gives whether there is one.
    pub fn finds(&mut self, class: Class) -> bool {
        self.skip(!class);
        self.sees(class)
    }

    /// Runs `read`, and comes back here.
    pub fn look<T>(&mut self, read: impl FnOnce(&mut Self) -> T) -> T {
        let start = self.at;
        let found = read(self);
        self.at = start;
        found
    }

    /// Counts the characters of `class` before the first of `stop`, or the end of the line.
    pub fn count(&mut self, class: Class, stop: Class) -> u32 {
        let (start, mut count) = (self.at, 0);
        while !self.sees(stop | LINE_END) && self.at - start < GLANCE {
            count += u32::from(is(self.take(), class));
        }
        self.at = start;
        count
    }

    /// Moves back by a character, and gives it. The text begins after a line break.
    pub fn step_back(&mut self) -> u8 {
        let behind = self.behind();
        let mut last_four = behind.iter().rev().take(4);
        self.at -= match (behind, last_four.position(|byte| !matches!(byte, 0x80..=0xbf))) {
            ([], _) => return b'\n',
            ([.., b'\\', b'n'] | [.., b'\r', b'\n'], _) => 2,
            (_, len) => len.unwrap_or(0) + 1,
        };
        self.peek()
    }

    pub fn follows(&mut self, class: Class) -> bool {
        is(self.look(Self::step_back), class)
    }

    /// Moves back past the nearest character of `class`, and gives it, unless it is far away.
    pub fn back_to(&mut self, class: Class) -> Option<u8> {
        (0..LOOK_BACK / 5).map(|_| self.step_back()).find(|&c| is(c, class))
    }

    /// Whether the last character that is not white space is of `class`.
    pub fn visibly_follows(&mut self, class: Class) -> bool {
        self.look(|text| text.back_to(!WHITE)).is_some_and(|c| is(c, class))
    }

    /// Passes over `#`, `//` or `/*`, unless it is within a word or a URL, or begins a string.
    pub fn open_comment(&mut self) -> Option<Comment> {
        const MARK: Class = any_of("#/");
        if !self.sees(MARK) || self.follows(WORD | QUOTE | const { any_of(":/&") }) {
            None
        } else if self.eat_str("#") || self.eat_str("//") {
            Some(Comment::Line)
        } else {
            self.eat_str("/*").then_some(Comment::Block)
        }
    }

    /// Goes to the end of an open comment, or else `limit` bytes on. Gives whether it ended.
    pub fn close_comment(&mut self, comment: Comment, limit: usize) -> bool {
        let start = self.at;
        while self.at - start < limit {
            match (comment, self.rest().first()) {
                (Comment::Line, None | Some(b'\n' | b'\r')) => return true,
                (_, None) => break,
                (Comment::Block, _) if self.eat_str("*/") => return true,
                _ => self.take(),
            };
        }
        false
    }

    /// Passes over a short comment, but not the line break after it.
    pub fn skip_comment(&mut self) -> bool {
        let start = self.at;
        let is_found = self.open_comment().is_some_and(|it| self.close_comment(it, GLANCE));
        if !is_found {
            self.at = start;
        }
        is_found
    }

    /// Passes over padding and a comment. Gives whether the line ends there.
    pub fn finish_line(&mut self) -> bool {
        self.skip(PADDING);
        self.skip_comment();
        self.skip(PADDING);
        self.sees(LINE_END)
    }

    /// Passes over the rest of this line and its line break.
    pub fn skip_line(&mut self) {
        self.skip(!BREAK);
        self.take();
    }

    /// Whether this line begins with a word, or is mostly letters, and is no row of a sheet.
    pub fn is_title(&mut self) -> bool {
        (self.count(LETTER, DIGIT) > 2 || 2 * self.count(LETTER, END) > self.count(!PADDING, END))
            && !self.is_like_sheet_row()
    }

    /// Whether this line has nine fields, of which several begin with a digit.
    pub fn is_like_sheet_row(&mut self) -> bool {
        let mut text = self.clone();
        let digits = (0..9).filter(|_| {
            let is_digit = text.sees(DIGIT);
            text.finds(DELIMITER | BREAK);
            text.take();
            is_digit
        });
        self.count(DELIMITER, END) == 8 && digits.count() > 1
    }
}
