//! Choosing between two candidates of which exactly one holds.
//!
//! A *pair* is a cell's only two digits, or a digit's only two places in a row or a column. Taking
//! away one candidate of a pair places the other, so a guess does most where it meets many pairs.

use core::ops::ControlFlow;

use super::{failures::Failures, guess::Candidate};
use crate::{
    solve::portable::{band::Band, cells, grid::BandGrid},
    vocabulary::Bits,
};

/// The most pairs that are compared, which keeps this within a step's 10,000 instructions on a
/// Cortex-M0. More would save about as much time as they cost.
const MOST_COMPARED: u32 = 8;

/// The recent failures at a cell that double the score of its candidates.
const FAILURES_TO_DOUBLE: u32 = 16;

/// The better candidate of the best pair, or `None` if there is no pair.
#[inline(never)] // If inlined, its tables would stay on the stack while the rules run.
pub(super) fn best(grid: &BandGrid, failures: &Failures) -> Option<Candidate> {
    let mut pairs = Pairs::NONE;
    pairs.find(grid);
    let (mut best, mut best_score, mut compared) = (None, 0, 0);
    _ = pairs.try_for_each(grid, |pair| {
        let mut scores = [0; 2];
        for (score, &candidate) in scores.iter_mut().zip(&pair) {
            let failed = failures.at(candidate.band, candidate.position);
            *score = pairs.impact(grid, candidate) * (FAILURES_TO_DOUBLE + failed);
        }
        if scores[0] + scores[1] > best_score {
            best_score = scores[0] + scores[1];
            best = Some(pair[usize::from(scores[0] < scores[1])]);
        }
        compared += 1;
        if compared < MOST_COMPARED { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    });
    best
}

/// Where a settled grid has its pairs.
struct Pairs {
    /// For each band, the cells that have two candidates.
    bivalue: [u32; 3],
    /// For each digit and band, the places that are in some pair.
    paired: [[u32; 3]; 9],
    /// For each band, the cells where at least two pairs meet, and those where at least three do.
    crossings: [[u32; 2]; 3],
}

impl Pairs {
    const NONE: Self = Self { bivalue: [0; 3], paired: [[0; 3]; 9], crossings: [[0; 2]; 3] };

    /// Fills the tables in place, since returning them would double their stack.
    #[inline]
    fn find(&mut self, grid: &BandGrid) {
        for (bivalue, band) in self.bivalue.iter_mut().zip(&grid.0) {
            *bivalue = band.bivalue();
        }
        let mut once = self.bivalue;
        for (digit, paired) in self.paired.iter_mut().enumerate() {
            let places = grid.places(digit);
            let columns = cells::whole_columns(cells::columns_with_two(places));
            for band in 0..3 {
                let in_line = cells::two_in_row(places[band]) | places[band] & columns;
                paired[band] = in_line | places[band] & self.bivalue[band];
                let [twice, thrice] = &mut self.crossings[band];
                *thrice |= *twice & in_line;
                *twice |= once[band] & in_line;
                once[band] |= in_line;
            }
        }
    }

    /// Visits the pairs in cells, and then those in lines.
    #[inline]
    fn try_for_each(
        &self,
        grid: &BandGrid,
        mut visit: impl FnMut([Candidate; 2]) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        for band in 0..3 {
            for position in Bits(self.bivalue[band]).map(|position| position as u32) {
                let at = |digit| Candidate { band, position, digit };
                let mut digits = Bits(grid.0[band].candidates(position)).map(at);
                if let (Some(lower), Some(higher)) = (digits.next(), digits.next()) {
                    visit([lower, higher])?;
                }
            }
        }
        for digit in 0..9 {
            let places = grid.places(digit);
            for (band, &places) in places.iter().enumerate() {
                let at = |position| Candidate { band, position: position as u32, digit };
                let mut ends = Bits(cells::two_in_row(places)).map(at);
                while let (Some(left), Some(right)) = (ends.next(), ends.next()) {
                    visit([left, right])?;
                }
            }
            for column in Bits(cells::columns_with_two(places)).map(|column| column as u32) {
                let at = |folded| {
                    let band = cells::column_of(folded as u32);
                    let position = folded as u32 - band + column;
                    Candidate { band: band as usize, position, digit }
                };
                let mut ends = Bits(cells::fold_column(places, column)).map(at);
                if let (Some(one), Some(other)) = (ends.next(), ends.next()) {
                    visit([one, other])?;
                }
            }
        }
        ControlFlow::Continue(())
    }

    /// An estimate of what follows from placing `candidate`: the candidates that it takes away,
    /// with more weight on those that are paired.
    #[inline]
    fn impact(&self, grid: &BandGrid, Candidate { band, position, digit }: Candidate) -> u32 {
        let (band, upper, lower) = match band {
            0 => (0, 1, 2),
            1 => (1, 0, 2),
            _ => (2, 0, 1),
        };
        let Some(paired) = self.paired.get(digit) else { return 0 };
        let bands = &grid.0;
        let places = |band: &Band| band.places().get(digit).copied().unwrap_or(0);
        let peers = cells::row_and_box(position) ^ 1 << position;

        let in_peers = (places(&bands[band]) & peers).count_ones()
            + cells::count_in_column([places(&bands[upper]), places(&bands[lower])], position);
        let paired_in_peers = (paired[band] & peers).count_ones()
            + cells::count_in_column([paired[upper], paired[lower]], position);
        let [twice, thrice] = self.crossings[band];
        let other_pairs_in_cell = (twice >> position & 1) + (thrice >> position & 1);
        // These factors left the fewest guesses on minimal pencil-mark puzzles.
        1 + in_peers + 4 * paired_in_peers + 5 * other_pairs_in_cell
    }
}
