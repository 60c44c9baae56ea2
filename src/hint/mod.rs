//! Deductions that a person would make, and the grades that follow from them.
