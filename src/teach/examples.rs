//! Puzzles made by this project and compiled in, so that a class needs no files.
//!
//! ```
//! use sudoku_ilp::teach::examples;
//!
//! assert_eq!(examples::find("tiny")?.puzzle().size(), 4);
//! assert!(examples::find("huge").unwrap_err().to_string().contains("branching"));
//! # Ok::<(), examples::UnknownExample>(())
//! ```

use itertools::Itertools;

use crate::ilp::{Formulation, Goal, ModelOptions};
use crate::puzzle::Puzzle;

/// A built-in puzzle.
#[derive(Clone, Copy, Debug)]
pub struct Example {
    /// What it is asked for by.
    pub name: &'static str,
    /// What it shows, in a line.
    pub description: &'static str,
    /// Its file under `models/examples`.
    pub text: &'static str,
    /// The objective that its lesson is about.
    pub objective: Goal,
}

macro_rules! example {
    ($name:literal, $extension:literal, $description:literal) => {
        Example {
            name: $name,
            description: $description,
            text: include_str!(concat!("../../models/examples/", $name, ".", $extension)),
            objective: Goal::Constant,
        }
    };
}

/// Every example, in the order of a class.
pub const ALL: &[Example] = &[
    example!("tiny", "txt", "a 4×4 whose whole model fits on a page"),
    example!(
        "presolve",
        "txt",
        "an everyday puzzle, which presolve solves"
    ),
    example!(
        "fractional",
        "txt",
        "its LP relaxation is fractional, and rounding fails"
    ),
    example!("branching", "txt", "hard enough to need branch and bound"),
    example!(
        "several",
        "txt",
        "has four solutions, so the no-good cut finds another"
    ),
    example!(
        "infeasible",
        "txt",
        "no givens clash, and yet it has no solution"
    ),
    example!(
        "farkas",
        "txt",
        "a 4×4 in which a few rows add up to a contradiction"
    ),
    Example {
        objective: Goal::Diagonal,
        ..example!(
            "bound",
            "txt",
            "the best of 110 solutions, found by pruning with bounds"
        )
    },
    example!("killer", "json", "cages with sums, and no givens"),
    example!(
        "kenken",
        "json",
        "sums, differences, products and quotients, made linear"
    ),
    example!("jigsaw", "json", "irregular regions in place of boxes"),
];

/// A name that no example has. The message lists those that there are.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("there is no example {0:?}; the examples are {names}", names = ALL.iter().map(|example| example.name).join(", "))]
pub struct UnknownExample(pub String);

/// The example called `name`, in any letter case, with or without `example:` in front.
pub fn find(name: &str) -> Result<&'static Example, UnknownExample> {
    let name = name.strip_prefix("example:").unwrap_or(name);
    let found = ALL
        .iter()
        .find(|example| example.name.eq_ignore_ascii_case(name));
    found.ok_or_else(|| UnknownExample(name.to_owned()))
}

/// The objective for the input called `input` when none is named. `example:NAME` brings that of
/// its lesson, unless `options` have one of their own.
pub(crate) fn default_objective(input: &str, options: &ModelOptions) -> Goal {
    let has_own = options.custom.is_some() || options.formulation == Formulation::Packing;
    let example = find(input)
        .ok()
        .filter(|_| input.starts_with("example:") && !has_own);
    example.map(|example| example.objective).unwrap_or_default()
}

impl Example {
    /// The puzzle.
    pub fn puzzle(&self) -> Puzzle {
        self.text.parse().expect("the examples are well formed")
    }
}
