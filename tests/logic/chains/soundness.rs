//! No step loses a solution, and every chain is a complete argument.

use proptest::{prelude::*, sample::select};
use sudokit::{Board, Candidates, Cell, Deduction, Explainer, PencilMarks, Techniques};

use super::{
    argument::{check, claims},
    on_scale, rated,
};
use crate::support::{
    reference::{self, Digits},
    seeded,
    strategies::{shuffle, solved},
};

fn keeps(solution: &Digits, step: &Deduction) -> bool {
    let claims = claims(step);
    let is_true =
        |it: &sudokit::Statement| (solution[it.cell.index()] == it.digit.get()) == it.is_on;
    !claims.is_empty() && claims.iter().all(is_true)
}

/// Sets of digits, each of which is in a set about one time in four.
fn sparse_masks() -> impl Strategy<Value = [u16; 81]> {
    proptest::array::uniform((0..512_u16, 0..512_u16).prop_map(|(a, b)| a & b))
}

fn marks(masks: [u16; 81]) -> PencilMarks {
    masks.map(Candidates::from_bits_truncate).into()
}

proptest! {
    #![proptest_config(seeded(48))]

    #[test]
    fn hints_lead_to_the_solution(puzzle in select(rated()), shuffle in shuffle(), techniques in select(vec![Techniques::RATED, Techniques::all()])) {
        let digits = shuffle.apply(&reference::digits(&puzzle.0.to_string()));
        let solution = reference::solutions(&digits, 1)[0];
        let mut marks = PencilMarks::from(&Board::from_digits(digits).unwrap());
        let mut explainer = Explainer::boxed();
        while let Some(step) = marks.deductions().techniques(techniques).with(&mut explainer).next() {
            prop_assert!(keeps(&solution, &step), "{step:?}");
            check(&step, &marks);
            let before = marks;
            marks.apply(&step);
            prop_assert_ne!(marks, before);
        }
        prop_assert_eq!(marks.to_board(), Board::from_digits(solution).unwrap());
    }

    #[test]
    fn every_step_keeps_any_solution(solution in solved(), extras in sparse_masks()) {
        let marks = marks(Cell::ALL.map(|it| extras[it.index()] | 1 << (solution[it.index()] - 1)));
        let mut explainer = Explainer::boxed();
        for cell in Cell::ALL.into_iter().step_by(4) {
            if let Some(step) = on_scale(&marks, &mut explainer).at(cell).next() {
                prop_assert!(keeps(&solution, &step), "{step:?}");
                check(&step, &marks);
            }
        }
    }

    #[test]
    fn hints_on_any_marks_come_to_an_end(a in sparse_masks(), b in sparse_masks()) {
        let mut marks = marks(std::array::from_fn(|cell| a[cell] | b[cell]));
        let mut explainer = Explainer::boxed();
        while let Some(step) = on_scale(&marks, &mut explainer).next() {
            let before = marks;
            marks.apply(&step);
            prop_assert_ne!(marks, before, "{}", step);
        }
    }
}
