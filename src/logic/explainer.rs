//! The memory that a caller lends for chains.

use core::fmt;

use super::{
    chain_family::ChainFamily, chains::ChainFinder, collector::Collector, deduction::Deduction,
    grid::CandidateGrid, link::Link, obstacle::Obstacle, search::Memory,
};
use crate::board::PencilMarks;

/// The memory that the hardest techniques need. Lend it to a search, and that works on the whole
/// scale of Sudoku Explainer.
///
/// It is just under 256 KiB, and keeps nothing from one loan to the next. A search also takes up to
/// 48 KiB of stack in an optimised build. Only a program that names this type links those chains. It
/// does not exist on 16-bit targets.
///
/// ```
/// use sudokit::{Board, Explainer};
///
/// let board = Board::parse(
///     "...4....8...81..2...8.52....35.6.......9...36..25.1...4.....6......8.2....32..91.",
/// )?;
/// let mut explainer = Explainer::boxed();
/// assert_eq!(explainer.rate(&board)?.hardest().to_string(), "8.3");
/// for hint in board.hints(&board)?.with(&mut explainer) {
///     println!("{hint}");
/// }
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Explainer(ChainFinder);

const _: () = assert!(size_of::<Explainer>() <= 256 << 10);

impl Explainer {
    /// An explainer for a `static`, where it takes no flash, since it starts as all zeros.
    ///
    /// ```
    /// use std::sync::Mutex; // In firmware, `critical_section::Mutex` or `static_cell::ConstStaticCell`.
    ///
    /// use sudokit::{Deduction, Explainer, PencilMarks};
    ///
    /// static EXPLAINER: Mutex<Explainer> = Mutex::new(Explainer::new());
    ///
    /// fn advice(marks: &PencilMarks) -> Option<Deduction> {
    ///     marks.deductions().with(&mut EXPLAINER.lock().unwrap()).next()
    /// }
    /// ```
    #[must_use]
    pub const fn new() -> Self {
        // As a constant, it is written once, in place, even in an unoptimised build.
        const { Self(ChainFinder::EMPTY) }
    }

    /// An explainer on the heap. Unlike `Box::new`, this never builds it on the stack first.
    #[cfg(feature = "std")]
    #[must_use]
    #[expect(unsafe_code, reason = "safe Rust cannot make a value in place on the heap")]
    pub fn boxed() -> std::boxed::Box<Self> {
        // SAFETY: the compiler checks every constant, and rejects this if zeros are no `Explainer`.
        const _: Explainer = unsafe { core::mem::zeroed() };

        let mut memory = std::boxed::Box::<Self>::new_uninit();
        // SAFETY: the box has room for one `Explainer`, and zeros are one, as is checked above.
        unsafe {
            memory.as_mut_ptr().write_bytes(0, 1);
            memory.assume_init()
        }
    }

    /// The links of a chain that was found in `marks`, each after its reasons. A pattern has none.
    ///
    /// The branches come one after another, and each starts with its assumption. A
    /// [short chain](Deduction::links) needs no explainer for this.
    ///
    /// ```
    /// use sudokit::{Board, Explainer, PencilMarks};
    ///
    /// let mut marks = PencilMarks::from(&Board::parse(
    ///     "...4....8...81..2...8.52....35.6.......9...36..25.1...4.....6......8.2....32..91.",
    /// )?);
    /// let mut explainer = Explainer::boxed();
    /// while let Some(step) = marks.deductions().with(&mut explainer).next() {
    ///     let mut shown = Vec::new();
    ///     for link in explainer.links(&marks, &step) {
    ///         assert!(link.reasons().all(|reason| shown.contains(&reason)));
    ///         shown.push(link.statement());
    ///     }
    ///     marks.apply(&step);
    /// }
    /// assert!(marks.to_board().is_solved());
    /// # Ok::<(), sudokit::ParseError>(())
    /// ```
    pub fn links<'a>(
        &'a mut self,
        marks: &PencilMarks,
        deduction: &Deduction,
    ) -> impl Iterator<Item = Link> + Clone + use<'a> {
        let mut grid = CandidateGrid::FULL;
        grid.open_marks(marks);
        self.0.links(&grid, deduction)
    }
}

impl Memory for &mut Explainer {
    fn find_chain(
        &mut self,
        family: ChainFamily,
        collector: &mut Collector<'_>,
    ) -> Result<(), Obstacle> {
        self.0.find(family, collector)
    }
}

impl Default for Explainer {
    fn default() -> Self {
        Self::new()
    }
}

impl fmt::Debug for Explainer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Explainer").finish_non_exhaustive()
    }
}
