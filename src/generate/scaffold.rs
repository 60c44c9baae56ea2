//! Digging so that a rare technique is likely to apply.
//!
//! A fish or a large subset needs some cells open and others filled. Trying the first kind early,
//! when almost any clue can go, and the second kind late, when few can, tends to leave just that.
//! It makes a jellyfish about a hundred times as common.

use super::draft::{Draft, Sequence};
use crate::{
    logic::Technique,
    random::Random,
    vocabulary::{Candidates, Cell, CellSet, Digit, House, HouseKind},
};

/// The cells that should end up blank, and those that should end up clues.
struct Scaffold {
    blanks: CellSet,
    clues: CellSet,
}

impl Draft {
    /// Reorders the sequence of digging in favour of `technique`, if that is a rare one.
    pub(super) fn favour(
        &self,
        technique: Technique,
        sequence: &mut Sequence,
        random: &mut Random,
    ) {
        let scaffold = match technique {
            Technique::XWing => self.fish(2, random),
            Technique::Swordfish => self.fish(3, random),
            Technique::Jellyfish => self.fish(4, random),
            Technique::HiddenTriple => self.hidden_subset(3, random),
            Technique::HiddenQuad => self.hidden_subset(4, random),
            // The other five cells of its box are a hidden subset.
            Technique::NakedQuad => self.hidden_subset(5, random),
            _ => None,
        };
        let Some(Scaffold { blanks, clues }) = scaffold else { return };
        let with_orbits =
            |cells: CellSet| cells.iter().flat_map(|cell| self.symmetry.orbit(cell)).collect();
        let (early, late): (CellSet, CellSet) = (with_orbits(blanks), with_orbits(clues));

        let shuffled = *sequence;
        let reordered = [early, !(early | late), late - early]
            .into_iter()
            .flat_map(|group| shuffled.iter().filter(move |&&cell| group.contains(cell)));
        sequence.iter_mut().zip(reordered).for_each(|(slot, &cell)| *slot = cell);
    }

    /// A digit is blank everywhere, and `size` rows are full except in the columns where they have
    /// it. Or likewise with rows and columns exchanged.
    fn fish(&self, size: usize, random: &mut Random) -> Option<Scaffold> {
        let places = self.cells_holding(random.pick(Digit::ALL.into_iter())?.into());
        let corners = pick_cells(places, size, random);
        let lines = |kind| corners.iter().flat_map(|cell| cell.house(kind).cells()).collect();
        let mut sides: [CellSet; 2] = [lines(HouseKind::Row), lines(HouseKind::Column)];
        random.shuffle(&mut sides);
        let [base, cover] = sides;
        Some(Scaffold { blanks: places, clues: base - cover })
    }

    /// A box is blank, and clues outside it confine `size` of its digits to as many cells.
    fn hidden_subset(&self, size: usize, random: &mut Random) -> Option<Scaffold> {
        let home = House::new(HouseKind::Box, random.below(9))?.cells();
        let subset = pick_cells(home, size, random);
        let digits: Candidates = subset.iter().filter_map(|cell| self.solution.get(cell)).collect();
        let confines = |cell: &Cell| (cell.peers() & (home - subset)).len() >= 2;
        let clues = (self.cells_holding(digits) - home).iter().filter(confines).collect();
        Some(Scaffold { blanks: home, clues })
    }
}

/// `count` of `cells`, at random.
fn pick_cells(cells: CellSet, count: usize, random: &mut Random) -> CellSet {
    let mut picked = CellSet::EMPTY;
    for _ in 0..count {
        picked.extend(random.pick((cells - picked).iter()));
    }
    picked
}
