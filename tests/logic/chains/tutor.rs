//! Every step in a position, and the step at one cell.

use sudokit::{Cell, Deduction, Explainer, Obstacle, Technique, Techniques};

use super::{
    argument::{check, claims},
    on_scale, position_needing,
    positions::nested,
    puzzle_rated,
};

#[test]
fn the_list_holds_the_easiest_step_at_each_cell() {
    let mut explainer = Explainer::boxed();
    for (rating, technique) in [("7.3", Technique::Pointing), ("7.8", Technique::XCycle)] {
        let marks = position_needing(technique, &puzzle_rated(rating));
        let mut steps = on_scale(&marks, &mut explainer);
        let listed: Vec<Deduction> = steps.by_ref().collect();
        assert_eq!((steps.next(), steps.obstacle()), (None, Some(Obstacle::EasierStepExists)));
        assert_eq!(listed.last().unwrap().technique(), Technique::DynamicChains);
        for step in &listed {
            check(step, &marks);
        }
        for cell in Cell::ALL {
            let first = listed.iter().find(|it| claims(it).iter().any(|claim| claim.cell == cell));
            if first.is_some() || marks.get(cell).len() == 1 {
                assert_eq!(on_scale(&marks, &mut explainer).at(cell).next().as_ref(), first);
            }
        }
    }
}

#[test]
fn a_nested_family_is_listed_only_if_nothing_easier_applies() {
    let marks = nested(Technique::DynamicChainsWithPatterns);
    let listed: Vec<Deduction> = on_scale(&marks, &mut Explainer::boxed()).collect();
    for step in &listed {
        check(step, &marks);
        assert_eq!(step.technique(), Technique::DynamicChainsWithPatterns);
    }
    assert!(listed.len() > 1 && listed.is_sorted_by_key(Deduction::rating), "{listed:?}");
}

#[test]
fn chains_with_no_explainer_are_not_passed_over_in_silence() {
    let marks = position_needing(Technique::Nishio, &puzzle_rated("7.7"));
    let mut steps = marks.deductions().techniques(Techniques::RATED);
    assert_eq!((steps.next(), steps.obstacle()), (None, Some(Obstacle::NeedsExplainer)));

    let mut steps = marks.deductions().techniques(Techniques::GRADED);
    assert_eq!((steps.next(), steps.obstacle()), (None, None));
}
