//! Hints are sound, make progress, and put a player's mistakes first.

use std::{iter, task::Poll};

use proptest::{prelude::*, sample::select};
use sudokit::{
    Board, Candidates, Cell, Deduction, Digit, Hint, PencilMarks, Rating, Role, SolveError,
    Technique, Techniques,
};

use crate::chains::argument;
use crate::support::{
    reference::{self, Digits},
    seeded, strategies,
};

const PUZZLE: &[u8] =
    b"53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
const BEYOND_THE_TECHNIQUES: &[u8] =
    b"8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..";

fn board(digits: Digits) -> Board {
    Board::from_digits(digits).unwrap()
}

/// A puzzle that needs more than singles, and its solution.
fn solved_puzzle() -> impl Strategy<Value = (Board, Board)> {
    let lines = include_str!("../data/rated.txt").lines().skip(1);
    let hard: Vec<_> = lines.filter(|line| line[82..] >= *"2.5").map(reference::digits).collect();
    (select(hard), strategies::shuffle()).prop_map(|(puzzle, shuffle)| {
        let puzzle = board(shuffle.apply(&puzzle));
        let solution = puzzle.solve_unique().unwrap();
        assert!(reference::solves(&solution.to_digits(), &puzzle.to_digits()));
        (puzzle, solution)
    })
}

/// Every technique, or about half of them, which gives the rare ones their turn.
fn techniques() -> impl Strategy<Value = Techniques> {
    prop_oneof![Just(Techniques::all()), any::<u128>().prop_map(Techniques::from_bits_retain)]
}

/// Marks from nearly empty to nearly full, some with only a few digits in all.
fn any_marks() -> impl Strategy<Value = PencilMarks> {
    let sets = proptest::array::uniform(any::<[u16; 3]>());
    let palette = prop_oneof![Just(u16::MAX), any::<u16>()];
    (sets, 1..=3_usize, palette).prop_map(|(sets, thinning, palette): ([_; 81], _, _)| {
        let thin = |set: [u16; 3]| set[..thinning].iter().fold(palette, |a, b| a & b);
        PencilMarks::from(sets.map(thin).map(Candidates::from_bits_retain))
    })
}

fn size(marks: &PencilMarks) -> usize {
    marks.iter().map(|(_, candidates)| candidates.len()).sum()
}

fn allows(marks: &PencilMarks, solution: &Board) -> bool {
    solution.iter().all(|(cell, digit)| marks.get(cell).has(digit.unwrap()))
}

/// Applies hints until there are none, checking that each does what it says and makes progress.
fn follow_hints(marks: &mut PencilMarks, techniques: Techniques) {
    while let Some(deduction) = marks.hint_with(techniques) {
        let before = *marks;
        marks.apply(&deduction);
        assert!(techniques.has(deduction.technique()), "{deduction:?}");
        assert!(deduction.rating() >= deduction.technique().rating(), "{deduction:?}");
        assert!(size(marks) < size(&before), "no progress from {deduction:?} on {before}");
        if deduction.placement().is_none() {
            let lost = before.iter().map(|(cell, had)| (cell, had - marks.get(cell)));
            assert!(lost.filter(|(_, lost)| !lost.is_empty()).eq(deduction.removals()));
        }
    }
}

fn finish<T>(mut step: impl FnMut() -> Poll<T>) -> T {
    loop {
        if let Poll::Ready(outcome) = step() {
            return outcome;
        }
    }
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn every_listed_step_is_sound_and_can_be_shown(
        (puzzle, solution) in solved_puzzle(),
        fuel in 1..40_u32,
    ) {
        let mut marks = PencilMarks::from(&puzzle);
        follow_hints(&mut marks, Techniques::SINGLES);
        let mut paused = marks.deductions();
        for step in marks.deductions() {
            prop_assert_eq!(finish(|| paused.step(fuel)), Some(step));
            let mut after = marks;
            after.apply(&step);
            prop_assert!(allows(&after, &solution), "{step:?}");
            check_highlights(&step, &marks);
            if step.nodes().all(|node| node.cells.len() == 1) {
                argument::check(&step, &marks);
            }
        }
        prop_assert_eq!((finish(|| paused.step(fuel)), paused.obstacle()), (None, None));
    }
}

fn check_highlights(step: &Deduction, marks: &PencilMarks) {
    let sentence = step.to_string();
    assert!(sentence.is_ascii() && sentence.len() <= Deduction::MAX_SENTENCE_LEN, "{sentence}");
    assert!(![" ,", "  ", "{", "()"].iter().any(|gap| sentence.contains(gap)), "{sentence}");

    let (changed, reasons): (Vec<_>, Vec<_>) =
        step.highlights().partition(|it| matches!(it.role, Role::Placed | Role::Removed));
    let claims = argument::claims(step).into_iter().map(|it| (it.cell, it.digit, it.is_on));
    assert!(
        claims.eq(changed.iter().map(|it| (it.cell, it.digit, it.role == Role::Placed))),
        "{step:?}"
    );
    assert!(reasons.iter().all(|it| marks.get(it.cell).has(it.digit)), "{step:?}");
    assert!(step.placement().is_some() || !reasons.is_empty(), "{step:?}");
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn no_hint_removes_the_solution((puzzle, solution) in solved_puzzle(), techniques in techniques()) {
        let mut marks = PencilMarks::from(&puzzle);
        follow_hints(&mut marks, techniques);
        prop_assert!(allows(&marks, &solution));
    }

    #[test]
    fn hints_keep_every_solution(
        puzzle in strategies::solvable(26..40_usize),
        techniques in techniques(),
    ) {
        let mut marks = PencilMarks::from(&board(puzzle));
        follow_hints(&mut marks, techniques);
        for solution in reference::solutions(&puzzle, 20) {
            prop_assert!(allows(&marks, &board(solution)));
        }
    }

    #[test]
    fn steps_are_the_same_however_the_fuel_is_divided(
        (puzzle, _) in solved_puzzle(),
        techniques in techniques(),
        fuel in 1..5_u32,
    ) {
        let hints = puzzle.hints(&puzzle).unwrap().techniques(techniques);
        let mut paused = hints.clone();
        prop_assert!(hints.eq(iter::from_fn(|| finish(|| paused.step(fuel)))));
    }

    #[test]
    fn hints_on_any_marks_come_to_an_end(mut marks in any_marks(), techniques in techniques()) {
        if let Some(deduction) = marks.hint_with(techniques) {
            prop_assert!(deduction.to_string().contains(": "));
        }
        follow_hints(&mut marks, techniques);
    }

    #[test]
    fn a_board_gets_its_mistakes_and_then_the_way_to_the_solution(
        (puzzle, solution) in solved_puzzle(),
        entries in prop::collection::vec((0..81_usize, 0..=30_u8), 0..30),
        techniques in techniques(),
    ) {
        let mut player = puzzle.to_digits();
        for (cell, entry) in entries {
            player[cell] = if entry > 9 { solution.to_digits()[cell] } else { entry };
        }
        let player = board(player);

        let mut hints = puzzle.hints(&player).unwrap().techniques(techniques);
        let mut reached = puzzle;
        for (cell, digit) in player.iter().filter_map(|(cell, digit)| Some((cell, digit?))) {
            if solution.get(cell) == Some(digit) {
                reached.set(cell, digit);
            } else {
                prop_assert_eq!(hints.next(), Some(Hint::WrongDigit { cell, digit }));
            }
        }
        for hint in hints {
            prop_assert!(matches!(hint, Hint::Deduction(_) | Hint::Reveal { .. }), "{hint}");
            if let Some((cell, digit)) = hint.placement() {
                prop_assert_eq!(reached.get(cell), None);
                reached.set(cell, digit);
            }
        }
        prop_assert_eq!(reached, solution);
    }
}

#[test]
fn marks_full_of_loops_do_not_stall() {
    let pair = Candidates::ONE | Candidates::TWO;
    for filler in [pair, pair | Candidates::THREE] {
        let mut marks = PencilMarks::from([filler; 81]);
        marks.set(Cell::R5C5, pair);
        follow_hints(&mut marks, Techniques::ASSUMING_ONE_SOLUTION);
    }
}

#[test]
fn blank_and_finished_marks_have_no_hint() {
    let solution = Board::from_line(PUZZLE).unwrap().solve().unwrap();
    assert_eq!(PencilMarks::ALL.hint(), None);
    assert_eq!(PencilMarks::from(&solution).hint(), None);
    assert_eq!(PencilMarks::from([Candidates::empty(); 81]).hint(), None);
    assert_eq!(solution.hints(&solution).unwrap().next(), None);
}

#[test]
fn a_cell_is_revealed_where_no_technique_applies() {
    let puzzle = Board::from_line(BEYOND_THE_TECHNIQUES).unwrap();
    let hint = puzzle.hints(&puzzle).unwrap().next().unwrap();
    assert_eq!(hint, Hint::Reveal { cell: Cell::R8C7, digit: Digit::Nine });
    assert_eq!(hint.to_string(), "r8c7 is 9: no technique applies, so this is from the solution");
}

#[test]
fn a_game_needs_a_puzzle_with_one_solution() {
    assert_eq!(Board::EMPTY.hints(&Board::EMPTY).err(), Some(SolveError::Ambiguous));
}

#[test]
fn techniques_keep_their_bits() {
    let bits = [
        (Technique::LastCell, 0),
        (Technique::NakedSingle, 6),
        (Technique::Skyscraper, 16),
        (Technique::UniqueLoop, 23),
        (Technique::HiddenQuad, 26),
    ];
    for (technique, bit) in bits {
        assert_eq!(Techniques::of(technique).bits(), 1 << bit);
    }
    assert_eq!(
        Techniques::from_bits_retain(!0).members().collect::<Techniques>(),
        Techniques::all()
    );
    assert_eq!(
        format!("{:?}", Techniques::up_to(Rating::from_tenths(14))),
        "{LastCell, HiddenSingleInBox}"
    );
}
