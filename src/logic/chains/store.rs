//! The memory that branches are written to.

use arrayvec::ArrayVec;

use super::{
    branch::{Branch, ChainTag, Fact, Ground, Inference, Span},
    fact_set::FactSet,
    statement::{Candidate, StatementId},
};
use crate::logic::Technique;

/// The branches that one finding needs do not fit in their store.
#[derive(Clone, Copy)]
pub(super) struct StoreFull;

/// The memory for all branches. It holds the nine largest that a family with no nesting can have.
pub(super) struct BranchMemory {
    facts: [Fact; 12_400],
    inferences: [Inference; 3_400],
    words: [u64; 11_570],
}

impl BranchMemory {
    #[expect(clippy::large_stack_arrays, reason = "a constant, copied straight to its place")]
    pub(super) const EMPTY: Self = Self {
        facts: [Fact { statement: Candidate::FIRST.off(), inference: 0 }; _],
        inferences: [Inference {
            ground: Ground::Assumption,
            position: 0,
            size: 0,
            first_word: 0,
            set_len: 0,
        }; _],
        words: [0; _],
    };

    pub(super) fn store(&mut self) -> BranchStore<'_> {
        BranchStore::new(&mut self.facts, &mut self.inferences, &mut self.words)
    }
}

/// A percentage of each array of a store.
#[derive(Clone, Copy)]
pub(super) struct Share {
    pub(super) facts: usize,
    pub(super) inferences: usize,
    pub(super) words: usize,
}

/// How much of each array of a store is in use.
#[derive(Clone, Copy)]
struct Used {
    facts: usize,
    inferences: usize,
    words: usize,
}

/// What a store must remember over a pause.
#[derive(Clone, Copy)]
pub(super) struct Usage {
    all: Used,
    /// What was in use before the newest branch.
    older: Used,
}

impl Usage {
    pub(super) const NONE: Self = {
        let none = Used { facts: 0, inferences: 0, words: 0 };
        Self { all: none, older: none }
    };
}

/// Branches one after another. Only the newest can grow.
pub(super) struct BranchStore<'a> {
    facts: &'a mut [Fact],
    inferences: &'a mut [Inference],
    words: &'a mut [u64],
    pub(super) usage: Usage,
    keeps_reasons: bool,
}

impl<'a> BranchStore<'a> {
    fn new(facts: &'a mut [Fact], inferences: &'a mut [Inference], words: &'a mut [u64]) -> Self {
        Self { facts, inferences, words, usage: Usage::NONE, keeps_reasons: false }
    }

    /// Two empty stores, of which the first has `share` of the room.
    pub(super) fn split(self, share: Share) -> (Self, Self) {
        fn part<T>(items: &mut [T], percent: usize) -> (&mut [T], &mut [T]) {
            items.split_at_mut_checked(items.len() * percent / 100).unwrap_or_default()
        }
        let (facts, words) = (part(self.facts, share.facts), part(self.words, share.words));
        let inferences = part(self.inferences, share.inferences);
        (Self::new(facts.0, inferences.0, words.0), Self::new(facts.1, inferences.1, words.1))
    }

    /// From now on, keeps the reasons of inner findings, which only explanations need.
    pub(super) const fn keep_reasons(&mut self) {
        self.keeps_reasons = true;
    }

    pub(super) fn clear(&mut self) {
        self.usage = Usage::NONE;
    }

    #[inline]
    pub(super) fn branch(&self, span: Span) -> Branch<'_> {
        Branch { facts: self.facts, inferences: self.inferences, words: self.words }.part(span)
    }

    /// The facts of a branch, without one that contradicts another.
    #[inline]
    pub(super) fn reached(&self, span: Span) -> &[Fact] {
        self.branch(Span { len: span.len.saturating_sub(span.is_contradicted.into()), ..span })
            .facts
    }

    /// Gives up writing, to read for as long as the memory is borrowed.
    pub(super) fn into_branches(self) -> Branch<'a> {
        Branch { facts: self.facts, inferences: self.inferences, words: self.words }
    }

    /// Starts a branch.
    pub(super) fn begin(&mut self) {
        self.usage.older = self.usage.all;
    }

    pub(super) fn discard_newest(&mut self) {
        self.usage.all = self.usage.older;
    }

    /// The number of facts in the newest branch.
    #[inline]
    pub(super) const fn newest_len(&self) -> usize {
        self.usage.all.facts - self.usage.older.facts
    }

    #[inline]
    pub(super) const fn newest_span(&self, is_contradicted: bool) -> Span {
        Span {
            start: self.usage.older.facts as u16,
            len: self.newest_len() as u16,
            is_contradicted,
            is_cut: false,
        }
    }

    /// The sizes of the distinct inner chains that `ends` rest on, added up.
    #[inline(never)]
    pub(super) fn inner_size(&self, ends: &[(Span, usize)]) -> Result<u16, StoreFull> {
        let (mut counted, mut size) = (ArrayVec::<u64, 512>::new(), 0_u16);
        for &(span, end) in ends {
            let branch = self.branch(span);
            for position in branch.support(end).positions() {
                if let Some(chain) = branch.inner_chain(branch.fact(position))
                    && !counted.contains(&chain.hash())
                {
                    counted.try_push(chain.hash()).map_err(|_| StoreFull)?;
                    size = size.saturating_add(chain.size());
                }
            }
        }
        Ok(size)
    }

    /// The length of the newest branch, less the facts at its end whose size, with their inner chains,
    /// is above `size_limit`.
    pub(super) fn useful_len(&self, size_limit: u16) -> u16 {
        let (span, branch) = (self.newest_span(false), self.newest());
        let is_useful = |&position: &usize| {
            let inner_size = self.inner_size(&[(span, position)]).unwrap_or_default();
            branch.size(branch.fact(position)).saturating_add(inner_size) <= size_limit
        };
        (1..self.newest_len()).rfind(is_useful).unwrap_or_default() as u16 + 1
    }

    /// Frees all but the first `len` facts of the newest branch, which lies at `span`.
    pub(super) fn cut_newest(&mut self, span: Span, len: u16) -> Span {
        if len >= span.len {
            return span;
        }
        let Usage { all, older } = &mut self.usage;
        all.facts = older.facts + usize::from(len);
        let inferences = self.inferences.get(older.inferences..all.inferences).unwrap_or_default();
        for inference in inferences.iter().rev().take_while(|it| it.position >= len) {
            (all.inferences, all.words) = (all.inferences - 1, inference.first_word.into());
        }
        Span { len, is_contradicted: false, is_cut: true, ..span }
    }

    #[inline]
    pub(super) fn newest(&self) -> Branch<'_> {
        let facts = self.facts.get(self.usage.older.facts..).unwrap_or_default();
        Branch { facts, inferences: self.inferences, words: self.words }
    }

    /// The facts of the newest branch from `position` on.
    pub(super) fn newest_from(&mut self, position: usize) -> &mut [Fact] {
        self.facts
            .get_mut(self.usage.older.facts + position..self.usage.all.facts)
            .unwrap_or_default()
    }

    #[inline]
    pub(super) fn push(&mut self, fact: Fact) -> Result<(), StoreFull> {
        *self.facts.get_mut(self.usage.all.facts).ok_or(StoreFull)? = fact;
        self.usage.all.facts += 1;
        Ok(())
    }

    /// Room for the next facts, which count once they are [accepted](Self::accept).
    #[inline]
    pub(super) fn room<const N: usize>(&mut self) -> Result<&mut [Fact; N], StoreFull> {
        self.facts.get_mut(self.usage.all.facts..).and_then(<[_]>::first_chunk_mut).ok_or(StoreFull)
    }

    #[inline]
    pub(super) const fn accept(&mut self, count: usize) {
        self.usage.all.facts += count;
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
            // The latest fact of the basis is always a reason, so both sets take as many words.
            self.push_words(reasons.words(self.newest_len()))?;
        }
        Ok(inference)
    }

    #[inline]
    fn push_inference(&mut self, ground: Ground, basis: &FactSet) -> Result<u16, StoreFull> {
        let (position, first_word) = (self.newest_len(), self.usage.all.words as u16);
        let words = basis.words(position);
        let (size, set_len) = (self.push_words(words)?, words.len() as u8);
        let slot = self.inferences.get_mut(self.usage.all.inferences).ok_or(StoreFull)?;
        *slot = Inference { ground, position: position as u16, size, first_word, set_len };
        self.usage.all.inferences += 1;
        Ok(self.usage.all.inferences as u16 - 1)
    }

    /// Returns the number of bits set.
    #[inline]
    fn push_words(&mut self, words: &[u64]) -> Result<u16, StoreFull> {
        let mut bits = 0;
        for &word in words {
            *self.words.get_mut(self.usage.all.words).ok_or(StoreFull)? = word;
            self.usage.all.words += 1;
            bits += word.count_ones();
        }
        Ok(bits as u16)
    }
}
