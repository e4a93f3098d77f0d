//! A deduction in plain words, and the cells to mark for it.

mod chains;
mod clues;
mod names;
mod patterns;
mod sight;

pub use names::Wording;
