//! Solutions in lexicographic order, from searches that find them in any.
//!
//! A subtree with few solutions is searched whole and sorted. A larger one is split at its first
//! open cell, and the parts are taken in order. What was found before a split is kept.

use super::Solver;
use super::run::Run;
use super::subtree::Subtree;
use crate::budget::{Budget, Stop};
use crate::puzzle::{Geometry, Grid, Puzzle};

/// Bounds the cells in a run of solutions that is sorted at once.
const MOST_CELLS_IN_A_RUN: usize = 512 * 1024;

/// The lexicographically first solution, if there is one.
pub fn first(puzzle: &Puzzle, budget: &Budget) -> Result<Option<Grid>, Stop> {
    Solutions::new(puzzle, budget).next().transpose()
}

/// Every solution of a puzzle, in lexicographic order of the cells, row by row, in bounded memory.
///
/// The end of the stream proves that there are no more. If the budget runs out, every later item
/// is the error.
pub struct Solutions {
    solver: Solver,
    geometry: Geometry,
    budget: Budget,
    /// The next subtree is on top.
    pending: Vec<Subtree>,
    run: Run,
    /// The places in `run` of the solutions that are still to come, in their order.
    places: std::vec::IntoIter<usize>,
    /// The solution that was returned last.
    current: Grid,
    longest_run: usize,
    passed: u64,
}

impl Solutions {
    /// Starts before the first solution. Nothing is searched yet.
    pub fn new(puzzle: &Puzzle, budget: &Budget) -> Self {
        Self::with_solver(puzzle, Solver::new(puzzle), budget)
    }

    /// The same, with a solver that was made for this puzzle.
    #[doc(hidden)]
    pub fn with_solver(puzzle: &Puzzle, solver: Solver, budget: &Budget) -> Self {
        Self {
            pending: vec![Subtree::root(puzzle.givens(), &solver)],
            solver,
            geometry: puzzle.geometry().clone(),
            budget: budget.clone(),
            run: Run::new(puzzle.geometry()),
            current: puzzle.givens().clone(),
            places: Vec::new().into_iter(),
            longest_run: MOST_CELLS_IN_A_RUN / puzzle.geometry().cell_count(),
            passed: 0,
        }
    }

    /// How many solutions were returned or skipped.
    pub fn passed(&self) -> u64 {
        self.passed
    }

    /// Skips `skipped` solutions, mostly without sorting them, and returns the next.
    #[inline]
    pub fn advance(&mut self, skipped: u64) -> Result<Option<&Grid>, Stop> {
        let target = self.passed.saturating_add(skipped);
        if skipped >= self.places.len() as u64 && !self.find_run_with(target)? {
            return Ok(None);
        }
        let place = self.places.nth((target - self.passed) as usize);
        self.passed = target + 1;
        Ok(place.map(|place| {
            self.geometry.write(self.run.get(place), &mut self.current);
            &self.current
        }))
    }

    /// Passes whole runs until the one that holds the solution `target`, from 0, if there is one.
    fn find_run_with(&mut self, target: u64) -> Result<bool, Stop> {
        self.passed += std::mem::take(&mut self.places).len() as u64;
        // Short runs at first, so that one solution is cheap.
        let wanted = target.saturating_mul(2).clamp(2, self.longest_run as u64);
        while let Some(run) = self.next_run(wanted as usize)? {
            if target - self.passed < run.len() as u64 {
                (self.places, self.run) = (run.in_order().into_iter(), run);
                return Ok(true);
            }
            self.passed += run.len() as u64;
        }
        Ok(false)
    }

    /// All solutions of the next subtree that has few enough, unsorted.
    fn next_run(&mut self, wanted: usize) -> Result<Option<Run>, Stop> {
        while let Some(next) = self.pending.last_mut() {
            next.gather(&mut self.solver, wanted, &self.budget)?;
            match self.pending.pop() {
                Some(next) if next.is_exhausted() => return Ok(Some(next.found)),
                next => {
                    let parts = next.into_iter().flat_map(|next| next.split(&self.geometry));
                    self.pending.extend(parts.rev());
                }
            }
        }
        Ok(None)
    }
}

impl Iterator for Solutions {
    type Item = Result<Grid, Stop>;

    fn next(&mut self) -> Option<Self::Item> {
        self.nth(0)
    }

    fn nth(&mut self, skipped: usize) -> Option<Self::Item> {
        self.advance(skipped as u64)
            .map(Option::<&Grid>::cloned)
            .transpose()
    }
}
