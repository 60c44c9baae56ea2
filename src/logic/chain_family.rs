//! The families of chains that an `Explainer` searches.
#![cfg_attr(target_pointer_width = "16", expect(dead_code, reason = "there is no `Explainer`"))]

use super::technique::Technique;

/// Chains that one search finds.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum ChainFamily {
    Linear,
    Nishio,
    Multiple,
    Dynamic,
    // Dynamic chains, named for the strongest thing that they use inside a branch.
    WithPatterns,
    WithLinear,
    WithMultiple,
    WithDynamic,
    // Those with one of the last group inside.
    TwiceWithPatterns,
    TwiceWithLinear,
    TwiceWithMultiple,
}

/// How a family follows an assumption.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Rules {
    /// Chains and cycles: one path, on links that are there before the assumption.
    Linear,
    /// Dynamic, within one digit.
    Nishio,
    /// Every candidate of a cell or house, on links that are there before the assumption.
    Multiple,
    /// What is off is erased, and so makes new links.
    Dynamic,
    /// Dynamic, and where that stalls, patterns and then the inner families remove more.
    Nested,
}

impl ChainFamily {
    /// The technique of its findings. Chains and cycles have five, and this is the easiest.
    pub(super) const fn technique(self) -> Technique {
        match self {
            Self::Linear => Technique::XCycle,
            Self::Nishio => Technique::Nishio,
            Self::Multiple => Technique::MultipleChains,
            Self::Dynamic => Technique::DynamicChains,
            Self::WithPatterns => Technique::DynamicChainsWithPatterns,
            Self::WithLinear => Technique::NestedChains,
            Self::WithMultiple => Technique::NestedMultipleChains,
            _ => Technique::NestedDynamicChains,
        }
    }

    pub(super) const fn rules(self) -> Rules {
        match self {
            Self::Linear => Rules::Linear,
            Self::Nishio => Rules::Nishio,
            Self::Multiple => Rules::Multiple,
            Self::Dynamic => Rules::Dynamic,
            _ => Rules::Nested,
        }
    }

    /// The families that are tried in turn inside a stalled branch.
    pub(super) const fn inner(self) -> &'static [Self] {
        match self {
            Self::WithLinear => &[Self::Linear],
            Self::WithMultiple => &[Self::Linear, Self::Multiple],
            Self::WithDynamic => &[Self::Dynamic],
            Self::TwiceWithPatterns => &[Self::WithPatterns],
            Self::TwiceWithLinear => &[Self::WithLinear],
            Self::TwiceWithMultiple => &[Self::WithMultiple],
            _ => &[],
        }
    }
}
