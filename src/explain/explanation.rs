//! A step on the whole scale, as callers see it.

use core::fmt;

use super::{
    branch::{Branch, Ends},
    constraint::{Constraint, ConstraintGrid},
    fact_set::FactSet,
    finding::{ChainFinding, ChainKind, cycle_removals},
    link::Link,
    statement::StatementId,
};
use crate::{
    board::PencilMarks,
    hint::{Conclusion, Finding, Pattern, Rating, Removals, Technique, any_of, explain_any},
    vocabulary::{Candidates, Cell, Digit},
};

/// One step of reasoning on the whole scale: a pattern or a chain, and the digit that it places or
/// the candidates that it removes.
///
/// `Display` gives one English sentence, whose wording may change between versions. The methods
/// give the parts, to draw the step or to word it in another language. A chain's links stay in the
/// [`Explainer`](crate::Explainer), which is borrowed for as long as this lives.
#[derive(Clone)]
pub struct Explanation<'a>(Argument<'a>);

#[derive(Clone)]
enum Argument<'a> {
    Pattern(Finding),
    Chain(Chain<'a>),
}

#[derive(Clone)]
struct Chain<'a> {
    finding: ChainFinding,
    conclusion: Conclusion,
    branches: Branch<'a>,
    ends: Ends,
}

impl<'a> Explanation<'a> {
    pub(super) const fn of_pattern(finding: &Finding) -> Self {
        Self(Argument::Pattern(*finding))
    }

    pub(super) fn of_chain(
        grid: &ConstraintGrid,
        finding: ChainFinding,
        branches: Branch<'a>,
        ends: Ends,
    ) -> Self {
        let (proved, mut removals) = (finding.conclusion.to_statement(), Removals::EMPTY);
        let conclusion = match ends.first() {
            Some(&(span, _)) if finding.kind == ChainKind::Cycle => {
                let cycle = branches.part(span).statements();
                cycle_removals(grid, cycle).for_each(|it| removals.insert(it.cell(), it.digit()));
                Conclusion::Remove(removals)
            }
            _ if proved.is_on => Conclusion::Place(proved.cell, proved.digit),
            _ => {
                removals.insert(proved.cell, proved.digit);
                Conclusion::Remove(removals)
            }
        };
        Self(Argument::Chain(Chain { finding, conclusion, branches, ends }))
    }

    /// The technique.
    #[must_use]
    pub const fn technique(&self) -> Technique {
        match &self.0 {
            Argument::Pattern(finding) => finding.technique,
            Argument::Chain(chain) => chain.finding.technique,
        }
    }

    /// How hard this step is: at least the technique's [rating](Technique::rating), and more for a
    /// long chain.
    #[must_use]
    pub const fn rating(&self) -> Rating {
        match &self.0 {
            Argument::Pattern(finding) => finding.rating,
            Argument::Chain(chain) => chain.finding.rating,
        }
    }

    /// The cell that the step fills and its digit, or `None` if the step removes candidates.
    #[must_use]
    pub const fn placement(&self) -> Option<(Cell, Digit)> {
        self.conclusion().placement()
    }

    /// Each cell that loses candidates, with those that it loses, in row-major order. A step that
    /// fills a cell has none.
    pub fn removals(&self) -> impl Iterator<Item = (Cell, Candidates)> + Clone + use<> {
        self.conclusion().removals()
    }

    /// Makes the placement or the removals in `marks`.
    pub fn apply_to(&self, marks: &mut PencilMarks) {
        self.conclusion().apply_to(marks);
    }

    /// The cells, digits and houses of the pattern, unless the step is a chain.
    #[must_use]
    pub const fn pattern(&self) -> Option<&Pattern> {
        match &self.0 {
            Argument::Pattern(finding) => Some(&finding.pattern),
            Argument::Chain(_) => None,
        }
    }

    /// The shape of the argument, if the step is a chain.
    #[must_use]
    pub fn chain_kind(&self) -> Option<ChainKind> {
        self.chain().map(|chain| chain.finding.kind)
    }

    /// The links of a chain, each after its reasons. A pattern has none.
    ///
    /// The branches come one after another, and each starts with its assumption. A cycle ends with
    /// its first statement again.
    ///
    /// ```
    /// use sudokit::{Board, Explainer};
    ///
    /// let puzzle = Board::parse(
    ///     "...4....8...81..2...8.52....35.6.......9...36..25.1...4.....6......8.2....32..91.",
    /// )?;
    /// let mut explainer = Box::new(Explainer::new());
    /// let mut walk = explainer.walk(&puzzle)?;
    /// while let Some(step) = walk.next_step()? {
    ///     let mut shown = Vec::new();
    ///     for link in step.links() {
    ///         println!("{link}");
    ///         assert!(link.reasons().all(|reason| shown.contains(&reason)));
    ///         shown.push(link.statement());
    ///     }
    /// }
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn links(&self) -> impl Iterator<Item = Link<'a>> + Clone + use<'a> {
        self.chain().map(Chain::links).into_iter().flatten()
    }

    pub(super) const fn conclusion(&self) -> &Conclusion {
        match &self.0 {
            Argument::Pattern(finding) => &finding.conclusion,
            Argument::Chain(chain) => &chain.conclusion,
        }
    }

    const fn chain(&self) -> Option<&Chain<'a>> {
        match &self.0 {
            Argument::Pattern(_) => None,
            Argument::Chain(chain) => Some(chain),
        }
    }
}

impl<'a> Chain<'a> {
    fn links(&self) -> impl Iterator<Item = Link<'a>> + Clone + use<'a> {
        let (branches, ends) = (self.branches, self.ends);
        let is_one_branch = self.finding.kind == ChainKind::Contradiction;
        let mut shown = FactSet::EMPTY;
        ends.into_iter().flat_map(move |(span, end)| {
            let branch = branches.part(span);
            let (support, repeats) = (branch.support(end), shown);
            if is_one_branch {
                shown = support;
            }
            support.positions().filter(move |&at| !repeats.contains(at)).map(move |at| {
                let is_end = at == end || is_one_branch && ends.iter().any(|it| it.1 == at);
                Link { branch, fact: branch.fact(at), is_end }
            })
        })
    }

    /// The assumption of each branch.
    fn assumptions(&self) -> impl Iterator<Item = StatementId> + Clone {
        self.ends.iter().map(|&(span, _)| self.branches.part(span).fact(0).statement)
    }
}

impl fmt::Display for Chain<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { finding, conclusion, .. } = self;
        let (cell, digit) = (finding.start.cell(), finding.start.digit());
        let assumed = finding.conclusion.opposite().to_statement();
        write!(f, "{conclusion}: ")?;
        match finding.kind {
            ChainKind::Cycle => {
                write!(f, "that follows, round a loop, whether {cell} is {digit} or not")
            }
            ChainKind::Reversal => write!(f, "if {assumed}, a chain leads to the opposite"),
            ChainKind::Double => write!(f, "that follows whether {cell} is {digit} or not"),
            ChainKind::Cell => {
                let digits = self.assumptions().map(|case| case.candidate().digit());
                write!(f, "that follows whether {cell} is {}", any_of(digits))
            }
            ChainKind::House => {
                let constraint = finding.case_constraint().map(|it| finding.start.constraint(it));
                let house = any_of(constraint.and_then(Constraint::house));
                let cells = any_of(self.assumptions().map(|case| case.candidate().cell()));
                write!(f, "that follows whether the {digit} of {house} is in {cells}")
            }
            ChainKind::Contradiction => {
                let disputed = self.links().find(Link::is_end).map_or(assumed, |it| it.statement());
                write!(f, "if {assumed}, {} both is and is not {}", disputed.cell, disputed.digit)
            }
        }
    }
}

impl fmt::Display for Explanation<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.0 {
            Argument::Pattern(finding) => explain_any(finding, f),
            Argument::Chain(chain) => chain.fmt(f),
        }
    }
}

impl fmt::Debug for Explanation<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Explanation({:?}, {}, {self})", self.technique(), self.rating())
    }
}

#[cfg(feature = "defmt")]
impl defmt::Format for Explanation<'_> {
    fn format(&self, f: defmt::Formatter<'_>) {
        defmt::write!(f, "{} rated {}", self.technique(), self.rating());
        if let Some((cell, digit)) = self.placement() {
            defmt::write!(f, ", {} is {}", cell, digit);
        }
        for (cell, digits) in self.removals() {
            defmt::write!(f, ", {} loses {}", cell, digits);
        }
    }
}
