//! Sudoku as an integer program: the [`Model`] as plain data, and the ways to solve it.
//!
//! ```
//! use sudoku_ilp::ilp::{Method, Model, Solutions};
//! use sudoku_ilp::{Budget, Grid, Puzzle};
//!
//! let givens = [1, 0, 0, 0, 0, 0, 2, 0, 0, 3, 0, 0, 0, 0, 0, 4];
//! let puzzle = Puzzle::new(Grid::from_digits(&givens)?)?;
//! let model = Model::new(&puzzle);
//! assert_eq!((model.variables().len(), model.rows().len()), (64, 64 + 4));
//!
//! let mut solutions = Solutions::new(&puzzle, model, Method::Mip);
//! let budget = Budget::default();
//! assert!(solutions.next(&budget)?.is_some());
//! assert!(solutions.next(&budget)?.is_none(), "the solution is unique");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod error;
pub mod files;
mod highs;
pub(crate) mod matrix;
mod mip;
mod model;
mod relaxation;
mod sat;
mod solutions;
pub(crate) mod tree;

pub use error::SolveError;
pub(crate) use highs::{Lp, LpOutcome};
pub use mip::Mip;
pub(crate) use mip::find_point;
use model::symbols;
pub use model::{
    Alternative, Cages, CustomObjective, Formulation, Givens, Goal, Meaning, Model, ModelError,
    ModelOptions, Objective, Row, RowFamily, RowSource, Sense, Size, Term, Variable, Weights,
};
pub(crate) use model::{algebra, big_m};
pub use relaxation::Relaxation;
pub use sat::Sat;
pub(crate) use sat::{Condition, Encoding};
pub use solutions::{Method, Solutions};

/// Whether a solver's `value` is further from a whole number than its tolerances explain.
pub(crate) fn is_fractional(value: f64) -> bool {
    !matrix::is_whole(value)
}
