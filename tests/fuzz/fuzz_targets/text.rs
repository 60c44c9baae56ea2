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
    let puzzles: Vec<Record> = Board::parse_all(bytes).puzzles().collect();
    match (records, puzzles.as_slice()) {
        ([], _) => assert!(matches!(kind, Some(ParseErrorKind::Empty | ParseErrorKind::NoBoard))),
        ([record] | [record @ Err(_), ..] | [_, record @ Err(_), ..], _) | ([_, _], [record]) => {
            assert_eq!(one, *record);
        }
        ([_, _], _) => assert_eq!(kind, Some(ParseErrorKind::SeveralBoards)),
        _ => assert!(one.is_err() || puzzles == [one]),
    }
    if let Ok(board) = Board::from_line(bytes) {
        assert_eq!(records, [Ok(board)]);
    }
}

fn check_stream(bytes: &[u8], records: &[Record]) {
    let source = BufReader::with_capacity(bytes.len() % 19 + 1, bytes);
    let streamed = Board::read_all(source).map(|record| match record {
        Ok(board) => Ok(board),
        Err(ReadError::Parse(error)) => Err(error),
        Err(error) => panic!("{error}"),
    });
    assert_eq!(streamed.collect::<Vec<Record>>(), records);
}

/// UTF-16 takes none of the reader's shortcuts, so this also checks that they change nothing.
fn check_encodings(bytes: &[u8], records: &[Record]) {
    let Ok(text) = str::from_utf8(bytes) else { return };
    let units: Vec<u16> = text.encode_utf16().collect();
    if units.len() == text.chars().count() && !text.is_empty() {
        let utf16: Vec<u8> = [0xFEFF].into_iter().chain(units).flat_map(u16::to_le_bytes).collect();
        assert_eq!(Board::parse_all(&utf16).collect::<Vec<Record>>(), records);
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
