//! Any step as candidates with roles, for drawing it.

use super::{
    deduction::{Chain, Deduction},
    group::Group,
    pattern::Shape,
};
use crate::vocabulary::{Candidates, Cell, Digit};

/// A candidate to draw, and the part that it plays in a step.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Highlight {
    /// The candidate's cell.
    pub cell: Cell,
    /// The candidate's digit.
    pub digit: Digit,
    /// Its part.
    pub role: Role,
}

/// The part that a candidate plays in a step.
// serde stores a variant's position or its name, so add only at the end.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum Role {
    /// The step places it.
    Placed,
    /// The step removes it.
    Removed,
    /// It belongs to the pattern. Where there are two sets, this is what joins them.
    Pattern,
    /// It keeps the pattern from being a plain one: the fin of a fish, or an extra candidate in a
    /// rectangle, a loop or a grave.
    Fin,
    /// A chain makes it true.
    On,
    /// A chain makes it false.
    Off,
    /// It belongs to the first of two sets or colours, or to the pivot of a wing.
    FirstSet,
    /// It belongs to the second, or to the cells that a pivot or an exit acts with.
    SecondSet,
}

impl Deduction {
    /// The candidates to draw, each once, by cell and then by digit.
    ///
    /// ```
    /// use sudokit::{Candidates, Cell, Digit, PencilMarks, Role, Techniques};
    ///
    /// let mut marks = PencilMarks::ALL;
    /// marks.set(Cell::R1C1, Candidates::ONE | Candidates::TWO);
    /// marks.set(Cell::R1C5, Candidates::ONE | Candidates::THREE);
    /// marks.set(Cell::R5C1, Candidates::TWO | Candidates::THREE);
    ///
    /// let wing = marks.hint_with(Techniques::XY_WING).unwrap();
    /// let last = wing.highlights().last().unwrap();
    /// assert_eq!((last.cell, last.digit, last.role), (Cell::R5C5, Digit::Three, Role::Removed));
    /// assert_eq!(wing.highlights().filter(|it| it.role == Role::FirstSet).count(), 2);
    /// ```
    pub fn highlights(&self) -> impl Iterator<Item = Highlight> + Clone {
        let mut candidates = self.candidates;
        candidates |= self.conclusion.removals();
        self.placement().into_iter().for_each(|(cell, digit)| candidates.insert(cell, digit));
        let highlight =
            |(cell, digit)| Some(Highlight { cell, digit, role: self.role(cell, digit)? });
        candidates.iter().filter_map(highlight)
    }

    fn role(&self, cell: Cell, digit: Digit) -> Option<Role> {
        if self.placement() == Some((cell, digit)) {
            return Some(Role::Placed);
        }
        if self.conclusion.removals().has(cell, digit) {
            return Some(Role::Removed);
        }
        let holds_cell = |group: &Group| group.cells().contains(cell);
        match (&self.chain, self.groups()) {
            (Chain::None, _) => self.role_in_pattern(cell, digit),
            (Chain::Long(chain), _) => Some(on_or_off(chain.ons.has(cell, digit))),
            (_, [first, .., last]) if self.pattern.shape == Shape::Sets => Some(match () {
                () if holds_cell(first) => Role::FirstSet,
                () if holds_cell(last) => Role::SecondSet,
                () => Role::Pattern,
            }),
            (_, groups) => {
                let position = groups.iter().position(|it| it.digit == digit && holds_cell(it))?;
                Some(on_or_off(position % 2 == 1))
            }
        }
    }

    fn role_in_pattern(&self, cell: Cell, digit: Digit) -> Option<Role> {
        let pattern = &self.pattern;
        let (is_key, is_own_digit) = (pattern.key_cells.contains(cell), pattern.digits.has(digit));
        let in_first_house = || pattern.base.first().is_some_and(|it| it.cells().contains(cell));
        Some(match pattern.shape {
            Shape::Loop(_) | Shape::Grave(_) if pattern.partners().contains(cell) => {
                Role::SecondSet
            }
            Shape::Loop(_) if !is_own_digit => Role::Fin,
            Shape::Grave(_) if !is_key => return None,
            Shape::Grave(_) if self.extras_in_grave(cell).has(digit) => Role::Fin,
            Shape::Grave(_) => Role::Pattern,
            _ if !is_own_digit => return None,
            Shape::Finned if is_key => Role::Fin,
            Shape::Wing | Shape::Colours if is_key => Role::FirstSet,
            Shape::SueDeCoq if is_key => Role::Pattern,
            Shape::SueDeCoq if in_first_house() => Role::FirstSet,
            Shape::Wing | Shape::Colours | Shape::SueDeCoq => Role::SecondSet,
            _ => Role::Pattern,
        })
    }

    /// The extra candidates of one exit of a grave, which may also have another exit's as its own.
    ///
    /// Only an extra has a third place in each of the cell's houses.
    pub(super) fn extras_in_grave(&self, exit: Cell) -> Candidates {
        let is_extra = |&digit: &Digit| {
            let places = self.candidates.of(digit);
            exit.houses().iter().all(|house| (places & house.cells()).len() > 2)
        };
        (self.candidates.at(exit) & self.pattern.digits).digits().filter(is_extra).collect()
    }
}

const fn on_or_off(is_on: bool) -> Role {
    if is_on { Role::On } else { Role::Off }
}
