//! Growing one branch of a forcing chain from its assumption.

use super::{
    branch::{ChainTag, Fact, Ground, Span},
    constraint::{Constraint, ConstraintGrid, ConstraintKind, Members, Membership},
    fact_set::FactSet,
    keyed::Keyed,
    sort::sort_by_key,
    statement::{Candidate, PerCandidate, StatementId},
    store::{BranchStore, StoreFull},
};
use crate::logic::{Technique, chain_family::Rules};

/// What a branch says of a candidate: nothing, that it is on, or where it is off.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Status(u16);

impl Status {
    const UNKNOWN: Self = Self(0);
    const ON: Self = Self(u16::MAX);

    const fn off_at(position: usize) -> Self {
        Self(position as u16 + 1)
    }

    const fn off_position(self) -> usize {
        self.0.wrapping_sub(1) as usize
    }
}

/// A branch that is still growing, as the newest of its store.
///
/// The facts are their own queue. An on is followed as soon as it is reached, and the offs in the
/// order in which they were reached.
pub(super) struct Growth<'a, 'store> {
    store: &'a mut BranchStore<'store>,
    rules: Rules,
    /// The position before the assumption.
    base: &'a ConstraintGrid,
    /// The position without the offs that have been followed, if the rules erase them.
    grid: ConstraintGrid,
    statuses: PerCandidate<Status>,
    /// The position of the first fact that has not been followed.
    next: usize,
    is_contradicted: bool,
}

impl<'a, 'store> Growth<'a, 'store> {
    #[inline]
    pub(super) fn new(
        store: &'a mut BranchStore<'store>,
        rules: Rules,
        base: &'a ConstraintGrid,
    ) -> Self {
        let (grid, statuses) = (base.clone(), Keyed([Status::UNKNOWN; _]));
        Self { store, rules, base, grid, statuses, next: 0, is_contradicted: false }
    }

    /// Starts a branch.
    pub(super) fn assume(&mut self, assumption: StatementId) -> Result<(), StoreFull> {
        self.store.begin();
        let fact = self.store.infer(assumption, Ground::Assumption, &mut { FactSet::EMPTY })?;
        if assumption.is_on() {
            self.statuses[assumption.candidate()] = Status::ON;
            self.follow_on(fact)
        } else {
            self.statuses[assumption.candidate()] = Status::off_at(0);
            Ok(())
        }
    }

    /// Takes up the newest branch of the store, which had [followed](Self::followed) so many facts.
    pub(super) fn resume(&mut self, followed: u16) {
        self.next = followed.into();
        for (position, statement) in self.store.branch(self.span()).statements().enumerate() {
            let (candidate, is_on) = (statement.candidate(), statement.is_on());
            self.statuses[candidate] = if is_on { Status::ON } else { Status::off_at(position) };
            if !is_on && position < self.next {
                self.grid.remove(candidate);
            }
        }
    }

    pub(super) const fn followed(&self) -> u16 {
        self.next as u16
    }

    pub(super) const fn grid(&self) -> &ConstraintGrid {
        &self.grid
    }

    pub(super) const fn span(&self) -> Span {
        self.store.newest_span(self.is_contradicted)
    }

    /// As [`BranchStore::useful_len`].
    pub(super) fn useful_len(&self, size_limit: u16) -> u16 {
        self.store.useful_len(size_limit)
    }

    /// Whether every fact has been followed, and there is no contradiction.
    pub(super) const fn is_stalled(&self) -> bool {
        self.next == self.store.newest_len() && !self.is_contradicted
    }

    /// Follows the facts until they stall or contradict each other, or until no fact to come could
    /// have a size below `size_limit`.
    pub(super) fn advance(&mut self, size_limit: u16) -> Result<(), StoreFull> {
        // A fact is larger than the one that it follows, so only small facts lead to small ones.
        let mut end = self.store.newest_len();
        while self.next < end && !self.is_contradicted {
            let statement = self.store.newest().fact(self.next).statement;
            self.next += 1;
            if statement.is_on() {
                continue;
            }
            let first_on = self.store.newest_len();
            self.follow_off(statement.candidate())?;
            for position in first_on..self.store.newest_len() {
                if !self.is_contradicted {
                    let on = self.store.newest().fact(position);
                    self.follow_on(on)?;
                    if self.store.newest().size(on) < size_limit {
                        end = self.store.newest_len();
                    }
                }
            }
        }
        Ok(())
    }

    #[inline]
    fn follows(&self, kind: ConstraintKind) -> bool {
        kind != ConstraintKind::Cell || self.rules != Rules::Nishio
    }

    /// Turns on the candidates that `off` leaves alone in a constraint.
    #[inline]
    fn follow_off(&mut self, off: Candidate) -> Result<(), StoreFull> {
        for kind in ConstraintKind::ALL {
            let Membership { constraint, bit } = off.membership(kind);
            let left = self.grid[constraint] & !bit;
            if self.rules != Rules::Multiple {
                self.grid[constraint] = left;
            }
            if let Some(last) = constraint.only_member(left)
                && self.statuses[last] != Status::ON
                && self.follows(kind)
                && !self.is_contradicted
            {
                self.turn_on(last, kind)?;
            }
        }
        Ok(())
    }

    fn turn_on(&mut self, last: Candidate, kind: ConstraintKind) -> Result<(), StoreFull> {
        let (branch, mut basis) = (self.store.newest(), FactSet::EMPTY);
        for rival in self.base.rivals(last, kind) {
            branch.add_support(self.statuses[rival].off_position(), &mut basis);
        }
        self.store.infer(last.on(), Ground::Last(kind), &mut basis)?;
        self.is_contradicted = self.statuses[last] != Status::UNKNOWN;
        self.statuses[last] = Status::ON;
        Ok(())
    }

    /// Turns off the rivals of an on.
    fn follow_on(&mut self, on: Fact) -> Result<(), StoreFull> {
        let (first, mut count) = (self.store.newest_len(), 0);
        let has_cell_links = self.follows(ConstraintKind::Cell);
        // A candidate has at most 28 rivals.
        let room = self.store.room::<32>()?;
        'kinds: for kind in ConstraintKind::ALL {
            if kind == ConstraintKind::Cell && !has_cell_links {
                continue;
            }
            for rival in self.grid.rivals(on.statement.candidate(), kind) {
                // The processor would often mispredict a test of whether the rival is known, so every
                // rival is written, and only a new one is counted.
                room[count % 32] = Fact { statement: rival.off(), ..on };
                let status = &mut self.statuses[rival];
                if *status == Status::ON {
                    self.is_contradicted = true;
                    count += 1;
                    break 'kinds;
                }
                let is_new = *status == Status::UNKNOWN;
                status.0 |= Status::off_at(first + count).0 * u16::from(is_new);
                count += usize::from(is_new);
            }
        }
        self.store.accept(count);
        Ok(())
    }

    /// Whether `constraint` has lost any of the `chosen` members since the assumption.
    #[inline]
    pub(super) fn has_erased(&self, constraint: Constraint, chosen: Members) -> bool {
        (self.base[constraint] ^ self.grid[constraint]) & chosen != 0
    }

    /// Adds to `reasons` the offs that erased any of the `chosen` members of `constraint`.
    pub(super) fn add_erasures(
        &self,
        constraint: Constraint,
        chosen: Members,
        reasons: &mut FactSet,
    ) {
        for erased in constraint.members((self.base[constraint] ^ self.grid[constraint]) & chosen) {
            reasons.insert(self.statuses[erased].off_position());
        }
    }

    pub(super) fn is_known(&self, candidate: Candidate) -> bool {
        self.statuses[candidate] != Status::UNKNOWN
    }

    /// Turns off the removals of a pattern, or of an inner `chain`. A finding with no reasons owes
    /// nothing to the assumption, and is ignored.
    pub(super) fn add_finding(
        &mut self,
        technique: Technique,
        chain: Option<ChainTag>,
        reasons: &FactSet,
        removals: &mut dyn Iterator<Item = Candidate>,
    ) -> Result<(), StoreFull> {
        let statuses = &self.statuses;
        let mut unknown =
            removals.filter(|&removal| statuses[removal] == Status::UNKNOWN).peekable();
        if *reasons == FactSet::EMPTY || unknown.peek().is_none() {
            return Ok(());
        }
        let first = self.store.newest_len();
        let inference = self.store.infer_from_finding(technique, chain, reasons)?;
        unknown.try_for_each(|removal| {
            self.store.push(Fact { statement: removal.off(), inference })
        })?;

        // Sukaku Explainer follows the removals in this order, which decides the sizes of chains.
        let offs = self.store.newest_from(first);
        sort_by_key(offs, |off| (off.statement.candidate().cell().index() % 16, off.statement));
        for (position, off) in (first..).zip(offs) {
            self.statuses[off.statement.candidate()] = Status::off_at(position);
        }
        Ok(())
    }
}
