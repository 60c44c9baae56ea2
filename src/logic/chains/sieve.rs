//! Which candidates could start a chain or a cycle. Most cannot, and this finds out for 64 at a time.

use arrayvec::ArrayVec;

use super::{
    constraint::{ConstraintKind, PerConstraint},
    graph::LinkGraph,
    keyed::Keyed,
    statement::{Candidate, PerCandidate},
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
    let mut starts = graph.grid.candidates().peekable();
    while starts.peek().is_some() {
        let batch: ArrayVec<Candidate, { Starts::BITS as usize }> = next_batch(&mut starts);
        let mut reach = Reach::new(graph);
        for (bit, &start) in batch.iter().enumerate() {
            reach.turn_on(start, 1 << bit);
        }
        while reach.spread(graph) {}
        for (bit, &start) in batch.iter().enumerate() {
            if reach.turning_off(start) >> bit & 1 == 1 {
                is_any_reversed = true;
                prospects[start].has_reversal = true;
                // Whatever a cycle removes leads through that cycle to its own off.
                mark_cycles_removing(start, graph, &reach, &mut prospects);
            }
        }
    }
    is_any_reversed.then_some(prospects)
}

fn next_batch<const N: usize>(starts: impl Iterator<Item = Candidate>) -> ArrayVec<Candidate, N> {
    let mut batch = ArrayVec::new();
    starts.take(N).for_each(|start| _ = batch.try_push(start));
    batch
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

/// Where the on of each start in a batch leads.
struct Reach {
    /// The starts that turn each candidate on.
    on: PerCandidate<Starts>,
    members_on: PerConstraint<MembersOn>,
    /// All starts for a kind of constraint that has weak links, and otherwise none.
    weak: [Starts; 4],
}

impl Reach {
    #[inline]
    fn new(graph: &LinkGraph<'_>) -> Self {
        let weak =
            ConstraintKind::ALL.map(|it| if graph.kinds.weak.contains(&it) { !0 } else { 0 });
        Self { on: Keyed([0; _]), members_on: Keyed([MembersOn { one: 0, two: 0 }; _]), weak }
    }

    /// Records that `starts`, which did not before, turn `candidate` on.
    #[inline]
    fn turn_on(&mut self, candidate: Candidate, starts: Starts) {
        self.on[candidate] |= starts;
        for (kind, weak) in ConstraintKind::ALL.into_iter().zip(self.weak) {
            let members = &mut self.members_on[candidate.constraint(kind)];
            members.two |= members.one & starts;
            members.one |= starts & weak;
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
