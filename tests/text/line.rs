//! The strict line, and what boards display as.

use sudokit::{ParseErrorKind, prelude::*};

use crate::{LINE, board};

#[test]
fn only_numerals_and_dots_are_cells() {
    for (index, byte) in (0..81).flat_map(|index| (0..=255).map(move |byte| (index, byte))) {
        let mut line = [b'.'; 81];
        line[index] = byte;
        let found = Board::from_line(&line).map(|board| board.to_digits()[index]);
        let expected = match byte {
            b'.' => Ok(0),
            b'0'..=b'9' => Ok(byte - b'0'),
            _ => Err(u32::try_from(index).unwrap() + 1),
        };
        assert_eq!(found.map_err(|error| error.column()), expected);
    }
}

#[test]
fn the_length_is_exact() {
    for length in [0, 1, 80, 82, 729] {
        let kind = Board::from_line(&vec![b'0'; length as usize]).unwrap_err().kind();
        assert!(matches!(kind, ParseErrorKind::CellCount { found, .. } if found == length));
    }
    let error = Board::from_line(format!("{LINE}\n").as_bytes()).unwrap_err();
    assert_eq!(error.to_string(), r"unexpected character '\n' at line 1, column 82");
}

#[test]
fn text_is_valid_if_it_is_a_board_without_a_clash() {
    assert!(Board::parse(LINE).is_valid());
    assert!(!Board::parse(LINE.replacen('5', "8", 1)).is_valid());
    assert!(!Board::parse(&LINE[1..]).is_valid());
}

#[test]
fn boards_display_as_a_line_or_a_frame() {
    let board = board(LINE);
    assert_eq!(format!("{board} {board:?}"), format!("{LINE} Board({LINE})"));
    assert_eq!(
        format!("{board:#}"),
        "+-------+-------+-------+\n\
         | 5 3 . | . 7 . | . . . |\n\
         | 6 . . | 1 9 5 | . . . |\n\
         | . 9 8 | . . . | . 6 . |\n\
         +-------+-------+-------+\n\
         | 8 . . | . 6 . | . . 3 |\n\
         | 4 . . | 8 . 3 | . . 1 |\n\
         | 7 . . | . 2 . | . . 6 |\n\
         +-------+-------+-------+\n\
         | . 6 . | . . . | 2 8 . |\n\
         | . . . | 4 1 9 | . . 5 |\n\
         | . . . | . 8 . | . 7 9 |\n\
         +-------+-------+-------+"
    );
}
