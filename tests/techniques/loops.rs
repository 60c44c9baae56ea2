//! Unique rectangles and loops.

use sudokit::{House::*, Technique::*, Techniques, UniquenessType::*};

use crate::position::{Position, position};

const RECTANGLE: &[usize] = &[11, 21, 14, 24];
const SWAP: &str = "r1c1, r1c4, r2c1 and r2c4 cannot hold only 1 and 2, which could then swap";

/// Marks with 1 and 2 in the cells of `ring`, and nowhere else.
fn only_loop(ring: &[usize]) -> Position {
    let everywhere = [Row1, Row2, Row3, Row4, Row5, Row6, Row7, Row8, Row9];
    everywhere.iter().fold(position(), |marks, &row| marks.confine(12, row, &[])).with(ring, 12)
}

#[test]
fn unique_rectangle_type_1() {
    let found = position().with(&[11, 21, 14], 12).gives(UniqueRectangle, "4.5");
    let found = found.of(12, RECTANGLE, &[]).with_pair(12).with_exits(OneExit, &[24], &[]);
    found.removing(12, &[24]).because(SWAP);
}

#[test]
fn a_rectangle_in_four_boxes_is_no_loop() {
    assert_eq!(position().with(&[11, 41, 14], 12).0.hint_with(Techniques::UNIQUE_RECTANGLE), None);
}

#[test]
fn unique_rectangle_type_2() {
    let found = only_loop(RECTANGLE).with(&[21, 24], 123).gives(UniqueRectangle, "4.5");
    let found = found.of(123, RECTANGLE, &[]).removing(3, &[22, 23, 25, 26, 27, 28, 29]);
    let found = found.with_pair(12).with_exits(OneExtraDigit, &[21, 24], &[]).with_key_digits(3);
    found.because(&format!("{SWAP}, so r2c1 or r2c4 is 3"));

    let found = only_loop(RECTANGLE).with(&[14, 21, 24], 123).gives(UniqueRectangle, "4.5");
    found.removing(3, &[25, 26]);
}

#[test]
fn unique_rectangle_type_3_with_a_naked_pair() {
    let marks = only_loop(RECTANGLE).with(&[21], 123).with(&[24], 124).with(&[27], 34);
    let found = marks.with(&[28, 29], 1_256_789).gives(UniqueRectangle, "4.6");
    let found = found.of(1234, &[11, 21, 14, 24, 27], &[Row2]).removing(34, &[22, 23, 25, 26]);
    let found = found.with_exits(NakedSubset, &[21, 24], &[27]).with_key_digits(34);
    found.because(&format!(
        "{SWAP}, so in row 2, r2c1 or r2c4 must hold 3 and 4 together with r2c7"
    ));
}

#[test]
fn unique_rectangle_type_3_with_a_hidden_pair() {
    let marks = only_loop(RECTANGLE).with(&[21], 1234).with(&[24], 1256).with(&[27], 1278);
    let found = marks.gives(UniqueRectangle, "4.5").of(12, &[11, 21, 14, 24, 27], &[Row2]);
    let found = found.with_exits(HiddenSubset, &[21, 24], &[27]).removing(78, &[27]);
    found.because(&format!("{SWAP}, so in row 2, 1 and 2 need r2c7 as well as r2c1 or r2c4"));
}

#[test]
fn unique_rectangle_type_4() {
    let marks = only_loop(RECTANGLE).with(&[21], 123).with(&[24], 124).with(&[27, 28], 256_789);
    let found = marks.gives(UniqueRectangle, "4.5").of(12, RECTANGLE, &[Row2]);
    let found = found.with_exits(LockedDigit, &[21, 24], &[]).with_key_digits(1);
    found.removing(2, &[21, 24]).because(&format!("{SWAP}, and the 1 of row 2 is in r2c1 or r2c4"));
}

#[test]
fn unique_loops_rate_by_their_length() {
    let rings: [(&[usize], &str); 4] = [
        (&[11, 21, 24, 34, 37, 17], "4.6"),
        (&[11, 12, 41, 43, 72, 73], "4.6"),
        (&[11, 21, 14, 25, 44, 55, 47, 57], "4.7"),
        (&[11, 21, 14, 25, 44, 55, 47, 58, 77, 78], "5.0"),
    ];
    for (ring, rating) in rings {
        let marks = only_loop(ring).with(&[11], 129);
        marks.gives(UniqueLoop, rating).of(12, ring, &[]).removing(12, &[11]);
        assert_eq!(marks.0.hint_with(Techniques::UNIQUE_RECTANGLE), None);
    }
}
