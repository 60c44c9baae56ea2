//! Where a search on static links could find anything. Most starts lead nowhere, and this finds that
//! out for 64 at a time, without measuring any chain.

use arrayvec::ArrayVec;

use super::{
    constraint::{ConstraintGrid, ConstraintKind, PerConstraint, are_several},
    graph::{LinkGraph, LinkKinds},
    keyed::Keyed,
    statement::{Candidate, PerCandidate, StatementId},
};

/// What a search from a candidate's on could find.
#[derive(Clone, Copy)]
pub(super) struct Prospect {
    /// Whether it leads to its own off.
    pub(super) has_reversal: bool,
    /// False if it lies on no cycle that removes anything.
    pub(super) may_have_cycle: bool,
}

/// The prospect of every candidate, or `None` if there is nothing to find.
#[inline(never)]
pub(super) fn prospects(graph: &LinkGraph<'_>) -> Option<PerCandidate<Prospect>> {
    let mut prospects = Keyed([Prospect { has_reversal: false, may_have_cycle: false }; _]);
    let mut is_any_reversed = false;
    // Every path from an on starts with the off of a rival that has a partner, and those are few.
    for_each_batch(graph, &graph.partnered, Candidate::off, |batch, reach| {
        let mut starts_in: PerConstraint<Starts> = Keyed([0; _]);
        for (bit, start) in batch.iter().enumerate() {
            for kind in ConstraintKind::ALL {
                starts_in[start.constraint(kind)] |= 1 << bit;
            }
        }
        for candidate in graph.grid.candidates() {
            let [cell, a, b, c] = ConstraintKind::ALL.map(|it| starts_in[candidate.constraint(it)]);
            // Only the candidate itself is in all three of its houses.
            let rivals = (if reach.has_cell_links { cell } else { 0 } | a | b | c) & !(a & b & c);
            if reach.turning_off(candidate) & rivals != 0 {
                is_any_reversed = true;
                prospects[candidate].has_reversal = true;
                // Whatever a cycle removes leads through that cycle to its own off.
                mark_cycles_removing(candidate, graph, reach, &mut prospects);
            }
        }
    });
    is_any_reversed.then_some(prospects)
}

/// `grid` with only those constraints whose candidates could all lead to one statement.
///
/// If they lead to an on, they lead to an off too. And since static links work both ways, they all
/// turn a candidate off just if its on turns them all off.
#[inline(never)]
pub(super) fn promising_cases(grid: &ConstraintGrid) -> ConstraintGrid {
    let mut promising = ConstraintGrid::EMPTY;
    for_each_batch(&LinkGraph::new(grid, &LinkKinds::ALL), grid, Candidate::on, |_, reach| {
        // To save stack, `on` is reused for the starts that turn each candidate off.
        grid.candidates().for_each(|it| reach.on[it] = reach.turning_off(it));
        for kind in ConstraintKind::ALL {
            for cases in kind.constraints().filter(|&it| are_several(grid[it])) {
                if grid.members(cases).fold(Starts::MAX, |all, it| all & reach.on[it]) != 0 {
                    promising[cases] = grid[cases];
                }
            }
        }
    });
    promising
}

/// Works out where it leads to `assume` each of the `candidates`, a batch at a time.
#[inline]
fn for_each_batch(
    graph: &LinkGraph<'_>,
    candidates: &ConstraintGrid,
    assume: impl Fn(Candidate) -> StatementId,
    mut visit: impl FnMut(&[Candidate], &mut Reach),
) {
    let mut starts = ArrayVec::<Candidate, { Candidate::COUNT }>::new();
    candidates.candidates().for_each(|start| _ = starts.try_push(start));
    for batch in starts.chunks(Starts::BITS as usize) {
        let reach = &mut Reach {
            has_cell_links: graph.kinds.weak.contains(&ConstraintKind::Cell),
            on: Keyed([0; _]),
            members_on: Keyed([MembersOn { one: 0, two: 0 }; _]),
        };
        for (bit, &start) in batch.iter().enumerate() {
            if assume(start).is_on() {
                reach.turn_on(start, 1 << bit);
            } else {
                graph.partners(start).for_each(|(partner, _)| reach.turn_on(partner, 1 << bit));
            }
        }
        while reach.spread(graph) {}
        visit(batch, reach);
    }
}

/// Marks the ons of any cycle that has both an on and an off among the rivals of `removal`.
///
/// The statements of a cycle all lead to each other, so the same starts reach every one of them.
fn mark_cycles_removing(
    removal: Candidate,
    graph: &LinkGraph<'_>,
    reach: &Reach,
    prospects: &mut PerCandidate<Prospect>,
) {
    let rivals =
        ConstraintKind::HOUSES.into_iter().flat_map(|it| graph.partnered.rivals(removal, it));
    for on in rivals.clone() {
        let starts = reach.on[on];
        if !prospects[on].may_have_cycle
            && starts != 0
            && rivals.clone().any(|off| reach.turning_off(off) == starts)
        {
            for &candidate in graph.pairs.as_flattened() {
                prospects[candidate].may_have_cycle |= reach.on[candidate] == starts;
            }
        }
    }
}

/// Some of the starts in a batch, one bit for each.
type Starts = u64;

/// The starts that turn on at least one member of a constraint, and at least two.
#[derive(Clone, Copy)]
struct MembersOn {
    one: Starts,
    two: Starts,
}

/// Where each start in a batch leads.
struct Reach {
    /// Whether an on turns off the other candidates of its cell.
    has_cell_links: bool,
    /// The starts that turn each candidate on.
    on: PerCandidate<Starts>,
    members_on: PerConstraint<MembersOn>,
}

impl Reach {
    /// Records that `starts` turn `candidate` on.
    #[inline]
    fn turn_on(&mut self, candidate: Candidate, starts: Starts) {
        let starts = starts & !self.on[candidate];
        self.on[candidate] |= starts;
        for kind in ConstraintKind::ALL {
            if kind != ConstraintKind::Cell || self.has_cell_links {
                let members = &mut self.members_on[candidate.constraint(kind)];
                members.two |= members.one & starts;
                members.one |= starts;
            }
        }
    }

    /// The starts that turn on a rival of `candidate`.
    #[inline]
    fn turning_off(&self, candidate: Candidate) -> Starts {
        let (mut one, mut two) = (0, 0);
        for kind in ConstraintKind::ALL {
            let members = self.members_on[candidate.constraint(kind)];
            (one, two) = (one | members.one, two | members.two);
        }
        two | one & !self.on[candidate]
    }

    /// Follows every strong link once in each direction, and returns whether that turned anything on.
    fn spread(&mut self, graph: &LinkGraph<'_>) -> bool {
        let mut has_spread = false;
        for &[first, second] in &graph.pairs {
            for (off, on) in [(first, second), (second, first)] {
                let starts = self.turning_off(off) & !self.on[on];
                if starts != 0 {
                    self.turn_on(on, starts);
                    has_spread = true;
                }
            }
        }
        has_spread
    }
}
