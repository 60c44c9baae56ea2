//! A chain with no branches, as callers see it: its nodes for drawing, and its links for reading.

use super::{
    candidate_set::CandidateSet,
    conclusion::Conclusion,
    deduction::Deduction,
    group::Group,
    link::{Cause, Link},
    statement::Statement,
    technique::Technique,
};
use crate::vocabulary::{Cell, CellSet, Digit, HouseKind, HouseSet};

/// A point on a short chain: a digit in one cell, or in a group of cells that act as one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Node {
    /// Its cells.
    pub cells: CellSet,
    /// Its digit.
    pub digit: Digit,
    /// Whether the chain puts the digit in one of the cells, or else takes it from them all.
    pub is_on: bool,
}

impl Deduction {
    /// The nodes of a step that argues along one short path. Draw an arrow from each to the next.
    ///
    /// They are off and on by turns. Players call the link to an on *strong*, and that to an off
    /// *weak*. In a [cycle](super::ChainKind::Cycle), a weak link leads from the last to the first.
    /// Strong links, W-wings and almost locked sets have nodes too.
    #[must_use]
    pub fn nodes(&self) -> impl ExactSizeIterator<Item = Node> + Clone {
        self.groups().iter().enumerate().map(|(position, group)| Node {
            cells: group.cells() & self.candidates.of(group.digit),
            digit: group.digit,
            is_on: position % 2 == 1,
        })
    }

    /// The links of a short chain, each after its reasons.
    ///
    /// The first branch supposes that the chain's first node is off, and the others that it is on.
    /// Each ends in the step's conclusion. A pattern has no links, and those of a chain that has no
    /// [nodes](Self::nodes) take an [`Explainer`](super::Explainer::links).
    ///
    /// ```
    /// use sudokit::{Candidates, Cell, PencilMarks, Techniques};
    ///
    /// let mut marks = PencilMarks::ALL;
    /// marks.set(Cell::R1C1, Candidates::ONE | Candidates::TWO);
    /// marks.set(Cell::R1C5, Candidates::ONE | Candidates::THREE);
    /// marks.set(Cell::R5C1, Candidates::TWO | Candidates::THREE);
    ///
    /// let chain = marks.hint_with(Techniques::XY_CHAIN).unwrap();
    /// let links: Vec<String> = chain.links().map(|link| link.to_string()).collect();
    /// assert_eq!(links[0], "suppose that r1c5 is not 3");
    /// assert_eq!(links[1], "r1c5 is 1, its last candidate, since r1c5 is not 3");
    /// assert_eq!(links[6], "r5c5 is not 3, since r5c1 is 3");
    /// ```
    pub fn links(&self) -> impl Iterator<Item = Link> + Clone {
        let groups = if self.chain_kind().is_some() { self.groups() } else { &[] };
        links_along(groups, self.conclusion)
    }
}

/// The argument from `groups`, which are off and on by turns, to `conclusion`.
pub(super) fn links_along(
    groups: &[Group],
    conclusion: Conclusion,
) -> impl Iterator<Item = Link> + Clone {
    // A placement's one branch refutes its own assumption.
    let first = groups.first().filter(|_| conclusion.placement().is_none());
    let ons = first.map_or(CellSet::EMPTY, |group| group.cells()).iter().map(Some);
    let branches = [None].into_iter().chain(ons).map(move |start_on| Branch { groups, start_on });
    branches.flat_map(move |branch| branch.links(conclusion))
}

/// One case of the argument.
#[derive(Clone, Copy)]
struct Branch<'a> {
    groups: &'a [Group],
    /// The cell of the first group that is on, which makes a loop run backwards.
    start_on: Option<Cell>,
}

impl Branch<'_> {
    /// The group that the branch comes to at `position`, and whether it is on.
    fn at(self, position: usize) -> Option<(Group, bool)> {
        let group = match (self.start_on, position) {
            (None, _) => *self.groups.get(position)?,
            (Some(cell), 0) => Group::of_candidate(cell, self.groups.first()?.digit),
            (Some(_), _) => *self.groups.get(self.groups.len().checked_sub(position)?)?,
        };
        Some((group, position.is_multiple_of(2) == self.start_on.is_some()))
    }

    /// Goes on until every removal has been made.
    fn links(self, conclusion: Conclusion) -> impl Iterator<Item = Link> + Clone {
        let step = move |left: &mut CandidateSet, position: usize| {
            let is_over = left.is_empty() && conclusion.placement().is_none();
            let (group, is_on) = self.at(position).filter(|_| !is_over)?;
            let mut removed = if is_on { group.rivals() } else { CandidateSet::EMPTY };
            removed &= left;
            *left -= &removed;

            // No one cell of a group is known to be on, so the links after it rest on those before.
            let cells =
                if is_on && group.cell().is_none() { CellSet::EMPTY } else { group.cells() };
            let is_end = conclusion.placement().is_some() && position + 1 == self.groups.len();
            let own = cells.iter().map(move |cell| {
                self.link(Statement { cell, digit: group.digit, is_on }, position, is_end)
            });
            Some(own.chain(removed.iter().map(move |(cell, digit)| {
                self.link(Statement { cell, digit, is_on: false }, position + 1, true)
            })))
        };
        (0..self.groups.len()).scan(*conclusion.removals(), step).flatten()
    }

    /// The link to `statement` from the group before `position`.
    fn link(self, statement: Statement, position: usize, is_end: bool) -> Link {
        let before = |steps: usize| Some(self.at(position.checked_sub(steps)?)?.0);
        let (cause, reason) = match before(1) {
            None => (Cause::Assumption, None),
            Some(group) if group.digit != statement.digit => (Cause::Cell, Some(group)),
            Some(group) if statement.is_on => (Cause::House(group.house), Some(group)),
            Some(group) if group.cell().is_some() => {
                let house = HouseSet::holding(group.cells() | statement.cell.into()).first();
                (house.map_or(Cause::Cell, Cause::House), Some(group))
            }
            Some(group) if group.house.kind() == HouseKind::Box => {
                (Cause::Pattern(Technique::Pointing), before(2))
            }
            Some(_) => (Cause::Pattern(Technique::Claiming), before(2)),
        };
        let mut reasons = CandidateSet::EMPTY;
        if let Some(group) = reason {
            reasons.add(group.digit, group.cells());
        }
        Link { statement, cause, reasons, is_end }
    }
}
