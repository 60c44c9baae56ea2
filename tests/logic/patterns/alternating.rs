//! Remote pairs, XY-chains and alternating chains.

use sudokit::{ChainKind, House::*, Role::*, Technique::*};

use super::{cell, cells, digits, position::position};
use crate::chains::argument::check;

#[test]
fn remote_pair() {
    let three = position().with(&[11, 14, 44], 12);
    let found = three.with(&[47], 12).gives(RemotePair, "4.4").with_ends(&[11, 47]);
    found.removing(12, &[17, 41]).because(
        "r1c1, r1c4, r4c4 and r4c7 have only 1 and 2, and each sees the next, \
         so they take turns, and r1c1 and r4c7 hold one of each",
    );
    let winding = position().with(&[11, 51, 55, 35], 12).gives(RemotePair, "4.4");
    winding.because(
        "r1c1, r5c1, r5c5 and r3c5 have only 1 and 2, and each sees the next, \
         so they take turns, and r1c1 and r3c5 hold one of each",
    );
    three.with(&[47], 13).lacks(RemotePair);
}

#[test]
fn xy_chain() {
    let three = position().with(&[11], 12).with(&[14], 23).with(&[44], 34);
    let found = three.with(&[47], 14).gives(XyChain, "6.5").with_ends(&[11, 47]);
    let found = found.showing(On, &[(11, 2), (14, 3), (44, 4), (47, 1)]);
    found.removing(1, &[17, 41]).because(
        "if r1c1 is not 1, then r1c1 is 2, so r1c4 is 3, so r4c4 is 4, so r4c7 is 1; therefore r1c1 or r4c7 is 1",
    );
    three.with(&[47], 15).lacks(XyChain);
}

#[test]
fn a_chain_may_end_in_two_digits() {
    let first = position().confine(1, Column1, &[11, 51]).confine(2, Row5, &[51, 57]);
    let marks = first.confine(3, Column7, &[17, 57]);
    let found = marks.gives(AlternatingChain, "7.0").removing_each(&[(11, 3), (17, 1)]);
    found.because(
        "if r1c1 is not 1, then the 1 of column 1 is in r5c1, so the 2 of row 5 is in r5c7, \
         so the 3 of column 7 is in r1c7; therefore r1c1 is 1, or r1c7 is 3",
    );
    check(&marks.0.hint_with(AlternatingChain.into()).unwrap(), &marks.0);
    first.confine(3, Column7, &[17, 57, 97]).lacks(AlternatingChain);
}

#[test]
fn a_chain_may_have_groups() {
    let marks = position().confine(5, Row1, &[11, 14, 15]).with(&[26], 56);
    let marks = marks.with(&[29], 67).with(&[59], 57).0;
    let step = marks.deductions().techniques(AlternatingChain.into()).at(cell(51)).next().unwrap();
    assert!(step.nodes().any(|node| node.cells == cells(&[14, 15])));
    assert!(step.removals().eq([(cell(51), digits(5))]));
    check(&step, &marks);
}

#[test]
fn a_loop_removes_at_every_joint() {
    let marks = position().with(&[11, 14], 12).confine(1, Row4, &[41, 44]).0;
    let step = marks.deductions().techniques(AlternatingChain.into()).last().unwrap();
    assert_eq!((step.chain_kind(), step.nodes().len()), (Some(ChainKind::Cycle), 6));
    check(&step, &marks);
}
