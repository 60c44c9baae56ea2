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
//! | [`guess`] | Where to guess when the rules are stuck |
//! | [`mod@search`] | Guessing and backtracking, in pieces of bounded size |

mod arrangements;
mod band;
mod cells;
mod grid;
mod guess;
mod search;

pub(super) use search::{Progress, Search};

use super::start::Start;
use crate::{board::Board, target::SMALL_PROCESSOR};

/// As many snapshots as let a search and its stack share 1 KiB, at 120 bytes each.
pub(super) const FEW_SNAPSHOTS: usize = 2;

const SNAPSHOTS: usize = if SMALL_PROCESSOR { FEW_SNAPSHOTS } else { 8 };

/// Counts solutions up to `limit`, which is at least 1, and writes the first to `first`.
#[inline(never)] // Or the search would stay in the stack frame of a caller such as `main`.
pub(super) fn search(start: Start<'_>, limit: u64, mut first: Option<&mut Board>) -> u64 {
    let mut search = Search::<SNAPSHOTS>::EXHAUSTED;
    search.load(start);
    let mut found = 0;
    while found < limit {
        match search.advance() {
            Progress::Pending => {}
            Progress::Solved => {
                if let Some(first) = first.take() {
                    search.write_solution(first);
                }
                found += 1;
            }
            Progress::Exhausted => break,
        }
    }
    found
}

/// As [`search`], for a start on which another search has stalled.
#[allow(dead_code, reason = "the vector solver is about to call it")]
pub(super) fn search_thoroughly(start: Start<'_>, limit: u64, first: Option<&mut Board>) -> u64 {
    search(start, limit, first)
}
