//! Two and three strong links on one digit.

use sudokit::{House::*, Role::On, Technique::*};

use super::position::position;

#[test]
fn skyscraper() {
    let marks = position().confine(5, Row1, &[11, 14]).confine(5, Row4, &[41, 45]);
    let found = marks.gives(Skyscraper, "4.0").of(5, &[11, 14, 41, 45], &[Row1, Row4, Column1]);
    found.with_cover(&[Column1]).with_ends(&[14, 45]).removing(5, &[25, 35, 54, 64]).saying(
        "r2c5, r3c5, r5c4 and r6c4 cannot be 5: \
         row 1 and row 4 cannot both have their 5 in column 1, so r1c4 or r4c5 is 5",
    );
}

#[test]
fn two_string_kite() {
    let marks = position().confine(5, Row1, &[12, 17]).confine(5, Column1, &[21, 71]);
    let found = marks.gives(TwoStringKite, "4.1").of(5, &[12, 17, 21, 71], &[Row1, Column1, Box1]);
    found.with_ends(&[17, 71]).removing(5, &[77]);
}

#[test]
fn turbot_crane() {
    let marks = position().confine(5, Box1, &[11, 22]).confine(5, Row7, &[71, 77]);
    let found = marks.gives(TurbotCrane, "4.2").of(5, &[11, 22, 71, 77], &[Row7, Box1, Column1]);
    found.removing(5, &[27]);
}

#[test]
fn empty_rectangle() {
    let marks = position().confine(5, Box1, &[11, 21, 31, 22, 23]).confine(5, Row7, &[71, 77]);
    for technique in [EmptyRectangle, GroupedStrongLinks] {
        let found = marks.gives(technique, "4.3");
        let found = found.of(5, &[11, 21, 31, 22, 23, 71, 77], &[Row7, Box1, Column1]);
        let found = found.showing(On, &[(22, 5), (23, 5), (71, 5)]).with_ends(&[22, 23, 77]);
        found.removing(5, &[27]).because(
            "row 7 and box 1 cannot both have their 5 in column 1, so r2c2, r2c3 or r7c7 is 5",
        );
    }
    assert_eq!(marks.0.hint().unwrap().technique(), EmptyRectangle);
    marks.with(&[12], 345).lacks(EmptyRectangle);
}

#[test]
fn three_links_in_rows() {
    let marks = position().confine(5, Row1, &[11, 14]).confine(5, Row4, &[44, 47]);
    let found = marks.confine(5, Row7, &[77, 72]).gives(ThreeStrongLinks, "5.4");
    let found = found.of(5, &[11, 14, 44, 47, 77, 72], &[Row1, Row4, Row7, Column4, Column7]);
    let found = found.with_cover(&[Column4, Column7]).with_ends(&[11, 72]);
    found.removing(5, &[22, 32, 81, 91]).because(
        "if r1c1 is not 5, then the 5 of row 1 is in r1c4, so the 5 of row 4 is in r4c7, \
         so the 5 of row 7 is in r7c2; therefore r1c1 or r7c2 is 5",
    );
}

#[test]
fn three_links_with_a_box() {
    let marks = position().confine(5, Row1, &[11, 14]).confine(5, Box5, &[44, 55]);
    let found = marks.confine(5, Row7, &[75, 72]).gives(ThreeStrongLinks, "5.5");
    found.with_cover(&[Column4, Column5]).with_ends(&[11, 72]).removing(5, &[22, 32, 81, 91]);
}

#[test]
fn three_links_in_rows_and_a_column() {
    let marks = position().confine(5, Row1, &[11, 14]).confine(5, Column5, &[25, 75]);
    let found = marks.confine(5, Row8, &[86, 82]).gives(ThreeStrongLinks, "5.6");
    found.with_cover(&[Box2, Box8]).with_ends(&[11, 82]).removing(5, &[22, 32, 71, 91]);
}

#[test]
fn three_links_with_a_group() {
    let marks = position().confine(5, Row1, &[11, 14]).confine(5, Row4, &[44, 47]);
    let found = marks.confine(5, Row7, &[77, 72, 73]).gives(ThreeStrongLinks, "5.7");
    found.with_ends(&[11, 72, 73]).removing(5, &[81, 91]);
}
