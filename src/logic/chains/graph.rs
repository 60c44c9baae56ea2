//! The links that chains and cycles follow: those that are there before anything is assumed.

use arrayvec::ArrayVec;

use super::{
    constraint::{Constraint, ConstraintGrid, ConstraintKind, are_two},
    statement::Candidate,
};

/// The links that a path may use.
pub(super) struct LinkKinds {
    /// The constraints in which an on turns its rivals off.
    pub(super) weak: &'static [ConstraintKind],
    /// The constraints in which an off turns its only rival on. The two are *partners*.
    pub(super) strong: &'static [ConstraintKind],
}

impl LinkKinds {
    pub(super) const ALL: Self = Self { weak: &ConstraintKind::ALL, strong: &ConstraintKind::ALL };
}

/// The links of some kinds in one position.
pub(super) struct LinkGraph<'a> {
    pub(super) grid: &'a ConstraintGrid,
    pub(super) kinds: &'a LinkKinds,
    /// Each pair of partners, once for each constraint that makes them so.
    pub(super) pairs: ArrayVec<[Candidate; 2], { Constraint::COUNT }>,
    /// The candidates that have a partner. The off of any other leads nowhere.
    pub(super) partnered: ConstraintGrid,
}

impl<'a> LinkGraph<'a> {
    pub(super) fn new(grid: &'a ConstraintGrid, kinds: &'a LinkKinds) -> Self {
        let (mut pairs, mut partnered) = (ArrayVec::new(), ConstraintGrid::EMPTY);
        for kind in kinds.strong {
            for constraint in kind.constraints().filter(|&it| are_two(grid[it])) {
                let mut members = grid.members(constraint);
                if let (Some(first), Some(second)) = (members.next(), members.next()) {
                    _ = pairs.try_push([first, second]);
                    partnered.insert(first);
                    partnered.insert(second);
                }
            }
        }
        Self { grid, kinds, pairs, partnered }
    }

    /// The candidates that are on whenever `candidate` is off, each with the constraint that says so.
    #[inline]
    pub(super) fn partners(
        &self,
        candidate: Candidate,
    ) -> impl Iterator<Item = (Candidate, ConstraintKind)> + use<'a> {
        let (grid, strong) = (self.grid, self.kinds.strong);
        strong.iter().filter_map(move |&kind| Some((grid.only_rival(candidate, kind)?, kind)))
    }
}
