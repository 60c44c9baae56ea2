//! Boards, pencil marks and their vocabulary, against the plain reference.

use std::collections::BTreeSet;

use crate::support::{reference, seeded, strategies::any_board};
use proptest::{collection::btree_set, prelude::*};
use sudokit::{Board, Candidates, Cell, CellSet, Digit, House, HouseKind, PencilMarks};

fn indices(cells: CellSet) -> BTreeSet<usize> {
    cells.iter().map(Cell::index).collect()
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn validity_and_conflicts_match_the_reference(digits in any_board()) {
        let board = Board::from_digits(digits).unwrap();
        prop_assert_eq!(board.to_digits(), digits);
        prop_assert_eq!(board.is_valid(), reference::is_valid(&digits));
        prop_assert_eq!(board.first_clash().is_none(), reference::is_valid(&digits));
        prop_assert_eq!(board.is_solved(), reference::solves(&digits, &digits));
        let clashing = (0..81).filter(|&cell| reference::clashes(&digits, cell));
        prop_assert_eq!(indices(board.conflicts()), clashing.collect());
    }

    #[test]
    fn candidates_are_the_digits_that_no_peer_holds(digits in any_board()) {
        let board = Board::from_digits(digits).unwrap();
        let marks = PencilMarks::from(&board);
        for cell in Cell::ALL {
            let seen = |digit| (0..81).any(|i| digits[i] == digit && reference::are_peers(i, cell.index()));
            let candidates = board.candidates(cell);
            prop_assert!(candidates.digits().map(Digit::get).eq((1..=9).filter(|&digit| !seen(digit))));
            prop_assert_eq!(marks.get(cell), board.get(cell).map_or(candidates, Candidates::of));
        }
    }

    #[test]
    fn cell_sets_behave_as_sets(a in btree_set(0..81_usize, 0..60), b in btree_set(0..81_usize, 0..60)) {
        let [left, right] = [&a, &b].map(|set| set.iter().map(|&i| Cell::ALL[i]).collect::<CellSet>());
        prop_assert_eq!(indices(left | right), &a | &b);
        prop_assert_eq!(indices(left & right), &a & &b);
        prop_assert_eq!(indices(left - right), &a - &b);
        prop_assert_eq!(indices(left ^ right), &a ^ &b);
        prop_assert_eq!(indices(!left), &(0..81).collect::<BTreeSet<_>>() - &a);
        prop_assert_eq!((left.len(), left.is_subset(right)), (a.len(), a.is_subset(&b)));
        prop_assert!(left.iter().map(Cell::index).eq(a));
    }
}

#[test]
fn stray_bits_are_never_digits() {
    for bits in 0..=u16::MAX {
        let set = Candidates::from_bits_retain(bits);
        let digits: Vec<u8> = (1..=9).filter(|digit| bits >> (digit - 1) & 1 == 1).collect();
        assert!(set.digits().map(Digit::get).eq(digits.iter().copied()));
        assert_eq!((set.len(), (!set).len()), (digits.len(), 9 - digits.len()));
        assert_eq!(set.single().map(Digit::get), (digits.len() == 1).then(|| digits[0]));
    }
}

#[test]
fn cells_know_their_houses_and_peers() {
    for cell in Cell::ALL {
        let (index, row, column) = (cell.index(), cell.index() / 9, cell.index() % 9);
        assert_eq!((cell.row(), cell.column()), (row, column));
        assert_eq!(Cell::new(row, column), Some(cell));
        let positions = [row, column, row / 3 * 3 + column / 3];
        for (kind, position) in
            [HouseKind::Row, HouseKind::Column, HouseKind::Box].into_iter().zip(positions)
        {
            assert_eq!(House::new(kind, position), Some(cell.house(kind)));
            assert_eq!((cell.house(kind).kind(), cell.house(kind).position()), (kind, position));
        }
        let peers = (0..81).filter(|&other| reference::are_peers(index, other));
        assert_eq!(indices(cell.peers()), peers.collect());
    }
    assert_eq!((Cell::new(0, 9), Cell::new(9, 0), Cell::from_index(81)), (None, None, None));
}

#[test]
fn arrays_convert_or_name_the_bad_cell() {
    let mut numbers = [[0_u8; 9]; 9];
    let mut characters = [['.'; 9]; 9];
    (numbers[3][6], characters[3][6]) = (5, '5');
    let board = Board::try_from(numbers).unwrap();
    assert_eq!(board.get(Cell::R4C7), Some(Digit::Five));
    assert_eq!(Board::try_from(characters), Ok(board));
    assert_eq!(<[[u8; 9]; 9]>::from(board), numbers);

    (numbers[8][1], characters[8][1]) = (10, '\n');
    let message = Board::try_from(numbers).unwrap_err().to_string();
    assert_eq!(message, "value 10 at r9c2 is not 1-9 or blank");
    let message = Board::try_from(characters).unwrap_err().to_string();
    assert_eq!(message, r"character '\n' at r9c2 is not 1-9 or blank");
}
