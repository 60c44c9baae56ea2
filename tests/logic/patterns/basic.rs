//! Singles, intersections and subsets.

use sudokit::{Board, Hint, House::*, Technique::*};

use super::{found::Found, position::position};

#[test]
fn last_cell() {
    let puzzle = Board::from_line(
        b"5346789.2672195348198342567859761423426853791713924856961537284287419635345286179",
    )
    .unwrap();
    let Some(Hint::Deduction(deduction)) = puzzle.hints(&puzzle).unwrap().next() else {
        panic!("no deduction");
    };
    let found = Found::from(deduction).using(LastCell, "1.0").of(1, &[18], &[Box3]).placing(18, 1);
    found.saying("r1c8 is 1: it is the last cell to fill in box 3");
}

#[test]
fn hidden_singles() {
    let found = position().confine(5, Box6, &[47]).gives(HiddenSingleInBox, "1.2");
    let found = found.of(5, &[47], &[Box6]).placing(47, 5);
    found.saying("r4c7 is 5: it is the only place for 5 in box 6");

    let found = position().confine(5, Column7, &[47]).gives(HiddenSingleInLine, "1.5");
    let found = found.of(5, &[47], &[Column7]).placing(47, 5);
    found.saying("r4c7 is 5: it is the only place for 5 in column 7");
}

#[test]
fn naked_single() {
    let found = position().with(&[47], 5).gives(NakedSingle, "2.3").of(5, &[47], &[]);
    found.placing(47, 5).saying("r4c7 is 5: it is the only digit left for that cell");
}

#[test]
fn direct_pointing() {
    let marks = position().confine(5, Box1, &[11, 12]).confine(5, Box2, &[14, 25]);
    let found = marks.gives(DirectPointing, "1.7").of(5, &[11, 12], &[Box1, Row1, Box2]);
    found.placing(25, 5).saying(
        "r2c5 is 5: the 5 of box 1 must be in row 1, which leaves one place for 5 in box 2",
    );
}

#[test]
fn direct_claiming() {
    let marks = position().confine(5, Row1, &[11, 12]).confine(5, Row2, &[23, 25]);
    let found = marks.gives(DirectClaiming, "1.9").of(5, &[11, 12], &[Row1, Row2, Box1]);
    found.placing(25, 5).saying(
        "r2c5 is 5: the 5 of row 1 must be in box 1, which leaves one place for 5 in row 2",
    );
}

#[test]
fn direct_hidden_subsets() {
    let marks = position().confine(12, Row1, &[11, 14]).confine(3, Row1, &[11, 14, 17]);
    marks.gives(DirectHiddenPair, "2.0").of(12, &[11, 14], &[Row1]).placing(17, 3).saying(
        "r1c7 is 3: row 1 has room for 1 and 2 only in r1c1 and r1c4, which leaves one place for 3",
    );

    let marks = position().confine(123, Row1, &[11, 14, 15]).confine(4, Row1, &[15, 17]);
    let found = marks.gives(DirectHiddenTriple, "2.5").of(123, &[11, 14, 15], &[Row1]);
    found.placing(17, 4).because(
        "row 1 has room for 1, 2 and 3 only in r1c1, r1c4 and r1c5, which leaves one place for 4",
    );
}

#[test]
fn pointing() {
    let found = position().confine(5, Box1, &[12, 32]).gives(Pointing, "2.6");
    let found = found.of(5, &[12, 32], &[Box1, Column2]).removing(5, &[42, 52, 62, 72, 82, 92]);
    found.with_cover(&[Column2]).because("the 5 of box 1 must be in column 2");
}

#[test]
fn claiming() {
    let found = position().confine(5, Row1, &[11, 12, 13]).gives(Claiming, "2.8");
    let found = found.of(5, &[11, 12, 13], &[Row1, Box1]).removing(5, &[21, 22, 23, 31, 32, 33]);
    found.because("the 5 of row 1 must be in box 1");
}

#[test]
fn naked_subsets() {
    let found = position().with(&[11, 14], 12).gives(NakedPair, "3.0").of(12, &[11, 14], &[Row1]);
    let found = found.removing(12, &[12, 13, 15, 16, 17, 18, 19]);
    found.because("in row 1, r1c1 and r1c4 must hold 1 and 2 between them");

    let marks = position().with(&[11], 12).with(&[22], 23).with(&[33], 13);
    let found = marks.gives(NakedTriple, "3.6").of(123, &[11, 22, 33], &[Box1]);
    found.removing(123, &[12, 13, 21, 23, 31, 32]);

    let marks = position().with(&[19], 12).with(&[49], 234).with(&[59], 1234).with(&[99], 14);
    let found = marks.gives(NakedQuad, "5.0").of(1234, &[19, 49, 59, 99], &[Column9]);
    found.removing(1234, &[29, 39, 69, 79, 89]);
}

#[test]
fn hidden_subsets() {
    let found = position().confine(12, Row1, &[11, 14]).gives(HiddenPair, "3.4");
    let found = found.of(12, &[11, 14], &[Row1]).removing(3_456_789, &[11, 14]);
    found.because("row 1 has room for 1 and 2 only in r1c1 and r1c4");

    let found = position().confine(789, Box5, &[44, 55, 66]).gives(HiddenTriple, "4.0");
    found.of(789, &[44, 55, 66], &[Box5]).removing(123_456, &[44, 55, 66]);

    let found = position().confine(2468, Column1, &[11, 41, 51, 91]).gives(HiddenQuad, "5.4");
    found.of(2468, &[11, 41, 51, 91], &[Column1]).removing(13579, &[11, 41, 51, 91]);
}

#[test]
fn removals_name_only_what_each_cell_has() {
    let marks = position().confine(12, Row1, &[11, 14]).with(&[11], 123).with(&[14], 1245);
    let found = marks.gives(HiddenPair, "3.4").removing_each(&[(11, 3), (14, 45)]);
    found.saying(
        "r1c1 and r1c4 cannot be 3, 4 or 5: row 1 has room for 1 and 2 only in r1c1 and r1c4",
    );
}
