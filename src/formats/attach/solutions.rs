//! Holds the latest puzzle until it is known whether the next grid is its solution.

use std::sync::Arc;

use super::amendment::Amendment;
use super::queue::Queue;
use crate::formats::cut::{Job, Role};
use crate::formats::entry::{Context, Entry};
use crate::formats::error::ReadError;
use crate::formats::input_format::InputFormat;
use crate::formats::mention::Mention;
use crate::formats::notation::full_grid::{REGION_MAP, completes, is_region_map_of};
use crate::puzzle::Grid;

const STRAY_SOLUTION: &str =
    "this full grid stands among solutions, but does not complete the puzzle just above it";

#[derive(Default)]
pub struct Solutions {
    context: Arc<Context>,
    /// An eager queue has this already.
    last: Option<Entry>,
    /// Whether some puzzle was followed by its solution.
    has_solutions: bool,
    /// Whether another full grid would be a solution that has lost its puzzle.
    is_among_solutions: bool,
}

impl Solutions {
    pub fn new(context: Arc<Context>) -> Self {
        Self {
            context,
            ..Self::default()
        }
    }

    /// How many entries have yet to join the queue.
    pub fn held(&self, queue: &Queue) -> usize {
        usize::from(self.last.is_some() && !queue.is_eager)
    }

    /// Whether a full grid that comes next is a puzzle of its own for certain.
    pub fn expects_none(&self) -> bool {
        let is_full = |last: &Entry| full_grid(last).is_some();
        self.context.is_answer
            || (!self.is_among_solutions && self.last.as_ref().is_none_or(is_full))
    }

    /// Adds an entry, or stores it as the solution of the one before.
    pub fn push(&mut self, entry: Entry, role: Role, queue: &mut Queue) {
        if self.context.is_from(InputFormat::Line) {
            return queue.push(entry);
        }
        let grid = full_grid(&entry).filter(|_| !self.context.is_answer);
        let open = self.last.as_ref().filter(|last| last.solution.is_none());
        let solves = |last: &Entry| match &last.puzzle {
            _ if role == Role::Solution => true,
            Ok(puzzle) => grid.is_some_and(|grid| completes(grid, puzzle)),
            Err(_) => grid.is_some() && self.has_solutions,
        };
        let is_mapped = |last: &Entry| {
            let both = grid.zip(last.puzzle.as_ref().ok());
            both.is_some_and(|(grid, puzzle)| is_region_map_of(grid, puzzle))
        };
        if open.is_some_and(is_mapped) {
            self.change(queue, |last| Entry::unreadable(last.line, REGION_MAP));
        } else if open.is_some_and(solves) {
            // If this is no grid, the real solution may still follow.
            self.is_among_solutions = role != Role::Solution || entry.puzzle.is_err();
            self.has_solutions = true;
            self.change(queue, |last| solved(last, entry));
            if self.last.as_ref().is_some_and(|last| last.puzzle.is_err()) {
                self.release(queue);
            }
        } else if grid.is_some()
            && (self.is_among_solutions || (role != Role::Unnamed && queue.has_puzzles))
        {
            self.release(queue);
            queue.push(queue.located(Entry::unreadable(entry.line, STRAY_SOLUTION)));
            self.is_among_solutions = true;
        } else if role == Role::Unnamed {
            self.release(queue);
            if queue.is_eager {
                queue.push(entry.clone());
            } else if entry.puzzle.is_ok() {
                queue.open();
            }
            (self.last, self.is_among_solutions) = (Some(entry), false);
        } else {
            self.release(queue);
            queue.push(entry);
        }
    }

    /// Notes rules that the text below the latest puzzle names.
    pub fn add_mentions(&mut self, mentions: &[Mention], queue: &mut Queue) {
        if !mentions.is_empty() {
            let context = self.context.clone();
            self.change(queue, |last| last.mentioning(mentions, &context));
        }
    }

    fn change(&mut self, queue: &mut Queue, change: impl FnOnce(Entry) -> Entry) {
        let given = queue.is_eager.then(|| self.last.clone()).flatten();
        self.last = self.last.take().map(change);
        let both = given.as_ref().zip(self.last.as_ref());
        queue
            .amendments
            .extend(both.and_then(|(given, now)| Amendment::between(given, now)));
    }

    /// Entries go by that have no solution to come.
    pub fn pass(&mut self, job: &Job, queue: &mut Queue) {
        self.release(queue);
        self.is_among_solutions = false;
        self.has_solutions |= matches!(job, Job::Lines(lines) if lines.has_solutions());
    }

    /// Unreadable text goes by, which may have come between a puzzle and its solution.
    pub fn pass_doubt(&mut self, queue: &mut Queue) {
        self.release(queue);
        self.is_among_solutions = self.has_solutions;
    }

    pub fn release(&mut self, queue: &mut Queue) {
        if let Some(last) = self.last.take().filter(|_| !queue.is_eager) {
            queue.push(last);
        }
    }
}

fn solved(puzzle: Entry, solution: Entry) -> Entry {
    puzzle.solved_by(|context| {
        let grid = solution.puzzle?;
        let fits = context.check_size(grid.size());
        fits.map(|()| grid)
            .map_err(|cause| ReadError::new(solution.line, cause))
    })
}

fn full_grid(entry: &Entry) -> Option<&Grid> {
    let puzzle = entry.puzzle.as_ref().ok()?;
    let is_plain = !puzzle.is_variant() || (puzzle.overlaps() && puzzle.rules().is_empty());
    (puzzle.givens().is_full() && is_plain && entry.solution.is_none()).then(|| puzzle.givens())
}
