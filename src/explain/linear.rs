//! Chains and cycles: single paths, on links that are there before anything is assumed.

use core::{iter, ops::ControlFlow};

use arrayvec::ArrayVec;

use super::{
    branch::{BranchStore, Ends, Fact, FactSet, Ground, StoreFull},
    constraint::{ConstraintGrid, ConstraintKind},
    finding::{ChainFinding, ChainKind, Collector, rate},
    keyed::Keyed,
    statement::{Candidate, PerCandidate, PerStatement, StatementId},
};
use crate::{
    hint::Technique,
    vocabulary::{CellSet, Digit},
};

/// The links that a path may use, and the techniques that it then is.
struct LinkRules {
    /// The constraints in which an on turns its rivals off.
    weak: &'static [ConstraintKind],
    /// The constraints in which an off turns its only rival on.
    strong: &'static [ConstraintKind],
    cycle: Technique,
    reversal: Option<Technique>,
}

const HOUSES: &[ConstraintKind] =
    &[ConstraintKind::Box, ConstraintKind::Row, ConstraintKind::Column];

/// In order of precedence.
const LINK_RULES: [LinkRules; 3] = [
    LinkRules {
        weak: HOUSES,
        strong: HOUSES,
        cycle: Technique::XCycle,
        reversal: Some(Technique::XChain),
    },
    LinkRules {
        weak: HOUSES,
        strong: &[ConstraintKind::Cell],
        cycle: Technique::YCycle,
        reversal: None,
    },
    LinkRules {
        weak: &ConstraintKind::ALL,
        strong: &ConstraintKind::ALL,
        cycle: Technique::MixedCycle,
        reversal: Some(Technique::MixedChain),
    },
];

/// Offers every chain and cycle of `grid` that `collector` could keep.
#[inline(never)]
pub(super) fn find(grid: &ConstraintGrid, collector: &mut Collector<'_>) {
    for (precedence, rules) in (0..).zip(&LINK_RULES) {
        if collector.largest_size(rules.cycle) == 0 {
            continue;
        }
        let mut paths = Paths::new(grid, rules);
        // If an off leads to its own on, then the next on in that path leads to its own off, and as
        // quickly. So only the partners of such ons are worth assuming off.
        let mut is_worth_assuming_off: PerCandidate<bool> = Keyed([false; _]);
        for start in grid.candidates() {
            if paths.offer_all(start.on(), precedence, collector) {
                paths.partners(start).for_each(|partner| is_worth_assuming_off[partner] = true);
            }
        }
        for start in grid.candidates().filter(|&start| is_worth_assuming_off[start]) {
            paths.offer_all(start.off(), precedence, collector);
        }
    }
}

/// Writes the path of `finding` to `store`.
#[inline(never)]
pub(super) fn prove(
    grid: &ConstraintGrid,
    finding: &ChainFinding,
    store: &mut BranchStore<'_>,
) -> Result<Ends, StoreFull> {
    let mut ends = Ends::default();
    let Some(rules) = LINK_RULES.get(usize::from(finding.precedence)) else { return Ok(ends) };
    let start = match finding.kind {
        ChainKind::Cycle => finding.conclusion,
        _ => finding.conclusion.opposite(),
    };
    let mut paths = Paths::new(grid, rules);
    let mut found = None;
    paths.search(start, finding.size, &mut |_, path| {
        found = Some(path).filter(|path| path.turn == finding.turn);
        if found.is_some() { ControlFlow::Break(()) } else { ControlFlow::Continue(finding.size) }
    });
    let Some(path) = found else { return Ok(ends) };

    store.clear();
    let mut fact = store.infer(start, Ground::Assumption, &mut { FactSet::EMPTY })?;
    let closing = (finding.kind == ChainKind::Cycle).then_some(start);
    let forwards =
        (0..path.size - 1).rev().filter_map(|back| paths.backwards(path).nth(back.into()));
    for statement in forwards.chain(closing) {
        let before = fact.statement.candidate();
        let is_link = |&&kind: &&_| grid.only_rival(before, kind) == Some(statement.candidate());
        if let Some(&kind) = rules.strong.iter().find(is_link).filter(|_| statement.is_on()) {
            let mut basis = store.newest().support(store.newest_len() - 1);
            fact = store.infer(statement, Ground::Last(kind), &mut basis)?;
        } else {
            fact = Fact { statement, ..fact };
            store.push(fact)?;
        }
    }
    let span = store.newest_span(false);
    ends.push((span, span.last_position()));
    Ok(ends)
}

/// The candidates outside the cells of a cycle that see both an on and an off of their digit in it.
pub(super) fn cycle_removals(
    grid: &ConstraintGrid,
    cycle: impl Iterator<Item = StatementId>,
) -> impl Iterator<Item = Candidate> {
    let (mut inside, mut seeing) = (CellSet::EMPTY, [[CellSet::EMPTY; 2]; 9]);
    for statement in cycle.map(StatementId::to_statement) {
        inside.insert(statement.cell);
        seeing[statement.digit as usize][usize::from(statement.is_on)] |= statement.cell.peers();
    }
    Digit::ALL
        .into_iter()
        .zip(seeing)
        .flat_map(move |(digit, [an_off, an_on])| {
            ((an_off & an_on) - inside).iter().map(move |cell| Candidate::new(cell, digit))
        })
        .filter(|&candidate| grid.has(candidate))
}

/// A statement in the search's queue.
#[derive(Clone, Copy)]
struct Node {
    statement: StatementId,
    /// The index of the node that it follows from.
    parent: u16,
    /// The number of statements from the start to here.
    size: u16,
}

/// A path to the start's opposite, or a cycle short of its return to the start.
#[derive(Clone, Copy)]
struct Path {
    last: StatementId,
    parent: u16,
    size: u16,
    /// Cycles are numbered as they are found, and the reversals come after them all.
    turn: u16,
}

/// The turn of the reversal of an on. That of an off is the next.
const FIRST_REVERSAL: u16 = u16::MAX - 1;

/// Takes a path, and gives the largest size that is still of interest.
type Visit<'a> = &'a mut dyn FnMut(&Paths<'_>, Path) -> ControlFlow<(), u16>;

/// A breadth-first search for paths, to run from any start.
struct Paths<'a> {
    grid: &'a ConstraintGrid,
    rules: &'a LinkRules,
    /// The candidates that have a partner. The off of any other leads nowhere.
    partnered: ConstraintGrid,
    queue: ArrayVec<Node, { StatementId::COUNT }>,
}

impl<'a> Paths<'a> {
    fn new(grid: &'a ConstraintGrid, rules: &'a LinkRules) -> Self {
        let mut paths =
            Self { grid, rules, partnered: ConstraintGrid::EMPTY, queue: ArrayVec::new() };
        for candidate in grid.candidates() {
            if paths.partners(candidate).next().is_some() {
                paths.partnered.toggle(candidate);
            }
        }
        paths
    }

    /// The candidates that are on whenever `candidate` is off.
    fn partners(&self, candidate: Candidate) -> impl Iterator<Item = Candidate> + use<'a> {
        let grid = self.grid;
        self.rules.strong.iter().filter_map(move |&kind| grid.only_rival(candidate, kind))
    }

    /// The statements of `path`, last first.
    fn backwards(&self, path: Path) -> impl Iterator<Item = StatementId> {
        let last = Node { statement: path.last, parent: path.parent, size: path.size };
        let before = |node: &Node| self.queue.get(usize::from(node.parent)).copied();
        iter::successors(Some(last), before).take(path.size.into()).map(|node| node.statement)
    }

    /// Offers the findings from `start`, and returns whether it leads to its opposite.
    fn offer_all(
        &mut self,
        start: StatementId,
        precedence: u8,
        collector: &mut Collector<'_>,
    ) -> bool {
        let (grid, rules) = (self.grid, self.rules);
        let mut is_reversed = false;
        if rules.reversal.is_none() && !self.partnered.has(start.candidate()) {
            return false;
        }
        self.search(start, collector.largest_size(rules.cycle), &mut |paths, path| {
            let finding = |kind, technique, conclusion| ChainFinding {
                rating: rate(technique, path.size),
                size: path.size,
                precedence,
                start: start.candidate(),
                turn: path.turn,
                conclusion,
                kind,
                technique,
            };
            if path.turn < FIRST_REVERSAL {
                let cycle = finding(ChainKind::Cycle, rules.cycle, start);
                collector.offer(&cycle, cycle_removals(grid, paths.backwards(path)));
            } else if let Some(technique) = rules.reversal {
                let reversal = finding(ChainKind::Reversal, technique, start.opposite());
                collector.offer(&reversal, reversal.removals(grid));
                is_reversed = true;
            }
            ControlFlow::Continue(collector.largest_size(rules.cycle))
        });
        is_reversed
    }

    /// Visits the paths from `start` that have at most `largest` statements.
    fn search(&mut self, start: StatementId, largest: u16, visit: Visit<'_>) {
        // A path may end in the start's own off, though that leads nowhere.
        let lacks_partner = !self.partnered.has(start.candidate());
        if lacks_partner {
            self.partnered.toggle(start.candidate());
        }
        let _ = self.search_partnered(start, largest, visit);
        if lacks_partner {
            self.partnered.toggle(start.candidate());
        }
    }

    fn search_partnered(
        &mut self,
        start: StatementId,
        mut largest: u16,
        visit: Visit<'_>,
    ) -> ControlFlow<()> {
        const QUEUED: u8 = 1;
        const CLOSES_CYCLE: u8 = 2;
        let mut flags: PerStatement<u8> = Keyed([0; _]);
        flags[start] = QUEUED;
        if start.is_on() {
            self.partners(start.candidate())
                .for_each(|partner| flags[partner.off()] = CLOSES_CYCLE);
        }
        self.queue.clear();
        let _ = self.queue.try_push(Node { statement: start, parent: 0, size: 1 });

        let (mut parent, mut cycles) = (0, 0);
        while let Some(&node) = self.queue.get(usize::from(parent))
            && node.size <= largest
        {
            if node.statement == start.opposite() {
                let turn = FIRST_REVERSAL + u16::from(!start.is_on());
                let path =
                    Path { last: node.statement, parent: node.parent, size: node.size, turn };
                largest = visit(self, path)?;
            }
            let (from, size) = (node.statement.candidate(), node.size + 1);
            if node.statement.is_on() {
                for &kind in self.rules.weak {
                    for off in self.partnered.rivals(from, kind).map(Candidate::off) {
                        if flags[off] & CLOSES_CYCLE != 0 && size >= 4 && size <= largest {
                            let path = Path { last: off, parent, size, turn: cycles };
                            if !self.backwards(path).skip(1).any(|earlier| earlier == off) {
                                cycles += 1;
                                largest = visit(self, path)?;
                            }
                        }
                        if flags[off] & QUEUED == 0 {
                            flags[off] |= QUEUED;
                            let _ = self.queue.try_push(Node { statement: off, parent, size });
                        }
                    }
                }
            } else {
                for on in self.partners(from).map(Candidate::on) {
                    if flags[on] == 0 {
                        flags[on] = QUEUED;
                        let _ = self.queue.try_push(Node { statement: on, parent, size });
                    }
                }
            }
            parent += 1;
        }
        ControlFlow::Continue(())
    }
}
