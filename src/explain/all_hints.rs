//! Every step that a position allows, for a tutor.

use core::fmt;

use super::{
    collector::Collector,
    constraint::ConstraintGrid,
    explainer::{Explainer, is_worth_trying},
    explanation::Explanation,
    family::Rules,
    finding::ChainFinding,
    scale::{SCALE, Stage},
};
use crate::{
    board::PencilMarks,
    hint::{Bookmark, CandidateGrid},
    solve::SolveError,
};

impl Explainer {
    /// Every step that `marks` allow, easiest first, so that the first is [`hint`](Self::hint)'s.
    ///
    /// The families come in the order of the scale, and each one's steps by rating. There are
    /// endlessly many chains, so a family of them gives only its best for each removal or placement
    /// that it can prove. The families after [dynamic chains](crate::Technique::DynamicChains) are
    /// slow, so each is searched only if nothing easier applies.
    ///
    /// ```
    /// use sudokit::{Board, Explainer, PencilMarks};
    ///
    /// let puzzle = Board::parse(
    ///     "...4....8...81..2...8.52....35.6.......9...36..25.1...4.....6......8.2....32..91.",
    /// )?;
    /// let mut explainer = Box::new(Explainer::new());
    /// let mut hints = explainer.all_hints(&PencilMarks::from(&puzzle));
    /// while let Some(step) = hints.next_hint()? {
    ///     println!("{} {step}", step.rating());
    /// }
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn all_hints(&mut self, marks: &PencilMarks) -> AllHints<'_> {
        AllHints {
            explainer: self,
            grid: CandidateGrid::from(marks),
            marks: *marks,
            stage: 0,
            has_given_any: false,
            last_pattern: Bookmark::START,
            last_chain: None,
        }
    }
}

/// The steps that a position allows. [`Explainer::all_hints`] makes one.
///
/// It is no `Iterator`, because each step borrows the explainer's memory until the next.
pub struct AllHints<'a> {
    explainer: &'a mut Explainer,
    grid: CandidateGrid,
    marks: PencilMarks,
    /// The index in the scale of the stage that is being listed.
    stage: usize,
    has_given_any: bool,
    last_pattern: Bookmark,
    /// `None` until the stage has been searched.
    last_chain: Option<ChainFinding>,
}

impl AllHints<'_> {
    /// The next step, or `None` after the last.
    ///
    /// # Errors
    ///
    /// [`SolveError::TooHardToRate`] if nested chains fill the explainer.
    pub fn next_hint(&mut self) -> Result<Option<Explanation<'_>>, SolveError> {
        while let Some(stage) = SCALE.get(self.stage) {
            match stage {
                Stage::Patterns(repertoire) => {
                    if let Some(finding) =
                        &repertoire.next_after(&self.grid, &mut self.last_pattern)
                    {
                        self.has_given_any = true;
                        return Ok(Some(Explanation::of_pattern(finding)));
                    }
                }
                Stage::Chains(family) => {
                    let grid = &ConstraintGrid::new(|cell| self.grid.candidates(cell));
                    let Explainer { chains, listed } = self.explainer;
                    if self.last_chain.is_none() {
                        if family.rules == Rules::Nested && self.has_given_any
                            || !is_worth_trying(family, &self.marks)
                        {
                            break;
                        }
                        let mut collector = Collector::each(listed, grid);
                        chains.search_for(family).find(family, grid, &mut collector)?;
                    }
                    let findings = listed.effects(grid).filter_map(|it| listed.get(it).copied());
                    if let Some(finding) = findings.filter(|&it| Some(it) > self.last_chain).min() {
                        (self.last_chain, self.has_given_any) = (Some(finding), true);
                        return Ok(Some(self.explainer.explain(family, grid, finding)?));
                    }
                }
            }
            self.stage += 1;
            (self.last_pattern, self.last_chain) = (Bookmark::START, None);
        }
        Ok(None)
    }
}

impl fmt::Debug for AllHints<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("AllHints").finish_non_exhaustive()
    }
}
