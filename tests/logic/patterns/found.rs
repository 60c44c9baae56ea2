//! Assertions about a step.

use sudokit::{
    Candidates, Cell, Deduction, Digit, Highlight, House, Pattern, Rating, Role, Technique,
    UniquenessType,
};

use super::{cell, cells, digits};

pub struct Found {
    technique: Technique,
    rating: Rating,
    pattern: Pattern,
    highlights: Vec<Highlight>,
    placement: Option<(Cell, Digit)>,
    removals: Vec<(Cell, Candidates)>,
    sentence: String,
}

impl From<Deduction> for Found {
    fn from(step: Deduction) -> Self {
        let pattern = *step.pattern();
        assert_eq!((step.cells(), step.digits()), (pattern.cells(), pattern.digits()));
        assert!(step.houses().eq(pattern.base().chain(pattern.cover())));
        Self {
            technique: step.technique(),
            rating: step.rating(),
            pattern,
            highlights: step.highlights().collect(),
            placement: step.placement(),
            removals: step.removals().collect(),
            sentence: step.to_string(),
        }
    }
}

impl Found {
    #[track_caller]
    pub fn using(self, technique: Technique, rating: &str) -> Self {
        assert_eq!((self.technique, &*self.rating.to_string()), (technique, rating));
        self
    }

    /// `houses` has the base, then the cover.
    #[track_caller]
    pub fn of(self, pattern_digits: u32, names: &[usize], houses: &[House]) -> Self {
        let pattern = &self.pattern;
        assert_eq!((pattern.digits(), pattern.cells()), (digits(pattern_digits), cells(names)));
        assert_eq!(pattern.base().chain(pattern.cover()).collect::<Vec<_>>(), houses);
        self
    }

    #[track_caller]
    pub fn with_cover(self, houses: &[House]) -> Self {
        assert_eq!(self.pattern.cover().collect::<Vec<_>>(), houses);
        self
    }

    #[track_caller]
    pub fn with_ends(self, names: &[usize]) -> Self {
        assert_eq!(self.pattern.ends(), cells(names));
        assert!((self.pattern.pivot() | self.pattern.exits()).is_empty());
        self
    }

    #[track_caller]
    pub fn with_pivot(self, pivot: &[usize], wings: &[usize]) -> Self {
        assert_eq!((self.pattern.pivot(), self.pattern.wings()), (cells(pivot), cells(wings)));
        assert!((self.pattern.ends() | self.pattern.exits()).is_empty());
        self
    }

    #[track_caller]
    pub fn with_exits(self, kind: UniquenessType, exits: &[usize], partners: &[usize]) -> Self {
        let pattern = &self.pattern;
        assert_eq!(pattern.uniqueness_type(), Some(kind));
        assert_eq!((pattern.exits(), pattern.partners()), (cells(exits), cells(partners)));
        assert!((pattern.ends() | pattern.pivot() | pattern.wings()).is_empty());
        self
    }

    #[track_caller]
    pub fn with_pair(self, pair: u32) -> Self {
        assert_eq!(self.pattern.pair(), digits(pair));
        self
    }

    #[track_caller]
    pub fn with_key_digits(self, key_digits: u32) -> Self {
        assert_eq!(self.pattern.key_digits(), digits(key_digits));
        self
    }

    /// The cells that have candidates in `role`, with those candidates.
    #[track_caller]
    pub fn showing(self, role: Role, shown: &[(usize, u32)]) -> Self {
        let in_cell =
            |&(name, number)| digits(number).digits().map(move |digit| (cell(name), digit));
        let lit = self.highlights.iter().filter(|it| it.role == role).map(|it| (it.cell, it.digit));
        assert_eq!(lit.collect::<Vec<_>>(), shown.iter().flat_map(in_cell).collect::<Vec<_>>());
        self
    }

    #[track_caller]
    pub fn placing(self, name: usize, digit: u8) -> Self {
        assert_eq!(self.placement, Some((cell(name), Digit::new(digit).unwrap())));
        assert_eq!(self.removals, []);
        self
    }

    #[track_caller]
    pub fn removing(self, lost: u32, names: &[usize]) -> Self {
        self.removing_each(&names.iter().map(|&name| (name, lost)).collect::<Vec<_>>())
    }

    /// For cells that lose different digits.
    #[track_caller]
    pub fn removing_each(self, losses: &[(usize, u32)]) -> Self {
        let mut expected: Vec<_> =
            losses.iter().map(|&(name, lost)| (cell(name), digits(lost))).collect();
        expected.sort_by_key(|&(cell, _)| cell);
        assert_eq!((self.placement, &self.removals), (None, &expected));
        self
    }

    #[track_caller]
    pub fn saying(self, sentence: &str) {
        assert_eq!(self.sentence, sentence);
    }

    #[track_caller]
    pub fn ending(self, end: &str) {
        assert!(self.sentence.ends_with(end), "{}", self.sentence);
    }

    /// For a sentence that starts with a long list of cells.
    #[track_caller]
    pub fn because(self, reason: &str) {
        assert_eq!(self.sentence.split_once(": ").unwrap().1, reason);
    }
}
