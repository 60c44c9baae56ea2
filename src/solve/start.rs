//! What a search starts from.

use crate::{
    board::{Board, PencilMarks},
    vocabulary::{Cell, Digit},
};

/// A digit that a blank cell must not take.
pub(super) type Forbidden = (Cell, Digit);

/// The candidates that a search starts from.
#[derive(Clone, Copy)]
pub(super) enum Start<'a> {
    Board(&'a Board, Option<Forbidden>),
    Marks(&'a PencilMarks),
}
