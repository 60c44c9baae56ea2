//! Reading from a `BufRead`.

use std::io::{self, BufRead, BufReader, Read};

use sudokit::{Board, ParseErrorKind, ReadError};

use crate::{LINE, board, grid, records, samples};

fn streamed(source: impl BufRead) -> Vec<String> {
    Board::read_all(source)
        .map(|record| record.map_or_else(|error| error.to_string(), |board| board.to_string()))
        .collect()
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
    for [name, ..] in samples::table() {
        let bytes = samples::read(&name);
        for capacity in [1, 2, 3, 7, 4096] {
            assert_eq!(
                streamed(BufReader::with_capacity(capacity, &*bytes)),
                records(&bytes),
                "{name}"
            );
        }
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
fn a_board_is_given_before_more_is_read() {
    for text in [format!("{LINE}\r"), grid(LINE) + "\n"] {
        let source = text.as_bytes().chain(Failing(vec![io::ErrorKind::WouldBlock]));
        assert_eq!(Board::read_all(BufReader::new(source)).next().unwrap().unwrap(), board(LINE));
    }
}

#[test]
fn an_endless_line_is_refused() {
    let first = Board::read_all(BufReader::new(io::repeat(b'['))).next();
    assert!(
        matches!(first, Some(Err(ReadError::Parse(error))) if error.kind() == ParseErrorKind::LineTooLong)
    );
}
