//! X-wing, swordfish and jellyfish.

use sudokit::{House::*, Role::*, Technique::*};

use super::position::position;

#[test]
fn x_wing() {
    let marks = position().confine(5, Row1, &[11, 14]).confine(5, Row4, &[41, 44]);
    let found = marks.gives(XWing, "3.2").of(5, &[11, 14, 41, 44], &[Row1, Row4, Column1, Column4]);
    found
        .with_cover(&[Column1, Column4])
        .removing(5, &[21, 24, 31, 34, 51, 54, 61, 64, 71, 74, 81, 84, 91, 94])
        .because("the 5s of row 1 and row 4 must be those of column 1 and column 4");
}

#[test]
fn swordfish() {
    let marks = position().confine(5, Column1, &[11, 41]).confine(5, Column4, &[44, 74]);
    let found = marks.confine(5, Column7, &[17, 77]).gives(Swordfish, "3.8");
    found
        .of(5, &[11, 41, 44, 74, 17, 77], &[Column1, Column4, Column7, Row1, Row4, Row7])
        .removing(5, &[12, 13, 15, 16, 18, 19, 42, 43, 45, 46, 48, 49, 72, 73, 75, 76, 78, 79]);
}

#[test]
fn jellyfish_with_the_most_removals_of_any_step() {
    let marks = position().confine(5, Row1, &[11, 14]).confine(5, Row2, &[24, 27]);
    let marks = marks.confine(5, Row4, &[47, 42]).confine(5, Row7, &[72, 71]);
    let houses = [Row1, Row2, Row4, Row7, Column1, Column2, Column4, Column7];
    let targets = [30, 50, 60, 80, 90].map(|row| [row + 1, row + 2, row + 4, row + 7]);
    let found = marks.gives(Jellyfish, "5.2").of(5, &[11, 14, 24, 27, 47, 42, 72, 71], &houses);
    found.removing(5, targets.as_flattened());
}

#[test]
fn finned_x_wing() {
    let base = position().confine(5, Row4, &[41, 44]);
    let found = base.confine(5, Row1, &[11, 14, 15]).gives(FinnedXWing, "4.3");
    let found =
        found.showing(Fin, &[(15, 5)]).showing(Pattern, &[(11, 5), (14, 5), (41, 5), (44, 5)]);
    found.removing(5, &[24, 34]).because(
        "either the fin, r1c5, is 5, or the 5s of row 1 and row 4 must be those of column 1 and column 4",
    );

    let sashimi = base.confine(5, Row1, &[11, 15, 16]).gives(FinnedXWing, "4.3");
    sashimi.showing(Fin, &[(15, 5), (16, 5)]).removing(5, &[24, 34]);
    base.confine(5, Row1, &[11, 14, 15, 17]).lacks(FinnedXWing);
}

#[test]
fn finned_swordfish_and_jellyfish() {
    let two = position().confine(5, Column4, &[44, 74]).confine(5, Column7, &[17, 77]);
    for (base, technique, rating) in [
        (two, FinnedSwordfish, "5.4"),
        (two.confine(5, Column5, &[25, 75]), FinnedJellyfish, "5.8"),
    ] {
        let found = base.confine(5, Column1, &[11, 41, 51]).gives(technique, rating);
        found.showing(Fin, &[(51, 5)]).removing(5, &[42, 43]);
        base.confine(5, Column1, &[11, 41, 51, 81]).lacks(technique);
    }
}
