//! The backend in safe Rust, for every processor.

mod band;
mod grid;
mod search;

pub(super) use search::{Progress, Search};

use super::Start;
use crate::Board;

const SNAPSHOTS: usize = if cfg!(target_os = "none") { 4 } else { 8 };

/// Counts solutions up to `limit`, which is at least 1, and writes the first to `first`.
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
