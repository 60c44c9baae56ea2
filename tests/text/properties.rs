//! Random boards in every notation.

use proptest::{prelude::*, sample::select};
use sudokit::{Board, PencilMarks};

use crate::{
    SOLUTION,
    notations::{DAMAGE, NOTATIONS, Notation, rows},
    slips::Slip,
    support::{
        reference::{self, Digits},
        seeded, strategies,
    },
};

const BLANKS: &[char] = &['.', '0', '_', '-', '*', 'x', 'X', '?'];

/// A board with blanks in every row, and often with empty rows.
fn puzzle() -> impl Strategy<Value = Digits> {
    let emptied = proptest::collection::vec(prop_oneof![Just(0), Just(8), 0..9_usize], 0..3);
    (prop_oneof![strategies::solvable(24..=60_usize), strategies::noise()], emptied, 0..9_usize)
        .prop_map(|(mut digits, emptied, column)| {
            for row in 0..9 {
                digits[row * 9 + (column + row) % 9] = 0;
            }
            for row in emptied {
                digits[row * 9..][..9].fill(0);
            }
            digits
        })
}

/// With dashes for both, empty rows and rules cannot always be told apart.
fn is_ambiguous(notation: &Notation, blank: char) -> bool {
    blank == '-' && notation.has_rules_of_nine()
}

fn is_near(board: &Board, digits: Digits) -> bool {
    board.to_digits().into_iter().zip(digits).filter(|(a, b)| a != b).count() <= 1
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn every_notation_reads_back(digits in puzzle(), blank in select(BLANKS), damage in 0..DAMAGE.len()) {
        for notation in NOTATIONS {
            let text = notation.write(&rows(&digits), blank);
            let read = Board::parse(DAMAGE[damage](&text));
            if !(read.is_err() && is_ambiguous(notation, blank)) {
                prop_assert_eq!(read.map(|board| board.to_digits()), Ok(digits), "\n{}", text);
            }
        }
    }

    #[test]
    fn solved_boards_read_back(digits in strategies::solved()) {
        for notation in NOTATIONS {
            let text = notation.write(&rows(&digits), '.');
            prop_assert_eq!(Board::parse(&text).map(|board| board.to_digits()), Ok(digits), "\n{}", text);
        }
    }

    #[test]
    fn a_lost_or_extra_cell_is_an_error(
        digits in puzzle(),
        blank in select(BLANKS),
        (row, column) in (0..9_usize, 0..9_usize),
        extra in proptest::option::of(prop_oneof![Just(0), 1..=9_u8]),
    ) {
        let mut rows = rows(&digits);
        match extra {
            Some(digit) => rows[row].insert(column + usize::from(digit % 2), digit),
            None => _ = rows[row].remove(column),
        }
        for notation in NOTATIONS {
            let text = notation.write(&rows, blank);
            let boards: Vec<_> = Board::parse_all(&text).collect();
            prop_assert!(!boards.is_empty() && boards.iter().all(Result::is_err), "\n{}\n{:?}", text, boards);
        }
    }

    #[test]
    fn a_lost_or_extra_row_is_an_error(digits in strategies::noise(), row in 0..9_usize, is_extra: bool) {
        let mut rows = rows(&digits);
        if is_extra { rows.insert(row, rows[4].clone()) } else { _ = rows.remove(row) }
        for notation in NOTATIONS {
            let text = notation.write(&rows, '.');
            prop_assert!(Board::parse(&text).is_err(), "\n{}", text);
        }
    }

    #[test]
    fn boards_around_a_damaged_one_are_read(
        boards in [puzzle(), puzzle(), puzzle()],
        blank in select(&['.', '0'][..]),
        row in 0..9_usize,
    ) {
        let mut rows = boards.each_ref().map(rows);
        rows[1][row].pop();
        for notation in NOTATIONS {
            let text = rows.each_ref().map(|rows| notation.write(rows, blank)).join("\n\n\n");
            let mut read: Vec<_> = Board::parse_all(&text).map(|board| Some(board.ok()?.to_digits())).collect();
            read.dedup_by(|a, b| a.is_none() && b.is_none());
            prop_assert_eq!(read, [Some(boards[0]), None, Some(boards[2])], "\n{}", text);
        }
    }

    #[test]
    fn a_slip_gives_an_error_or_the_same_board(
        (digits, other) in (strategies::solvable(24..=40_usize), strategies::solvable(24..=40_usize)),
        blank in select(&['.', '0'][..]),
        (slip, place, typo) in (select(Slip::ALL), any::<u32>(), any::<u32>()),
    ) {
        for notation in NOTATIONS {
            let damaged = notation.write_with_slip(&rows(&digits), blank, |text| slip.apply(text, place as usize, typo as usize));
            let neighbour = notation.write(&rows(&other), blank);
            let damaged = [&*neighbour, &damaged, &neighbour].join("\n\n\n");
            let records: Vec<_> = Board::parse_all(&damaged).collect();
            // Some lines carry a solution, which a slip may part from its puzzle.
            let known = [digits, other, reference::digits(SOLUTION)];
            let is_known = |board: &Board| known.iter().any(|&it| is_near(board, it));
            let is_answered = records.iter().any(|record| record.as_ref().map_or(true, |it| is_near(it, digits)));
            prop_assert!(is_answered, "lost:\n{}", damaged);
            prop_assert!(records.iter().flatten().all(is_known), "misread:\n{}\n{:?}", damaged, records);
        }
    }

    #[test]
    fn what_is_written_reads_back(digits in strategies::any_board()) {
        let board = Board::from_digits(digits).unwrap();
        for text in [format!("{board}"), format!("{board:#}"), format!("{board:?}"), format!("{board:>90}")] {
            prop_assert_eq!(text.parse(), Ok(board));
        }
    }

    #[test]
    fn any_bytes_give_an_answer(
        notation in select(NOTATIONS),
        digits in puzzle(),
        damage in 0..DAMAGE.len(),
        edits in proptest::collection::vec(any::<(prop::sample::Index, u8)>(), 0..60),
    ) {
        let mut bytes = DAMAGE[damage](&notation.write(&rows(&digits), '.'));
        for (index, byte) in edits {
            *index.get_mut(&mut bytes) = byte;
        }
        let all: Vec<_> = Board::parse_all(&bytes).collect();
        let puzzles: Vec<_> = Board::parse_all(&bytes).puzzles().collect();
        prop_assert_eq!(Board::parse(&bytes).is_ok(), matches!(puzzles[..], [Ok(_)]), "{:?}", all);
        if let Err(error) = PencilMarks::parse(&bytes) {
            prop_assert!(!error.to_string().contains(char::is_control));
        }
    }
}
