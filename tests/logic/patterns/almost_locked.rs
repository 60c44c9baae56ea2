//! Almost locked sets, and Sue de Coq.

use sudokit::{Role::*, Technique::*};

use super::position::position;

#[test]
fn als_xz() {
    let first = position().with(&[11], 123).with(&[12], 23);
    let marks = first.with(&[51], 14).with(&[55], 34);
    let found = marks.gives(AlsXz, "7.5").showing(FirstSet, &[(11, 123), (12, 23)]);
    found.showing(SecondSet, &[(51, 14), (55, 34)]).removing(3, &[15]).because(
        "the set of r1c1 and r1c2 (1, 2 and 3) uses all but one of its digits, as does the set of r5c1 and \
         r5c5 (1, 3 and 4); they cannot both hold 1, so one of them must hold 3",
    );
    marks.with(&[12], 123).lacks(AlsXz);
}

#[test]
fn als_xz_with_two_links() {
    let marks = position().with(&[11], 13).with(&[15], 23).with(&[41], 14).with(&[45], 24);
    let step = marks.0.deductions().techniques(AlsXz.into()).next().unwrap();
    let lost: Vec<_> = step.removals().map(|(_, digits)| digits.len()).collect();
    // Each of the four lines loses its own digit from seven cells.
    assert_eq!(lost, [1; 28]);
    assert!(step.to_string().ends_with("so each holds one of those and all of its other digits"));
}

#[test]
fn als_xy_wing() {
    let wings = position().with(&[15], 134).with(&[17], 14).with(&[51], 23);
    let found = wings.with(&[11], 12).gives(AlsXyWing, "8.0").showing(Pattern, &[(11, 12)]);
    found.removing(3, &[55]).because(
        "r1c1 (1 and 2) uses all but one of its digits, so it holds 1 or 2; that takes 1 from the set of \
         r1c5 and r1c7 (1, 3 and 4) or 2 from r5c1 (2 and 3), and whichever loses a digit must hold 3",
    );
    wings.with(&[11], 15).lacks(AlsXyWing);
}

#[test]
fn sue_de_coq() {
    let core = position().with(&[11, 12], 1234).with(&[15], 12);
    let found = core.with(&[22], 34).gives(SueDeCoq, "6.6");
    let found = found.showing(FirstSet, &[(15, 12)]).showing(SecondSet, &[(22, 34)]);
    let in_row = [14, 16, 17, 18, 19].map(|name| (name, 12));
    let in_box = [21, 23, 31, 32, 33].map(|name| (name, 34));
    found.removing_each(&[&in_row[..], &in_box, &[(13, 1234)]].concat()).because(
        "r1c1 and r1c2 lie in both row 1 and box 1, and with r1c5 and r2c2 they have only just enough \
         digits to fill them, so they hold the 1 and 2 of row 1, and the 3 and 4 of box 1",
    );
    core.with(&[22], 23).lacks(SueDeCoq);
}
