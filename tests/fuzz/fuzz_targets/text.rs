//! Feeds every reader the same bytes. None may panic, and they must agree.

#![no_main]

use std::io::BufReader;

use libfuzzer_sys::fuzz_target;
use sudokit::{Board, ParseError, ParseErrorKind, PencilMarks, ReadError};

type Record = Result<Board, ParseError>;

fuzz_target!(|bytes: &[u8]| {
    let records: Vec<Record> = Board::parse_all(bytes).collect();
    check_one(bytes, &records);
    check_stream(bytes, &records);
    check_encodings(bytes, &records);
    for record in &records {
        match record {
            Ok(board) => check_board(board),
            Err(error) => check_error(bytes, error),
        }
    }
    match PencilMarks::parse(bytes) {
        Ok(marks) => {
            assert_eq!(format!("{marks}").parse(), Ok(marks));
            assert_eq!(format!("{marks:#}").parse(), Ok(marks));
        }
        Err(error) => check_error(bytes, &error),
    }
});

fn check_one(bytes: &[u8], records: &[Record]) {
    let one = Board::parse(bytes);
    let kind = one.err().map(|error| error.kind());
    match records {
        [] => assert!(matches!(kind, Some(ParseErrorKind::Empty | ParseErrorKind::NoBoard))),
        [record] | [record @ Err(_), ..] | [_, record @ Err(_), ..] => assert_eq!(one, *record),
        _ => assert_eq!(kind, Some(ParseErrorKind::SeveralBoards)),
    }
    if let Ok(board) = Board::from_line(bytes) {
        assert_eq!(records, [Ok(board)]);
    }
}

fn streamed(bytes: &[u8]) -> Vec<Record> {
    let source = BufReader::with_capacity(bytes.len() % 19 + 1, bytes);
    let records = Board::read_all(source).map(|record| match record {
        Ok(board) => Ok(board),
        Err(ReadError::Parse(error)) => Err(error),
        Err(error) => panic!("{error}"),
    });
    records.collect()
}

/// A stream reads as its text does. Only a stream may be UTF-16.
fn check_stream(bytes: &[u8], records: &[Record]) {
    let found = streamed(bytes);
    match (bytes, records) {
        ([0xFF, 0xFE, ..] | [0xFE, 0xFF, ..], [Err(error)]) => {
            assert_eq!(error.kind(), ParseErrorKind::Utf16);
        }
        _ => assert_eq!(found, records),
    }
}

fn check_encodings(bytes: &[u8], records: &[Record]) {
    let Ok(text) = str::from_utf8(bytes) else { return };
    let text = text.strip_prefix('\u{FEFF}').unwrap_or(text);
    // The decoder takes a second byte order mark for one too.
    if !text.starts_with('\u{FEFF}') {
        let units = [0xFEFF].into_iter().chain(text.encode_utf16());
        assert_eq!(streamed(&units.flat_map(u16::to_le_bytes).collect::<Vec<u8>>()), records);
    }
}

fn check_board(board: &Board) {
    assert_eq!(Board::from_digits(board.to_digits()), Ok(*board));
    assert_eq!(format!("{board}").parse(), Ok(*board));
    assert_eq!(format!("{board:#}").parse(), Ok(*board));
}

fn check_error(bytes: &[u8], error: &ParseError) {
    let breaks = bytes.iter().filter(|byte| matches!(byte, b'\n' | b'\r')).count();
    assert!((1..=breaks + 1).contains(&(error.line() as usize)), "{error}");
    assert!((1..=bytes.len() + 1).contains(&(error.column() as usize)), "{error}");
    assert!(!error.to_string().contains(char::is_control), "{error:?}");
    // A wrong count is never the right one.
    assert!(
        !matches!(
            error.kind(),
            ParseErrorKind::CellCount { found: 81, .. }
                | ParseErrorKind::RowLength { found: 9, .. }
                | ParseErrorKind::RowCount { found: 9, .. }
                | ParseErrorKind::Value { found: 0..=9, .. }
        ),
        "{error}"
    );
}
