//! Generated puzzles are unique, as asked for, varied, and the same for ever.

mod book;
mod example;
mod orders;
#[path = "../support/mod.rs"]
mod support;
mod whole_scale;

use std::collections::HashSet;

use proptest::{prelude::*, sample::select};
use sudokit::{
    Board, Difficulty, Generator, GeneratorStep, Puzzle, Rating, RatingRangeError, SolveError,
    Symmetry,
};
use support::{
    reference::{self, Digits},
    seeded, strategies,
};

fn image(symmetry: Symmetry, cell: usize) -> usize {
    let (row, column) = (cell / 9, cell % 9);
    match symmetry {
        Symmetry::HalfTurn => 80 - cell,
        Symmetry::QuarterTurn => (8 - column) * 9 + row,
        Symmetry::Mirror => row * 9 + 8 - column,
        Symmetry::Diagonal => column * 9 + row,
        _ => cell,
    }
}

/// Whether the solution is still unique without the clue in `cell` and its images.
fn can_spare(mut digits: Digits, symmetry: Symmetry, mut cell: usize) -> bool {
    while digits[cell] != 0 {
        digits[cell] = 0;
        cell = image(symmetry, cell);
    }
    reference::solutions(&digits, 2).len() == 1
}

fn is_minimal(digits: Digits, symmetry: Symmetry) -> bool {
    (0..81).all(|cell| digits[cell] == 0 || !can_spare(digits, symmetry, cell))
}

fn check(puzzle: &Puzzle, symmetry: Symmetry) {
    let digits = puzzle.board().to_digits();
    assert_eq!(reference::solutions(&digits, 2), [puzzle.solution().to_digits()]);
    assert!((0..81).all(|cell| (digits[cell] == 0) == (digits[image(symmetry, cell)] == 0)));
}

fn rated(seed: u64, lowest: u8, highest: u8) -> Result<Generator, RatingRangeError> {
    Generator::new(seed).ratings(Rating::from_tenths(lowest)..=Rating::from_tenths(highest))
}

/// The next puzzle, made with `fuel` at a time.
fn step_to_next(generator: &mut Generator, fuel: u32) -> Option<Puzzle> {
    loop {
        match generator.step(fuel) {
            GeneratorStep::Generated(puzzle) => return Some(puzzle),
            GeneratorStep::Pending => {}
            GeneratorStep::Exhausted => return None,
        }
    }
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn without_a_goal_no_clue_can_go(seed: u64, symmetry in select(Symmetry::ALL)) {
        let puzzle = Generator::new(seed).symmetry(symmetry).next().unwrap();
        check(&puzzle, symmetry);
        prop_assert!(is_minimal(puzzle.board().to_digits(), symmetry));
    }

    #[test]
    fn puzzles_have_the_difficulty_asked_for(seed: u64, symmetry in select(Symmetry::ALL)) {
        for difficulty in Difficulty::ALL {
            let puzzle = Generator::new(seed).difficulty(difficulty).symmetry(symmetry).next().unwrap();
            check(&puzzle, symmetry);
            prop_assert_eq!(puzzle.board().grade().unwrap().difficulty(), difficulty);
        }
    }

    #[test]
    fn the_puzzles_do_not_depend_on_the_fuel(
        seed: u64,
        symmetry in select(Symmetry::ALL),
        difficulty in prop::option::of(select(&Difficulty::ALL)),
        fuel in 1..200_u32,
    ) {
        let mut generator = Generator::new(seed).symmetry(symmetry);
        if let Some(difficulty) = difficulty {
            generator = generator.difficulty(difficulty);
        }
        let mut expected = generator.clone();
        prop_assert_eq!(generator.step(0), GeneratorStep::Pending);
        prop_assert_eq!(step_to_next(&mut generator, fuel), expected.next());

        // The iterator can take over from a step, and no puzzle takes so few as 20.
        prop_assert_eq!(generator.step(fuel % 20), GeneratorStep::Pending);
        prop_assert_eq!(generator.next(), expected.next());
    }

    #[test]
    fn minimizing_keeps_the_solution_and_only_needed_clues(grid in strategies::solved(), seed: u64) {
        let solution = Board::from_digits(grid).unwrap();
        let minimal = solution.minimized(seed).unwrap();
        prop_assert_eq!(reference::solutions(&minimal.to_digits(), 2), [grid]);
        prop_assert!(is_minimal(minimal.to_digits(), Symmetry::None));
        prop_assert_eq!(minimal.is_minimal(), Ok(true));
        prop_assert_eq!(minimal.minimized(!seed), Ok(minimal));
    }

    #[test]
    fn minimality_agrees_with_the_reference(seed: u64, symmetry in select(Symmetry::ALL)) {
        let board = Generator::new(seed).symmetry(symmetry).next().unwrap().board();
        prop_assert_eq!(board.is_minimal(), Ok(is_minimal(board.to_digits(), Symmetry::None)));
        let minimal = board.minimized(seed).unwrap();
        prop_assert!(minimal.filled().is_subset(board.filled()));
    }
}

#[test]
fn only_boards_with_one_solution_can_be_minimal() {
    assert_eq!(Board::EMPTY.is_minimal(), Err(SolveError::Ambiguous));
    assert_eq!(Board::EMPTY.minimized(0), Err(SolveError::Ambiguous));
    let clashing = Board::from_digits([1; 81]).unwrap();
    assert!(matches!(clashing.is_minimal(), Err(SolveError::Invalid(_))));
    assert!(matches!(clashing.minimized(0), Err(SolveError::Invalid(_))));
}

#[test]
fn puzzles_have_the_rating_asked_for() {
    // An XY-wing (4.2) is tried after grouped links (4.3), so those two need many puzzles.
    for (tenths, count) in
        [(10, 2), (17, 5), (23, 5), (30, 2), (40, 5), (42, 40), (43, 10), (45, 5)]
    {
        let puzzles: Vec<_> = rated(1, tenths, tenths).unwrap().take(count).collect();
        assert_eq!(puzzles.len(), count);
        for puzzle in puzzles {
            check(&puzzle, Symmetry::None);
            assert_eq!(puzzle.board().grade().unwrap().rating(), Some(Rating::from_tenths(tenths)));
        }
    }
}

#[test]
fn empty_and_too_high_ranges_are_refused() {
    let message = |lowest, highest| rated(0, lowest, highest).unwrap_err().to_string();
    assert_eq!(message(30, 29), "the range of ratings 3.0 to 2.9 is empty");
    assert_eq!(
        message(30, 53),
        "cannot generate by rating up to 5.3: the highest is 5.2 without an `Explainer`"
    );
    assert!(rated(0, 52, 52).is_ok());
}

#[test]
fn a_range_that_yields_nothing_ends_at_the_limit() {
    let mut generator = rated(0, 52, 52).unwrap().attempt_limit(50);
    assert_eq!((generator.check(), generator.size_hint()), (Ok(()), (0, None)));
    assert_eq!(step_to_next(&mut generator.clone(), 7), None);
    assert_eq!((generator.next(), generator.next()), (None, None));
    assert_eq!(generator.step(1), GeneratorStep::Exhausted);
}

#[test]
fn no_range_yields_a_solved_board() {
    for &symmetry in Symmetry::ALL {
        assert_eq!(rated(0, 0, 9).unwrap().symmetry(symmetry).next(), None);
        let easiest = rated(0, 0, 10).unwrap().symmetry(symmetry).take(5);
        assert_eq!(easiest.filter(|puzzle| !puzzle.board().is_solved()).count(), 5);
    }
}

#[test]
fn a_generator_can_live_in_a_static() {
    static GENERATOR: Generator = Generator::new(9).symmetry(Symmetry::Mirror);
    assert_eq!(GENERATOR.clone().next(), Generator::new(9).symmetry(Symmetry::Mirror).next());
}

#[test]
fn the_limit_decides_only_where_the_puzzles_end() {
    let limited: Vec<_> = rated(3, 25, 40).unwrap().attempt_limit(8).collect();
    assert!(!limited.is_empty());
    assert!(rated(3, 25, 40).unwrap().take(limited.len()).eq(limited));

    let endless = Generator::new(3).difficulty(Difficulty::Diabolical).attempt_limit(0);
    assert_eq!(endless.take(3).count(), 3);
}

#[test]
fn the_last_goal_counts() {
    let replaced = rated(5, 13, 13).unwrap().difficulty(Difficulty::Medium);
    assert!(replaced.take(2).eq(Generator::new(5).difficulty(Difficulty::Medium).take(2)));
}

/// Over 2,000 consecutive seeds, each count is within about five standard deviations of its mean.
#[test]
fn no_cell_or_digit_is_favoured() {
    let puzzles: Vec<_> = (0..2000).map(|seed| Generator::new(seed).next().unwrap()).collect();
    assert_eq!(puzzles.iter().map(Puzzle::solution).collect::<HashSet<_>>().len(), 2000);

    let (mut clues, mut digits) = ([0; 81], [[0; 9]; 81]);
    for puzzle in puzzles {
        for (cell, digit) in &puzzle.solution() {
            clues[cell.index()] += usize::from(puzzle.board().get(cell).is_some());
            digits[cell.index()][digit.unwrap().index()] += 1;
        }
    }
    assert!(clues.iter().all(|count| (500..705).contains(count)), "{clues:?}");
    assert!(digits.as_flattened().iter().all(|count| (152..293).contains(count)), "{digits:?}");
}

/// A failure here breaks every user's daily puzzle: mend the code, never the file.
#[test]
fn seeds_give_the_golden_puzzles() {
    for line in include_str!("../data/generated.txt").lines().filter(|line| !line.starts_with('#'))
    {
        let [first, seed, goal, symmetry, checksum] = line.split(' ').collect::<Vec<_>>()[..]
        else {
            panic!("not five fields: {line}");
        };
        let generator = generator_for(seed.parse().unwrap(), goal, symmetry);
        assert_eq!(step_to_next(&mut generator.clone(), 100).unwrap().board().to_string(), first);

        let text: String = generator.take(100).map(|puzzle| puzzle.board().to_string()).collect();
        assert_eq!(format!("{:08x}", fnv1a(&text)), checksum, "{line}");
    }
}

#[test]
fn seeds_give_the_golden_minimal_forms() {
    let grid = b"534678912672195348198342567859761423426853791713924856961537284287419635345286179";
    assert_eq!(
        Board::from_line(grid).unwrap().minimized(1).unwrap().to_string(),
        "5...7......2.....8.....2.67..9...4....6.5..91.139..8.6.6153....2...1.6..........9"
    );
}

fn generator_for(seed: u64, goal: &str, symmetry: &str) -> Generator {
    let difficulty = Difficulty::ALL.into_iter().find(|it| it.to_string() == goal);
    let generator = match (difficulty, goal.split_once('-')) {
        (Some(difficulty), _) => Generator::new(seed).difficulty(difficulty),
        (_, Some((low, high))) => rated(seed, low.parse().unwrap(), high.parse().unwrap()).unwrap(),
        _ => Generator::new(seed),
    };
    generator
        .symmetry(Symmetry::ALL.iter().copied().find(|it| format!("{it:?}") == symmetry).unwrap())
}

fn fnv1a(text: &str) -> u32 {
    text.bytes().fold(0x811c_9dc5, |hash, byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193))
}
