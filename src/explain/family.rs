//! The table of chain families.

use crate::hint::Technique;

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

/// A row of the table.
#[derive(Clone, Copy)]
pub(super) struct ChainFamily {
    /// The technique of its findings. Chains and cycles have five, and this is the easiest.
    pub(super) technique: Technique,
    pub(super) rules: Rules,
    /// The families that are tried in turn inside a stalled branch.
    pub(super) inner: &'static [Self],
}

impl ChainFamily {
    pub(super) const LINEAR: Self = Self::flat(Technique::XCycle, Rules::Linear);
    pub(super) const NISHIO: Self = Self::flat(Technique::Nishio, Rules::Nishio);
    pub(super) const MULTIPLE: Self = Self::flat(Technique::MultipleChains, Rules::Multiple);
    pub(super) const DYNAMIC: Self = Self::flat(Technique::DynamicChains, Rules::Dynamic);
    pub(super) const WITH_PATTERNS: Self = Self::nested(Technique::DynamicChainsWithPatterns, &[]);
    pub(super) const WITH_LINEAR: Self = Self::nested(Technique::NestedChains, &[Self::LINEAR]);
    pub(super) const WITH_MULTIPLE: Self =
        Self::nested(Technique::NestedMultipleChains, &[Self::LINEAR, Self::MULTIPLE]);

    /// The top of the scale, which is tried with ever stronger dynamic families inside.
    pub(super) const fn with_dynamic(inner: &'static [Self; 1]) -> Self {
        Self::nested(Technique::NestedDynamicChains, inner)
    }

    const fn flat(technique: Technique, rules: Rules) -> Self {
        Self { technique, rules, inner: &[] }
    }

    const fn nested(technique: Technique, inner: &'static [Self]) -> Self {
        Self { technique, rules: Rules::Nested, inner }
    }
}
