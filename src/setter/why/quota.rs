//! What one stage of a diagnosis may spend.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use crate::budget::Budget;
use crate::native::{Query, Solver};
use crate::puzzle::Puzzle;

/// The guesses that a stage may make on a large grid with no deadline, times the cells.
const MOST_WORK: u64 = 20_000_000;

/// Whether a single question can take hours, so that a diagnosis may have to stay incomplete.
pub fn is_large(puzzle: &Puzzle) -> bool {
    puzzle.size() > 16
}

/// On a large grid, a share of the time until the deadline, or else a number of guesses, so that
/// the clock decides nothing. On any other grid, the whole budget.
pub struct Quota {
    pub budget: Budget,
    /// Where guesses are counted, the most that may be made.
    most: Option<u64>,
    spent: AtomicU64,
}

impl Quota {
    /// The quota of the first of `stages`.
    pub fn new(puzzle: &Puzzle, budget: &Budget, stages: u32) -> Self {
        let (is_large, cells) = (is_large(puzzle), puzzle.geometry().cell_count() as u64);
        let share = budget.remaining().map(|left| left / stages);
        Self {
            budget: budget.within(share.filter(|_| is_large)),
            most: (is_large && share.is_none()).then_some(MOST_WORK / cells),
            spent: AtomicU64::new(0),
        }
    }

    /// How many questions may be asked together. What they cost is known only after the last, so
    /// the number must not depend on the cores.
    pub fn questions_at_once(&self) -> usize {
        self.most.map_or(usize::MAX, |_| 16)
    }

    /// What each of so many `questions` may spend, if anything. To ask one costs a guess.
    pub fn allow(&self, questions: usize) -> Option<Allowance<'_>> {
        self.budget.check().ok()?;
        self.spend(questions as u64);
        let each = |most: u64| most.saturating_sub(self.spent.load(Relaxed)) / questions as u64;
        let (guesses, quota) = (self.most.map_or(u64::MAX, each), self);
        (guesses > 0).then_some(Allowance { guesses, quota })
    }

    pub fn spend(&self, guesses: u64) {
        self.spent.fetch_add(guesses, Relaxed);
    }
}

/// What one try at a question may spend.
#[derive(Clone, Copy)]
pub struct Allowance<'a> {
    guesses: u64,
    pub quota: &'a Quota,
}

impl Allowance<'_> {
    pub fn at_most(mut self, guesses: u64) -> Self {
        self.guesses = self.guesses.min(guesses);
        self
    }

    /// The number of solutions up to `limit`, each shown to `visit`, if the allowance suffices.
    pub fn count(
        self,
        solver: &mut Solver,
        query: Query<'_>,
        limit: u64,
        visit: impl FnMut(&[u8]),
    ) -> Option<u64> {
        let Self { guesses, quota } = self;
        let tally = solver.attempt(query, limit, guesses, &quota.budget, visit);
        quota.spend(tally.map_or(guesses, |tally| tally.guesses));
        tally?.finished().ok()
    }

    /// The same for a puzzle that is asked about only once.
    pub fn count_of(self, puzzle: &Puzzle, limit: u64) -> Option<u64> {
        self.count(
            &mut Solver::new(puzzle),
            puzzle.givens().into(),
            limit,
            |_| {},
        )
    }
}
