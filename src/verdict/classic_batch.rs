//! Classic puzzles searched together, so that they fill the vector lanes.

use super::{Question, Verdict};
use crate::budget::Budget;
use crate::native::{self, Query, Solver, Tally, Width};
use crate::puzzle::{Grid, Puzzle};

/// A count that grows past this leaves the batch, and may then use several cores.
const MOST_COUNTED: u64 = 16_384;

/// What one search of the classic puzzles found, to be handed out in their order.
pub(super) struct ClassicBatch {
    question: Question,
    limit: u64,
    tallies: Vec<Tally>,
    /// Solution 1 of each, if that is asked for.
    solutions: Vec<[u8; 81]>,
    handed_out: usize,
}

impl ClassicBatch {
    /// `None` for a question that gains nothing from being asked in a batch.
    pub(super) fn search(puzzles: &[&Puzzle], question: Question, budget: &Budget) -> Option<Self> {
        let classic = puzzles.iter().filter(|puzzle| puzzle.is_classic());
        let queries: Vec<Query<'_>> = classic.map(|puzzle| puzzle.givens().into()).collect();
        let limit = question.enough().min(MOST_COUNTED);
        let (tallies, solutions) = match question {
            Question::Nth(_) => return None,
            Question::Solve => native::first_of_each(Width::default(), &queries, budget),
            _ => (
                Solver::classic(Width::default()).count_each(&queries, limit, budget),
                Vec::new(),
            ),
        };
        Some(Self {
            question,
            limit,
            tallies,
            solutions,
            handed_out: 0,
        })
    }

    /// The place of the next classic puzzle, or `None` if it must be asked alone.
    #[inline]
    pub(super) fn next_answered(&mut self) -> Option<usize> {
        let place = self.handed_out;
        self.handed_out += 1;
        let Tally { found, stopped, .. } = self.tallies[place];
        let was_cut_short = found == self.limit && self.limit < self.question.enough();
        (stopped.is_none() && !was_cut_short).then_some(place)
    }

    /// It is made apart, because copying a verdict out of an `Option` costs a twentieth of a batch.
    #[inline]
    pub(super) fn verdict(&self, place: usize) -> Verdict {
        let found = self.tallies[place].found;
        let mut verdict = Verdict::new(self.question, found, None);
        if let Some(digits) = self.solutions.get(place).filter(|_| found > 0) {
            verdict.solution = Some(Grid::from_valid(digits));
        }
        verdict
    }
}
