//! The exact deduction of each technique, on marks that hold its pattern and little else.
//!
//! A cell is written as its row and column, so 47 is r4c7, and a set of digits as a number.

use sudokit::{
    Board, Candidates, Cell, CellSet, Deduction, Digit, Hint,
    House::{self, *},
    PencilMarks,
    Technique::{self, *},
    Techniques,
};

fn cell(name: usize) -> Cell {
    Cell::new(name / 10 - 1, name % 10 - 1).unwrap()
}

fn cells(names: &[usize]) -> CellSet {
    names.iter().map(|&name| cell(name)).collect()
}

fn digits(number: u32) -> Candidates {
    number.to_string().bytes().map(|byte| Digit::new(byte - b'0').unwrap()).collect()
}

struct Pattern(PencilMarks);

fn pattern() -> Pattern {
    Pattern(PencilMarks::ALL)
}

impl Pattern {
    /// Gives each of the cells exactly these candidates.
    fn with(mut self, names: &[usize], candidates: u32) -> Self {
        cells(names).iter().for_each(|cell| self.0.set(cell, digits(candidates)));
        self
    }

    /// Takes the digits out of all the other cells of `house`.
    fn confine(mut self, confined: u32, house: House, names: &[usize]) -> Self {
        for cell in house.cells() - cells(names) {
            self.0.set(cell, self.0.get(cell) - digits(confined));
        }
        self
    }

    #[track_caller]
    fn gives(&self, technique: Technique, rating: &str) -> Found {
        let deduction = self.0.hint_with(technique.into()).expect("the pattern is found");
        assert_eq!(deduction.technique(), technique);
        assert_eq!(deduction.rating().to_string(), rating);
        Found(deduction)
    }
}

struct Found(Deduction);

impl Found {
    #[track_caller]
    fn of(self, pattern_digits: u32, names: &[usize], houses: &[House]) -> Self {
        assert_eq!((self.0.digits(), self.0.cells()), (digits(pattern_digits), cells(names)));
        assert_eq!(self.0.houses().collect::<Vec<_>>(), houses);
        self
    }

    #[track_caller]
    fn placing(self, name: usize, digit: u8) -> Self {
        assert_eq!(self.0.placement(), Some((cell(name), Digit::new(digit).unwrap())));
        assert_eq!(self.0.removals().count(), 0);
        self
    }

    #[track_caller]
    fn removing(self, lost: u32, names: &[usize]) -> Self {
        let expected: Vec<_> = cells(names).iter().map(|cell| (cell, digits(lost))).collect();
        assert_eq!(self.0.removals().collect::<Vec<_>>(), expected);
        assert_eq!(self.0.placement(), None);
        self
    }

    #[track_caller]
    fn saying(self, sentence: &str) {
        assert_eq!(self.0.to_string(), sentence);
    }

    /// For a sentence that starts with a long list of cells.
    #[track_caller]
    fn because(self, reason: &str) {
        assert_eq!(self.0.to_string().split_once(": ").unwrap().1, reason);
    }
}

#[test]
fn last_cell() {
    let puzzle = Board::from_line(
        b"5346789.2672195348198342567859761423426853791713924856961537284287419635345286179",
    )
    .unwrap();
    let Some(Hint::Deduction(deduction)) = puzzle.hints(&puzzle).unwrap().next() else {
        panic!("no deduction");
    };
    assert_eq!((deduction.technique(), deduction.rating().tenths()), (LastCell, 10));
    let found = Found(deduction).of(1, &[18], &[Box3]).placing(18, 1);
    found.saying("r1c8 is 1: it is the last cell to fill in box 3");
}

#[test]
fn hidden_singles() {
    let found = pattern().confine(5, Box6, &[47]).gives(HiddenSingleInBox, "1.2");
    let found = found.of(5, &[47], &[Box6]).placing(47, 5);
    found.saying("r4c7 is 5: it is the only place for 5 in box 6");

    let found = pattern().confine(5, Column7, &[47]).gives(HiddenSingleInLine, "1.5");
    let found = found.of(5, &[47], &[Column7]).placing(47, 5);
    found.saying("r4c7 is 5: it is the only place for 5 in column 7");
}

#[test]
fn naked_single() {
    let found = pattern().with(&[47], 5).gives(NakedSingle, "2.3").of(5, &[47], &[]);
    found.placing(47, 5).saying("r4c7 is 5: it is the only digit left for that cell");
}

#[test]
fn direct_pointing() {
    let marks = pattern().confine(5, Box1, &[11, 12]).confine(5, Box2, &[14, 25]);
    let found = marks.gives(DirectPointing, "1.7").of(5, &[11, 12], &[Box1, Row1, Box2]);
    found.placing(25, 5).saying(
        "r2c5 is 5: the 5 of box 1 must be in row 1, which leaves one place for 5 in box 2",
    );
}

#[test]
fn direct_claiming() {
    let marks = pattern().confine(5, Row1, &[11, 12]).confine(5, Row2, &[23, 25]);
    let found = marks.gives(DirectClaiming, "1.9").of(5, &[11, 12], &[Row1, Row2, Box1]);
    found.placing(25, 5).saying(
        "r2c5 is 5: the 5 of row 1 must be in box 1, which leaves one place for 5 in row 2",
    );
}

#[test]
fn direct_hidden_subsets() {
    let marks = pattern().confine(12, Row1, &[11, 14]).confine(3, Row1, &[11, 14, 17]);
    marks.gives(DirectHiddenPair, "2.0").of(12, &[11, 14], &[Row1]).placing(17, 3).saying(
        "r1c7 is 3: in row 1, 1 and 2 fit only in r1c1 and r1c4, which leaves one place for 3",
    );

    let marks = pattern().confine(123, Row1, &[11, 14, 15]).confine(4, Row1, &[15, 17]);
    let found = marks.gives(DirectHiddenTriple, "2.5").of(123, &[11, 14, 15], &[Row1]);
    found.placing(17, 4).because(
        "in row 1, 1, 2 and 3 fit only in r1c1, r1c4 and r1c5, which leaves one place for 4",
    );
}

#[test]
fn pointing() {
    let found = pattern().confine(5, Box1, &[12, 32]).gives(Pointing, "2.6");
    let found = found.of(5, &[12, 32], &[Box1, Column2]).removing(5, &[42, 52, 62, 72, 82, 92]);
    found.because("the 5 of box 1 must be in column 2");
}

#[test]
fn claiming() {
    let found = pattern().confine(5, Row1, &[11, 12, 13]).gives(Claiming, "2.8");
    let found = found.of(5, &[11, 12, 13], &[Row1, Box1]).removing(5, &[21, 22, 23, 31, 32, 33]);
    found.because("the 5 of row 1 must be in box 1");
}

#[test]
fn naked_subsets() {
    let found = pattern().with(&[11, 14], 12).gives(NakedPair, "3.0").of(12, &[11, 14], &[Row1]);
    let found = found.removing(12, &[12, 13, 15, 16, 17, 18, 19]);
    found.because("in row 1, r1c1 and r1c4 must hold 1 and 2 between them");

    let marks = pattern().with(&[11], 12).with(&[22], 23).with(&[33], 13);
    let found = marks.gives(NakedTriple, "3.6").of(123, &[11, 22, 33], &[Box1]);
    found.removing(123, &[12, 13, 21, 23, 31, 32]);

    let marks = pattern().with(&[19], 12).with(&[49], 234).with(&[59], 1234).with(&[99], 14);
    let found = marks.gives(NakedQuad, "5.0").of(1234, &[19, 49, 59, 99], &[Column9]);
    found.removing(1234, &[29, 39, 69, 79, 89]);
}

#[test]
fn hidden_subsets() {
    let found = pattern().confine(12, Row1, &[11, 14]).gives(HiddenPair, "3.4");
    let found = found.of(12, &[11, 14], &[Row1]).removing(3_456_789, &[11, 14]);
    found.because("in row 1, 1 and 2 fit only in r1c1 and r1c4");

    let found = pattern().confine(789, Box5, &[44, 55, 66]).gives(HiddenTriple, "4.0");
    found.of(789, &[44, 55, 66], &[Box5]).removing(123_456, &[44, 55, 66]);

    let found = pattern().confine(2468, Column1, &[11, 41, 51, 91]).gives(HiddenQuad, "5.4");
    found.of(2468, &[11, 41, 51, 91], &[Column1]).removing(13579, &[11, 41, 51, 91]);
}

#[test]
fn removals_name_only_what_each_cell_has() {
    let marks = pattern().confine(12, Row1, &[11, 14]).with(&[11], 123).with(&[14], 1245);
    let found = marks.gives(HiddenPair, "3.4");
    assert!(found.0.removals().eq([(cell(11), digits(3)), (cell(14), digits(45))]));
    found.saying("r1c1 and r1c4 cannot be 3, 4 or 5: in row 1, 1 and 2 fit only in r1c1 and r1c4");
}

#[test]
fn x_wing() {
    let marks = pattern().confine(5, Row1, &[11, 14]).confine(5, Row4, &[41, 44]);
    let found = marks.gives(XWing, "3.2").of(5, &[11, 14, 41, 44], &[Row1, Row4, Column1, Column4]);
    found
        .removing(5, &[21, 24, 31, 34, 51, 54, 61, 64, 71, 74, 81, 84, 91, 94])
        .because("the 5s of row 1 and row 4 must be those of column 1 and column 4");
}

#[test]
fn swordfish() {
    let marks = pattern().confine(5, Column1, &[11, 41]).confine(5, Column4, &[44, 74]);
    let found = marks.confine(5, Column7, &[17, 77]).gives(Swordfish, "3.8");
    found
        .of(5, &[11, 41, 44, 74, 17, 77], &[Column1, Column4, Column7, Row1, Row4, Row7])
        .removing(5, &[12, 13, 15, 16, 18, 19, 42, 43, 45, 46, 48, 49, 72, 73, 75, 76, 78, 79]);
}

#[test]
fn jellyfish_with_the_most_removals_of_any_step() {
    let marks = pattern().confine(5, Row1, &[11, 14]).confine(5, Row2, &[24, 27]);
    let marks = marks.confine(5, Row4, &[47, 42]).confine(5, Row7, &[72, 71]);
    let houses = [Row1, Row2, Row4, Row7, Column1, Column2, Column4, Column7];
    let targets = [30, 50, 60, 80, 90].map(|row| [row + 1, row + 2, row + 4, row + 7]);
    let found = marks.gives(Jellyfish, "5.2").of(5, &[11, 14, 24, 27, 47, 42, 72, 71], &houses);
    found.removing(5, targets.as_flattened());
}

#[test]
fn skyscraper() {
    let marks = pattern().confine(5, Row1, &[11, 14]).confine(5, Row4, &[41, 45]);
    let found = marks.gives(Skyscraper, "4.0").of(5, &[11, 14, 41, 45], &[Row1, Row4, Column1]);
    found.removing(5, &[25, 35, 54, 64]).saying(
        "r2c5, r3c5, r5c4 and r6c4 cannot be 5: \
         row 1 and row 4 cannot both have their 5 in column 1, so r1c4 or r4c5 is 5",
    );
}

#[test]
fn two_string_kite() {
    let marks = pattern().confine(5, Row1, &[12, 17]).confine(5, Column1, &[21, 71]);
    let found = marks.gives(TwoStringKite, "4.1").of(5, &[12, 17, 21, 71], &[Row1, Column1, Box1]);
    found.removing(5, &[77]);
}

#[test]
fn turbot_crane() {
    let marks = pattern().confine(5, Box1, &[11, 22]).confine(5, Row7, &[71, 77]);
    let found = marks.gives(TurbotCrane, "4.2").of(5, &[11, 22, 71, 77], &[Row7, Box1, Column1]);
    found.removing(5, &[27]);
}

#[test]
fn empty_rectangle() {
    let marks = pattern().confine(5, Box1, &[11, 21, 31, 22, 23]).confine(5, Row7, &[71, 77]);
    let found = marks.gives(GroupedStrongLinks, "4.3");
    let found = found.of(5, &[11, 21, 31, 22, 23, 71, 77], &[Row7, Box1, Column1]);
    found.removing(5, &[27]).because(
        "row 7 and box 1 cannot both have their 5 in column 1, so r2c2, r2c3 or r7c7 is 5",
    );
}

#[test]
fn xy_wing() {
    let found = pattern().with(&[11], 12).with(&[15], 13).with(&[51], 23).gives(XyWing, "4.2");
    let found = found.of(123, &[11, 15, 51], &[]).removing(3, &[55]);
    found.saying("r5c5 cannot be 3: r1c1 is 1 or 2, which puts 3 in r1c5 or r5c1");
}

#[test]
fn xyz_wing() {
    let found = pattern().with(&[11], 123).with(&[15], 13).with(&[22], 23).gives(XyzWing, "4.4");
    let found = found.of(123, &[11, 15, 22], &[]).removing(3, &[12, 13]);
    found.because("r1c1 is 3, or else it is 1 or 2, which puts 3 in r1c5 or r2c2");
}

const RECTANGLE: &[usize] = &[11, 21, 14, 24];
const SWAP: &str = "r1c1, r1c4, r2c1 and r2c4 cannot hold only 1 and 2, which could then swap";

/// Marks with 1 and 2 in the cells of `ring`, and nowhere else.
fn only_loop(ring: &[usize]) -> Pattern {
    let everywhere = [Row1, Row2, Row3, Row4, Row5, Row6, Row7, Row8, Row9];
    everywhere.iter().fold(pattern(), |marks, &row| marks.confine(12, row, &[])).with(ring, 12)
}

#[test]
fn unique_rectangle_type_1() {
    let found = pattern().with(&[11, 21, 14], 12).gives(UniqueRectangle, "4.5");
    found.of(12, RECTANGLE, &[]).removing(12, &[24]).because(SWAP);
}

#[test]
fn a_rectangle_in_four_boxes_is_no_loop() {
    assert_eq!(pattern().with(&[11, 41, 14], 12).0.hint_with(Techniques::UNIQUE_RECTANGLE), None);
}

#[test]
fn unique_rectangle_type_2() {
    let found = only_loop(RECTANGLE).with(&[21, 24], 123).gives(UniqueRectangle, "4.5");
    let found = found.of(123, RECTANGLE, &[]).removing(3, &[22, 23, 25, 26, 27, 28, 29]);
    found.because(&format!("{SWAP}, so r2c1 or r2c4 is 3"));

    let found = only_loop(RECTANGLE).with(&[14, 21, 24], 123).gives(UniqueRectangle, "4.5");
    found.removing(3, &[25, 26]);
}

#[test]
fn unique_rectangle_type_3_with_a_naked_pair() {
    let marks = only_loop(RECTANGLE).with(&[21], 123).with(&[24], 124).with(&[27], 34);
    let found = marks.with(&[28, 29], 1_256_789).gives(UniqueRectangle, "4.6");
    let found = found.of(1234, &[11, 21, 14, 24, 27], &[Row2]).removing(34, &[22, 23, 25, 26]);
    found.because(&format!(
        "{SWAP}, so in row 2, r2c1 or r2c4 must hold 3 and 4 together with r2c7"
    ));
}

#[test]
fn unique_rectangle_type_3_with_a_hidden_pair() {
    let marks = only_loop(RECTANGLE).with(&[21], 1234).with(&[24], 1256).with(&[27], 1278);
    let found = marks.gives(UniqueRectangle, "4.5").of(12, &[11, 21, 14, 24, 27], &[Row2]);
    let found = found.removing(78, &[27]);
    found.because(&format!("{SWAP}, so in row 2, 1 and 2 need r2c7 as well as r2c1 or r2c4"));
}

#[test]
fn unique_rectangle_type_4() {
    let marks = only_loop(RECTANGLE).with(&[21], 123).with(&[24], 124).with(&[27, 28], 256_789);
    let found = marks.gives(UniqueRectangle, "4.5").of(12, RECTANGLE, &[Row2]);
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
