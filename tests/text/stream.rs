//! Reading from a `BufRead`.

use std::io::{self, BufRead, BufReader, Read};

use sudokit::{Board, ParseErrorKind, ReadError};

use crate::{LINE, board, grid, records, samples};

pub fn streamed(source: impl BufRead) -> Vec<String> {
    Board::read_all(source)
        .map(|record| record.map_or_else(|error| error.to_string(), |board| board.to_string()))
        .collect()
}

/// Gives no more at once than its buffer holds.
struct Trickle<R>(R);

impl<R: BufRead> Read for Trickle<R> {
    fn read(&mut self, into: &mut [u8]) -> io::Result<usize> {
        let len = self.0.fill_buf()?.read(into)?;
        self.0.consume(len);
        Ok(len)
    }
}

/// Fails with each of its errors in turn, and then ends.
struct Failing(Vec<io::ErrorKind>);

impl Read for Failing {
    fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
        self.0.pop().map_or(Ok(0), |kind| Err(kind.into()))
    }
}

#[test]
fn a_stream_reads_as_its_text_does_however_it_arrives() {
    let samples = samples::table().into_iter().map(|[name, ..]| samples::read(&name));
    let samples: Vec<_> = samples.filter_map(|bytes| String::from_utf8(bytes).ok()).collect();
    // This is long enough for the window to slide, at a different place in each round.
    let text = (0..8).map(|round| samples.join(&"\n".repeat(6 + round))).collect::<String>();
    let expected = records(&text);
    for capacity in [1, 7, 4096, 1 << 20] {
        let source = Trickle(BufReader::with_capacity(capacity, text.as_bytes()));
        assert_eq!(streamed(BufReader::with_capacity(1, source)), expected, "{capacity}");
    }
    for bytes in [u16::to_le_bytes, u16::to_be_bytes] {
        let utf16: Vec<_> = format!("\u{FEFF}{text}").encode_utf16().flat_map(bytes).collect();
        assert_eq!(streamed(&*utf16), expected);
    }
}

#[test]
fn utf16_in_memory_is_refused_with_the_way_out() {
    for mark in ["", "\u{FEFF}"] {
        let utf16: Vec<_> =
            format!("{mark}{LINE}").encode_utf16().flat_map(u16::to_le_bytes).collect();
        let message = Board::parse(utf16).unwrap_err().to_string();
        assert!(message.contains("UTF-16") && message.contains("read_all"), "{message}");
    }
}

#[test]
fn an_interrupted_read_is_tried_again() {
    let (head, tail) = LINE.as_bytes().split_at(40);
    let source = head.chain(Failing(vec![io::ErrorKind::Interrupted])).chain(tail);
    assert_eq!(streamed(BufReader::new(source)), [LINE]);
}

#[test]
fn a_failure_ends_the_stream_and_voids_the_record_that_it_cut() {
    let text = format!("{LINE}\n{}", grid(LINE));
    let source = text.as_bytes().chain(Failing(vec![io::ErrorKind::TimedOut; 9]));
    let found: Vec<_> = Board::read_all(BufReader::new(source)).collect();
    assert!(matches!(found[..], [Ok(first), Err(ReadError::Io(_))] if first == board(LINE)));
}

#[test]
fn a_plain_line_is_given_before_more_is_read() {
    for text in [format!("{LINE}\n"), format!("{LINE}\r\n")] {
        let source = text.as_bytes().chain(Failing(vec![io::ErrorKind::WouldBlock]));
        assert_eq!(Board::read_all(BufReader::new(source)).next().unwrap().unwrap(), board(LINE));
    }
}

#[test]
fn an_endless_word_is_refused() {
    let first = Board::read_all(BufReader::new(io::repeat(b'1'))).next();
    assert!(
        matches!(first, Some(Err(ReadError::Parse(error))) if error.kind() == ParseErrorKind::TooLong)
    );
}
