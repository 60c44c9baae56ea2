//! Simple colouring.

use sudokit::{House::*, Role::*, Technique::SimpleColouring};

use super::position::{Position, position};

fn corner() -> Position {
    position().confine(5, Row1, &[11, 14]).confine(5, Column4, &[14, 44])
}

#[test]
fn a_cell_that_sees_both_colours() {
    let found = corner().confine(5, Box5, &[44, 55]).gives(SimpleColouring, "5.4");
    let found =
        found.showing(FirstSet, &[(11, 5), (44, 5)]).showing(SecondSet, &[(14, 5), (55, 5)]);
    found.removing(5, &[51]).because(
        "the houses with two places for 5 put it in all of r1c1 and r4c4, or else in all of r1c4 \
         and r5c5, and a cell that sees both sets loses it either way",
    );
    corner().lacks(SimpleColouring);
}

#[test]
fn a_colour_that_sees_itself() {
    let marks = corner().confine(5, Row4, &[42, 44]).confine(5, Column2, &[22, 42]);
    marks.gives(SimpleColouring, "5.4").removing(5, &[11, 22, 44]).because(
        "the houses with two places for 5 put it in all of those or in none, and r1c1 and r2c2 see \
         each other",
    );
}
