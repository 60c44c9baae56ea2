//! Counts that are too large to enumerate, and those that are just large enough not to.

use std::thread;

use crate::support::{
    boards::Boards,
    reference, seeded,
    strategies::{solvable, solved},
};
use proptest::{collection::vec, prelude::*};
use sudokit::{Backend, Board, Candidates, PencilMarks, Transform};

/// Lines of `board:count`, on which two other counters agree. The last has too many plans to be held
/// at once, in both its second stack and its third.
const BIG_COUNTS: &str = include_str!("../data/big-counts.txt");

/// Far enough past the switch from enumerating, which needs a limit above 4,096.
const LIMIT: u64 = 30_000;

fn big_counts() -> impl Iterator<Item = (Board, u64)> {
    let fields = BIG_COUNTS.lines().map(|line| line.split_once(':').unwrap());
    fields.map(|(board, count)| (board.parse().unwrap(), count.parse().unwrap()))
}

proptest! {
    #![proptest_config(seeded(50))]

    #[test]
    fn counting_a_board_equals_enumerating(digits in solvable(22..29_usize), limit in 4000..LIMIT) {
        let board = Board::from_digits(digits).unwrap();
        let expected = board.solutions().take(limit as usize).count() as u64;
        for backend in Backend::available() {
            prop_assert_eq!(backend.count_solutions(&board, limit), expected, "{:?}", backend);
        }
    }

    /// Unlike a board's candidates, these are not what some clues leave.
    #[test]
    fn counting_marks_equals_enumerating(
        solution in solved(),
        extras in vec((0..512_u16, 0..512_u16, 0..512_u16), 81),
        clues in 0..16_usize,
    ) {
        let marks = PencilMarks::from(std::array::from_fn(|cell| {
            let (a, b, c) = extras[cell];
            let extra = if cell * 7 % 81 < clues { 0 } else { a | b & c };
            Candidates::from_bits_retain(extra | 1 << (solution[cell] - 1))
        }));
        let expected = marks.solutions().take(LIMIT as usize).count() as u64;
        prop_assert_eq!(marks.count_solutions(LIMIT), expected);
    }
}

#[test]
fn counts_past_a_thousand_match_the_reference() {
    let (mut source, mut compared) = (Boards::new(4), 0);
    while compared < 10 {
        let digits = source.solved().map(|digit| if source.below(3) == 0 { digit } else { 0 });
        let count = Board::from_digits(digits).unwrap().count_solutions(5000);
        if (1000..5000).contains(&count) {
            assert_eq!(count, reference::solutions(&digits, 5000).len() as u64);
            compared += 1;
        }
    }
}

#[test]
fn big_counts_are_exact_in_any_disguise() {
    for ((board, count), seed) in big_counts().zip(0..) {
        let board = board.transformed(&Transform::from_seed(seed));
        assert_eq!(board.count_solutions(u64::MAX), count, "{board}");
    }
}

#[test]
fn a_big_count_stops_at_the_limit() {
    let (board, count) = big_counts().next().unwrap();
    for limit in [4096, 4097, count - 1, count, count + 1] {
        assert_eq!(board.count_solutions(limit), count.min(limit));
    }
    for limit in [4097, 100_000, 1 << 40] {
        assert_eq!(Board::EMPTY.count_solutions(limit), limit);
        assert_eq!(PencilMarks::ALL.count_solutions(limit), limit);
    }
}

#[test]
fn a_batch_counts_big_boards_too() {
    let (boards, counts): (Vec<_>, Vec<_>) = (0..8).flat_map(|_| big_counts().take(5)).unzip();
    let mut found = vec![0; boards.len()];
    Board::count_solutions_batch(&boards, u64::MAX, |index, count| found[index] = count);
    assert_eq!(found, counts);
}

#[test]
fn counting_keeps_to_the_documented_stack() {
    let (board, count) = big_counts().next().unwrap();
    for (kib, limit) in [(48, 4096), (256, u64::MAX)] {
        let thread = thread::Builder::new().stack_size(kib << 10);
        let found = thread.spawn(move || board.count_solutions(limit)).unwrap().join().unwrap();
        assert_eq!(found, count.min(limit));
    }
}

#[test]
fn a_batch_keeps_to_the_documented_stack() {
    let (board, count) = big_counts().next().unwrap();
    for (kib, limit) in [(112, 4096), (336, u64::MAX)] {
        let check = move |_, found| assert_eq!(found, count.min(limit));
        let thread = thread::Builder::new().stack_size(kib << 10);
        let work = move || Board::count_solutions_batch(&vec![board; 33], limit, check);
        thread.spawn(work).unwrap().join().unwrap();
    }
}
