//! The backend in safe Rust, for every processor.
//!
//! The board is held digit by digit, one word for each band of three rows, so that a few
//! instructions reason about 27 cells. From the bottom up:
//!
//! | Module | Job |
//! |---|---|
//! | [`cells`] | Sets of cells in a word |
//! | [`arrangements`] | The ways in which one digit can fill a band |
//! | [`band`] | The candidates of three rows, and the rules that narrow them |
//! | [`grid`] | Three bands |
//! | [`strategy`], [`cell_guess`], [`failure_counts`] | What it takes to guess when the rules are stuck |
//! | [`pigeonhole`] | Dead ends that the rules cannot see |
//! | [`quick`], [`thorough`] | Where to guess: at first, and where that would stall |
//! | [`mod@search`] | Guessing and backtracking, in pieces of bounded size |
//! | [`compact`] | A search with either strategy, in the memory of one |

mod arrangements;
mod band;
mod cell_guess;
mod cells;
mod compact;
mod failure_counts;
mod grid;
mod pigeonhole;
mod quick;
mod search;
mod strategy;
mod thorough;

pub(super) use compact::CompactSearch;
pub(super) use search::Progress;

use self::{
    grid::BandGrid, quick::Quick, search::BandSearch, strategy::Strategy, thorough::Thorough,
};
use super::start::{Forbidden, Start};
use crate::{board::Board, target::SMALL_PROCESSOR, vocabulary::Cell};

/// Where there is room, a search keeps enough snapshots that it seldom replays guesses.
const QUICK_SNAPSHOTS: usize = 8;
const THOROUGH_SNAPSHOTS: usize = if SMALL_PROCESSOR { compact::THOROUGH_SNAPSHOTS } else { 16 };

/// The quick search has stalled after this many pieces of work, which few proper puzzles need.
const PATIENCE: u64 = 4096;
/// Each solution earns it this many more, so that a long count is not taken for a stall.
const PATIENCE_PER_SOLUTION: u64 = 256;

/// Counts solutions up to `limit`, which is at least 1, and writes the first to `first`.
///
/// It starts quickly, and starts again thoroughly after a stall. To save flash, a small processor
/// keeps to one strategy for boards and the other for marks.
#[inline] // So that firmware links only the strategy for its kind of `start`.
pub(super) fn search(start: Start<'_>, limit: u64, mut first: Option<&mut Board>) -> u64 {
    match start {
        Start::Board(board, forbidden) if SMALL_PROCESSOR => {
            search_small(board, forbidden, limit, first)
        }
        Start::Marks(_) if SMALL_PROCESSOR => search_thoroughly(start, limit, first),
        _ => search_until_stalled(start, limit, first.as_deref_mut())
            .unwrap_or_else(|| search_thoroughly(start, limit, first)),
    }
}

/// Each cell's candidates once the rules are stuck, or `None` if they find a dead end.
#[cfg_attr(target_pointer_width = "16", allow(dead_code, reason = "for counting"))]
pub(super) fn narrowed(start: Start<'_>) -> Option<[u16; 81]> {
    let mut grid = BandGrid::BLANK;
    grid.load(start);
    while !grid.is_settled() {
        grid.narrow().ok()?;
        if grid.is_settled() {
            grid.claim_columns().ok()?;
        }
    }
    Some(Cell::ALL.map(cells::locate).map(|(band, at)| grid.0[band].candidates(at) as u16))
}

// None of these three is inlined, so that its search leaves the stack when it returns.

/// As [`search()`], for a start on which a quicker search has stalled.
#[inline(never)]
pub(super) fn search_thoroughly(start: Start<'_>, limit: u64, first: Option<&mut Board>) -> u64 {
    count::<Thorough, THOROUGH_SNAPSHOTS>(start, limit, first, |_| true)
}

#[inline(never)]
fn search_until_stalled(start: Start<'_>, limit: u64, first: Option<&mut Board>) -> Option<u64> {
    let (mut pieces, mut has_stalled) = (0, false);
    let found = count::<Quick, QUICK_SNAPSHOTS>(start, limit, first, |found| {
        pieces += 1;
        has_stalled = pieces > PATIENCE + PATIENCE_PER_SOLUTION * found;
        !has_stalled
    });
    (!has_stalled).then_some(found)
}

#[inline(never)]
fn search_small(
    board: &Board,
    forbidden: Option<Forbidden>,
    limit: u64,
    first: Option<&mut Board>,
) -> u64 {
    let start = Start::Board(board, forbidden);
    count::<Quick, { compact::QUICK_SNAPSHOTS }>(start, limit, first, |_| true)
}

/// Counts solutions for as long as `goes_on` holds for the count so far.
#[inline]
fn count<S: Strategy, const SNAPSHOTS: usize>(
    start: Start<'_>,
    limit: u64,
    mut first: Option<&mut Board>,
    mut goes_on: impl FnMut(u64) -> bool,
) -> u64 {
    let mut search = BandSearch::<S, SNAPSHOTS>::EXHAUSTED;
    search.load(start);
    let mut found = 0;
    while found < limit && goes_on(found) {
        match search.advance() {
            Progress::Pending => {}
            Progress::Solved => {
                if let Some(first) = first.take() {
                    search.grid().write_solution(first);
                }
                found += 1;
            }
            Progress::Exhausted => break,
        }
    }
    found
}
