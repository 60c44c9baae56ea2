//! Every step in a position, and the step at one cell.

use sudokit::{Cell, Explainer, Technique};

use crate::{
    argument::{check, claims},
    position_needing,
    positions::nested,
    puzzle_rated,
};

#[test]
fn the_list_starts_with_the_hint_and_holds_the_hint_at_each_cell() {
    let mut explainer = Explainer::new();
    for (rating, technique) in [("7.3", Technique::Pointing), ("7.8", Technique::XCycle)] {
        let marks = position_needing(technique, &puzzle_rated(rating));
        let (mut hints, mut listed) = (explainer.all_hints(&marks), Vec::new());
        while let Some(step) = hints.next_hint().unwrap() {
            check(&step, &marks);
            listed.push((step.technique(), format!("{step:?}"), claims(&step)));
        }
        assert!(hints.next_hint().unwrap().is_none());
        assert_eq!(listed[0].1, format!("{:?}", explainer.hint(&marks).unwrap()));
        assert_eq!(listed.last().unwrap().0, Technique::DynamicChains);

        for cell in Cell::ALL {
            let first = listed.iter().find(|it| it.2.iter().any(|claim| claim.cell == cell));
            if let Some((_, expected, _)) = first {
                assert_eq!(&format!("{:?}", explainer.hint_at(&marks, cell).unwrap()), expected);
            }
        }
        assert!(marks.to_board().filled().iter().all(|it| explainer.hint_at(&marks, it).is_none()));
    }
}

#[test]
fn a_nested_family_is_listed_only_if_nothing_easier_applies() {
    let (mut explainer, marks) = (Explainer::new(), nested(Technique::DynamicChainsWithPatterns));
    let (mut hints, mut ratings) = (explainer.all_hints(&marks), Vec::new());
    while let Some(step) = hints.next_hint().unwrap() {
        check(&step, &marks);
        assert_eq!(step.technique(), Technique::DynamicChainsWithPatterns);
        ratings.push(step.rating());
    }
    assert!(ratings.len() > 1 && ratings.is_sorted(), "{ratings:?}");
}
