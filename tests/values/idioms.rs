//! What a Rust programmer writes without reading the manual.

use std::{
    fmt::{Debug, Display},
    str::FromStr,
};

use serde::Serialize;
use sudokit::{
    Board, Candidates, Cell, Difficulty, Digit, House, HouseKind, PencilMarks, Puzzle, Rating,
    SolveError, Symmetry,
};

const LINE: &str =
    "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";

fn classic() -> Board {
    Board::from_line(LINE.as_bytes()).unwrap()
}

fn characters() -> Vec<Vec<char>> {
    (0..9).map(|row| LINE[9 * row..][..9].chars().collect()).collect()
}

#[test]
fn rows_come_in_vectors_slices_and_arrays() {
    let digits = classic().to_digits();
    let slices: Vec<&[u8]> = digits.chunks(9).collect();
    assert_eq!(Board::from_rows(&characters()), Ok(classic()));
    assert_eq!(Board::from_rows(&slices), Ok(classic()));
    assert_eq!(Board::from_rows(&<[[u8; 9]; 9]>::from(classic())), Ok(classic()));
    assert_eq!(Board::try_from(&digits[..]), Ok(classic()));
    assert_eq!(<[[char; 9]; 9]>::from(classic()).map(Vec::from)[..], characters());
}

#[test]
fn bad_rows_are_named() {
    let message = |change: fn(&mut Vec<Vec<char>>)| {
        let mut rows = characters();
        change(&mut rows);
        Board::from_rows(&rows).unwrap_err().to_string()
    };
    assert_eq!(message(Vec::clear), "the number of rows is 0, 9 needed");
    assert_eq!(message(|rows| rows.push(vec![])), "the number of rows is 10, 9 needed");
    assert_eq!(message(|rows| rows[8].push('.')), "row 9 has length 10, 9 needed");
    assert_eq!(message(|rows| rows[2][4] = 'l'), "character 'l' at r3c5 is not 1-9 or blank");

    let moved_cell = message(|rows| {
        let cell = rows[1].remove(0);
        rows[0].push(cell);
    });
    assert_eq!(moved_cell, "row 1 has length 10, 9 needed");

    let message = |digits: &[u8]| Board::try_from(digits).unwrap_err().to_string();
    assert_eq!(message(&[0; 80]), "the number of cells is 80, 81 needed");
    assert_eq!(message(LINE.as_bytes()), "value 53 at r1c1 is not 1-9 or blank");
}

#[test]
fn a_board_is_indexed_and_iterated_by_cell() {
    let board = classic();
    let mut text = String::new();
    for (cell, digit) in &board {
        assert_eq!(board[cell], digit);
        text.push(digit.map_or('.', char::from));
    }
    assert_eq!(text, LINE);
    assert_eq!(board.iter().len(), 81);
    assert_eq!(board.iter().next_back(), Some((Cell::R9C9, Some(Digit::Nine))));
}

#[test]
fn only_one_to_nine_are_digits() {
    for byte in 0..=u8::MAX {
        let number = (1..=9).contains(&byte).then_some(byte);
        assert_eq!(Digit::try_from(byte).ok().map(Digit::get), number);
        let numeral = (b'1'..=b'9').contains(&byte).then(|| byte - b'0');
        assert_eq!(Digit::try_from(char::from(byte)).ok().map(Digit::get), numeral);
    }
    assert_eq!(Digit::try_from(0).unwrap_err().to_string(), "value 0 is not 1-9");
    assert_eq!(Digit::try_from('ı').unwrap_err().to_string(), "character 'ı' is not 1-9");
}

#[test]
fn cells_parse_back_in_any_letter_case() {
    for cell in Cell::ALL {
        assert_eq!(cell.to_string().parse(), Ok(cell));
        assert_eq!(cell.to_string().to_uppercase().parse(), Ok(cell));
    }
    for text in ["", "r0c1", "r1c0", "r1c10", "r:c1", "c1r1", " r1c1", "r1"] {
        assert!(text.parse::<Cell>().is_err(), "{text:?}");
    }
}

#[test]
fn a_digit_casts_to_its_value() {
    assert_eq!(Digit::ALL.map(|digit| digit as u8), [1, 2, 3, 4, 5, 6, 7, 8, 9]);
    assert_eq!(Digit::ALL.map(Digit::index), [0, 1, 2, 3, 4, 5, 6, 7, 8]);
}

#[track_caller]
fn assert_names_parse<T>(values: &[T])
where
    T: FromStr<Err: Debug> + Serialize + Display + Debug + PartialEq,
{
    for value in values {
        let stored = serde_json::to_string(value).unwrap().replace('"', "");
        for name in [value.to_string(), stored.to_uppercase(), stored] {
            assert_eq!(name.parse::<T>().unwrap(), *value);
        }
    }
    for text in ["", " ", "a", "_", "é", "row 0", "box10", "box é", "half"] {
        assert!(text.parse::<T>().is_err(), "{text:?}");
    }
}

#[test]
fn names_parse_as_they_are_shown_and_as_they_are_stored() {
    assert_names_parse(&Cell::ALL);
    assert_names_parse(&House::ALL);
    assert_names_parse(&House::ALL.map(House::kind));
    assert_names_parse(Symmetry::ALL);
    assert_names_parse(&Difficulty::ALL);
    assert_names_parse(&[0, 42, 100].map(Rating::from_tenths));
}

#[test]
fn names_honour_width_and_alignment() {
    let (cell, house) = (Cell::R1C2, House::Box2);
    assert_eq!(format!("{cell:6}|{cell:>6}|{cell:*^7}|{cell:2}"), "r1c2  |  r1c2|*r1c2**|r1c2");
    assert_eq!(format!("{house:>7}|{:4}|{:>2}", HouseKind::Row, Digit::Five), "  box 2|row | 5");
    let candidates = classic().candidates(Cell::R1C3);
    assert_eq!(format!("{candidates:>4}|{}|", Candidates::empty()), " 124||");
    assert_eq!(candidates.len(), 3);
}

#[test]
fn empty_marks_have_no_notes() {
    assert!(PencilMarks::EMPTY.iter().all(|(_, notes)| notes.is_empty()));
}

#[test]
fn only_a_board_with_one_solution_is_a_puzzle() {
    let puzzle = Puzzle::new(classic()).unwrap();
    assert_eq!(puzzle.board(), classic());
    assert!(puzzle.solution().to_string().starts_with("534678912"));

    let mut wrong = classic();
    wrong.set(Cell::R1C3, Digit::One);
    assert_eq!(Puzzle::new(wrong), Err(SolveError::Unsolvable));
    assert_eq!(Puzzle::new(Board::EMPTY), Err(SolveError::Ambiguous));
}
