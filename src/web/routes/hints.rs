//! The next few hints, each with the grid and the candidates that it starts from.

use serde::{Deserialize, Serialize};
use sudoku_ilp::Puzzle;
use sudoku_ilp::setter::{End, Hint, Hints};

use super::wire::{LARGEST_IN_SMALL_PRINT, Rows, by_place, rows};
use crate::web::call::{Answer, Call, Parsed};

/// Each request walks from the first step again, so one answers several. More would keep the user
/// waiting on a hard puzzle.
const MOST_STEPS: usize = 10;

#[derive(Deserialize)]
struct Request {
    puzzle: Parsed<Puzzle>,
    /// The number of steps to pass over.
    #[serde(default)]
    from: usize,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Steps {
    from: usize,
    steps: Vec<Step>,
}

/// The grid before a hint, and the hint. The last step has none.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Step {
    grid: Rows,
    solved: bool,
    /// For each cell, row by row.
    candidates: Vec<Vec<u8>>,
    hint: Option<Hint>,
}

pub fn answer(call: &Call) -> Answer<Steps> {
    let (Request { puzzle, from }, budget) = (call.json()?, &call.budget);
    let (mut hints, mut steps) = (Hints::new(&puzzle.0, budget)?, Vec::new());
    let from = hints.walk(from, budget).hints.len();
    let before_step = |position: &Hints| steps.push(Step::at(&puzzle.0, position));
    let walkthrough = hints.walk_with_progress(MOST_STEPS, budget, before_step);
    if let End::Stopped(stop) = walkthrough.end {
        return Err(stop.into());
    }
    for (step, hint) in steps.iter_mut().zip(walkthrough.hints) {
        step.hint = Some(hint);
    }
    Ok(Steps { from, steps })
}

impl Step {
    fn at(puzzle: &Puzzle, position: &Hints) -> Self {
        let (grid, legible) = (position.grid(), puzzle.size() <= LARGEST_IN_SMALL_PRINT);
        let candidates = || {
            by_place(puzzle.geometry(), |cell| {
                position.candidates(cell).collect()
            })
        };
        Self {
            grid: rows(&grid),
            solved: grid.is_full(),
            candidates: legible.then(candidates).unwrap_or_default(),
            hint: None,
        }
    }
}
