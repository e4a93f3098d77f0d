//! Whether an answer is right, and if not, why.
//!
//! ```
//! use sudoku_ilp::marking::check::{Answer, Mark, check};
//! use sudoku_ilp::{Budget, Grid, Puzzle};
//!
//! let puzzle = Puzzle::new(Grid::from_digits(&[1, 0, 0, 0, 0, 0, 2, 0, 0, 3, 0, 0, 0, 0, 0, 4])?)?;
//! let attempt = Grid::from_digits(&[1, 0, 0, 1, 0, 0, 2, 0, 0, 3, 0, 0, 0, 0, 0, 4])?;
//! let checked = check(&puzzle, &Answer::Grid(attempt), &Budget::default());
//! assert_eq!(checked.mark, Mark::Wrong);
//! assert_eq!(checked.faults[0].to_string(), "row_1_digit_1: 1 is twice in row 1 (r1c1 and r1c4)");
//! # Ok::<(), sudoku_ilp::puzzle::PuzzleError>(())
//! ```

mod answer;
mod checked;
mod completion;
mod fault;
mod file;
mod glpsol;
mod point;
mod pyomo;

pub use answer::{Answer, AnswerError, Answers};
pub use checked::{Checked, Mark};
pub use fault::Fault;
pub use file::text_of;
pub use point::Point;

pub use super::names::{NamePattern, NamePatternError};

use crate::budget::Budget;
use crate::native;
use crate::puzzle::{Breach, Constraint, Grid, Kind, Puzzle, Violation};
use point::with_givens;

/// Judges `answer`. A full grid needs only the checker; the native engine says whether one with
/// blanks can be completed.
pub fn check(puzzle: &Puzzle, answer: &Answer, budget: &Budget) -> Checked {
    let no_grid = |reason: String| Checked::new(Mark::Wrong, reason, None);
    match answer {
        Answer::Grid(grid) if !puzzle.fits(grid) => no_grid(format!(
            "this is the answer to another puzzle: it is {}, not {}",
            grid.extent(),
            puzzle.givens().extent()
        )),
        Answer::Grid(grid) => check_grid(puzzle, grid.clone(), budget),
        Answer::Point(point) => {
            let mut checked = check_point(puzzle, point, budget);
            if let Some(rival) = &point.rival {
                *checked.reason.to_mut() += &format!(" (it breaks none if {rival})");
            }
            checked.names = point.names.clone();
            checked
        }
        Answer::Infeasible => no_grid(format!(
            "the solver says that the model is infeasible{}",
            second_opinion(puzzle, budget)
        )),
        Answer::NoPoint(status) => no_grid(format!(
            "the solver found no solution (its status is {status:?}){}",
            second_opinion(puzzle, budget)
        )),
    }
}

impl Answer {
    /// The solution of `puzzle` that this is, or why it is none. It takes no search.
    pub fn solution(&self, puzzle: &Puzzle) -> Result<Grid, AnswerError> {
        let spent = Budget::default();
        spent.cancel();
        let checked = check(puzzle, self, &spent);
        match (checked.mark, &checked.grid) {
            (Mark::Correct, Some(grid)) => Ok(grid.clone()),
            (Mark::Wrong, _) => Err(AnswerError(format!(
                "it is not a solution: {}",
                checked.summary()
            ))),
            _ => Err(AnswerError("it is not a solution: it has blanks".into())),
        }
    }
}

fn check_point(puzzle: &Puzzle, point: &Point, budget: &Budget) -> Checked {
    let (grid, extent) = (point.grid.clone(), puzzle.givens().extent());
    if let Some(stray) = &point.stray {
        let reason =
            format!("this is the answer to another puzzle: a {extent} has no variable {stray}");
        return Checked::new(Mark::Wrong, reason, None);
    } else if point.faults.is_empty() || !puzzle.fits(&grid) {
        return check(
            puzzle,
            &Answer::Grid(point.smaller_grid().unwrap_or(grid)),
            budget,
        );
    }
    let reason = match (point.fractional, point.faults.len()) {
        (0, all) => format!("{all} of the cells do not hold exactly one digit"),
        (fractional, _) => format!(
            "{fractional} of the cells hold fractional values, as in an LP relaxation; \
             a solution needs whole ones"
        ),
    };
    Checked::faulty(reason, with_givens(puzzle, grid), point.faults.clone())
}

/// What the native engine adds to a solver's finding nothing.
fn second_opinion(puzzle: &Puzzle, budget: &Budget) -> &'static str {
    let tally = native::count(puzzle, 2, budget);
    match (tally.found, tally.stopped) {
        (2.., _) => ", but the puzzle has several solutions",
        (_, Some(_)) => "",
        (1, None) => {
            "; the puzzle has one solution, so that is right only if the model excludes it"
        }
        (0, None) => ", and indeed the puzzle has no solution",
    }
}

fn check_grid(puzzle: &Puzzle, grid: Grid, budget: &Budget) -> Checked {
    let grid = with_givens(puzzle, grid);
    let violations = puzzle.violations(&grid);
    if !violations.is_empty() {
        let constraints = puzzle.constraints();
        let reason = other_puzzle(puzzle, &constraints, &violations).unwrap_or_else(|| {
            match violations.len() {
                1 => "the grid breaks a constraint".into(),
                many => format!("the grid breaks {many} constraints"),
            }
        });
        let fault = |violation| Fault::of(violation, &constraints, puzzle.alphabet());
        Checked::faulty(reason, grid, violations.iter().map(fault).collect())
    } else if grid.is_full() {
        let reason = "the grid keeps the givens and breaks no rule";
        Checked::new(Mark::Correct, reason, Some(grid))
    } else {
        completion::check(puzzle, grid, budget)
    }
}

/// A slip of the pen contradicts a given or a sum, and breaks other rules with it. The answer to
/// another puzzle contradicts most of them, or else nothing but them.
fn other_puzzle(
    puzzle: &Puzzle,
    constraints: &[Constraint],
    violations: &[Violation],
) -> Option<String> {
    let sums = constraints
        .iter()
        .filter(|one| matches!(one.kind, Kind::DistinctSum(_)));
    let (givens, sums) = (puzzle.givens().filled().count(), sums.count());
    let is_clue = |violation: &&Violation| {
        matches!(
            violation.breach,
            Breach::GivenChanged { .. } | Breach::WrongSum { .. }
        )
    };
    let (broken, clues) = (violations.iter().filter(is_clue).count(), givens + sums);
    let noun = match (givens, sums) {
        (_, 0) => "givens",
        (0, _) => "sums",
        _ => "givens and sums",
    };
    (broken > 1 && (broken * 2 > clues || broken == violations.len() && sums == 0)).then(|| {
        format!("this looks like the answer to another puzzle: it contradicts {broken} of the {clues} {noun}")
    })
}
