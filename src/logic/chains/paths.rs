//! The breadth-first search for the chains and cycles from one start.

use core::{iter, ops::ControlFlow};

use arrayvec::ArrayVec;

use super::{
    constraint::ConstraintGrid,
    graph::LinkGraph,
    keyed::Keyed,
    statement::{Candidate, PerStatement, StatementId},
};

/// The end of a path from the start.
#[derive(Clone, Copy)]
pub(super) struct PathEnd {
    statement: StatementId,
    /// The index in the queue of the node that it follows from.
    parent: u16,
    /// The number of statements from the start to here.
    pub(super) size: u16,
}

/// A path to the start's opposite, or a cycle short of its return to the start.
#[derive(Clone, Copy)]
pub(super) struct FoundPath {
    pub(super) end: PathEnd,
    /// Cycles are numbered as they are found, and the reversals come after them all.
    pub(super) sequence: u16,
}

impl FoundPath {
    /// The sequence of the reversal of an on. That of an off is the next.
    const FIRST_REVERSAL: u16 = u16::MAX - 1;

    pub(super) const fn is_cycle(self) -> bool {
        self.sequence < Self::FIRST_REVERSAL
    }
}

/// Takes a path, and gives the largest size that is still of interest.
type Visit<'a> = &'a mut dyn FnMut(&PathSearch<'_>, FoundPath) -> ControlFlow<(), u16>;

/// The search, to run from any start.
pub(super) struct PathSearch<'a> {
    pub(super) graph: &'a LinkGraph<'a>,
    /// No statement is queued twice, so there is always room.
    queue: ArrayVec<PathEnd, { StatementId::COUNT }>,
}

impl<'a> PathSearch<'a> {
    pub(super) const fn new(graph: &'a LinkGraph<'a>) -> Self {
        Self { graph, queue: ArrayVec::new_const() }
    }

    /// The number of statements that the last search reached.
    pub(super) const fn reached(&self) -> u16 {
        self.queue.len() as u16
    }

    /// The statements of the path to `end`, last first.
    pub(super) fn backwards(&self, end: PathEnd) -> impl Iterator<Item = StatementId> {
        let before = |node: &PathEnd| self.queue.get(usize::from(node.parent)).copied();
        iter::successors(Some(end), before).take(end.size.into()).map(|node| node.statement)
    }

    /// Visits the paths from `start` that have at most `largest` statements.
    pub(super) fn search(
        &mut self,
        start: StatementId,
        mut largest: u16,
        visit: Visit<'_>,
    ) -> ControlFlow<()> {
        const QUEUED: u8 = 1;
        const CLOSES_CYCLE: u8 = 2;
        let graph = self.graph;
        let mut flags: PerStatement<u8> = Keyed([0; _]);
        flags[start] = QUEUED;
        // The offs that end a path, and with them those that lead anywhere.
        let (mut ending, mut useful) = (ConstraintGrid::EMPTY, graph.partnered.clone());
        if start.is_on() {
            for (partner, _) in graph.partners(start.candidate()) {
                flags[partner.off()] = CLOSES_CYCLE;
                ending.insert(partner);
            }
            ending.insert(start.candidate());
            useful.insert(start.candidate());
        }
        self.queue.clear();
        _ = self.queue.try_push(PathEnd { statement: start, parent: 0, size: 1 });

        let (mut parent, mut cycles) = (0, 0);
        while let Some(&node) = self.queue.get(usize::from(parent))
            && node.size <= largest
        {
            if node.statement == start.opposite() {
                let sequence = FoundPath::FIRST_REVERSAL + u16::from(!start.is_on());
                largest = visit(self, FoundPath { end: node, sequence })?;
            }
            let (from, size) = (node.statement.candidate(), node.size + 1);
            if node.statement.is_on() {
                let offs = if size < largest { &useful } else { &ending };
                for &kind in graph.kinds.weak {
                    for off in offs.rivals(from, kind).map(Candidate::off) {
                        let end = PathEnd { statement: off, parent, size };
                        if flags[off] & CLOSES_CYCLE != 0
                            && (4..=largest).contains(&size)
                            && !self.backwards(node).any(|earlier| earlier == off)
                        {
                            largest = visit(self, FoundPath { end, sequence: cycles })?;
                            cycles += 1;
                        }
                        if flags[off] & QUEUED == 0 {
                            flags[off] |= QUEUED;
                            _ = self.queue.try_push(end);
                        }
                    }
                }
            } else if size <= largest {
                for on in graph.partners(from).map(|(partner, _)| partner.on()) {
                    if flags[on] == 0 {
                        flags[on] = QUEUED;
                        _ = self.queue.try_push(PathEnd { statement: on, parent, size });
                    }
                }
            }
            parent += 1;
        }
        ControlFlow::Continue(())
    }
}
