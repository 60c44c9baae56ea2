//! Searching with vectors, and leaving the parts that stall them to the thorough portable search.
//!
//! The vector rules cannot see some small contradictions, such as five cells with four digits
//! between them, and so refute one again under every guess made elsewhere. After a long run of dead
//! ends, the parts on top of the stack are handed over one by one, until one of them has a solution.

use super::search::Untried;
use crate::{
    board::Board,
    simd::InstructionSet,
    solve::{portable, start::Start},
};

/// How many dead ends in a row count as a stall. Hard pencil marks need far more than hard boards.
pub(in crate::solve) const fn patience(start: Start<'_>) -> u32 {
    match start {
        Start::Board(..) => 2048,
        Start::Marks(_) => 32_768,
    }
}

/// Counts solutions up to `limit`, which is at least 1, and writes the first to `first`.
///
/// Not inlined, so that the large vector code is compiled with this crate's profile, and its stack
/// does not stay in the caller's frame.
#[inline(never)]
pub(in crate::solve) fn count(
    vectors: InstructionSet,
    start: Start<'_>,
    limit: u64,
    mut first: Option<&mut Board>,
) -> u64 {
    let (mut untried, patience) = (Untried::new(vectors), patience(start));
    let mut found = untried.search(Some(&start), limit, patience, first.as_deref_mut());
    while found < limit
        && let Some(part) = untried.pop()
    {
        let first = first.as_deref_mut().filter(|_| found == 0);
        let more = portable::search_thoroughly(Start::Marks(&part), limit - found, first);
        found += more;
        if more > 0 && found < limit {
            found += untried.search(None, limit - found, patience, None);
        }
    }
    found
}
