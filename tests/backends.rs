//! Known answers on every backend.
//!
//! This file needs nothing but `std`, so that it also runs under emulators and in WebAssembly.

#[path = "support/boards.rs"]
mod boards;
#[path = "support/reference.rs"]
#[allow(dead_code, reason = "each test binary uses a part")]
mod reference;

use boards::Boards;
use sudokit::{Backend, Board, Candidates, Cell, Digit, House, PencilMarks, SolveError};

/// The boards of a file of `board:count` lines.
fn counted(text: &str) -> impl Iterator<Item = (Board, u64)> {
    text.lines().map(|line| {
        let (board, count) = line.split_once(':').unwrap();
        (Board::from_line(board.as_bytes()).unwrap(), count.parse().unwrap())
    })
}

fn varied(count: usize) -> Vec<Board> {
    Boards::new(1).take(count).map(|digits| Board::from_digits(digits).unwrap()).collect()
}

/// Checks the result of `solve` on a board that is known to have `count` solutions or more.
#[track_caller]
fn check(board: &Board, count: u64, result: Result<Board, SolveError>) {
    let digits = board.to_digits();
    let right = match result {
        Ok(solution) => reference::solves(&solution.to_digits(), &digits),
        Err(SolveError::Invalid(clash)) => Some(clash) == board.first_clash(),
        Err(SolveError::Unsolvable) => count == 0 && reference::is_valid(&digits),
        Err(_) => false,
    };
    assert!(right, "{board} gave {result:?}");
}

#[test]
fn backends_are_listed_fastest_first() {
    let names: Vec<_> = Backend::available().map(Backend::name).collect();
    let mut expected = Vec::new();
    #[cfg(target_arch = "x86_64")]
    expected.extend(
        [
            is_x86_feature_detected!("avx512bitalg").then_some("avx512"),
            is_x86_feature_detected!("avx2").then_some("avx2"),
        ]
        .into_iter()
        .flatten(),
    );
    expected.extend(cfg!(target_arch = "aarch64").then_some("neon"));
    expected.extend(cfg!(target_feature = "simd128").then_some("simd128"));
    expected.retain(|_| !cfg!(unoptimized));
    expected.push("portable");
    assert_eq!(names, expected);
    assert_eq!(Backend::fastest().name(), expected[0]);
}

#[test]
fn counts_are_exact() {
    for (board, count) in counted(include_str!("data/counts.txt")) {
        for backend in Backend::available() {
            assert_eq!(backend.count_solutions(&board, u64::MAX), count, "{backend:?} on {board}");
            check(&board, count, backend.solve(&board));
        }
    }
}

#[test]
fn big_counts_are_exact() {
    for (board, count) in counted(include_str!("data/big-counts.txt")).take(5) {
        for backend in Backend::available() {
            assert_eq!(backend.count_solutions(&board, u64::MAX), count, "{backend:?} on {board}");
        }
    }
}

#[test]
fn counting_stops_at_the_limit() {
    for backend in Backend::available() {
        for limit in [0, 1, 2, 3, 1000] {
            assert_eq!(backend.count_solutions(&Board::EMPTY, limit), limit);
            assert_eq!(backend.count_marks_solutions(&PencilMarks::ALL, limit), limit);
        }
    }
}

#[test]
fn boards_bred_to_stall_solvers_are_decided() {
    for (board, count) in counted(include_str!("data/adversarial.txt")) {
        for backend in Backend::available() {
            assert_eq!(backend.count_solutions(&board, 2), count, "{backend:?} on {board}");
        }
    }
}

#[test]
fn varied_boards_match_the_reference() {
    for board in varied(1500).iter().filter(|board| board.filled().len() > 22) {
        let count = reference::solutions(&board.to_digits(), 3).len() as u64;
        for backend in Backend::available() {
            assert_eq!(backend.count_solutions(board, 3), count, "{backend:?} on {board}");
            check(board, count, backend.solve(board));
            match backend.solve_unique(board) {
                Err(SolveError::Ambiguous) => assert!(count > 1, "{backend:?} on {board}"),
                result if count < 2 => check(board, count, result),
                result => panic!("{backend:?} on {board} gave {result:?}"),
            }
        }
    }
}

#[test]
fn every_pair_of_cells_clashes_exactly_when_they_are_peers() {
    for first in 0..81 {
        for second in 0..first {
            let mut digits = [0; 81];
            let digit = ((first + second) % 9 + 1) as u8;
            (digits[first], digits[second]) = (digit, digit);
            let board = Board::from_digits(digits).unwrap();
            let clash = reference::are_peers(first, second);
            assert_eq!(board.is_valid(), !clash, "{board}");
            for backend in Backend::available().filter(|_| clash) {
                assert!(matches!(backend.solve(&board), Err(SolveError::Invalid(_))), "{board}");
            }
        }
    }
}

#[test]
fn marks_match_the_reference() {
    let mut source = Boards::new(2);
    for _ in 0..300 {
        // Some marks lack the solution's digit, and a few cells have no mark at all.
        let sets = source.solved().map(|digit| {
            let answer = if source.below(150) == 0 { 0 } else { 1 << (digit - 1) };
            (source.below(512) & source.below(512)) as u16 | answer
        });
        let expected = reference::solutions_within(&sets, 20);
        let marks = PencilMarks::from(sets.map(|set| Candidates::from_bits_retain(set | 0xFE00)));
        for backend in Backend::available() {
            assert_eq!(backend.count_marks_solutions(&marks, 20), expected.len() as u64, "{marks}");
            assert_eq!(backend.solve_marks_unique(&marks).is_ok(), expected.len() == 1, "{marks}");
            match backend.solve_marks(&marks) {
                Ok(solution) if expected.len() < 20 => {
                    assert!(expected.contains(&solution.to_digits()));
                }
                Ok(solution) => assert!(reference::solves(&solution.to_digits(), &[0; 81])),
                Err(_) => assert!(expected.is_empty(), "{backend:?} on {marks}"),
            }
        }
    }
}

#[test]
fn a_cell_without_candidates_has_no_solution() {
    for cell in Cell::ALL {
        let mut marks = PencilMarks::ALL;
        marks.set(cell, Candidates::empty());
        for backend in Backend::available() {
            assert_eq!(backend.solve_marks(&marks), Err(SolveError::Unsolvable), "{backend:?}");
        }
    }
}

#[test]
fn a_digit_with_no_place_in_a_house_has_no_solution() {
    for (house, digit) in House::ALL.into_iter().zip(Digit::ALL.into_iter().cycle()) {
        let mut marks = PencilMarks::ALL;
        house.cells().iter().for_each(|cell| marks.remove(cell, digit));
        for backend in Backend::available() {
            assert_eq!(backend.solve_marks(&marks), Err(SolveError::Unsolvable), "{backend:?}");
        }
    }
}

#[test]
fn batches_answer_each_board_once_as_a_loop_would() {
    let mut boards = varied(600);
    // These outgrow a lane: the empty board by depth, the others by dead ends.
    let slow = counted(include_str!("data/adversarial.txt")).map(|(board, _)| board).take(8);
    for (position, board) in slow.chain([Board::EMPTY]).enumerate() {
        boards.insert(position * 7, board);
    }
    for backend in Backend::available() {
        let expected: Vec<_> =
            boards.iter().map(|board| backend.count_solutions(board, 5)).collect();
        for length in [0, 1, 8, 9, 32, 33, boards.len()] {
            let mut answered = Vec::new();
            backend.solve_batch(&boards[..length], |index, result| {
                check(&boards[index], expected[index], result);
                answered.push(index);
            });
            answered.sort_unstable();
            assert!(answered.into_iter().eq(0..length), "{backend:?}, {length} boards");
        }
        for limit in [0, 2, 5] {
            let mut counts = Vec::new();
            backend
                .count_solutions_batch(&boards, limit, |index, count| counts.push((index, count)));
            counts.sort_unstable();
            let capped = expected.iter().map(|&count| count.min(limit)).enumerate();
            assert!(counts.into_iter().eq(capped), "{backend:?}, limit {limit}");
        }
    }
}

/// Hard boards get careful guesses, open ones hasty guesses, and the deepest run out of room.
#[test]
fn batches_of_hard_and_of_open_boards_count_as_a_loop_would() {
    let lines = include_str!("data/rated-hard.txt").lines().skip(1).take(40);
    let hard: Vec<_> =
        lines.map(|line| Board::from_line(&line.as_bytes()[..81]).unwrap()).collect();
    let without = |clues: usize| {
        hard.iter().copied().map(move |mut board| {
            board.filled().iter().take(clues).for_each(|cell| board.clear(cell));
            board
        })
    };
    for (clues, limit) in [(0, 2), (1, 4096), (2, u64::MAX), (4, 1000), (7, 300), (12, 20)] {
        let boards: Vec<_> = without(clues).collect();
        for backend in Backend::available() {
            let mut counts = vec![None; boards.len()];
            backend.count_solutions_batch(&boards, limit, |index, count| {
                assert_eq!(counts[index].replace(count), None);
            });
            for (board, count) in boards.iter().zip(counts) {
                let expected = backend.count_solutions(board, limit);
                assert_eq!(count, Some(expected), "{backend:?} on {board}");
            }
        }
    }
}

/// The build script, which decides whether there are vector backends at all.
#[allow(dead_code, reason = "its `main`")]
#[path = "../src/build.rs"]
mod build;

#[test]
fn the_build_script_reads_every_spelling_of_a_flag() {
    let encoded = |flags: &str| flags.replace(' ', "\x1f");
    for (flags, level) in [
        ("-Copt-level=0", Some("0")),
        ("-Copt_level=0", Some("0")),
        ("-C opt-level=s", Some("s")),
        ("--codegen opt_level=1", Some("1")),
        ("-O --codegen=opt-level=0", Some("0")),
        ("-Copt-level=0 -O", Some("3")),
        ("-Copt-level=0 -Zmir-opt-level=3", Some("0")),
        ("-Z mir-opt-level=0 -Cllvm-args=--opt-level=0", None),
    ] {
        assert_eq!(build::opt_level(&encoded(flags)), level, "{flags}");
    }
    assert!(build::turns_off_mul(&encoded("-C target_feature=+lpm,-mul")));
    assert!(!build::turns_off_mul(&encoded("-Ctarget-feature=-mul -Ctarget-feature=+mul")));
}
