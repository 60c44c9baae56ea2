//! Branches: all that follows from one assumption, in the order in which it was reached.
//!
//! Each inference keeps the set of facts that it rests on, however remotely. A chain's size is then
//! a count of bits, and its links are those bits in order.

use core::num::NonZeroU16;

use arrayvec::ArrayVec;

use super::{
    constraint::{ALL_MEMBERS, Constraint, ConstraintKind},
    fact_set::FactSet,
    keyed::Keyed,
    short_list::ShortList,
    sort::sort_by_key,
    statement::{Candidate, PerCandidate, StatementId},
};
use crate::logic::Technique;

/// A statement that a branch has reached.
#[derive(Clone, Copy, Default)]
pub(super) struct Fact {
    pub(super) statement: StatementId,
    /// The offs that an on makes share its inference, and so do those of one inner finding.
    pub(super) inference: u16,
}

/// Why the first fact of an inference holds.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
#[repr(u8)]
pub(super) enum Ground {
    #[default]
    Assumption,
    /// It is the last candidate of one of its constraints.
    Last(ConstraintKind),
    Pattern(Technique),
    InnerChain(Technique),
}

/// One step of a branch: an assumption, an on with the offs that it makes, or an inner finding.
#[derive(Clone, Copy, Default)]
pub(super) struct Inference {
    pub(super) ground: Ground,
    /// The position of its first fact.
    pub(super) position: u16,
    /// The number of facts in its basis: all that it rests on, and its on if it has one.
    pub(super) size: u16,
    /// Where its words start: the basis, then an inner chain's [`ChainTag`], then an inner
    /// finding's own reasons if the store keeps those.
    pub(super) first_word: u16,
    /// The number of words in the basis, and so in the reasons.
    pub(super) set_len: u8,
}

/// What is kept of an inner chain: its size, and 48 bits of a hash of its statements, by which a
/// chain that is used twice counts once.
#[derive(Clone, Copy)]
pub(super) struct ChainTag(pub(super) u64);

impl ChainTag {
    pub(super) fn new(hash: u64, size: u16) -> Self {
        Self(hash & !0xffff | u64::from(size))
    }

    pub(super) const fn hash(self) -> u64 {
        self.0 >> 16
    }

    pub(super) const fn size(self) -> u16 {
        self.0 as u16
    }
}

/// Where a branch lies in its store.
#[derive(Clone, Copy, Default)]
pub(super) struct Span {
    pub(super) start: u16,
    pub(super) len: u16,
    /// Whether the last fact is the opposite of an earlier one.
    pub(super) is_contradicted: bool,
    /// Whether a nested branch has lost facts that were too large to matter.
    pub(super) is_cut: bool,
}

impl Span {
    /// No branch, since each has its assumption.
    pub(super) const NONE: Self = Self { start: 0, len: 0, is_contradicted: false, is_cut: false };

    pub(super) const fn is_none(self) -> bool {
        self.len == 0
    }

    /// Whether a nested branch has all that follows from its assumption.
    pub(super) const fn is_complete(self) -> bool {
        !(self.is_none() || self.is_contradicted || self.is_cut)
    }

    pub(super) const fn last_position(self) -> usize {
        self.len.saturating_sub(1) as usize
    }
}

/// The facts that a finding's argument ends in: one in each of its branches, or the two of a
/// contradiction.
pub(super) type Ends = ShortList<(Span, usize)>;

/// A branch to read, or all the branches of a store.
#[derive(Clone, Copy)]
pub(super) struct Branch<'a> {
    pub(super) facts: &'a [Fact],
    pub(super) inferences: &'a [Inference],
    pub(super) words: &'a [u64],
}

impl<'a> Branch<'a> {
    /// One of the branches of a store.
    #[inline]
    pub(super) fn part(&self, span: Span) -> Self {
        let start = usize::from(span.start);
        let facts = self.facts.get(start..start + usize::from(span.len)).unwrap_or_default();
        Self { facts, ..*self }
    }

    pub(super) fn statements(&self) -> impl Iterator<Item = StatementId> + use<'a> {
        self.facts.iter().map(|fact| fact.statement)
    }

    #[inline]
    pub(super) fn fact(&self, position: usize) -> Fact {
        self.facts.get(position).copied().unwrap_or_default()
    }

    #[inline]
    fn inference(&self, fact: Fact) -> Inference {
        self.inferences.get(usize::from(fact.inference)).copied().unwrap_or_default()
    }

    #[inline]
    fn words(&self, inference: Inference, skip: usize, len: usize) -> &'a [u64] {
        let start = usize::from(inference.first_word) + skip;
        self.words.get(start..start + len).unwrap_or_default()
    }

    pub(super) fn position_of(&self, statement: StatementId) -> usize {
        self.statements().position(|it| it == statement).unwrap_or_default()
    }

    /// The number of facts in the support of `fact`.
    #[inline]
    pub(super) fn size(&self, fact: Fact) -> u16 {
        self.inference(fact).size + u16::from(!fact.statement.is_on())
    }

    /// Adds the support of a fact to `set`: the fact, and all that it rests on.
    #[inline]
    pub(super) fn add_support(&self, position: usize, set: &mut FactSet) {
        let inference = self.inference(self.fact(position));
        set.add_words(self.words(inference, 0, inference.set_len.into()));
        set.insert(position);
    }

    pub(super) fn support(&self, position: usize) -> FactSet {
        let mut support = FactSet::EMPTY;
        self.add_support(position, &mut support);
        support
    }

    /// The ground of the inference that `fact` belongs to.
    pub(super) fn ground(&self, fact: Fact) -> Ground {
        self.inference(fact).ground
    }

    /// The on that made `fact`, if it is an off that was made in that way.
    pub(super) fn turned_off_by(&self, fact: Fact) -> Option<Candidate> {
        let first = self.fact(self.inference(fact).position.into()).statement;
        (first.is_on() && !fact.statement.is_on()).then_some(first.candidate())
    }

    /// The constraint that links `fact` to its reasons, if a single one does.
    pub(super) fn linking_constraint(&self, fact: Fact) -> Option<Constraint> {
        let candidate = fact.statement.candidate();
        match (self.turned_off_by(fact), self.ground(fact)) {
            (Some(on), _) => Constraint::between(on, candidate),
            (None, Ground::Last(kind)) => Some(candidate.constraint(kind)),
            _ => None,
        }
    }

    /// The inner chain that made `fact`, if one did.
    pub(super) fn inner_chain(&self, fact: Fact) -> Option<ChainTag> {
        let inference = self.inference(fact);
        let Ground::InnerChain(_) = inference.ground else { return None };
        self.words(inference, inference.set_len.into(), 1).first().copied().map(ChainTag)
    }

    /// Visits the support of the fact at `end` in Sukaku Explainer's order: breadth first from there,
    /// taking the reason that was reached last, then the others in the order of their candidates.
    pub(super) fn visit_backwards(&self, end: usize, mut visit: impl FnMut(Fact)) {
        let support = self.support(end);
        let mut offs: PerCandidate<Option<NonZeroU16>> = Keyed([None; _]);
        for position in support.positions() {
            let statement = self.fact(position).statement;
            if !statement.is_on() {
                offs[statement.candidate()] = NonZeroU16::new(position as u16 + 1);
            }
        }
        let mut queue = ArrayVec::<u16, { Candidate::COUNT + 1 }>::new();
        let (mut queued, mut next) = (FactSet::EMPTY, 0);
        queued.insert(end);
        _ = queue.try_push(end as u16);
        while let Some(&position) = queue.get(next) {
            let (fact, first, mut latest) = (self.fact(position.into()), queue.len(), 0);
            visit(fact);
            let mut enqueue = |reason: u16| {
                latest = latest.max(reason);
                if !queued.contains(reason.into()) {
                    queued.insert(reason.into());
                    _ = queue.try_push(reason);
                }
            };
            let candidate = fact.statement.candidate();
            match self.ground(fact) {
                _ if self.turned_off_by(fact).is_some() => enqueue(self.inference(fact).position),
                Ground::Assumption => {}
                Ground::Last(kind) => {
                    let members = candidate.constraint(kind).members(ALL_MEMBERS);
                    let rivals = members.filter(|&it| it != candidate);
                    rivals.filter_map(|it| offs[it]).for_each(|off| enqueue(off.get() - 1));
                }
                // A search does not keep an inner finding's reasons, so all of its support stands in.
                Ground::Pattern(_) | Ground::InnerChain(_) => {
                    self.support(position.into()).positions().for_each(|at| enqueue(at as u16));
                }
            }
            if let Some(reasons @ [_, _, ..]) = queue.get_mut(first..) {
                sort_by_key(reasons, |at| (at != latest, self.fact(at.into()).statement));
            }
            next += 1;
        }
    }

    /// The facts from which `fact` follows at once. For an inner finding, the store must have
    /// [kept](super::store::BranchStore::keep_reasons) them.
    pub(super) fn reasons(&self, fact: Fact) -> FactSet {
        let inference = self.inference(fact);
        let (mut reasons, len) = (FactSet::EMPTY, usize::from(inference.set_len));
        match inference.ground {
            _ if self.turned_off_by(fact).is_some() => reasons.insert(inference.position.into()),
            Ground::Assumption => {}
            Ground::Last(kind) => {
                let constraint = fact.statement.candidate().constraint(kind);
                for position in self.support(inference.position.into()).positions() {
                    let other = self.fact(position).statement;
                    let is_rival = other.candidate() != fact.statement.candidate()
                        && other.candidate().constraint(kind) == constraint;
                    if is_rival && !other.is_on() {
                        reasons.insert(position);
                    }
                }
            }
            Ground::Pattern(_) => reasons.add_words(self.words(inference, len, len)),
            Ground::InnerChain(_) => reasons.add_words(self.words(inference, len + 1, len)),
        }
        reasons
    }
}
