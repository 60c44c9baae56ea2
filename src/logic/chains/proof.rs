//! A finding with its branches, in the terms that callers see.

use core::iter;

use arrayvec::ArrayVec;

use super::{
    branch::{Branch, Ends, Fact, Ground},
    constraint::{Constraint, ConstraintGrid},
    fact_set::FactSet,
    finding::{ChainFinding, cycle_removals},
    statement::Candidate,
};
use crate::{
    logic::{
        candidate_set::CandidateSet,
        conclusion::Conclusion,
        group::Group,
        link::{Cause, Link},
        pattern::{ChainKind, Pattern, Shape},
    },
    vocabulary::HouseSet,
};

/// Room for the path of a chain or a cycle. Each of its strong links takes a constraint of its own.
pub(super) type Groups = ArrayVec<Group, { 2 * Constraint::COUNT }>;

#[derive(Clone, Copy)]
pub(super) struct Proof<'a> {
    pub(super) finding: ChainFinding,
    pub(super) branches: Branch<'a>,
    pub(super) ends: Ends,
}

impl<'a> Proof<'a> {
    fn first_branch(&self) -> Branch<'a> {
        self.branches.part(self.ends.first().map(|&(span, _)| span).unwrap_or_default())
    }

    pub(super) fn conclusion(&self, grid: &ConstraintGrid) -> Conclusion {
        if self.finding.kind != ChainKind::Cycle {
            return self.finding.plain_conclusion();
        }
        let removals = cycle_removals(grid, self.first_branch().statements());
        Conclusion::Remove(removals.map(Candidate::parts).collect())
    }

    /// Writes the strong links of a chain or a cycle to `path`. Other findings have none.
    pub(super) fn trace(&self, path: &mut Groups) {
        path.clear();
        if !matches!(self.finding.kind, ChainKind::Cycle | ChainKind::Reversal) {
            return;
        }
        let branch = self.first_branch();
        for (off, &on) in iter::zip(branch.facts, branch.facts.iter().skip(1)) {
            if on.statement.is_on() {
                let house = branch.linking_constraint(on).and_then(Constraint::house);
                for (cell, digit) in [off, &on].map(|fact| fact.statement.candidate().parts()) {
                    let in_house = house.map(|house| Group::new(house, digit, cell.into()));
                    _ = path.try_push(in_house.unwrap_or(Group::of_candidate(cell, digit)));
                }
            }
        }
    }

    /// The candidates that it turns on, and all that it speaks of.
    pub(super) fn candidates(&self) -> (CandidateSet, CandidateSet) {
        let (mut ons, mut all) = (CandidateSet::EMPTY, CandidateSet::EMPTY);
        for (_, fact, _) in self.facts() {
            let (cell, digit) = fact.statement.candidate().parts();
            all.insert(cell, digit);
            if fact.statement.is_on() {
                ons.insert(cell, digit);
            }
        }
        (ons, all)
    }

    /// The pattern of a step that speaks of `candidates`. Its key is what the argument turns on.
    pub(super) fn pattern(&self, candidates: &CandidateSet) -> Pattern {
        let Self { finding, branches, ends } = self;
        let key_of = |&(span, end)| {
            let position = if finding.kind == ChainKind::Contradiction { end } else { 0 };
            branches.part(span).fact(position).statement.candidate().parts()
        };
        let key: CandidateSet = ends.iter().map(key_of).collect();
        let cases = finding.case_constraint().map(|kind| finding.start.constraint(kind));
        Pattern {
            shape: Shape::Chain(finding.kind),
            base: cases.and_then(Constraint::house).map_or(HouseSet::EMPTY, HouseSet::of),
            key_cells: key.cells(),
            key_digits: key.digits(),
            ..Pattern::new(candidates.cells(), candidates.digits())
        }
    }

    /// The links of each branch in turn, each after its reasons.
    pub(super) fn links(self) -> impl Iterator<Item = Link> + Clone {
        self.facts().map(|(branch, fact, is_end)| {
            let reason = |position| branch.fact(position).statement.candidate().parts();
            let reasons = branch.reasons(fact).positions().map(reason).collect();
            let cause = match (branch.linking_constraint(fact), branch.ground(fact)) {
                (Some(constraint), _) => constraint.house().map_or(Cause::Cell, Cause::House),
                (None, Ground::Pattern(technique)) => Cause::Pattern(technique),
                (None, Ground::InnerChain(technique)) => Cause::InnerChain(technique),
                (None, _) => Cause::Assumption,
            };
            Link { statement: fact.statement.to_statement(), cause, reasons, is_end }
        })
    }

    /// The facts that the ends rest on, each with its branch and whether it is an end.
    fn facts(self) -> impl Iterator<Item = (Branch<'a>, Fact, bool)> + Clone {
        let Self { finding, branches, ends } = self;
        let is_one_branch = finding.kind == ChainKind::Contradiction;
        let mut shown = FactSet::EMPTY;
        ends.into_iter().flat_map(move |(span, end)| {
            let branch = branches.part(span);
            let (support, repeats) = (branch.support(end), shown);
            if is_one_branch {
                shown = support;
            }
            support.positions().filter(move |&at| !repeats.contains(at)).map(move |at| {
                let is_end = at == end || is_one_branch && ends.iter().any(|it| it.1 == at);
                (branch, branch.fact(at), is_end)
            })
        })
    }
}
