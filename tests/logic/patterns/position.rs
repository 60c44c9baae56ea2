//! Builds marks around a pattern, and looks for it.

use sudokit::{House, PencilMarks, Technique};

use super::{cells, digits, found::Found};

#[derive(Clone, Copy)]
pub struct Position(pub PencilMarks);

pub fn position() -> Position {
    Position(PencilMarks::ALL)
}

impl Position {
    /// Gives each of the cells exactly these candidates.
    pub fn with(mut self, names: &[usize], candidates: u32) -> Self {
        cells(names).iter().for_each(|cell| self.0.set(cell, digits(candidates)));
        self
    }

    /// Takes the digits out of all the other cells of `house`.
    pub fn confine(mut self, confined: u32, house: House, names: &[usize]) -> Self {
        for cell in house.cells() - cells(names) {
            self.0.set(cell, self.0.get(cell) - digits(confined));
        }
        self
    }

    /// The best step that uses `technique`, whatever easier steps there are.
    #[track_caller]
    pub fn gives(&self, technique: Technique, rating: &str) -> Found {
        let step = self.0.hint_with(technique.into()).expect("the pattern is found");
        Found::from(step).using(technique, rating)
    }

    #[track_caller]
    pub fn lacks(&self, technique: Technique) {
        assert_eq!(self.0.hint_with(technique.into()), None);
    }
}
