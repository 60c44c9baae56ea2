//! Wings, and aligned exclusions, which also have a pivot.

use sudokit::{House::Row9, Role::*, Technique::*};

use super::position::position;

#[test]
fn xy_wing() {
    let found = position().with(&[11], 12).with(&[15], 13).with(&[51], 23).gives(XyWing, "4.2");
    let found = found.of(123, &[11, 15, 51], &[]).with_pivot(&[11], &[15, 51]);
    let found = found.with_key_digits(3).removing(3, &[55]);
    found.saying("r5c5 cannot be 3: r1c1 is 1 or 2, which puts 3 in r1c5 or r5c1");
}

#[test]
fn xyz_wing() {
    let found = position().with(&[11], 123).with(&[15], 13).with(&[22], 23).gives(XyzWing, "4.4");
    let found = found.of(123, &[11, 15, 22], &[]).with_pivot(&[11], &[15, 22]);
    let found = found.with_key_digits(3).removing(3, &[12, 13]);
    found.because("r1c1 is 3, or else it is 1 or 2, which puts 3 in r1c5 or r2c2");
}

#[test]
fn w_wing() {
    let twins = position().with(&[11, 55], 12);
    let found = twins.confine(1, Row9, &[91, 95]).gives(WWing, "4.4").with_ends(&[11, 55]);
    let found =
        found.showing(On, &[(11, 1), (55, 2), (95, 1)]).showing(Off, &[(11, 2), (55, 1), (91, 1)]);
    found.removing(2, &[15, 51]).because(
        "r1c1 and r5c5 have only 1 and 2, and cannot both be 1, since row 9 needs that in r9c1 or r9c5; \
         therefore r1c1 or r5c5 is 2",
    );
    twins.confine(1, Row9, &[91, 96]).lacks(WWing);
}

#[test]
fn wxyz_wing_rates_by_its_fullest_cell() {
    let marks = position().with(&[14], 24).with(&[17], 34).with(&[22], 14);
    for (fullest, rating) in [(1234, "5.5"), (123, "5.6")] {
        let found = marks.with(&[11], fullest).gives(WxyzWing, rating);
        let found = found.of(1234, &[11, 14, 17, 22], &[]).with_pivot(&[22], &[11, 14, 17]);
        found.with_key_digits(4).removing(4, &[12, 13]).because(
            "r2c2 is 4, or else it is 1, and takes that from r1c1, r1c4 and r1c7, \
                 which must then hold 2, 3 and 4",
        );
    }
}

#[test]
fn wxyz_wing_whose_pivot_sees_every_place_of_both_its_digits() {
    let marks = position().with(&[11, 12], 1234).with(&[17], 34).with(&[22], 12);
    let found = marks.gives(WxyzWing, "5.5").with_pivot(&[22], &[11, 12, 17]);
    let in_box = [21, 23, 31, 32, 33].map(|name| (name, 12));
    let in_row = [14, 15, 16, 18, 19].map(|name| (name, 34));
    found
        .with_key_digits(1234)
        .removing_each(&[&in_box[..], &in_row, &[(13, 1234)]].concat())
        .because(
            "r2c2 is 1 or 2, and takes that digit from r1c1, r1c2 and r1c7, \
             which must then hold all the rest of 1, 2, 3 and 4",
        );
}

#[test]
fn vwxyz_wing_rates_by_its_fullest_cell() {
    let marks = position().with(&[14], 235).with(&[15], 345).with(&[17], 245).with(&[22], 15);
    for (fullest, rating) in [(12345, "6.2"), (1234, "6.3"), (123, "6.4")] {
        let found = marks.with(&[11], fullest).gives(VwxyzWing, rating);
        found.with_pivot(&[22], &[11, 14, 15, 17]).with_key_digits(5).removing(5, &[12, 13]);
    }
}

#[test]
fn aligned_pair_exclusion() {
    let marks = position().with(&[11], 129).with(&[12], 345).with(&[15], 13).with(&[17], 15);
    let found = marks.with(&[23], 14).gives(AlignedPairExclusion, "6.2");
    found.with_pivot(&[11, 12], &[15, 17, 23]).removing(1, &[11]).because(
        "otherwise, every way to fill r1c1 and r1c2 would repeat a digit in a house, \
         or leave no candidate in r1c5, r1c7 or r2c3",
    );
}

#[test]
fn aligned_triple_exclusion() {
    let marks = position().with(&[11], 1789).with(&[12], 23).with(&[13], 24);
    let marks = marks.with(&[15], 123).with(&[17], 134).with(&[21], 124);
    let found = marks.gives(AlignedTripleExclusion, "7.5");
    found.with_pivot(&[11, 12, 13], &[15, 17, 21]).removing(1, &[11]);
}
