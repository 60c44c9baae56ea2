//! The whole scale: every family of patterns and chains, in the order in which they are tried.

use super::family::ChainFamily;
use crate::hint::Repertoire;

/// A part of the scale. The first that finds anything gives the step, even if a later one would
/// rate lower.
pub(super) enum Stage {
    Patterns(Repertoire),
    Chains(ChainFamily),
}

pub(super) static SCALE: [Stage; 14] = [
    Stage::Patterns(Repertoire::STANDARD),
    Stage::Patterns(Repertoire::ADVANCED),
    Stage::Chains(ChainFamily::LINEAR),
    Stage::Patterns(Repertoire::ALIGNED_TRIPLE),
    Stage::Chains(ChainFamily::NISHIO),
    Stage::Chains(ChainFamily::MULTIPLE),
    Stage::Chains(ChainFamily::DYNAMIC),
    Stage::Chains(ChainFamily::WITH_PATTERNS),
    Stage::Chains(ChainFamily::WITH_LINEAR),
    Stage::Chains(ChainFamily::WITH_MULTIPLE),
    Stage::Chains(ChainFamily::with_dynamic(&[ChainFamily::DYNAMIC])),
    Stage::Chains(ChainFamily::with_dynamic(&[ChainFamily::WITH_PATTERNS])),
    Stage::Chains(ChainFamily::with_dynamic(&[ChainFamily::WITH_LINEAR])),
    Stage::Chains(ChainFamily::with_dynamic(&[ChainFamily::WITH_MULTIPLE])),
];
