//! A position for each technique of chains.
//!
//! Up to dynamic chains, the marks hold the chain and nothing else. A cell is written as its row and
//! column, so 47 is r4c7, and a set of digits as a number.

use sudokit::{
    Candidates, Cause, Cell, Digit, Explainer,
    House::{self, *},
    Link, PencilMarks,
    Technique::{self, *},
};

use super::{argument::check, links, on_scale};

fn cell(name: usize) -> Cell {
    Cell::new(name / 10 - 1, name % 10 - 1).unwrap()
}

fn digits(number: u32) -> Candidates {
    number.to_string().bytes().map(|byte| Digit::new(byte - b'0').unwrap()).collect()
}

/// Marks in which some cells have only the given digits, and some houses only the given places for 1.
fn marks(cells: &[(usize, u32)], ones: &[(House, &[usize])]) -> PencilMarks {
    let mut marks = PencilMarks::ALL;
    for &(name, number) in cells {
        marks.set(cell(name), digits(number));
    }
    for &(house, places) in ones {
        let others = house.cells() - places.iter().map(|&name| cell(name)).collect();
        others.iter().for_each(|other| marks.remove(other, Digit::One));
    }
    marks
}

/// The rating and sentence of the best step that uses `technique`, and its links.
#[track_caller]
fn best(technique: Technique, marks: &PencilMarks) -> (String, Vec<String>) {
    let step = marks.deductions().techniques(technique.into()).with(&mut Explainer::boxed()).next();
    let step = step.expect("the chain is found");
    assert_eq!(step.technique(), technique);
    check(&step, marks);
    (format!("{} {step}", step.rating()), links(&step, marks).iter().map(Link::to_string).collect())
}

#[test]
fn x_cycle() {
    let ones: [(_, &[_]); _] = [(Row1, &[11, 14]), (Row4, &[44, 47]), (Row7, &[71, 77])];
    let mut marks = marks(&[], &ones);
    for row in [2, 3, 5, 6, 8, 9] {
        for column in [4, 7] {
            marks.remove(cell(row * 10 + column), Digit::One);
        }
    }
    assert_eq!(
        best(XCycle, &marks).0,
        "6.5 r2c1, r3c1, r5c1, r6c1, r8c1 and r9c1 cannot be 1: if r4c4 is not 1, then the 1 of \
         row 4 is in r4c7, so the 1 of row 7 is in r7c1, so the 1 of row 1 is in r1c4; if instead \
         r4c4 is 1, then r1c1 is 1, and so on backwards round the loop; either way, those candidates go"
    );
}

#[test]
fn x_chain() {
    let (sentence, links) = best(XChain, &marks(&[], &[(Row1, &[11, 14]), (Row4, &[41, 45])]));
    assert_eq!(
        sentence,
        "6.6 r2c5 cannot be 1: if r1c4 is not 1, then the 1 of row 1 is in r1c1, \
         so the 1 of row 4 is in r4c5; therefore r1c4 or r4c5 is 1"
    );
    assert_eq!(
        links,
        [
            "suppose that r1c4 is not 1",
            "r1c1 is 1, the last place in row 1, since r1c4 is not 1",
            "r4c1 is not 1, since r1c1 is 1",
            "r4c5 is 1, the last place in row 4, since r4c1 is not 1",
            "r2c5 is not 1, since r4c5 is 1",
            "suppose that r1c4 is 1",
            "r2c5 is not 1, since r1c4 is 1",
        ]
    );
}

#[test]
fn y_cycle() {
    let marks = marks(&[(11, 12), (14, 23), (44, 34), (41, 14)], &[]);
    let (sentence, links) = best(YCycle, &marks);
    assert!(sentence.starts_with("6.6 28 candidates go: if "), "{sentence}");
    // Both ways round the loop come to the same removal.
    assert_eq!(links.iter().filter(|link| link.starts_with("r9c1 is not 1, since")).count(), 2);
}

#[test]
fn mixed_cycle() {
    let (sentence, links) = best(MixedCycle, &marks(&[(11, 12), (14, 12)], &[(Row4, &[41, 44])]));
    assert!(sentence.starts_with("7.0 ") && sentence.ends_with("candidates go"), "{sentence}");
    assert_eq!(links.iter().filter(|link| link.starts_with("suppose")).count(), 2);
}

#[test]
fn mixed_chain() {
    let marks = marks(&[(11, 12), (25, 12)], &[(Row4, &[41, 45])]);
    assert_eq!(
        best(MixedChain, &marks).0,
        "7.1 r1c4 cannot be 2: if r2c5 is not 2, then r2c5 is 1, so the 1 of row 4 is in r4c1, \
         so r1c1 is 2; therefore r1c1 or r2c5 is 2"
    );
}

#[test]
fn nishio() {
    // A finned X-wing: r2c4 takes both the corner and the fin from row 1.
    let marks = marks(&[], &[(Row1, &[11, 14, 15]), (Row4, &[41, 44])]);
    assert_eq!(
        best(Nishio, &marks).0,
        "7.6 r2c4 cannot be 1: otherwise, chains through 6 candidates show that r4c1 both is and is not 1"
    );
}

#[test]
fn multiple_chains_from_a_cell() {
    // An XYZ-wing.
    let marks = marks(&[(11, 123), (15, 13), (22, 23)], &[]);
    assert_eq!(
        best(MultipleChains, &marks).0,
        "8.2 r1c2 cannot be 3: whether r1c1 is 1, 2 or 3, a chain leads to that"
    );
}

#[test]
fn multiple_chains_from_a_house() {
    let marks = marks(&[], &[(Row1, &[11, 14, 15]), (Row4, &[41, 44])]);
    assert_eq!(
        best(MultipleChains, &marks).0,
        "8.1 r2c4 cannot be 1: whether the 1 of row 1 is in r1c1, r1c4 or r1c5, a chain leads to that"
    );
}

#[test]
fn dynamic_chains() {
    // A naked quad, whose cells fall one by one only if earlier removals count.
    let marks = marks(&[(11, 12), (14, 123), (17, 1234), (18, 1234)], &[]);
    assert_eq!(
        best(DynamicChains, &marks).0,
        "9.0 r1c2 cannot be 1: otherwise, chains through 14 candidates show that r1c8 both is and is not 4"
    );
}

/// Marks with one solution, in which `technique` is the easiest that applies.
pub fn nested(technique: Technique) -> PencilMarks {
    let lines = include_str!("../../data/nested.txt").lines().skip(1);
    let mut positions = lines.map(|line| line.split_once(' ').unwrap());
    positions.find(|(_, name)| name.parse() == Ok(technique)).unwrap().0.parse().unwrap()
}

#[test]
fn nested_chains_say_what_they_rest_on() {
    let mut explainer = Explainer::boxed();
    for (technique, inside, wording) in [
        (DynamicChainsWithPatterns, Pointing..=HiddenPair, "by a pattern"),
        (NestedChains, XCycle..=MixedChain, "by an inner chain"),
        (NestedMultipleChains, MultipleChains..=MultipleChains, "by an inner chain"),
        (NestedDynamicChains, DynamicChains..=DynamicChains, "by an inner chain"),
    ] {
        let marks = nested(technique);
        let step = on_scale(&marks, &mut explainer).next().unwrap();
        assert_eq!(step.technique(), technique);
        check(&step, &marks);
        let link = explainer.links(&marks, &step).find(|link| {
            matches!(link.cause(), Cause::Pattern(it) | Cause::InnerChain(it) if inside.contains(&it))
        });
        assert!(link.unwrap().to_string().contains(wording));
    }
}
