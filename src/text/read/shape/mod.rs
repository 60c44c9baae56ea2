//! Stage 3: the shapes that cells are written in. Only these accept a cell, and each symbol that
//! does not fit is a fault.

pub mod cells;
pub mod labels;
pub mod list;
pub mod row;
pub mod survey;
