//! Transforms: their parts, their algebra, and the seeds that must never change.

use std::{array, collections::HashSet, iter};

use crate::support::{reference, seeded, strategies};
use proptest::prelude::*;
use sudokit::{
    Board, Candidates, Cell, Digit, House, PencilMarks, Symmetry, Transform, TransformError,
};

const CLASSIC: &str =
    "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";

fn classic() -> Board {
    CLASSIC.parse().unwrap()
}

/// The classic puzzle with each cell taken from the row and column that `source` gives.
fn rearranged(source: impl Fn(usize, usize) -> (usize, usize)) -> Board {
    let digits = reference::digits(CLASSIC);
    let cells = array::from_fn(|i| source(i / 9, i % 9));
    Board::from_digits(cells.map(|(row, column)| digits[row * 9 + column])).unwrap()
}

fn any_transform() -> impl Strategy<Value = Transform> {
    any::<u64>().prop_map(Transform::from_seed)
}

#[test]
fn seeds_give_the_same_transforms_in_every_release() {
    let golden = [
        (0, ".....7.23........5581...79..2.3..9...5.8..4..7.645.31.24793........15..7.....6..."),
        (1, "...3.6..7...8..321..8.51...1.7.....53.....192.45..8...6..5....82..9..65.8..7....4"),
        (2, "..618.2....3..74....8..31..17.....3.4.9..1.....5296........458....6593..3......91"),
        (2026, "1..963....68...1..34..5....8...1..4.2..8.4.9.5...7..1..1....8.7....8.56....296.3."),
        (
            u64::MAX,
            "..53....9..26....19.32.847.2.6...713.4.......89..7.......7.6895....9.....7..21...",
        ),
    ];
    for (seed, line) in golden {
        assert_eq!(classic().transformed(&Transform::from_seed(seed)).to_string(), line);
    }
}

#[test]
fn seeds_that_keep_a_symmetry_give_the_same_transforms_in_every_release() {
    let golden = [
        ".48.2....69.....3...3598.....2.7.3....16.45....6.3.4.....1598...3.....67....6.92.",
        "4........96......8.75128.....7.1.5...928.476...3.9.2.....93685.8......17........9",
        "4.8.9.....72...6..6..423...9...5...61..8.7..37...6...8...231..4..6...75.....7.9.2",
        "........5...56984.8......37..7.3.4...518.279...6.5.1..59......8.74318...2........",
        "8...6...19..1.8..36...4...27..395...5.2.1.....41...6.....957..6....2.8.7..6...51.",
        "...4831...1.....86....2.47...7.1.6....37.65....1.9.2..96.....1..28.6......4835...",
        ".3..4..6.6.4.5..1..7..3..2.159.8.....6.29.......6.73..598....3..2....48....3..9.6",
        ".71...8...9.......8.5936...2...9...37.68.4.925...1...7......4.....128.75.8....96.",
    ];
    let symmetries =
        [Symmetry::HalfTurn, Symmetry::QuarterTurn, Symmetry::Mirror, Symmetry::Diagonal];
    let lines = symmetries.map(|symmetry| {
        [0, 2026].map(|seed| {
            classic().transformed(&Transform::from_seed_keeping(seed, symmetry)).to_string()
        })
    });
    assert_eq!(lines.as_flattened(), golden);
}

/// Where `symmetry` takes the cell with this index.
fn partner(symmetry: Symmetry, cell: usize) -> usize {
    let (row, column) = (cell / 9, cell % 9);
    match symmetry {
        Symmetry::None => cell,
        Symmetry::HalfTurn => 80 - cell,
        Symmetry::QuarterTurn => column * 9 + 8 - row,
        Symmetry::Mirror => row * 9 + 8 - column,
        Symmetry::Diagonal => column * 9 + row,
        _ => panic!("{symmetry:?} is not tested"),
    }
}

#[test]
fn a_kept_symmetry_takes_each_smallest_pattern_to_another() {
    for &symmetry in Symmetry::ALL {
        let pattern_through = |cell: Cell| -> HashSet<usize> {
            iter::successors(Some(cell.index()), |&cell| Some(partner(symmetry, cell)))
                .take(4)
                .collect()
        };
        for seed in 0..200 {
            let transform = Transform::from_seed_keeping(seed, symmetry);
            let moved = |index: usize| Cell::ALL[index].transformed(&transform).index();
            for cell in Cell::ALL {
                let after: HashSet<_> = pattern_through(cell).into_iter().map(moved).collect();
                assert_eq!(
                    after,
                    pattern_through(cell.transformed(&transform)),
                    "{symmetry:?} {seed}"
                );
            }
        }
    }
}

#[test]
fn every_movement_that_keeps_a_symmetry_is_drawn() {
    let counts = [
        (Symmetry::HalfTurn, 2 * 24 * 24),
        (Symmetry::QuarterTurn, 2 * 2 * 24),
        (Symmetry::Diagonal, 2 * 1296),
        (Symmetry::Mirror, 1296 * 24),
    ];
    for (symmetry, count) in counts {
        let movement = |seed| {
            let transform = Transform::from_seed_keeping(seed, symmetry);
            House::ALL.map(|house| house.transformed(&transform))
        };
        assert_eq!((0..16 * count).map(movement).collect::<HashSet<_>>().len() as u64, count);
    }
}

#[test]
fn keeping_no_symmetry_draws_any_transform() {
    for seed in 0..100 {
        assert_eq!(Transform::from_seed_keeping(seed, Symmetry::None), Transform::from_seed(seed));
    }
}

#[test]
fn consecutive_seeds_spread_evenly() {
    let transforms: HashSet<_> = (0..18_000).map(Transform::from_seed).collect();
    assert_eq!(transforms.len(), 18_000);
    for line in &House::ALL[..18] {
        for image in &House::ALL[..18] {
            let count = transforms.iter().filter(|t| line.transformed(t) == *image).count();
            assert!((850..1150).contains(&count), "{line} became {image} {count} times");
        }
    }
    for digit in Digit::ALL {
        for image in Digit::ALL {
            let count = transforms.iter().filter(|t| digit.transformed(t) == image).count();
            assert!((1800..2200).contains(&count), "{digit} became {image} {count} times");
        }
    }
}

#[test]
fn each_part_does_what_it_says() -> Result<(), TransformError> {
    let apply = |transform| classic().transformed(&transform);
    let order = [7, 8, 6, 0, 2, 1, 4, 5, 3];
    let line = |place: usize| usize::from(order[place]);

    assert_eq!(apply(Transform::default()), classic());
    assert_eq!(apply(Transform::TRANSPOSE), rearranged(|r, c| (c, r)));
    assert_eq!(apply(Transform::reorder_bands([1, 2, 0])?), rearranged(|r, c| ((r + 3) % 9, c)));
    assert_eq!(apply(Transform::reorder_stacks([1, 2, 0])?), rearranged(|r, c| (r, (c + 3) % 9)));
    assert_eq!(apply(Transform::reorder_rows(order)?), rearranged(|r, c| (line(r), c)));
    assert_eq!(apply(Transform::reorder_columns(order)?), rearranged(|r, c| (r, line(c))));
    assert_eq!(
        apply(Transform::relabel([2, 3, 4, 5, 6, 7, 8, 9, 1])?).to_digits(),
        reference::digits(CLASSIC).map(|digit| if digit == 0 { 0 } else { digit % 9 + 1 }),
    );
    Ok(())
}

#[test]
fn refusals_name_cause_and_place() {
    let refusals = [
        (Transform::relabel([0, 1, 2, 3, 4, 5, 6, 7, 8]), "value 0 at index 0 is not 1-9"),
        (Transform::relabel([1, 2, 3, 4, 5, 6, 7, 8, 255]), "value 255 at index 8 is not 1-9"),
        (Transform::relabel([1, 2, 3, 4, 5, 6, 7, 2, 9]), "value 2 at index 7 is repeated"),
        (Transform::reorder_bands([1, 2, 3]), "value 3 at index 2 is not 0-2"),
        (Transform::reorder_stacks([1, 1, 0]), "value 1 at index 1 is repeated"),
        (Transform::reorder_rows([1, 2, 3, 4, 5, 6, 7, 8, 9]), "value 9 at index 8 is not 0-8"),
        (
            Transform::reorder_columns([0, 1, 2, 3, 4, 6, 5, 7, 8]),
            "value 6 at index 5 splits a band or stack",
        ),
    ];
    for (result, message) in refusals {
        assert_eq!(result.unwrap_err().to_string(), message);
    }
}

proptest! {
    #![proptest_config(seeded(256))]

    #[test]
    fn validity_and_solutions_carry_over(digits in strategies::any_board(), t in any_transform()) {
        let transformed = |digits| Board::from_digits(digits).unwrap().transformed(&t).to_digits();
        prop_assert_eq!(reference::is_valid(&transformed(digits)), reference::is_valid(&digits));
        for solution in reference::solutions(&digits, 1) {
            prop_assert!(reference::solves(&transformed(solution), &transformed(digits)));
        }
    }

    #[test]
    fn then_applies_one_after_the_other(a in any_transform(), b in any_transform()) {
        let in_turn = classic().transformed(&a).transformed(&b);
        prop_assert_eq!(classic().transformed(&a.then(&b)), in_turn);
    }

    #[test]
    fn the_inverse_undoes(t in any_transform()) {
        prop_assert_eq!(t.then(&t.inverse()), Transform::IDENTITY);
        prop_assert_eq!(t.inverse().then(&t), Transform::IDENTITY);
    }

    #[test]
    fn every_type_moves_with_the_board(digits in strategies::any_board(), t in any_transform()) {
        let before = Board::from_digits(digits).unwrap();
        let after = before.transformed(&t);
        prop_assert_eq!(PencilMarks::from(&before).transformed(&t), PencilMarks::from(&after));
        prop_assert_eq!(before.filled().transformed(&t), after.filled());
        for cell in Cell::ALL {
            let moved = cell.transformed(&t);
            prop_assert_eq!(before.get(cell).map(|digit| digit.transformed(&t)), after.get(moved));
            prop_assert_eq!(before.candidates(cell).transformed(&t), after.candidates(moved));
        }
        for house in House::ALL {
            prop_assert_eq!(house.cells().transformed(&t), house.transformed(&t).cells());
        }
    }

    #[test]
    fn stray_bits_become_no_digits(bits: u16, t in any_transform()) {
        let expected = Candidates::from_bits_truncate(bits).transformed(&t);
        prop_assert_eq!(Candidates::from_bits_retain(bits).transformed(&t), expected);
    }
}
