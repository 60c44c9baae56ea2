//! Random boards in every notation.

use proptest::{prelude::*, sample::select};
use sudokit::{Board, ParseErrorKind, PencilMarks};

use crate::{
    notations::{DAMAGE, NOTATIONS, rows},
    slips::Slip,
    support::{reference::Digits, seeded, strategies},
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

/// The number of boards that a text could mean. With dashes for blanks, a rule of nine dashes looks
/// like an empty row, so the rules may be taken to stand between the bands, or only around them all.
fn readings(text: &str) -> usize {
    let lines = text.lines().map(|line| line.replace(['|', '!'], ""));
    let rows: Vec<_> = lines.filter(|line| line.len() == 9).collect();
    let is_rule = |index: usize| rows[index] == "---------";
    if !(0..rows.len()).any(|index| !is_rule(index) && rows[index].contains('-')) {
        return 1;
    }
    let mut count = 0;
    for offsets in [[0, 1, 2, 3, 4, 5, 6, 7, 8], [0, 1, 2, 4, 5, 6, 8, 9, 10]] {
        for top in 0..rows.len().saturating_sub(offsets[8]) {
            let is_kept = |index| offsets.iter().any(|offset| top + offset == index);
            count += usize::from((0..rows.len()).all(|index| is_kept(index) || is_rule(index)));
        }
    }
    count.max(1)
}

fn is_near(board: &Board, digits: Digits) -> bool {
    board.to_digits().into_iter().zip(digits).filter(|(a, b)| a != b).count() <= 1
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn every_notation_reads_back(digits in puzzle(), blank in select(BLANKS), damage in 0..DAMAGE.len()) {
        for notation in NOTATIONS {
            let text = notation.write(&rows(&digits), blank);
            let read = Board::parse(DAMAGE[damage](&text));
            let expected = if readings(&text) == 1 { Ok(digits) } else { Err(ParseErrorKind::SpareRows) };
            prop_assert_eq!(read.map(|board| board.to_digits()).map_err(|it| it.kind()), expected, "\n{}", text);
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
            let known = [digits, other];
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
        prop_assert_eq!(Board::parse(&bytes).is_ok(), matches!(all[..], [Ok(_)]), "{:?}", all);
        if let Err(error) = PencilMarks::parse(&bytes) {
            prop_assert!(!error.to_string().contains(char::is_control));
        }
    }
}
