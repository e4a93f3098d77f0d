//! New puzzles. Each starts as a full grid with all the clues that fit, and loses first givens and
//! then clues while it can still be solved: by a search if it is plain and small, else by a person.

mod cages;
mod clues;
mod digging;
mod draft;
mod error;
mod generator;
mod grids;
mod paring;
mod pieces;
mod recipe;
mod rng;
mod series;
mod strokes;

pub use error::GenerateError;
pub use generator::{Generated, Generator};
pub use recipe::Recipe;
pub(crate) use series::Series;
