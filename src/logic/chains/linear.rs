//! Chains and cycles: single paths, on links that are there before anything is assumed.

use core::ops::ControlFlow;

use super::{
    branch::{Ends, Fact, Ground},
    constraint::{ConstraintGrid, ConstraintKind},
    fact_set::FactSet,
    finding::{ChainFinding, cycle_removals, rate},
    graph::{LinkGraph, LinkKinds},
    keeper::Keeper,
    keyed::Keyed,
    meter::Meter,
    paths::PathSearch,
    sieve::{Prospect, prospects},
    statement::{Candidate, PerCandidate, StatementId},
    store::{BranchStore, StoreFull},
};
use crate::logic::{ChainKind, Technique};

/// The links that a path may use, and the techniques that it then is.
struct Variety {
    /// Its index in [`VARIETIES`]. The lower wins a tie.
    precedence: u8,
    links: LinkKinds,
    cycle: Technique,
    reversal: Option<Technique>,
}

static VARIETIES: [Variety; 3] = [
    Variety {
        precedence: 0,
        links: LinkKinds { weak: &ConstraintKind::HOUSES, strong: &ConstraintKind::HOUSES },
        cycle: Technique::XCycle,
        reversal: Some(Technique::XChain),
    },
    Variety {
        precedence: 1,
        links: LinkKinds { weak: &ConstraintKind::HOUSES, strong: &[ConstraintKind::Cell] },
        cycle: Technique::YCycle,
        reversal: None,
    },
    Variety {
        precedence: 2,
        links: LinkKinds::ALL,
        cycle: Technique::MixedCycle,
        reversal: Some(Technique::MixedChain),
    },
];

/// Offers every chain and cycle of `grid` that `keeper` could keep.
#[inline(never)]
pub(super) fn find(grid: &ConstraintGrid, keeper: &mut Keeper<'_>, meter: &mut Meter) {
    // A path of any variety is a mixed one too, and inside a branch there is usually none.
    let mixed_graph = &LinkGraph::new(grid, &LinkKinds::ALL);
    let Some(mixed_prospects) = &prospects(mixed_graph) else { return };
    let [others @ .., mixed] = &VARIETIES;
    for variety in others {
        let graph = &LinkGraph::new(grid, &variety.links);
        if let Some(prospects) = &prospects(graph) {
            offer_variety(graph, prospects, variety, keeper, meter);
        }
    }
    if keeper.largest_size(mixed.cycle) > 0 {
        offer_variety(mixed_graph, mixed_prospects, mixed, keeper, meter);
    }
}

#[inline(never)] // The sieve and the paths need not be on the stack together.
fn offer_variety(
    graph: &LinkGraph<'_>,
    prospects: &PerCandidate<Prospect>,
    variety: &Variety,
    keeper: &mut Keeper<'_>,
    meter: &mut Meter,
) {
    let (grid, mut paths) = (graph.grid, PathSearch::new(graph));
    // Returns whether the start leads to its opposite soon enough to be of interest.
    let mut offer_from = |start: StatementId, may_have_cycle: bool| {
        let mut is_reversed = false;
        _ = paths.search(start, keeper.largest_size(variety.cycle), &mut |paths, path| {
            let finding = |kind, technique, conclusion| ChainFinding {
                rating: rate(technique, path.end.size),
                size: path.end.size,
                precedence: variety.precedence,
                start: start.candidate(),
                sequence: path.sequence,
                conclusion,
                kind,
                technique,
            };
            if path.is_cycle() {
                let cycle = finding(ChainKind::Cycle, variety.cycle, start);
                if may_have_cycle {
                    cycle_removals(grid, paths.backwards(path.end))
                        .for_each(|removal| keeper.offer(&cycle, removal.off()));
                }
            } else if let Some(technique) = variety.reversal {
                let reversal = finding(ChainKind::Reversal, technique, start.opposite());
                keeper.offer(&reversal, reversal.effect(grid));
                is_reversed = true;
            }
            if is_reversed && !may_have_cycle {
                return ControlFlow::Break(());
            }
            ControlFlow::Continue(keeper.largest_size(variety.cycle))
        });
        meter.charge(paths.reached());
        is_reversed
    };

    // If an off leads to its own on, then the next on in that path leads to its own off, and as
    // quickly. So only the partners of such ons are worth assuming off.
    let mut is_worth_assuming_off: PerCandidate<bool> = Keyed([false; _]);
    for start in grid.candidates() {
        let Prospect { has_reversal, may_have_cycle } = prospects[start];
        if (may_have_cycle || has_reversal && variety.reversal.is_some())
            && offer_from(start.on(), may_have_cycle)
        {
            graph.partners(start).for_each(|(it, _)| is_worth_assuming_off[it] = true);
        }
    }
    for start in grid.candidates().filter(|&it| is_worth_assuming_off[it]).map(Candidate::off) {
        offer_from(start, false);
    }
}

/// Writes the path of `finding`, which [`find`] found in `grid`, to `store`.
#[inline(never)]
pub(super) fn prove(
    grid: &ConstraintGrid,
    finding: &ChainFinding,
    store: &mut BranchStore<'_>,
) -> Result<Ends, StoreFull> {
    let variety = VARIETIES.get(usize::from(finding.precedence)).ok_or(StoreFull)?;
    let is_cycle = finding.kind == ChainKind::Cycle;
    let start = if is_cycle { finding.conclusion } else { finding.conclusion.opposite() };
    let graph = LinkGraph::new(grid, &variety.links);
    let (mut paths, mut found) = (PathSearch::new(&graph), None);
    _ = paths.search(start, finding.size, &mut |_, path| {
        found = Some(path.end).filter(|_| path.sequence == finding.sequence);
        if found.is_some() { ControlFlow::Break(()) } else { ControlFlow::Continue(finding.size) }
    });
    let end = found.ok_or(StoreFull)?;

    store.clear();
    let mut fact = store.infer(start, Ground::Assumption, &mut { FactSet::EMPTY })?;
    let forwards = (0..end.size - 1).rev().filter_map(|back| paths.backwards(end).nth(back.into()));
    for statement in forwards.chain(is_cycle.then_some(start)) {
        let mut partners = graph.partners(fact.statement.candidate());
        if let Some((_, kind)) = partners.find(|(partner, _)| partner.on() == statement) {
            let mut basis = store.newest().support(store.newest_len() - 1);
            fact = store.infer(statement, Ground::Last(kind), &mut basis)?;
        } else {
            fact = Fact { statement, ..fact };
            store.push(fact)?;
        }
    }
    let span = store.newest_span(false);
    Ok(Ends::from_iter([(span, span.last_position())]))
}
