//! Puzzles by clues, pattern and technique.

use std::collections::HashSet;

use proptest::{prelude::*, sample::select};
use sudokit::{
    Board, Cell, CellSet,
    Difficulty::{self, Diabolical, Easy, Hard, Medium},
    Generator, GeneratorStep, Hint, House, OrderError, Puzzle, Rating, Symmetry, Technique,
    Techniques,
};

use super::{
    check, fnv1a, step_to_next,
    support::{
        reference::{self, Digits},
        seeded,
    },
};

const HEART: &str =
    ".11...11.1..1.1..11...1...11.1...1.11...1...1.1.....1...1.1.1.....1.1...1...1...1";

pub fn heart() -> CellSet {
    Board::parse(HEART).unwrap().filled()
}

fn cells_where(test: impl Fn(usize, usize) -> bool) -> CellSet {
    Cell::ALL.into_iter().filter(|cell| test(cell.row(), cell.column())).collect()
}

/// The two outer rings: 56 cells.
fn frame() -> CellSet {
    cells_where(|row, column| !(2..7).contains(&row) || !(2..7).contains(&column))
}

fn new(seed: u64) -> Generator {
    Generator::new(seed)
}

fn rated(generator: Generator, lowest: u8, highest: u8) -> Generator {
    generator.ratings(Rating::from_tenths(lowest)..=Rating::from_tenths(highest)).unwrap()
}

/// The first puzzle, which has one solution and the symmetry.
fn first(generator: Generator, symmetry: Symmetry) -> Puzzle {
    let puzzle = generator.symmetry(symmetry).next().unwrap();
    check(&puzzle, symmetry);
    puzzle
}

fn clue_count(puzzle: &Puzzle) -> usize {
    puzzle.board().filled().len()
}

pub fn hints_solve(puzzle: &Puzzle, allowed: Techniques) -> bool {
    let mut hints = puzzle.hints(&puzzle.board()).techniques(allowed);
    hints.all(|hint| matches!(hint, Hint::Deduction(_)))
}

fn naked_singles_solve(mut digits: Digits) -> bool {
    let only_digit = |digits: &Digits, cell| {
        let is_seen =
            |digit| (0..81).any(|it| reference::are_peers(cell, it) && digits[it] == digit);
        let left: Vec<u8> = (1..=9).filter(|&digit| !is_seen(digit)).collect();
        (digits[cell] == 0 && left.len() == 1).then(|| (cell, left[0]))
    };
    while let Some((cell, digit)) = (0..81).find_map(|cell| only_digit(&digits, cell)) {
        digits[cell] = digit;
    }
    !digits.contains(&0)
}

proptest! {
    #![proptest_config(seeded(12))]

    #[test]
    fn clues_combine_with_difficulty_and_symmetry(
        seed: u64,
        fewest in 27..42_usize,
        difficulty in select(&Difficulty::ALL),
        symmetry in select(Symmetry::ALL),
    ) {
        let puzzle = first(new(seed).clues(fewest..=fewest + 2).difficulty(difficulty), symmetry);
        prop_assert!((fewest..=fewest + 2).contains(&clue_count(&puzzle)));
        prop_assert_eq!(puzzle.grade().difficulty(), difficulty);
    }

    #[test]
    fn patterns_combine_with_difficulty(seed: u64, difficulty in select(&Difficulty::ALL)) {
        let puzzle = first(new(seed).difficulty(difficulty).pattern(heart()), Symmetry::Mirror);
        prop_assert_eq!(puzzle.board().filled(), heart());
        prop_assert_eq!(puzzle.grade().difficulty(), difficulty);
    }

    #[test]
    fn a_limit_on_techniques_holds(seed: u64, symmetry in select(Symmetry::ALL)) {
        let naked = || new(seed).techniques(Techniques::NAKED_SINGLE);
        for generator in [naked(), naked().clues(33..=33)] {
            prop_assert!(naked_singles_solve(first(generator, symmetry).board().to_digits()));
        }
        for difficulty in [Easy, Medium] {
            let puzzle = first(naked().difficulty(difficulty), symmetry);
            prop_assert!(naked_singles_solve(puzzle.board().to_digits()));
            prop_assert_eq!(puzzle.grade().difficulty(), difficulty);
        }

        // Singles alone would rate this 2.3.
        let puzzle = first(rated(new(seed).techniques(Techniques::SINGLES), 20, 20), symmetry);
        prop_assert!(hints_solve(&puzzle, Techniques::SINGLES));
        prop_assert_eq!(puzzle.grade().rating(), Some(Rating::from_tenths(20)));

        let wings = Techniques::SINGLES | Techniques::XY_WING;
        let puzzle = first(new(seed).difficulty(Hard).techniques(wings), symmetry);
        prop_assert!(hints_solve(&puzzle, wings) && !hints_solve(&puzzle, Techniques::SINGLES));
    }
}

#[test]
fn the_ends_of_the_range_of_clues_are_met() {
    for count in [20, 21, 22, 60, 80] {
        assert_eq!(clue_count(&first(new(1).clues(count..=count), Symmetry::None)), count);
    }
    assert_eq!(clue_count(&first(new(1).clues(80..=usize::MAX), Symmetry::HalfTurn)), 80);
    assert_eq!(clue_count(&first(new(1).clues(0..=22), Symmetry::None)), 22);
}

#[test]
fn sparse_and_dense_patterns_are_met() {
    let twenty =
        "...1....1..1....1.1.11......1...11.............11...1......11.1.1....1..1....1...";
    let all_but_one = !CellSet::of(Cell::R5C5);
    for pattern in [Board::parse(twenty).unwrap().filled(), frame(), all_but_one] {
        assert_eq!(first(new(1).pattern(pattern), Symmetry::HalfTurn).board().filled(), pattern);
    }
}

#[test]
fn every_graded_technique_can_be_required() {
    let graded = Techniques::GRADED.members();
    for technique in graded.clone().filter(|&it| it != Technique::DirectClaiming) {
        let puzzle = first(new(1).requiring(technique), Symmetry::None);
        let grade = puzzle.grade();
        assert_eq!(grade.techniques().members().last(), Some(technique));
        assert_eq!(grade.rating(), Some(technique.rating()));
        let earlier = graded.clone().filter(|&it| it < technique).collect();
        assert!(!hints_solve(&puzzle, earlier), "{technique}");
    }
}

#[test]
fn all_the_options_combine_in_any_order() {
    let allowed = Techniques::SINGLES | Techniques::NAKED_PAIR;
    let options: [&dyn Fn(Generator) -> Generator; 6] = [
        &|it| it.difficulty(Hard),
        &|it| it.symmetry(Symmetry::Mirror),
        &|it| it.clues(25..=30),
        &|it| it.pattern(heart()),
        &|it| it.requiring(Technique::NakedPair),
        &|it| it.techniques(allowed),
    ];
    let starting_at = |start| {
        let order = options.iter().cycle().skip(start).take(options.len());
        order.fold(Generator::new(3), |generator, option| option(generator)).next().unwrap()
    };
    let puzzle = starting_at(0);
    check(&puzzle, Symmetry::Mirror);
    assert_eq!(puzzle.board().filled(), heart());
    assert_eq!(puzzle.grade().rating(), Some(Technique::NakedPair.rating()));
    assert!(hints_solve(&puzzle, allowed));
    assert!((1..options.len()).all(|start| starting_at(start) == puzzle));
}

#[test]
fn orders_of_one_seed_share_no_solution() {
    let variants = |seed| {
        let others = [
            new(seed),
            new(seed).symmetry(Symmetry::HalfTurn),
            rated(new(seed), 12, 30),
            new(seed).clues(30..=30),
            new(seed).clues(30..=31),
            new(seed).pattern(frame()),
            new(seed).pattern(frame() | Cell::R5C5.into()),
            new(seed).requiring(Technique::HiddenSingleInLine),
            new(seed).techniques(Techniques::SINGLES),
        ];
        Difficulty::ALL.map(|level| new(seed).difficulty(level)).into_iter().chain(others)
    };
    let puzzles = (0..20).flat_map(variants).flat_map(|generator| generator.take(2));
    assert_eq!(puzzles.map(|it| it.solution()).collect::<HashSet<_>>().len(), 20 * 13 * 2);
}

#[test]
fn setting_an_option_again_repeats_no_puzzle() {
    let (mut generator, mut puzzles) = (new(1), Vec::new());
    for _ in 0..3 {
        generator = generator.difficulty(Easy);
        puzzles.extend(generator.next());
    }
    assert!(new(1).difficulty(Easy).take(3).eq(puzzles));
}

/// Two unrelated solved boards agree in 9 cells on average.
#[test]
fn successive_puzzles_are_unrelated() {
    for generator in [new(1).clues(22..=22), new(1).pattern(heart())] {
        let solutions: Vec<_> = generator.take(20).map(|it| it.solution()).collect();
        for pair in solutions.windows(2) {
            assert!(pair[0].iter().zip(&pair[1]).filter(|(a, b)| a == b).count() < 27);
        }
    }
}

#[test]
fn impossible_orders_end_at_once_with_the_reason() {
    use OrderError::*;
    use Technique::{DirectClaiming, Swordfish, XChain};
    let range = std::ops::RangeInclusive::new;
    let without = |first: House, second: House| !(first.cells() | second.cells());
    let cases = vec![
        (new(0).clues(range(30, 29)), EmptyClueRange),
        (new(0).clues(range(90, 85)), EmptyClueRange),
        (new(0).clues(range(usize::MAX, 81)), EmptyClueRange),
        (new(0).clues(0..=16), TooFewClues),
        (new(0).clues(81..=300), TooManyClues),
        (new(0).clues(26..=27).symmetry(Symmetry::QuarterTurn), CluesAgainstSymmetry),
        (new(0).pattern(CellSet::EMPTY), TooFewClues),
        (new(0).pattern(CellSet::ALL), TooManyClues),
        (new(0).pattern(heart()).clues(20..=27), CluesAgainstPattern),
        (new(0).pattern(heart()).symmetry(Symmetry::HalfTurn), PatternAgainstSymmetry(Cell::R1C2)),
        (new(0).pattern(without(House::Row4, House::Row6)), EmptyLines(House::Row4, House::Row6)),
        (
            new(0).pattern(without(House::Column8, House::Column9)),
            EmptyLines(House::Column8, House::Column9),
        ),
        (rated(new(0), 0, 9), NoSuchRating),
        (rated(new(0), 13, 14), NoSuchRating),
        (rated(new(0), 18, 19).clues(30..=30), NoSuchRating),
        (new(0).requiring(XChain), NeedsExplainer(XChain)),
        (new(0).requiring(DirectClaiming), NeverGraded(DirectClaiming)),
        (new(0).difficulty(Easy).requiring(Swordfish), RequiredAgainstRatings(Swordfish)),
        (new(0).requiring(Swordfish).difficulty(Diabolical), RequiredAgainstRatings(Swordfish)),
        (
            new(0).requiring(Swordfish).techniques(Techniques::SINGLES),
            RequiredButNotAllowed(Swordfish),
        ),
        (new(0).techniques(Techniques::X_WING), NoSingles),
        (new(0).techniques(Techniques::SINGLES).difficulty(Hard), TechniquesTooEasy),
    ];
    for (mut generator, reason) in cases {
        assert_eq!(generator.check(), Err(reason));
        assert_eq!((generator.step(1), generator.next()), (GeneratorStep::Exhausted, None));
    }
    assert_eq!(
        EmptyLines(House::Row4, House::Row6).to_string(),
        "the pattern leaves row 4 and row 6 empty, so they could swap"
    );

    // Lines of different bands cannot swap.
    assert!(new(0).pattern(without(House::Row3, House::Row4)).next().is_some());
}

#[test]
fn unlikely_orders_end_at_the_limit() {
    let two_diagonals = cells_where(|row, column| row == column || row + column == 8);
    let orders = [
        new(0).clues(17..=17),
        new(0).clues(79..=80).difficulty(Hard),
        new(0).pattern(two_diagonals),
        new(0).pattern(!CellSet::of(Cell::R5C5)).requiring(Technique::XWing),
        new(0).techniques(Techniques::all()).difficulty(Diabolical),
    ];
    for generator in orders {
        let mut generator = generator.attempt_limit(20);
        assert_eq!((generator.check(), generator.size_hint()), (Ok(()), (0, None)));
        assert_eq!(step_to_next(&mut generator.clone(), 7), None);
        assert_eq!((generator.next(), generator.step(1)), (None, GeneratorStep::Exhausted));
    }
}

#[test]
fn a_search_goes_on_when_its_limit_is_raised() {
    let mut stopped = new(1).clues(20..=20).attempt_limit(1);
    assert_eq!(stopped.next(), None);
    assert_eq!(stopped.attempt_limit(u32::MAX).next(), new(1).clues(20..=20).next());
}

/// Each order has the hash of its first three puzzles. Steps use another solver, and must agree.
/// A failure breaks every user's daily puzzle: mend the code, never the hash.
#[test]
fn seeds_give_the_golden_puzzles() {
    let lesson = Techniques::SINGLES | Techniques::NAKED_PAIR;
    let golden = vec![
        (new(0), 0x6ff1_0fc3),
        (new(u64::MAX).difficulty(Hard).symmetry(Symmetry::HalfTurn), 0xe09c_a5fa),
        (rated(new(1), 30, 40), 0x60ed_72fb),
        (new(2).clues(22..=22), 0x6525_1b4e),
        (new(3).clues(0..=24).symmetry(Symmetry::Diagonal), 0xdc8e_607b),
        (new(4).clues(44..=46).difficulty(Easy).symmetry(Symmetry::HalfTurn), 0xf3f9_c9fa),
        (new(5).clues(40..=usize::MAX).difficulty(Diabolical), 0xb6ea_455d),
        (new(6).clues(23..=23).difficulty(Easy), 0x6a15_986e),
        (new(7).pattern(heart()).difficulty(Hard), 0x97c6_93fb),
        (new(8).pattern(frame()).difficulty(Medium), 0x3b82_491a),
        (new(9).requiring(Technique::Pointing), 0x6e1b_8e06),
        (new(10).requiring(Technique::XWing).symmetry(Symmetry::Mirror), 0x6866_259e),
        (new(11).requiring(Technique::Swordfish), 0x2940_41d1),
        (new(12).requiring(Technique::Jellyfish), 0xf59a_65c8),
        (new(13).requiring(Technique::HiddenTriple), 0xf328_ccf7),
        (new(14).requiring(Technique::NakedQuad), 0x7868_5e0f),
        (new(15).requiring(Technique::HiddenQuad), 0xcaea_c12d),
        (new(16).requiring(Technique::UniqueRectangle), 0xcaf0_9394),
        (new(17).techniques(Techniques::SINGLES).difficulty(Medium), 0x067d_96e4),
        (new(18).techniques(Techniques::NAKED_SINGLE).symmetry(Symmetry::QuarterTurn), 0x41cc_3e9a),
        (new(19).techniques(lesson).requiring(Technique::NakedPair), 0x86c2_599f),
    ];
    for (mut generator, hash) in golden {
        let stepped = step_to_next(&mut generator.clone(), 50);
        let puzzles: Vec<_> = generator.by_ref().take(3).collect();
        assert_eq!(stepped, Some(puzzles[0]), "{generator:?}");
        let text: String = puzzles.iter().map(|puzzle| puzzle.board().to_string()).collect();
        assert_eq!(fnv1a(&text), hash, "{generator:?}");
    }
}
