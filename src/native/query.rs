//! What all searches are asked, and what they answer.

use crate::budget::Stop;
use crate::puzzle::{Cell, Geometry, Grid};

/// Where a search starts.
#[derive(Clone, Copy, Debug)]
pub struct Query<'a> {
    /// The digits that are fixed. They include the givens of the puzzle that the solver was made for.
    pub givens: &'a Grid,
    /// Digits that cells may not hold.
    pub excluded: &'a [(Cell, u8)],
}

impl Query<'_> {
    /// The searches index by cell and shift by digit, and would answer a misfit with nonsense.
    #[inline(always)]
    pub(super) fn assert_fits(&self, geometry: &Geometry) {
        let is_possible = |&(cell, digit): &(Cell, u8)| {
            geometry.contains(cell) && geometry.digits().contains(&digit)
        };
        assert!(
            geometry.fits(self.givens) && self.excluded.iter().all(is_possible),
            "the query does not fit the solver's board"
        );
    }
}

impl<'a> From<&'a Grid> for Query<'a> {
    #[inline]
    fn from(givens: &'a Grid) -> Self {
        Self {
            givens,
            excluded: &[],
        }
    }
}

/// Takes the number of a query and one of its solutions.
pub(super) type Visitor<'a> = Option<&'a mut dyn FnMut(usize, &[u8])>;

/// How a search ended. It is exhaustive when it was not stopped and found fewer than its limit.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    /// The different solutions found, never more than the limit.
    pub found: u64,
    /// How often the search had to choose.
    pub guesses: u64,
    /// Set when the budget ended the search.
    pub stopped: Option<Stop>,
}

impl Tally {
    /// The number of solutions, unless the budget ended the search.
    pub(crate) fn finished(self) -> Result<u64, Stop> {
        self.stopped.map_or(Ok(self.found), Err)
    }

    /// Adds the search of another part of the same tree.
    pub(super) fn add(&mut self, part: Self) {
        self.found += part.found;
        self.guesses += part.guesses;
        self.stopped = self.stopped.or(part.stopped);
    }
}
