//! Branches: all that follows from one assumption, in the order in which it was reached.
//!
//! Each inference keeps the set of facts that it rests on, however remotely. A chain's size is then
//! a count of bits, and its links are those bits in order.

use super::{
    constraint::{Constraint, ConstraintKind},
    short_list::ShortList,
    statement::{Candidate, StatementId},
};
use crate::{hint::Technique, vocabulary::Bits};

/// The branches that one finding needs do not fit in their store.
#[derive(Clone, Copy)]
pub(super) struct StoreFull;

/// Some facts of one branch, by position. A branch has at most one fact for each candidate, and a
/// last one that contradicts another.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct FactSet([u64; 12]);

impl FactSet {
    pub(super) const EMPTY: Self = Self([0; _]);
    const CAPACITY: usize = 12 * 64;

    #[inline]
    pub(super) fn insert(&mut self, position: usize) {
        if let Some(word) = self.0.get_mut(position / 64) {
            *word |= 1 << (position % 64);
        }
    }

    pub(super) fn contains(&self, position: usize) -> bool {
        self.0.get(position / 64).is_some_and(|word| word >> (position % 64) & 1 == 1)
    }

    #[inline]
    fn add_words(&mut self, words: &[u64]) {
        self.0.iter_mut().zip(words).for_each(|(word, more)| *word |= more);
    }

    pub(super) fn positions(self) -> impl Iterator<Item = usize> + Clone {
        (0..).step_by(64).zip(self.0).flat_map(|(first, word)| Bits(word).map(move |at| first + at))
    }
}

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
    ground: Ground,
    /// The position of its first fact.
    position: u16,
    /// The number of facts in its basis: all that it rests on, and its on if it has one.
    size: u16,
    /// Where its words start: the basis, then an inner chain's [`ChainTag`], then an inner
    /// finding's own reasons if the store keeps those.
    words: u16,
}

impl Inference {
    /// The words of a set of facts that reaches no further than this inference.
    const fn set_len(self) -> usize {
        self.position as usize / 64 + 1
    }
}

/// What is kept of an inner chain: its size, and 48 bits of a hash of its statements, by which a
/// chain that is used twice counts once.
#[derive(Clone, Copy)]
pub(super) struct ChainTag(u64);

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
    start: u16,
    len: u16,
    /// Whether the last fact is the opposite of an earlier one.
    pub(super) is_contradicted: bool,
}

impl Span {
    /// No branch, since each has its assumption.
    pub(super) const NONE: Self = Self { start: 0, len: 0, is_contradicted: false };

    pub(super) const fn is_none(self) -> bool {
        self.len == 0
    }

    pub(super) const fn last_position(self) -> usize {
        self.len.saturating_sub(1) as usize
    }
}

/// The facts that a finding's argument ends in: one in each of its branches, or the two of a
/// contradiction.
pub(super) type Ends = ShortList<(Span, usize)>;

/// A branch, to read.
#[derive(Clone, Copy)]
pub(super) struct Branch<'a> {
    facts: &'a [Fact],
    inferences: &'a [Inference],
    words: &'a [u64],
}

impl<'a> Branch<'a> {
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
        let start = usize::from(inference.words) + skip;
        self.words.get(start..start + len).unwrap_or_default()
    }

    pub(super) fn position_of(&self, statement: StatementId) -> usize {
        self.facts.iter().position(|fact| fact.statement == statement).unwrap_or_default()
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
        set.add_words(self.words(inference, 0, inference.set_len()));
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
        self.words(inference, inference.set_len(), 1).first().copied().map(ChainTag)
    }

    /// The facts from which `fact` follows at once. For an inner finding, the store must have
    /// [kept](BranchStore::keep_reasons) them.
    pub(super) fn reasons(&self, fact: Fact) -> FactSet {
        let inference = self.inference(fact);
        let (mut reasons, len) = (FactSet::EMPTY, inference.set_len());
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

/// The memory for all branches.
pub(super) struct BranchMemory {
    facts: [Fact; 22_000],
    inferences: [Inference; 5_000],
    words: [u64; 9_400],
}

impl BranchMemory {
    #[expect(clippy::large_stack_arrays, reason = "a constant, copied straight to its place")]
    pub(super) const EMPTY: Self = Self {
        facts: [Fact { statement: Candidate::FIRST.off(), inference: 0 }; _],
        inferences: [Inference { ground: Ground::Assumption, position: 0, size: 0, words: 0 }; _],
        words: [0; _],
    };

    pub(super) fn store(&mut self) -> BranchStore<'_> {
        BranchStore::new(&mut self.facts, &mut self.inferences, &mut self.words)
    }
}

/// How much of each array of a store is in use.
#[derive(Clone, Copy, Default)]
struct Used {
    facts: usize,
    inferences: usize,
    words: usize,
}

/// Branches one after another. Only the newest can grow.
pub(super) struct BranchStore<'a> {
    facts: &'a mut [Fact],
    inferences: &'a mut [Inference],
    words: &'a mut [u64],
    used: Used,
    /// What was in use before the newest branch.
    older: Used,
    keeps_reasons: bool,
}

impl<'a> BranchStore<'a> {
    fn new(facts: &'a mut [Fact], inferences: &'a mut [Inference], words: &'a mut [u64]) -> Self {
        let (used, older) = Default::default();
        Self { facts, inferences, words, used, older, keeps_reasons: false }
    }

    /// Two empty stores, of which the first has so many eighths of the room.
    pub(super) fn split(self, eighths: u8) -> (Self, Self) {
        fn part<T>(items: &mut [T], eighths: u8) -> (&mut [T], &mut [T]) {
            let len = items.len() / 8 * usize::from(eighths);
            items.split_at_mut_checked(len).unwrap_or_default()
        }
        let (facts, words) = (part(self.facts, eighths), part(self.words, eighths));
        let inferences = part(self.inferences, eighths);
        (Self::new(facts.0, inferences.0, words.0), Self::new(facts.1, inferences.1, words.1))
    }

    /// From now on, keeps the reasons of inner findings, which only explanations need.
    pub(super) const fn keep_reasons(&mut self) {
        self.keeps_reasons = true;
    }

    pub(super) fn clear(&mut self) {
        (self.used, self.older) = Default::default();
    }

    #[inline]
    pub(super) fn branch(&self, span: Span) -> Branch<'_> {
        let start = usize::from(span.start);
        let facts = self.facts.get(start..start + usize::from(span.len)).unwrap_or_default();
        Branch { facts, inferences: self.inferences, words: self.words }
    }

    /// The facts of a branch, without one that contradicts another.
    #[inline]
    pub(super) fn reached(&self, span: Span) -> &[Fact] {
        self.branch(Span { len: span.len.saturating_sub(span.is_contradicted.into()), ..span })
            .facts
    }

    /// Gives up writing, to read for as long as the memory is borrowed.
    pub(super) fn into_branches(self) -> Branches<'a> {
        Branches(Branch { facts: self.facts, inferences: self.inferences, words: self.words })
    }

    /// Starts a branch.
    pub(super) fn begin(&mut self) {
        self.older = self.used;
    }

    pub(super) fn discard_newest(&mut self) {
        self.used = self.older;
    }

    /// The number of facts in the newest branch.
    #[inline]
    pub(super) const fn newest_len(&self) -> usize {
        self.used.facts - self.older.facts
    }

    #[inline]
    pub(super) const fn newest_span(&self, is_contradicted: bool) -> Span {
        Span { start: self.older.facts as u16, len: self.newest_len() as u16, is_contradicted }
    }

    #[inline]
    pub(super) fn newest(&self) -> Branch<'_> {
        let facts = self.facts.get(self.older.facts..).unwrap_or_default();
        Branch { facts, inferences: self.inferences, words: self.words }
    }

    /// The facts of the newest branch from `position` on.
    pub(super) fn newest_from(&mut self, position: usize) -> &mut [Fact] {
        self.facts.get_mut(self.older.facts + position..self.used.facts).unwrap_or_default()
    }

    #[inline]
    pub(super) fn push(&mut self, fact: Fact) -> Result<(), StoreFull> {
        *self.facts.get_mut(self.used.facts).ok_or(StoreFull)? = fact;
        self.used.facts += 1;
        Ok(())
    }

    /// Room for the next facts, which count once they are [accepted](Self::accept).
    #[inline]
    pub(super) fn room<const N: usize>(&mut self) -> Result<&mut [Fact; N], StoreFull> {
        self.facts.get_mut(self.used.facts..).and_then(<[_]>::first_chunk_mut).ok_or(StoreFull)
    }

    #[inline]
    pub(super) const fn accept(&mut self, count: usize) {
        self.used.facts += count;
    }

    /// Adds `statement`, which is assumed or is an on that rests on `basis`.
    #[inline]
    pub(super) fn infer(
        &mut self,
        statement: StatementId,
        ground: Ground,
        basis: &mut FactSet,
    ) -> Result<Fact, StoreFull> {
        if statement.is_on() {
            basis.insert(self.newest_len());
        }
        let fact = Fact { statement, inference: self.push_inference(ground, basis)? };
        self.push(fact).map(|()| fact)
    }

    /// Adds the inference of an inner finding, whose offs are to follow.
    pub(super) fn infer_from_finding(
        &mut self,
        technique: Technique,
        chain: Option<ChainTag>,
        reasons: &FactSet,
    ) -> Result<u16, StoreFull> {
        let mut basis = FactSet::EMPTY;
        reasons.positions().for_each(|reason| self.newest().add_support(reason, &mut basis));
        let ground = match chain {
            Some(_) => Ground::InnerChain(technique),
            None => Ground::Pattern(technique),
        };
        let inference = self.push_inference(ground, &basis)?;
        if let Some(ChainTag(tag)) = chain {
            self.push_words(&[tag])?;
        }
        if self.keeps_reasons {
            self.push_words(reasons.0.get(..=self.newest_len() / 64).ok_or(StoreFull)?)?;
        }
        Ok(inference)
    }

    #[inline]
    fn push_inference(&mut self, ground: Ground, basis: &FactSet) -> Result<u16, StoreFull> {
        const { assert!(FactSet::CAPACITY > Candidate::COUNT) };
        let (position, words) = (self.newest_len(), self.used.words as u16);
        let size = self.push_words(basis.0.get(..=position / 64).ok_or(StoreFull)?)?;
        let slot = self.inferences.get_mut(self.used.inferences).ok_or(StoreFull)?;
        *slot = Inference { ground, position: position as u16, size, words };
        self.used.inferences += 1;
        Ok(self.used.inferences as u16 - 1)
    }

    /// Returns the number of bits set.
    #[inline]
    fn push_words(&mut self, words: &[u64]) -> Result<u16, StoreFull> {
        let mut bits = 0;
        for &word in words {
            *self.words.get_mut(self.used.words).ok_or(StoreFull)? = word;
            self.used.words += 1;
            bits += word.count_ones();
        }
        Ok(bits as u16)
    }
}

/// The branches of a store that no longer changes.
#[derive(Clone, Copy)]
pub(super) struct Branches<'a>(Branch<'a>);

impl<'a> Branches<'a> {
    pub(super) fn branch(&self, span: Span) -> Branch<'a> {
        let start = usize::from(span.start);
        let facts = self.0.facts.get(start..start + usize::from(span.len)).unwrap_or_default();
        Branch { facts, ..self.0 }
    }
}
