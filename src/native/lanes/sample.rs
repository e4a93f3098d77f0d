//! Random descents through the search tree, for Knuth's estimate of the number of solutions.
//!
//! A descent guesses uniformly among the candidates of a cell, and multiplies their numbers. That
//! product if it ends in a solution, and 0 if not, has the number of solutions as its mean.

use std::sync::Mutex;

use fearless_simd::prelude::*;
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg64Mcg;

use super::block::{Block, LaneStates, MOST_LANES, Node, each};
use crate::batch;
use crate::budget::Budget;

/// Sampling ends once the standard error is this share of the mean.
const PRECISE_ENOUGH: f64 = 0.002;

/// A thread makes up to this many descents between two looks at the precision.
const BATCH: u64 = 16_384;

/// The moments of some descents' products.
#[derive(Clone, Copy, Debug, Default)]
pub(in crate::native) struct Samples {
    pub count: u64,
    sum: f64,
    sum_of_squares: f64,
}

impl Samples {
    pub fn mean(&self) -> f64 {
        self.sum / self.count as f64
    }

    /// How many descents of equal weight they are worth (Kish's effective sample size).
    pub fn effective(&self) -> f64 {
        if self.sum > 0.0 {
            self.sum / self.sum_of_squares * self.sum
        } else {
            0.0
        }
    }

    /// The standard error of the mean, as a share of it.
    pub fn relative_error(&self) -> f64 {
        (self.effective().recip() - (self.count as f64).recip())
            .max(0.0)
            .sqrt()
    }

    fn add(&mut self, other: Self) {
        self.count += other.count;
        self.sum += other.sum;
        self.sum_of_squares += other.sum_of_squares;
    }
}

/// A kernel that can [`descend`].
pub(super) trait Sampler<const FIELDS: usize>: Clone + Sync {
    fn sample(
        &mut self,
        root: &Node<FIELDS>,
        descents: u64,
        random: &mut Pcg64Mcg,
        budget: &Budget,
    ) -> Samples;
}

/// Samples on all spare cores, until the mean is precise or the budget ends.
pub(super) fn gather<const FIELDS: usize>(
    mut sampler: impl Sampler<FIELDS>,
    root: &Node<FIELDS>,
    budget: &Budget,
) -> Samples {
    let total = Mutex::new(Samples::default());
    let seeds = 0..=budget.spare_cores() as u64;
    batch::map(budget, seeds, &mut sampler, |sampler, seed| {
        let mut random = Pcg64Mcg::seed_from_u64(seed);
        while budget.check().is_ok() {
            let batch = sampler.sample(root, BATCH, &mut random, budget);
            let mut total = total.lock().expect("no sampler panics");
            total.add(batch);
            if total.relative_error() <= PRECISE_ENOUGH {
                break;
            }
        }
    });
    total.into_inner().expect("no sampler panics")
}

/// Makes about `descents` descents from a node that begins with so many `cells`. All that start are
/// finished, or the short ones would count for more.
#[inline(always)]
pub(super) fn descend<S: Simd, const FIELDS: usize>(
    simd: S,
    mut propagate: impl FnMut(&mut Block<S, FIELDS>) -> LaneStates,
    cells: usize,
    root: &Node<FIELDS>,
    descents: u64,
    random: &mut Pcg64Mcg,
    budget: &Budget,
) -> Samples {
    let (mut roots, mut active) = (Block::empty(simd), Block::<S, FIELDS>::empty(simd));
    roots.load(simd, Block::<S, FIELDS>::WIDTH, |_, node| *node = *root);
    let (mut samples, mut products) = (Samples::default(), [1.0; MOST_LANES]);
    loop {
        if active.free() != 0 && samples.count < descents && budget.check().is_ok() {
            for lane in each(active.copy_from(simd, &roots, roots.live).1) {
                products[lane] = 1.0;
                samples.count += 1;
            }
        }
        if active.live == 0 {
            return samples;
        }
        let outcome = propagate(&mut active);
        active.live &= !(outcome.dead | outcome.solved);
        for lane in each(outcome.solved) {
            samples.sum += products[lane];
            samples.sum_of_squares += products[lane] * products[lane];
        }
        // Fewest candidates first, row by row, gives the products the least spread.
        let cells = fewest_candidates(simd, &active.fields[..cells]);
        for lane in each(outcome.stalled) {
            let candidates = &mut active.fields[usize::from(cells[lane])][lane];
            let count = candidates.count_ones();
            let skipped = (u64::from(random.next_u32()) * u64::from(count)) >> u32::BITS;
            let rest = (0..skipped).fold(*candidates, |rest, _| rest & (rest - 1));
            *candidates = rest & rest.wrapping_neg();
            products[lane] *= f64::from(count);
        }
    }
}

/// For each lane, the first of the open cells with the fewest candidates, or else a decided one.
#[inline(always)]
fn fewest_candidates<S: Simd>(simd: S, cells: &[S::u16s]) -> S::u16s {
    let mut least = S::u16s::splat(simd, u16::MAX);
    for (place, cell) in cells.iter().enumerate() {
        // A decided cell wraps round to the top.
        least = least.min(((cell.count_ones() - 2) << u8::BITS) | place as u16);
    }
    least & 0xff
}
