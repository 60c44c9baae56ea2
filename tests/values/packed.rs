//! The packed form is a stored format: these bytes must open in every later release.

use crate::support::{seeded, strategies};
use proptest::prelude::*;
use sudokit::{Board, UnpackError};

const CLASSIC: &[u8] =
    b"53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
const CLASSIC_VERSION_1: [u8; 41] = [
    0x53, 0x00, 0x70, 0x00, 0x06, 0x00, 0x19, 0x50, 0x00, 0x09, 0x80, 0x00, 0x06, 0x08, 0x00, 0x06,
    0x00, 0x03, 0x40, 0x08, 0x03, 0x00, 0x17, 0x00, 0x02, 0x00, 0x06, 0x06, 0x00, 0x00, 0x28, 0x00,
    0x00, 0x41, 0x90, 0x05, 0x00, 0x00, 0x80, 0x07, 0x91,
];

#[test]
fn golden_bytes_are_written_and_read() {
    let board = Board::from_line(CLASSIC).unwrap();
    assert_eq!(board.to_packed(), CLASSIC_VERSION_1);
    assert_eq!(Board::from_packed(&CLASSIC_VERSION_1), Ok(board));
}

#[test]
fn erased_memory_is_not_the_empty_board() {
    assert_eq!(Board::from_packed(&[0xFF; 41]), Err(UnpackError::Erased));
    assert_eq!(Board::from_packed(&[0x00; 41]), Err(UnpackError::Erased));
    assert_eq!(Board::from_packed(&Board::EMPTY.to_packed()), Ok(Board::EMPTY));
}

#[test]
fn refusals_name_cause_and_place() {
    let message = |bytes: &[u8]| Board::from_packed(bytes).unwrap_err().to_string();
    let with = |index: usize, byte: u8| {
        let mut bytes = CLASSIC_VERSION_1;
        bytes[index] = byte;
        bytes
    };
    assert_eq!(message(&CLASSIC_VERSION_1[1..]), "40 bytes, 41 needed");
    assert_eq!(message(&with(40, 0x92)), "unknown format version 2 in the last byte");
    assert_eq!(message(&with(5, 0x0A)), "value 10 at r2c3 is not 1-9 or blank");
}

proptest! {
    #![proptest_config(seeded(256))]

    #[test]
    fn any_board_round_trips(digits in strategies::any_board()) {
        let board = Board::from_digits(digits).unwrap();
        prop_assert_eq!(Board::from_packed(&board.to_packed()), Ok(board));
    }

    #[test]
    fn only_a_boards_own_bytes_unpack_to_it(index in 0..41_usize, byte: u8) {
        let mut bytes = CLASSIC_VERSION_1;
        bytes[index] = byte;
        let is_board = byte >> 4 <= 9 && if index == 40 { byte & 15 == 1 } else { byte & 15 <= 9 };
        let repacked = Board::from_packed(&bytes).ok().map(|board| board.to_packed());
        prop_assert_eq!(repacked, is_board.then_some(bytes));
    }
}
