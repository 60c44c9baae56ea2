//! Storage for boards and pencil marks, and the rule that makes a board valid.

mod convert;
mod digits;
mod marks;
mod used;
mod validity;

pub use convert::{ArrayError, CellValue, InvalidCellError};
pub use digits::{Board, BoardIter};
pub use marks::PencilMarks;
pub use validity::Clash;

pub(crate) use used::UsedDigits;
