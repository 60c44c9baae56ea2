//! Reading and writing boards and pencil marks as text.

#[path = "../support/mod.rs"]
mod support;

mod collisions;
mod example;

mod limits;
mod line;
mod marks;
mod notations;
mod properties;
mod records;
mod samples;
mod slips;
mod stream;
mod surroundings;

use sudokit::Board;

const LINE: &str =
    "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
const SOLUTION: &str =
    "534678912672195348198342567859761423426853791713924856961537284287419635345286179";

fn board(line: &str) -> Board {
    Board::from_digits(support::reference::digits(line)).unwrap()
}

/// The nine rows of a line, each followed by a line break.
fn grid(line: &str) -> String {
    (0..9).flat_map(|row| [&line[row * 9..][..9], "\n"]).collect()
}

/// Each record of a text, as its line or its message.
fn records(text: impl AsRef<[u8]>) -> Vec<String> {
    Board::parse_all(&text)
        .map(|record| record.map_or_else(|error| error.to_string(), |board| board.to_string()))
        .collect()
}

#[track_caller]
fn assert_reads(text: &str, line: &str) {
    assert_eq!(records(text), [line], "{text}");
    assert_eq!(Board::parse(text), Ok(board(line)), "{text}");
}

/// No reader finds a board in `text`, and the message begins with `cause`.
#[track_caller]
fn assert_refused(text: &str, cause: &str) {
    assert!(Board::parse_all(text).all(|record| record.is_err()), "{text}");
    let message = Board::parse(text).unwrap_err().to_string();
    assert!(message.starts_with(cause), "{message}\n{text}");
}
