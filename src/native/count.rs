//! Counts one puzzle's solutions. A count that proves large uses symmetry and spare cores.

use std::collections::VecDeque;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use super::lanes::quick;
use super::solver::Backend;
use super::subtree::Subtree;
use super::symmetry::SymmetryBreaking;
use super::{Solver, Tally, bands};
use crate::batch;
use crate::budget::Budget;
use crate::puzzle::{Grid, Puzzle};

/// A count is large once it has reached this many solutions.
const LARGE: u64 = 1024;

/// The general search is split beforehand, finely enough to even out the load.
const PARTS_FOR_EACH_THREAD: usize = 64;

/// Counts solutions up to `limit`; `u64::MAX` is no limit.
pub fn count(puzzle: &Puzzle, limit: u64, budget: &Budget) -> Tally {
    if let Some(tally) = quick::count_overlaps(puzzle, limit) {
        return tally;
    }
    let mut solver = Solver::new(puzzle);
    let query = puzzle.givens().into();
    let first = solver.count_each(&[query], limit.min(LARGE), &budget.quiet())[0];
    if first.found < LARGE || first.found == limit {
        return first;
    }
    let mut tally = match SymmetryBreaking::of(puzzle) {
        Some(symmetry) => count_by_symmetry(&symmetry, &mut solver, limit, budget),
        None => count_many(puzzle.givens(), &mut solver, limit, budget),
    };
    // The second count starts afresh, so if it is stopped early it may show less than the first.
    tally.found = tally.found.max(first.found);
    if tally.found >= limit {
        (tally.found, tally.stopped) = (limit, None);
    }
    tally
}

fn count_by_symmetry(
    symmetry: &SymmetryBreaking,
    solver: &mut Solver,
    limit: u64,
    budget: &Budget,
) -> Tally {
    let (mut tally, limit) = (Tally::default(), limit.div_ceil(symmetry.renamings));
    let budget = &budget.weighted(symmetry.renamings);
    for givens in &symmetry.placements {
        if tally.found < limit && tally.stopped.is_none() {
            tally.add(count_many(givens, solver, limit - tally.found, budget));
        }
    }
    tally.found = tally.found.saturating_mul(symmetry.renamings);
    tally
}

/// Counts on all spare cores. The lanes share out their work by themselves.
fn count_many(givens: &Grid, solver: &mut Solver, limit: u64, budget: &Budget) -> Tally {
    if let Backend::Classic(width) = solver.0
        && let Some(tally) = bands::count(givens, width, limit, budget)
    {
        return tally;
    }
    let mut root = Subtree::root(givens, solver);
    let is_serial = matches!(solver.0, Backend::General(_)) && limit > LARGE;
    let helpers = if is_serial { budget.spare_cores() } else { 0 };
    if helpers == 0 {
        return root.search(solver, limit, budget, None);
    }
    count_in_parts(root, solver, helpers + 1, limit, budget)
}

/// Splits `root` breadth first, into enough parts to keep `threads` busy, and counts those.
fn count_in_parts(
    root: Subtree,
    solver: &mut Solver,
    threads: usize,
    limit: u64,
    budget: &Budget,
) -> Tally {
    let (mut parts, mut total) = (VecDeque::from([root]), Tally::default());
    while parts.len() < PARTS_FOR_EACH_THREAD * threads
        && let Some(mut part) = parts.pop_front()
    {
        total.stopped = part.gather(solver, 2, budget).err();
        if total.stopped.is_some() {
            return total;
        } else if part.is_exhausted() {
            total.found += part.found.len() as u64;
        } else {
            parts.extend(part.split(solver.geometry()));
        }
    }
    let found = AtomicU64::new(total.found);
    let missing = || limit.saturating_sub(found.load(Relaxed));
    let parts = parts.into_iter().rev().take_while(|_| missing() > 0);
    // The general search starts each part over, so what the part has found is counted again.
    let tallies = batch::map(budget, parts, solver, |solver, mut part| {
        let tally = part.search(solver, missing(), budget, None);
        found.fetch_add(tally.found, Relaxed);
        tally
    });
    tallies.into_iter().for_each(|tally| total.add(tally));
    total
}
